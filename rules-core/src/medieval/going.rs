//! `move.ground` and `shoot.weather`: what the ground does to each kind.

use super::Drill;
use crate::geometry::{Bounds, Footprint, Point, Pose, Segment};
use crate::table::ground::Surveyed;
use crate::*;

/// What the ground under one step does to it.
#[derive(Default)]
pub(super) struct Footing {
    pub barred_by: Option<Reason>,
    /// The step would take it into this feature, which costs a cycle of preparation.
    pub brink: Option<u16>,
    /// It is at or in such a feature.
    pub is_crossing: bool,
    /// It goes no faster than a quick step.
    pub slow: bool,
    pub scatters: bool,
}

impl Surveyed<'_> {
    pub(super) fn hinders(&self) -> bool {
        !matches!(self.going(), Going::Open | Going::Road)
    }

    pub(super) fn can_be_swum(&self) -> bool {
        self.going() == Going::Impassable && self.feature.effects.look == Look::Water
    }
}

impl Unit {
    pub(super) fn sinks_in_armour(&self) -> bool {
        self.kind == Kind::HeavyFoot || self.kind.is_horse()
    }

    pub(super) fn bar_to(&self, ground: &Surveyed) -> Option<Reason> {
        let (feature, is_wheeled) = (ground.index, matches!(self.kind, Kind::Wagon | Kind::Engine));
        match ground.going() {
            Going::Impassable if ground.can_be_swum() && !is_wheeled => {
                let sinks = self.sinks_in_armour() && !self.band.mobility.unarmoured;
                sinks.then_some(Reason::InArmour { feature })
            }
            Going::Impassable => Some(Reason::Impassable { feature }),
            Going::Difficult if is_wheeled => Some(Reason::Impassable { feature }),
            _ => None,
        }
    }
}

impl Drill<'_> {
    pub(super) fn can_stand_at(self, unit: &Unit, point: Point) -> Result<(), Reason> {
        self.ground.is_on_table(point).or(Reason::OffTable)?;
        let bar = self.ground.under(point).find_map(|feature| unit.bar_to(feature));
        bar.filter(|_| !self.ground.is_on_road(point)).map_or(Ok(()), Err)
    }

    /// An engine is held to more than the ground that it can stand on.
    pub(super) fn may_be_hauled_to(self, unit: &Unit, point: Point) -> Result<(), Reason> {
        let is_near = || self.scenario.engine_ground.as_ref().is_some_and(|it| it.contains(point));
        match unit.formation {
            Formation::Assembled => is_near().or(Reason::FarFromTheFighting),
            Formation::Dismantled => {
                (self.ground.is_on_road(point) || is_near()).or(Reason::KeepsToRoads)
            }
            _ => Ok(()),
        }
    }

    /// Whether a unit would have any cover with its front at this point.
    pub(super) fn is_cover(self, point: Point) -> bool {
        let behind = self.scenario.rules.common.cover.behind_line;
        let shelters =
            |it: &Surveyed| it.covers(point) || !it.is_area() && it.is_near(behind, point);
        let mut near = self.ground.near(Bounds::of(&[point]).grown(behind));
        near.any(|it| it.feature.effects.cover.is_some() && shelters(it))
    }

    /// The fastest gait, up to this one, at which the ground lets a unit make a whole step in this cycle.
    pub(super) fn gait_over(self, unit: &Unit, step: Point, gait: Gait) -> Option<Gait> {
        let to = Footprint::new(Pose { at: unit.pose.at + step, ..unit.pose }, unit.size);
        let footing = self.footing(unit, &unit.footprint(), &to);
        let must_halt = footing.brink.is_some() && unit.band.mobility.prepared == 0;
        (footing.barred_by.is_none() && !must_halt).then_some(if footing.slow {
            Gait::Quick
        } else {
            gait
        })
    }

    /// What a unit meets on its way from one place to the next.
    pub(super) fn footing(self, unit: &Unit, from: &Footprint, to: &Footprint) -> Footing {
        let barred_by = self.may_be_hauled_to(unit, to.pose.at).err();
        let mut footing = Footing { barred_by, ..Footing::default() };
        if self.ground.is_on_road(to.pose.at) {
            return footing;
        }
        footing.scatters = self.scenario.weather == Weather::Mud && unit.kind.is_horse();
        let ([.., right, left], at) = (from.corners(), from.pose.at);
        let (heading, width) = (to.pose.at - at, from.size.width);
        let (rear, from, to) = (Segment::new(left, right), from.front(), to.front());
        let reach = to.bounds().joined(rear.bounds()).joined(from.bounds());
        let near = self.ground.near(reach).filter(|it| it.bounds.meets(reach));
        for feature in near.filter(|it| it.hinders()) {
            let going = feature.going();
            if let Some(reason) = unit.bar_to(feature) {
                footing.barred_by = footing.barred_by.or(feature.bars(from, to).then_some(reason));
            } else if feature.is_touched(from, to) {
                if !matches!(going, Going::Rough | Going::BuiltUp) {
                    // A turn can swing a flank over the edge, and leave the middle still to cross.
                    let ahead = Segment::new(at, at + heading.resized(width));
                    let is_ahead = || {
                        !feature.covers(at)
                            && feature.edges_in(ahead.bounds()).any(|edge| edge.meets(ahead))
                    };
                    let is_new = !feature.is_touched(rear, from) || is_ahead();
                    footing.brink = footing.brink.or(is_new.then_some(feature.index));
                    footing.is_crossing = true;
                }
                footing.scatters |= !matches!(going, Going::Obstacle | Going::Steep);
            }
            // The rear ranks must get over a ditch too.
            footing.slow |= going == Going::Obstacle && feature.is_touched(rear, to);
        }
        footing.slow |= footing.scatters;
        footing
    }
}

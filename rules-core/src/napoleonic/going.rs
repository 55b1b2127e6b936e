//! `terrain.going`: what the ground does to each arm.

use super::Drill;
use crate::geometry::{Footprint, Point, Segment};
use crate::table::ground::Surveyed;
use crate::*;

/// What the ground under one step does to it.
#[derive(Default)]
pub(super) struct Footing {
    pub barred_by: Option<Reason>,
    pub slow: bool,
    /// It crosses a fence, wall or stream.
    pub obstacle: bool,
    pub disorders: bool,
    pub on_road: bool,
}

impl Unit {
    /// Narrow or loose enough to keep to a road, and so to cross by it what it otherwise could not.
    pub(super) fn takes_roads(&self) -> bool {
        self.gains_by_roads()
            || self.kind == Kind::General
            || self.formation == Formation::Open
            || self.fleeing
    }

    pub(super) fn gains_by_roads(&self) -> bool {
        matches!(self.formation, Formation::Column | Formation::MarchColumn | Formation::Limbered)
    }

    pub(super) fn is_barred_by(&self, feature: &Surveyed) -> bool {
        match feature.going() {
            Going::Impassable => true,
            Going::Difficult => !self.is_skirmishers(),
            Going::Rough | Going::BuiltUp => self.kind.is_battery(),
            _ => false,
        }
    }

    fn is_slowed_by(&self, going: Going) -> bool {
        let is_retreating =
            self.is_driven() || matches!(self.actions.first(), Some(Action::Retreat { .. }));
        match going {
            Going::Rough => !(self.is_skirmishers() || self.kind == Kind::General || is_retreating),
            Going::BuiltUp => true,
            _ => false,
        }
    }

    fn is_disordered_by(&self, going: Going) -> bool {
        self.kind.is_cavalry()
            && (going == Going::BuiltUp || going == Going::Rough && self.kind != Kind::Cossacks)
    }
}

impl Surveyed<'_> {
    fn as_bar(&self) -> Reason {
        match self.going() {
            Going::Rough | Going::BuiltUp => Reason::RoughGround { feature: self.index },
            _ => Reason::Impassable { feature: self.index },
        }
    }
}

impl Drill<'_> {
    pub fn can_stand(self, unit: &Unit) -> Result<(), Reason> {
        self.can_reach(unit, unit.pose.at)?;
        self.can_reach(unit, unit.footprint().centre())
    }

    pub fn can_reach(self, unit: &Unit, point: Point) -> Result<(), Reason> {
        self.ground.is_on_table(point).or(Reason::OffTable)?;
        match self.ground.under(point).find(|feature| unit.is_barred_by(feature)) {
            Some(_) if unit.takes_roads() && self.ground.is_on_road(point) => Ok(()),
            Some(feature) => Err(feature.as_bar()),
            None => Ok(()),
        }
    }

    /// Whether ground at this point is fit for this unit to charge into or out of.
    pub(super) fn can_charge_at(self, unit: &Unit, point: Point) -> Result<(), Reason> {
        let unfit = |feature: &&Surveyed| unit.is_disordered_by(feature.going());
        self.ground.under(point).find(unfit).map_or(Ok(()), |feature| Err(feature.as_bar()))
    }

    pub(super) fn stands_in(self, unit: &Unit, going: Going) -> bool {
        let centre = unit.footprint().centre();
        self.ground.under(centre).any(|feature| feature.going() == going)
    }

    /// Cavalry cannot re-form where the ground itself disorders it.
    pub(super) fn can_reform(self, unit: &Unit) -> bool {
        let centre = unit.footprint().centre();
        self.can_charge_at(unit, centre).is_ok()
            || unit.takes_roads() && self.ground.is_on_road(centre)
    }

    /// What a unit's front edge meets on its way to the next place.
    pub(super) fn footing(self, unit: &Unit, to: &Footprint) -> Footing {
        let on_road = unit.takes_roads() && self.ground.is_on_road(to.pose.at);
        let is_mired = self.scenario.weather == Weather::Mud && unit.is_slowed_by(Going::Rough);
        let mut footing = Footing { on_road, slow: is_mired && !on_road, ..Footing::default() };
        if !on_road {
            self.cross_features(unit, unit.footprint().front(), to.front(), &mut footing);
        }
        footing
    }

    fn cross_features(self, unit: &Unit, from: Segment, to: Segment, footing: &mut Footing) {
        let reach = to.bounds().joined(from.bounds());
        for feature in
            self.ground.near(reach).filter(|it| it.is_bad_going() && it.bounds.meets(reach))
        {
            let going = feature.going();
            if unit.is_barred_by(feature) {
                footing.barred_by =
                    footing.barred_by.or(feature.bars(from, to).then(|| feature.as_bar()));
            } else if going == Going::Obstacle {
                footing.obstacle |= feature.is_crossed(from, to);
            } else if feature.is_touched(from, to) {
                footing.slow |= unit.is_slowed_by(going);
                footing.disorders |= unit.is_disordered_by(going);
            }
        }
    }
}

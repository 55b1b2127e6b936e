//! `morale.flight`: movement that a unit is forced to.

use crate::geometry::{Angle, Aspect, Footprint};
use crate::table::book::Stages;
use crate::table::mover::{Leg, Motion, Step, Walker};
use crate::table::turn::Turn;
use crate::*;

impl<'a, D: Stages<'a>> Turn<'a, D> {
    /// Sets the fleeing and the repulsed on their way. A step backwards is so many times the toil of
    /// one forwards.
    pub fn drive(&mut self, backwards: i32) {
        let driven = self.units_where(Unit::is_driven);
        for &id in &driven {
            let outward = self.scenario.armies[self.state[id].side].edge.outward();
            let unit = &mut self.state[id];
            match unit.repulsed {
                _ if unit.fleeing => unit.turn_tail(outward),
                Some(repulse) if repulse.retreats => unit.turn_tail(Angle::of(repulse.step)),
                _ => {}
            }
        }
        for id in driven {
            let unit = &self.state[id];
            let legs = match unit.repulsed {
                Some(repulse) if !unit.fleeing => {
                    let to = self.ground.onto_table(unit.pose.at + repulse.step);
                    let toil =
                        unit.pose.at.distance(to) * if repulse.retreats { 1 } else { backwards };
                    vec![Leg::over(toil, Motion::March { to })]
                }
                _ => self.flight(unit),
            };
            let unit = &mut self.state[id];
            unit.route = Some(Route::new(unit.pose, legs).into());
        }
    }

    /// The way to its own edge of the table.
    pub(super) fn flight(&self, unit: &Unit) -> Vec<Leg> {
        let (outward, table) =
            (self.scenario.armies[unit.side].edge.outward(), self.scenario.table);
        let to = self.ground.onto_table(unit.pose.at + outward.step(table.width + table.depth));
        let speed = self.drill.speed_in_flight(unit);
        let walker = Walker {
            unit: unit.footprint(),
            speed,
            incline: Some(Angle::ABOUT),
            turns: None,
            toll: None,
        };
        let legs = self.way(unit, walker, to, None);
        if legs.is_empty() { vec![Leg::march(to, to)] } else { legs }
    }

    /// Those who are driven through their friends disorder them, unless the enemy would learn by it
    /// that a marker is real.
    pub(super) fn jostle(&mut self, steps: &[Step]) {
        for step in steps {
            let unit = &self.state[step.unit];
            if !unit.is_driven() {
                continue;
            }
            let crossed = self.friends_beside(unit).filter(|&(friend, place)| {
                let friend = &self.state[friend];
                place.overlaps(&step.footprint) && friend.on_table() && unit.counts_for(friend)
            });
            for friend in Vec::from_iter(crossed.map(|friend| friend.0)) {
                D::jostled(self, friend);
            }
        }
    }

    pub(super) fn may_jostle(&self, id: UnitId) -> bool {
        self.state[id].is_driven() && self.friends_beside(&self.state[id]).next().is_some()
    }

    /// Those in close order that it may touch, with where they stood as the tick began.
    fn friends_beside(&self, unit: &Unit) -> impl Iterator<Item = (UnitId, &Footprint)> {
        let friends =
            self.traffic.beside(unit.id).filter(|it| it.1.side == unit.side && it.1.solid);
        friends.map(|(friend, body)| (friend, &body.footprint))
    }

    pub fn end_repulses(&mut self) {
        for id in self.units_where(Unit::is_driven) {
            self.state[id].repulsed = None;
            self.state[id].drop_route();
        }
    }
}

impl Unit {
    /// Fleeing, or falling back from a melee: it goes where it must and not where it is told.
    pub(crate) fn is_driven(&self) -> bool {
        self.fleeing || self.repulsed.is_some()
    }

    /// Its own speed is carrying it on, and its order must wait.
    pub(crate) fn is_carried(&self) -> bool {
        self.route.as_ref().is_some_and(|route| route.carried)
    }

    /// Straight back from an enemy to its front, and otherwise straight away from him.
    pub(crate) fn away_from(&self, enemy: &Unit) -> Angle {
        let (mine, theirs) = (self.footprint(), enemy.footprint().centre());
        match mine.aspect(theirs) {
            Aspect::Front => self.pose.facing.opposite(),
            Aspect::Rear => self.pose.facing,
            Aspect::Flank => Angle::of(mine.centre() - theirs),
        }
    }

    /// Men who run lose no time in facing about.
    pub(crate) fn turn_tail(&mut self, towards: Angle) {
        if self.pose.facing.off(towards) > Angle::RIGHT {
            self.pose = self.footprint().faced_about();
        }
    }
}

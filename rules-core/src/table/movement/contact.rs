//! `cycle.contact`: a charger fights whichever enemy it meets first.

use crate::geometry::{Aspect, Footprint, Length, Point};
use crate::table::book::Stages;
use crate::table::mover::{Leg, Step};
use crate::table::turn::Turn;
use crate::*;

/// Footprints this near each other touch: rounding leaves no less.
pub(crate) const TOUCHING: Length = Length(5);

/// How things stood as an attack started.
#[derive(Clone, Copy)]
pub(crate) struct Approach {
    pub from: Point,
    pub target: UnitId,
    pub stood: Footprint,
}

impl Approach {
    pub fn new(unit: &Unit, target: &Unit) -> Self {
        Self { from: unit.pose.at, target: target.id, stood: target.footprint() }
    }

    /// `table.measure`: an attack is judged from where it started, against its target as it stood then
    /// unless it has since turned to meet it or turned its back.
    pub fn aspect(self, struck: &Unit) -> Aspect {
        let is_unchanged = self.target == struck.id && self.stood.pose.facing == struck.pose.facing;
        if is_unchanged { self.stood } else { struck.footprint() }.aspect(self.from)
    }
}

impl<'a, D: Stages<'a>> Turn<'a, D> {
    /// The enemy's troops that cut a step short.
    pub fn enemies_met(&self, step: &Step) -> impl Iterator<Item = UnitId> {
        step.blockers.iter().copied().filter(|&other| self.is_foe(step.unit, other))
    }

    /// Those that a charger strikes with this step.
    pub fn struck(&self, step: &Step, target: UnitId) -> impl Iterator<Item = (UnitId, UnitId)> {
        let touches = |&target: &UnitId| {
            self.is_foe(step.unit, target)
                && step.footprint.within(TOUCHING, &self.state[target].footprint())
        };
        self.enemies_met(step).chain(Some(target).filter(touches)).map(|enemy| (step.unit, enemy))
    }

    fn is_foe(&self, unit: UnitId, other: UnitId) -> bool {
        self.state.target_of(&self.state[unit], other).is_ok()
    }
}

impl State {
    /// Locks two enemies in melee. Whatever they were doing is over.
    pub(crate) fn engage(&mut self, one: UnitId, other: UnitId) {
        for (id, enemy) in [(one, other), (other, one)] {
            let unit = &mut self[id];
            unit.halt();
            unit.repulsed = None;
            if let Err(place) = unit.fighting.binary_search(&enemy) {
                unit.fighting.insert(place, enemy);
            }
        }
    }

    /// Takes a unit out of its melee.
    pub(crate) fn disengage(&mut self, id: UnitId) {
        for enemy in std::mem::take(&mut self[id].fighting) {
            self[enemy].fighting.retain(|&other| other != id);
        }
    }
}

impl Unit {
    /// Makes for an enemy who is this step away. It aims past him by as much as it covers in a tick,
    /// or it would never catch one who is moving off.
    pub(crate) fn make_for(&mut self, step: Point, speed: Length) {
        let beyond = self.pose.at + step.resized(step.length() + speed.scaled(1, CYCLE));
        let mut legs = self.route.take().map(|route| route.legs).unwrap_or_default();
        legs.clear();
        legs.push(Leg::march(self.pose.at, beyond));
        self.route = Some(Route::new(self.pose, legs).into());
    }
}

//! `move.inertia`: riders at speed cannot stop at once.

use crate::geometry::{Length, Point};
use crate::medieval::Turn;
use crate::table::mover::Leg;
use crate::*;

impl Turn<'_> {
    /// Riders who have not left themselves the time to pull up are still at speed as the cycle ends.
    pub(super) fn keep_speed(&mut self, id: UnitId) {
        let (stride, unit) = (&self.tally[id].stride, &mut self.cycle.state[id]);
        let has_pulled_up =
            stride.at_speed <= CYCLE.saturating_sub(self.drill.tables.r#move.pulling_up);
        let is_caught = unit.in_melee() || unit.fleeing;
        unit.band.mobility.at_speed = stride.fastest.filter(|_| !has_pulled_up && !is_caught);
    }

    /// Those at speed whose orders would stop or swerve them are first carried straight on.
    pub(super) fn carry_on(&mut self) {
        for id in
            self.units_where(|unit| unit.band.mobility.at_speed.is_some() && !unit.is_driven())
        {
            let unit = &self.state[id];
            let rate = unit.band.mobility.at_speed.and_then(|gait| self.drill.rate(unit, gait));
            let Some(distance) = rate.and_then(|rate| rate.inertia) else { continue };
            // It cannot stop at a point that is nearer than that.
            let is_overshot = |action: &&Action| matches!(**action, Action::Move { to, .. } if unit.pose.at.distance(to) < distance);
            let overshot = unit.actions.iter().take_while(is_overshot).count();
            if overshot > 0 {
                self.state[id].actions.drain(..overshot);
                self.state[id].drop_route();
            }
            if !self.rides_on(&self.state[id]) {
                self.carry(id, distance);
            }
        }
    }

    fn rides_on(&self, unit: &Unit) -> bool {
        let is_ahead = |step: Point| {
            unit.pose.facing.off(unit.pose.heading(step)) <= self.drill.tables.r#move.swerve
        };
        let next =
            unit.actions.first().filter(|&&it| self.drill.allows(&self.state, unit, it).is_ok());
        match next {
            Some(&Action::Move { to, .. }) => is_ahead(to - unit.pose.at),
            Some(&Action::Attack { target, .. }) => {
                is_ahead(unit.footprint().step_to(&self.state[target].footprint()))
            }
            _ => false,
        }
    }

    fn carry(&mut self, id: UnitId, distance: Length) {
        let unit = &mut self.cycle.state[id];
        let to = self.drill.ground.onto_table(unit.footprint().world(Length::ZERO, distance));
        let route = Route::new(unit.pose, vec![Leg::march(unit.pose.at, to)]);
        unit.route = Some(Route { carried: true, ..route }.into());
        self.tell_of(id, Event::CarriedOn { unit: id, distance });
    }
}

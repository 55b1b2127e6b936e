//! The enemy as a side supposes him to be, when it gives him orders in its head.

use crate::geometry::{Aspect, Length, Point};
use crate::medieval::Grip;
use crate::napoleonic::{Directive, Garrison};
use crate::table::book::{Deployment, by_the_book};
use crate::table::ground::Ground;
use crate::*;

impl View {
    /// The imagined state, in which the enemy that is seen is free to act: he has no orders, and
    /// fires at will. The umpire has nothing to guess.
    pub(super) fn guess<'a>(&self, drill: impl Deployment<'a>) -> State {
        let mut state = self.imagine(drill);
        let is_known = |id: UnitId| self.own.iter().any(|unit| unit.id == id);
        for seen in self.units.iter().filter(|seen| !is_known(seen.id)) {
            let backwards = drill.speed_in_flight(&state[seen.id]).half();
            state[seen.id].take_after(seen, drill.ground(), self.cycle, backwards);
        }
        for own in &self.own {
            for grip in own.band.grips.iter().filter(|grip| !is_known(grip.enemy)) {
                state[grip.enemy].return_grip(own, *grip);
            }
        }
        // His generals begin under the scenario's orders. Later they may be under any, so none binds.
        for unit in state.units.iter_mut().filter(|unit| self.cycle > 1 && !is_known(unit.id)) {
            unit.command.iter_mut().for_each(|mission| mission.order = Directive::Attack);
        }
        for unit in &state.units {
            let named = &mut state.markers_named[unit.side];
            *named = unit.marker.unwrap_or(0).max(*named);
        }
        if !state.is_deploying() {
            drill.stand_to(&mut state);
        }
        state
    }

    /// What a side sees, as far as this viewer can tell.
    pub fn of_side(&self, scenario: &Scenario, side: Side) -> Self {
        if self.viewer == side.into() {
            return self.clone();
        }
        let scenario = &*scenario.amended(&self.amendments);
        let ground = Ground::new(scenario);
        let state = by_the_book!(&ground, |drill| self.guess(drill));
        let mut view = project(scenario, &state, &[], side.into()).0;
        view.own.retain(|unit| self.viewer == Viewer::Umpire || unit.on_table());
        view
    }
}

impl Unit {
    /// He has been in the melee as long as his opponent, and one of the two must have begun it.
    fn return_grip(&mut self, foe: &Self, Grip { cycles, onset, .. }: Grip) {
        let (mine, towards) = (self.footprint(), foe.footprint().centre());
        let face = match mine.aspect(towards) {
            Aspect::Front => 0,
            Aspect::Rear => 2,
            _ if mine.local(towards).x > Length::ZERO => 1,
            _ => 3,
        };
        let onset = onset.is_none().then_some(Gait::Walk);
        self.band.grips.push(Grip { enemy: foe.id, face, cycles, onset });
    }

    /// Takes on what shows of an enemy's plight.
    fn take_after(&mut self, seen: &Sighting, ground: &Ground, cycle: u16, backwards: Length) {
        let is = |status: Status| seen.statuses.contains(&status);
        let step: Point = self.pose.facing.opposite().step(backwards);
        let houses =
            ground.under(seen.footprint().centre()).find(|it| it.going() == Going::BuiltUp);
        self.standing = Standing::default();
        self.repulsed = is(Status::Repulsed).then_some(Repulse { step, retreats: true });
        if self.kind.is_medieval() {
            self.band.out_of_shots = is(Status::NoAmmunition);
            self.band.mobility.winded = is(Status::Winded);
            self.band.mobility.at_speed = is(Status::AtSpeed).then_some(Gait::Trot);
            return;
        }
        let condition = &mut self.condition;
        condition.no_ammunition = is(Status::NoAmmunition);
        condition.silent_until = is(Status::Silenced).then_some(cycle);
        condition.no_team_until = is(Status::NoTeam).then_some(cycle);
        condition.garrison =
            seen.shares.zip(houses).map(|(shares, it)| Garrison { feature: it.index, shares });
    }
}

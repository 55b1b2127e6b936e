//! Carries out a ruling on the table, mends what it unsettles, and says who may hear of it.

use super::{REASON_CHARS, check_words, ruled, witnessed};
use crate::geometry::{Footprint, Pose};
use crate::table::book::Umpired;
use crate::table::cycle::Cycle;
use crate::table::ground::Ground;
use crate::table::markers::Lookout;
use crate::table::{deploy, muster};
use crate::*;

pub(super) struct Bench<'a, D> {
    pub drill: D,
    pub cycle: Cycle<'a>,
    /// The unit that the ruling is about.
    subject: Option<UnitId>,
    lookout: Lookout,
    /// What was done, for those who may know of the subject.
    pub done: Vec<Event>,
}

/// Those that an earlier ruling has shown to an enemy who has no sight of them.
pub(super) fn revealed(scenario: &Scenario, state: &State, dice: &mut dyn Dice) -> Vec<UnitId> {
    let ground = Ground::new(scenario);
    Lookout::afresh(state).lost_to_sight(&Cycle::new(&ground, state.clone(), dice))
}

impl<'a, D: Umpired<'a>> Bench<'a, D> {
    pub fn new(drill: D, mut cycle: Cycle<'a>, subject: Option<UnitId>) -> Self {
        if let Some(added) = subject.filter(|unit| unit.index() == cycle.state.units.len()) {
            let unit = muster::enlist(drill, added);
            cycle.state.units.push(unit);
        }
        cycle.stage = Stage::Ruling;
        Self { drill, lookout: Lookout::afresh(&cycle.state), cycle, subject, done: Vec::new() }
    }

    pub fn hear(
        mut self,
        ruling: &Ruling,
        reason: &str,
        revealed: &[UnitId],
    ) -> Result<(State, Vec<Witnessed>), Improper> {
        let before = self.subject.map(|unit| self.cycle.state[unit].clone());
        let mut revealed = revealed.to_vec();
        match *ruling {
            Ruling::Move { unit, to, facing } => {
                let facing = facing.normal();
                self.set_down(unit, Pose { at: to, facing })?;
                self.done.push(Event::Placed { unit, at: to, facing });
            }
            Ruling::Add { to, facing, .. } => {
                let unit = UnitId(self.cycle.state.units.len() as u16 - 1);
                self.set_down(unit, Pose { at: to, facing: facing.normal() })?;
                self.done.push(Event::Added { unit, side: self.cycle.state[unit].side, at: to });
            }
            Ruling::Alter { unit, ref to } => self.alter(unit, to)?,
            Ruling::Remove { unit, lost } => self.remove(unit, lost)?,
            Ruling::Reveal { unit } => {
                self.reveal(unit)?;
                revealed.push(unit);
            }
            Ruling::Tell { side, ref message } => {
                check_words(message, REASON_CHARS)?;
                self.done.push(Event::Told { side, message: message.clone() });
            }
            Ruling::Weather { weather } => self.done.push(Event::WeatherChanged { weather }),
            Ruling::Declare { .. } => unreachable!("a result is declared without the table"),
        }
        self.mend();

        let Self { mut cycle, lookout, done, .. } = self;
        if !cycle.state.is_deploying() {
            lookout.close_showing(&mut cycle, &revealed);
        }
        let keeper = match (ruling, before) {
            (Ruling::Tell { side, .. }, _) => Some(*side),
            (Ruling::Reveal { .. }, _) | (_, None) => None,
            // The enemy hears of a unit only if he saw it wherever it stood, before and after.
            (_, Some(before)) => {
                let is_seen = cycle.state[before.id].shown && (before.shown || !before.on_table());
                (!is_seen).then_some(before.side)
            }
        };
        let Cycle { mut state, log, .. } = cycle;
        state.veils.retain(|veil| !state.units[veil.unit.index()].shown);

        let audience = keeper.map_or(Audience::All, Audience::Only);
        let told = [ruled(reason)].into_iter().chain(done).map(|it| witnessed(audience, it));
        let hint = keeper.map(|side| witnessed(Audience::Outside(side), Event::RuledInSecret));
        Ok((state, told.chain(hint).chain(log).collect()))
    }

    /// It leaves its melee, its houses and its order behind, and any general with it comes along.
    fn set_down(&mut self, id: UnitId, pose: Pose) -> Result<(), Improper> {
        self.check_is_free(id)?;
        let (state, most) = (&mut self.cycle.state, self.cycle.scenario[id].figures);
        if state[id].is_real() && state[id].figures == 0 {
            return Err(Improper::Figures { most });
        }
        if state[id].on_table() && state[id].pose == pose {
            return Err(Improper::NothingChanges);
        }
        state.disengage(id);
        let unit = &mut state[id];
        if !unit.on_table() {
            (unit.shown, unit.marker, unit.flanking) = (false, None, None);
            unit.condition.mishap = None;
        }
        unit.halt();
        self.drill.uproot(unit);
        (unit.place, unit.pose, unit.attached, unit.post) = (Place::Table, pose, None, None);
        self.check_room(id, None)
    }

    /// Troops on a flank march come on when their leader does, so he is the last to be taken from it.
    fn check_is_free(&self, id: UnitId) -> Result<(), Improper> {
        let follows = |it: &Unit| it.id != id && it.flanking.is_some_and(|it| it.leader == id);
        if self.cycle.state.units.iter().any(follows) {
            return Err(Improper::LeadsFlankMarch);
        }
        Ok(())
    }

    /// Whether a unit may stand as it now does. It may go on overlapping those that it did as it `stood`.
    pub fn check_room(&self, id: UnitId, stood: Option<Footprint>) -> Result<(), Improper> {
        let (scenario, state) = (self.cycle.scenario, &self.cycle.state);
        let unit = &state[id];
        let barred = |reason| Improper::Barred { bar: scenario.bar(reason) };
        self.cycle.ground.is_on_table(unit.pose.at).or(Reason::OffTable).map_err(barred)?;
        self.drill.can_stand(unit).map_err(barred)?;
        // The enemy deploys blind, and anywhere in his own zone.
        (!state.is_deploying() || scenario.armies[unit.side].zone.holds(&unit.footprint()))
            .or(Reason::OutsideDeploymentZone)
            .map_err(barred)?;
        let is_under = |other: &&Unit| {
            let mingles =
                other.side == unit.side && [unit.kind, other.kind].contains(&Kind::General);
            other.id != id
                && !mingles
                && other.footprint().overlaps(&unit.footprint())
                && stood.is_none_or(|stood| !other.footprint().overlaps(&stood))
        };
        state
            .on_table()
            .find(is_under)
            .map_or(Ok(()), |it| Err(Improper::Overlaps { other: it.id }))
    }

    fn remove(&mut self, id: UnitId, lost: bool) -> Result<(), Improper> {
        self.check_is_free(id)?;
        let unit = &self.cycle.state[id];
        let place = if lost { Place::Lost } else { Place::Removed };
        let commands = |it: &Muster| it.general == Some(id);
        let is_missed = self.cycle.scenario.muster.iter().any(commands);
        if unit.place == place || is_missed && unit.place == Place::Lost {
            return Err(Improper::NothingChanges);
        }
        // His troops will be seen to mourn him, so he cannot go as a marker.
        if is_missed && unit.on_table() && !self.cycle.state.is_deploying() {
            self.cycle.state[id].attached = None;
            self.lookout.show(&mut self.cycle, id);
        }
        let state = &mut self.cycle.state;
        let marker = state[id].as_marker().filter(|_| state[id].on_table() && !state[id].shown);
        state.disengage(id);
        let cycle = state.cycle;
        let unit = &mut state[id];
        unit.take_off(place);
        unit.flanking = None;
        if is_missed {
            self.drill.vacate(unit, cycle);
        }
        self.done.push(Event::Removed { unit: id, counts: lost });
        if let Some(marker) = marker {
            self.cycle.tell(Audience::Outside(marker.side), Event::MarkerLeft { marker });
        }
        Ok(())
    }

    fn reveal(&mut self, id: UnitId) -> Result<(), Improper> {
        let unit = &self.cycle.state[id];
        (!self.cycle.state.is_deploying()).then_some(()).ok_or(Improper::NotDeployed)?;
        unit.on_table().then_some(()).ok_or(Improper::NotOnTable)?;
        (!unit.shown).then_some(()).ok_or(Improper::NothingChanges)?;
        self.done.push(Event::Revealed { side: unit.side.enemy() });
        self.lookout.show(&mut self.cycle, id);
        Ok(())
    }

    fn mend(&mut self) {
        let state = &mut self.cycle.state;
        self.drill.mend(state);
        if !state.is_deploying() {
            return self.drill.stand_to(state);
        }
        // A suggested order that no longer holds would be objected to, whatever the player sent.
        for objection in deploy::deploy(self.drill, &mut state.clone()) {
            state[objection.unit].halt();
        }
    }
}

//! A unit's figures, formation, states and quality.

use std::ops::RangeInclusive;

use super::Bench;
use crate::table::book::Umpired;
use crate::*;

pub(super) fn courage(book: BookName) -> RangeInclusive<i8> {
    match book {
        BookName::Napoleonic => -20..=20,
        BookName::Medieval => limits::SPIRIT,
    }
}

impl Alteration {
    /// The unit's line in the muster, as this leaves it.
    pub(super) fn muster(&self, scenario: &Scenario, unit: &Unit) -> Result<Muster, Improper> {
        unit.is_troops().then_some(()).ok_or(Improper::NotForItsType)?;
        let mut listed = scenario[unit.id].clone();
        if let Some(class) = self.class.filter(|&class| class != listed.class) {
            let Book::Napoleonic(tables) = &scenario.rules.book else {
                return Err(Improper::NotForItsType);
            };
            listed.courage = tables.troops.courage.get(&class).copied().unwrap_or(listed.courage);
            listed.class = class;
        }
        listed.courage = self.courage.unwrap_or(listed.courage);
        let range = courage(scenario.rulebook);
        if !range.contains(&listed.courage) {
            return Err(Improper::Courage { least: *range.start(), most: *range.end() });
        }
        Ok(listed)
    }

    /// What it changes of a unit's line in the muster.
    pub(super) fn news(unit: UnitId, before: &Muster, after: &Muster) -> Vec<Event> {
        let Muster { class, courage, .. } = *after;
        let class = (class != before.class).then_some(Event::Classed { unit, class });
        let courage = (courage != before.courage).then_some(Event::Rated { unit, courage });
        class.into_iter().chain(courage).collect()
    }
}

impl<'a, D: Umpired<'a>> Bench<'a, D> {
    /// States are lifted first and given last, so that one ruling can rally a unit and form it up.
    pub(super) fn alter(&mut self, id: UnitId, to: &Alteration) -> Result<(), Improper> {
        let stood = self.cycle.state[id].footprint();
        for &status in &to.not {
            self.mark(id, status, false)?;
        }
        let (most, unit) = (self.cycle.scenario[id].figures, &mut self.cycle.state[id]);
        if let Some(figures) = to.figures.filter(|&it| it != unit.figures || unit.half_lost) {
            (1..=most).contains(&figures).then_some(()).ok_or(Improper::Figures { most })?;
            self.drill.recount(unit, figures);
            self.done.push(Event::Recounted { unit: id, figures });
        }
        if let Some(formation) = to.formation.filter(|&it| it != unit.formation) {
            unit.kind
                .formations()
                .contains(&formation)
                .then_some(())
                .ok_or(Improper::NotForItsType)?;
            (!unit.fleeing).then_some(()).ok_or(Improper::Fleeing)?;
            unit.halt();
            self.drill.re_form(unit, formation);
            self.done.push(Event::Formed { unit: id, formation });
        }
        for &status in &to.is {
            self.mark(id, status, true)?;
        }
        if self.done.is_empty() {
            return Err(Improper::NothingChanges);
        }
        let unit = &self.cycle.state[id];
        let is_unmoved = unit.footprint() == stood && to.formation.is_none();
        if is_unmoved || !unit.on_table() { Ok(()) } else { self.check_room(id, Some(stood)) }
    }

    fn mark(&mut self, id: UnitId, status: Status, holds: bool) -> Result<(), Improper> {
        let state = &mut self.cycle.state;
        if state[id].statuses().contains(&status) == holds {
            return Ok(());
        }
        let may = if holds { self.drill.givable(&state[id]) } else { state[id].liftable() };
        may.contains(&status).then_some(()).ok_or(Improper::NoSuchState { status })?;
        // Troops deploy where they are told, whatever their state, so none may be running then.
        if status == Status::Fleeing && state.is_deploying() {
            return Err(Improper::NotDeployed);
        }
        match status {
            Status::Repulsed => state[id].repulsed = None,
            Status::InMelee => state.disengage(id),
            _ => self.drill.mark(&mut state[id], status, holds),
        }
        if matches!(status, Status::Fleeing | Status::Repulsed) {
            state.disengage(id);
            state[id].halt();
            state[id].repulsed = None;
        }
        self.done.push(Event::Marked { unit: id, status, holds });
        Ok(())
    }
}

impl Unit {
    /// Its states, but for those that only say what its men have on them.
    pub(super) fn liftable(&self) -> Vec<Status> {
        let mut statuses = self.statuses();
        statuses.retain(|status| !matches!(status, Status::Sidearms | Status::Unarmoured));
        statuses
    }
}

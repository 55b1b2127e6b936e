//! What an umpire's ruling does to a unit under this book.

use super::{Casualty, Drill, Fate};
use crate::table::book::Umpired;
use crate::*;

impl<'a> Umpired<'a> for Drill<'a> {
    fn uproot(self, unit: &mut Unit) {
        unit.band.mobility.at_speed = None;
    }

    /// The last to fall are the first to come back, and the last on the roll the first to go.
    fn recount(self, unit: &mut Unit, figures: u16) {
        let (band, count) = (&mut *unit.band, usize::from(figures));
        let mut roll = band.men.clone();
        roll.sort();
        let gone = roll.split_off(count.min(roll.len()));
        band.men.retain(|man| gone.binary_search(man).is_err());
        band.fallen.extend(gone.into_iter().map(|man| Casualty { man, fate: Fate::Wounded }));
        let back = band.fallen.len().saturating_sub(count - band.men.len());
        band.men.extend(band.fallen.drain(back..).map(|casualty| casualty.man));

        band.files = self.tables.files(&self.scenario[unit.id]).min(figures);
        (unit.figures, unit.size) = (figures, self.tables.size(unit.kind, band.files, figures));
    }

    fn re_form(self, unit: &mut Unit, formation: Formation) {
        unit.formation = formation;
    }

    fn givable(self, unit: &Unit) -> Vec<Status> {
        let mut statuses = Vec::new();
        statuses.extend((unit.kind != Kind::Engine).then_some(Status::Fleeing));
        statuses.extend(unit.kind.is_foot().then_some(Status::Winded));
        statuses.extend(self.bears_missiles(unit).then_some(Status::NoAmmunition));
        statuses
    }

    fn mark(self, unit: &mut Unit, status: Status, holds: bool) {
        let band = &mut *unit.band;
        match (status, holds) {
            (Status::Fleeing, true) => {
                (unit.fleeing, unit.formation) = (true, Formation::Scattered);
                band.mobility.at_speed = None;
            }
            (Status::Fleeing, false) => unit.fleeing = false,
            (Status::Winded, _) => {
                (band.mobility.winded, band.mobility.exerted, band.mobility.rested) = (holds, 0, 0)
            }
            (Status::NoAmmunition, _) => (band.out_of_shots, band.shots_spent) = (holds, 0),
            (Status::AtSpeed, _) => band.mobility.at_speed = None,
            _ => {}
        }
    }

    fn mend(self, state: &mut State) {
        let standing: Vec<_> = state.units.iter().map(|unit| unit.band.men.clone()).collect();
        for band in state.units.iter_mut().map(|unit| &mut *unit.band) {
            band.fighters.retain(|fighter| band.men.contains(&fighter.man));
            for fighter in &mut band.fighters {
                fighter.duels.retain(|it| standing[it.foe.unit.index()].contains(&it.foe.man));
            }
        }
        state.loosen_grips();
    }
}

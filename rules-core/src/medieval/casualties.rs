//! `melee.fate`: men fall, and their ranks close.

use std::collections::BTreeMap;

use super::{Blow, Casualty, Fate, ManId, Turn};
use crate::geometry::Point;
use crate::*;

/// A blow that has felled a man.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Stroke {
    pub man: ManId,
    pub by: UnitId,
    pub blow: Blow,
    pub at: Point,
}

/// The throws and falls of a stage, kept for each pair of units until they can be summed up.
#[derive(Default)]
pub(super) struct Account(pub BTreeMap<(UnitId, UnitId), Vec<Event>>);

impl Account {
    pub fn note(&mut self, between: (UnitId, UnitId), event: Event) {
        self.0.entry(between).or_default().push(event);
    }
}

/// How many of a unit's men fall in these events.
pub(super) fn falls(events: &[Event], of: UnitId) -> u16 {
    events.iter().filter(|event| matches!(event, Event::Fell { unit, .. } if *unit == of)).count()
        as u16
}

impl Turn<'_> {
    /// Throws in the open for one man, against another.
    pub(super) fn cast_for(&mut self, man: ManId, foe: ManId, test: Test) -> Roll {
        let roll = self.cast(Test { target: Some(foe.unit), ..test });
        Roll { man: Some(man.man), foe: Some(foe.man), ..roll }
    }

    /// Settles the fate of each man, once however many have struck him, and gives what is to be told of
    /// it. He keeps his place until the ranks are closed.
    pub(super) fn fell(&mut self, mut strokes: Vec<Stroke>) -> Vec<(Stroke, Event)> {
        strokes.sort();
        strokes.dedup();
        let mut told = Vec::new();
        for strokes in strokes.chunk_by(|one, other| one.man == other.man) {
            strokes.iter().for_each(|stroke| self.tally[stroke.by].felled += 1);
            let stroke @ Stroke { man: ManId { unit, man }, by, blow, at } = strokes[0];
            let (fate, roll) = self.fate(stroke);
            self.state[unit].band.fallen.push(Casualty { man, fate });
            told.extend(roll.map(|roll| (stroke, Event::Rolled { roll })));
            told.push((stroke, Event::Fell { unit, man, other: by, blow, fate, at }));
        }
        told
    }

    fn fate(
        &mut self,
        Stroke { man: ManId { unit, man }, blow, .. }: Stroke,
    ) -> (Fate, Option<Roll>) {
        let (purpose, otherwise) = match blow {
            Blow::Duel if self.drill.retinue(&self.state[unit]).kit_of(man).knight => {
                (Purpose::KillKnight, Fate::Captured)
            }
            Blow::Duel => return (Fate::Killed, None),
            _ => (Purpose::Kill, Fate::Wounded),
        };
        let roll = self.cycle.cast(Test {
            origin: Origin::House,
            purpose: Some(purpose),
            needs: Some(self.drill.tables.melee.killed.into()),
            ..Test::new(Rule::MeleeFate, unit, Throw::D6)
        });
        (
            if roll.succeeded() { Fate::Killed } else { otherwise },
            Some(Roll { man: Some(man), ..roll }),
        )
    }

    /// In each unit that has lost men, those behind step up.
    pub(super) fn close_ranks(&mut self) {
        for id in self.units_where(Unit::is_troops) {
            let unit = &mut self.cycle.state[id];
            let lost = unit.step_up();
            if lost == 0 {
                continue;
            }
            let size = self.drill.tables.size(unit.kind, unit.band.files, unit.figures);
            unit.size.width = unit.size.width.min(size.width);
            unit.size.depth = unit.size.depth.min(size.depth);
            let left = unit.figures;
            self.tell_of(id, Event::Lost { unit: id, halves: 2 * lost, left });
            if left == 0 {
                self.destroy(id, Downfall::NoFiguresLeft);
            }
        }
    }
}

impl Unit {
    /// Takes the fallen out of the ranks, and returns how many they were.
    fn step_up(&mut self) -> u16 {
        let band = &mut *self.band;
        let mut is_down = vec![false; band.men.len() + band.fallen.len()];
        band.fallen.iter().for_each(|casualty| is_down[usize::from(casualty.man)] = true);
        // From the rear, so that whoever steps up is still standing.
        for slot in (0..band.men.len()).rev() {
            if !is_down[usize::from(band.men[slot])] {
                continue;
            }
            let (files, mut gap) = (usize::from(band.files), slot);
            if band.men.len() <= files {
                band.men.remove(slot);
                band.files -= 1;
                continue;
            }
            while gap + files < band.men.len() {
                band.men[gap] = band.men[gap + files];
                gap += files;
            }
            band.men.swap_remove(gap);
        }
        let left = band.men.len() as u16;
        std::mem::replace(&mut self.figures, left) - left
    }
}

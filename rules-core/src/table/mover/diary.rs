//! The next tick at which each of a list of things is due.

use crate::{CYCLE, Tick};

/// The first page is for whatever is due at once, and the last for whatever is due in no tick of the cycle.
const PAGES: usize = CYCLE as usize + 2;

#[derive(Default)]
pub(super) struct Diary(Vec<Volume>);

/// Of 64 things.
struct Volume {
    due: [Tick; 64],
    /// For each tick, a bit for each thing.
    pages: [u64; PAGES],
}

impl Diary {
    /// In place of whatever was noted of it.
    #[inline]
    pub fn note(&mut self, thing: usize, tick: Tick) {
        while self.0.len() <= thing / 64 {
            self.0.push(Volume { due: [0; 64], pages: [0; PAGES] });
        }
        let (volume, bit, tick) = (&mut self.0[thing / 64], 1 << (thing % 64), tick.min(CYCLE + 1));
        let was = std::mem::replace(&mut volume.due[thing % 64], tick);
        volume.pages[usize::from(was)] &= !bit;
        volume.pages[usize::from(tick)] |= bit;
    }

    pub fn bring_forward(&mut self, thing: usize) {
        self.note(thing, 0);
    }

    /// The first thing that is due at a tick. The search starts at a volume, and moves that on.
    #[inline]
    pub fn first(&self, tick: Tick, volume: &mut usize) -> Option<usize> {
        loop {
            let pages = &self.0.get(*volume)?.pages;
            match pages[0] | pages[usize::from(tick)] {
                0 => *volume += 1,
                page => return Some(*volume * 64 + page.trailing_zeros() as usize),
            }
        }
    }
}

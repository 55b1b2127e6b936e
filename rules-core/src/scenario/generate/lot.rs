//! The chance that a quick battle is made by.

use rand_chacha::ChaCha20Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::Quick;
use crate::geometry::Length;

pub(super) struct Lot(ChaCha20Rng);

impl Lot {
    pub fn new(Quick { book, size, seed }: Quick) -> Self {
        Self(ChaCha20Rng::seed_from_u64(u64::from(seed) << 8 | (book as u64) << 4 | size as u64))
    }

    /// Both included.
    pub fn between(&mut self, least: i32, most: i32) -> i32 {
        least + (self.0.next_u32() % (most - least + 1).max(1) as u32) as i32
    }

    /// In whole centimetres.
    pub fn length(&mut self, least: Length, most: Length) -> Length {
        Length::cm(self.between(least.0 / 100, most.0 / 100))
    }

    pub fn one_in(&mut self, many: i32) -> bool {
        self.between(1, many) == 1
    }

    pub fn sign(&mut self) -> i32 {
        self.pick(&[-1, 1])
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.between(0, items.len() as i32 - 1) as usize]
    }

    pub fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items = Vec::from_iter(items);
        for last in (1..items.len()).rev() {
            items.swap(last, self.between(0, last as i32) as usize);
        }
        items
    }
}

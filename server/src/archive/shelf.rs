//! The dossiers that are kept in memory. Those that were used longest ago make room.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};

use tinfield_protocol::limits::{REVIEW_BYTES_KEPT, REVIEWS_KEPT};
use tinfield_protocol::{BattleId, SeatId};

use super::Dossier;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Label {
    File(BattleId),
    Battle(BattleId),
    /// A seat's view of a battle whose last step was at this time.
    Seat(BattleId, SeatId, u64),
}

impl Label {
    pub fn id(self) -> BattleId {
        let (Self::File(id) | Self::Battle(id) | Self::Seat(id, ..)) = self;
        id
    }
}

/// Each with its size in bytes, the last used first.
pub struct Shelf<T = Arc<Dossier>>(Mutex<VecDeque<(Label, T, usize)>>);

impl<T> Default for Shelf<T> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<T: Clone> Shelf<T> {
    pub fn find(&self, label: Label) -> Option<T> {
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let place = kept.iter().position(|it| it.0 == label)?;
        kept.make_contiguous()[..=place].rotate_right(1);
        Some(kept[0].1.clone())
    }

    pub fn put(&self, label: Label, dossier: T, bytes: usize) {
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        kept.push_front((label, dossier, bytes));
        kept.truncate(REVIEWS_KEPT);
        while kept.iter().map(|it| it.2).sum::<usize>() > REVIEW_BYTES_KEPT {
            kept.pop_back();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn file(number: usize) -> Label {
        Label::File(BattleId((number as u128).to_le_bytes()))
    }

    #[test]
    fn the_one_used_longest_ago_makes_room() {
        let shelf = Shelf::default();
        (0..3).for_each(|number| shelf.put(file(number), number, REVIEW_BYTES_KEPT / 3));
        assert_eq!(shelf.find(file(0)), Some(0));
        shelf.put(file(3), 3, REVIEW_BYTES_KEPT / 3);
        assert_eq!([0, 1, 2, 3].map(|it| shelf.find(file(it))), [Some(0), None, Some(2), Some(3)]);

        (4..4 + REVIEWS_KEPT).for_each(|number| shelf.put(file(number), number, 0));
        assert_eq!([3, 4].map(|it| shelf.find(file(it))), [None, Some(4)]);
    }
}

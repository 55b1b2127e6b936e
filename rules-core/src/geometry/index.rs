//! Finds the boxes that may meet another, without going through them all.

use super::{Bounds, Length};

/// Along each axis the boxes are filed by which of this many strips they begin and end in.
const STRIPS: usize = 32;

pub(crate) struct BoxIndex {
    /// A strip is 2 to this power wide.
    shift: u32,
    /// Each holds 64 boxes, with a bit for each.
    shelves: Vec<Shelf>,
}

#[derive(Clone, Default)]
struct Shelf {
    across: Axis,
    along: Axis,
}

/// For each strip, the set of those that have begun by its end, and of those not ended before it.
#[derive(Clone, Default)]
struct Axis {
    begun: [u64; STRIPS],
    not_ended: [u64; STRIPS],
}

impl Axis {
    fn file(&mut self, bit: u64, (first, last): (usize, usize)) {
        self.begun[first..].iter_mut().for_each(|set| *set |= bit);
        self.not_ended[..=last].iter_mut().for_each(|set| *set |= bit);
    }

    fn meeting(&self, (first, last): (usize, usize)) -> u64 {
        self.begun[last] & self.not_ended[first]
    }
}

impl BoxIndex {
    /// A gap in the list keeps its place, and is never found.
    pub fn new(boxes: impl ExactSizeIterator<Item = Option<Bounds>> + Clone) -> Self {
        let farthest = boxes.clone().flatten().map(|it| it.most.x.max(it.most.y).0).max();
        let shift =
            (farthest.unwrap_or(0).max(0) as usize / STRIPS + 1).next_power_of_two().ilog2();
        let mut index = Self { shift, shelves: vec![Shelf::default(); boxes.len().div_ceil(64)] };
        for (place, bounds) in boxes.enumerate().filter_map(|(at, it)| Some((at, it?))) {
            let ([across, along], bit) = (index.strips(bounds), 1 << (place % 64));
            index.shelves[place / 64].across.file(bit, across);
            index.shelves[place / 64].along.file(bit, along);
        }
        index
    }

    #[inline]
    fn strips(&self, Bounds { least, most }: Bounds) -> [(usize, usize); 2] {
        let strip = |at: Length| (at.0 >> self.shift).clamp(0, STRIPS as i32 - 1) as usize;
        [(strip(least.x), strip(most.x)), (strip(least.y), strip(most.y))]
    }

    /// The places in their list of all that meet this one, and of a few that come near it, in order.
    #[inline]
    pub fn near(&self, bounds: Bounds) -> impl Iterator<Item = usize> + Clone {
        let [across, along] = self.strips(bounds);
        let (mut shelves, mut first, mut set) = (self.shelves.iter().enumerate(), 0, 0_u64);
        std::iter::from_fn(
            #[inline(always)]
            move || {
                while set == 0 {
                    let (number, shelf) = shelves.next()?;
                    first = number * 64;
                    set = shelf.across.meeting(across) & shelf.along.meeting(along);
                }
                let bit = set.trailing_zeros() as usize;
                set &= set - 1;
                Some(first + bit)
            },
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::Point;

    #[test]
    fn it_misses_no_box_that_meets_another_and_leaves_most_of_the_rest_out() {
        let some_box = |n: i32| {
            let at = Point::cm(n * 37 % 520 - 20, n * 91 % 310 - 10);
            Bounds::of(&[at, at + Point::cm(n % 23, n % 41)])
        };
        let boxes: Vec<_> = (0..150).map(some_box).collect();
        let index = BoxIndex::new(boxes.iter().copied().map(Some));
        for asked in (150..600).map(some_box) {
            let near: Vec<_> = index.near(asked).collect();
            assert!(near.is_sorted() && near.len() < 30, "{near:?}");
            assert!((0..150).all(|at| near.contains(&at) || !boxes[at].meets(asked)));
        }
    }
}

//! Integer geometry. Every rounding is the same in every direction, so all platforms agree and a
//! battle turned through 180 degrees plays out the same.

mod angle;
pub(crate) mod decimal;
mod footprint;
mod index;
mod length;
mod point;
mod polygon;

pub use angle::Angle;
pub use footprint::{Aspect, Footprint, Pose, Size};
pub(crate) use index::BoxIndex;
pub use length::Length;
pub use point::{Bounds, Point};
pub use polygon::{Polygon, Segment};

/// Divides by a positive number, rounding halves away from zero.
pub(crate) const fn divide(numerator: i64, denominator: i64) -> i64 {
    // Without its sign it mostly fits in 32 bits, which divide faster.
    let (denominator, sign) = (denominator.cast_unsigned(), numerator >> 63);
    (((numerator.unsigned_abs() + denominator / 2) / denominator).cast_signed() ^ sign) - sign
}

/// The same as [`divide`], by 2 to a power of at least 1.
const fn halve(numerator: i64, times: u32) -> i64 {
    (numerator + (1 << (times - 1)) + (numerator >> 63)) >> times
}

/// The roots of the numbers up to 1,024, in parts of 2 to the 20th.
static ROOTS: [u32; 1025] = {
    let (mut roots, mut number) = ([0; 1025], 0);
    while number < roots.len() {
        roots[number] = ((number as u64) << 40).isqrt() as u32;
        number += 1;
    }
    roots
};

/// Read off a table, as `isqrt` divides and is three times as slow. The chord between two entries lies
/// below the curve, so the reading is never too great.
#[inline]
fn nearest_root(square: u64) -> u64 {
    let shift = (square | 1).leading_zeros() & !1;
    let (entry, part) = (((square << shift) >> 54) as usize, (square << shift) >> 38 & 0xffff);
    let (below, above) = (u64::from(ROOTS[entry]), u64::from(ROOTS[entry + 1]));
    let halves = (((below << 16) + (above - below) * part) >> 8) >> (shift / 2);
    let mut root = halves.div_ceil(2);
    while square > root * root + root {
        root += 1;
    }
    root
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_root_is_the_nearest() {
        let roots = (0..3000).chain((0..3000).map(|step: u64| step * step * 7 + step));
        for root in roots {
            let (least, most) = (root * root - root + root.min(1), root * root + root);
            assert_eq!([least, root * root, most].map(nearest_root), [root; 3]);
        }
    }

    #[test]
    fn halving_rounds_as_dividing_does() {
        assert_eq!([-3, -1, 0, 1, 3].map(|odd| divide(odd, 2)), [-2, -1, 0, 1, 2]);
        for (number, times) in (-70..70).flat_map(|it| (1..6).map(move |times| (it, times))) {
            assert_eq!(halve(number, times), divide(number, 1 << times));
        }
    }
}

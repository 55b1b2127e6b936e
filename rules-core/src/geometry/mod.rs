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
    let half = denominator / 2;
    (numerator + if numerator < 0 { -half } else { half }) / denominator
}

/// The same as [`divide`], by 2 to a power of at least 1.
const fn halve(numerator: i64, times: u32) -> i64 {
    (numerator + (1 << (times - 1)) + (numerator >> 63)) >> times
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn halving_rounds_as_dividing_does() {
        assert_eq!([-3, -1, 0, 1, 3].map(|odd| divide(odd, 2)), [-2, -1, 0, 1, 2]);
        for (number, times) in (-70..70).flat_map(|it| (1..6).map(move |times| (it, times))) {
            assert_eq!(halve(number, times), divide(number, 1 << times));
        }
    }
}

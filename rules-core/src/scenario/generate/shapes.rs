//! Outlines that look as if nobody had ruled them. None can cross itself: a blob's corners go once
//! round its centre, and a way never turns back.

use super::Field;
use super::lot::Lot;
use crate::geometry::{Angle, Length, Point};

/// To the millimetre, which keeps the file short.
pub(super) fn tidy(at: Point) -> Point {
    let round = |length: Length| length.scaled(1, 10) * 10;
    Point::new(round(at.x), round(at.y))
}

pub(super) fn opposite(at: Point) -> Point {
    Point::ZERO - at
}

/// The steps from its centre to each corner. An `even` one is the same turned about.
pub(super) fn blob(radius: Length, is_even: bool, lot: &mut Lot) -> Vec<Point> {
    let (slant, narrow) = (Angle::degrees(lot.between(-40, 40)), lot.between(58, 85));
    let mut reach = |corner: i32| {
        let step = Angle::degrees(30 * corner).step(radius.scaled(lot.between(78, 100), 100));
        Point::new(step.x, step.y.scaled(narrow, 100)).turned(slant)
    };
    let mut corners: Vec<_> = (0..6).map(&mut reach).collect();
    for corner in 0..6 {
        corners.push(if is_even { opposite(corners[corner]) } else { reach(corner as i32 + 6) });
    }
    corners
}

/// A blob about a centre, cut off where the table ends.
pub(super) fn cut_off(field: Field, centre: Point, steps: &[Point]) -> Vec<Point> {
    let corner = |&step: &Point| {
        let mut step = step;
        let over = |at: Length, by: Length, edge: Length| {
            ((at + by).abs() > edge).then(|| (edge - at * by.0.signum()).0)
        };
        if let Some(room) = over(centre.x, step.x, field.half.x) {
            step = step.scaled(room, step.x.abs().0);
        }
        if let Some(room) = over(centre.y, step.y, field.half.y) {
            step = step.scaled(room, step.y.abs().0);
        }
        tidy(centre + step)
    };
    steps.iter().map(corner).collect()
}

/// From the south-west corner, as far each way as `half`, before it is turned.
pub(super) fn oblong(centre: Point, half: Point, slant: Angle) -> Vec<Point> {
    let corner = |(x, y)| tidy(centre + Point::new(half.x * x, half.y * y).turned(slant));
    [(-1, -1), (1, -1), (1, 1), (-1, 1)].map(corner).into()
}

/// From one point to another, bending about once in each `stride` and up to `sway` aside.
pub(super) fn way(
    from: Point,
    to: Point,
    (stride, sway): (Length, Length),
    lot: &mut Lot,
) -> Vec<Point> {
    let (span, hand) = (to - from, lot.sign());
    let bends = (span.length().0 / stride.0).max(2);
    let aside = span.turned(Angle::RIGHT);
    let bend = |bend: i32| {
        let by = sway.scaled(lot.between(20, 100), 100) * (hand * (1 - bend % 2 * 2));
        tidy(from + span.scaled(bend, bends) + aside.resized(by))
    };
    [from].into_iter().chain((1..bends).map(bend)).chain([to]).collect()
}

/// A way from the table's centre, and its twin on the far side.
pub(super) fn through_the_centre(half: &[Point]) -> Vec<Point> {
    half.iter().rev().copied().map(opposite).chain(half[1..].iter().copied()).collect()
}

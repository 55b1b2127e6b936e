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
    const HALF: i32 = 9;
    let (slant, narrow) = (Angle::degrees(lot.between(-50, 50)), lot.between(55, 80));
    // It swells and shrinks so many times on the way round, by so many hundredths at most.
    let waves = if is_even { [(2, 8), (4, 5)] } else { [(3, 14), (5, 6)] };
    let waves =
        waves.map(|(times, most)| (times, lot.between(most / 2, most), lot.between(0, 359)));
    let corner = |corner: i32| {
        let bearing = 180 / HALF * corner;
        let swell = |(times, by, phase)| {
            Angle::degrees(times * bearing + phase).normal().step(radius.scaled(by, 100)).x
        };
        let reach = radius.scaled(88, 100) + swell(waves[0]) + swell(waves[1]);
        let step = Angle::degrees(bearing).step(reach);
        Point::new(step.x, step.y.scaled(narrow, 100)).turned(slant)
    };
    let far_half = |at: i32| if is_even { opposite(corner(at)) } else { corner(at + HALF) };
    (0..HALF).map(corner).chain((0..HALF).map(far_half)).collect()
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

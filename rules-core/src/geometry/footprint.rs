use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Angle, Bounds, Length, Point, Segment, angle::UNIT, halve};

/// Where the centre of a unit's front edge is, and which way it faces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Pose {
    pub at: Point,
    pub facing: Angle,
}

impl Pose {
    /// The direction of a step from here. One of no length goes straight ahead, and not north.
    pub fn heading(self, step: Point) -> Angle {
        if step == Point::ZERO { self.facing } else { Angle::of(step) }
    }

    /// Swung clockwise about a point.
    pub fn turned(self, about: Point, by: Angle) -> Self {
        Self { at: about + (self.at - about).turned(by), facing: (self.facing + by).normal() }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Size {
    pub width: Length,
    pub depth: Length,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS, JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
pub enum Aspect {
    Front,
    Flank,
    Rear,
}

/// The rectangle that a unit's bases cover.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Footprint {
    pub pose: Pose,
    pub size: Size,
    /// Sine and cosine of the facing.
    ahead: (i32, i32),
}

/// Rounding can push two footprints that only touch this far into each other.
const SLACK: Length = Length(3);

impl Footprint {
    pub fn new(pose: Pose, size: Size) -> Self {
        Self { pose, size, ahead: pose.facing.sine_cosine() }
    }

    /// A point as the unit sees it: `x` to its right and `y` ahead of its front.
    pub fn local(&self, point: Point) -> Point {
        (point - self.pose.at).turned_by((-self.ahead.0, self.ahead.1))
    }

    /// The reverse of [`Self::local`].
    pub fn world(&self, right: Length, ahead: Length) -> Point {
        self.pose.at + Point::new(right, ahead).turned_by(self.ahead)
    }

    pub fn centre(&self) -> Point {
        self.world(Length::ZERO, -self.size.depth.half())
    }

    /// Clockwise from the front left.
    pub fn corners(&self) -> [Point; 4] {
        let (half, rear) = (self.size.width.half(), -self.size.depth);
        let front = self.front();
        [front.from, front.to, self.world(half, rear), self.world(-half, rear)]
    }

    /// From left to right.
    pub fn front(&self) -> Segment {
        let right = self.world(self.size.width.half(), Length::ZERO);
        Segment::new(self.pose.at + (self.pose.at - right), right)
    }

    pub fn bounds(&self) -> Bounds {
        let [left, right, rear_right, rear_left] = self.corners();
        Segment::new(left, right).bounds().joined(Segment::new(rear_left, rear_right).bounds())
    }

    /// Whether the two differ only in where they stand.
    pub fn is_like(&self, other: &Self) -> bool {
        (self.pose.facing, self.size) == (other.pose.facing, other.size)
    }

    /// No part of it moves farther than this in becoming the other.
    #[inline]
    pub fn travel_to(&self, other: &Self) -> Length {
        let step = (other.pose.at - self.pose.at).ample_length();
        if self.is_like(other) { step } else { step + self.swing_to(other) }
    }

    fn swing_to(&self, Self { pose, size, .. }: &Self) -> Length {
        let growth = (size.width - self.size.width).abs() + (size.depth - self.size.depth).abs();
        growth + self.pose.facing.off(pose.facing).arc(self.radius()) + Length(1)
    }

    /// No part of it is farther than this from its position.
    pub fn radius(&self) -> Length {
        self.size.width.half() + self.size.depth
    }

    /// The pose that covers the same ground the other way round.
    pub fn faced_about(&self) -> Pose {
        Pose { at: self.world(Length::ZERO, -self.size.depth), facing: self.pose.facing.opposite() }
    }

    /// The same ground with another of its sides as the front, counted clockwise from the real one.
    pub fn side(&self, side: usize) -> Self {
        let Size { width, depth } = self.size;
        let flank = |right: Length, turn: Angle| {
            let at = self.world(right, -depth.half());
            let pose = Pose { at, facing: (self.pose.facing + turn).normal() };
            Self::new(pose, Size { width: depth, depth: width })
        };
        match side % 4 {
            0 => *self,
            1 => flank(width.half(), Angle::RIGHT),
            2 => Self::new(self.faced_about(), self.size),
            _ => flank(-width.half(), -Angle::RIGHT),
        }
    }

    /// The local step to a point from the nearest part of the footprint.
    #[inline(always)]
    fn beyond(&self, point: Point) -> Point {
        let (local, half) = (self.local(point), self.size.width.half());
        let ahead = local.y.min(Length::ZERO).max(-self.size.depth);
        local - Point::new(local.x.min(half).max(-half), ahead)
    }

    pub fn nearest(&self, point: Point) -> Point {
        point - self.beyond(point).turned_by(self.ahead)
    }

    pub fn distance(&self, point: Point) -> Length {
        self.beyond(point).length()
    }

    /// The shortest step that would bring this footprint to touch the other.
    pub fn step_to(&self, other: &Self) -> Point {
        if self.clearance(other) <= Length::ZERO { Point::ZERO } else { self.step_across(other) }
    }

    /// The same, of two that are known to be apart.
    fn step_across(&self, other: &Self) -> Point {
        match (other.beyond_nearest_corner(self), self.beyond_nearest_corner(other)) {
            (back, out) if back.dot(back) <= out.dot(out) => -back.turned_by(other.ahead),
            (_, out) => out.turned_by(self.ahead),
        }
    }

    fn beyond_nearest_corner(&self, other: &Self) -> Point {
        let [first, rest @ ..] = other.corners();
        let mut least = self.beyond(first);
        for corner in rest {
            let step = self.beyond(corner);
            least = if step.dot(step) < least.dot(least) { step } else { least };
        }
        least
    }

    /// The gap, or less than nothing by the depth of an overlap.
    pub fn separation(&self, other: &Self) -> Length {
        self.separation_given(self.clearance(other), other)
    }

    /// The same, once the clearance is known.
    pub fn separation_given(&self, clearance: Length, other: &Self) -> Length {
        if clearance <= Length::ZERO { clearance } else { self.step_across(other).length() }
    }

    pub fn gap(&self, other: &Self) -> Length {
        self.step_to(other).length()
    }

    /// Whether the gap is this much or less.
    pub fn within(&self, reach: Length, other: &Self) -> bool {
        let (mine, theirs) = (self.pose.at, other.pose.at);
        if !mine.within(reach + self.radius() + other.radius(), theirs) {
            return false;
        }
        // The gap is never more than the way from one's front to the other, which is quick to find.
        let well_within = reach - Length(reach.0 / 1024) - SLACK * 3;
        well_within > Length::ZERO && other.beyond(mine).within(well_within, Point::ZERO)
            || match self.clearance(other) {
                clearance if clearance <= Length::ZERO => reach >= Length::ZERO,
                clearance => {
                    clearance <= reach + SLACK && self.step_across(other).length() <= reach
                }
            }
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        self.pose.at.within(self.radius() + other.radius(), other.pose.at)
            && self.clearance(other) < -SLACK
    }

    /// The widest strip between the two that runs along a side of either: never more than the gap,
    /// much quicker to find, and negative by the depth of an overlap.
    pub fn clearance(&self, other: &Self) -> Length {
        self.widest_strip(Point::ZERO, other, Length::ZERO)
    }

    /// Whether it overlaps the other at any moment of a step.
    pub fn sweeps(&self, step: Point, other: &Self) -> bool {
        self.widest_strip(step, other, -SLACK) < -SLACK
    }

    /// The clearance of all the ground that it covers in a step.
    pub fn clearance_moving(&self, step: Point, other: &Self) -> Length {
        self.widest_strip(step, other, Length(i32::MAX))
    }

    /// It looks no further once it has found one that is wide enough.
    #[inline(always)]
    fn widest_strip(&self, step: Point, other: &Self, enough: Length) -> Length {
        let dot = |a: (i64, i64), b: (i64, i64)| a.0 * b.0 + a.1 * b.1;
        let wide = |point: Point| (i64::from(point.x.0), i64::from(point.y.0));
        let right = |ahead: (i64, i64)| (ahead.1, -ahead.0);
        let (offset, travel) = (wide(other.pose.at - self.pose.at), wide(step));
        let ahead = |unit: &Self| (i64::from(unit.ahead.0), i64::from(unit.ahead.1));
        let (mine, theirs) = (ahead(self), ahead(other));
        // Twice the strip along one axis, in parts of UNIT squared: exact until the last division.
        // Each unit comes with how far that axis runs ahead of it and to its right.
        let strip = |axis: (i64, i64), mine: (i64, i64), theirs: (i64, i64)| {
            let extent = |size: Size, (ahead, aside): (i64, i64)| {
                let depth = i64::from(size.depth.0) * ahead;
                (depth, depth.abs() + (i64::from(size.width.0) * aside).abs())
            };
            let (mine, theirs) = (extent(self.size, mine), extent(other.size, theirs));
            let moved = dot(travel, axis) * UNIT;
            (2 * dot(offset, axis) * UNIT - theirs.0 + mine.0 - moved).abs()
                - mine.1
                - theirs.1
                - moved.abs()
        };
        let (cosine, sine) = (dot(mine, theirs), dot(right(mine), theirs));
        let (my_unit, their_unit) = (dot(mine, mine), dot(theirs, theirs));
        let mut widest = strip(mine, (my_unit, 0), (cosine, sine))
            .max(strip(right(mine), (0, my_unit), (sine, cosine)))
            .max(strip(theirs, (cosine, sine), (their_unit, 0)))
            .max(strip(right(theirs), (-sine, cosine), (0, their_unit)));
        if step != Point::ZERO && widest / (2 * UNIT * UNIT) <= i64::from(enough.0) {
            let axis = right(wide(step.resized(Length(UNIT as i32))));
            let seen_from = |ahead: (i64, i64)| (dot(ahead, axis), dot(right(ahead), axis));
            widest = widest.max(strip(axis, seen_from(mine), seen_from(theirs)));
        }
        Length(halve(widest, (2 * UNIT * UNIT).ilog2()) as i32)
    }

    /// Never more than its distance from a line, and quick to find.
    pub fn clearance_from(&self, line: Segment) -> Length {
        let (half, depth) = (self.size.width.half(), self.size.depth);
        let line = Segment::new(self.local(line.from), self.local(line.to));
        let (Bounds { least, most }, step) = (line.bounds(), line.to - line.from);
        let beside = (least.x - half).max(-half - most.x).max(least.y).max(-depth - most.y);
        let extent = Point::new(step.y.abs(), step.x.abs()).dot(Point::new(half, depth.half()));
        let aside = step.cross(Point::new(Length::ZERO, -depth.half()) - line.from).abs() - extent;
        let length = i64::from(step.rough_length().0) * 9 / 8 + 2;
        beside.max(Length((aside / length) as i32)) - SLACK
    }

    /// Whether a line passes over it, and does not merely touch it.
    #[inline]
    pub fn is_cut_by(&self, line: Segment) -> bool {
        let (step, radius) = (line.to - line.from, i64::from(self.radius().0));
        step.cross(self.pose.at - line.from).abs() <= i64::from(step.ample_length().0) * radius
            && self.lies_under(line)
    }

    fn lies_under(&self, line: Segment) -> bool {
        let (from, to) = (self.local(line.from), self.local(line.to));
        let (half, rear) = (self.size.width.half() - SLACK, SLACK - self.size.depth);
        let inside = Bounds { least: Point::new(-half, rear), most: Point::new(half, -SLACK) };
        Segment::new(from, to).passes_over(inside)
    }

    /// `table.measure`: the side that an attack from this point strikes.
    pub fn aspect(&self, attacker: Point) -> Aspect {
        let local = self.local(attacker);
        let aside = (local.x.abs() - self.size.width.half()).max(Length::ZERO);
        if local.y >= aside {
            Aspect::Front
        } else if -local.y - self.size.depth >= aside {
            Aspect::Rear
        } else {
            Aspect::Flank
        }
    }

    /// Whether any of the other lies ahead, in an arc that opens by `spread` from each flank.
    pub fn has_in_arc(&self, spread: Angle, other: &Self) -> bool {
        let (sine, cosine) = spread.sine_cosine();
        let (sine, cosine, half) = (i64::from(sine), i64::from(cosine), self.size.width.half());
        let inside = |point: Point| {
            point.y > Length::ZERO
                && i64::from((point.x.abs() - half).0) * cosine <= i64::from(point.y.0) * sine
        };
        let left = self.local(other.front().from);
        if inside(left) {
            return true;
        }
        let [_, right, rear_right, rear_left] = other.corners();
        let corners = [left, self.local(right), self.local(rear_right), self.local(rear_left)];
        // A target with no corner in the arc is in it only by lying right across it.
        let across = |edge: Segment| {
            edge.from.x.0.signum() != edge.to.x.0.signum()
                && edge.side(Point::ZERO) * i64::from((edge.to.x - edge.from.x).0) < 0
        };
        corners.into_iter().any(inside) || Segment::around(&corners).any(across)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn line(x: i32, y: i32, facing: i32) -> Footprint {
        let size = Size { width: Length::cm(18), depth: Length(150) };
        Footprint::new(Pose { at: Point::cm(x, y), facing: Angle::degrees(facing) }, size)
    }

    #[test]
    fn the_gap_is_the_shortest_distance() {
        assert_eq!(line(0, 0, 0).gap(&line(5, 25, 180)), Length::cm(25));
        assert_eq!(line(0, 0, 0).gap(&line(21, 4, 180)), Length::cm(5));
        assert_eq!(line(0, 0, 0).gap(&line(0, 0, 90)), Length::ZERO);
    }

    #[test]
    fn the_quick_measures_agree_with_the_gap() {
        let some_unit = |n: i32| line(n * 7 % 53, n * 11 % 47, n * 37 % 360);
        for (one, other) in (0..2000).map(|n| (some_unit(n), some_unit(n * n % 1009 + 1))) {
            let gap = one.gap(&other);
            assert_eq!(one.separation(&other).max(Length::ZERO), gap);
            for reach in [-20, -10, -1, 0, 1, 500].map(|more| gap + Length(more)) {
                assert_eq!(one.within(reach, &other), gap <= reach, "{one:?} {other:?} {reach}");
            }
            let front = Footprint::new(other.pose, Size { depth: Length::ZERO, ..other.size });
            assert!(one.clearance_from(other.front()) <= one.gap(&front), "{one:?} {other:?}");
        }
    }

    #[test]
    fn touching_is_not_overlapping() {
        assert!(!line(0, 0, 37).overlaps(&line(0, 0, 217)));
        assert!(line(0, 0, 0).overlaps(&line(0, -1, 180)));
    }

    #[test]
    fn a_sweep_finds_what_lies_between_its_ends() {
        assert!(line(0, 0, 0).sweeps(Point::cm(0, 50), &line(17, 20, 0)));
        assert!(!line(0, 0, 0).sweeps(Point::cm(0, 50), &line(18, 20, 0)));
        assert!(!line(0, 0, 0).sweeps(Point::cm(50, 50), &line(0, 40, 0)));
    }

    #[test]
    fn a_wide_target_across_a_narrow_arc_is_in_it() {
        let narrow =
            Footprint::new(Pose::default(), Size { width: Length(150), depth: Length(150) });
        assert!(narrow.has_in_arc(Angle::degrees(30), &line(0, 2, 180)));
        assert!(!narrow.has_in_arc(Angle::degrees(30), &line(0, -5, 0)));
    }
}

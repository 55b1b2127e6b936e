use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Bounds, Footprint, Length, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Segment {
    pub from: Point,
    pub to: Point,
}

impl Segment {
    pub fn new(from: Point, to: Point) -> Self {
        Self { from, to }
    }

    /// The segments of an open line.
    pub fn along(points: &[Point]) -> impl Iterator<Item = Self> + Clone {
        points.windows(2).map(|pair| Self::new(pair[0], pair[1]))
    }

    /// The edges of a closed outline.
    pub fn around(points: &[Point]) -> impl Iterator<Item = Self> + Clone {
        let closing = points.last().zip(points.first()).map(|(&from, &to)| Self::new(from, to));
        Self::along(points).chain(closing)
    }

    pub fn bounds(self) -> Bounds {
        let Self { from, to } = self;
        Bounds {
            least: Point::new(from.x.min(to.x), from.y.min(to.y)),
            most: Point::new(from.x.max(to.x), from.y.max(to.y)),
        }
    }

    /// Positive for a point on the left.
    pub fn side(self, point: Point) -> i64 {
        (self.to - self.from).cross(point - self.from).signum()
    }

    pub fn nearest(self, point: Point) -> Point {
        let step = self.to - self.from;
        let whole = step.dot(step).max(1);
        self.from + step.scaled((point - self.from).dot(step).clamp(0, whole), whole)
    }

    pub fn distance(self, point: Point) -> Length {
        self.nearest(point).distance(point)
    }

    /// Whether the two have any point in common.
    pub fn meets(self, other: Self) -> bool {
        self.bounds().meets(other.bounds())
            && self.side(other.from) * self.side(other.to) <= 0
            && other.side(self.from) * other.side(self.to) <= 0
    }

    /// Whether each runs from one side of the other to the other side.
    pub fn crosses(self, other: Self) -> bool {
        self.side(other.from) * self.side(other.to) < 0
            && other.side(self.from) * other.side(self.to) < 0
    }

    /// Whether any of it lies in a box.
    pub fn passes_over(self, bounds: Bounds) -> bool {
        let Bounds { least, most } = bounds;
        let (step, size) = (self.to - self.from, most - least);
        // Both sides are doubled: how far the box's centre lies to one side, and how far it spreads.
        self.bounds().meets(bounds)
            && step.cross((least - self.from) + (most - self.from)).abs()
                <= Point::new(step.y.abs(), step.x.abs())
                    .dot(Point::new(size.x.abs(), size.y.abs()))
    }

    /// Where the two cross, if they do so at one point.
    pub fn crossing(self, other: Self) -> Option<Point> {
        let (step, edge) = (self.to - self.from, other.to - other.from);
        let whole = step.cross(edge);
        let part = (other.from - self.from).cross(edge);
        (whole != 0 && self.meets(other)).then(|| self.from + step.scaled(part.abs(), whole.abs()))
    }

    /// How many of these edges it cuts. Grazing a corner is no cut, from whichever end one looks.
    pub fn cuts(self, edges: impl Iterator<Item = Self>) -> usize {
        let (step, mut nudged_left, mut nudged_right) = (self.to - self.from, 0, 0);
        for edge in edges {
            let (first, second) =
                (step.cross(edge.from - self.from), step.cross(edge.to - self.from));
            if (first.min(second) <= 0) & (first.max(second) >= 0)
                && edge.side(self.from) * edge.side(self.to) < 0
            {
                nudged_left += usize::from((first > 0) != (second > 0));
                nudged_right += usize::from((first < 0) != (second < 0));
            }
        }
        nudged_left.min(nudged_right)
    }
}

/// An area, by its corners in either order. Its outline belongs to it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Polygon(pub Vec<Point>);

impl Polygon {
    pub fn edges(&self) -> impl Iterator<Item = Segment> + Clone {
        Segment::around(&self.0)
    }

    /// Whether all of a footprint lies inside it.
    pub fn holds(&self, unit: &Footprint) -> bool {
        let corners = unit.corners();
        corners.iter().all(|&corner| self.contains(corner))
            && Segment::around(&corners).all(|side| side.cuts(self.edges()) == 0)
    }

    pub fn contains(&self, point: Point) -> bool {
        let (mut inside, mut from) = (false, self.0.last().copied().unwrap_or_default());
        for &to in &self.0 {
            let edge = Segment::new(std::mem::replace(&mut from, to), to);
            if point.y < edge.from.y.min(edge.to.y) || point.y > edge.from.y.max(edge.to.y) {
                continue;
            }
            let side = edge.side(point);
            if side == 0 && edge.bounds().contains(point) {
                return true;
            }
            let rising = edge.to.y > point.y;
            inside ^= (edge.from.y > point.y) != rising && (side > 0) == rising;
        }
        inside
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn diamond() -> Polygon {
        Polygon(vec![Point::cm(0, 5), Point::cm(5, 10), Point::cm(10, 5), Point::cm(5, 0)])
    }

    #[test]
    fn an_area_holds_its_outline_and_no_more() {
        assert!(diamond().contains(Point::cm(5, 5)));
        assert!(diamond().contains(Point::cm(2, 3)));
        assert!(!diamond().contains(Point::cm(-1, 5)));
        assert!(!diamond().contains(Point::cm(1, 1)));
    }

    #[test]
    fn a_line_through_two_corners_cuts_twice_and_a_graze_not_at_all() {
        let cuts = |from, to| Segment::new(from, to).cuts(diamond().edges());
        assert_eq!(cuts(Point::cm(-5, 5), Point::cm(15, 5)), 2);
        assert_eq!(cuts(Point::cm(-5, 10), Point::cm(15, 10)), 0);
        assert_eq!(cuts(Point::cm(15, 10), Point::cm(-5, 10)), 0);
    }
}

use std::ops::{Add, Neg, Sub};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Angle, Length, angle::UNIT, halve, nearest_root};

/// A place on the table or a step across it: `[east, north]` from the south-west corner.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    TS,
    JsonSchema,
)]
#[serde(try_from = "Listed", into = "(Length, Length)")]
#[ts(type = "[number, number]")]
#[schemars(!try_from, !into, with = "(Length, Length)")]
pub struct Point {
    pub x: Length,
    pub y: Length,
}

impl Point {
    pub const ZERO: Self = Self::cm(0, 0);

    pub const fn new(x: Length, y: Length) -> Self {
        Self { x, y }
    }

    pub const fn cm(x: i32, y: i32) -> Self {
        Self::new(Length::cm(x), Length::cm(y))
    }

    pub fn dot(self, other: Self) -> i64 {
        i64::from(self.x.0) * i64::from(other.x.0) + i64::from(self.y.0) * i64::from(other.y.0)
    }

    /// Positive when `other` points to the left of this step.
    pub fn cross(self, other: Self) -> i64 {
        i64::from(self.x.0) * i64::from(other.y.0) - i64::from(self.y.0) * i64::from(other.x.0)
    }

    pub fn length(self) -> Length {
        Length(nearest_root(self.dot(self).unsigned_abs()) as i32)
    }

    /// No more than its length and not much less, without taking a root.
    pub fn rough_length(self) -> Length {
        let (x, y) = (self.x.0.abs(), self.y.0.abs());
        let (long, short) = (x.max(y), x.min(y));
        Length(long.max((long * 15 + short * 5) / 16).max((long * 13 + short * 9) / 16))
    }

    /// No less than its length, without taking a root.
    pub fn ample_length(self) -> Length {
        self.x.abs() + self.y.abs()
    }

    pub fn distance(self, other: Self) -> Length {
        (other - self).length()
    }

    /// Whether two points are no farther apart than this, without taking a root.
    pub fn within(self, reach: Length, other: Self) -> bool {
        let step = other - self;
        step.dot(step) <= i64::from(reach.0).pow(2)
    }

    pub fn scaled(self, numerator: impl Into<i64>, denominator: impl Into<i64>) -> Self {
        let (numerator, denominator) = (numerator.into(), denominator.into());
        Self::new(self.x.scaled(numerator, denominator), self.y.scaled(numerator, denominator))
    }

    /// A step in the same direction, of another length.
    pub fn resized(self, length: Length) -> Self {
        self.scaled(length.0, self.length().0.max(1))
    }

    /// This step, turned clockwise.
    pub fn turned(self, by: Angle) -> Self {
        self.turned_by(by.sine_cosine())
    }

    pub(super) fn turned_by(self, (sine, cosine): (i32, i32)) -> Self {
        let (x, y) = (i64::from(self.x.0), i64::from(self.y.0));
        let (sine, cosine) = (i64::from(sine), i64::from(cosine));
        let part = |sum: i64| Length(halve(sum, UNIT.ilog2()) as i32);
        Self::new(part(x * cosine + y * sine), part(y * cosine - x * sine))
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Neg for Point {
    type Output = Self;
    fn neg(self) -> Self {
        Self::new(-self.x, -self.y)
    }
}

/// TOML would drop a third number in silence, and read `[60,5, 20]` as `[60, 5]`.
#[derive(Deserialize)]
#[serde(expecting = "a point: two numbers")]
struct Listed(Length, Length, #[serde(default)] Option<serde::de::IgnoredAny>);

impl TryFrom<Listed> for Point {
    type Error = &'static str;
    fn try_from(Listed(x, y, more): Listed) -> Result<Self, Self::Error> {
        more.map_or(Ok(Self::new(x, y)), |_| Err("too many numbers, expected a point"))
    }
}

impl From<Point> for (Length, Length) {
    fn from(point: Point) -> Self {
        (point.x, point.y)
    }
}

/// An upright box round something: the quick test before an exact one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub least: Point,
    pub most: Point,
}

impl Bounds {
    /// It meets no box, and adds nothing to one.
    pub const NOWHERE: Self = {
        let (far, back) = (Length(i32::MAX / 2), Length(i32::MIN / 2));
        Self { least: Point::new(far, far), most: Point::new(back, back) }
    };

    pub fn of(points: &[Point]) -> Self {
        let first = points.first().copied().unwrap_or_default();
        points.iter().fold(Self { least: first, most: first }, |Self { least, most }, point| Self {
            least: Point::new(least.x.min(point.x), least.y.min(point.y)),
            most: Point::new(most.x.max(point.x), most.y.max(point.y)),
        })
    }

    pub fn centre(self) -> Point {
        self.least + (self.most - self.least).scaled(1, 2)
    }

    /// Along either axis, none of it is farther than this from its centre.
    pub fn radius(self) -> Length {
        (self.most.x - self.least.x).max(self.most.y - self.least.y).half() + Length(2)
    }

    pub fn grown(self, by: Length) -> Self {
        let by = Point::new(by, by);
        Self { least: self.least - by, most: self.most + by }
    }

    pub fn moved(self, step: Point) -> Self {
        Self { least: self.least + step, most: self.most + step }
    }

    /// By how much another could grow and still lie inside this one.
    pub fn margin_round(self, inner: Self) -> Length {
        let (below, above) = (inner.least - self.least, self.most - inner.most);
        below.x.min(below.y).min(above.x).min(above.y)
    }

    pub fn joined(self, other: Self) -> Self {
        let least = Point::new(self.least.x.min(other.least.x), self.least.y.min(other.least.y));
        Self {
            least,
            most: Point::new(self.most.x.max(other.most.x), self.most.y.max(other.most.y)),
        }
    }

    pub fn meets(self, other: Self) -> bool {
        // All four at once: a branch for each would be mispredicted, and this is the commonest question.
        (self.least.x <= other.most.x)
            & (other.least.x <= self.most.x)
            & (self.least.y <= other.most.y)
            & (other.least.y <= self.most.y)
    }

    pub fn contains(self, point: Point) -> bool {
        self.meets(Self { least: point, most: point })
    }
}

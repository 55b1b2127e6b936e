use std::ops::{Add, Neg, Sub};

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use ts_rs::TS;

use super::{Length, Point, decimal::Scale, divide};

/// Degrees clockwise, held in tenths. A facing is measured from north.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, TS, JsonSchema)]
pub struct Angle(#[schemars(with = "f64")] pub i32);

const SCALE: Scale = Scale { parts: 10, greatest: 720, unit: "degrees" };
const QUARTER: i32 = 900;

/// A sine of one.
pub(super) const UNIT: i64 = 1 << 15;
const PI_BILLIONTHS: i128 = 3_141_592_654;

/// The first quadrant, by Taylor's series.
const SINES: [i32; QUARTER as usize + 1] = {
    const ONE: i128 = 1_000_000_000;
    let mut sines = [0; QUARTER as usize + 1];
    let mut tenths = 0;
    while tenths < sines.len() {
        let x = PI_BILLIONTHS * tenths as i128 / 1800;
        let (mut term, mut sum, mut power) = (x, 0, 1);
        while term != 0 {
            sum += term;
            term = -term * x / ONE * x / ONE / ((power + 1) * (power + 2));
            power += 2;
        }
        sines[tenths] = ((sum * UNIT as i128 + ONE / 2) / ONE) as i32;
        tenths += 1;
    }
    sines
};

/// Every facing's sine and cosine.
static CIRCLE: [(i32, i32); 4 * QUARTER as usize] = {
    let (mut circle, quarter) = ([(0, 0); 4 * QUARTER as usize], QUARTER as usize);
    let mut tenths = 0;
    while tenths < quarter {
        let (sine, cosine) = (SINES[tenths], SINES[quarter - tenths]);
        circle[tenths] = (sine, cosine);
        circle[tenths + quarter] = (cosine, -sine);
        circle[tenths + 2 * quarter] = (-sine, -cosine);
        circle[tenths + 3 * quarter] = (-cosine, sine);
        tenths += 1;
    }
    circle
};

impl Angle {
    pub const ZERO: Self = Self(0);
    pub const RIGHT: Self = Self(QUARTER);
    pub const ABOUT: Self = Self(2 * QUARTER);

    pub const fn degrees(degrees: i32) -> Self {
        Self(degrees * SCALE.parts)
    }

    /// The same direction, from 0 up to 360 degrees.
    pub fn normal(self) -> Self {
        if (0..4 * QUARTER).contains(&self.0) { self } else { Self(self.0.rem_euclid(4 * QUARTER)) }
    }

    /// The shorter turn to another facing; positive is to the right.
    pub fn turn_to(self, other: Self) -> Self {
        let turn = (other - self).normal();
        if turn > Self::ABOUT { Self(turn.0 - 4 * QUARTER) } else { turn }
    }

    /// How far apart two facings are, up to 180 degrees.
    pub fn off(self, other: Self) -> Self {
        self.turn_to(other).abs()
    }

    pub fn abs(self) -> Self {
        Self(self.0.abs())
    }

    pub fn opposite(self) -> Self {
        (self + Self::ABOUT).normal()
    }

    pub fn scaled(self, numerator: impl Into<i64>, denominator: impl Into<i64>) -> Self {
        Self(divide(i64::from(self.0) * numerator.into(), denominator.into()) as i32)
    }

    /// The length of this angle's arc.
    pub fn arc(self, radius: Length) -> Length {
        radius.scaled(i64::from(self.0.abs()) * 355, 113 * 1800)
    }

    /// A step of this length in this direction.
    pub fn step(self, length: Length) -> Point {
        Point::new(Length::ZERO, length).turned(self)
    }

    /// The direction of a step; north for none.
    pub fn of(step: Point) -> Self {
        let (east, north) = (i64::from(step.x.0), i64::from(step.y.0));
        if east == 0 && north == 0 {
            return Self::ZERO;
        }
        if east < 0 || (east == 0 && north < 0) {
            return Self::of(-step).opposite();
        }
        let error = |tenths: i32| {
            let (sine, cosine) = CIRCLE[tenths as usize];
            i64::from(sine) * north - i64::from(cosine) * east
        };
        // A guess at the angle from the nearer axis, which is at most three tenths out.
        let slope = (east.min(north.abs()) * 1024 / east.max(north.abs())) as i32;
        let guess = slope * (450 * 1024 + (1024 - slope) * (140 + slope * 38 / 1024)) / (1 << 20);
        let guess = if east <= north.abs() { guess } else { QUARTER - guess };
        let (least, guess) = if north > 0 { (0, guess) } else { (QUARTER, 2 * QUARTER - guess) };
        let mut low = guess.clamp(least, least + QUARTER - 1);
        while low > least && error(low) > 0 {
            low -= 1;
        }
        while low + 1 < least + QUARTER && error(low + 1) <= 0 {
            low += 1;
        }
        Self(if error(low).abs() <= error(low + 1).abs() { low } else { low + 1 })
    }

    /// In parts of [`UNIT`].
    pub(super) fn sine_cosine(self) -> (i32, i32) {
        CIRCLE[self.normal().0 as usize]
    }
}

impl Add for Angle {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Angle {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Neg for Angle {
    type Output = Self;
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl std::fmt::Display for Angle {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        SCALE.display(self.0, formatter)
    }
}

impl Serialize for Angle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        SCALE.write(self.0, serializer)
    }
}

impl<'de> Deserialize<'de> for Angle {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        SCALE.read(deserializer).map(Self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_step_gives_its_direction_back() {
        for tenths in 0..3600 {
            assert_eq!(Angle::of(Angle(tenths).step(Length::cm(100))), Angle(tenths));
        }
    }

    #[test]
    fn a_short_step_gives_the_nearest_direction() {
        for (x, y) in (-12..=12).flat_map(|x| (-12..=12).map(move |y| (x, y))) {
            let aside = |facing: Angle| {
                let (sine, cosine) = facing.sine_cosine();
                (sine * x + cosine * y < 0, (sine * y - cosine * x).abs())
            };
            let nearest = (0..3600).map(Angle).map(aside).min();
            assert_eq!(Some(aside(Angle::of(Point::new(Length(x), Length(y))))), nearest);
        }
    }

    #[test]
    fn sines_are_right() {
        assert_eq!(Angle::degrees(30).sine_cosine().0, UNIT as i32 / 2);
        assert_eq!(Angle::degrees(270).sine_cosine(), (-UNIT as i32, 0));
    }
}

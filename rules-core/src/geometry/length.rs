use std::ops::{Add, Mul, Neg, Sub};

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use ts_rs::TS;

use super::{decimal::Scale, divide, halve};

/// Centimetres on the table, held in hundredths.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, TS, JsonSchema)]
pub struct Length(#[schemars(with = "f64")] pub i32);

/// The bound keeps every product of two lengths and a sine inside 64 bits.
const SCALE: Scale = Scale { parts: 100, greatest: 20_000, unit: "centimetres" };

impl Length {
    pub const ZERO: Self = Self(0);

    pub const fn cm(centimetres: i32) -> Self {
        Self(centimetres * SCALE.parts)
    }

    pub fn scaled(self, numerator: impl Into<i64>, denominator: impl Into<i64>) -> Self {
        Self(divide(i64::from(self.0) * numerator.into(), denominator.into()) as i32)
    }

    pub fn half(self) -> Self {
        Self(halve(self.0.into(), 1) as i32)
    }

    pub fn abs(self) -> Self {
        Self(self.0.abs())
    }
}

impl Add for Length {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Length {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Neg for Length {
    type Output = Self;
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Mul<i32> for Length {
    type Output = Self;
    fn mul(self, times: i32) -> Self {
        Self(self.0 * times)
    }
}

impl std::fmt::Display for Length {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        SCALE.display(self.0, formatter)
    }
}

impl Serialize for Length {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        SCALE.write(self.0, serializer)
    }
}

impl<'de> Deserialize<'de> for Length {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        SCALE.read(deserializer).map(Self)
    }
}

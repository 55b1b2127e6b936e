//! An action, broken into legs. A pose comes from progress along a leg, never from summed steps.

use serde::{Deserialize, Serialize};

use crate::geometry::{Angle, Footprint, Length, Point, Pose, Size};
use crate::{CYCLE, Formation, is_default};

/// The effort that a timed leg gets in one tick, on good ground.
pub(crate) const TIMED_PACE: i32 = 2;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Route {
    /// Where the first leg starts.
    pub(crate) from: Pose,
    pub(crate) legs: Vec<Leg>,
    /// The effort spent on the first leg.
    pub(crate) done: i32,
    /// For how many ticks running it has been in a ring of units that wait for each other.
    pub(crate) deadlocked: u8,
    /// It was planned because the way was blocked, and has led nowhere yet.
    pub(crate) untried: bool,
    /// It is no part of the unit's order: its own impetus carries it on.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) carried: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Leg {
    pub motion: Motion,
    /// For a distance, that many times the ticks in a cycle, so that a tick's effort is the speed.
    pub effort: i32,
    pub cost: Cost,
}

/// What a leg's effort measures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Cost {
    Distance,
    Time,
    /// The rules ask nothing for it. It takes a moment, so that it passes through nobody, and the unit
    /// then makes that up.
    Nothing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Motion {
    March {
        to: Point,
    },
    /// When it only `brushes`, the men file round any friend in the way.
    Pivot {
        about: Point,
        by: Angle,
        brushes: bool,
    },
    FaceAbout,
    Form {
        formation: Formation,
    },
}

impl Leg {
    pub fn over(distance: Length, motion: Motion) -> Self {
        Self { motion, effort: distance.0.saturating_mul(i32::from(CYCLE)), cost: Cost::Distance }
    }

    pub fn lasting(ticks: impl Into<i32>, motion: Motion) -> Self {
        Self { motion, effort: ticks.into() * TIMED_PACE, cost: Cost::Time }
    }

    pub fn march(from: Point, to: Point) -> Self {
        Self::over(from.distance(to), Motion::March { to })
    }

    /// A turn on the spot, measured along the front corner's arc.
    pub fn turn(from: Pose, size: Size, facing: Angle, brushes: bool) -> Self {
        let by = from.facing.turn_to(facing);
        Self::over(by.arc(size.width.half()), Motion::Pivot { about: from.at, by, brushes })
    }

    /// A wheel, measured along the outer flank.
    pub fn wheel(unit: &Footprint, facing: Angle) -> Self {
        let (by, front) = (unit.pose.facing.turn_to(facing), unit.front());
        let about = if by > Angle::ZERO { front.to } else { front.from };
        Self::over(by.arc(unit.size.width), Motion::Pivot { about, by, brushes: false })
    }

    pub fn is_timed(&self) -> bool {
        self.cost != Cost::Distance
    }

    /// Where a unit is after spending this much effort on the leg.
    #[inline(always)]
    pub fn pose(&self, from: Pose, size: Size, done: i32) -> Pose {
        let (done, whole) = if done < self.effort { (done, self.effort) } else { (1, 1) };
        match self.motion {
            Motion::March { to } => {
                Pose { at: from.at + (to - from.at).scaled(done, whole), ..from }
            }
            Motion::Pivot { about, by, .. } => from.turned(about, by.scaled(done, whole)),
            Motion::FaceAbout if done == whole => Footprint::new(from, size).faced_about(),
            Motion::FaceAbout | Motion::Form { .. } => from,
        }
    }
}

impl Route {
    pub(crate) fn new(from: Pose, legs: Vec<Leg>) -> Self {
        Self { from, legs, done: 0, deadlocked: 0, untried: false, carried: false }
    }

    pub(crate) fn leg(&self) -> Option<Leg> {
        self.legs.first().copied()
    }

    /// Where its next march leads.
    pub(crate) fn bound_for(&self) -> Option<Point> {
        self.legs.iter().find_map(|leg| match leg.motion {
            Motion::March { to } => Some(to),
            _ => None,
        })
    }

    /// Spends effort, arriving at this pose.
    pub(crate) fn advance(&mut self, effort: i32, pose: Pose) {
        self.done += effort;
        if self.leg().is_some_and(|leg| self.done >= leg.effort) {
            self.legs.remove(0);
            (self.from, self.done) = (pose, 0);
        }
    }
}

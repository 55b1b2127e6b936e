//! How a unit is known to move in each of some ticks.

use super::route::{Motion, Route};
use crate::geometry::{Angle, Bounds, Footprint, Length, Point};
use crate::{CYCLE, Tick};

/// A velocity is held in so many parts of a hundredth, so that a whole cycle of it errs by less than one.
const PARTS: i32 = 256;

#[derive(Clone, Copy)]
pub(crate) struct Drift {
    velocity: Point,
    /// How much farther than that any part of it may go in a tick.
    swing: Length,
    /// No part of it goes farther than this in a tick.
    pub(super) travel: Length,
    /// The last tick of it.
    pub(super) until: Tick,
}

impl Drift {
    pub(super) const STILL: Self =
        Self { velocity: Point::ZERO, swing: Length::ZERO, travel: Length::ZERO, until: CYCLE };

    fn new(velocity: Point, swing: Length, until: Tick) -> Self {
        let ahead = Length((velocity.ample_length().0 + PARTS - 1) / PARTS);
        Self { velocity, swing, travel: ahead + swing, until }
    }

    /// Of a single step.
    pub(super) fn between(from: &Footprint, to: &Footprint, tick: Tick) -> Self {
        let (step, travel) = (to.pose.at - from.pose.at, from.travel_to(to));
        let velocity = Point::new(step.x * PARTS, step.y * PARTS);
        Self { velocity, swing: travel - step.ample_length(), travel, until: tick }
    }

    /// Of a unit that keeps one pace along its leg.
    pub fn along(route: &Route, unit: &Footprint, pace: i32, until: Tick) -> Self {
        let Some(leg) = route.leg() else { return Self { until, ..Self::STILL } };
        match leg.motion {
            Motion::March { to } => {
                let parts = i64::from(pace) * i64::from(PARTS);
                Self::new((to - route.from.at).scaled(parts, leg.effort), Length::ZERO, until)
            }
            Motion::Pivot { about, by, .. } => {
                let turn = by.abs().scaled(pace, leg.effort) + Angle(1);
                let reach = (unit.pose.at - about).ample_length() + unit.radius();
                Self::new(Point::ZERO, turn.arc(reach) + Length(2), until)
            }
            Motion::FaceAbout | Motion::Form { .. } => Self { until, ..Self::STILL },
        }
    }

    /// How many ticks of it are left, counting this one.
    pub(super) fn ticks_from(self, tick: Tick) -> i32 {
        i32::from(self.until.saturating_sub(tick)) + 1
    }

    /// As it is seen from a unit with the other drift.
    pub(super) fn against(self, other: Self) -> Self {
        Self::new(
            self.velocity - other.velocity,
            self.swing + other.swing,
            self.until.min(other.until),
        )
    }

    /// The step that it makes from this tick on, and how far any part may swing from that.
    pub(super) fn over(self, tick: Tick) -> (Point, Length) {
        let ticks = self.ticks_from(tick);
        (self.velocity.scaled(ticks, PARTS), self.swing * ticks)
    }

    /// Round all that a box covers from this tick on.
    pub(super) fn sweep(self, bounds: Bounds, tick: Tick) -> Bounds {
        let (step, swing) = self.over(tick);
        bounds.joined(bounds.moved(step)).grown(swing)
    }
}

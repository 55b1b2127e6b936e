//! `move.turn`: what a turn costs.

use crate::geometry::{Angle, Length, Point};
use crate::medieval::{Arms, Drill, Toll, Turn};
use crate::table::mover::{Cost, Leg, Motion, Step, TIMED_PACE};
use crate::*;

/// However little a turn costs, no part of the unit swings farther than this in a tick.
pub(super) const SWING: Length = Length::cm(1);

impl Toll {
    fn on(&self, turn: Angle) -> u16 {
        if turn.abs() > self.over { self.ticks } else { 0 }
    }
}

impl<'a> Drill<'a> {
    /// For all the turning that a body of horse or of pikes does in one cycle.
    pub(super) fn toll(self, unit: &Unit) -> Option<&'a Toll> {
        let turns = &self.tables.r#move.turn;
        match self.arms(unit) {
            Arms::Pike3 => Some(&turns.pike_3),
            Arms::Pike5 => Some(&turns.pike_5),
            Arms::Pike7 => Some(&turns.pike_7),
            _ => (unit.kind.is_horse() && unit.figures > 1).then_some(&turns.body_of_horse),
        }
    }

    /// In ticks, by the table.
    fn time_to_turn(self, unit: &Unit, by: Angle, on_the_spot: bool) -> u16 {
        let turns = &self.tables.r#move.turn;
        let spot = if unit.kind.is_horse() { &turns.horse } else { &turns.foot };
        let mobility = unit.band.mobility;
        let in_all =
            self.toll(unit).map_or(0, |toll| toll.on(Angle::ZERO.turn_to(mobility.turned + by)));
        in_all.saturating_sub(mobility.lost_turning).max(if on_the_spot { spot.on(by) } else { 0 })
    }

    pub(super) fn time_to_face_about(self, unit: &Unit) -> u16 {
        self.time_to_turn(unit, Angle::ABOUT, true)
    }

    /// A route measures a pivot by its arc. This is the same pivot, with what it costs as it begins.
    pub(super) fn priced(self, unit: &Unit, motion: Motion) -> Option<Leg> {
        let Motion::Pivot { about, by, .. } = motion else { return None };
        let (size, on_the_spot) = (unit.size, about == unit.pose.at);
        let (longest_arc, paid_arc) = if on_the_spot {
            let flank = by.arc(size.width.half());
            (flank.max(by.arc(size.depth)), flank - self.tables.r#move.free_arc)
        } else {
            let arc = by.arc(Point::new(size.width, size.depth).length());
            (arc, arc)
        };
        let ticks = |distance: Length, a_cycle: Length| {
            (distance.0.max(0).unsigned_abs() * u32::from(CYCLE)).div_ceil(a_cycle.0.unsigned_abs())
                as i32
        };
        let lost = ticks(paid_arc, self.rates(unit).walk)
            .max(self.time_to_turn(unit, by, on_the_spot).into());
        let leg = Leg::lasting(lost.max(ticks(longest_arc, SWING * CYCLE.into())).max(1), motion);
        Some(Leg { cost: if lost == 0 { Cost::Nothing } else { Cost::Time }, ..leg })
    }
}

impl Turn<'_> {
    /// The unit has taken a step of a turn.
    pub(super) fn turned(&mut self, step: &Step) {
        let unit = &mut self.state[step.unit];
        let by = match step.leg.motion {
            Motion::Pivot { about, by, .. } if about == unit.pose.at => by,
            Motion::Pivot { by, .. } => {
                unit.break_ranks();
                by
            }
            _ => Angle::ABOUT,
        };
        if unit.route.as_ref().is_some_and(|route| route.done == 0) {
            let lost = if step.leg.cost == Cost::Time { step.leg.effort / TIMED_PACE } else { 0 };
            let mobility = &mut unit.band.mobility;
            mobility.turned = Angle::ZERO.turn_to(mobility.turned + by);
            mobility.lost_turning = mobility.lost_turning.saturating_add(lost as u16);
        }
    }
}

impl Unit {
    /// Each cycle's turning is counted afresh, unless a turn runs on into the next.
    pub(super) fn forget_turns(&mut self) {
        let leg = self.route.as_deref().and_then(Route::leg);
        if !leg.is_some_and(|leg| matches!(leg.motion, Motion::Pivot { .. } | Motion::FaceAbout)) {
            (self.band.mobility.turned, self.band.mobility.lost_turning) = (Angle::ZERO, 0);
        }
    }
}

//! Most steps are the last one over again. A unit whose book promises that for some ticks *coasts*
//! through them: it goes on along its leg, and proposes a step only if it comes near another.

use crate::table::book::Stages;
use crate::table::landmarks::{March, Tread};
use crate::table::mover::{Drift, Motion, Step};
use crate::table::turn::Turn;
use crate::*;

/// What the mover need not ask of a unit again.
#[derive(Clone, Copy, Default)]
pub(crate) enum Routine {
    #[default]
    None,
    /// It has had no route since it was last placed in the traffic.
    Stands,
    /// It takes no room.
    Absent,
    Coasts {
        pace: i32,
        until: Tick,
        charging: bool,
    },
}

impl Routine {
    /// A new route has made no progress, so whatever stops a unit or sends it elsewhere ends its coast.
    #[inline]
    fn holds(self, unit: &Unit, tick: Tick) -> bool {
        match &unit.route {
            Some(route) => {
                matches!(self, Self::Coasts { until, .. } if tick <= until) && route.done > 0
            }
            None if matches!(self, Self::Stands) => unit.on_table(),
            None => matches!(self, Self::Absent) && !unit.takes_room(),
        }
    }
}

impl<'a, D: Stages<'a>> Turn<'a, D> {
    /// Lists those who coast through this tick, and those who have left their routines.
    pub(super) fn call_roll(&self, coasting: &mut Vec<UnitId>, astir: &mut Vec<UnitId>) {
        let tick = self.tick;
        for (unit, routine) in self.state.units.iter().zip(self.routines.iter()) {
            if !routine.holds(unit, tick) {
                astir.push(unit.id);
            } else if unit.route.is_some() {
                coasting.push(unit.id);
            }
        }
    }

    /// Given that everyone is on his routine: the last tick in which that is sure to be so, unless two
    /// of them come near each other.
    pub(super) fn end_of_calm(&self, coasting: &[UnitId]) -> Tick {
        if self.is_anyone_waiting || self.chargers.iter().any(|&unit| self.is_charging(unit)) {
            return 0;
        }
        let end = |&unit: &UnitId| match self.routines[unit] {
            Routine::Coasts { until, .. } => until,
            _ => 0,
        };
        coasting.iter().map(end).min().unwrap_or(CYCLE)
    }

    pub(super) fn is_coasting(&self, unit: UnitId) -> bool {
        matches!(self.routines[unit], Routine::Coasts { .. })
    }

    /// Its pace may have changed, or it has been changed where it stands.
    pub fn rouse(&mut self, unit: UnitId) {
        (self.routines[unit], self.calm_until) = (Routine::None, 0);
    }

    /// Takes units through this tick without a proposal.
    pub(super) fn coast(&mut self, units: &[UnitId]) {
        let tick = self.tick;
        for &id in units {
            let unit = &mut self.cycle.state[id];
            if let (Routine::Coasts { pace, .. }, Some(route)) =
                (self.routines[id], &mut unit.route)
                && let Some(leg) = route.legs.first()
            {
                route.done += pace;
                unit.pose = leg.pose(route.from, unit.size, route.done);
                D::coasted(&mut self.tally[id], leg, tick, true);
                self.traffic.drifted(id, unit.pose);
            }
        }
    }

    /// The step of one that coasts, for others to have their say in.
    pub(super) fn coasting_step(&mut self, id: UnitId) -> Option<Step> {
        let Routine::Coasts { pace, charging, .. } = self.routines[id] else { return None };
        let unit = &self.cycle.state[id];
        let step = Step::new(id, unit.route.as_ref()?, unit.size, pace, charging)?;
        D::coasted(&mut self.tally[id], &step.leg, self.cycle.tick, false);
        Some(step)
    }

    /// After a step that was proposed, a unit coasts on, begins to, or stops.
    pub(super) fn review_routine(&mut self, step: &Step) {
        let (id, unit) = (step.unit, &self.state[step.unit]);
        let route = unit.route.as_ref().filter(|route| route.done > 0 && step.is_whole());
        let Some(route) = route else { return self.rouse(id) };
        if self.is_coasting(id) {
            return self.traffic.drifted(id, step.footprint.pose);
        }
        // One that is steered afresh in every tick never gets beyond the first step of a leg.
        if step.done == 0 || !self.ground.skips || !unit.takes_room() {
            return;
        }
        // The last step of a leg is always proposed.
        let left = (step.leg.effort - route.done - 1) / step.pace;
        let most = left.min((CYCLE - self.tick).into());
        let ticks = if most > 0 { D::repeats(self, step, most).min(most) } else { 0 };
        if ticks > 0 {
            let (pace, until) = (step.pace, self.tick + ticks as Tick);
            let drift = Drift::along(route, &step.footprint, pace, until);
            self.place(id);
            self.traffic.expect(id, drift);
            self.routines[id] = Routine::Coasts { pace, until, charging: step.charging };
        }
    }

    /// How many more steps like this one, of the most that are asked about, are sure to meet the same
    /// ground. The tread is that of its start, and each step tries the ground for `probe` of effort.
    pub fn steps_alike(&self, step: &Step, most: i32, probe: i32, tread: &Tread) -> i32 {
        let Motion::March { to } = step.leg.motion else {
            return if self.ground.turns_alike(tread, step.leg.motion) { most } else { 0 };
        };
        let ahead = (probe + step.pace - 1) / step.pace;
        let effort = i64::from(most + ahead) * i64::from(step.pace);
        let travel = (to - step.from.at).scaled(effort, step.leg.effort);
        self.ground.steps_alike(tread, March { travel, steps: most + ahead }) - ahead
    }
}

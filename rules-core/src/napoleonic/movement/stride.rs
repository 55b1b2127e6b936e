//! `move.rates` and `terrain.going`: how far a unit gets in one tick.

use crate::napoleonic::Turn;
use crate::napoleonic::going::Footing;
use crate::table::landmarks::Tread;
use crate::table::mover::{Leg, Motion, Step, TIMED_PACE};
use crate::*;

/// The rules give some rates for a whole cycle's move. A unit that finds out only part-way that it
/// has gone too fast for them stands until it has made up for it.
#[derive(Clone, Default)]
pub(crate) struct Stride {
    marched: Tick,
    stalled_for: i32,
    /// It has met a fence, wall or stream.
    halved: bool,
    left_road: bool,
    /// The effort for which its last step tried the ground, unless more than the ground set its pace.
    probed: Option<i32>,
    /// It has made a fast move that has not yet disordered it.
    pub(super) hurried: bool,
}

impl Stride {
    pub(in crate::napoleonic) fn coasted(&mut self, leg: &Leg) {
        self.marched += Tick::from(!leg.is_timed());
    }

    /// How many halves of a step it may take on this footing.
    fn take(&mut self, footing: &Footing, speed: i32, bonus: i32) -> u8 {
        if !footing.on_road && !std::mem::replace(&mut self.left_road, true) {
            self.stalled_for += i32::from(self.marched) * bonus / speed.max(1);
        }
        if footing.obstacle && !std::mem::replace(&mut self.halved, true) {
            self.stalled_for += i32::from(self.marched);
        }
        if self.stalled_for > 0 {
            self.stalled_for -= 1;
            return 0;
        }
        self.marched += 1;
        if footing.slow || self.halved { 1 } else { 2 }
    }
}

impl Unit {
    pub(in crate::napoleonic) fn gait(&self) -> Gait {
        if self.fleeing {
            Gait::Fast
        } else {
            self.actions.first().map_or(Gait::Ordinary, |action| action.gait())
        }
    }
}

impl Turn<'_> {
    /// A unit's step in this tick, as the ground allows it and before it meets anyone.
    #[inline]
    pub(in crate::napoleonic) fn propose(&mut self, id: UnitId) -> Option<Step> {
        let unit = &self.cycle.state[id];
        let route = unit.route.as_ref()?;
        self.tally[id].busy |= 1 << (self.cycle.tick - 1);
        if route.leg()?.is_timed() { self.timed_step(unit, route) } else { self.stride(id) }
    }

    fn timed_step(&self, unit: &Unit, route: &Route) -> Option<Step> {
        let (id, leg) = (unit.id, route.leg()?);
        let mut step = Step::new(id, route, unit.size, self.timed_pace(unit, leg.motion), false)?;
        if step.changes_formation() {
            let mut changed = unit.clone();
            self.drill.change(&mut changed, unit.actions[0]);
            step.footprint = changed.footprint();
        }
        Some(step)
    }

    fn stride(&mut self, id: UnitId) -> Option<Step> {
        let (drill, unit) = (self.drill, &self.cycle.state[id]);
        let charge = self.tally[id].charge.as_ref().filter(|charge| charge.ended.is_none());
        let (target, is_closing) =
            (charge.map(|it| it.target), charge.is_some_and(|it| it.is_closing()));
        let (speed, bonus) = match (self.speeds(unit), unit.pace()) {
            ((speed, bonus), Some(pace)) if pace.0 < speed + bonus => (speed.min(pace.0), 0),
            (speeds, _) => speeds,
        };
        let step =
            |pace: i32| Step::new(id, unit.route.as_ref()?, unit.size, pace.max(1), is_closing);
        let full = step(speed + bonus)?;
        unit.takes_room().then_some(())?;
        let mut footing = drill.footing(unit, &full.footprint);
        if let (Some(reason), Motion::March { .. }) = (footing.barred_by, full.leg.motion) {
            return Some(full.barred(reason, unit.footprint()));
        }
        // A charger does not cross the wall or enter the houses that its target lines: they fight there.
        let lined = drill.scenario.rules.common.cover.behind_line;
        let is_at = |target: UnitId| full.footprint.within(lined, &self.state[target].footprint());
        let is_hindered = footing.obstacle || footing.slow;
        if is_hindered && target.is_some_and(is_at) {
            (footing.obstacle, footing.slow) = (false, false);
        }
        let tally = &mut self.tally[id];
        let halves = tally.stride.take(&footing, speed, bonus);
        tally.stride.hurried |= halves > 0 && unit.gait() == Gait::Fast;
        let is_even = tally.charge.is_none() || !is_hindered && halves == 2;
        tally.stride.probed = is_even.then_some(full.pace);
        if let Some(charge) = &mut tally.charge {
            charge.delay(2 - halves);
        }
        let step = match (speed + if footing.on_road { bonus } else { 0 }) * i32::from(halves) / 2 {
            _ if halves == 0 => None,
            pace if pace == speed + bonus => Some(full),
            pace => step(pace),
        };
        if footing.disorders {
            self.state[id].disorder(drill.tables.r#move.reform.jostled);
        }
        step
    }

    /// The same ground gives the same step.
    pub(in crate::napoleonic) fn repeats(&self, step: &Step, most: i32) -> i32 {
        if step.leg.is_timed() {
            return most;
        }
        let Some(probe) = self.tally[step.unit].stride.probed else { return 0 };
        let (unit, start) = (&self.state[step.unit], step.start());
        let tread = Tread {
            at: start.pose.at,
            corners: &start.corners()[..2],
            takes_roads: unit.takes_roads(),
            hinders: &|feature| feature.is_bad_going(),
            bars: &|feature| unit.is_barred_by(feature),
        };
        self.steps_alike(step, most, probe, &tread)
    }

    /// Hundredths of a centimetre a cycle, and what a road would add to that.
    fn speeds(&self, unit: &Unit) -> (i32, i32) {
        let tally = &self.tally[unit.id];
        let speed = self.drill.speed(unit, unit.gait());
        match (&tally.charge, tally.march_rate) {
            (Some(charge), _) if charge.ended.is_none() => (charge.speed.0, 0),
            (_, Some(rate)) if unit.is_marching() => (speed.max(rate).0, 0),
            _ if unit.gains_by_roads() && !tally.stride.left_road => {
                (speed.0, self.drill.tables.r#move.road.0)
            }
            _ => (speed.0, 0),
        }
    }

    /// A change of formation takes twice as long in rough ground.
    pub(in crate::napoleonic) fn timed_pace(&self, unit: &Unit, motion: Motion) -> i32 {
        let is_slow =
            matches!(motion, Motion::Form { .. }) && self.drill.stands_in(unit, Going::Rough);
        if is_slow { TIMED_PACE / 2 } else { TIMED_PACE }
    }
}

//! `move.rates`, `move.ground` and `move.spurt`: how far a unit gets in one tick.

use crate::geometry::Length;
use crate::medieval::going::Footing;
use crate::medieval::{Mobility, Turn};
use crate::table::landmarks::Tread;
use crate::table::movement::TOUCHING;
use crate::table::mover::{Cost, Leg, Motion, Step, TIMED_PACE};
use crate::*;

/// A spurt is left to the end of the cycle, by when it is clear whether it will make the difference.
const SPURT_FROM: Tick = CYCLE - QUARTER_CYCLE;

/// A unit that has gone this far from a ditch must make ready afresh for the next.
const WELL_CLEAR: Length = Length::cm(3);

/// How a unit has moved so far in this cycle.
#[derive(Default)]
pub(crate) struct Stride {
    /// The ticks in which it has had something to do.
    pub(in crate::medieval) busy: Tick,
    /// Those that a turn has taken though it costs nothing. It makes them up by going twice as fast.
    owed: Tick,
    /// Those in which it has ridden at speed since the ground last checked it.
    pub(super) at_speed: Tick,
    /// Its gait in the step that it last proposed, and the fastest in any that it took.
    pub(super) gait: Gait,
    pub(in crate::medieval) fastest: Option<Gait>,
    /// The ground of that step scatters it.
    is_rough: bool,
    /// The formation that it made that step in and the effort for which it tried the ground, unless
    /// more than the ground set its pace.
    probed: Option<(Formation, i32)>,
    /// The effort that a spurt has added.
    pub(super) spurted: i32,
}

impl Stride {
    pub(in crate::medieval) fn coasted(&mut self, leg: &Leg, is_taken: bool) {
        self.busy += 1;
        self.at_speed += Tick::from(is_taken && !leg.is_timed() && self.gait.is_at_speed());
    }

    pub(super) fn owe_a_tick(&mut self) {
        self.owed = self.owed.saturating_add(1);
    }

    /// How many ticks' worth it does in this one.
    fn haste(&self) -> i32 {
        1 + i32::from(self.owed > 0)
    }
}

impl Turn<'_> {
    /// A unit's step in this tick, as the ground allows it and before it meets anyone.
    pub(in crate::medieval) fn propose(&mut self, id: UnitId) -> Option<Step> {
        let unit = &mut self.cycle.state[id];
        let mut leg = unit.route.as_ref()?.leg()?;
        let stride = &mut self.tally[id].stride;
        stride.busy += 1;
        if leg.cost == Cost::Distance {
            let Some(priced) = self.drill.priced(unit, leg.motion) else { return self.stride(id) };
            (leg, unit.route.as_mut()?.legs[0]) = (priced, priced);
        }
        let haste = if leg.cost == Cost::Time { stride.haste() } else { 1 };
        stride.owed -= haste as Tick - 1;
        Step::new(id, unit.route.as_ref()?, unit.size, TIMED_PACE * haste, unit.is_carried())
    }

    fn stride(&mut self, id: UnitId) -> Option<Step> {
        let (drill, unit) = (self.drill, &self.cycle.state[id]);
        let (route, charging) = (unit.route.as_ref()?, self.is_charging(id));
        let step = |gait: Gait| {
            let speed = if unit.goes_backwards() {
                drill.speed_backwards(unit)
            } else {
                drill.speed(unit, gait)
            };
            let (speed, spurt) = match unit.pace() {
                Some(pace) if pace <= speed => (pace, 0),
                _ => (speed, self.spurt(unit, speed)),
            };
            let pace = speed.0 * self.tally[id].stride.haste() + spurt;
            Some((Step::new(id, route, unit.size, pace.max(1), charging)?, spurt))
        };
        let wanted = drill.gait_up_to(unit, unit.wanted_gait());
        let full = step(wanted)?;
        let footing = drill.footing(unit, &unit.footprint(), &full.0.footprint);
        let halts = footing
            .brink
            .filter(|_| unit.is_carried())
            .map(|feature| Reason::RoughGround { feature });
        if let Some(reason) = footing.barred_by.or(halts) {
            return Some(full.0.barred(reason, unit.footprint()));
        }
        let is_slowed = footing.slow && !unit.fleeing && wanted > Gait::Quick;
        let gait = if is_slowed { drill.gait_up_to(unit, Gait::Quick) } else { wanted };
        let probed = (unit.formation, full.0.pace);
        let (step, spurt) = if is_slowed { step(gait)? } else { full };
        if self.prepares(id, &footing) {
            return None;
        }
        let stride = &mut self.tally[id].stride;
        (stride.gait, stride.is_rough) = (gait, footing.scatters);
        stride.at_speed = if is_slowed { 0 } else { stride.at_speed };
        stride.probed = (!footing.is_crossing && spurt == 0 && stride.owed == 0).then_some(probed);
        stride.spurted += spurt;
        if spurt > 0 && stride.spurted == spurt {
            self.tell_of(id, Event::Spurted { unit: id });
        }
        Some(step)
    }

    /// The same ground gives the same step, until it is time for a spurt.
    pub(in crate::medieval) fn repeats(&self, step: &Step, most: i32) -> i32 {
        let (unit, tally) = (&self.state[step.unit], &self.tally[step.unit]);
        if step.leg.is_timed() {
            return if step.leg.cost == Cost::Time && step.pace == TIMED_PACE { most } else { 0 };
        }
        let Some((formation, probe)) = tally.stride.probed else { return 0 };
        let is_hauled = matches!(formation, Formation::Assembled | Formation::Dismantled);
        if formation != unit.formation || is_hauled || unit.band.mobility.prepared > 0 {
            return 0;
        }
        let may_spurt = tally.stride.busy >= self.tick
            && (unit.fleeing || tally.assault.is_some() || self.effort_to_cover(unit).is_some());
        let most =
            if may_spurt { most.min(SPURT_FROM.saturating_sub(self.tick).into()) } else { most };
        if most == 0 {
            return 0;
        }
        let start = step.start();
        let tread = Tread {
            at: start.pose.at,
            corners: &start.corners(),
            takes_roads: true,
            hinders: &|feature| feature.hinders(),
            bars: &|feature| unit.bar_to(feature).is_some(),
        };
        self.steps_alike(step, most, probe, &tread)
    }

    /// `move.ground`: whether it spends this tick making ready to cross.
    fn prepares(&mut self, unit: UnitId, footing: &Footing) -> bool {
        let Mobility { prepared, clear_by, .. } = &mut self.cycle.state[unit].band.mobility;
        if footing.is_crossing {
            *clear_by = Length::ZERO;
        } else if *clear_by > WELL_CLEAR {
            (*prepared, *clear_by) = (0, Length::ZERO);
        }
        let Some(feature) = footing.brink else { return false };
        if *prepared >= self.drill.tables.r#move.preparation {
            return false;
        }
        *prepared += 1;
        if *prepared == 1 {
            self.tell_of(unit, Event::Preparing { unit, feature });
        }
        self.tally[unit].stride.at_speed = 0;
        true
    }

    /// The effort that a spurt adds to this tick's.
    fn spurt(&self, unit: &Unit, speed: Length) -> i32 {
        let (tally, cycle) = (&self.tally[unit.id], i32::from(CYCLE));
        if self.tick <= SPURT_FROM || tally.stride.busy < self.tick || unit.goes_backwards() {
            return 0;
        }
        let ticks_left = i32::from(CYCLE - self.tick) + 1;
        let to_spare = self.drill.spurt(unit, speed).0 * cycle - tally.stride.spurted;
        let needed = match tally.assault {
            _ if unit.fleeing => {
                return if tally.pursued { to_spare.max(0) / ticks_left } else { 0 };
            }
            Some(assault) => {
                let target = self.state[assault.approach.target].footprint();
                (unit.footprint().gap(&target) - TOUCHING.half()).0 * cycle
            }
            None => self.effort_to_cover(unit).unwrap_or(0),
        };
        let short = needed - speed.0 * (ticks_left + i32::from(tally.stride.owed));
        if (1..=to_spare).contains(&short) { (short + ticks_left - 1) / ticks_left } else { 0 }
    }

    /// What is left of a last march that leads from the open into cover.
    fn effort_to_cover(&self, unit: &Unit) -> Option<i32> {
        let route = unit.route.as_ref()?;
        let [leg @ Leg { motion: Motion::March { to }, .. }] = route.legs[..] else { return None };
        (self.drill.is_cover(to) && !self.drill.is_cover(route.from.at))
            .then_some(leg.effort - route.done)
    }

    /// The unit has taken a step of a march.
    pub(super) fn marched(&mut self, step: &Step) {
        let id = step.unit;
        let (stride, unit) = (&mut self.tally[id].stride, &mut self.cycle.state[id]);
        stride.at_speed += if stride.gait.is_at_speed() { stride.haste() as Tick } else { 0 };
        stride.owed = stride.owed.saturating_sub(1);
        stride.fastest = stride.fastest.max(Some(stride.gait));
        let mobility = &mut unit.band.mobility;
        if mobility.prepared > 0 {
            mobility.clear_by = mobility.clear_by + Length(step.effort()).scaled(1, CYCLE);
        }
        unit.break_ranks();
        let has_run_too_long =
            unit.band.mobility.running >= self.drill.tables.r#move.scatters_after;
        if stride.is_rough
            || stride.gait == Gait::Gallop
            || stride.gait == Gait::Run && has_run_too_long
        {
            self.scatter(id);
        }
    }
}

impl Unit {
    fn wanted_gait(&self) -> Gait {
        match self.band.mobility.at_speed {
            _ if self.fleeing => Gait::Gallop,
            Some(gait) if self.is_carried() => gait,
            _ => self.actions.first().map_or(Gait::Walk, |action| action.gait()),
        }
    }

    fn goes_backwards(&self) -> bool {
        self.repulsed.is_some() || matches!(self.actions.first(), Some(Action::Withdraw { .. }))
    }
}

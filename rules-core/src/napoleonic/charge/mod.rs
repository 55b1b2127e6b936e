//! `charge.halves`: an approach, a test of nerve, and a run-in.

mod contact;
mod entry;
mod response;

pub(super) use contact::Attack;

use super::{ChargeRow, Drill, Turn};
use crate::geometry::{Aspect, Footprint, Length, Point};
use crate::table::movement::Approach;
use crate::*;

#[derive(Clone, Copy)]
pub(super) struct Charge {
    pub target: UnitId,
    pub manner: Manner,
    pub phase: Phase,
    /// Centimetres a cycle.
    pub speed: Length,
    /// Where its target stood when it last steered.
    pub aimed_at: Option<Footprint>,
    pub run_in: Option<RunIn>,
    pub ended: Option<Tick>,
    pub reached: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Phase {
    Approach,
    /// It has passed its test, and can cover this much in the run-in.
    Closing {
        reach: Length,
    },
    /// `charge.short`: it makes its move, and can strike nobody.
    Hopeless,
    Balked,
}

/// How things stood as the run-in started.
#[derive(Clone, Copy)]
pub(super) struct RunIn {
    pub began: Tick,
    /// Half-ticks that bad ground has cost it, which it may make up if the cycle leaves time.
    delay: u8,
    pub approach: Approach,
}

impl RunIn {
    fn deadline(self) -> Tick {
        self.began + HALF_CYCLE + self.delay.div_ceil(2)
    }
}

impl Charge {
    pub fn delay(&mut self, half_ticks: u8) {
        if let Some(run_in) = &mut self.run_in {
            run_in.delay += half_ticks;
        }
    }

    pub fn has_balked(&self) -> bool {
        self.phase == Phase::Balked
    }

    pub fn is_closing(&self) -> bool {
        self.ended.is_none() && matches!(self.phase, Phase::Closing { .. })
    }
}

impl<'a> Drill<'a> {
    fn charge_row(self, kind: Kind, manner: Manner) -> &'a ChargeRow {
        let charge = &self.tables.charge;
        match manner {
            _ if !kind.is_cavalry() => &charge.infantry,
            Manner::Proper => charge.proper.of(kind),
            Manner::Improper => charge.improper.of(kind),
        }
    }

    /// A unit's approach, its run-in, and the dice of its extra distance.
    fn charge_move(self, unit: &Unit, manner: Manner) -> (Length, Length, Throw) {
        let row = self.charge_row(unit.kind, manner);
        match unit.formation {
            Formation::Open => (row.open, row.run_in, row.open_extra),
            _ => (row.formed, row.run_in, row.formed_extra),
        }
    }

    /// With the best extra roll.
    pub fn greatest_reach(self, unit: &Unit, manner: Manner) -> Length {
        let (approach, run_in, extra) = self.charge_move(unit, manner);
        approach + run_in + Length::cm(extra.best())
    }

    pub(super) fn threat_reach(self, unit: &Unit) -> Length {
        let (approach, run_in, _) = self.charge_move(unit, Manner::Proper);
        approach + run_in
    }
}

impl Turn<'_> {
    pub(super) fn begin_charge(&mut self, id: UnitId, target: UnitId, manner: Manner) {
        let manner = if self.state[id].kind.is_cavalry() { manner } else { Manner::Proper };
        let (approach, ..) = self.drill.charge_move(&self.state[id], manner);
        // Were it still a marker, other markers would steady it.
        self.set_out(id);
        // However it ends, the charge is the rest of the unit's cycle.
        self.tally[id].busy |= (1 << CYCLE) - (1 << self.cycle.tick);
        let (phase, speed) = (Phase::Approach, approach * 2);
        self.tally[id].charge = Some(Charge {
            target,
            manner,
            phase,
            speed,
            aimed_at: None,
            run_in: None,
            ended: None,
            reached: false,
        });
    }

    /// Between two ticks: ends the charges that are spent, starts the run-ins that are due, and steers.
    pub(super) fn press_charges(&mut self) {
        if !self.chargers.iter().any(|&unit| self.is_charging(unit)) {
            return;
        }
        self.end_spent_charges();
        // A counter-charge starts in the same instant as the charge that it answers.
        let mut entries = self.entries(|_| false);
        while !entries.is_empty() {
            let closing: Vec<_> =
                entries.into_iter().filter_map(|entry| self.run_in(entry)).collect();
            let answering = self.respond(&closing);
            entries = self.entries(|unit| answering.contains(&unit));
        }
        for place in 0..self.chargers.len() {
            self.steer(self.chargers[place]);
        }
    }

    fn end_spent_charges(&mut self) {
        for place in 0..self.chargers.len() {
            let id = self.chargers[place];
            let Some(charge @ Charge { ended: None, .. }) = self.tally[id].charge else { continue };
            let has_halted = !charge.is_closing() && self.state[id].route.is_none();
            if !self.state[charge.target].on_table() {
                self.end_charge(id);
                self.cut_short(id, Reason::NoSuchTarget);
            } else if charge
                .run_in
                .is_some_and(|run_in| has_halted || self.tick >= run_in.deadline())
            {
                self.fall_short(id, charge);
            }
        }
    }

    fn fall_short(&mut self, unit: UnitId, Charge { target, phase, .. }: Charge) {
        self.end_charge(unit);
        self.state[unit].halt();
        if phase != Phase::Balked {
            let gap = self.state[unit].footprint().gap(&self.state[target].footprint());
            self.tell_of(unit, Event::FellShort { unit, target, gap });
        }
    }

    pub(super) fn end_charge(&mut self, unit: UnitId) {
        if let Some(charge) = &mut self.tally[unit].charge {
            charge.ended.get_or_insert(self.cycle.tick);
        }
    }

    /// `move.disorder`: a charge that has not reached by the end of the cycle leaves its unit disordered.
    pub(super) fn end_charges(&mut self) {
        for unit in self.units_where(|_| true) {
            let Some(charge) =
                self.tally[unit].charge.filter(|charge| charge.run_in.is_some() && !charge.reached)
            else {
                continue;
            };
            if charge.ended.is_none() {
                self.fall_short(unit, charge);
            }
            self.cycle.state[unit].disorder(self.drill.tables.r#move.reform.short_charge);
        }
    }

    /// `cycle.contact`: a charger makes for its target's nearest point, wherever that has gone.
    fn steer(&mut self, id: UnitId) {
        let Some(charge @ Charge { ended: None, .. }) = &mut self.tally[id].charge else { return };
        let (state, now) = (&mut self.cycle.state, self.cycle.tick);
        let target = state[charge.target].footprint();
        let steers = matches!(charge.phase, Phase::Approach | Phase::Closing { .. });
        if !steers || charge.aimed_at.replace(target) == Some(target) && state[id].route.is_some() {
            return;
        }
        let unit = &mut state[id];
        let step = unit.footprint().step_to(&target);
        if let (Phase::Closing { reach }, Some(run_in)) = (charge.phase, charge.run_in) {
            // Extra distance still takes half a cycle, so it is covered by going faster.
            let left = i32::from(run_in.deadline() - now);
            let in_time = Length((step.length().0 * i32::from(CYCLE) + left - 1) / left);
            charge.speed =
                in_time.clamp(self.drill.charge_move(unit, charge.manner).1 * 2, reach * 2);
        }
        unit.make_for(step, charge.speed);
    }
}

impl Unit {
    /// `table.measure`: a square has only fronts.
    pub(super) fn aspect(&self, attacker: Point) -> Aspect {
        if self.faces_all_round() { Aspect::Front } else { self.footprint().aspect(attacker) }
    }
}

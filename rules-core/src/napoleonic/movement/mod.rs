//! The movement stage: 120 ticks, in each of which every unit decides from the same state.

mod actions;
mod routes;
mod stride;

pub(super) use stride::Stride;

use super::Turn;
use crate::table::film::TICKS_A_FRAME;
use crate::table::mover::{Motion, Step};
use crate::*;

/// A unit that withdraws goes at half speed.
const WITHDRAWAL_TOIL: i32 = 2;

impl Turn<'_> {
    pub fn movement(&mut self) {
        self.stage = Stage::Movement;
        for unit in self.take_up_orders() {
            self.note_retreat(unit);
        }
        self.drive(WITHDRAWAL_TOIL);
        for unit in self.units_where(Unit::is_driven) {
            self.state[unit].condition.manoeuvring = true;
        }
        self.set_march_rates();
        self.watch(&[]);
        for tick in 1..=CYCLE {
            self.halt_marches();
            self.start_actions();
            self.press_charges();
            self.tick = tick;
            let met = self.step();
            self.reform();
            if tick % TICKS_A_FRAME == 0 || !met.is_empty() {
                self.follow_hosts();
            }
            self.watch(&met);
        }
        self.end_charges();
        self.end_repulses();
        self.settle_in_houses();
    }

    pub(super) fn stepped(&mut self, step: &Step) {
        let unit = &mut self.cycle.state[step.unit];
        if step.changes_formation() {
            self.drill.change(unit, unit.actions[0]);
            let formation = unit.formation;
            self.tell_of(step.unit, Event::Formed { unit: step.unit, formation });
        } else {
            unit.condition.has_moved |= matches!(step.leg.motion, Motion::March { .. });
        }
    }

    /// `move.disorder`: a fast move tells from the middle of the cycle, and standing still mends it.
    fn reform(&mut self) {
        let (tick, now) = (self.tick, 1 << (self.tick - 1));
        for (unit, tally) in self.cycle.state.units.iter_mut().zip(self.tally.iter_mut()) {
            let reforming = unit.condition.reforming;
            if reforming > 0
                && tally.busy & now == 0
                && !unit.in_melee()
                && (reforming > 1 || self.drill.can_reform(unit))
            {
                unit.condition.reforming -= 1;
            }
            if tick >= HALF_CYCLE && tally.stride.hurried {
                tally.stride.hurried = false;
                unit.disorder(self.drill.tables.r#move.reform.fast_move);
            }
        }
    }
}

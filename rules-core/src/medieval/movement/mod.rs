//! The movement stage.

mod assault;
mod breath;
mod contact;
mod inertia;
mod routes;
mod stride;
mod turning;

pub(super) use assault::Assault;
pub(super) use contact::face_towards;
pub(super) use stride::Stride;

use super::Turn;
use crate::table::movement::Start;
use crate::table::mover::{Cost, Motion, Step};
use crate::*;

/// The table has its own rate for going backwards.
const WITHDRAWAL_TOIL: i32 = 1;

impl Turn<'_> {
    pub(super) fn movement(&mut self) {
        self.stage = Stage::Movement;
        self.take_up_orders();
        self.drive(WITHDRAWAL_TOIL);
        self.carry_on();
        self.watch(&[]);
        for tick in 1..=CYCLE {
            self.start_actions();
            while self.answer_assaults() {
                self.start_actions();
            }
            self.steer();
            self.tick = tick;
            let met = self.step();
            self.watch(&met);
        }
        self.end_repulses();
        for unit in self.units_where(|_| true) {
            self.draw_breath(unit);
            self.keep_speed(unit);
            self.form_up(unit);
            self.state[unit].forget_turns();
        }
    }

    pub(super) fn begin(&mut self, id: UnitId, start: &Start) {
        match (start, self.state[id].actions[0]) {
            (Start::Assault, Action::Attack { target, .. }) => self.begin_assault(id, target),
            (Start::March(_), Action::ChangeWeapon) => {
                self.tally[id].rearming = self.state[id].in_melee()
            }
            _ => {}
        }
    }

    pub(super) fn stepped(&mut self, step: &Step) {
        match step.leg.motion {
            _ if step.changes_formation() => self.complete_change(step.unit),
            Motion::Form { .. } => {}
            Motion::March { .. } => self.marched(step),
            Motion::Pivot { .. } | Motion::FaceAbout => self.turned(step),
        }
        if step.leg.cost == Cost::Nothing {
            self.tally[step.unit].stride.owe_a_tick();
        }
    }

    fn complete_change(&mut self, id: UnitId) {
        let (drill, unit) = (self.drill, &mut self.cycle.state[id]);
        let action = unit.actions[0];
        drill.change(unit, action);
        let event = match action {
            Action::Dismount => Event::Dismounted { unit: id },
            Action::ChangeWeapon => Event::ChangedWeapon { unit: id, arms: drill.arms(unit) },
            Action::Form { formation } => Event::Formed { unit: id, formation },
            Action::TakeOffArmour => Event::ChangedArmour { unit: id, worn: false },
            Action::PutOnArmour => Event::ChangedArmour { unit: id, worn: true },
            _ => return,
        };
        self.tell_of(id, event);
    }

    /// `move.order`
    pub(super) fn scatter(&mut self, unit: UnitId) {
        if matches!(self.state[unit].formation, Formation::Formed | Formation::Crowd) {
            let formation = Formation::Scattered;
            self.state[unit].formation = formation;
            self.state[unit].band.mobility.standing = 0;
            self.tell_of(unit, Event::Formed { unit, formation });
        }
    }

    /// `move.order`: men who stand find their ranks again.
    fn form_up(&mut self, id: UnitId) {
        let (tally, unit) = (&self.tally[id], &mut self.cycle.state[id]);
        let toil = match unit.formation {
            _ if tally.stride.busy > 0 || tally.engaged.is_some() => 0,
            _ if tally.daunted || tally.jostled => 0,
            Formation::Crowd => 1,
            Formation::Scattered => 2,
            _ => 0,
        };
        let standing = &mut unit.band.mobility.standing;
        *standing = if toil == 0 { 0 } else { *standing + 1 };
        if toil > 0
            && *standing >= toil * unit.figures.div_ceil(self.drill.tables.r#move.forms_a_cycle)
        {
            (*standing, unit.formation) = (0, Formation::Formed);
            self.tell_of(id, Event::Formed { unit: id, formation: Formation::Formed });
        }
    }
}

impl Unit {
    /// `move.order`: a formed unit becomes a crowd.
    pub(super) fn break_ranks(&mut self) {
        if self.formation == Formation::Formed {
            self.formation = Formation::Crowd;
        }
    }
}

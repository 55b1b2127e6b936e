//! `cycle.orders`: how each of this book's actions begins.

use crate::geometry::Length;
use crate::napoleonic::Turn;
use crate::table::movement::Start;
use crate::table::mover::Leg;
use crate::*;

/// A general who has come this near to a unit is with it.
const AT_HAND: Length = Length::cm(2);

impl Turn<'_> {
    pub(in crate::napoleonic) fn has_joined(&self, general: &Unit, target: UnitId) -> bool {
        self.drill.allows(&self.state, general, Action::Attach { target }).is_ok()
            && (general.attached == Some(target)
                || general.footprint().within(AT_HAND, &self.state[target].footprint()))
    }

    pub(in crate::napoleonic) fn decide(&self, unit: &Unit, action: Action) -> Option<Start> {
        // A charge that cannot have half a cycle for its run-in waits for the next cycle.
        if action.is_assault() && (self.tick > HALF_CYCLE || self.tally[unit.id].charge.is_some()) {
            None
        } else if unit.attached.is_some() && self.is_on_enemy(unit) {
            Some(Start::Refuse(Reason::EnemyInTheWay))
        } else {
            Some(Start::along(self.legs(unit, action), action))
        }
    }

    pub(in crate::napoleonic) fn begin(&mut self, id: UnitId, start: &Start) {
        let unit = &mut self.state[id];
        match (start, unit.actions[0]) {
            (Start::March(_), action) => {
                unit.attached = None;
                unit.condition.manoeuvring = unit.kind != Kind::General && action.is_manoeuvre();
                self.note_retreat(id);
            }
            (Start::Assault, Action::Charge { target, manner }) => {
                self.begin_charge(id, target, manner)
            }
            (Start::AtOnce(_), Action::Attach { target }) => self.attach(id, target),
            _ => {}
        }
    }

    /// It falls back a fast move from a charger, and then faces him again.
    pub(in crate::napoleonic) fn evade(&mut self, id: UnitId, charger: UnitId) {
        let away = self.state[id].away_from(&self.state[charger]);
        let (drill, unit) = (self.drill, &mut self.cycle.state[id]);
        if unit.kind.is_battery() {
            drill.form(unit, Formation::Limbered);
        }
        unit.halt();
        unit.turn_tail(away);
        let to = drill.ground.onto_table(unit.pose.at + away.step(drill.speed(unit, Gait::Fast)));
        unit.actions = vec![
            Action::Move { to, gait: Gait::Fast, pace: None },
            Action::Turn { facing: away.opposite() },
        ];
        unit.route = Some(Route::new(unit.pose, vec![Leg::march(unit.pose.at, to)]).into());
        self.tell_of(id, Event::Evaded { unit: id, other: charger });
    }

    pub(super) fn note_retreat(&mut self, id: UnitId) {
        if let Some(&Action::Retreat { gait, .. }) = self.state[id].actions.first() {
            let under_threat = self.threats(id).next().is_some();
            let retreat = self.tally[id].retreat.get_or_insert_default();
            retreat.fast |= gait == Gait::Fast;
            retreat.under_threat |= under_threat;
        }
    }
}

impl Action {
    /// `move.disorder`: these disorder a unit for as long as they last.
    fn is_manoeuvre(self) -> bool {
        use Action::*;
        matches!(
            self,
            Withdraw { .. }
                | Retreat { .. }
                | Turn { .. }
                | Wheel { .. }
                | FaceAbout
                | Form { .. }
                | Occupy { .. }
        )
    }
}

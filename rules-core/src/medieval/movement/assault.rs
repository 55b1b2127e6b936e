//! `cycle.orders`: an attack on its way, and what its target does about it.

use crate::geometry::{Aspect, Footprint};
use crate::medieval::Turn;
use crate::table::movement::Approach;
use crate::*;

#[derive(Clone, Copy)]
pub(crate) struct Assault {
    pub(super) approach: Approach,
    /// Where its target stood when it last steered.
    aimed_at: Option<Footprint>,
    /// Its target has had the chance to answer it.
    is_noticed: bool,
}

impl Turn<'_> {
    pub(super) fn begin_assault(&mut self, id: UnitId, target: UnitId) {
        self.set_out(id);
        let approach = Approach::new(&self.state[id], &self.state[target]);
        self.tally[id].assault = Some(Assault { approach, aimed_at: None, is_noticed: false });
        self.tally[target].pursued = true;
    }

    /// At the fastest gait that keeps it together.
    pub(in crate::medieval) fn attack_unbidden(&mut self, id: UnitId, target: UnitId) {
        let gait = self.drill.gait_up_to(&self.state[id], Gait::Trot);
        self.state[id].halt();
        self.state[id].actions.push(Action::Attack { target, gait });
    }

    /// `cycle.orders`: each unit that a new attack could reach in this cycle follows its standing
    /// instructions. Returns whether any did.
    pub(super) fn answer_assaults(&mut self) -> bool {
        let mut threats = Vec::new();
        for &id in &self.chargers {
            let Some(assault) = self.tally[id].assault.as_mut().filter(|it| !it.is_noticed) else {
                continue;
            };
            assault.is_noticed = true;
            let (unit, target) =
                (&self.cycle.state[id], &self.cycle.state[assault.approach.target]);
            let gap = unit.footprint().gap(&target.footprint());
            if gap <= self.drill.striking_distance(unit, unit.actions[0].gait())
                && self.answers(target, unit)
            {
                threats.push((target.id, gap, id));
            }
        }
        threats.sort();
        let mut answers = Vec::new();
        for threats in threats.chunk_by(|one, other| one.0 == other.0) {
            let nearest = self.least(threats.iter().map(|threat| (threat.1, threat.2)).collect());
            answers.extend(nearest.map(|attacker| (threats[0].0, attacker)));
        }
        for &(unit, attacker) in &answers {
            self.tally[unit].has_answered = true;
            if self.state[unit].standing.when_charged == Response::Evade {
                self.evade(unit, attacker);
            } else {
                self.attack_unbidden(unit, attacker);
                self.tell_of(unit, Event::CounterCharged { unit, target: attacker });
            }
        }
        !answers.is_empty()
    }

    fn answers(&self, unit: &Unit, attacker: &Unit) -> bool {
        let (tally, attack) =
            (&self.tally[unit.id], Action::Attack { target: attacker.id, gait: Gait::Walk });
        let is_free = !tally.has_answered && tally.assault.is_none() && !unit.is_carried();
        is_free
            && match unit.standing.when_charged {
                Response::Stand => false,
                Response::Evade => unit.is_nimble() && self.state.takes_orders(unit).is_ok(),
                Response::CounterCharge => {
                    !tally.daunted
                        && unit.footprint().aspect(attacker.pose.at) == Aspect::Front
                        && self.drill.allows(&self.state, unit, attack).is_ok()
                }
            }
    }

    /// It makes off for a cycle's move, and then faces the attacker again.
    fn evade(&mut self, id: UnitId, attacker: UnitId) {
        let away = self.state[id].away_from(&self.state[attacker]);
        let (drill, unit) = (self.drill, &mut self.cycle.state[id]);
        let gait = drill.gait_up_to(unit, Gait::Trot);
        let to = drill.ground.onto_table(unit.pose.at + away.step(drill.speed(unit, gait)));
        unit.halt();
        unit.actions = vec![Action::Move { to, gait, pace: None }, Action::FaceAbout];
        self.tell_of(id, Event::Evaded { unit: id, other: attacker });
    }

    /// Each attacker makes for its target's nearest point, wherever that has gone.
    pub(super) fn steer(&mut self) {
        for place in 0..self.chargers.len() {
            let id = self.chargers[place];
            let Some(assault) = &mut self.tally[id].assault else { continue };
            let state = &mut self.cycle.state;
            let (is_there, target) = {
                let target = &state[assault.approach.target];
                (target.on_table(), target.footprint())
            };
            if !is_there {
                self.tally[id].assault = None;
                self.cut_short(id, Reason::NoSuchTarget);
            } else if assault.aimed_at.replace(target) != Some(target) || state[id].route.is_none()
            {
                let unit = &mut state[id];
                let speed = self.drill.speed(unit, unit.actions[0].gait());
                unit.make_for(unit.footprint().step_to(&target), speed * 2);
            }
        }
    }
}

impl Unit {
    pub(in crate::medieval) fn is_nimble(&self) -> bool {
        matches!(self.kind, Kind::LightFoot | Kind::MediumHorse)
    }
}

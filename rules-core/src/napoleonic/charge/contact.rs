//! `cycle.contact`: a charge strikes home.

use super::{Charge, Phase};
use crate::geometry::Aspect;
use crate::napoleonic::Turn;
use crate::table::mover::Step;
use crate::*;

/// An attack that a unit has undergone.
#[derive(Clone, Copy)]
pub(in crate::napoleonic) struct Attack {
    pub by: UnitId,
    pub aspect: Aspect,
    pub caught_changing: bool,
    /// The two charged each other.
    pub mutual: bool,
}

impl Turn<'_> {
    /// Locks each charger in melee with the enemies that it has met. Returns each pair.
    pub(in crate::napoleonic) fn make_contact(&mut self, steps: &[Step]) -> Vec<(UnitId, UnitId)> {
        let mut met = Vec::new();
        for step in steps {
            let Some(charge) =
                self.tally[step.unit].charge.as_ref().filter(|it| it.ended.is_none()).copied()
            else {
                continue;
            };
            if charge.is_closing() {
                met.extend(self.struck(step, charge.target));
            } else if charge.phase == Phase::Approach && !step.blockers.is_empty() {
                // It fights whichever enemy it meets first, and so must find the nerve for that one.
                let gaps = self
                    .enemies_met(step)
                    .map(|enemy| (step.footprint.gap(&self.state[enemy].footprint()), enemy))
                    .collect();
                let target = self.least(gaps).unwrap_or(charge.target);
                self.tally[step.unit].charge = Some(Charge { target, ..charge });
            }
        }
        if met.is_empty() {
            return met;
        }
        let charges_back = |&(unit, enemy): &(UnitId, UnitId)| {
            self.tally[enemy].charge.is_some_and(|it| it.is_closing() && it.target == unit)
        };
        met.extend(
            met.iter()
                .copied()
                .filter(charges_back)
                .map(|(unit, enemy)| (enemy, unit))
                .collect::<Vec<_>>(),
        );
        met.sort();
        met.dedup();
        let attacks: Vec<_> = met
            .iter()
            .map(|&(unit, target)| {
                (target, self.attack(unit, target, met.contains(&(target, unit))))
            })
            .collect();
        for (target, attack) in attacks {
            self.strike(target, attack);
        }
        met
    }

    fn attack(&self, by: UnitId, target: UnitId, mutual: bool) -> Attack {
        let unit = &self.state[target];
        let run_in = self.tally[by].charge.and_then(|charge| charge.run_in);
        let aspect = match run_in {
            Some(run_in) if !unit.faces_all_round() => run_in.approach.aspect(unit),
            _ => unit.aspect(self.state[by].pose.at),
        };
        let caught_changing = unit.route.is_some()
            && matches!(unit.actions.first(), Some(Action::Form { .. } | Action::Occupy { .. }));
        Attack { by, aspect, caught_changing, mutual }
    }

    fn strike(&mut self, target: UnitId, attack: Attack) {
        let Attack { by: unit, aspect, caught_changing, .. } = attack;
        self.tally[target].attacks.push(attack);
        if let Some(charge) = &mut self.tally[unit].charge {
            charge.reached = true;
        }
        for id in [unit, target] {
            self.end_charge(id);
            self.tally[id].engaged.get_or_insert(self.cycle.tick);
            let unit = &mut self.cycle.state[id];
            if unit.condition.manoeuvring {
                unit.disorder(self.drill.tables.r#move.reform.melee);
            }
        }
        self.state.engage(unit, target);
        self.tell(Audience::All, Event::Contact { unit, target, aspect, caught_changing });
    }
}

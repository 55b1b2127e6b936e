//! Why a unit fled.

use super::{Clue, Fact, Inquest, Recital, Trace};
use crate::*;

impl<'a, D: Inquest<'a>> Recital<'a, D> {
    /// What struck it, each test that it took, and what came of them.
    pub(super) fn flight(&self, id: UnitId) -> Vec<Clue> {
        let ran = |entry: &Entry| match entry.event {
            Event::Fled { unit } | Event::Destroyed { unit, fate: Downfall::GunAbandoned } => {
                unit == id
            }
            _ => false,
        };
        let standing = if self.opening[id].fleeing {
            Some(Fact::AlreadyFleeing)
        } else {
            (!self.told.entries.iter().any(ran)).then_some(Fact::DidNotFlee)
        };
        let mut clues = Vec::from_iter(standing.map(|it| Clue::new(it, Rule::MoraleFlight, CYCLE)));
        let melee = self.melee_of(id);
        for (index, entry) in self.told.entries.iter().enumerate() {
            if let Some((rule, from)) = blow(id, &melee, entry) {
                let there = |unit: UnitId| self.footprint(unit, entry.tick);
                let traces = from.map(|enemy| match entry.stage {
                    Stage::Fire => Trace::range(&there(enemy), &there(id)),
                    _ => Trace::block(there(enemy)),
                });
                clues.push(Clue::told(index, rule, entry.tick).with(traces));
                clues.extend(self.margin(id, entry));
            }
        }
        clues
    }

    /// All who were joined to it in one melee.
    fn melee_of(&self, id: UnitId) -> Vec<UnitId> {
        let (mut melee, mut next) = (vec![id], 0);
        while let Some(&unit) = melee.get(next) {
            for &enemy in &self.turn.state[unit].fighting {
                melee.extend((!melee.contains(&enemy)).then_some(enemy));
            }
            next += 1;
        }
        melee
    }

    fn margin(&self, id: UnitId, entry: &Entry) -> Option<Clue> {
        let (state, flees_at) = (&self.turn.state, self.turn.drill.flees_at(entry.stage)?);
        let (margin, rule) = match &entry.event {
            &Event::Fought { other, margin, .. } if state[other].side == state[id].side => {
                (margin, Rule::MeleeCombat)
            }
            Event::Rolled { roll } if roll.test.rule == Rule::MoraleTest && !state[id].fleeing => {
                (u8::try_from(roll.test.needs? - roll.total).ok()?, Rule::MoraleTest)
            }
            _ => return None,
        };
        (margin > 0).then(|| Clue::new(Fact::Margin { margin, flees_at }, rule, CYCLE))
    }
}

/// The rule by which an entry bears on a unit's flight, and the enemy that it came from.
fn blow(id: UnitId, melee: &[UnitId], entry: &Entry) -> Option<(Rule, Option<UnitId>)> {
    let (whose, rule, from) = match entry.event {
        Event::Fired { unit, target, .. } | Event::Volley { unit, target, .. } => {
            (target, Rule::FireZones, Some(unit))
        }
        Event::Contact { unit, target, .. } | Event::Onset { unit, target, .. } => {
            (target, Rule::CycleContact, Some(unit))
        }
        Event::Fought { unit, .. } if melee.contains(&unit) => (id, Rule::MeleeCombat, Some(unit)),
        Event::Clashed { unit, other, .. } if other == id => (id, Rule::MeleeCombat, Some(unit)),
        Event::Clashed { unit, other, .. } => (unit, Rule::MeleeCombat, Some(other)),
        Event::Rolled { ref roll } => match roll.test.rule {
            Rule::MeleeCombat if melee.contains(&roll.test.unit) => (id, Rule::MeleeCombat, None),
            Rule::MoraleTest => (roll.test.unit, Rule::MoraleTest, None),
            _ => return None,
        },
        Event::Lost { unit, .. } if entry.stage == Stage::Fire => (unit, Rule::FireDuration, None),
        Event::Lost { unit, .. } => (unit, Rule::MeleeCombat, None),
        Event::Repulsed { unit } | Event::Fled { unit } if entry.stage == Stage::Melee => {
            (unit, Rule::MeleeCombat, None)
        }
        Event::Wavered { unit, .. } => (unit, Rule::MoraleWaver, None),
        Event::Shaken { unit, .. }
        | Event::Shattered { unit }
        | Event::Steadied { unit }
        | Event::Repulsed { unit } => (unit, Rule::MoraleTest, None),
        Event::Fled { unit } | Event::Rallied { unit } | Event::Destroyed { unit, .. } => {
            (unit, Rule::MoraleFlight, None)
        }
        _ => return None,
    };
    (whose == id).then_some((rule, from.filter(|&enemy| enemy != id)))
}

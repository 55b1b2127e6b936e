//! The fire stage. Everyone aims, then all hit dice are thrown, then all loss dice, and only then does
//! anyone fall.

mod aim;
mod defensive;
mod effect;
mod overhead;
mod ranges;
mod tables;
mod weapons;
mod why;

use std::collections::BTreeMap;

use self::aim::{Firer, Volley};
use super::{Baptism, Turn};
use crate::*;

/// The volleys that one face of a unit might equally well fire.
struct Targets {
    volleys: Vec<Volley>,
    at_charger: bool,
}

/// What the stage's fire has done, before any of it takes effect.
#[derive(Default)]
struct Harm {
    halves: BTreeMap<UnitId, u16>,
    /// The units against which a loss roll was a double six.
    generals_at_risk: Vec<UnitId>,
    damage: Vec<(UnitId, Damage)>,
}

impl Turn<'_> {
    pub fn fire(&mut self) {
        self.stage = Stage::Fire;
        let mut volleys = Vec::new();
        for unit in self.units_where(Unit::is_troops) {
            self.aim(unit, &mut volleys);
        }
        let mut harm = Harm::default();
        let hits: Vec<_> = volleys.iter().map(|&volley| self.shoot(volley, &mut harm)).collect();
        for unit in self.units_where(|unit| self.tally[unit.id].under_fire.is_some()) {
            self.tell(Audience::All, Event::UnderFire { unit });
        }
        for (&volley, hits) in volleys.iter().zip(hits).filter(|&(_, hits)| hits > 0) {
            self.roll_losses(volley, hits, &mut harm);
        }
        for unit in harm.generals_at_risk {
            self.risk_generals_with(unit, true);
        }
        for (unit, halves) in harm.halves {
            self.lose(unit, halves);
        }
        self.serve_batteries();
        harm.damage.sort();
        for (unit, damage) in harm.damage {
            self.damage(unit, damage);
        }
    }

    /// Adds a unit's volleys to the others.
    fn aim(&mut self, id: UnitId, volleys: &mut Vec<Volley>) {
        let unit = &self.state[id];
        let ordered = match unit.actions.first() {
            Some(&Action::Fire { target, .. })
                if self.drill.allows(&self.state, unit, unit.actions[0]).is_ok() =>
            {
                Some(target)
            }
            _ => None,
        };
        let mut of_first_face = None;
        let choose = |firer: &Firer| {
            let at_ordered = ordered.map(|target| self.volley(firer, target));
            of_first_face = of_first_face.or(at_ordered);
            self.targets(firer, at_ordered.and_then(Result::ok))
        };
        let choices = self.firers(unit);
        let choices: Vec<_> =
            choices.iter().map(choose).filter(|it| !it.volleys.is_empty()).collect();
        let first = volleys.len();
        for Targets { volleys: equal, at_charger } in choices {
            let target = match equal[..] {
                [only] => Some(only.target),
                _ => self.least(equal.iter().map(|volley| ((), volley.target)).collect()),
            };
            let Some(mut volley) = equal.into_iter().find(|volley| Some(volley.target) == target)
            else {
                continue;
            };
            if at_charger && self.has_last_shot(&self.state[id], volley.target) {
                self.tell(Audience::All, Event::LastShot { unit: id, target: volley.target });
            } else if self.tally[volley.target].charge.is_some_and(|charge| charge.reached) {
                volley.spell = volley.spell.min(Spell::Half);
            }
            volleys.push(if at_charger { self.loose(volley) } else { volley });
        }
        if let (Some(target), Some(Err(reason))) = (ordered, of_first_face)
            && volleys[first..].iter().all(|volley| volley.target != target)
        {
            self.tell_owner(id, Event::CouldNotFire { unit: id, target, bar: reason.into() });
        }
    }

    fn targets(&self, firer: &Firer, ordered: Option<Volley>) -> Targets {
        let at_chargers = self.at_chargers(firer);
        let at_charger = !at_chargers.is_empty();
        let volleys = match ordered {
            _ if at_charger => at_chargers,
            Some(volley) => vec![volley],
            None if firer.unit.standing.hold_fire => Vec::new(),
            None => self.at_will(firer),
        };
        Targets { volleys, at_charger }
    }

    /// Returns the hits that have yet to be rolled for.
    fn shoot(&mut self, volley: Volley, harm: &mut Harm) -> u16 {
        let Volley { unit, target, weapon, zone, spell, dice } = volley;
        self.tell(Audience::All, Event::Fired { unit, target, weapon, zone, spell });
        self.tally[unit].fired = true;
        if self.drill.fires_by_tables(weapon) {
            self.fire_by_tables(volley, harm);
            return 0;
        }
        let tests = std::iter::repeat_n(self.hit_test(volley), dice.into());
        let hits = tests.map(|test| u16::from(self.roll(test).succeeded())).sum();
        if hits > 0 {
            self.put_under_fire(volley, hits);
        }
        hits
    }

    fn put_under_fire(&mut self, Volley { target, weapon, .. }: Volley, hits: u16) {
        let tally = &mut self.tally[target];
        let fire = if weapon.is_artillery() { Baptism::Artillery } else { Baptism::Fire };
        tally.under_fire = tally.under_fire.max(Some(fire));
        tally.artillery_hits += if weapon.is_artillery() { hits } else { 0 };
    }

    fn roll_losses(&mut self, volley: Volley, hits: u16, harm: &mut Harm) {
        let (rolls, halves) = volley.spell.rolls_and_halves(volley.weapon);
        for test in std::iter::repeat_n(self.loss_test(volley), (hits * rolls).into()) {
            let roll = self.roll(test);
            *harm.halves.entry(volley.target).or_default() +=
                if roll.succeeded() { halves } else { 0 };
            harm.generals_at_risk.extend((roll.faces == [6, 6]).then_some(volley.target));
        }
    }

    /// Gunners tire and rest, a silenced gun is put right, and a bolted team comes back.
    fn serve_batteries(&mut self) {
        let (rules, now) = (&self.drill.tables.fire, self.state.cycle);
        for id in self.units_where(|unit| unit.kind.is_battery()) {
            let condition = &mut self.cycle.state[id].condition;
            condition.was_busy = self.tally[id].fired || self.tally[id].busy != 0;
            condition.silent_until.take_if(|&mut last| last <= now);
            condition.no_team_until.take_if(|&mut last| last <= now);
            (condition.cycles_firing, condition.cycles_resting) =
                match (condition.cycles_firing, condition.cycles_resting + 1) {
                    (firing, _) if self.tally[id].fired => {
                        (firing.saturating_add(1).min(rules.tires_after), 0)
                    }
                    (firing, resting)
                        if firing >= rules.tires_after && resting < rules.rests_for =>
                    {
                        (firing, resting)
                    }
                    _ => (0, 0),
                };
        }
    }
}

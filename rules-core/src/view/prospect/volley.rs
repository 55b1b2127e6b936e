//! What fire takes on average.

use std::collections::BTreeMap;

use super::{MILLION, Trial, hundredths, rolls};
use crate::*;

/// These dice decide which others are thrown, so each of their faces is tried.
const STEERING: [Rule; 2] = [Rule::ChargeVolley, Rule::GunsLocation];

impl Trial<'_> {
    pub(super) fn volley(&self, log: &[Witnessed], unit: UnitId, at: UnitId) -> Option<Chance> {
        let steering = fire(log, unit, at).next()?.test.clone();
        let fought = |face: u8| {
            // The other's fire would make this one's worse only by chance, so it misses.
            self.fight_with(|Address { rule, unit: thrower, .. }| match rule {
                _ if thrower == unit && STEERING.contains(&rule) => face,
                Rule::FireHit | Rule::GunsEffect | Rule::GunsCanister if thrower != unit => 1,
                _ => 6,
            })
            .1
        };
        let (rolls, millionths) = if STEERING.contains(&steering.rule) {
            let each = (1..=6).map(|face| taken(&fought(face), unit, at));
            (Odds::of([&steering].into_iter()), each.sum::<u64>() / 6)
        } else {
            let log = fought(6);
            (Odds::of(fire(&log, unit, at).map(|roll| &roll.test)), taken(&log, unit, at))
        };
        let most = u64::from(self.state[at].figures) * MILLION;
        Some(Chance::Volley { unit, rolls, hundredths: hundredths(millionths.min(most)) })
    }
}

fn fire(log: &[Witnessed], unit: UnitId, at: UnitId) -> impl Iterator<Item = &Roll> + Clone {
    let stage = log.partition_point(|it| it.entry.stage < Stage::Fire)
        ..log.partition_point(|it| it.entry.stage <= Stage::Fire);
    rolls(&log[stage]).filter(move |it| it.test.unit == unit && it.test.target == Some(at))
}

/// In millionths of a figure, from a log in which every shot has hit.
fn taken(log: &[Witnessed], unit: UnitId, at: UnitId) -> u64 {
    let fired = log.iter().find_map(|witnessed| match witnessed.entry.event {
        Event::Fired { unit: firer, target, weapon, spell, .. }
            if (firer, target) == (unit, at) =>
        {
            Some((weapon, spell))
        }
        _ => None,
    });
    let chance = |roll: &Roll| MILLION * u64::from(roll.test.chances_in_36().unwrap_or(0)) / 36;
    let (mut hit, mut figures, mut unhurt) = (0, 0, BTreeMap::new());
    for roll in fire(log, unit, at) {
        match (roll.test.rule, roll.test.purpose, roll.test.takes) {
            (Rule::FireHit, ..) | (_, Some(Purpose::Hit), _) => hit = chance(roll),
            (Rule::FireLoss, ..) => {
                let halves = fired.map_or(0, |(weapon, spell)| spell.rolls_and_halves(weapon).1);
                figures += hit * chance(roll) / MILLION * u64::from(halves) / 2;
            }
            // Two arrows can fell one man only once.
            (_, Some(Purpose::Fell), _) => {
                let unhurt = unhurt.entry(roll.foe).or_insert(MILLION);
                *unhurt -= *unhurt * hit / MILLION * chance(roll) / MILLION;
            }
            (.., Some(takes)) => {
                let halves = fired.map_or(2, |(_, spell)| spell as u64);
                figures += MILLION * takes.map(u64::from).iter().sum::<u64>() * halves / 12;
            }
            _ => {}
        }
    }
    figures + unhurt.values().map(|unhurt| MILLION - unhurt).sum::<u64>()
}

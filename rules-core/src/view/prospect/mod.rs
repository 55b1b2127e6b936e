//! The odds of one unit against another. The real stages are run with loaded dice, to bring each
//! roll to light, and then each roll is asked its chances.

mod melee;
mod trial;
mod volley;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use self::trial::Trial;
use crate::*;

/// What a unit's order would come to, if the enemy stood his ground and fired only when charged.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Prospect {
    /// Why it would come to nothing.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bar: Option<Bar>,
    /// How many cycles pass before the one in which all this happens.
    pub later: u8,
    /// In the order of the cycle's stages.
    pub chances: Vec<Chance>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(tag = "of", rename_all = "kebab-case")]
pub enum Chance {
    /// The attacker comes to grips if all these rolls succeed.
    Contact { rolls: Vec<Odds>, percent: u8 },
    /// The fire of either of the two, and the hundredths of a figure that it takes on average.
    Volley { unit: UnitId, rolls: Vec<Odds>, hundredths: u32 },
    /// `melee.first-strike`, by either, and `melee.collision` with the front rank.
    Blows { odds: Odds },
    /// `melee.combat`, if nobody falls on the way in.
    Melee { ours: Test, theirs: Test, in_1296: MeleeChances },
    /// `melee.duel`: one throw, between the commonest pair of opponents.
    Duel { ours: Test, theirs: Test, in_36: DuelChances },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct MeleeChances {
    pub routs: u16,
    pub beats: u16,
    pub even: u16,
    pub beaten: u16,
    pub routed: u16,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct DuelChances {
    pub won: u16,
    pub tied: u16,
    pub lost: u16,
}

/// `orders` are those of the unit's side, which may be the viewer's enemy.
pub fn prospect(
    scenario: &Scenario,
    view: &View,
    orders: &[Order],
    unit: UnitId,
    target: UnitId,
) -> Prospect {
    let scenario = &*scenario.amended(&view.amendments);
    match Trial::new(scenario, view, orders, unit, target) {
        Ok(trial) => trial.prospect(),
        Err(bar) => Prospect { bar: Some(bar), ..Prospect::default() },
    }
}

impl Trial<'_> {
    fn prospect(mut self) -> Prospect {
        let (later, log) = self.advance();
        let mut chances = Vec::from_iter(self.contact(&log));
        chances.extend(self.volley(&log, self.unit, self.target));
        let melee = self.melee(&log);
        if chances.is_empty() && melee.is_empty() {
            return Prospect { bar: super::preview::bar(&log, self.unit), later, chances };
        }
        chances.extend(self.volley(&log, self.target, self.unit));
        chances.extend(melee);
        Prospect { bar: None, later, chances }
    }

    fn contact(&self, log: &[Witnessed]) -> Option<Chance> {
        let strikes = |event: &Event| match *event {
            Event::Contact { unit, target, .. } | Event::Onset { unit, target, .. } => {
                (unit, target) == (self.unit, self.target)
            }
            _ => false,
        };
        log.iter().find(|it| strikes(&it.entry.event))?;
        let is_gate = |test: &&Test| {
            test.unit == self.unit
                && matches!(test.rule, Rule::ChargeEntry | Rule::ChargeExtra | Rule::NerveTest)
                && test.purpose != Some(Purpose::StayPut)
        };
        let rolls = Odds::of(rolls(log).map(|roll| &roll.test).filter(is_gate));
        let millionths =
            rolls.iter().fold(MILLION, |all, it| all * u64::from(it.chances_in_36) / 36);
        Some(Chance::Contact { rolls, percent: hundredths(millionths) as u8 })
    }
}

/// Certainty, or one figure.
const MILLION: u64 = 1_000_000;

fn hundredths(millionths: u64) -> u32 {
    ((millionths * 100 + MILLION / 2) / MILLION) as u32
}

fn rolls(log: &[Witnessed]) -> impl Iterator<Item = &Roll> + Clone {
    log.iter().filter_map(|witnessed| match &witnessed.entry.event {
        Event::Rolled { roll } => Some(roll),
        _ => None,
    })
}

impl Odds {
    /// Like rolls are counted together, in the order in which they first come.
    fn of<'t>(tests: impl Iterator<Item = &'t Test>) -> Vec<Self> {
        let mut all: Vec<Self> = Vec::new();
        for test in tests {
            match all.iter_mut().find(|odds| odds.test == *test) {
                Some(odds) => odds.rolls += 1,
                None => {
                    let chances_in_36 = test.chances_in_36().unwrap_or(36);
                    all.push(Self { test: test.clone(), rolls: 1, chances_in_36 });
                }
            }
        }
        all
    }
}

//! Players that need no person. A bot is given a view, never the state.

mod bluff;
mod line;
mod medieval;
mod napoleonic;
mod outlook;
mod random;
mod rehearsal;
mod rush;
mod shelter;
#[cfg(test)]
mod tests;
mod whim;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use self::outlook::Outlook;
use self::rehearsal::Study;
use crate::{BookName, Forecast, Order, Reason, Scenario, UnitId, View, check, preview};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Bot {
    /// Goes by the drill book.
    Cadet,
    /// Also rehearses what it might do instead, and takes what turns out best.
    #[default]
    Officer,
    /// Rehearses four times as long, and also weighs halting a march.
    Marshal,
    /// Any legal orders.
    Random,
    /// Stands where it was deployed.
    Stand,
    /// Makes straight for the nearest enemy.
    Rush,
}

/// The orders that a bot would like to give one unit, the best first.
type Wishes = Vec<Order>;

/// How often the drill book's orders are previewed, to weed out those that come to nothing.
const PREVIEWS: usize = 2;

impl Bot {
    pub const ALL: [Self; 6] =
        [Self::Cadet, Self::Officer, Self::Marshal, Self::Random, Self::Stand, Self::Rush];
    /// Those worth playing against, the weakest first.
    pub const OPPONENTS: [Self; 3] = [Self::Cadet, Self::Officer, Self::Marshal];

    pub fn name(self) -> &'static str {
        match self {
            Self::Cadet => "cadet",
            Self::Officer => "officer",
            Self::Marshal => "marshal",
            Self::Random => "random",
            Self::Stand => "stand",
            Self::Rush => "rush",
        }
    }

    fn study(self) -> Option<Study> {
        match self {
            Self::Officer => Some(Study { rounds: 4, weighs_halts: false }),
            Self::Marshal => Some(Study { rounds: 16, weighs_halts: true }),
            _ => None,
        }
    }

    /// Orders that pass [`check`]. The same view and seed give the same orders.
    pub fn orders(self, scenario: &Scenario, view: &View, seed: u64) -> Vec<Order> {
        let scenario = &*scenario.amended(&view.amendments);
        let Some(outlook) = Outlook::new(scenario, view) else { return Vec::new() };
        let mut wishes = match self {
            Self::Cadet | Self::Officer | Self::Marshal => by_the_drill_book(&outlook),
            Self::Random => random::wishes(&outlook, seed),
            Self::Stand => Vec::new(),
            Self::Rush => rush::wishes(&outlook),
        };
        if Self::OPPONENTS.contains(&self) {
            sift(&mut wishes, PREVIEWS, |orders| {
                let preview = preview(scenario, view, orders);
                let vain = preview.forecasts.iter().filter(|forecast| is_vain(forecast));
                let refused = preview.objections.iter().map(|objection| objection.unit);
                refused.chain(vain.map(|forecast| forecast.unit)).collect()
            });
        }
        if let Some(study) = self.study().filter(|_| !outlook.is_deploying()) {
            rehearsal::improve(&outlook, &mut wishes, study, seed);
        }
        sift(&mut wishes, usize::MAX, |orders| {
            let objections = check(scenario, view, orders).err().unwrap_or_default();
            objections.iter().map(|objection| objection.unit).collect()
        });
        best(&wishes)
    }
}

fn by_the_drill_book(outlook: &Outlook) -> Vec<Wishes> {
    if outlook.is_deploying() {
        return Vec::new();
    }
    let mut wishes = match outlook.scenario.rulebook {
        BookName::Napoleonic => napoleonic::wishes(outlook),
        BookName::Medieval => medieval::wishes(outlook),
    };
    line::keep(outlook, &mut wishes);
    [wishes, bluff::wishes(outlook)].concat()
}

/// Whether an order comes to nothing. Marching up to the enemy is not nothing.
fn is_vain(forecast: &Forecast) -> bool {
    forecast.bar.is_some_and(|bar| bar.reason != Reason::EnemyInTheWay)
}

fn best(wishes: &[Wishes]) -> Vec<Order> {
    wishes.iter().filter_map(|wishes| wishes.first().cloned()).collect()
}

/// Gives up the best wish of each unit that is faulted, until none is or the rounds run out.
fn sift(wishes: &mut [Wishes], rounds: usize, faulted: impl Fn(&[Order]) -> Vec<UnitId>) {
    for _ in 0..rounds {
        let faulted = faulted(&best(wishes));
        let is_faulted = |it: &&mut Wishes| it.first().is_some_and(|it| faulted.contains(&it.unit));
        if wishes.iter_mut().filter(is_faulted).map(|wishes| wishes.remove(0)).count() == 0 {
            return;
        }
    }
}

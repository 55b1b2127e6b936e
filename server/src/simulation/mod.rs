//! Battles between two bots, with no server.

mod estimate;
mod players;
mod progress;
mod season;
mod totals;

use std::sync::Arc;
use std::time::Duration;

use tinfield_protocol::record::{Chronicle, Scribe};
use tinfield_protocol::rules::{self, Bot, Scenario, Sides, State, Witnessed};
use tinfield_protocol::{BattleId, Entropy, Millis, Salt, Shares, Signer};

pub use self::estimate::{Mean, Rate};
use self::players::Players;
pub use self::progress::on_all_cores;
pub use self::season::Season;
pub use self::totals::{Fought, Totals};

pub struct Simulation {
    pub scenario: Arc<Scenario>,
    pub bots: Sides<Bot>,
    pub seed: u64,
}

/// Deployment or one cycle, as it was fought.
pub struct Resolved<'a> {
    pub before: &'a State,
    pub after: &'a State,
    pub events: &'a [Witnessed],
    /// How long each bot took over its orders.
    pub thought: Sides<Duration>,
}

pub struct Recorded {
    pub lines: Vec<String>,
    pub end: Arc<State>,
}

impl Simulation {
    /// Fights the battle of this number, which depends on no other, and writes nothing down.
    pub fn fight(&self, number: u32) -> Fought {
        self.watch(number, |_| {})
    }

    /// The same, showing each cycle to a spectator.
    pub fn watch(&self, number: u32, mut spectator: impl FnMut(&Resolved)) -> Fought {
        let to_the_end = |resolved: &Resolved| {
            spectator(resolved);
            true
        };
        self.watch_while(number, to_the_end).expect("nobody stopped it")
    }

    /// Nothing, if the spectator stops it by saying no.
    pub fn watch_while(
        &self,
        number: u32,
        mut goes_on: impl FnMut(&Resolved) -> bool,
    ) -> Option<Fought> {
        let (mut players, _, mut entropy) = Players::seat(self, number);
        let battle = BattleId(entropy.bytes());
        let mut dice = next_shares(&mut entropy).dice(battle, 0, Sides::default());
        let (mut state, _) = rules::begin(&self.scenario, &mut dice);
        let (mut fought, mut opening) = (Fought::default(), 0);
        while state.outcome.is_none() {
            opening += 1;
            let (plays, thought) = players.play(&state);
            let nonces = Sides::from_fn(|side| plays[side].nonce);
            let orders = Sides { blue: plays.blue.orders, red: plays.red.orders };
            let mut dice = next_shares(&mut entropy).dice(battle, opening, nonces);
            let (after, events) = rules::resolve(&self.scenario, &state, &orders, &mut dice);
            let resolved = Resolved { before: &state, after: &after, events: &events, thought };
            fought.note(&self.scenario, &resolved);
            goes_on(&resolved).then_some(())?;
            state = after;
        }
        Some(fought)
    }

    /// The same battle, written to a record like any other. Its shares, nonces and signing key all
    /// come from the seed, and its times are zero.
    pub fn record(&self, number: u32) -> Recorded {
        let (mut players, key, entropy) = Players::seat(self, number);
        let mut scribe = Scribe { signer: &Signer::new(key), entropy, now: Millis(0) };
        let (header, mut chronicle, written) = Chronicle::begin(self.scenario.clone(), &mut scribe);
        let mut lines = written.lines;
        while chronicle.state.outcome.is_none() {
            let (plays, _) = players.play(&chronicle.state);
            let plays = Sides { blue: vec![plays.blue], red: vec![plays.red] };
            lines.extend(chronicle.resolve(&header, plays, &mut scribe).lines);
        }
        Recorded { lines, end: chronicle.state }
    }
}

/// A [`Chronicle`] draws an opening's shares between the salts of two entries. Drawing those too
/// gives a battle the same dice with a record and without.
fn next_shares(entropy: &mut Entropy) -> Shares {
    let (_, shares, _) = (Salt(entropy.bytes()), Shares::draw(entropy), Salt(entropy.bytes()));
    shares
}

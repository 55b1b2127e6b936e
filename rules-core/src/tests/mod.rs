//! Seeded properties of whole battles.

mod men;
mod mover;
mod secrets;
mod symmetry;
mod wild;

use crate::*;

fn dice(seed: u64, cycle: u16) -> KeyedDice {
    let key = |which: u8| {
        let mut key = [which; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        key[8..10].copy_from_slice(&cycle.to_le_bytes());
        key
    };
    KeyedDice { open: key(0), sealed: key(1) }
}

/// The same dice for corresponding units.
struct Renamed<F>(KeyedDice, F);

impl<F: Fn(UnitId) -> UnitId> Dice for Renamed<F> {
    fn throw(&mut self, address: Address, faces: &mut [u8]) {
        self.0.throw(Address { unit: self.1(address.unit), ..address }, faces);
    }
}

/// One cycle of a battle, or its deployment.
struct Fought<'a> {
    scenario: &'a Scenario,
    seed: u64,
    before: &'a State,
    orders: &'a Sides<Vec<Order>>,
    after: &'a State,
    events: &'a [Witnessed],
}

impl Fought<'_> {
    fn dice(&self) -> KeyedDice {
        dice(self.seed, self.before.cycle)
    }
}

impl std::fmt::Display for Fought<'_> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "{}, seed {}, cycle {}", self.scenario.name, self.seed, self.before.cycle)
    }
}

/// `BATTLES=5000 cargo test -p tinfield-rules` searches further than the suite has time to, and
/// `BOOK=medieval` keeps it to one book.
fn seeds(usually: u64) -> std::ops::Range<u64> {
    0..std::env::var("BATTLES").map_or(usually, |battles| battles.parse().unwrap())
}

/// Random orders find the odd corners, and the other bots bring the armies to blows.
fn fight(scenario: &Scenario, seed: u64, mut each: impl FnMut(Fought)) {
    let bots = [Bot::Random, Bot::Rush, Bot::Random, Bot::Cadet];
    let (mut state, _) = begin(scenario, &mut dice(seed, u16::MAX));
    while state.outcome.is_none() {
        let orders = Sides::from_fn(|side| {
            let turn = seed * 1000 + u64::from(state.cycle) * 2 + side as u64;
            let bot = bots[(seed >> (2 * side as u64)) as usize % bots.len()];
            let bot = if seed.is_multiple_of(3) && state.cycle < 5 { Bot::Rush } else { bot };
            bot.orders(scenario, &project(scenario, &state, &[], side.into()).0, turn)
        });
        let (after, events) = resolve(scenario, &state, &orders, &mut dice(seed, state.cycle));
        assert_eq!(after.units.iter().find(|unit| !scenario.musters(unit)), None, "seed {seed}");
        each(Fought {
            scenario,
            seed,
            before: &state,
            orders: &orders,
            after: &after,
            events: &events,
        });
        state = after;
    }
}

/// No medieval battle that ships has fog, which keeps making markers of both armies.
fn tourney_in_fog() -> Scenario {
    Scenario { weather: Weather::Fog, ..Scenario::named("tourney-field").unwrap() }
}

/// Takes the scenarios that ship in turn, so many times each.
fn battles(usually: u64, each: impl FnMut(Fought)) {
    battles_of(|_| true, usually, each);
}

fn battles_of(wanted: impl Fn(&Scenario) -> bool, usually: u64, mut each: impl FnMut(Fought)) {
    let mut scenarios = Scenario::shipped();
    scenarios.push(tourney_in_fog());
    let book = std::env::var("BOOK").ok();
    scenarios
        .retain(|it| wanted(it) && book.as_ref().is_none_or(|book| book == it.rulebook.name()));
    let count = scenarios.len() as u64;
    for number in seeds(usually * count) {
        // Each scenario meets every pair of bots in time, whatever their number.
        let (round, place) = (number / count, number % count);
        fight(&scenarios[place as usize], round + 5 * place, &mut each);
    }
}

fn retarget(action: Action, unit: impl Fn(UnitId) -> UnitId) -> Action {
    action.target().map_or(action, |target| action.aimed_at(unit(target)))
}

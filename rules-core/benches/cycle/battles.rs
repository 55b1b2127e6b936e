//! The cycles of some battles between two `cadet` bots, and the quickest time of each.

use std::hint::black_box;
use std::time::{Duration, Instant};

use tinfield_rules::*;

use crate::Times;

pub struct Battles {
    scenario: Scenario,
    cycles: Vec<Cycle>,
}

/// All that a cycle is resolved from, and blue's view of it.
struct Cycle {
    state: State,
    view: View,
    orders: Sides<Vec<Order>>,
    dice: KeyedDice,
    resolve: Duration,
    preview: Duration,
}

impl Battles {
    pub fn fight(scenario: Scenario, battles: u8) -> Self {
        Self { cycles: (0..battles).flat_map(|seed| fight(&scenario, seed)).collect(), scenario }
    }

    /// One pass over them all.
    pub fn time(&mut self) {
        let scenario = &self.scenario;
        for it in &mut self.cycles {
            let taken = time(|| resolve(scenario, &it.state, &it.orders, &mut it.dice.clone()));
            it.resolve = it.resolve.min(taken);
            it.preview = it.preview.min(time(|| preview(scenario, &it.view, &it.orders.blue)));
        }
    }

    /// The most bytes that `resolve` holds at once in any cycle, the new state and its events included.
    pub fn memory(&self) -> u64 {
        let held = |it: &Cycle| {
            let work =
                || drop(resolve(&self.scenario, &it.state, &it.orders, &mut it.dice.clone()));
            allocation_counter::measure(work).bytes_max
        };
        self.cycles.iter().map(held).max().unwrap_or(0)
    }

    /// Reports on `resolve` and `preview`, and returns the times of `resolve`.
    pub fn report(&self) -> Times {
        let times = |of: fn(&Cycle) -> Duration| self.cycles.iter().map(of).collect();
        let resolves = Times::report(&self.scenario.name, "resolve", times(|it| it.resolve));
        Times::report("", "preview", times(|it| it.preview));
        resolves
    }
}

fn fight(scenario: &Scenario, seed: u8) -> Vec<Cycle> {
    let dice = |cycle: u16| {
        let mut key = [seed; 32];
        key[..2].copy_from_slice(&cycle.to_le_bytes());
        KeyedDice { open: key, sealed: key.map(|byte| !byte) }
    };
    let (mut state, mut cycles) = (begin(scenario, &mut dice(u16::MAX)).0, Vec::new());
    while state.outcome.is_none() {
        let views = Sides::from_fn(|side| project(scenario, &state, &[], side.into()).0);
        let orders = Sides::from_fn(|side| Bot::Cadet.orders(scenario, &views[side], 0));
        let dice = dice(state.cycle);
        let (next, _) = resolve(scenario, &state, &orders, &mut dice.clone());
        let (state, never) = (std::mem::replace(&mut state, next), Duration::MAX);
        if !state.is_deploying() {
            cycles.push(Cycle {
                state,
                view: views.blue,
                orders,
                dice,
                resolve: never,
                preview: never,
            });
        }
    }
    cycles
}

fn time<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    black_box(work());
    start.elapsed()
}

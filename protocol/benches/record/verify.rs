//! How long all five checks take, from a file's bytes, for a hundred cycles of Maida.

use std::sync::Arc;
use std::time::{Duration, Instant};

use tinfield_protocol::record::{self, Check, Chronicle, Play, Scribe, Soundness, Verification};
use tinfield_protocol::rules::{
    Action, Bot, Order, Scenario, Sides, Standing, Unit, View, project,
};
use tinfield_protocol::{Entropy, Millis, Nonce, Signer};

use crate::judge;

const CYCLES: u16 = 100;
const TARGET: Duration = Duration::from_secs(1);
const PASSES: usize = 9;

type Orders = fn(&Scenario, &View, u64) -> Vec<Order>;

pub fn is_quick() -> bool {
    let maida = Scenario::named("maida").expect("Maida ships");
    let (lasted, one) = fight(&Scenario { cycles: Some(CYCLES), ..maida.clone() }, manoeuvre, 0);
    assert_eq!(lasted, CYCLES, "an army broke");

    let (mut cycles, mut several) = (0, Vec::new());
    while cycles < CYCLES {
        let (more, file) = fight(&maida, by_the_book, several.len() as u8);
        cycles += more;
        several.push(file);
    }
    let in_earnest = format!("{} battles between cadets, {cycles} cycles", several.len());
    let times = [
        time(&format!("one battle of random manoeuvres, {CYCLES} cycles"), &[one]),
        time(&in_earnest, &several),
    ];
    judge("100 cycles of Maida verify in under a second", times.iter().all(|&time| time < TARGET))
}

fn by_the_book(scenario: &Scenario, view: &View, seed: u64) -> Vec<Order> {
    Bot::Cadet.orders(scenario, view, seed)
}

/// Armies that come to blows break long before the hundredth cycle, so these only march about.
fn manoeuvre(scenario: &Scenario, view: &View, seed: u64) -> Vec<Order> {
    let (mut random, standing) = (
        Bot::Random.orders(scenario, view, seed),
        Standing { hold_fire: true, ..Standing::default() },
    );
    let is_peaceful = |it: &Action| {
        !it.is_assault() && !matches!(it, Action::Fire { .. } | Action::Retreat { .. })
    };
    random.retain(|order| view.cycle > 0 && order.actions.iter().flatten().all(is_peaceful));
    let order = |unit: &Unit| {
        let actions = random.iter().find(|it| it.unit == unit.id).and_then(|it| it.actions.clone());
        Order { unit: unit.id, actions, standing: Some(standing) }
    };
    view.own.iter().filter(|unit| unit.on_table()).map(order).collect()
}

/// How many cycles it lasted, and its record.
fn fight(scenario: &Scenario, orders: Orders, seed: u8) -> (u16, Vec<u8>) {
    let (signer, entropy) = (&Signer::new([seed; 32]), Entropy::new([seed; 32]));
    let mut scribe = Scribe { signer, entropy, now: Millis(0) };
    let (header, mut chronicle, written) =
        Chronicle::begin(Arc::new(scenario.clone()), &mut scribe);
    let mut lines = written.lines;
    while chronicle.state.outcome.is_none() {
        let plays = Sides::from_fn(|side| {
            let (view, _) = project(scenario, &chronicle.state, &[], side.into());
            let orders = orders(scenario, &view, u64::from_be_bytes(scribe.entropy.bytes()));
            vec![Play { orders, nonce: Nonce(scribe.entropy.bytes()), ..Play::default() }]
        });
        lines.extend(chronicle.resolve(&header, plays, &mut scribe).lines);
    }
    (chronicle.state.cycle, lines.join("\n").into_bytes())
}

/// The median of several passes.
fn time(name: &str, files: &[Vec<u8>]) -> Duration {
    let mut times = [(); PASSES].map(|()| {
        let began = Instant::now();
        for file in files {
            let found = Verification::of(record::lines(&record::decode(file))).expect("a record");
            assert_eq!(found.verdict, Soundness::Sound);
            assert!(matches!(found.checks.resolution, Check::Passed { .. }));
        }
        began.elapsed()
    });
    times.sort();
    let megabytes = files.iter().map(Vec::len).sum::<usize>() as f64 / 1e6;
    let median = times[PASSES / 2];
    println!("{name:<44} {megabytes:>6.1} MB {:>6} ms", median.as_millis());
    median
}

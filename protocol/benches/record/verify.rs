//! How long all five checks take, from a file's bytes, for a hundred cycles of Maida.

use std::sync::Arc;
use std::time::{Duration, Instant};

use tinfield_protocol::record::{self, Check, Chronicle, Play, Scribe, Soundness, Verification};
use tinfield_protocol::rules::{Bot, Scenario, Sides, project};
use tinfield_protocol::{Entropy, Millis, Nonce, Signer};

use crate::judge;

const CYCLES: u16 = 100;
const TARGET: Duration = Duration::from_secs(1);
const PASSES: usize = 9;

pub fn is_quick() -> bool {
    let maida = Scenario::named("maida").expect("Maida ships");
    // Armies that fight in earnest break long before the hundredth cycle.
    let long = Scenario { cycles: Some(CYCLES), ..maida.clone() };
    let mut tried = (0..=u8::MAX).map(|seed| fight(&long, Bot::Random, seed));
    let one = tried.find(|(cycles, _)| *cycles == CYCLES).expect("some random battle lasts").1;

    let (mut cycles, mut several) = (0, Vec::new());
    while cycles < CYCLES {
        let (more, file) = fight(&maida, Bot::Cadet, several.len() as u8);
        cycles += more;
        several.push(file);
    }
    let in_earnest = format!("{} battles between cadets, {cycles} cycles", several.len());
    let times = [
        time(&format!("one battle of random orders, {CYCLES} cycles"), &[one]),
        time(&in_earnest, &several),
    ];
    judge("100 cycles of Maida verify in under a second", times.iter().all(|&time| time < TARGET))
}

/// How many cycles it lasted, and its record.
fn fight(scenario: &Scenario, bot: Bot, seed: u8) -> (u16, Vec<u8>) {
    let (signer, entropy) = (&Signer::new([seed; 32]), Entropy::new([seed; 32]));
    let mut scribe = Scribe { signer, entropy, now: Millis(0) };
    let (header, mut chronicle, written) =
        Chronicle::begin(Arc::new(scenario.clone()), &mut scribe);
    let mut lines = written.lines;
    while chronicle.state.outcome.is_none() {
        let plays = Sides::from_fn(|side| {
            let (view, _) = project(scenario, &chronicle.state, &[], side.into());
            let orders = bot.orders(scenario, &view, u64::from_be_bytes(scribe.entropy.bytes()));
            Play { orders, nonce: Nonce(scribe.entropy.bytes()), ..Play::default() }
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

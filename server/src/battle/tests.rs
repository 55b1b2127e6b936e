use std::sync::Arc;

use tinfield_protocol::record::Scribe;
use tinfield_protocol::rules::{Bot, Scenario, Side, Sides};
use tinfield_protocol::*;

use super::*;

fn secret(side: Side) -> Pass {
    SeatSecret([side as u8; 16]).into()
}

/// With every seat empty.
pub fn begun(scenario: &str) -> Decision {
    let (signer, entropy) = (&Signer::new([0; 32]), Entropy::new([0; 32]));
    let (scenario, seating) = (Scenario::named(scenario), Seating::new(&Terms::default()));
    let scribe = &mut Scribe { signer, entropy, now: Millis(0) };
    Battle::begin(Arc::new(scenario.unwrap()), seating.unwrap(), scribe)
}

/// Fights Maida with a draft and a commit from each side in each cycle. `turns` says in which
/// order the four arrive. Returns the record.
fn fight(seed: u8, mut turns: impl FnMut() -> [Side; 4]) -> Vec<String> {
    let signer = &Signer::new([seed; 32]);
    let mut scribe = Scribe { signer, entropy: Entropy::new([seed; 32]), now: Millis(0) };
    let (scenario, invitation) = (Scenario::named("maida").unwrap(), Invitation([0; 16]).into());
    let mut seating = Seating::new(&Terms::default()).unwrap();
    seating.found(SeatId(0), secret(Side::Blue), None, None).unwrap();
    seating[SeatId(1)].offer(invitation, Purpose::Fill);
    let Decision { mut battle, written, .. } =
        Battle::begin(Arc::new(scenario), seating, &mut scribe);
    let mut record = written.lines;
    let mut submit = |battle: &Battle, request| {
        let decision = decide(battle, &request, &mut scribe).unwrap().unwrap();
        record.extend(decision.written.lines);
        decision.battle
    };

    battle = submit(&battle, Request::Join { invitation, secret: secret(Side::Red), name: None });
    while let Ok(Opening { number: opening, .. }) = battle.opening() {
        let mut commands = Sides::from_fn(|side| {
            let whim = u64::from(opening) << 16 | u64::from(seed) << 8 | side as u64;
            let orders = Bot::Random.orders(battle.scenario(), &battle.view(side), whim);
            let nonce = Nonce(Hash::of_json(&whim).0);
            [Command::Draft { orders: orders.clone() }, Command::Commit { orders, nonce }]
                .into_iter()
        });
        for side in turns() {
            let (secret, command) = (secret(side), commands[side].next().unwrap());
            let revision = battle.seating.held_by(secret).unwrap().desk.revision;
            let instruction = Instruction { id: String::new(), opening, revision, command };
            battle = submit(&battle, Request::Command { secret, instruction });
        }
    }
    record
}

#[test]
fn the_order_of_submission_changes_no_byte_of_the_record() {
    use Side::{Blue, Red};
    for seed in 0..8 {
        let blue_first = fight(seed, || [Blue, Blue, Red, Red]);
        assert!(blue_first == fight(seed, || [Red, Red, Blue, Blue]), "seed {seed}");

        let mut chance = Entropy::new([seed; 32]);
        let shuffled = || {
            let mut turns = [Blue, Blue, Red, Red];
            turns.sort_by_cached_key(|_| chance.bytes::<4>());
            turns
        };
        assert!(blue_first == fight(seed, shuffled), "seed {seed}");
    }
}

#[test]
fn a_halt_renews_a_pause_that_has_run_out_and_touches_no_other() {
    let halts = |until: Option<u64>, is_over| {
        let mut battle = begun("lesson").battle;
        let pause = |until| Pause { until: Millis(until), adjourned: true, by_umpire: true };
        (battle.seating.timer.pause, battle.seating.is_over) = (until.map(pause), is_over);
        let (signer, entropy) = (&Signer::new([0; 32]), Entropy::new([1; 32]));
        let scribe = &mut Scribe { signer, entropy, now: Millis(10) };
        let after = decide(&battle, &Request::Halt, scribe).unwrap().map(|it| it.battle);
        after.is_some_and(|after| after.seating.timer.pause != battle.seating.timer.pause)
    };
    assert!(halts(Some(10), false));
    assert!(!halts(Some(11), false) && !halts(None, false) && !halts(Some(10), true));
}

//! Logs that have been changed, even by one who has the server's key.

use serde_json::{Value, json};
use tinfield_protocol::Salt;
use tinfield_protocol::campaign::Audit;
use tinfield_protocol::record::{Chain, Flaw, Soundness};

use super::*;

/// The header, and an opening; turn 1 at entry 2, its result at 4, turn 2 at 5, and the end at 7.
fn lines() -> Vec<String> {
    let mut game = Game::new();
    game.turn("a1 cross, b1 cross");
    game.settle(0, Some("a1"), &[("a1", 1, 4)]);
    game.turn("");
    game.rule(Act::End).unwrap();
    game.lines
}

fn first_flaw(lines: &[String]) -> Option<(u32, Flaw)> {
    let audit = Audit::of(lines.iter().map(String::as_str)).unwrap();
    audit.verification.first.map(|it| (it.unsound.entry, it.unsound.flaw))
}

/// Changes one value, and links and signs the whole log anew.
fn forged(entry: usize, pointer: &str, change: impl Fn(&Value) -> Value) -> Option<(u32, Flaw)> {
    let mut bodies: Vec<_> = lines()
        .iter()
        .map(|line| serde_json::from_str::<Value>(line).unwrap()["body"].clone())
        .collect();
    let value = bodies[entry].pointer_mut(pointer).unwrap();
    *value = change(value);
    let mut chain = Chain::default();
    first_flaw(&Vec::from_iter(
        bodies.iter().map(|body| chain.append(body, Salt([0; 16]), &signer())),
    ))
}

#[test]
fn a_change_or_a_gap_is_pointed_at() {
    let mut lines = lines();
    assert_eq!(first_flaw(&lines), None);
    assert_eq!(
        Audit::of(lines[..7].iter().map(String::as_str)).unwrap().verification.verdict,
        Soundness::Incomplete
    );
    lines[7] = lines[7].replace("It was agreed", "It was not");
    assert_eq!(first_flaw(&lines), Some((7, Flaw::Link)));
    lines.remove(4);
    assert_eq!(first_flaw(&lines), Some((4, Flaw::OutOfPlace { found: 5 })));
}

#[test]
fn a_log_that_is_signed_anew_is_still_found_out() {
    assert_eq!(forged(2, "/campaign-step/at", Value::clone), None);
    let other = |_: &Value| json!("11".repeat(32));
    assert_eq!(forged(5, "/campaign-step/cast/shares/open", other), Some((5, Flaw::Shares)));
    assert!(matches!(
        forged(5, "/campaign-step/cast/nonces/0", other),
        Some((5, Flaw::Dice { .. }))
    ));
    let refought = [
        (2, "/campaign-step/deed/act/resolve/plays/0/orders/0/to", json!(5)),
        (2, "/campaign-step/deed/act/resolve/plays/0/orders/0/to", json!(500)),
        (4, "/campaign-step/deed/act/settle/report/units/0/toll/killed", json!(0)),
        (4, "/campaign-step/deed/warrant", json!(null)),
        (7, "/campaign-step/state", other(&Value::Null)),
    ];
    for (entry, pointer, value) in refought {
        let found = forged(entry, pointer, |_| value.clone());
        assert!(
            matches!(found, Some((at, Flaw::Refought(_))) if at as usize == entry),
            "{pointer}: {found:?}"
        );
    }
    for (pointer, value) in
        [("/campaign/campaign/roads/0/ends/0", 99), ("/campaign/campaign/terms/promotion", 0)]
    {
        assert!(
            matches!(forged(0, pointer, |_| json!(value)), Some((0, Flaw::Scenario(_)))),
            "{pointer}"
        );
    }
}

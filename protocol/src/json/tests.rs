use std::collections::BTreeMap;

use serde_json::json;

use super::*;
use crate::rules::{Bot, KeyedDice, Scenario, Sides, Viewer, begin, project, resolve};

#[track_caller]
fn is_as_the_library_writes(value: &impl Serialize) {
    assert_eq!(to_json(value), serde_json::to_string(value).unwrap());
}

#[test]
fn every_shape_is_written_as_the_library_writes_it() {
    #[derive(Serialize)]
    enum Shape {
        Unit,
        Newtype(Option<char>),
        Tuple(i8, f32),
        Fields { empty: Empty, pair: Pair },
        NoFields {},
    }
    #[derive(Serialize)]
    struct Empty;
    #[derive(Serialize)]
    struct Pair(bool, Vec<()>);
    is_as_the_library_writes(&[
        Shape::Unit,
        Shape::Newtype(None),
        Shape::Newtype(Some('"')),
        Shape::Tuple(i8::MIN, 0.1),
        Shape::Fields { empty: Empty, pair: Pair(false, Vec::new()) },
        Shape::NoFields {},
    ]);
    is_as_the_library_writes(&BTreeMap::from([(-1, [u64::MAX, 0]), (20, [9, 10])]));
    is_as_the_library_writes(&json!({ "": {}, "a\"b": [[], ",", i64::MIN, true] }));
}

#[test]
fn text_is_escaped_as_the_library_escapes_it() {
    for letter in ('\0'..='\u{100}').chain("騎\u{2028}🐎".chars()) {
        is_as_the_library_writes(&format!("Гвардия{letter}"));
    }
}

#[test]
fn numbers_have_the_digits_that_the_library_gives_them() {
    for thousandths in (-30_000..30_000).chain((0..i64::from(u32::MAX) * 12).step_by(1_000_010)) {
        is_as_the_library_writes(&(thousandths as f64 / 1000.0));
    }
    is_as_the_library_writes(&[-0.0, 0.1 + 0.2, 1e-9, 1e300, f64::NAN, f64::NEG_INFINITY]);
}

#[test]
fn battles_are_written_as_the_library_writes_them() {
    for name in ["maida", "lake-peipus"] {
        let scenario = Scenario::named(name).unwrap();
        is_as_the_library_writes(&scenario);
        let dice = &mut KeyedDice { open: [1; 32], sealed: [2; 32] };
        let (mut state, mut events) = begin(&scenario, dice);
        for _ in 0..6 {
            is_as_the_library_writes(&(&state, &events));
            let view = |viewer: Viewer| project(&scenario, &state, &[], viewer).0;
            let orders = Sides::from_fn(|side| Bot::Rush.orders(&scenario, &view(side.into()), 0));
            is_as_the_library_writes(&(view(Viewer::Blue), &orders));
            (state, events) = resolve(&scenario, &state, &orders, dice);
        }
    }
}

#[test]
fn what_has_been_written_is_copied_as_it_is() {
    let written: Vec<Json> = serde_json::from_str(r#"[{"a": 1.50},"\u0041"]"#).unwrap();
    assert_eq!(to_json(&written), r#"[{"a": 1.50},"\u0041"]"#);
}

use std::panic::{AssertUnwindSafe, catch_unwind};

use rand_chacha::ChaCha20Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use toml::{Table, Value};

use crate::geometry::Length;
use crate::print::{Measure, Slot, Values};
use crate::*;

const SKIRMISH: &str = r#"name = "skirmish"
title = "A skirmish"
table = { width = 900, depth = 900 }
cycles = 5
"#;

/// The least scenario of a book, with these `rules`.
fn read(book: BookName, rules: &str) -> Result<Scenario, Vec<Problem>> {
    let kind = if book == BookName::Medieval { "light-foot" } else { "cossacks" };
    let unit =
        |side, y| format!("{{ id = '{side}', side = '{side}', type = '{kind}', at = [450, {y}] }}");
    let units = format!("units = [{}, {}]", unit("blue", 200), unit("red", 700));
    Scenario::from_toml(&format!("{SKIRMISH}rulebook = '{}'\n{units}\n{rules}", book.name()))
}

fn refusal(book: BookName, rules: &str) -> String {
    read(book, &format!("[rules]\n{rules}")).expect_err(rules)[0].to_string()
}

fn slots(book: BookName) -> Vec<Slot> {
    let rules = Rulebook::standard(book);
    let tables: Vec<_> = book.rules().into_iter().flat_map(|it| rules.tables(it.0)).collect();
    let slots = tables.iter().flat_map(|table| table.slots()).map(|(slot, _)| slot.clone());
    slots.filter(|slot| Values::standard(book).get(&slot.key).is_some()).collect()
}

/// House rules that give every value of a book, as `change` has it.
fn rewritten(book: BookName, mut change: impl FnMut(&Slot, &Value) -> Value) -> String {
    fn tidy(value: &mut Value) {
        let Value::Table(table) = value else { return };
        table.remove("printed");
        table.iter_mut().for_each(|(_, value)| tidy(value));
    }
    let mut rules = Value::Table(Rulebook::standard(book).data());
    for slot in slots(book) {
        let place = slot.key.split('.').fold(&mut rules, |value, part| match value {
            Value::Array(items) => &mut items[part.parse::<usize>().unwrap()],
            table => table.as_table_mut().unwrap().entry(part).or_insert(0.into()),
        });
        *place = change(&slot, Values::standard(book).get(&slot.key).unwrap());
    }
    let sort = |list: &mut Value| {
        let key = |it: &Value| it.clone().try_into::<Length>().unwrap();
        list.as_array_mut().unwrap().sort_by_key(key);
    };
    rules["artillery"]["zones"]
        .as_array_mut()
        .unwrap()
        .iter_mut()
        .for_each(|it| sort(&mut it["edges"]));
    for weapon in ["bow", "crossbow", "handgun"].into_iter().filter(|_| book == BookName::Medieval)
    {
        sort(&mut rules["shoot"][weapon]["ranges"]);
    }
    tidy(&mut rules);
    Table::from_iter([("rules".to_owned(), rules)]).to_string()
}

fn number(length: Length) -> Value {
    Value::try_from(length).unwrap()
}

#[test]
fn every_value_of_the_tables_can_be_changed_and_each_change_is_told() {
    for book in BookName::ALL {
        let other = |slot: &Slot, value: &Value| match slot.measure {
            Measure::Choice(all) => {
                (*all.among.iter().find(|&&it| value.as_str() != Some(it)).unwrap()).into()
            }
            Measure::Several(_) => Value::Array(Vec::new()),
            // An engine keeps its row of the zones.
            _ if slot.key.ends_with("calibre") => 4.into(),
            _ => {
                let now: Length = value.clone().try_into().unwrap();
                let step = Length::cm(if now < *slot.range().end() { 1 } else { -1 });
                number(now + step)
            }
        };
        let scenario = read(book, &rewritten(book, other)).unwrap_or_else(|it| panic!("{}", it[0]));
        let (house, standard) = (Values::of(&scenario.rules), Values::standard(book));
        let mut keys: Vec<_> = slots(book).into_iter().map(|slot| slot.key).collect();
        keys.sort();
        keys.dedup();
        assert!(keys.len() > 300 && keys.iter().all(|key| house.get(key) != standard.get(key)));
        let changes = scenario.rules.changes();
        assert!(changes.iter().all(|it| it.rule.is_some() && it.standard != it.house));
        assert_eq!(changes.len(), keys.len());
        assert!(scenario.house_ruled && scenario.validate().is_ok());
    }
}

/// Seed 0 takes every least value and seed 1 every greatest. The others mix them with the standard.
fn extreme(book: BookName, seed: u64, is_kept: impl Fn(&str) -> bool) -> String {
    let mut chance = ChaCha20Rng::seed_from_u64(seed);
    rewritten(book, |slot, standard| {
        let draw = chance.next_u32() as usize;
        match (
            slot.measure,
            if seed < 2 { seed as usize } else { draw % (1 + seed as usize % 5 * 2).max(2) },
        ) {
            _ if is_kept(&slot.key) => standard.clone(),
            (Measure::Choice(all), 0 | 1) => all.among[draw / 16 % all.among.len()].into(),
            (Measure::Several(_), 0 | 1) => Value::Array(Vec::new()),
            (_, 0) => number(*slot.range().start()),
            (_, 1) => number(*slot.range().end()),
            _ => standard.clone(),
        }
    })
}

/// `BATTLES=200 cargo test -p tinfield-rules house_rules` searches further.
fn seeds(usually: u64) -> std::ops::Range<u64> {
    0..std::env::var("BATTLES").map_or(usually, |count| count.parse().unwrap())
}

/// The cases bring every rule into play. What they expect no longer holds, but they must end.
#[test]
fn no_value_within_its_bounds_stops_a_case() {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/cases")).unwrap();
    let texts = files.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap());
    let mut cases: Vec<_> = texts.flat_map(|text| Case::from_toml(&text).unwrap()).collect();
    let mut stopped = Vec::new();
    for (seed, book) in seeds(5).flat_map(|seed| BookName::ALL.map(|book| (seed, book))) {
        let rules = extreme(book, seed, |_| false);
        let rules = read(book, &rules).unwrap_or_else(|it| panic!("seed {seed}: {}", it[0])).rules;
        for case in cases.iter_mut().filter(|case| case.scenario.rulebook == book) {
            case.scenario.rules = rules.clone();
            if catch_unwind(AssertUnwindSafe(|| case.run())).is_err() {
                stopped.push((seed, case.title.clone()));
            }
        }
    }
    assert_eq!(stopped, []);
}

#[test]
fn no_value_within_its_bounds_stops_a_battle() {
    for (seed, book) in seeds(3).flat_map(|seed| BookName::ALL.map(|book| (seed, book))) {
        let mut file = Quick { book, size: BattleSize::Small, seed: seed as u32 }.source();
        if book == BookName::Napoleonic && seed % 2 == 1 {
            file.insert_str(0, "artillery = 'tables'\ncommand = true\n");
        }
        // The armies must still have room to deploy, and ground to stand on.
        let is_kept = |key: &str| {
            key.contains("_base")
                || key.ends_with("files")
                || key.ends_with("going")
                || key.ends_with("sight")
        };
        let scenario = Scenario::from_toml(&(file + &extreme(book, seed, is_kept)));
        let scenario = &scenario.unwrap_or_else(|it| panic!("seed {seed}: {}", it[0]));
        let dice = |cycle: u16| KeyedDice { open: [cycle as u8; 32], sealed: [seed as u8; 32] };
        let (mut state, _) = begin(scenario, &mut dice(u16::MAX));
        while state.outcome.is_none() && state.cycle < 9 {
            let orders = Sides::from_fn(|side| {
                let bots = [Bot::Rush, Bot::Cadet, Bot::Random];
                let (view, _) = project(scenario, &state, &[], side.into());
                bots[(seed as usize + side as usize) % 3].orders(scenario, &view, seed)
            });
            let (after, _) = resolve(scenario, &state, &orders, &mut dice(state.cycle));
            assert!(after.cycle > state.cycle || after.outcome.is_some());
            state = after;
        }
    }
}

#[test]
fn a_table_with_no_rows_stops_no_case() {
    let rules = "[rules]\nartillery.zones = []\nguns.equipment = []\ncommand.quick_nations = []";
    let rules = read(BookName::Napoleonic, rules).unwrap().rules;
    assert!(rules.changes().iter().all(|it| it.rule.is_some()));
    let guns = include_str!("../../../cases/guns.toml");
    let shooting = include_str!("../../../cases/medieval-shooting.toml");
    let mut altered = 0;
    for mut case in [guns, shooting].into_iter().flat_map(|text| Case::from_toml(text).unwrap()) {
        case.scenario.rules.common = rules.common.clone();
        if case.scenario.rulebook == BookName::Napoleonic {
            case.scenario.rules = rules.clone();
        }
        altered += usize::from(!case.run().iter().all(Trial::passed));
    }
    assert!(altered > 10);
}

#[test]
fn what_would_be_ignored_or_is_past_a_limit_is_refused() {
    let kinds =
        |count| (0..count).map(|it| format!("terrain.k{it}.look = 'wood'\n")).collect::<String>();
    for (rules, says) in [
        ("fire.hit.house.gifted = 1", "use one of good-class, poor-class"),
        ("guns.overhead.open_order = [2, 3, 4, 5]", "4 items in this list, and the limit is 3"),
        ("troops.gun_base = [4, 5]", "expected a table"),
        ("terrain.house = { look = 'village', width = -3 }", "from 0 to 20, not -3"),
        ("terrain.'a.b' = { look = 'wood' }", "letters, digits"),
        ("terrain.bog = { look = 'marsh', name = '' }", "from 1 to 200"),
        (&format!("command.quick_nations = [{}]", "'french',".repeat(13)), "the limit is 12"),
        (&kinds(73), "101 kinds of terrain"),
        (&kinds(101).replace("terrain.", ""), "101 items"),
    ] {
        let refusal = refusal(BookName::Napoleonic, rules);
        assert!(refusal.contains(says), "{refusal}");
    }
}

#[test]
fn rules_that_restate_the_book_are_no_house_rules() {
    let scenario = read(BookName::Napoleonic, "[rules]\nfire.musket.zone = 5").unwrap();
    assert!(!scenario.house_ruled);
}

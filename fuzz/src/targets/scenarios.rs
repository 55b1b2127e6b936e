//! A scenario's file, or the editor's draft of one: checked, drawn, and fought for a few cycles.

use tinfield::words::{Language, Narrator, differences, rulebook};
use tinfield_protocol::rules::draft::Draft;
use tinfield_protocol::rules::geometry::Point;
use tinfield_protocol::rules::{self, Bot, Scenario, Side, Sides, UnitId, Viewer};
use tinfield_protocol::{BattleId, Entropy, Shares, to_json};

use super::{Target, assert_is_kept, settings};

const CYCLES: u32 = 4;

pub const TARGET: Target = Target {
    name: "scenarios",
    seeds: |root| {
        let mut seeds = settings(root, "rules-core/scenarios", Scenario::from_toml);
        let draft = |file: &Vec<u8>| Draft::from_toml(&String::from_utf8_lossy(file)).unwrap();
        let drafts = Vec::from_iter(seeds[..4].iter().map(|file| to_json(&draft(file)).into()));
        // With every value of its book as a house rule, so that each is pushed to its ends.
        let house_ruled = ["napoleonic", "medieval"].map(|book| {
            let read = |path: &str| std::fs::read_to_string(root.join(path)).unwrap();
            let scenario = read(&format!("server/tests/secrecy/{book}.toml"));
            let mut rules = serde_json::json!({});
            for file in ["common", book] {
                let file = read(&format!("rules-core/rulebooks/{file}.toml"));
                let sections = Draft(file.parse().unwrap());
                for (key, section) in &sections.0 {
                    rules[key] = unprinted(serde_json::to_value(section).unwrap());
                }
            }
            let mut draft = serde_json::to_value(Draft::from_toml(&scenario).unwrap()).unwrap();
            draft["rules"] = rules;
            draft.to_string().into()
        });
        seeds.extend(drafts.into_iter().chain(house_ruled));
        seeds
    },
    run,
};

fn unprinted(mut rules: serde_json::Value) -> serde_json::Value {
    if let Some(table) = rules.as_object_mut() {
        table.remove("printed");
        table.values_mut().for_each(|value| *value = unprinted(value.take()));
    }
    rules
}

fn run(input: &[u8]) -> Option<()> {
    let text = str::from_utf8(input).ok()?;
    let draft: Draft = serde_json::from_str(text).ok().or_else(|| Draft::from_toml(text).ok())?;
    let (appraisal, read) = (draft.appraise(), Scenario::from_toml(&draft.to_toml()));
    assert_eq!(appraisal.remarks.is_empty(), read.is_ok(), "{:?}", read.err());
    let Ok(scenario) = read else {
        draft.place(&[UnitId(0), UnitId(1)]);
        rules::dead_ground(&draft.sound_part()?, Point::cm(10, 10));
        return None;
    };
    // A record's scenario is checked without its file, and must pass if the file did.
    scenario.validate().unwrap();
    assert_is_kept(&scenario);
    if scenario.house_ruled {
        rulebook(Language::En, &scenario.rules);
        differences(Language::Ru, &scenario.rules);
    }
    fight(&scenario);
    Some(())
}

fn fight(scenario: &Scenario) {
    let shares = Shares::draw(&mut Entropy::new([0; 32]));
    let dice = |opening| shares.dice(BattleId([0; 16]), opening, Sides::default());
    let (mut state, _) = rules::begin(scenario, &mut dice(0));
    for opening in 1..=CYCLES {
        let orders = Sides::from_fn(|side| {
            let (view, _) = rules::project(scenario, &state, &[], side.into());
            let bot = [Bot::Rush, Bot::Random, Bot::Cadet][(opening as usize + side as usize) % 3];
            let orders = bot.orders(scenario, &view, opening.into());
            rules::check(scenario, &view, &orders).unwrap();
            if side == Side::Blue {
                rules::preview(scenario, &view, &orders);
            }
            orders
        });
        let events;
        (state, events) = rules::resolve(scenario, &state, &orders, &mut dice(opening));
        if opening == CYCLES || state.outcome.is_some() {
            let (_, entries) = rules::project(scenario, &state, &events, Viewer::Umpire);
            Narrator::new(Language::Ru, scenario).lines(&entries);
            assert_is_kept(&events);
            return assert_is_kept(&state);
        }
    }
}

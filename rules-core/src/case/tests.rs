use std::collections::BTreeSet;

use super::*;
use crate::scenario::source::{spelling, variants};
use crate::{Event, Factor, Origin};

fn shipped() -> Vec<Case> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/cases");
    let mut paths: Vec<_> =
        std::fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()).collect();
    paths.sort();
    let read = |path: &std::path::PathBuf| {
        let text = std::fs::read_to_string(path).unwrap();
        Case::from_toml(&text).unwrap_or_else(|problems| {
            let (line, _) = problems[0].line_and_column(&text);
            panic!("{}:{line}: {}", path.display(), problems[0])
        })
    };
    paths.iter().flat_map(read).collect()
}

#[test]
fn every_case_passes() {
    let failure = |case: &Case| {
        let (cycle, Trial { faults, .. }) = (1..).zip(case.run()).find(|(_, it)| !it.passed())?;
        Some(format!("{}, cycle {cycle}\n  {}", case.title, faults.join("\n  ")))
    };
    let failures: Vec<_> = shipped().iter().filter_map(failure).collect();
    assert!(failures.is_empty(), "`tinfield case FILE` shows the log of\n{}", failures.join("\n"));
}

#[test]
fn every_rule_has_a_case() {
    let covered: BTreeSet<_> = shipped().into_iter().flat_map(|case| case.rules).collect();
    let missing: Vec<_> = Rule::ALL.iter().filter(|rule| !covered.contains(rule)).collect();
    assert!(missing.is_empty(), "no case is about {missing:?}");
}

#[test]
fn every_modifier_is_applied_in_some_case() {
    let mut missing = variants::<Factor>("?".into());
    for entry in shipped().iter().flat_map(Case::run).flat_map(|trial| trial.log) {
        let Event::Rolled { roll } = entry.event else { continue };
        missing.retain(|name| roll.test.modifiers.iter().all(|it| spelling(it.factor) != *name));
    }
    assert!(missing.is_empty(), "no case applies {missing:?}");
}

/// One volley that takes a figure, with one more line in its cycle.
fn volley(line: &str) -> Result<Vec<String>, String> {
    let text = format!(
        r#"[[case]]
        title = "A volley"
        rulebook = "napoleonic"
        units = [
          {{ id = "line", side = "blue", type = "line-infantry", at = [100, 50] }},
          {{ id = "foe", side = "red", type = "line-infantry", at = [100, 58] }},
        ]
        [[case.cycle]]
        orders.line = [{{ fire = "foe" }}]
        dice."line fire.hit" = [6]
        dice."line fire.loss" = [6, 6]
        {line}"#
    );
    let cases = Case::from_toml(&text).map_err(|problems| problems[0].to_string())?;
    Ok(cases[0].run().remove(0).faults)
}

#[test]
fn every_check_passes_on_the_truth_and_fails_on_anything_else() {
    let checks = [
        ("unit = 'foe', figures", "11", "12"),
        ("unit = 'foe', lost", "1", "0.5"),
        ("unit = 'foe', at", "[100, 58.1]", "[100, 58.2]"),
        ("unit = 'foe', at = [100, 60], within", "2", "1.9"),
        ("unit = 'foe', facing", "-180", "0"),
        ("unit = 'line', size", "[18, 1.5]", "[18, 3]"),
        ("unit = 'foe', formation", "'line'", "'square'"),
        ("unit = 'foe', is", "['under-fire']", "['attacked']"),
        ("unit = 'foe', not", "['fleeing']", "['under-fire']"),
        ("unit = 'line', refused", "'none'", "'wavering'"),
        ("unit = 'line', cut_short", "'none'", "'wavering'"),
        ("unit = 'line', roll", "'fire.hit'", "'melee.combat'"),
        ("unit = 'line', roll = 'fire.hit', count", "4", "3"),
        ("unit = 'line', roll = 'fire.hit', zone", "2", "3"),
        ("unit = 'line', roll = 'fire.hit', target", "'foe'", "'line'"),
        ("unit = 'line', roll = 'fire.loss', needs", "8", "7"),
        ("unit = 'line', roll = 'fire.loss', total", "12", "11"),
        ("unit = 'line', roll = 'fire.loss', throw", "'two-d6'", "'d6'"),
        ("unit = 'line', roll = 'fire.loss', origin", "'house'", "'printed'"),
        ("unit = 'foe', roll = 'morale.test', courage", "5", "6"),
        ("unit = 'foe', roll = 'morale.test', modifier", "-4", "-2"),
        ("unit = 'foe', roll = 'morale.test', factors.unsupported", "-2", "0"),
        ("event", "'fired'", "'fled'"),
        ("event = 'fired', tick", "120", "60"),
        ("event = 'fired', with.target", "'foe'", "'line'"),
        ("side = 'blue', sees", "['foe']", "[]"),
        ("side = 'blue', markers", "0", "1"),
        ("side = 'blue', points", "1", "0"),
        ("winner", "'none'", "'blue'"),
    ];
    for (key, truth, other) in checks {
        let faults = |value| volley(&format!("expect = [{{ {key} = {value} }}]")).unwrap().len();
        assert_eq!((faults(truth), faults(other)), (0, 1), "{key}");
    }
}

#[test]
fn cover_is_marked_as_printed_unless_a_house_rule_gave_its_figure() {
    let origin = |kind: &str, house_rules: &str| {
        let text = format!(
            r#"[[case]]
            title = "A volley into cover"
            rulebook = "napoleonic"
            house_rules.terrain = {{ {house_rules} }}
            terrain = [{{ kind = "{kind}", area = [[80, 55], [120, 55], [120, 70], [80, 70]] }}]
            units = [
              {{ id = "line", side = "blue", type = "line-infantry", at = [100, 50] }},
              {{ id = "foe", side = "red", type = "line-infantry", at = [100, 58] }},
            ]
            [[case.cycle]]
            orders.line = [{{ fire = "foe" }}]
            dice."line fire.hit" = [6]
            expect = [{{ winner = "none" }}]"#
        );
        let log = Case::from_toml(&text).unwrap()[0].run().remove(0).log;
        let mut modifiers = log.into_iter().flat_map(|entry| match entry.event {
            Event::Rolled { roll } => roll.test.modifiers,
            _ => Vec::new(),
        });
        modifiers.find(|it| it.factor == Factor::TargetInCover).unwrap().origin
    };
    assert_eq!(origin("wood", ""), Origin::Printed);
    assert_eq!(origin("wood", "wood.cover.shot = -3"), Origin::Printed);
    assert_eq!(origin("wood", "wood.cover.muskets = -3"), Origin::House);
    assert_eq!(origin("reeds", "reeds = { look = 'marsh', cover.muskets = -2 }"), Origin::House);
}

#[test]
fn a_loaded_die_that_is_not_used_fails_the_case() {
    let faults = volley("dice.'foe fire.hit' = [3]\nexpect = [{ winner = 'none' }]");
    assert_eq!(faults.unwrap(), ["foe fire.hit: the loaded dice [3] were not used"]);
}

#[test]
fn a_case_that_could_pass_by_a_slip_is_refused() {
    let slips = [
        ("", "expects nothing"),
        ("expect = [{ unit = 'foe' }]", "checks nothing"),
        ("expect = [{ unit = 'foe', figurs = 11 }]", "unknown key `figurs`"),
        ("expect = [{ unit = 'fo', figures = 11 }]", "no unit is called `fo`"),
        ("expect = [{ unit = 'foe', zone = 2 }]", "needs a `roll`"),
        ("expect = [{ event = 'fird', count = 0 }]", "no event is called `fird`"),
        ("dice.'foe fire.hit' = [7]\nexpect = [{ winner = 'none' }]", "from 1 to 6"),
    ];
    for (line, words) in slips {
        let refusal = volley(line).unwrap_err();
        assert!(refusal.contains(words), "{refusal}");
    }
}

/// Each cycle of a short battle, saved as a case.
fn saved(name: &str, bot: crate::Bot) -> Vec<String> {
    let scenario = Scenario::named(name).unwrap();
    let dice =
        |cycle: u16| crate::KeyedDice { open: [cycle as u8; 32], sealed: [!cycle as u8; 32] };
    let (mut state, mut cases) = (begin(&scenario, &mut dice(99)).0, Vec::new());
    while state.outcome.is_none() && state.cycle < 8 {
        let view = |side: crate::Side| project(&scenario, &state, &[], side.into()).0;
        let orders = Sides::from_fn(|side| bot.orders(&scenario, &view(side), state.cycle.into()));
        let (next, events) = resolve(&scenario, &state, &orders, &mut dice(state.cycle));
        let (_, entries) = project(&scenario, &next, &events, Viewer::Umpire);
        cases.push(Case::write("\"A\"\n]] = 1", &scenario, [&state, &next], &orders, &entries));
        let case = Case::from_toml(&cases[cases.len() - 1]).unwrap().remove(0);
        let Trial { faults, log } = case.run().remove(0);
        assert_eq!((faults, log), (Vec::new(), entries), "{name}, cycle {}", state.cycle);
        state = next;
    }
    cases
}

#[test]
fn a_cycle_saved_from_a_battle_is_fought_again_event_for_event() {
    for name in ["shevardino", "courtrai"] {
        saved(name, crate::Bot::Random);
    }
    saved("lake-peipus", crate::Bot::Rush);
}

#[test]
fn a_saved_cycle_goes_otherwise_with_other_orders_and_refuses_a_strange_unit() {
    let text = saved("maida", crate::Bot::Rush).remove(1);
    let idle: Vec<_> = text.lines().filter(|line| !line.starts_with("orders.")).collect();
    let trials = Case::from_toml(&idle.join("\n")).unwrap()[0].run();
    assert!(trials[0].faults.iter().any(|fault| fault.contains(": at is ")), "{trials:?}");

    let problems = Case::from_toml(&text.replacen(" id = 0,", " id = 999,", 1)).err().unwrap();
    assert_eq!(problems[0].to_string(), "the position's units are not those of its scenario");
}

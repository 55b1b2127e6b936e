use std::collections::BTreeSet;

use super::*;
use crate::{KeyedDice, Rule, Shape, begin, take_the_field};

const SKIRMISH: &str = r#"name = "skirmish"
title = "A skirmish"
rulebook = "napoleonic"
table = { width = 120, depth = 90 }
cycles = 6
terrain = [{ kind = "wood", area = [[70, 60], [110, 60], [110, 70], [70, 70]] }]
units = [
  { id = "chief", side = "blue", type = "general", rank = "chief", at = [60, 10] },
  { id = "foot", side = "blue", type = "line-infantry", general = "chief", at = [60, 20] },
  { id = "guns", side = "red", type = "foot-artillery", calibre = 6, at = [30, 70] },
]
"#;

const DUMMY_IN_VIEW: &str = r#"70] },
  { id = "decoy", side = "red", type = "dummy", at = [50, 80] },
]"#;

/// The one problem that a change to the skirmish causes.
#[track_caller]
fn refused(old: &str, new: &str) -> ((usize, usize), Problem) {
    assert!(SKIRMISH.contains(old));
    let text = SKIRMISH.replacen(old, new, 1);
    let mut problems = Scenario::from_toml(&text).unwrap_err();
    assert_eq!(problems.len(), 1, "{problems:?}");
    (problems[0].line_and_column(&text), problems.remove(0))
}

#[test]
fn every_shipped_scenario_is_sound_under_its_own_name_in_both_languages() {
    for scenario in Scenario::shipped() {
        assert_eq!(Scenario::named(&scenario.name).as_ref(), Some(&scenario));
        assert_eq!(scenario.validate(), Ok(()));
        let armies = [&scenario.armies.blue, &scenario.armies.red];
        let texts = [&scenario.title, &scenario.description].into_iter();
        let texts = texts.chain(armies.into_iter().flat_map(|army| [&army.name, &army.briefing]));
        let texts = texts.chain(scenario.muster.iter().map(|unit| &unit.name));
        let texts = texts.chain(scenario.objectives.iter().map(|objective| &objective.name));
        for text in texts.chain(scenario.terrain.iter().flat_map(|feature| &feature.name)) {
            assert!(!text.en.is_empty() && text.ru.is_some(), "{}: {text:?}", scenario.name);
        }
    }
}

#[test]
fn however_the_hidden_positions_are_dealt_nobody_in_them_is_seen() {
    for (scenario, seed) in Scenario::shipped().iter().flat_map(|it| (0..12).map(move |n| (it, n)))
    {
        let dice = &mut KeyedDice { open: [seed; 32], sealed: [seed; 32] };
        let state = take_the_field(scenario, &begin(scenario, dice).0, dice);
        for (unit, dealt) in scenario.muster.iter().zip(&state.units) {
            let is_hidden = matches!(unit.start, Start::Hidden { .. });
            assert!(!is_hidden || dealt.marker.is_some(), "{}: {}", scenario.name, unit.key);
        }
    }
}

#[test]
fn a_problem_has_its_line_its_column_and_its_rule() {
    let zone = "cycles = 6\nred.zone = [[0, 20], [120, 20], [120, 90], [0, 90]]";
    let cases = [
        ("calibre = 6", "calibre = 7", (10, 67), Some(Rule::FireZones), "no 7-pounder"),
        ("[60, 20]", "[60, 200]", (9, 81), Some(Rule::TableMeasure), "off the 120 by 90"),
        ("\"wood\"", "\"forest\"", (6, 21), Some(Rule::TableTerrain), "called `forest`"),
        ("\"wood\"", "\"wood\", level = 2", (6, 37), Some(Rule::SightHeight), "only a hill"),
        ("general = \"chief\"", "general = \"guns\"", (9, 67), Some(Rule::GeneralChain), "blue's"),
        ("cycles = 6", zone, (6, 12), Some(Rule::BattleDeploy), "must not overlap"),
        ("[60, 20]", "[60, 40]", (9, 81), Some(Rule::BattleDeploy), "inside its side's zone"),
        ("[30, 70]", "[90, 62]", (10, 75), Some(Rule::TerrainGoing), "cannot stand in `wood`"),
        ("70] },\n]", DUMMY_IN_VIEW, (11, 54), Some(Rule::MarkerDummy), "the enemy sees it"),
        ("cycles = 6", "cycles = 1001", (5, 10), None, "from 1 to 1000, not 1001"),
        ("cycles = 6", "cycles = 6\nfogg = 1", (6, 1), None, "unknown key `fogg`"),
        ("id = \"guns\"", "id = \"foot\"", (10, 10), None, "two units"),
        ("[110, 60], [110, 70]", "[110, 70], [110, 60]", (6, 36), None, "crosses itself"),
        ("cycles = 6", "cycles = 6\nrules.fire.musket.zone = 0", (6, 26), None, "not 0"),
        ("cycles = 6", "cycles = 6\nrules.fire.hit.printed = {}", (6, 26), None, "never a printed"),
    ];
    for (old, new, place, rule, words) in cases {
        let (found, problem) = refused(old, new);
        assert_eq!((found, problem.rule), (place, rule), "{problem}");
        assert!(problem.to_string().contains(words), "{problem}");
    }
}

#[test]
fn a_flank_march_is_held_to_its_rule() {
    let march = |figures: u16, keys: &str| {
        let brigade = format!(
            "70] }},
            {{ id = 'brigadier', side = 'blue', type = 'general', at = [20, 10] }},
            {{ id = 'wing', side = 'blue', type = 'line-infantry', figures = {figures}, at = [20, 20] }},
            ]\nblue.flank_march = {{\n{keys} }}"
        );
        let text = SKIRMISH.replace("70] },\n]", &brigade);
        let problem = Scenario::from_toml(&text).err()?.remove(0);
        assert_eq!(problem.rule, Some(Rule::CommandFlankMarch), "{problem}");
        Some((problem.line_and_column(&text).0, problem.defect.to_string()))
    };
    let note = "leader = 'brigadier',\nunits = ['wing'],\ncycle = 3,\nat = [0, 45]";
    assert_eq!(march(12, note), None);
    let too_large = "a flank march may take half the army, 15 figures, and has 18";
    assert_eq!(march(18, note), Some((16, too_large.to_owned())));
    let slips = [
        ("brigadier", "chief", 15),
        ("wing", "guns", 16),
        ("3", "7", 17),
        ("45", "75", 18),
        ("[0", "[50", 18),
    ];
    for (old, new, line) in slips {
        assert_eq!(march(12, &note.replace(old, new)).map(|it| it.0), Some(line), "{new}");
    }
}

#[test]
fn the_even_fields_are_the_same_from_both_sides() {
    is_the_same_from_both_sides("even-field", 20);
    is_the_same_from_both_sides("tourney-field", 12);
}

fn is_the_same_from_both_sides(name: &str, units: usize) {
    let field = Scenario::named(name).unwrap();
    let turned = |at: Point| Point::new(field.table.width, field.table.depth) - at;
    let outline = |points: &[Point], turn: bool| {
        BTreeSet::from_iter(points.iter().map(|&at| if turn { turned(at) } else { at }))
    };
    let ground = |turn| {
        let features = field.terrain.iter().map(|it| {
            let (Shape::Area(Polygon(points)) | Shape::Line(points)) = &it.shape;
            (it.kind.as_str(), i32::from(it.level), outline(points, turn))
        });
        let objectives = field.objectives.iter();
        let objectives =
            objectives.map(|it| ("", it.radius.0 * i32::from(it.points), outline(&[it.at], turn)));
        BTreeSet::from_iter(features.chain(objectives))
    };
    assert_eq!(ground(false), ground(true));
    assert_eq!(outline(&field.armies.blue.zone.0, true), outline(&field.armies.red.zone.0, false));

    let [blue, red] =
        Side::BOTH.map(|side| Vec::from_iter(field.muster.iter().filter(|it| it.side == side)));
    assert_eq!(blue.iter().filter(|unit| unit.kind != Kind::Dummy).count(), units);
    assert_eq!(blue.len(), red.len());
    for (blue, red) in blue.into_iter().zip(red) {
        let Muster { key, name, side, start, general, .. } = red.clone();
        assert_eq!(Muster { key, name, side, start, general, ..blue.clone() }, *red);
        let pose =
            blue.start.pose().map(|it| Pose { at: turned(it.at), facing: it.facing.opposite() });
        assert_eq!(pose, start.pose());
        let superior =
            |unit: &Muster| unit.general.map(|it| field[it].key.replace(unit.side.name(), ""));
        assert_eq!(superior(blue), superior(red));
    }
}

#[test]
fn an_outline_may_repeat_its_points() {
    let drawn = SKIRMISH.replace("[70, 70]]", "[70, 70], [70, 70], [70, 60]]");
    assert_eq!(Scenario::from_toml(&drawn).unwrap(), Scenario::from_toml(SKIRMISH).unwrap());
}

#[test]
fn a_house_rule_changes_one_value_and_leaves_the_rest() {
    let text = format!("{SKIRMISH}rules.fire.musket.zone = 6");
    let mut expected = Scenario::from_toml(SKIRMISH).unwrap();
    let crate::Book::Napoleonic(tables) = &mut expected.rules.book else { panic!() };
    tables.fire.musket.zone = Length::cm(6);
    expected.house_ruled = true;
    assert_eq!(Scenario::from_toml(&text), Ok(expected));
}

#[test]
fn a_scenario_from_a_record_is_held_to_the_same() {
    let spoilers: [fn(&mut Scenario); 9] = [
        |it| it.cycles = None,
        |it| it.muster[1].general = Some(UnitId(99)),
        |it| it.muster[0].general = Some(UnitId(0)),
        |it| it.muster[1].start = Start::InHand,
        |it| it.muster[2].calibre = None,
        |it| it.armies.red.zone.0.clear(),
        |it| it.terrain[0].level = 200,
        |it| it.terrain[0].effects.width = Length::cm(9000),
        |it| {
            let crate::Book::Napoleonic(tables) = &mut it.rules.book else { panic!() };
            tables.fire.musket.zone = Length::ZERO;
        },
    ];
    for (index, spoil) in spoilers.into_iter().enumerate() {
        let mut scenario = Scenario::from_toml(SKIRMISH).unwrap();
        assert_eq!(scenario.validate(), Ok(()));
        spoil(&mut scenario);
        assert!(scenario.validate().is_err(), "{index}");
    }
}

const FORAY: &str = r#"name = "foray"
title = "A foray"
rulebook = "medieval"
table = { width = 200, depth = 200 }
cycles = 6
units = [
  { id = "lord", side = "blue", type = "heavy-horse", figures = 3, commander = true, at = [60, 20] },
  { id = "foot", side = "blue", type = "light-foot", figures = 10, weapon = "bow", at = [90, 40] },
  { id = "gun", side = "red", type = "engine", figures = 3, at = [30, 170] },
]
"#;

#[test]
fn a_man_may_be_given_by_his_name_alone() {
    let with = |leader: &str| {
        Scenario::from_toml(&FORAY.replace("commander = true", &format!("leader = {leader}")))
            .unwrap()
    };
    assert_eq!(with("'Count Guy'"), with("{ name = 'Count Guy' }"));
    assert_ne!(with("'Count Guy'"), with("{}"));
}

#[test]
fn a_slip_in_a_medieval_scenario_is_refused_on_its_line() {
    let slips = [
        ("heavy-horse", "heavy-cavalry", 7, "has no type `heavy-cavalry`: use one of"),
        ("commander = true", "class = 'A'", 7, "has no `class`"),
        ("commander = true", "spirit = 7", 7, "from 2 to 6"),
        ("commander = true", "ranks = 4", 7, "from 1 to 3"),
        ("commander = true", "banner = true", 7, "a man's name"),
        ("commander = true", "men = ['Tom', 'Dick']", 7, "lists 4 men"),
        ("commander = true", "weapon = 'pike-5'", 7, "only foot carry pikes"),
        ("weapon = \"bow\"", "commander = true", 8, "has a commander already"),
        ("weapon = \"bow\"", "men = [{ weapon = 'bow' }]", 8, "only if that is his unit's weapon"),
        ("figures = 10", "sidearm = 'crossbow'", 8, "neither a pike nor"),
        ("figures = 10", "figures = 200", 8, "covers 300 by 1.5 cm"),
        ("figures = 10", "figures = 601", 8, "from 1 to 600"),
        ("engine\", figures = 3", "engine\", figures = 13", 9, "from 1 to 12"),
        ("cycles = 6", "cycles = 6\ncommand = true", 6, "only the napoleonic book"),
        (
            "cycles = 6",
            "cycles = 6\nrules.shoot.bow.ranges = [90, 50, 99]",
            6,
            "nearest to the farthest",
        ),
    ];
    for (old, new, line, words) in slips {
        let text = FORAY.replacen(old, new, 1);
        let problems = Scenario::from_toml(&text).unwrap_err();
        let found: Vec<_> = problems.iter().map(|it| it.line_and_column(&text).0).collect();
        assert!(found == [line] && problems[0].to_string().contains(words), "{new}: {problems:?}");
    }
    assert!(
        refused("cycles = 6", "cycles = 6\nweather = 'rain'")
            .1
            .to_string()
            .contains("only the medieval book")
    );
}

use toml::{Table, Value};

use super::*;
use crate::geometry::Point;
use crate::{BookName, Kind, Side, UnitId, Wanted};

const MILL: &str = r##"# The mill
#
# A "#" in a text is no comment.
name = "mill"
title = "No. #1" # a working title
rulebook = "napoleonic"
table = { width = 120, depth = 90 }
cycles = 6
terrain = [{ kind = "wood", area = [[70, 60], [110, 60], [110, 70], [70, 70]] }]
units = [
  # The staff
  { id = "chief", side = "blue", type = "general", rank = "chief", at = [60, 10] },
  { id = "foot", side = "blue", type = "line-infantry", at = [60, 20] }, # veterans
  { id = "guns", side = "red", type = "foot-artillery", at = [30, 70] },
]

[rules]
# Better powder
fire.musket.zone = 6
"##;

fn changed(old: &str, new: &str) -> Draft {
    assert!(MILL.contains(old), "{old}");
    Draft(MILL.replacen(old, new, 1).parse().unwrap())
}

fn comments_of(text: &str) -> Vec<&str> {
    let mut lines: Vec<_> = text.lines().filter_map(|it| Some(it.split_once('#')?.1)).collect();
    lines.sort();
    lines
}

#[test]
fn a_round_trip_changes_no_shipped_scenario_and_loses_no_comment() {
    for name in Scenario::shipped_names().chain(["lesson"]) {
        let source = Scenario::source_of(name).unwrap();
        let draft = Draft::from_toml(source).unwrap();
        let written = draft.to_toml();
        assert_eq!(Scenario::from_toml(&written).ok(), Scenario::named(name), "{name}");
        assert_eq!(Draft::from_toml(&written).as_ref(), Ok(&draft), "{name}");
        assert_eq!(comments_of(&written), comments_of(source), "{name}");
        assert_eq!(draft.appraise().remarks, [], "{name}");
    }
}

#[test]
fn a_comment_stays_with_the_part_that_it_stood_in_or_above() {
    let Draft(mut draft) = Draft::from_toml(MILL).unwrap();
    draft["units"].as_array_mut().unwrap().reverse();
    let written = write(&draft);
    let head = "# The mill\n#\n# A \"#\" in a text is no comment.\n# a working title\n\n\
        name = \"mill\"\ntitle = \"No. #1\"\n";
    assert!(written.starts_with(head), "{written}");
    let parts = [
        "# The staff\n[[units]]\nid = \"chief\"",
        "# veterans\n[[units]]\nid = \"foot\"",
        "# Better powder\n[rules]\nfire.musket = { zone = 6 }",
    ];
    assert!(parts.iter().all(|part| written.contains(part)), "{written}");
}

#[test]
fn any_words_are_written_so_that_they_are_read_back() {
    for words in ["a \"b\" 'c' \\ \"\"\" '''", "one\ntwo\n# three", "騎兵 <b>x</b> =1+1", "'"] {
        let Draft(mut draft) = Draft::from_toml(MILL).unwrap();
        draft.insert("description".into(), words.into());
        draft.insert(COMMENT.into(), format!("{words}\nname = 1").into());
        assert_eq!(Draft::from_toml(&write(&draft)), Ok(Draft(draft)));
    }
}

#[test]
fn a_remark_leads_to_its_value_and_the_rest_is_still_drawn() {
    let cases = [
        ("[60, 20]", "[60, 40]", "units.1.at", true),
        ("[60, 20]", "[60, 400]", "units.1.at", true),
        ("\"line-infantry\"", "\"line-infantry\", figures = 0", "units.1.figures", true),
        ("\"line-infantry\"", "\"line-infantry\", figures = 9999", "units.1.figures", true),
        ("\"line-infantry\"", "\"engine\", ranks = 0", "units.1.type", true),
        ("[110, 60], [110, 70]", "[110, 70], [110, 60]", "terrain.0.area", true),
        ("[110, 60]", "[130, 60]", "terrain.0.area.1", true),
        ("\"wood\"", "\"wod\"", "terrain.0.kind", true),
        ("side = \"red\"", "side = \"blue\", arrives = 2", "units", true),
        ("\"line-infantry\"", "\"line-infantry\", figures = -1", "units.1.figures", false),
        ("rank =", "rnak =", "units.0.rnak", false),
        ("width = 120", "width = 5000", "table.width", false),
        ("zone = 6", "zone = 0", "rules.fire.musket.zone", false),
    ];
    for (old, new, path, is_drawn) in cases {
        let draft = changed(old, new);
        let Appraisal { remarks, sketch } = draft.appraise();
        let paths: Vec<_> = remarks.iter().map(|remark| remark.path.join(".")).collect();
        assert_eq!(paths, [path], "{new}: {remarks:?}");
        assert_eq!(sketch.map(|sketch| sketch.units.len()), is_drawn.then_some(3), "{new}");
        assert_eq!(Draft::from_toml(&draft.to_toml()).is_ok(), is_drawn, "{new}");
    }
}

#[test]
fn terrain_too_tangled_to_fight_over_quickly_is_pointed_at_and_left_out_of_surveys() {
    let scribble = |strokes: usize| {
        let line = ["[0, 40], [120, 50]"].repeat(strokes / 2).join(", ");
        changed("[70, 70]] }]", &format!("[70, 70]] }}, {{ kind = 'fence', line = [{line}] }}]"))
    };
    assert_eq!(scribble(100).appraise().remarks, []);
    let defect = Defect::Tangled { at: Point::cm(0, 40), most: 100 };
    let path = vec!["terrain".to_owned(), "1".to_owned()];
    assert_eq!(scribble(102).appraise().remarks, [Remark { defect, rule: None, path }]);
    assert_eq!(scribble(102).sound_part().unwrap().terrain.len(), 1);
}

#[test]
fn a_slip_is_named_in_an_authors_terms() {
    let unfit = |wanted| Defect::Unfit { wanted }.to_string();
    let cases = [
        ("cycles =", "cylces =", "unknown key `cylces`: did you mean `cycles`?".to_owned()),
        ("\"line-infantry\"", "\"Line Infantry\"", "did you mean `line-infantry`?".to_owned()),
        ("\"napoleonic\"", "\"napoleon\"", "did you mean `napoleonic`?".to_owned()),
        ("\"red\"", "\"green\"", "unknown value `green`: use one of blue, red".to_owned()),
        ("\"wood\"", "\"woods\"", "did you mean `wood`?".to_owned()),
        ("at = [60, 20]", "general = 'cheif', at = [60, 20]", "did you mean `chief`?".to_owned()),
        ("musket", "muskett", "did you mean `musket`?".to_owned()),
        ("\"mill\"", "“mill”", "write a plain `\"`".to_owned()),
        ("cycles = 6", "cycles =\u{a0}6", Defect::NoBreakSpace.to_string()),
        ("cycles = 6", "cycles\u{a0}= 6", Defect::NoBreakSpace.to_string()),
        ("# The mill", "```toml", Defect::CodeFence.to_string()),
        ("\"napoleonic\"", "\"NAPOLEONIC.\"", "did you mean `napoleonic`?".to_owned()),
        ("[60, 20]", "[60,5, 20]", unfit(Wanted::Point)),
        ("[60, 20]", "[60]", unfit(Wanted::Point)),
        ("[60, 20]", "'60, 20'", unfit(Wanted::Point)),
        ("{ width = 120, depth = 90 }", "[120,5, 90]", unfit(Wanted::Table)),
        ("width = 120", "width = '120 cm'", unfit(Wanted::Number)),
        ("cycles = 6", "cycles = '6'", unfit(Wanted::Whole)),
        ("cycles = 6", "cycles = 6\ncommand = 'yes'", unfit(Wanted::Flag)),
        ("rank = \"chief\"", "rank = 1", unfit(Wanted::Word)),
        ("\"No. #1\"", "1812", unfit(Wanted::Text)),
        ("\"No. #1\"", "' '", Defect::TextLength { most: 200 }.to_string()),
        ("cycles = 6", "cycles = 99999999999999999999999", Defect::Enormous.to_string()),
        ("width = 120", "width = 1e400", Defect::Enormous.to_string()),
        ("width = 120", "width = inf", Defect::Enormous.to_string()),
    ];
    for (old, new, words) in cases {
        let problems = Scenario::from_toml(&MILL.replacen(old, new, 1)).unwrap_err();
        assert!(problems[0].defect.to_string().contains(&words), "{new}: {problems:?}");
        assert!(!matches!(problems[0].defect, Defect::Other { .. }), "{new}");
    }
}

/// Adds these units to a draft, where the server would put them.
fn enlisted(Draft(mut draft): Draft, recruits: Vec<Table>) -> Draft {
    let units = draft["units"].as_array_mut().unwrap();
    let ids: Vec<_> = (units.len()..).map(|at| UnitId(at as u16)).take(recruits.len()).collect();
    for mut recruit in recruits {
        recruit.insert("at".into(), vec![0, 0].into());
        units.push(recruit.into());
    }
    let places = Draft(draft.clone()).place(&ids).unwrap();
    for (id, at) in ids.into_iter().zip(places) {
        draft["units"][id.index()]["at"] = Value::try_from(at).unwrap();
    }
    Draft(draft)
}

#[test]
fn every_type_of_both_books_is_placed_soundly_on_a_blank_table() {
    for (book, edges) in BookName::ALL.into_iter().zip([["west", "east"], ["south", "north"]]) {
        let Palette { blank: Draft(mut blank), types, .. } = Palette::of(book);
        let mut units = Vec::new();
        for (side, edge) in Side::BOTH.map(Side::name).into_iter().zip(edges) {
            blank.insert(side.into(), toml::toml! { edge = edge }.into());
            for UnitType { kind, usual, .. } in types.iter().filter(|it| it.kind != Kind::Dummy) {
                let kind = source::spelling(kind);
                let id = format!("{side}-{kind}");
                let mut unit = toml::toml! { id = id
                side = side };
                unit.insert("type".into(), kind.into());
                let keys = ["figures", "ranks"].map(String::from).into_iter();
                unit.extend(keys.zip(usual.iter().flatten().map(|&it| i32::from(it).into())));
                units.push(unit);
            }
        }
        assert_eq!(enlisted(Draft(blank), units).appraise().remarks, [], "{book:?}");
    }
}

#[test]
fn the_armies_that_ship_are_placed_soundly_on_their_own_ground() {
    for name in ["maida", "even-field", "lake-peipus", "courtrai"] {
        let Draft(mut draft) = Draft::from_toml(Scenario::source_of(name).unwrap()).unwrap();
        let is_reds = |unit: &mut Value| unit["side"].as_str() == Some("red");
        let reds = draft["units"].as_array_mut().unwrap().extract_if(.., is_reds);
        let reds = reds.map(|unit| unit.try_into().unwrap()).collect();
        let remarks = enlisted(Draft(draft), reds).appraise().remarks;
        // Blue's ambush was laid against the old positions.
        let is_blues = |it: &Remark| matches!(it.defect, Defect::Seen { .. });
        assert!(remarks.iter().all(is_blues), "{name}: {remarks:?}");
    }
}

#[test]
fn a_dummy_is_put_behind_the_wood_and_a_general_behind_his_troops() {
    let unit = |text: &str| text.replace(", ", "\n").parse::<Table>().unwrap();
    let recruits = [
        "id = 'decoy', side = 'red', type = 'dummy'",
        "id = 'brigadier', side = 'red', type = 'general'",
        "id = 'line', side = 'red', type = 'line-infantry', general = 'brigadier'",
    ];
    let draft = enlisted(Draft::from_toml(MILL).unwrap(), recruits.map(unit).to_vec());
    let scenario = Scenario::from_toml(&draft.to_toml()).unwrap();
    let at = |index: usize| scenario.muster[index].start.pose().unwrap().at;
    assert!(at(4).y > at(5).y && at(4).within(Point::cm(15, 0).x, at(5)), "{:?}", [at(4), at(5)]);
    assert_eq!(draft.place(&[UnitId(99)]), None);
}

#[test]
fn new_medieval_armies_stand_farther_apart_than_horse_ride_in_a_cycle() {
    let horse = |side: Side| {
        let side = side.name();
        toml::toml! { id = side
        side = side
        type = "medium-horse" }
    };
    let draft = enlisted(Palette::of(BookName::Medieval).blank, Side::BOTH.map(horse).to_vec());
    let scenario = Scenario::from_toml(&draft.to_toml()).unwrap();
    let y = |index: usize| scenario.muster[index].start.pose().unwrap().at.y;
    assert!((y(0) - y(1)).abs() >= Point::cm(0, 140).y, "{:?}", [y(0), y(1)]);
}

mod faults;
mod savings;
mod workbooks;

use serde_json::{Value, json};
use tinfield_protocol::rules::{Scenario, draft};
use tinfield_protocol::{ListRemark, ListedUnit};

use super::*;

const CLEAN: &str = include_str!("../../../tests/rosters/clean.csv");
const MEDIEVAL: &str = include_str!("../../../tests/rosters/medieval.csv");

/// Every remark must have words, in either language.
fn list(file: impl AsRef<[u8]>) -> ArmyList {
    let [english, russian] = [Language::En, Language::Ru]
        .map(|language| read(file.as_ref(), &Reading { language, ..Reading::default() }));
    for ListRemark { text, .. } in
        [&english, &russian].iter().flat_map(|it| it.faults.iter().chain(&it.notes))
    {
        assert!(!text.starts_with("list-"), "{text}");
    }
    assert_eq!(codes(&english.faults), codes(&russian.faults));
    english
}

fn codes(remarks: &[ListRemark]) -> Vec<&str> {
    remarks.iter().map(|it| it.code.as_str()).collect()
}

fn told(remarks: &[ListRemark]) -> Vec<String> {
    remarks.iter().map(|it| format!("{}: {}", it.place, it.text)).collect()
}

/// A list that is accepted must also be accepted by a scenario, once its units have places.
fn units(file: impl AsRef<[u8]>) -> Vec<ListedUnit> {
    let ArmyList { units, brigadiers, book, faults, .. } = list(file);
    assert_eq!(told(&faults), [""; 0]);
    let mut placed = Vec::new();
    for (index, unit) in units.iter().chain(&brigadiers).enumerate() {
        let mut unit = json!(unit);
        (unit["side"], unit["at"]) = (json!("blue"), json!([500, 20 + 20 * index]));
        placed.push(unit);
    }
    let enemy = if book == Some(BookName::Medieval) { "wagon" } else { "cossacks" };
    placed.push(json!({ "id": "the-enemy", "side": "red", "type": enemy, "at": [500, 900] }));
    let table = json!({ "width": 1000, "depth": 1000 });
    let file = json!({ "name": "a", "title": "A", "rulebook": book, "table": table, "cycles": 1, "units": placed });
    let scenario = Scenario::from_toml(&draft::write(&toml::Table::try_from(file).unwrap()));
    let scenario = scenario.unwrap_or_else(|problems| panic!("{}", problems[0]));
    assert!(units.iter().zip(&scenario.muster).all(|(listed, it)| listed.name == it.name.en));
    units
}

fn field(units: &[ListedUnit], key: &str) -> Value {
    units.iter().map(|unit| json!(unit)[key].clone()).collect()
}

#[test]
fn a_clean_list_gives_units_as_a_scenario_has_them() {
    let expected = json!([
        { "id": "1er-Léger", "name": "1er Léger", "type": "light-infantry", "figures": 12, "class": "B", "general": "Compère" },
        { "id": "42e-de-Ligne", "name": "42e de Ligne", "type": "line-infantry", "figures": 12, "class": "C", "general": "Compère" },
        { "id": "9e-Chasseurs", "name": "9e Chasseurs", "type": "light-cavalry", "figures": 4, "class": "C", "general": "Franceschi" },
        { "id": "Horse-battery", "name": "Horse battery", "type": "horse-artillery", "figures": 4, "class": "B", "calibre": 6, "general": "Franceschi" },
    ]);
    assert_eq!(json!(units(CLEAN)), expected);
    assert_eq!(field(&list(CLEAN).brigadiers, "name"), json!(["Compère", "Franceschi"]));

    let host = units(MEDIEVAL);
    let knights = json!({
        "id": "Chevaliers-d-Artois", "name": "Chevaliers d'Artois", "type": "heavy-horse", "figures": 8, "ranks": 2,
        "spirit": 6, "weapon": "lance", "shield": true, "knight": true, "commander": true, "leader": "Robert",
    });
    assert_eq!(json!(host[0]), knights);
    assert_eq!(field(&host, "weapon"), json!(["lance", "pike-3", "crossbow", "knife"]));
    assert_eq!(list(MEDIEVAL).notes, []);
}

#[test]
fn lists_from_a_french_and_a_russian_excel_are_read() {
    let french = include_bytes!("../../../tests/rosters/excel-french.csv");
    assert_eq!(units(french), units(CLEAN));
    assert_eq!(codes(&list(french).notes), ["encoding", "title", "brigadier", "brigadier"]);

    let file = include_bytes!("../../../tests/rosters/excel-russian.csv");
    let russian = units(file);
    let types = json!(["line-infantry", "light-infantry", "medium-cavalry", "foot-artillery"]);
    assert_eq!(field(&russian, "type"), types);
    assert_eq!(field(&russian, "class"), json!(["E", "C", "B", "C"]));
    assert_eq!(field(&russian, "calibre"), json!([null, null, null, 12]));
    assert_eq!(russian[2].name, "Харьковские драгуны");
    assert!(codes(&list(file).notes).contains(&"look-alike"));
}

#[test]
fn generals_lead_the_brigades_that_go_by_their_names_or_that_they_are_in() {
    let file = "name,type,brigade,general,rank\n\
        Reynier,general,,,division\n\
        Digonet,brigadier,Left,reynier,\n\
        Peyri,general,REYNIER,,brigade\n\
        23e,line,left,,\n\
        Poles,line,Peyri,,\n\
        Guns,foot guns,,Reynier,\n\
        Swiss,line,1/2,,\n\
        Corsicans,line,12,,";
    let generals = json!([null, "Reynier", "Reynier", "Digonet", "Peyri", "Reynier", "1-2", "12"]);
    assert_eq!(field(&units(file), "general"), generals);
    assert_eq!(list(file).brigadiers.len(), 2);
}

#[test]
fn each_template_reads_back_with_nothing_to_remark() {
    for book in BookName::ALL {
        for language in [Language::En, Language::Ru] {
            let [csv, workbook] =
                [Format::Csv, Format::Xlsx].map(|it| template(book, language, it));
            assert_eq!((list(&csv).book, list(&csv).notes), (Some(book), Vec::new()));
            assert_eq!(codes(&list(&workbook).notes), ["other-sheet"]);
            assert_eq!(units(&csv), units(&workbook));
            assert!(units(&csv).len() >= 5);
            let heading =
                if language == Language::Ru { "\"Род войск\";" } else { "\"Type\"," };
            assert!(String::from_utf8(csv).unwrap().contains(heading));
        }
    }
}

#[test]
fn names_come_back_unchanged_and_are_never_formulas() {
    let names = [
        "Légère d´élite",
        "Jäger",
        "Гвардия",
        "騎兵",
        "<b>x</b>",
        "=1+1",
        "@cmd",
        "+7",
        "-x",
        "'=2",
        "a;=b",
        "The, \"Old\"",
        "\"Old\", Guard",
    ];
    let quoted = names.map(|name| {
        format!("\"{}\",cossacks\n", crate::spreadsheet::guarded(name).replace('"', "\"\""))
    });
    let read = units(format!("name,type\n{}", quoted.concat()));
    assert_eq!(field(&read, "name"), json!(names));
    assert_eq!(units("name,type\n=1+1,cossacks")[0].name, "=1+1");
    for language in [Language::En, Language::Ru] {
        let [csv, workbook] = [Format::Csv, Format::Xlsx]
            .map(|it| write::write(&read, BookName::Napoleonic, language, it));
        assert_eq!((&units(&csv), &units(&workbook)), (&read, &read));
        assert!(!codes(&list(&workbook).notes).contains(&"formula"));
        let lines = String::from_utf8(csv).unwrap();
        assert!(
            lines
                .lines()
                .skip(1)
                .all(|it| it.starts_with('"') && !it[1..].starts_with(['=', '+', '-', '@']))
        );
    }
}

#[test]
fn the_manual_s_example_is_read_as_it_says() {
    let manual = include_str!("../../../../docs/army-lists.md");
    let example = manual.split("```csv\n").nth(1).unwrap().split("```").next().unwrap();
    assert_eq!(units(example).len(), 4);
    for note in told(&list(example).notes) {
        assert!(manual.contains(&note), "{note}");
    }
}

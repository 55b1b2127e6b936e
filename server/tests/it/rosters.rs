//! `roster` and `quick`, and their routes.

use serde_json::Value;
use tinfield_protocol::rules::Scenario;
use tinfield_protocol::{ArmyList, Cause};

use crate::harness::*;

#[test]
fn an_army_list_is_printed_with_its_notes_or_refused_with_all_its_faults() {
    let run = tinfield_on(include_bytes!("../rosters/excel-french.csv"), &["roster", "--json"]);
    assert!(run.err.contains("row 1: “Division Reynier” is above the headings"), "{}", run.err);
    let list: Value = serde_json::from_str(&run.out).unwrap();
    assert_eq!(list["units"].as_array().unwrap().len(), 4);
    assert_eq!(list["units"][0]["name"], "1er Léger");

    let run = tinfield_on("name,type,class\nA,lnie,C\nB,line,G", &["roster"]);
    assert!(run.out.is_empty() && run.err.contains("row 2, column B (type)"), "{}", run.err);
    run.fails(2, "row 3, column C (class)");
}

#[test]
fn a_template_is_written_only_where_no_file_is() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("host.xlsx");
    let write = ["roster", path.to_str().unwrap(), "--template", "--book", "medieval"];
    tinfield(&write).succeeds();
    tinfield(&write).fails(1, "cannot write");
    let table = tinfield(&[&write[..2], &["--language", "ru"]].concat()).out;
    assert!(table.contains("Household knights  Тяжёлая конница  8"), "{table}");
}

#[test]
fn the_server_reads_its_own_template_and_holds_a_list_to_the_book_in_play() {
    let server = Server::start();
    let template = server.request("GET api/rosters/napoleonic/csv?language=ru", &[], "");
    assert_eq!(
        template.headers()["content-disposition"],
        "attachment; filename=\"napoleonic-army.csv\""
    );
    let read = |query: &str| -> Result<ArmyList, Cause> {
        reply(server.request(&format!("POST api/rosters?{query}"), &[], template.body()))
    };
    let list = read("book=napoleonic").unwrap();
    assert_eq!((list.units.len(), list.faults.len(), &list.table[0][1][..]), (7, 0, "Type"));
    let faults = read("book=medieval&language=ru").unwrap().faults;
    assert!(faults.iter().any(|it| it.text.contains("из другого свода правил")), "{faults:?}");
    assert!(matches!(read("book=ancient"), Err(Cause::Malformed { .. })));
}

#[test]
fn a_quick_battle_is_the_same_by_its_seed_its_name_and_the_server() {
    const NAME: &str = "quick-medieval-small-7";
    let file = tinfield(&["quick", "medieval", "small", "--seed", "7"]).succeeds();
    assert_eq!(tinfield(&["scenario", "show", NAME]).succeeds(), file);
    let server = Server::start();
    let offered: Scenario =
        reply(server.request(&format!("GET api/scenarios/{NAME}"), &[], "")).unwrap();
    assert_eq!(offered, Scenario::from_toml(&file).unwrap());
    let (mut blue, mut red) = server.battle(NAME);
    pass(&mut blue, &mut red);
    assert_eq!(blue.knows.scenario, offered);

    let drawn = tinfield(&["quick", "napoleonic"]).succeeds();
    assert!(
        tinfield_on(drawn, &["scenario", "check"])
            .succeeds()
            .starts_with("quick-napoleonic-medium-")
    );
}

//! House rules are told to both players, and a battle keeps those that it began with.

use serde_json::Value;
use tinfield_protocol::rules::{Book, Rulebook, Scenario};
use tinfield_protocol::*;

use crate::harness::*;

/// Two lines within a zone of each other, or out of range by the standard book.
const VOLLEYS: &str = r#"name = "volleys"
title = "Volleys"
rulebook = "napoleonic"
table = { width = 90, depth = 120 }
cycles = 2
units = [
  { id = "blue", side = "blue", type = "line-infantry", at = [45, 38] },
  { id = "red", side = "red", type = "line-infantry", at = [45, 82] },
]
[rules]
"#;

fn told(server: &Server, rules: &Rulebook, language: &str) -> Result<Vec<String>, Cause> {
    let route = format!("api/house-rules?language={language}");
    let all: Vec<Difference> = server.post(&route, AskDifferences { rules: rules.clone() })?;
    let line = |Difference { title, what, standard, house, .. }| {
        format!("{title}: {what}: {} > {}", standard.unwrap_or_default(), house.unwrap_or_default())
    };
    Ok(all.into_iter().map(line).collect())
}

#[test]
fn the_differences_are_told_in_either_language() {
    let server = Server::start();
    let house = "move.limber = 120\nmorale.modifiers.house.attacked = 1\n\
        terrain.bog = { name = { en = 'Bog', ru = 'Топь' }, look = 'marsh', going = 'difficult', cover.melee = -1 }";
    let mut rules = Scenario::from_toml(&format!("{VOLLEYS}{house}")).unwrap().rules;
    let expected = [
        "Manoeuvres: limbering or unlimbering: 1/2 > 1",
        "The morale test: attacked: -3 > +1",
        "Going: Bog:  > going: difficult ground; sight: clear; drawn as: marsh; melee: -1",
    ];
    assert_eq!(told(&server, &rules, "en").unwrap(), expected);
    assert!(told(&server, &rules, "ru").unwrap()[2].contains("Топь:  > проходимость: "));

    let Book::Napoleonic(tables) = &mut rules.book else { panic!() };
    tables.guns.equipment = vec![tables.guns.equipment[0].clone(); 5000];
    assert!(matches!(told(&server, &rules, "en"), Err(Cause::Malformed { .. })));
}

#[test]
fn the_form_offers_each_value_once_under_words_that_tell_it_from_the_rest() {
    let server = Server::start();
    for (book, language) in
        [("napoleonic", "en"), ("napoleonic", "ru"), ("medieval", "en"), ("medieval", "ru")]
    {
        let route = format!("GET api/house-rules/{book}?language={language}");
        let form: Value = reply(server.request(&route, &[], "")).unwrap();
        let each = |of: &Value, key: &str| of[key].as_array().unwrap().clone();
        let (mut keys, mut places) = (Vec::new(), Vec::new());
        for rule in each(&form, "rules") {
            for table in each(&rule, "tables") {
                for (row, field) in each(&table, "rows")
                    .iter()
                    .flat_map(|row| each(row, "fields").into_iter().map(move |it| (row, it)))
                {
                    keys.push(field["key"].to_string());
                    places.push(format!(
                        "{} {} {} {}",
                        rule["title"], table["title"], row["label"], field["label"]
                    ));
                }
            }
        }
        assert!(keys.len() > 200 && each(&form, "kind").len() == 2, "{}", keys.len());
        for mut all in [keys, places] {
            all.sort();
            assert_eq!(
                all.windows(2).find(|pair| pair[0] == pair[1] || pair[0].contains("book-")),
                None
            );
        }
    }
}

#[test]
fn a_battle_keeps_its_rules_when_the_file_is_changed_and_the_server_restarted() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("volleys.toml");
    let set_zone =
        |cm: u8| std::fs::write(&path, format!("{VOLLEYS}fire.musket.zone = {cm}")).unwrap();
    set_zone(50);
    let mut server = Server::with(&["--no-rate-limits", "--scenario", path.to_str().unwrap()]);
    let volleys = |record: &str| record.matches("\"fire.hit\"").count();
    let fight = |blue: &mut Player, red: &mut Player| (0..3).for_each(|_| pass(blue, red));

    let invitation = server.create("volleys").unwrap().invitation;
    let (mut blue, mut red) = server.battle("volleys");
    fight(&mut blue, &mut red);
    let (finished, record) = (blue.secret, server.export(blue.secret));
    let (mut blue, mut red) = server.battle("volleys");
    assert!(volleys(&record) > 0);

    set_zone(1);
    server.restart();
    let Vacancy { scenario, .. } =
        server.post("api/invitations/look", Invite { invitation }).unwrap();
    assert!(scenario.house_ruled);
    assert!(
        told(&server, &scenario.rules, "en").unwrap()[0].ends_with("musket, each zone: 5 > 50")
    );
    assert_eq!(server.export(finished), record);
    assert!(tinfield_on(&record, &["verify"]).succeeds().contains("with the same results"));

    blue.reconnect(&server);
    red.reconnect(&server);
    fight(&mut blue, &mut red);
    assert!(volleys(&server.export(blue.secret)) > 0);
    let (mut blue, mut red) = server.battle("volleys");
    fight(&mut blue, &mut red);
    assert_eq!(volleys(&server.export(blue.secret)), 0);
}

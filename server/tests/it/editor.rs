//! The editor's routes: drafts, trials and saved scenarios.

use std::fs;

use tinfield_protocol::limits::{SAVED_BY_ONE, TRIAL_BATTLES};
use tinfield_protocol::rules::draft::{Appraisal, Draft};
use tinfield_protocol::rules::geometry::Point;
use tinfield_protocol::rules::{Bot, Counted, DeadGround, Defect, Scenario, UnitId, dead_ground};
use tinfield_protocol::*;

use crate::harness::{SKIRMISH, Server, fresh_secret, reply, tinfield, tinfield_on};

fn skirmish() -> String {
    fs::read_to_string(SKIRMISH).unwrap()
}

fn read(server: &Server, text: &str) -> Result<Manuscript, Cause> {
    reply(server.request("POST api/drafts/read", &[], text))
}

fn get<T: serde::de::DeserializeOwned>(server: &Server, path: &str) -> Result<T, Cause> {
    reply(server.request(&format!("GET api/{path}"), &[], ""))
}

fn save(
    server: &Server,
    key: SeatSecret,
    text: &str,
    revision: u32,
) -> Result<SavedScenario, Cause> {
    let body = to_json(&SaveScenario { text: text.into(), revision });
    reply(server.request("PUT api/saved", &[("authorization", &format!("Bearer {key}"))], &body))
}

fn first_erratum<T: std::fmt::Debug>(refused: Result<T, Cause>) -> Erratum {
    match refused {
        Err(Cause::UnsoundScenario { mut errata }) => errata.remove(0),
        other => panic!("{other:?}"),
    }
}

#[test]
fn every_shipped_scenario_comes_back_from_the_editor_the_same() {
    let server = Server::start();
    for name in Scenario::shipped_names() {
        let Manuscript { text, draft } = get(&server, &format!("scenarios/{name}/file")).unwrap();
        assert_eq!(text, tinfield(&["scenario", "show", name]).succeeds());
        let written: String = server.post("api/drafts/write", &draft).unwrap();
        assert_eq!(Scenario::from_toml(&written).ok(), Scenario::named(name), "{name}");
    }
}

#[test]
fn the_manuals_examples_are_sound_and_are_fought_to_the_end() {
    let blocks = include_str!("../../../docs/scenarios.md").split("```");
    let files = blocks.filter_map(|block| block.strip_prefix("toml")).map(str::trim_start);
    let files: Vec<_> = files.filter(|file| file.starts_with("name =")).collect();
    assert_eq!(files.len(), 2);
    for file in files {
        assert!(tinfield_on(file, &["scenario", "check"]).succeeds().contains("is sound"));
        let totals =
            tinfield_on(file, &["simulate", "--blue", "cadet", "--red", "cadet", "--json"]);
        let totals: serde_json::Value = serde_json::from_str(&totals.succeeds()).unwrap();
        assert!(totals["mean_cycles"].as_f64().unwrap() > 1.0, "{totals}");
    }
}

#[test]
fn a_draft_is_checked_surveyed_and_given_places_by_the_rules_themselves() {
    let server = Server::start();
    let text = Scenario::source_of("maida").unwrap().replace('\n', "\r\n");
    let Manuscript { mut draft, .. } = read(&server, &format!("\u{feff}{text}")).unwrap();
    let (maida, from) = (Scenario::named("maida").unwrap(), Point::cm(90, 20));
    let asked = AskDeadGround { draft: draft.clone(), from };
    let dead: DeadGround = server.post("api/drafts/dead-ground", asked).unwrap();
    assert!(dead.rows.iter().any(|row| !row.is_empty()));
    assert_eq!(dead, dead_ground(&maida, from));

    let paths = |draft: &Draft| {
        let Appraisal { remarks, .. } = server.post("api/drafts/check", draft).unwrap();
        remarks.into_iter().map(|remark| remark.path.join(".")).collect::<Vec<_>>()
    };
    draft.0["units"][3]["at"] = vec![-5, 0].into();
    assert_eq!(paths(&draft), ["units.3.at"]);
    let asked = AskPlaces { draft: draft.clone(), units: vec![UnitId(3)] };
    let places: Vec<Point> = server.post("api/drafts/places", asked).unwrap();
    draft.0["units"][3]["at"] = toml::Value::try_from(places[0]).unwrap();
    assert_eq!(paths(&draft), [""; 0]);
}

#[test]
fn a_file_that_cannot_be_opened_is_refused_alike_by_the_editor_and_the_command_line() {
    let server = Server::start();
    let head =
        "name = 'x'\ntitle = 'x'\nrulebook = 'medieval'\ntable = { width = 90, depth = 90 }\n";
    let wood = "{ kind = 'wood', area = [[0, 0], [9, 0], [9, 9]] },".repeat(501);
    let files = [
        ("cylces = 4\nunits = []".to_owned(), "did you mean `cycles`?"),
        ("cycles = 4000000000\nunits = []".to_owned(), "far too large"),
        ("cycles = 1001\nunits = []".to_owned(), "from 1 to 1000"),
        (format!("terrain = [{wood}]\ncycles = 4\nunits = []"), "501 features of terrain"),
        (format!("units = {}", "[".repeat(100_000)), "recursion"),
    ];
    for (tail, words) in files {
        let Erratum { defect, line, column, .. } =
            first_erratum(read(&server, &format!("{head}{tail}")));
        assert!(line == 5 && defect.to_string().contains(words), "{line}: {defect}");
        let run = tinfield_on(format!("{head}{tail}"), &["scenario", "check"]);
        assert!(run.err.contains(&format!(":5:{column}\n")) && run.err.len() < 2000, "{}", run.err);
        run.fails(2, &defect.to_string());
    }
    let units = "{ id = 'a', side = 'red', type = 'wagon', at = [1, 1] },".repeat(601);
    let defect =
        first_erratum(read(&server, &format!("{head}cycles = 4\nunits = [{units}]"))).defect;
    assert_eq!(defect, Defect::TooMany { what: Counted::Units, found: 601, most: 600 });
}

#[test]
fn a_trial_fights_the_battles_that_simulate_does() {
    let server = Server::start();
    let draft = read(&server, &skirmish()).unwrap().draft;
    let asked = AskTrial { draft, bot: Bot::Rush, battles: 3, seed: 5 };
    let events = server.request("POST api/drafts/trial", &[], &to_json(&asked)).into_body();
    let last = events.lines().filter_map(|line| line.strip_prefix("data: ")).next_back().unwrap();
    let balance: Balance = serde_json::from_str(last).unwrap();
    let flags = "--blue rush --red rush --battles 3 --seed 5 --json".split(' ');
    let command: Vec<_> = ["simulate", SKIRMISH].into_iter().chain(flags).collect();
    let totals: serde_json::Value = serde_json::from_str(&tinfield(&command).succeeds()).unwrap();
    assert_eq!((balance.battles, balance.end), (3, Some(TrialEnd::Done)));
    assert_eq!(totals["wins"]["blue"], balance.wins.blue.count);
    assert_eq!(totals["draws"], balance.draws.count);
    assert_eq!(totals["mean_cycles"], balance.mean_cycles);

    let refusal = |asked| server.post::<Balance>("api/drafts/trial", asked);
    let endless = AskTrial { battles: TRIAL_BATTLES + 1, ..asked.clone() };
    assert_eq!(refusal(endless), Err(Cause::TooMany { most: TRIAL_BATTLES }));
    let mut empty = asked;
    empty.draft.0["units"].as_array_mut().unwrap().clear();
    assert!(matches!(first_erratum(refusal(empty)).defect, Defect::NoTroops { .. }));
}

#[test]
fn a_saved_scenario_is_played_by_its_name_and_changed_only_by_its_key() {
    let (mut server, key, text) = (Server::start(), fresh_secret(), skirmish());
    let SavedScenario { name, revision } = save(&server, key, &text, 0).unwrap();
    assert_eq!(revision, 1);
    server.restart();
    assert_eq!(get::<Manuscript>(&server, &format!("scenarios/{name}/file")).unwrap().text, text);
    assert!(!server.request("GET api/scenarios", &[], "").body().contains(&name));
    let created = server.create(&name).unwrap();
    server.challenge(&name);

    // Its name is no key.
    let impostor: SeatSecret = name.trim_start_matches("saved-").parse().unwrap();
    assert_ne!(save(&server, impostor, &format!("# Mine\n{text}"), 1).unwrap().name, name);
    assert_eq!(server.as_seat("DELETE api/saved", impostor).status(), 204);
    let own: OwnScenario = reply(server.as_seat("GET api/saved", key)).unwrap();
    assert_eq!((own.saved.revision, own.manuscript.text), (1, text.clone()));

    // Unfinished work is kept, but not played; what cannot be opened is not kept.
    let unfinished =
        format!("{text}\n[[objectives]]\nname = 'Far'\nat = [900, 1]\nradius = 5\npoints = 1");
    save(&server, key, &unfinished, 1).unwrap();
    assert!(matches!(first_erratum(server.create(&name)).defect, Defect::OffTable { .. }));
    assert!(matches!(first_erratum(save(&server, key, "\0", 2)).defect, Defect::NotToml { .. }));

    let host = |args: &[&str]| {
        tinfield(&[&["scenario"], args, &["--database", &server.database.url]].concat())
    };
    assert!(host(&["saved"]).succeeds().starts_with(&name));
    host(&["delete", &name]).succeeds();
    host(&["delete", &name]).fails(2, "no saved scenario");
    assert_eq!(server.create(&name).err(), Some(Cause::UnknownScenario));
    let summary = server.summaries(&[created.secret]).unwrap().remove(0).unwrap();
    assert_eq!(summary.headline.scenario, name);
}

#[test]
fn of_tabs_that_save_at_once_one_wins_and_may_say_so_again() {
    let (server, key, text) = (Server::start(), fresh_secret(), skirmish());
    save(&server, key, &text, 0).unwrap();
    let texts = [0, 1, 2, 3].map(|tab| format!("# Tab {tab}\n{text}"));
    let replies = std::thread::scope(|scope| {
        let tabs = texts.each_ref().map(|text| scope.spawn(|| save(&server, key, text, 1)));
        tabs.map(|tab| tab.join().unwrap().map(|saved| saved.revision))
    });
    let stale = Err(Cause::SavedElsewhere { revision: 2 });
    assert_eq!(replies.iter().filter(|&reply| *reply == stale).count(), 3, "{replies:?}");
    let winner = &texts[replies.iter().position(|reply| *reply == Ok(2)).unwrap()];
    assert_eq!(save(&server, key, winner, 1).map(|saved| saved.revision), Ok(2));
    let own: OwnScenario = reply(server.as_seat("GET api/saved", key)).unwrap();
    assert_eq!(&own.manuscript.text, winner);
}

#[test]
fn a_full_shelf_takes_no_more_until_something_is_deleted() {
    let (server, [first, second], text) =
        (Server::start(), [(); 2].map(|()| fresh_secret()), skirmish());
    save(&server, first, &text, 0).unwrap();
    let bytes = SAVED_BY_ONE.1 - text.len() + 1;
    server.sql(&format!("UPDATE scenarios SET bytes = {bytes}"), &[]);
    assert_eq!(save(&server, second, &text, 0), Err(Cause::ShelfFull));
    server.as_seat("DELETE api/saved", first);
    save(&server, second, &text, 0).unwrap();

    let rows = (1..SAVED_BY_ONE.0).map(|it| format!("('{it}')")).collect::<Vec<_>>().join(", ");
    let others = format!(
        "INSERT INTO scenarios SELECT more.column1, 1, shelf, 1, 1, '', ''
         FROM scenarios, (VALUES {rows}) AS more"
    );
    server.sql(&others, &[]);
    assert_eq!(save(&server, first, &text, 0), Err(Cause::ShelfFull));
    save(&server, second, &format!("# Still mine to change\n{text}"), 1).unwrap();
}

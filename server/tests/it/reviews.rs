//! Looking back over a battle: by its link, from its file, and from a seat while it is on.

use std::io::{Read, Write};
use std::net::TcpStream;

use serde::de::DeserializeOwned;
use tinfield_protocol::limits::*;
use tinfield_protocol::record::{Agreement, Receipts, ReceiptsCheck, Soundness};
use tinfield_protocol::rules::*;
use tinfield_protocol::*;

use crate::harness::*;

/// Whoever asks about one review, with a seat's secret or without.
struct Reviewer<'a>(&'a Server, BattleId, Option<SeatSecret>);

impl Reviewer<'_> {
    fn text(&self, method: &str, tail: &str, body: &str) -> Result<String, Cause> {
        let Self(server, id, secret) = self;
        let bearer = secret.map(|secret| format!("Bearer {secret}"));
        let headers = Vec::from_iter(bearer.as_deref().map(|it| ("authorization", it)));
        let response = server.request(&format!("{method} api/reviews/{id}{tail}"), &headers, body);
        if response.status().is_success() { Ok(response.into_body()) } else { reply(response) }
    }

    fn ask<T: DeserializeOwned>(&self, method: &str, tail: &str, body: &str) -> Result<T, Cause> {
        self.text(method, tail, body).map(|text| serde_json::from_str(&text).unwrap())
    }

    fn review(&self) -> Result<Review, Cause> {
        self.ask("GET", "", "")
    }

    fn steps(&self, viewer: &str) -> Result<Vec<Telling>, Cause> {
        self.ask("GET", &format!("/steps?viewer={viewer}"), "")
    }

    fn why(&self, viewer: Viewer, opening: u32, subject: Subject) -> Result<Why, Cause> {
        self.ask("POST", "/why", &to_json(&AskWhy { viewer, opening, subject }))
    }
}

fn upload(server: &Server, text: &str) -> Result<Review, Cause> {
    reply(server.request("POST api/reviews", &[], text))
}

/// Deployment, and one cycle in which blue sets out on a long march and red holds his fire.
fn one_cycle(server: &Server) -> (Player, Player) {
    let (mut blue, mut red) = server.battle("skirmish");
    pass(&mut blue, &mut red);
    let standing = Some(Standing { hold_fire: true, ..Standing::default() });
    blue.commit(&[march(GUARD, (15, 38))]).unwrap();
    red.commit(&[Order { unit: JAEGER, actions: None, standing }]).unwrap();
    blue.listen();
    (blue, red)
}

fn finished(server: &Server) -> (Player, Player) {
    let (mut blue, mut red) = one_cycle(server);
    red.command(Command::Resign).unwrap();
    blue.listen();
    (blue, red)
}

fn facts(clues: &[Clue]) -> Vec<&Fact> {
    clues.iter().map(|clue| &clue.fact).collect()
}

#[test]
fn an_unfinished_battle_is_as_unknown_as_one_that_never_was() {
    let server = Server::start();
    let ((blue, _), (outsider, _)) = (one_cycle(&server), server.battle("skirmish"));
    let id = blue.knows.battle;
    Reviewer(&server, id, Some(blue.secret)).review().unwrap();

    let why = to_json(&AskWhy { viewer: Viewer::Red, opening: 2, subject: Subject::Unit(DUMMY) });
    let gets = ["", "/steps?viewer=red", "/case?opening=2", "/rulebook", "/record"];
    let posts = ["/why", "/advice", "/receipts"].map(|tail| ("POST", tail, &*why));
    for (method, tail, body) in gets.map(|tail| ("GET", tail, "")).into_iter().chain(posts) {
        for (id, secret) in [(id, None), (id, Some(outsider.secret)), (BattleId([7; 16]), None)] {
            let answer = Reviewer(&server, id, secret).text(method, tail, body);
            assert_eq!(answer, Err(Cause::UnknownReview), "{tail}");
        }
    }
}

#[test]
fn a_seat_has_its_own_view_while_the_battle_is_on() {
    let server = Server::start();
    let (mut blue, mut red) = one_cycle(&server);
    let seat = Reviewer(&server, blue.knows.battle, Some(blue.secret));
    let review = seat.review().unwrap();
    assert_eq!((review.viewers, review.steps, review.verification), (vec![Viewer::Blue], 3, None));
    for (step, report) in seat.steps("blue").unwrap().iter().zip(&blue.knows.reports) {
        assert_eq!((&step.view, &step.entries), (&report.view, &report.entries));
        assert_eq!((step.received.red.len(), step.sealed_share), (0, None));
    }
    for viewer in ["red", "umpire", "spectator"] {
        assert_eq!(seat.steps(viewer), Err(Cause::NotYourView));
    }
    assert_eq!(seat.text("GET", "/record", ""), Err(Cause::NotYourView));
    assert_eq!(seat.text("GET", "/case?opening=2", ""), Err(Cause::NotYourView));

    let why = |subject| seat.why(Viewer::Blue, 2, subject).unwrap();
    assert_eq!(why(Subject::Unit(DUMMY)), why(Subject::Unit(RESERVE)));
    let jaeger = why(Subject::Unit(JAEGER)).fire;
    assert_eq!(jaeger[0].fact, Fact::OrdersUnknown, "{jaeger:#?}");
    let [marker] = &why(Subject::Marker(1)).sight[..] else { panic!("blue has one unit") };
    assert!(matches!(marker.fact, Fact::HiddenFrom { other: GUARD, .. }), "{marker:#?}");
    assert!(marker.traces.contains(&Trace::Feature { feature: 0 }));
    assert_eq!(seat.why(Viewer::Blue, 3, Subject::Unit(GUARD)), Err(Cause::NoSuchStep));

    pass(&mut blue, &mut red);
    assert_eq!(seat.review().unwrap().steps, 4);
}

#[test]
fn a_finished_battle_opens_by_its_link_in_each_view() {
    let server = Server::start();
    let (blue, red) = finished(&server);
    let anyone = Reviewer(&server, blue.knows.battle, None);
    let review = anyone.review().unwrap();
    assert_eq!(review.verification.unwrap().verdict, Soundness::Sound);
    assert!(review.our_key && !review.uploaded);
    assert_eq!(anyone.text("GET", "/record", "").unwrap(), server.export(blue.secret));

    for (viewer, player) in [("blue", &blue), ("red", &red)] {
        let told = anyone.steps(viewer).unwrap().into_iter().map(|it| (it.view, it.entries));
        assert!(
            told.eq(player.knows.reports.iter().map(|it| (it.view.clone(), it.entries.clone())))
        );
    }
    assert_eq!(anyone.steps("blue").unwrap()[2].received.red, []);
    let truth = anyone.steps("umpire").unwrap().remove(2);
    let (first, second) = (&truth.received.blue[0], &truth.received.red[0]);
    assert_eq!(first.orders, [march(GUARD, (15, 38))]);
    assert!((1..=second.at.unwrap().0).contains(&first.at.unwrap().0));
    assert!(truth.view.own[DUMMY.index()].dummy.is_some());

    let why = |unit| anyone.why(Viewer::Umpire, 2, Subject::Unit(unit)).unwrap();
    let (guard, jaeger) = (why(GUARD), why(JAEGER));
    let &[&Fact::SetOut { way, reach }, &Fact::Short { covered, gap }] = &facts(&guard.reach)[..]
    else {
        panic!("{guard:#?}");
    };
    assert_eq!((way, covered, gap), (geometry::Length::cm(20), reach, way - reach));
    assert_eq!(guard.fire[0].fact, Fact::Unable { bar: Reason::TooBrief.into() });
    assert_eq!(jaeger.fire[0].fact, Fact::HeldFire);
    assert_eq!(why(RESERVE).sight[0].fact, Fact::Shown { shown: false });

    let Welcome { side, battle, server_key, reports, .. } = &red.knows;
    let receipts = to_json(&Receipts::of(*side, *battle, *server_key, reports));
    let check: ReceiptsCheck = anyone.ask("POST", "/receipts", &receipts).unwrap();
    assert_eq!(check.verdict, Agreement::Agree);
    assert!(matches!(anyone.text("POST", "/receipts", "[]"), Err(Cause::NotReceipts { .. })));
}

#[test]
fn a_cycle_is_tried_again_and_saved_as_a_case_with_the_record_untouched() {
    let server = Server::start();
    let (blue, _) = finished(&server);
    let (anyone, record) = (Reviewer(&server, blue.knows.battle, None), server.export(blue.secret));

    let orders = Sides { blue: vec![march(GUARD, (15, 20))], red: Vec::new() };
    let question = AskWhatIf {
        viewer: Viewer::Umpire,
        opening: 2,
        query: Query::Rehearse { orders, seed: 1 },
    };
    let Ok(Advice::Rehearse { rehearsal }) = anyone.ask("POST", "/advice", &to_json(&question))
    else {
        panic!("it is rehearsed");
    };
    assert_eq!(rehearsal.view.units[GUARD.index()].pose.at, geometry::Point::cm(15, 20));

    let case = anyone.text("GET", "/case?opening=2", "").unwrap();
    assert!(tinfield_on(&case, &["case"]).succeeds().contains("1 passed"));
    let otherwise = tinfield_on(case.replace("move = [15, 38]", "move = [15, 20]"), &["case"]);
    assert!(otherwise.out.contains("guard: at is [15, 20]"), "{otherwise:#?}");
    assert_eq!(server.export(blue.secret), record);
}

#[test]
fn a_file_opens_on_another_server_as_far_as_it_can_be_read() {
    let (home, other) = (Server::start(), Server::start());
    let record = home.export(finished(&home).0.secret);
    let opened = |text: &str| {
        let review = upload(&other, text).unwrap();
        assert_eq!(Reviewer(&other, review.id, None).review().as_ref(), Ok(&review));
        assert!(review.uploaded && !review.our_key);
        let verification = review.verification.unwrap();
        (review.steps, verification.verdict, verification.first.map(|it| it.unsound.entry))
    };
    assert_eq!(opened(&record), (4, Soundness::Sound, None));
    assert_eq!(opened(&format!("\u{feff}{}", record.replace('\n', "\r\n"))).1, Soundness::Sound);
    assert_eq!(opened(&record[..record.len() - 9]), (3, Soundness::Incomplete, Some(8)));
    assert_eq!(opened(&record[..200]).0, 0);

    let forged = record.replace(r#""to":[15,38]"#, r#""to":[15,10]"#);
    assert_eq!(opened(&forged), (4, Soundness::Unsound, Some(6)));
    let forged = Reviewer(&other, upload(&other, &forged).unwrap().id, None);
    assert_eq!(forged.text("GET", "/record", ""), Err(Cause::NotFound));

    // What names a unit or a man who is not in the battle can be looked at, but no rule is run on it.
    for (truth, forgery) in [
        (r#""shown":true"#, r#""shown":true,"fighting":[999]"#),
        (r#""shown":true"#, r#""shown":true,"band":{"men":[3]}"#),
        (r#""figures":12,"shown""#, r#""figures":13,"shown""#),
        (r#""event":"moved","unit":0,"#, r#""event":"moved","unit":999,"#),
        (r#""orders":[{"unit":0,"#, r#""orders":[{"unit":999,"#),
    ] {
        let unfit = record.replace(truth, forgery);
        let unfit = Reviewer(&other, upload(&other, &unfit).unwrap().id, None);
        assert_eq!(unfit.steps("umpire").unwrap().len(), 4);
        assert_eq!(unfit.why(Viewer::Umpire, 2, Subject::Unit(GUARD)), Err(Cause::Unfit));
    }

    let view = home.export(one_cycle(&home).1.secret);
    let doctored = view.replace(r#""cycle":2"#, r#""cycle":3"#);
    let view = upload(&other, &view).unwrap();
    assert_eq!(upload(&other, &doctored).unwrap().steps, view.steps - 1);
    assert_eq!((view.viewers, view.steps), (vec![Viewer::Red], 3));
    Reviewer(&other, view.id, None).why(Viewer::Red, 2, Subject::Unit(DUMMY)).unwrap();
}

#[test]
fn a_foreign_or_oversized_file_is_refused_before_it_has_all_come() {
    let server = Server::start();
    assert_eq!(upload(&server, ""), Err(Cause::NotARecord));
    assert_eq!(upload(&server, "name = \"maida\"\n"), Err(Cause::NotARecord));
    assert_eq!(upload(&server, r#"{"receipts_of":"red"}"#), Err(Cause::IsReceipts));
    let long = format!(r#"{{"entry":{}"#, " ".repeat(ENTRY_BYTES));
    assert_eq!(upload(&server, &long), Err(Cause::TooHeavy));
    let padded = format!(r#"{{"entry":{}"#, "\r".repeat(RECORD_LINE_ENDS + 1));
    assert_eq!(upload(&server, &padded), Err(Cause::TooHeavy));

    let status = |length: usize, sent: usize| {
        let mut wire = TcpStream::connect(&server.process.address).unwrap();
        write!(wire, "POST /api/reviews HTTP/1.1\r\nHost: x\r\nContent-Length: {length}\r\n\r\n")
            .unwrap();
        wire.write_all(&vec![b'x'; sent]).unwrap();
        let mut start = [0; 12];
        wire.read_exact(&mut start).unwrap();
        String::from_utf8_lossy(&start[9..]).into_owned()
    };
    assert_eq!(status(RECORD_BYTES + 1, 0), "413");
    assert_eq!(status(RECORD_BYTES, HEAD_BYTES + 1), "415");
}

#[test]
fn the_start_of_a_file_can_be_shown_first() {
    let server = Server::start();
    let look = |start: &str| server.request("POST api/reviews/look", &[], start).status().as_u16();
    assert_eq!([r#"{"entry":0,"salt":"00"#, "%PDF-1.7"].map(look), [204, 415]);
}

#[test]
fn the_rate_of_uploads() {
    let server = Server::with(&[]);
    let is_limited = |_: &u32| matches!(upload(&server, ""), Err(Cause::RateLimited { .. }));
    let first = (0..2 * UPLOADS.burst).find(is_limited).expect("one is refused");
    assert!(first >= UPLOADS.burst);
}

/// Blue is given a battalion in sight of red's, and the cycle in which it fires is fought twice.
fn umpired(server: &Server) -> (Umpire, Player, UnitId) {
    let (mut umpire, mut blue, mut red) = server.umpired("skirmish", Terms::default());
    pass(&mut blue, &mut red);
    let rulings = [
        r#"{"rule": "add", "to": [15, 26], "facing": 0, "recruit":
            {"side": "blue", "name": "Latecomers", "kind": "line-infantry", "figures": 12}}"#,
        r#"{"rule": "alter", "unit": 2, "to": {"class": "F"}}"#,
        r#"{"rule": "weather", "weather": "mud"}"#,
    ];
    for (ruling, reason) in rulings.into_iter().zip(["Forgotten", "Mutiny", "Thaw"]) {
        let ruling = serde_json::from_str(ruling).unwrap();
        umpire.decree_because(Decree::Rule { ruling }, reason).unwrap();
    }
    let options = vec!["Heads".into(), "Tails".into()];
    umpire.decree_because(Decree::Lot { options }, "Does the bridge hold?").unwrap();
    for decree in [Decree::Force, Decree::Rewind { to: 5 }, Decree::Force] {
        umpire.decree(decree).unwrap();
    }
    (umpire, blue, UnitId(4))
}

#[test]
fn an_umpired_battle_is_reviewed_by_its_umpire_whole_and_by_a_player_in_part() {
    let server = Server::start();
    let (umpire, blue, added) = umpired(&server);
    let [his, hers] =
        [umpire.secret, blue.secret].map(|it| Reviewer(&server, blue.knows.battle, Some(it)));
    assert_eq!(his.review().unwrap().viewers, [Viewer::Umpire, Viewer::Blue, Viewer::Red]);
    assert_eq!(hers.steps("umpire"), Err(Cause::NotYourView));
    let knows =
        |reviewer: &Reviewer, viewer| to_json(&reviewer.steps(viewer).unwrap()).contains("Mutiny");
    assert_eq!(
        [knows(&his, "red"), knows(&his, "blue"), knows(&hers, "blue")],
        [true, false, false]
    );

    // The rules can be asked about a unit that is in no scenario, in either try.
    for opening in [5, 7] {
        assert!(!hers.why(Viewer::Blue, opening, Subject::Unit(added)).unwrap().fire.is_empty());
        let case = his.text("GET", &format!("/case?opening={opening}"), "").unwrap();
        tinfield_on(case, &["case"]).succeeds();
    }
    assert_eq!(hers.why(Viewer::Blue, 6, Subject::Unit(added)), Err(Cause::NoSuchStep));
}

#[test]
fn the_text_replay_tells_every_act_with_its_reason() {
    let server = Server::start();
    let (mut umpire, blue, _) = umpired(&server);
    let own = tinfield_on(server.export(blue.secret), &["replay"]).succeeds();
    assert!(own.contains("Does the bridge hold?") && !own.contains("Mutiny"), "{own}");

    umpire.decree(Decree::Rule { ruling: Ruling::Declare { winner: Some(Side::Red) } }).unwrap();
    let record = server.export(blue.secret);
    assert!(tinfield_on(&record, &["verify"]).succeeds().contains("by the umpire's ruling"));
    let told = tinfield_on(&record, &["replay"]).succeeds();
    let mut rest = told.as_str();
    for line in [
        "== Ruling 1, before cycle 1 ==",
        "The umpire rules: “Forgotten”.",
        "He adds Latecomers",
        "“Mutiny”",
        "He makes 騎兵 class F.",
        "The ground turns to mud",
        "== Cycle 1 ==",
        "A lot is cast among (1) Heads; (2) Tails. The umpire: “Does the bridge hold?”",
        "The lot falls on (",
        "The cycle is resolved without waiting.",
        "Time ran out for one army",
        "== Rewind ==",
        "The battle goes back to cycle 1, with new dice.",
        "== Cycle 1, try 2 ==",
        "Victory: =1+1, by the umpire's ruling.",
    ] {
        rest =
            rest.split_once(line).unwrap_or_else(|| panic!("no {line:?} in its turn:\n{told}")).1;
    }
    assert!(
        tinfield_on(&record, &["replay", "--language", "ru"]).succeeds().contains("Жребий выпал")
    );
}

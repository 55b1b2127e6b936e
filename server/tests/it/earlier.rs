//! A greeting holds only the latest steps of a battle, and the rest come in pages.

use tinfield_protocol::limits::{STEPS_SENT, STEPS_SENT_BYTES, STEPS_WELCOMED};
use tinfield_protocol::rules::Viewer;
use tinfield_protocol::*;

use crate::harness::*;

/// Past two bookmarks.
const STEPS: u32 = 2 * STEPS_SENT + 2;

fn greeting<T: serde::de::DeserializeOwned>(server: &Server, first: &ClientMessage) -> (Socket, T) {
    let mut socket = Socket::open(server);
    socket.send(first);
    let greeting = socket.receive_as().unwrap();
    (socket, greeting)
}

fn numbers(reports: &[Report]) -> Vec<u32> {
    reports.iter().map(|report| report.opening.number).collect()
}

#[test]
fn every_viewer_is_told_in_pages_just_what_he_was_told_at_the_time() {
    let mut server = Server::start();
    let (mut umpire, mut blue, mut red) = server.umpired("standoff", Terms::default());
    let (ticket, mut spectator) = (server.ticket(blue.secret).unwrap(), Socket::open(&server));
    let mut watched = spectator.watch(ticket, 0).unwrap();
    while blue.opening() < STEPS {
        // A unit that moves seldom is in few steps, and a note or a rewind may stand at a bookmark.
        let opening = blue.opening();
        if opening % STEPS_SENT == 0 {
            umpire.decree(Decree::Lot { options: vec!["Yes".into(), "No".into()] }).unwrap();
        }
        if opening == STEPS_SENT - 1 {
            umpire.decree(Decree::Rewind { to: 4 }).unwrap();
        } else {
            let orders = [march(rules::UnitId(0), (30, 11 + opening as i32))];
            blue.commit(if opening % 10 == 2 { &orders } else { &[] }).unwrap();
            red.commit(&[]).unwrap();
        }
        (_, _, _) = (blue.listen(), red.listen(), umpire.listen());
        while watched.len() as u32 <= opening {
            if let SpectatorMessage::Step { step } = spectator.receive_as().unwrap() {
                watched.push(*step);
            }
        }
    }
    red.command(Command::Resign).unwrap();
    let (told, truth) = (blue.listen().reports.clone(), umpire.listen().steps.clone());

    for has_bookmarks in [true, false] {
        if !has_bookmarks {
            server.sql("DELETE FROM bookmarks", &[]);
        }
        server.restart();
        assert_eq!(Player::sit(&server, blue.secret).knows.reports, told);
        let mut umpire = Umpire::sit(&server, umpire.secret);
        assert_eq!(umpire.knows.steps, truth);
        assert_eq!(Socket::open(&server).watch(ticket, 0).unwrap()[..watched.len()], watched);

        for (from, to) in [(3, STEPS_SENT), (STEPS, STEPS + 1), (u32::MAX, 0)] {
            let onward = ClientMessage::Steps { id: "s".into(), viewer: Viewer::Umpire, from };
            let steps = truth.get(from as usize..to as usize).unwrap_or_default().to_vec();
            assert_eq!(umpire.ask(&onward), Ok(ServerMessage::Steps { id: "s".into(), steps }));
        }
    }
}

#[test]
fn a_long_battle_is_opened_and_played_without_reading_the_start_of_its_record() {
    let mut server = Server::start();
    let (mut blue, mut red) = server.battle("standoff");
    let ticket = server.ticket(blue.secret).unwrap();
    while blue.opening() < STEPS {
        pass(&mut blue, &mut red);
    }
    let blank = server.database.packed("");
    server.sql(&format!("UPDATE entries SET line = {blank} WHERE number BETWEEN 1 AND 20"), &[]);
    server.restart();

    let hello = |have| match greeting(&server, &ClientMessage::Hello { secret: blue.secret, have })
    {
        (socket, ServerMessage::Welcome(welcome)) => (socket, numbers(&welcome.reports)),
        (_, other) => panic!("not a welcome: {other:?}"),
    };
    let (mut socket, latest) = hello(0);
    assert_eq!(latest, Vec::from_iter(STEPS - STEPS_WELCOMED..STEPS));
    assert_eq!(hello(STEPS - 1).1, [STEPS - 1]);
    let (_, watching) = greeting(&server, &ClientMessage::Watch { ticket, have: 0 });
    let SpectatorMessage::Watching { steps, .. } = watching else { panic!("{watching:?}") };
    assert_eq!(steps.len() as u32, STEPS_WELCOMED);

    let mut earlier = |before| numbers(&socket.earlier(before));
    assert_eq!(earlier(2 * STEPS_SENT), Vec::from_iter(STEPS_SENT..2 * STEPS_SENT));
    assert_eq!(earlier(u32::MAX), [STEPS - 2, STEPS - 1]);
    assert!(earlier(0).is_empty());

    red.reconnect(&server);
    red.ask(&ClientMessage::Alerts { id: "a".into(), opening: STEPS }).unwrap();
    // The damage shows only when that part is asked for.
    assert_eq!(red.ask(&ClientMessage::Earlier { id: "e".into(), before: 1 }), Err(Cause::Fault));
    red.commit(&[]).unwrap();
}

#[test]
fn a_page_of_large_reports_stops_short_and_keeps_the_newest() {
    let server = Server::start();
    let (mut umpire, mut blue, _) = server.umpired("standoff", Terms::default());
    let options = Vec::from_iter((0..36).map(|number| format!("{number} {}", "騎".repeat(90))));
    while blue.listen().reports.len() < STEPS_SENT as usize {
        let lot = || Decree::Lot { options: options.clone() };
        for decree in [lot(), lot(), Decree::Rewind { to: 1 }] {
            umpire.decree(decree).unwrap();
        }
    }
    let page: Vec<Report> = blue.socket.earlier(STEPS_SENT);
    let bytes = |reports: &[Report]| reports.iter().map(|it| to_json(it).len()).sum::<usize>();
    assert!(bytes(&page[1..]) <= STEPS_SENT_BYTES && bytes(&page) > STEPS_SENT_BYTES);
    assert!(page.len() < STEPS_SENT as usize && blue.knows.reports.ends_with(&page));
}

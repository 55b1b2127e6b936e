//! Each limit, at it and past it.

use std::io::Write;

use tinfield_protocol::limits::*;
use tinfield_protocol::rules::{MOST_ACTIONS, Order};
use tinfield_protocol::*;
use tungstenite::Message;
use tungstenite::protocol::frame::Frame;
use tungstenite::protocol::frame::coding::{Data, OpCode};

use crate::harness::*;

fn padded(json: &str, bytes: usize) -> String {
    json.to_owned() + &" ".repeat(bytes - json.len())
}

/// The server lets go of its read buffer between messages, and must lose nothing with it.
#[test]
fn messages_are_answered_however_their_bytes_are_parted() {
    let server = Server::start();
    let (mut blue, _) = server.battle("skirmish");
    let ping = |id: usize, bytes| padded(&format!(r#"{{"type":"ping","id":"{id}"}}"#), bytes);
    let sent = |mut frame: Frame| {
        let mut bytes = Vec::new();
        frame.header_mut().mask = Some([1, 2, 3, 4]);
        frame.format(&mut bytes).unwrap();
        bytes
    };
    let part = |text: &str, kind, is_last| {
        sent(Frame::message(text.to_owned(), OpCode::Data(kind), is_last))
    };
    let mut exchange = |bytes: &[&[u8]], id: usize| {
        blue.socket.wire.get_mut().write_all(&bytes.concat()).unwrap();
        let answer = blue.answer();
        assert!(
            matches!(&answer, Ok(ServerMessage::Pong { id: its, .. }) if *its == id.to_string())
        );
    };

    // Each write ends a message, and holds the first bytes of the next.
    for (id, (bytes, early)) in [(125, 1), (126, 6), (3000, 0), (70_000, 9)].into_iter().enumerate()
    {
        let (one, next) = (ping(id, bytes), part(&ping(id + 10, 40), Data::Text, true));
        let frames = [&sent(Frame::ping(vec![0; 3]))[..], &part(&one, Data::Text, true)].concat();
        exchange(&[&frames, &next[..early]], id);
        exchange(&[&next[early..]], id + 10);
    }
    let (long, next) = (ping(20, 2000), part(&ping(21, 40), Data::Text, true));
    let halves = [part(&long[..9], Data::Text, false), part(&long[9..], Data::Continue, true)];
    exchange(&[&halves.concat(), &next[..2]], 20);
    exchange(&[&next[2..]], 21);
}

#[test]
fn the_size_of_a_message() {
    let server = Server::start();
    let (mut blue, _) = server.battle("skirmish");
    let mut commit_in = |bytes| {
        let commit = to_json(&blue.message(blue.commitment(&[])));
        blue.socket.wire.send(Message::text(padded(&commit, bytes))).unwrap();
        let answer = blue.answer().map(drop);
        blue.reconnect(&server);
        (answer, blue.knows.desk.commit.is_some())
    };
    let too_large = Cause::TooLarge { most_bytes: 256 * 1024 };
    assert_eq!(commit_in(MESSAGE_BYTES + 1), (Err(too_large), false));
    assert_eq!(commit_in(MESSAGE_BYTES), (Ok(()), true));
}

#[test]
fn the_size_of_a_request() {
    let server = Server::start();
    let create_in = |bytes| {
        let body = padded(r#"{"scenario":"skirmish","side":"red"}"#, bytes);
        reply::<Created>(server.request("POST api/battles", &[], &body)).map(drop)
    };
    assert_eq!(create_in(REQUEST_BYTES), Ok(()));
    assert_eq!(create_in(REQUEST_BYTES + 1), Err(Cause::TooLarge { most_bytes: 1024 * 1024 }));
}

#[test]
fn the_size_of_a_record() {
    let mut server = Server::start();
    let (mut blue, mut red) = server.battle("standoff");
    pass(&mut blue, &mut red);
    let nearly_full = RECORD_BYTES - (16 << 20);
    server
        .database
        .edit_chronicle(blue.knows.battle, |it| it["ledger"]["bytes"] = nearly_full.into());
    server.restart();
    blue.reconnect(&server);
    red.reconnect(&server);

    pass(&mut blue, &mut red);
    assert_eq!(blue.knows, Player::sit(&server, blue.secret).knows);
    assert!(tinfield_on(server.export(red.secret), &["verify"]).succeeds().contains("on points"));
}

#[test]
fn the_seats_asked_about() {
    let server = Server::start();
    assert_eq!(server.summaries(&[fresh_secret(); 200]), Ok(vec![None; 200]));
    assert_eq!(server.summaries(&[fresh_secret(); 201]), Err(Cause::TooMany { most: 200 }));
}

#[test]
fn the_sockets_of_a_seat() {
    let server = Server::start();
    let (blue, red) = server.battle("skirmish");
    let _tabs: Vec<_> = (1..SOCKETS_A_SEAT).map(|_| Player::sit(&server, blue.secret)).collect();
    assert_eq!(Socket::open(&server).hello(blue.secret, 0), Err(Cause::TooMany { most: 16 }));
    Player::sit(&server, red.secret).commit(&[]).unwrap();
}

#[test]
fn the_rate_of_new_battles() {
    let server = Server::with(&[]);
    let mut attempts = (0..10 * BATTLES.burst).map(|made| (made, server.create("standoff")));
    let (made, refused) = attempts.find(|(_, created)| created.is_err()).unwrap();
    assert!(made >= BATTLES.burst && matches!(refused, Err(Cause::RateLimited { .. })));
}

#[test]
fn a_rematch_counts_as_a_new_battle() {
    let server = Server::with(&[]);
    let (mut blue, mut red) = server.battle("standoff");
    blue.command(Command::Resign).unwrap();
    agree(&mut blue, &mut red, Proposal::Rematch);
    let ask = |asked| (asked, reply::<Invite>(server.as_seat("POST api/rematch", blue.secret)));
    let (asked, refused) = (1..4 * BATTLES.burst).map(ask).find(|it| it.1.is_err()).unwrap();
    assert!(asked >= BATTLES.burst && matches!(refused, Err(Cause::RateLimited { .. })));
}

#[test]
fn the_disputes_of_a_side_and_the_outcomes_of_a_lot() {
    let server = Server::start();
    let (mut umpire, mut blue, _) = server.umpired("standoff", Terms::default());
    let flag = || Deed::Flag { about: None, reason: "That die".into() };
    for _ in 0..DISPUTES_A_SIDE {
        blue.act(flag()).unwrap();
        blue.act(Deed::DropDispute { dispute: blue.knows.sitting.disputes[0].dispute }).unwrap();
    }
    assert_eq!(blue.act(flag()), Err(Cause::UsedUp { most: DISPUTES_A_SIDE }));

    let mut lot = |outcomes, length| {
        umpire.decree(Decree::Lot { options: vec!["я".repeat(length); outcomes] }).is_ok()
    };
    assert!(lot(LOT_OUTCOMES, OUTCOME_CHARS));
    assert!(!lot(LOT_OUTCOMES + 1, 1) && !lot(2, OUTCOME_CHARS + 1) && !lot(30_000, 1));
}

#[test]
fn the_rate_of_requests() {
    let server = Server::with(&[]);
    let ask = |asked| (asked, server.request("GET api/server", &[], ""));
    let refused = (0..20 * REQUESTS.burst).map(ask).find(|(_, reply)| reply.status() != 200);
    let (asked, refused) = refused.unwrap();
    assert!(asked >= REQUESTS.burst && refused.status() == 429);
    assert_eq!(refused.headers()["retry-after"], "1");
}

#[test]
fn the_rate_of_one_seats_messages() {
    let server = Server::with(&[]);
    let (mut blue, mut red) = server.battle("standoff");
    let again = ClientMessage::Hello { secret: blue.secret, have: 0 };
    let limited = |_| matches!(blue.ask(&again), Err(Cause::RateLimited { .. }));
    assert!((0..20 * MESSAGES.burst).position(limited).unwrap() >= MESSAGES.burst as usize);
    red.commit(&[]).unwrap();
}

#[test]
fn a_slow_reader_is_dropped_holds_up_nobody_and_catches_up() {
    let server = Server::start();
    let (mut blue, _) = server.battle("maida");
    let mut slow = Player::sit(&server, blue.secret);
    let actions = march(GUARD, (50, 50)).actions.unwrap().repeat(MOST_ACTIONS);
    let units = blue.knows.view.own.iter();
    let orders: Vec<_> = units.map(|unit| Order::new(unit.id, actions.clone())).collect();
    // How many it takes depends on the system's buffers.
    let mut drafts = (0..10_000).map(|_| blue.draft(&orders).unwrap());
    assert!(drafts.any(|()| server.log().contains("fell behind")));

    assert_eq!(
        std::iter::repeat_with(|| slow.socket.receive()).find_map(Result::err),
        Some(TRY_AGAIN)
    );
    slow.reconnect(&server);
    assert_eq!(slow.knows, blue.knows);
}

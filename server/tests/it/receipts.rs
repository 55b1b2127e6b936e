//! A player's receipts against a host who rewrites a battle and signs it again.

use std::sync::Arc;

use serde_json::Value;
use tempfile::NamedTempFile;
use tinfield_protocol::record::{
    Act, Agreement, Bearing, Body, Chain, Line, OrdersReceipt, RECEIPTS_BYTES, Receipts,
};
use tinfield_protocol::rules::Order;
use tinfield_protocol::*;

use crate::harness::*;

const ADVANCE: (i32, i32) = (15, 20);

fn receipts_of(player: &mut Player) -> Receipts {
    let Welcome { side, battle, server_key, reports, .. } = player.listen();
    Receipts::of(*side, *battle, *server_key, reports)
}

/// Plays one cycle, after which red resigns. Gives the record and blue's receipts.
fn finish(server: &Server, seats: [SeatSecret; 2], orders: &[Order]) -> (String, Receipts) {
    let [mut blue, mut red] = seats.map(|secret| Player::sit(server, secret));
    blue.commit(orders).unwrap();
    red.commit(&[]).unwrap();
    red.command(Command::Resign).unwrap();
    (server.export(blue.secret), receipts_of(&mut blue))
}

/// A skirmish that waits for the orders of its first cycle, which is opening 2 and entry 6.
fn deployed(server: &Server) -> [SeatSecret; 2] {
    let (mut blue, mut red) = server.battle("skirmish");
    pass(&mut blue, &mut red);
    [blue.secret, red.secret]
}

fn fought(server: &Server) -> (String, Receipts) {
    finish(server, deployed(server), &[march(GUARD, ADVANCE)])
}

fn verify(record: &str, receipts: impl AsRef<[u8]>, flags: &[&str]) -> Run {
    let file = NamedTempFile::new().unwrap();
    std::fs::write(&file, receipts).unwrap();
    tinfield_on(record, &[&["verify", "--receipts", file.path().to_str().unwrap()], flags].concat())
}

fn bearings(record: &str, receipts: &Receipts) -> (Agreement, Vec<Bearing>) {
    let check = receipts.check(record.lines());
    let odd = check.findings.iter().map(|it| it.bearing).filter(|&it| it != Bearing::BorneOut);
    (check.verdict, odd.collect())
}

fn signed_again(record: &str, signer: &Signer, forge: impl FnOnce(&mut Vec<Body>)) -> String {
    let lines: Vec<_> = record.lines().map(|line| Line::parse(line).unwrap()).collect();
    let mut bodies: Vec<_> = lines.iter().map(|line| line.body().unwrap()).collect();
    let Body::Header(header) = &mut bodies[0] else { panic!("not the header") };
    header.key = signer.key();
    forge(&mut bodies);
    let mut chain = Chain::default();
    let salted = bodies.iter().zip(lines.iter().map(|line| line.salt));
    salted.map(|(body, salt)| chain.append(body, salt, signer) + "\n").collect()
}

/// A server whose host has his key to hand.
fn with_its_key() -> (Server, Signer) {
    let (mut server, seed) = (Server::start(), Hash([5; 32]));
    server.sql("UPDATE server_key SET seed = $1", &[&seed.to_string()]);
    server.restart();
    (server, Signer::new(seed.0))
}

#[test]
fn a_host_who_fights_a_cycle_again_from_a_backup_is_exposed() {
    let server = Server::start();
    let seats = deployed(&server);
    let backup = server.twin();
    let (honest, receipts) = finish(&server, seats, &[march(GUARD, ADVANCE)]);
    let (rewritten, _) = finish(&backup, seats, &[]);
    let receipts = to_json(&receipts);

    assert!(verify(&honest, &receipts, &[]).succeeds().contains("blue's 6 agree with the record"));
    tinfield_on(&rewritten, &["verify"]).succeeds();
    let exposed = verify(&rewritten, &receipts, &[]);
    assert!(!exposed.out.contains("is sound"), "{exposed:?}");
    exposed
        .fails(1, "one key signed both. At entry 6, for the orders: the record has other orders");

    let json = verify(&rewritten, &receipts, &["--json"]);
    let found: Value = serde_json::from_str(&json.out).unwrap();
    assert_eq!((json.code, &found["verdict"]), (Some(1), &"sound".into()));
    assert_eq!(found["receipts"][0]["verdict"], "contradict");
}

#[test]
fn a_record_that_is_signed_again_with_either_key_is_exposed() {
    use Bearing::*;
    let (server, its_own) = with_its_key();
    let (record, receipts) = fought(&server);
    assert_eq!(signed_again(&record, &its_own, |_| ()), record);

    // No check but the receipts can tell that orders were said to come at another time.
    let backdated = signed_again(&record, &its_own, |bodies| {
        let Body::Step(step) = &mut bodies[6] else { panic!("not a step") };
        let Act::Resolution { plays, .. } = &mut Arc::make_mut(step).act else {
            panic!("no plays")
        };
        plays.red[0].at.0 -= 60_000;
    });
    tinfield_on(&backdated, &["verify"]).succeeds();
    assert_eq!(bearings(&backdated, &receipts), (Agreement::Contradict, vec![OtherLink; 2]));

    let anothers = signed_again(&record, &Signer::new([6; 32]), |_| ());
    tinfield_on(&anothers, &["verify"]).succeeds();
    let fingerprint = its_own.key().fingerprint();
    verify(&anothers, to_json(&receipts), &[])
        .fails(1, &format!("ANOTHER KEY than the record, {fingerprint}"));
}

#[test]
fn a_battle_that_is_ended_early_or_shown_falsely_is_exposed() {
    use Bearing::*;
    let (server, its_own) = with_its_key();
    let seats = deployed(&server);
    let backup = server.twin();
    let (record, mut receipts) = finish(&server, seats, &[]);
    Player::sit(&backup, seats[0]).command(Command::Resign).unwrap();
    assert_eq!(
        bearings(&backup.export(seats[0]), &receipts),
        (Agreement::Contradict, vec![NotPlayed, OtherLink, AfterTheEnd])
    );

    let (result, side) = (&mut receipts.results[2], receipts.receipts_of);
    let about = |digest| Statement::Result { link: result.link, side, digest };
    result.receipt = its_own.receipt(Hash::of(&[b"another view"]), about);
    assert_eq!(bearings(&record, &receipts), (Agreement::Contradict, vec![OtherView]));
}

#[test]
fn orders_that_were_taken_back_contradict_nothing() {
    use Bearing::*;
    let server = Server::start();
    let seats = deployed(&server);
    let mut blue = Player::sit(&server, seats[0]);
    let orders = vec![march(GUARD, ADVANCE)];
    let commits = [blue.commitment(&orders), Command::Commit { orders, nonce: Nonce([7; 32]) }];
    let [with_the_played_nonce, taken_back] = commits.map(|commit| {
        blue.command(commit).unwrap();
        let receipt = OrdersReceipt { opening: 2, commit: blue.knows.desk.commit.unwrap() };
        blue.command(Command::TakeBack).unwrap();
        receipt
    });
    let (record, mut receipts) = finish(&server, seats, &[]);

    let mut swapped = receipts.clone();
    swapped.orders.push(with_the_played_nonce);
    assert_eq!(bearings(&record, &swapped), (Agreement::Replaced, vec![Replaced]));
    receipts.orders.push(taken_back);
    assert_eq!(bearings(&record, &receipts), (Agreement::Agree, vec![NotPlayed]));
    receipts.orders = vec![taken_back];
    assert_eq!(bearings(&record, &receipts), (Agreement::Replaced, vec![Replaced]));
    let run = verify(&record, to_json(&receipts), &[]);
    assert!(run.code == Some(1) && run.out.contains("plays later orders"), "{run:#?}");
}

#[test]
fn a_player_cannot_frame_an_honest_server() {
    let server = Server::start();
    let ((record, receipts), (_, elsewhere)) = (fought(&server), fought(&server));
    let frames: [&dyn Fn(&mut Receipts); 6] = [
        &|it| it.results[2] = elsewhere.results[2],
        &|it| it.orders[1] = elsewhere.orders[1],
        &|it| it.results[2].opening = 9,
        &|it| it.results[2].receipt = elsewhere.results[2].receipt,
        &|it| it.orders[1].commit.revision += 1,
        &|it| it.orders[1].commit.receipt.digest.0[0] ^= 1,
    ];
    for frame in frames {
        let mut framed = receipts.clone();
        frame(&mut framed);
        assert_eq!(bearings(&record, &framed), (Agreement::Forged, vec![Bearing::Forged]));
    }
    verify(&record, to_json(&elsewhere), &[]).fails(1, "are of another battle");

    let edited = record.replace(r#""to":[15,20]"#, r#""to":[15,21]"#);
    let cut_off = record.lines().take(6).collect::<Vec<_>>().join("\n");
    for record in [edited, cut_off] {
        assert_eq!(bearings(&record, &receipts).0, Agreement::Incomplete);
    }
}

#[test]
fn receipts_read_the_same_however_they_were_saved_and_nothing_else_passes_for_them() {
    let (record, receipts) = fought(&Server::start());
    let pretty = serde_json::to_string_pretty(&receipts).unwrap().replace('\n', "\r\n");
    let marked = format!("\u{feff}{pretty}");
    let utf16: Vec<_> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for saved in [marked.into_bytes(), utf16] {
        verify(&record, saved, &[]).succeeds();
    }
    for foreign in ["", "{}", &record, &pretty[..200]] {
        verify(&record, foreign, &[]).fails(2, "it is not a player's receipts");
    }
    let none = Receipts { orders: Vec::new(), results: Vec::new(), ..receipts.clone() };
    verify(&record, to_json(&none), &[]).fails(2, "it holds no receipts");
    verify(&record, vec![b' '; RECEIPTS_BYTES + 1], &[]).fails(2, "larger than the limit");
    for receipts in [to_json(&receipts), pretty] {
        tinfield_on(receipts, &["verify"]).fails(2, "it is a player's receipts");
    }
}

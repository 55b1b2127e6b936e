//! Playing against the server's own bots.

use std::collections::HashSet;

use tinfield_protocol::record::{Act, Reader};
use tinfield_protocol::rules::{Bot, Ending, Side};
use tinfield_protocol::*;

use crate::harness::*;

/// Blue, once the cadet has deployed against him.
fn face_the_cadet(server: &Server, scenario: &str) -> Player {
    let secret = fresh_secret();
    server.join(server.challenge(scenario), secret).unwrap();
    let mut blue = Player::sit(server, secret);
    blue.wait_until(|knows| knows.company.enemy_committed);
    blue
}

/// Blue has committed in cycle 1, and the database has refused the cadet's orders.
fn leave_the_cadet_a_move(server: &Server) -> Player {
    let mut blue = face_the_cadet(server, "standoff");
    server.database.refuse("seats", BOT_AFTER_DEPLOYMENT);
    blue.stand();
    blue.commit(&[]).unwrap();
    watch_for(|| server.log().contains("gagged"));
    assert_eq!((blue.listen().view.cycle, blue.knows.company.enemy_committed), (1, false));
    blue
}

#[test]
fn a_person_fights_a_bot_to_the_end_and_the_record_verifies() {
    let server = Server::start();
    let mut blue = face_the_cadet(&server, "skirmish");
    assert_eq!((blue.knows.side, blue.knows.company.enemy_bot), (Side::Blue, Some(Bot::Cadet)));
    while blue.knows.opening.is_some() {
        blue.stand();
    }
    assert!(matches!(blue.knows.view.outcome.unwrap().ending, Ending::Points | Ending::Broken));

    let record = server.export(blue.secret);
    tinfield_on(&record, &["verify"]).succeeds();
    let plays = Reader::new(record.lines()).unwrap().filter_map(|page| {
        let Act::Resolution { plays, .. } = &page.unwrap().step.act else { return None };
        Some(plays.red[0].clone())
    });
    let plays: Vec<_> = plays.collect();
    assert!(plays.iter().any(|play| !play.orders.is_empty()));
    let nonces: HashSet<_> = plays.iter().map(|play| play.nonce).collect();
    assert!(nonces.len() == plays.len() && !nonces.contains(&Nonce::default()));
    assert!(!server.log().contains("ERROR"), "{}", server.log());
}

#[test]
fn a_bot_takes_up_its_move_after_a_crash_with_nobody_there() {
    let mut server = Server::start();
    let mut blue = leave_the_cadet_a_move(&server);
    server.process.kill();
    server.database.relent("seats");
    server.restart();

    let summary = || server.summaries(&[blue.secret]).unwrap().remove(0).unwrap();
    watch_for(|| summary().headline.cycle == 2);
    blue.reconnect(&server);
    assert_eq!(blue.knows.company.enemy_bot, Some(Bot::Cadet));
    blue.stand();
    assert_eq!(blue.knows.view.cycle, 3);
}

#[test]
fn a_bot_tries_again_when_the_database_is_back() {
    let server = Server::start();
    let mut blue = leave_the_cadet_a_move(&server);
    server.database.relent("seats");
    blue.wait_until(|knows| knows.view.cycle == 2);
}

#[test]
fn an_invitation_is_void_once_a_bot_has_the_seat() {
    let server = Server::start();
    let Created { secret, invitation, .. } = server.create("skirmish").unwrap();
    let mut blue = Player::sit(&server, secret);
    blue.commit(&[]).unwrap();
    assert_eq!(server.seat_bot(fresh_secret(), Bot::Cadet), Err(Cause::UnknownSeat));
    for _reply_lost in 0..2 {
        assert_eq!(server.seat_bot(secret, Bot::Cadet).unwrap().enemy_bot, Some(Bot::Cadet));
    }

    assert_eq!(server.join(invitation, fresh_secret()), Err(Cause::SeatTaken));
    let look = server.post::<Vacancy>("api/invitations/look", Invite { invitation });
    assert_eq!(look, Err(Cause::SeatTaken));
    let another = reply::<Invite>(server.as_seat("POST api/invitations", secret));
    assert_eq!(another, Err(Cause::SeatTaken));
    assert_eq!(server.seat_bot(secret, Bot::Marshal), Err(Cause::SeatTaken));
    blue.wait_until(|knows| knows.view.cycle == 1);
}

#[test]
fn a_bot_unseats_nobody_and_joins_no_battle_that_is_over() {
    let server = Server::start();
    let (blue, _) = server.battle("skirmish");
    assert_eq!(server.seat_bot(blue.secret, Bot::Cadet), Err(Cause::SeatTaken));

    let secret = server.create("skirmish").unwrap().secret;
    Player::sit(&server, secret).command(Command::Resign).unwrap();
    assert_eq!(server.seat_bot(secret, Bot::Cadet), Err(Cause::BattleOver));
}

#[test]
fn a_bot_declines_a_draw_and_fights_on() {
    let server = Server::start();
    let mut blue = face_the_cadet(&server, "skirmish");
    blue.command(Command::OfferDraw).unwrap();
    blue.wait_until(|knows| knows.company.draw_offered_by.is_none());
    blue.stand();
    assert_eq!((blue.knows.view.cycle, blue.knows.view.outcome), (1, None));
}

//! Creating a battle, and taking its seats.

use std::thread;

use tinfield_protocol::rules::{Scenario, Side};
use tinfield_protocol::*;

use crate::harness::*;

#[test]
fn an_invitation_works_once() {
    let server = Server::start();
    let Created { battle, secret, invitation, .. } = server.create("maida").unwrap();
    let mut blue = Player::sit(&server, secret);
    assert!(!blue.knows.company.enemy_joined);
    for _ in 0..2 {
        assert_eq!(server.look(invitation).unwrap().side, Some(Side::Red));
    }

    let (guest, joined) =
        (fresh_secret(), Ok(Joined { battle, side: Some(Side::Red), seat: RED, awaiting: None }));
    assert_eq!(server.join(invitation, guest), joined);
    assert!(blue.listen().company.enemy_joined);
    assert_eq!(Player::sit(&server, guest).knows.side, Side::Red);

    assert_eq!(server.join(invitation, guest), joined, "the first reply may have been lost");
    assert_eq!(server.join(invitation, fresh_secret()), Err(Cause::SeatTaken));
    assert_eq!(server.look(invitation), Err(Cause::SeatTaken));
    let as_secret = Socket::open(&server).hello(SeatSecret(invitation.0), 0);
    assert_eq!(as_secret, Err(Cause::UnknownSeat));
}

#[test]
fn of_many_who_join_at_once_one_is_seated() {
    let server = Server::start();
    let invitation = server.create("skirmish").unwrap().invitation;
    let join = || server.join(invitation, fresh_secret()).err();
    let refusals: Vec<_> = thread::scope(|scope| {
        let guests: Vec<_> = (0..8).map(|_| scope.spawn(join)).collect();
        guests.into_iter().filter_map(|guest| guest.join().unwrap()).collect()
    });
    assert_eq!(refusals, vec![Cause::SeatTaken; 7]);
}

#[test]
fn a_new_invitation_replaces_the_old_until_the_seat_is_taken() {
    let server = Server::start();
    let created = server.create("skirmish").unwrap();
    let invite = || reply::<Invite>(server.as_seat("POST api/invitations", created.secret));
    let newer = invite().unwrap().invitation;
    assert_eq!(server.join(created.invitation, fresh_secret()), Err(Cause::UnknownInvitation));
    server.join(newer, fresh_secret()).unwrap();
    assert_eq!(invite(), Err(Cause::SeatTaken));
}

#[test]
fn a_secret_holds_one_seat() {
    let server = Server::start();
    let (one, other) = (server.create("skirmish").unwrap(), server.create("skirmish").unwrap());
    assert_eq!(server.join(one.invitation, one.secret), Err(Cause::SecretInUse));
    assert_eq!(server.join(one.invitation, other.secret), Err(Cause::SecretInUse));
    server.join(one.invitation, fresh_secret()).unwrap();
}

#[test]
fn the_creator_may_take_red_and_commit_before_anyone_joins() {
    let server = Server::start();
    let created = server.create_on("skirmish", Some(Side::Red), Terms::default()).unwrap();
    Player::sit(&server, created.secret).commit(&[]).unwrap();

    let guest = fresh_secret();
    assert_eq!(server.join(created.invitation, guest).unwrap().side, Some(Side::Blue));
    let mut blue = Player::sit(&server, guest);
    blue.commit(&[]).unwrap();
    assert_eq!(blue.knows.view.cycle, 1);
}

#[test]
fn nobody_joins_a_battle_that_was_given_up() {
    let server = Server::start();
    let created = server.create("skirmish").unwrap();
    Player::sit(&server, created.secret).command(Command::Resign).unwrap();
    assert_eq!(server.look(created.invitation), Err(Cause::BattleOver));
    assert_eq!(server.join(created.invitation, fresh_secret()), Err(Cause::BattleOver));
}

#[test]
fn my_battles_says_whose_turn_it_is() {
    let server = Server::start();
    let (mut blue, mut red) = server.battle("skirmish");
    pass(&mut blue, &mut red);
    red.commit(&[]).unwrap();

    let summaries = server.summaries(&[red.secret, fresh_secret(), blue.secret]).unwrap();
    let gist =
        |it: Summary| (it.seat, it.headline.cycle, it.awaited, it.company.unwrap().enemy_committed);
    let gists: Vec<_> = summaries.into_iter().map(|summary| summary.map(gist)).collect();
    assert_eq!(gists, [Some((RED, 1, false, false)), None, Some((BLUE, 1, true, true))]);
}

#[test]
fn the_scenarios_on_offer_are_those_that_ship_and_the_hosts() {
    let server = Server::start();
    let offered: Vec<Scenario> = reply(server.request("GET api/scenarios", &[], "")).unwrap();
    assert!(offered.starts_with(&Scenario::shipped()));
    assert!(offered.iter().any(|scenario| scenario.name == "skirmish"));
    assert_eq!(server.create("waterloo"), Err(Cause::UnknownScenario));
}

#[test]
fn no_secret_is_stored_or_logged() {
    let server = Server::start();
    let (created, guest) = (server.create("skirmish").unwrap(), fresh_secret());
    server.join(created.invitation, guest).unwrap();
    pass(&mut Player::sit(&server, created.secret), &mut Player::sit(&server, guest));

    let kept = server.database.contents() + &server.log();
    assert!(kept.contains(&created.battle.to_string()));
    for secret in [created.secret.to_string(), created.invitation.to_string(), guest.to_string()] {
        assert!(!kept.contains(&secret));
    }
}

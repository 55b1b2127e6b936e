//! Watching a battle by a ticket. What a spectator cannot tell is in `secrecy`.

use tinfield_protocol::limits::SPECTATORS;
use tinfield_protocol::rules::{Event, Viewer};
use tinfield_protocol::*;

use crate::harness::*;

fn next_step(spectator: &mut Socket) -> Telling {
    match spectator.receive_as().unwrap() {
        SpectatorMessage::Step { step } => *step,
        other => panic!("not a step: {other:?}"),
    }
}

#[test]
fn a_spectator_follows_what_both_sides_see_and_catches_up_after_a_restart() {
    let mut server = Server::start();
    let (mut blue, mut red) = server.battle("skirmish");
    let ticket = server.ticket(blue.secret).unwrap();
    assert_eq!(server.ticket(red.secret), Ok(ticket));
    let mut spectator = Socket::open(&server);
    let mut steps = spectator.watch(ticket, 0).unwrap();
    for _ in 0..2 {
        red.draft(&[march(RESERVE, (70, 55))]).unwrap();
        pass(&mut blue, &mut red);
        steps.push(next_step(&mut spectator));
    }

    assert!(steps.iter().map(|it| it.link).eq(blue.knows.reports.iter().map(|it| it.link)));
    let Telling { view, entries, received, sealed_share, .. } = &steps[2];
    assert_eq!((view.viewer, view.own.len(), view.markers.len()), (Viewer::Spectator, 0, 2));
    assert!(view.units.iter().map(|unit| unit.id).eq([GUARD, JAEGER]));
    assert!(entries.iter().any(|entry| matches!(entry.event, Event::Rolled { .. })));
    assert_eq!((received.blue.len(), received.red.len(), sealed_share), (0, 0, &None));

    server.restart();
    let mut spectator = Socket::open(&server);
    assert_eq!(spectator.watch(ticket, 1).unwrap(), steps[1..]);
    red.reconnect(&server);
    red.command(Command::Resign).unwrap();
    assert!(next_step(&mut spectator).view.outcome.is_some());
}

#[test]
fn a_ticket_is_for_watching_one_battle_and_nothing_else() {
    let server = Server::start();
    let ((mut blue, _), (other, _)) = (server.battle("skirmish"), server.battle("skirmish"));
    let ticket = server.ticket(blue.secret).unwrap();
    assert_eq!(server.ticket(fresh_secret()), Err(Cause::UnknownSeat));

    let (mut altered, mut transplanted) = (ticket, ticket);
    altered.0[31] ^= 1;
    transplanted.0[..16].copy_from_slice(&other.knows.battle.0);
    for ticket in [altered, transplanted] {
        assert_eq!(Socket::open(&server).watch(ticket, 0), Err(Cause::UnknownInvitation));
    }
    let tag = SeatSecret(*ticket.0.last_chunk().unwrap());
    assert_eq!(Socket::open(&server).hello(tag, 0), Err(Cause::UnknownSeat));

    let mut spectator = Socket::open(&server);
    spectator.watch(ticket, 0).unwrap();
    spectator.send(&blue.message(Command::Resign));
    let refusal = Cause::UnknownSeat.into();
    assert_eq!(spectator.receive_as(), Ok(SpectatorMessage::Refused { refusal }));
    assert_eq!(spectator.receive(), Err(POLICY_VIOLATION));
    assert_eq!(blue.listen().view.outcome, None);
    assert_eq!(blue.ask(&ClientMessage::Watch { ticket, have: 0 }), Err(Cause::HelloFirst));
}

#[test]
fn a_full_gallery_keeps_no_player_out() {
    let server = Server::start();
    let created = server.create("standoff").unwrap();
    let ticket = server.ticket(created.secret).unwrap();
    let watch = || {
        let mut socket = Socket::open(&server);
        socket.watch(ticket, u32::MAX).map(|_| socket)
    };
    let _gallery: Vec<_> = (0..SPECTATORS).map(|_| watch().unwrap()).collect();
    assert_eq!(watch().err(), Some(Cause::TooMany { most: SPECTATORS as u32 }));
    Player::sit(&server, created.secret).commit(&[]).unwrap();
}

#[test]
fn a_revoked_ticket_shows_its_holders_out_and_the_next_is_new() {
    let server = Server::start();
    let (mut blue, red) = server.battle("skirmish");
    let (ticket, mut spectator) = (server.ticket(red.secret).unwrap(), Socket::open(&server));
    spectator.watch(ticket, 0).unwrap();
    blue.act(Deed::RevokeTickets).unwrap();
    assert_eq!(spectator.dismissal(), Cause::UnknownInvitation);

    let next = server.ticket(red.secret).unwrap();
    let mut renumbered = ticket;
    renumbered.0[16..20].copy_from_slice(&next.0[16..20]);
    for ticket in [ticket, renumbered] {
        assert_eq!(Socket::open(&server).watch(ticket, 0), Err(Cause::UnknownInvitation));
    }
    Socket::open(&server).watch(next, 0).unwrap();
}

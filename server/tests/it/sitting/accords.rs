//! What the two sides agree on.

use tinfield_protocol::rules::{Bot, Viewer};

use super::*;

#[test]
fn a_pause_takes_both_sides_and_holds_the_clock_and_the_cycle() {
    let server = Server::start();
    let (mut blue, mut red) = server.battle_on("skirmish", an_hour_a_cycle());
    assert_eq!(blue.act(propose(Proposal::Resume)), Err(Cause::NotPaused));
    blue.act(propose(Proposal::Pause)).unwrap();
    assert_eq!(blue.act(Deed::Agree { proposal: Proposal::Pause }), Err(Cause::NoSuchProposal));
    red.act(Deed::Decline { proposal: Proposal::Pause }).unwrap();
    assert_eq!((hold(&mut blue), blue.knows.sitting.proposals.len()), (None, 0));

    server.pass_time(blue.knows.battle, HOUR / 2);
    agree(&mut blue, &mut red, Proposal::Pause);
    let left = blue.knows.sitting.timing.left_ms.unwrap();
    assert!(left <= HOUR / 2 && deadline(&mut blue).is_none());
    server.pass_time(blue.knows.battle, 10 * DAY);
    let before = blue.now();
    agree(&mut red, &mut blue, Proposal::Resume);
    assert!((before.0..=blue.now().0).contains(&(deadline(&mut blue).unwrap().0 - left)));
    assert_eq!(matters(&mut red), [Matter::Paused, Matter::Resumed]);

    // Offers that cross are an agreement. If one side then will not resume, the pause runs out.
    blue.act(propose(Proposal::Pause)).unwrap();
    red.act(propose(Proposal::Pause)).unwrap();
    pass(&mut blue, &mut red);
    assert_eq!(blue.knows.reports.len(), 1);
    server.pass_time(blue.knows.battle, 14 * DAY);
    blue.wait_until(|knows| knows.reports.len() == 2);
    assert_eq!(hold(&mut blue), None);
    verifies(&server, &mut blue);
}

#[test]
fn an_adjournment_ends_by_itself_even_after_a_restart() {
    let mut server = Server::start();
    let (mut blue, mut red) = server.battle_on("skirmish", an_hour_a_cycle());
    let now = blue.now().0;
    let until = |time| Proposal::Adjourn { until: Millis(time) };
    for time in [0, now - HOUR, now + 91 * DAY, u64::MAX] {
        assert_eq!(blue.act(propose(until(time))), Err(Cause::BadTime { most_days: 90 }));
    }
    blue.act(propose(until(now + DAY))).unwrap();
    blue.act(propose(until(now + 80 * DAY))).unwrap();
    let switched = red.act(Deed::Agree { proposal: until(now + DAY) });
    assert_eq!(switched, Err(Cause::NoSuchProposal));
    agree(&mut red, &mut blue, until(now + 2 * DAY));
    let pause = Pause { until: Millis(now + 2 * DAY), adjourned: true, by_umpire: false };
    assert_eq!(hold(&mut red), Some(Hold::Paused(pause)));

    server.process.kill();
    server.pass_time(blue.knows.battle, 3 * DAY);
    server.restart();
    blue.reconnect(&server);
    blue.wait_until(|knows| knows.sitting.timing.hold.is_none());
    assert!(deadline(&mut blue).unwrap().0 > now + HOUR / 2);
}

#[test]
fn the_clock_is_changed_by_agreement() {
    let server = Server::start();
    let (mut blue, mut red) = server.battle("skirmish");
    let to = |clock| Proposal::Clock { clock };
    let nowhere = Clock::Daily { hour: 1, minute: 0, zone: "Nowhere".into() };
    assert_eq!(blue.act(propose(to(nowhere))), Err(Cause::UnknownZone));
    agree(&mut blue, &mut red, to(an_hour_a_cycle().clock));
    assert_eq!(blue.knows.sitting.terms, an_hour_a_cycle());
    blue.wait_out_the_clock(&server);
    agree(&mut blue, &mut red, to(Clock::None));
    assert_eq!(deadline(&mut blue), None);
}

fn rematch(server: &Server, player: &Player) -> Result<Invitation, Cause> {
    reply(server.as_seat("POST api/rematch", player.secret)).map(|Invite { invitation }| invitation)
}

#[test]
fn a_rematch_swaps_the_sides_and_gives_each_only_his_own_seat() {
    let server = Server::start();
    let (mut blue, mut red) =
        server.battle_on("skirmish", Terms { seats: teams(1, 2).seats, ..an_hour_a_cycle() });
    let ally = server.recruit(red.secret, RED_ALLY);
    blue.act(Deed::Rename { name: Some("Ann".into()) }).unwrap();
    assert_eq!(blue.act(propose(Proposal::Rematch)), Err(Cause::NotOver));
    blue.command(Command::Resign).unwrap();
    assert_eq!(blue.act(propose(Proposal::Pause)), Err(Cause::BattleOver));
    assert_eq!(rematch(&server, &blue), Err(Cause::NoSuchProposal));
    agree(&mut blue, &mut red, Proposal::Rematch);
    assert_eq!(blue.act(propose(Proposal::Rematch)), Err(Cause::UsedUp { most: 1 }));

    let mut ann = server.accept(rematch(&server, &blue).unwrap());
    assert_eq!((Some(ann.knows.battle), ann.knows.seat), (blue.knows.sitting.rematch, RED));
    assert_eq!(ann.knows.sitting.seats[1].name.as_deref(), Some("Ann"));
    assert_eq!(ann.knows.sitting.terms, Terms { seats: teams(2, 1).seats, ..an_hour_a_cycle() });
    assert_eq!(server.invite(ann.secret, BLUE), Err(Cause::NotYours));
    assert_eq!(server.seat_bot(ann.secret, Bot::Stand), Err(Cause::NotYours));
    assert_eq!(rematch(&server, &blue), Err(Cause::SeatTaken));
    let seats = [&red, &ally].map(|it| server.accept(rematch(&server, it).unwrap()).knows.seat);
    assert_eq!(seats, [BLUE, BLUE_ALLY]);
    assert!(deadline(&mut ann).is_some());
}

#[test]
fn a_bot_agrees_to_a_pause_and_a_rematch_and_not_to_an_umpire() {
    let server = Server::start();
    let mut blue = server.accept(server.challenge("skirmish"));
    let mut put = |proposal| {
        blue.act(propose(proposal)).unwrap();
        blue.wait_until(|knows| knows.sitting.proposals.is_empty());
        blue.knows.sitting.clone()
    };
    assert!(!put(Proposal::Umpire).terms.umpire);
    assert!(put(Proposal::Pause).timing.hold.is_some());
    assert!(put(Proposal::Resume).timing.hold.is_none());
    blue.command(Command::Resign).unwrap();
    blue.act(propose(Proposal::Rematch)).unwrap();
    blue.wait_until(|knows| knows.sitting.rematch.is_some());

    let mut red = server.accept(rematch(&server, &blue).unwrap());
    assert_eq!((red.knows.side, red.knows.company.enemy_bot), (Side::Red, Some(Bot::Cadet)));
    red.stand();
}

#[test]
fn a_later_umpire_needs_a_link_from_each_side() {
    let server = Server::start();
    let (mut blue, mut red) = server.battle_on("skirmish", an_hour_a_cycle());
    assert_eq!(server.invite(blue.secret, UMPIRE), Err(Cause::NotYours));
    blue.act(flag("That cannot be right")).unwrap();
    assert_eq!(hold(&mut blue), None, "there is nobody to wait for");
    agree(&mut blue, &mut red, Proposal::Umpire);
    assert_eq!(hold(&mut blue), Some(Hold::Disputed));

    // Blue tries to take the seat himself, with as many links as he likes.
    let (cheat, awaiting) = (fresh_secret(), |it: Result<Joined, _>| it.map(|it| it.awaiting));
    for _ in 0..2 {
        let joined = server.join(server.invite(blue.secret, UMPIRE).unwrap(), cheat);
        assert_eq!(awaiting(joined), Ok(Some(Side::Red)));
    }
    let (friend, reds) = (fresh_secret(), server.invite(red.secret, UMPIRE).unwrap());
    assert_eq!(server.look(reds).unwrap().vouched_by, Some(Side::Red));
    assert_eq!(awaiting(server.join(reds, friend)), Ok(Some(Side::Blue)));
    for secret in [cheat, friend] {
        assert_eq!(Socket::open(&server).hello(secret, 0), Err(Cause::UnknownSeat));
    }

    let blues = server.invite(blue.secret, UMPIRE).unwrap();
    assert_eq!(awaiting(server.join(blues, friend)), Ok(None));
    let mut umpire = Umpire::sit(&server, friend);
    assert_eq!(umpire.knows.view.viewer, Viewer::Umpire);
    assert_eq!(umpire.knows.notices[0].reason.as_deref(), Some("That cannot be right"));
    assert_eq!(matters(&mut red)[1..], [Matter::UmpireInvited, Matter::UmpireSeated]);
    assert_eq!(server.invite(blue.secret, UMPIRE), Err(Cause::SeatTaken));

    // The two can put him out again.
    agree(&mut blue, &mut red, Proposal::Umpire);
    assert_eq!(umpire.socket.dismissal(), Cause::UnknownSeat);
    assert_eq!(server.join(blues, friend), Err(Cause::UnknownInvitation));
    verifies(&server, &mut blue);
}

//! The umpire's seat. What his rulings do to the table is tested with the record.

use serde_json::json;
use tinfield_protocol::record::{Moment, Reader, Who};
use tinfield_protocol::rules::geometry::{Angle, Point};
use tinfield_protocol::rules::{Advice, Event, Improper, Query, Ruling, UnitId, Viewer};

use super::*;

fn rule(ruling: Ruling) -> Decree {
    Decree::Rule { ruling }
}

#[test]
fn the_creator_is_the_umpire_or_a_player_and_never_both() {
    let server = Server::start();
    let terms = Terms { umpire: true, ..Terms::default() };
    for (side, terms) in [(Some(Side::Blue), terms.clone()), (None, Terms::default())] {
        assert_eq!(server.create_on("skirmish", side, terms), Err(Cause::UmpireOrPlayer));
    }
    let challenge =
        json!({ "scenario": "skirmish", "side": "red", "bot": "stand", "terms": terms });
    assert_eq!(server.post::<Invite>("api/challenges", challenge), Err(Cause::UmpireOrPlayer));

    let created = server.create_on("skirmish", None, terms).unwrap();
    let vacancy = server.look(created.invitation).unwrap();
    assert!(vacancy.terms.umpire && vacancy.seats[2].taken && vacancy.seat == BLUE);
    let mut blue = server.accept(created.invitation);
    assert_eq!(server.invite(blue.secret, RED), Err(Cause::NotYours));

    let mut umpire = Umpire::sit(&server, created.secret);
    for decree in [Decree::Force, Decree::Rewind { to: 1 }] {
        assert_eq!(blue.ask(&umpire.message(decree, REASON)), Err(Cause::NotUmpire));
    }
    assert_eq!(umpire.ask(&blue.message(Command::Resign)), Err(Cause::NotAPlayer));
    for deed in [flag("Why not?"), propose(Proposal::Draw), Deed::Claim, Deed::RevokeTickets] {
        assert_eq!(umpire.act(deed), Err(Cause::NotAPlayer));
    }
}

#[test]
fn he_sees_the_truth_each_sides_view_and_who_is_holding_things_up() {
    let server = Server::start();
    let (mut umpire, mut blue, mut red) = server.umpired("skirmish", Terms::default());
    pass(&mut blue, &mut red);
    let orders = [march(RESERVE, (70, 55))];
    red.draft(&orders).unwrap();
    blue.commit(&[]).unwrap();

    let live = umpire.listen().clone();
    assert_eq!((live.view.units.len(), &live.views.blue), (4, &blue.knows.view));
    let gist = live.stations.iter().map(|it| (it.awaited, it.commit, &it.orders[..]));
    assert!(gist.eq([(false, blue.knows.desk.commit, &[][..]), (true, None, &orders[..])]));
    assert_eq!(Console { now: live.now, ..Umpire::sit(&server, umpire.secret).knows }, live);

    let history = ClientMessage::Steps { id: "s".into(), viewer: Viewer::Blue, from: 0 };
    let Ok(ServerMessage::Steps { steps, .. }) = umpire.ask(&history) else { panic!() };
    let reports = blue.knows.reports.iter().map(|it| (&it.view, &it.entries));
    assert!(steps.iter().map(|it| (&it.view, &it.entries)).eq(reports));

    let mut paths = |viewer| {
        let query = Query::Preview { side: Side::Red, orders: orders.to_vec() };
        match umpire.ask(&ClientMessage::Advise { id: "a".into(), opening: 2, query, viewer }) {
            Ok(ServerMessage::Advice { advice: Advice::Preview { preview, .. }, .. }) => preview,
            other => panic!("{other:?}"),
        }
    };
    assert!(paths(None).objections.is_empty());
    assert!(!paths(Some(Viewer::Blue)).objections.is_empty(), "blue does not know of the reserve");
    umpire.ask(&ClientMessage::Options { id: "o".into() }).unwrap();
    let preview = ClientMessage::Preview { id: "p".into(), opening: 2, orders: orders.into() };
    umpire.ask(&preview).unwrap();
}

#[test]
fn every_decree_needs_a_reason_and_is_told_to_players_and_spectators() {
    let server = Server::start();
    let (mut umpire, mut blue, mut red) = server.umpired("standoff", teams(1, 2));
    let _ally = server.recruit(umpire.secret, RED_ALLY);
    umpire.decree(Decree::Force).unwrap();
    red.act(flag("A word, please")).unwrap();
    let ticket = server.ticket(umpire.secret).unwrap();
    let mut spectator = Socket::open(&server);
    spectator.watch(ticket, 2).unwrap();

    let (dispute, later) = (red.knows.sitting.disputes[0].dispute, Millis(red.now().0 + HOUR));
    let decrees = [
        Decree::Answer { dispute, public: true },
        Decree::Pause { until: None },
        Decree::Pause { until: Some(later) },
        Decree::Resume,
        Decree::Clock { clock: an_hour_a_cycle().clock },
        Decree::Deadline { due: Some(later) },
        Decree::Deadline { due: None },
        Decree::Lot { options: vec!["Heads".into(), "Tails".into()] },
        Decree::Promote { seat: RED_ALLY },
        Decree::Vacate { seat: RED },
        rule(Ruling::Weather { weather: rules::Weather::Fog }),
        Decree::Force,
        Decree::Rewind { to: 2 },
    ];
    let heard = |socket: &Socket, reason: &str| socket.heard.concat().contains(reason);
    for (number, decree) in decrees.iter().enumerate() {
        let unreasoned = umpire.decree_because(decree.clone(), " ");
        assert!(matches!(unreasoned, Err(Cause::Improper { why: Improper::Words { .. } })));
        let reason = format!("Reason {number}.");
        let message = umpire.message(decree.clone(), &reason);
        assert_eq!(umpire.ask(&message), umpire.ask(&message), "{decree:?} counts once");
        blue.listen();
        spectator.send(&ClientMessage::Ping { id: "p".into() });
        while !matches!(spectator.receive_as(), Ok(SpectatorMessage::Pong { .. })) {}
        assert!(heard(&blue.socket, &reason) && heard(&spectator, &reason), "{decree:?}");
    }
    assert_eq!(Player::sit(&server, blue.secret).knows, blue.knows);

    let stale = umpire.message(Decree::Force, REASON);
    umpire.decree(Decree::Force).unwrap();
    assert!(matches!(umpire.ask(&stale), Err(Cause::WrongOpening { .. })));
    assert_eq!(umpire.decree(Decree::Vacate { seat: UMPIRE }), Err(Cause::NotYours));
    umpire.decree(Decree::Assign { seat: RED, units: vec![UnitId(1)] }).unwrap();
    umpire.decree(Decree::RevokeTickets).unwrap();
    assert_eq!(spectator.dismissal(), Cause::UnknownInvitation);
    umpire.decree(rule(Ruling::Declare { winner: Some(Side::Red) })).unwrap();
    assert_eq!(umpire.decree(Decree::Resume), Err(Cause::BattleOver));

    let record = server.export(blue.secret);
    assert!((0..decrees.len()).all(|number| record.contains(&format!("Reason {number}."))));
    verifies(&server, &mut blue);
}

#[test]
fn a_ruling_returns_commits_to_drafts_and_a_new_unit_goes_to_the_captain() {
    let server = Server::start();
    let (mut umpire, mut blue, mut red) = server.umpired("skirmish", Terms::default());
    pass(&mut blue, &mut red);
    let orders = [march(GUARD, (15, 21))];
    blue.commit(&orders).unwrap();
    let recruit = json!({ "side": "blue", "name": "Late", "kind": "line-infantry", "figures": 12 });
    let (recruit, to) = (serde_json::from_value(recruit).unwrap(), Point::cm(50, 10));
    umpire.decree(rule(Ruling::Add { recruit, to, facing: Angle::degrees(0) })).unwrap();
    let Welcome { desk, team, .. } = blue.listen();
    assert_eq!((&desk.orders[..], desk.commit), (&orders[..], None));
    assert_eq!(team.units, [GUARD, UnitId(4)]);
    assert!(!red.listen().company.enemy_committed);

    blue.draft(&[march(UnitId(4), (50, 15))]).unwrap();
    umpire.decree(Decree::Force).unwrap();
    assert_eq!(blue.listen().view.own[1].pose.at, Point::cm(50, 15));
    assert_eq!(blue.knows.sitting.timing.missed.blue, 0, "his time had not run out");
    verifies(&server, &mut blue);
}

#[test]
fn a_rewind_brings_new_dice_and_the_first_try_stays_on_record() {
    let server = Server::start();
    let (mut umpire, mut blue, mut red) = server.umpired("skirmish", Terms::default());
    pass(&mut blue, &mut red);
    let before = blue.knows.view.clone();
    let fight = |blue: &mut Player, red: &mut Player| {
        for player in [&mut *red, blue] {
            player.listen();
            player
                .command(Command::Commit { orders: Vec::new(), nonce: Nonce::default() })
                .unwrap();
        }
        red.listen().reports.last().unwrap().clone()
    };
    let first = fight(&mut blue, &mut red);
    blue.draft(&[march(GUARD, (15, 21))]).unwrap();
    let nowhere = Cause::Improper { why: Improper::NoSuchOpening };
    assert_eq!(umpire.decree(Decree::Rewind { to: 9 }), Err(nowhere));
    umpire.decree(Decree::Rewind { to: 2 }).unwrap();
    blue.listen();
    assert_eq!((&blue.knows.view, &blue.knows.desk.orders), (&before, &Vec::new()));

    let second = fight(&mut blue, &mut red);
    assert_eq!((first.cycle, first.nonces), (second.cycle, second.nonces));
    assert_ne!(first.open_share, second.open_share);
    assert!(first.entries.iter().any(|entry| matches!(entry.event, Event::Rolled { .. })));
    verifies(&server, &mut blue);
    let record = server.export(blue.secret);
    let links: Vec<_> = Reader::new(record.lines()).unwrap().map(|it| it.unwrap().link).collect();
    assert!(links.contains(&first.link) && links.contains(&second.link));
}

#[test]
fn i_never_ordered_that() {
    let server = Server::start();
    let (umpire, mut blue, mut red) = server.umpired("skirmish", Terms::default());
    let (orders, before) = ([deploy(GUARD, (20, 15), 0)], blue.now());
    blue.commit(&orders).unwrap();
    let (commit, after) = (blue.knows.desk.commit.unwrap(), blue.now());
    red.commit(&[]).unwrap();

    let Console { steps, battle, server_key, .. } = Umpire::sit(&server, umpire.secret).knows;
    let Received { seat, at, revision, nonce, digest, orders: received, .. } =
        steps[1].received.blue[0].clone();
    assert_eq!((&received[..], digest), (&orders[..], Hash::of_json(&orders)));
    assert!((before.0..=after.0).contains(&at.unwrap().0));
    let (opening, side) = (1, Side::Blue);
    let statement = Statement::Orders { battle, opening, side, seat, revision, nonce, digest };
    assert!(server_key.signed(statement, commit.receipt.signature));
}

#[test]
fn a_substitute_plays_on_in_mid_cycle_and_the_old_link_and_socket_are_dead() {
    let server = Server::start();
    let (mut umpire, mut blue, mut red) = server.umpired("skirmish", an_hour_a_cycle());
    let orders = [deploy(JAEGER, (20, 45), 180)];
    red.commit(&orders).unwrap();
    let share = TransferSeat { transfer: Transfer::Share };
    let kept: Invite = server.post_as(red.secret, "api/transfers", share).unwrap();
    umpire.decree(Decree::Vacate { seat: RED }).unwrap();

    assert_eq!(red.socket.dismissal(), Cause::UnknownSeat);
    assert_eq!(Socket::open(&server).hello(red.secret, 0), Err(Cause::UnknownSeat));
    assert_eq!(server.join(kept.invitation, fresh_secret()), Err(Cause::UnknownInvitation));
    assert_eq!(server.summaries(&[red.secret]), Ok(vec![None]));
    assert_eq!(server.ticket(red.secret), Err(Cause::UnknownSeat));
    assert_eq!(server.invite(blue.secret, RED), Err(Cause::NotYours));
    blue.commit(&[]).unwrap();
    assert_eq!(hold(&mut blue), Some(Hold::EmptySeat));

    let mut substitute = server.recruit(umpire.secret, RED);
    assert_eq!(
        (&substitute.knows.desk.orders[..], substitute.knows.desk.commit),
        (&orders[..], None)
    );
    assert_eq!((hold(&mut blue), blue.knows.sitting.seats[1].tenure), (None, 2));
    substitute.commit(&orders).unwrap();
    assert_eq!(blue.listen().view.cycle, 1);
    verifies(&server, &mut blue);
}

#[test]
fn a_dispute_holds_the_clock_until_it_is_answered_dropped_or_lapses() {
    let server = Server::start();
    let (mut umpire, mut blue, mut red) = server.umpired("skirmish", an_hour_a_cycle());
    let about =
        |roll: &str| Some(Moment { opening: 0, stage: None, tick: None, roll: Some(roll.into()) });
    let flag_roll = |roll| Deed::Flag { about: about(roll), reason: "My reserve".into() };
    assert!(matches!(red.act(flag_roll("a\nb")), Err(Cause::Malformed { .. })));
    assert!(matches!(red.act(flag("")), Err(Cause::Improper { .. })));
    red.act(flag_roll("morale.test/2/0")).unwrap();
    assert_eq!(red.act(flag("And another thing")), Err(Cause::AlreadyDisputed));
    assert_eq!(hold(&mut blue), Some(Hold::Disputed));
    let (told, dispute) = (blue.knows.notices[0].clone(), blue.knows.sitting.disputes[0].dispute);
    assert_eq!((told.matter, told.reason), (Matter::Disputed { about: None }, None));
    assert_eq!(
        umpire.listen().notices[0].matter,
        Matter::Disputed { about: about("morale.test/2/0") }
    );
    assert!(server.summaries(&[umpire.secret]).unwrap()[0].as_ref().unwrap().awaited);
    assert_eq!(blue.act(Deed::DropDispute { dispute }), Err(Cause::NotYours));

    server.pass_time(blue.knows.battle, 2 * DAY);
    umpire.decree(Decree::Answer { dispute, public: false }).unwrap();
    assert!(deadline(&mut blue).unwrap().0 > blue.now().0 + HOUR / 2);
    assert_eq!(blue.knows.notices[1].reason, None);
    assert_eq!(red.listen().notices[1].reason.as_deref(), Some(REASON));
    assert_eq!(umpire.decree(Decree::Answer { dispute, public: true }), Err(Cause::NoSuchDispute));

    red.act(flag("Never mind")).unwrap();
    red.act(Deed::DropDispute { dispute: red.knows.sitting.disputes[0].dispute }).unwrap();
    assert_eq!(hold(&mut red), None);

    red.act(flag("Is anybody there?")).unwrap();
    server.pass_time(blue.knows.battle, 7 * DAY);
    red.wait_until(|knows| knows.notices.last().unwrap().by == Who::Server);
    assert_eq!((hold(&mut red), red.knows.reports.len()), (None, 1));
}

#[test]
fn the_players_cannot_end_his_pause_but_it_does_not_outlast_him() {
    let server = Server::start();
    let (mut umpire, mut blue, mut red) = server.umpired("skirmish", Terms::default());
    blue.act(propose(Proposal::Pause)).unwrap();
    umpire.decree(Decree::Pause { until: None }).unwrap();
    assert_eq!(blue.listen().sitting.proposals, []);
    assert_eq!(blue.act(propose(Proposal::Resume)), Err(Cause::NotUmpire));
    blue.commit(&[]).unwrap();
    server.pass_time(blue.knows.battle, 13 * DAY);
    assert_eq!(blue.act(Deed::Claim), Err(Cause::NotAbandoned));
    red.commit(&[]).unwrap();
    assert_eq!(red.knows.reports.len(), 1);
    server.pass_time(blue.knows.battle, DAY);
    red.wait_until(|knows| knows.reports.len() == 2);
}

#[test]
fn a_deadline_that_he_set_outlasts_a_ruling() {
    let server = Server::start();
    for terms in [Terms::default(), an_hour_a_cycle()] {
        let (mut umpire, mut blue, mut red) = server.umpired("skirmish", terms);
        let due = Some(Millis(blue.now().0 + DAY));
        umpire.decree(Decree::Deadline { due }).unwrap();
        umpire.decree(rule(Ruling::Weather { weather: rules::Weather::Rain })).unwrap();
        assert_eq!((deadline(&mut blue), deadline(&mut red)), (due, due));
        pass(&mut blue, &mut red);
        assert_ne!(deadline(&mut blue), due);
    }
}

//! Deadlines, and the ways out of a battle that has been left.

use std::sync::Barrier;
use std::thread;

use jiff::Timestamp;
use tinfield_protocol::limits::MISSES_TO_ABANDON;
use tinfield_protocol::rules::Sides;
use tinfield_protocol::rules::geometry::Point;

use super::*;

#[test]
fn the_clock_starts_when_both_sides_have_come_and_afresh_with_each_cycle() {
    let server = Server::start();
    let created = server.create_on("skirmish", Some(Side::Blue), an_hour_a_cycle()).unwrap();
    assert_eq!(server.look(created.invitation).unwrap().terms, an_hour_a_cycle());
    let mut blue = Player::sit(&server, created.secret);
    assert_eq!((hold(&mut blue), deadline(&mut blue)), (Some(Hold::EmptySeat), None));

    server.pass_time(created.battle, DAY);
    let before = blue.now();
    let mut red = server.accept(created.invitation);
    let due = deadline(&mut blue).unwrap();
    assert!((before.0..=blue.now().0).contains(&(due.0 - HOUR)));
    assert_eq!(deadline(&mut red), Some(due));
    let summary = server.summaries(&[red.secret]).unwrap().remove(0).unwrap();
    assert_eq!((summary.sitting.timing.deadline, summary.awaited), (Some(due), true));

    server.pass_time(created.battle, HOUR / 2);
    pass(&mut blue, &mut red);
    assert!(deadline(&mut blue).unwrap().0 >= due.0);
}

#[test]
fn at_the_deadline_the_draft_is_played_without_its_illegal_orders() {
    let server = Server::start();
    let (mut blue, mut red) = server.battle_on("skirmish", an_hour_a_cycle());
    let (legal, outside_the_zone) = (deploy(JAEGER, (20, 45), 180), deploy(RESERVE, (50, 5), 180));
    red.draft(&[outside_the_zone, legal.clone()]).unwrap();
    blue.commit(&[]).unwrap();
    red.wait_out_the_clock(&server);

    let played = red.knows.reports[1].played.clone().unwrap();
    assert_eq!((played.orders, played.late), (vec![legal], true));
    assert_eq!(red.knows.view.own[0].pose.at, Point::cm(20, 45));
    let told = &blue.listen().reports[1];
    assert_eq!(told.late, Sides { blue: false, red: true });
    assert!(!told.played.as_ref().unwrap().late);

    // With no draft, a unit goes on with the order that it has.
    blue.commit(&[]).unwrap();
    red.commit(&[march(RESERVE, (95, 55))]).unwrap();
    assert_eq!(red.knows.sitting.timing.missed.red, 0);
    let stood = red.knows.view.own[1].pose.at;
    red.wait_out_the_clock(&server);
    assert_eq!(red.knows.reports[3].played.as_ref().unwrap().orders, []);
    assert_ne!(red.knows.view.own[1].pose.at, stood);
    verifies(&server, &mut blue);
}

#[test]
fn a_deadline_that_passed_while_the_service_was_down_is_extended() {
    let mut server = Server::start();
    let (mut blue, _) = server.battle_on("skirmish", an_hour_a_cycle());
    let extended = |blue: &mut Player, times: usize| {
        blue.wait_until(|knows| knows.notices.len() == times);
        let due = deadline(blue).unwrap();
        assert_eq!(matters(blue).pop(), Some(Matter::Extended { due }));
        assert!(due.0 > blue.now().0 + HOUR / 2 && blue.knows.reports.len() == 1);
    };

    // It passes by a moment, with no server running.
    let left = deadline(&mut blue).unwrap().0 - blue.now().0;
    server.process.kill();
    server.pass_time(blue.knows.battle, left + 1);
    server.restart();
    blue.reconnect(&server);
    extended(&mut blue, 1);

    // The host's laptop sleeps through it.
    server.pass_time(blue.knows.battle, DAY);
    extended(&mut blue, 2);
}

#[test]
fn a_daily_deadline_is_one_instant_for_everyone_at_its_hour_in_its_zone() {
    let server = Server::start();
    let on = |clock| Terms { clock, ..Terms::default() };
    let daily = |hour, zone: &str| Clock::Daily { hour, minute: 15, zone: zone.into() };
    let (mut blue, mut red) = server.battle_on("skirmish", on(daily(20, "Australia/Adelaide")));
    let due = deadline(&mut blue).unwrap();
    assert_eq!(deadline(&mut red), Some(due));
    let local = Timestamp::from_millisecond(due.0 as i64).unwrap().in_tz("Australia/Adelaide");
    assert_eq!(local.unwrap().time(), jiff::civil::time(20, 15, 0, 0));

    let create = |clock| server.create_on("skirmish", Some(Side::Blue), on(clock)).unwrap_err();
    for zone in ["Europe/Narnia", "", "Etc/Unknown", "+03:00"] {
        assert_eq!(create(daily(20, zone)), Cause::UnknownZone, "{zone}");
    }
    let minutes = |minutes| Clock::Minutes { minutes };
    for clock in [daily(24, "UTC"), minutes(0), minutes(u32::MAX)] {
        assert!(matches!(create(clock), Cause::Malformed { .. }));
    }
}

/// The commits race each other, the umpire's deadline, and the server as it meets that.
#[test]
fn a_thousand_commits_at_the_deadline_are_each_played_or_refused() {
    let server = Server::start();
    let (mut umpire, mut blue, mut red) = server.umpired("standoff", Terms::default());
    for opening in 1..=1001 {
        let now = umpire.listen().now;
        let time_is_up = umpire.message(Decree::Deadline { due: Some(now) }, REASON);
        let (together, manner) = (Barrier::new(3), opening % 3);
        let commit = |player: &mut Player, waits_for_the_deadline: bool| {
            let commit = player.message(player.commitment(&[]));
            together.wait();
            if waits_for_the_deadline {
                player.wait_until(|it| !it.notices.is_empty() || it.reports.len() > opening);
            }
            let answer = player.ask(&commit);
            player.wait_until(|knows| knows.reports.len() > opening);
            let is_late = player.knows.reports[opening].played.as_ref().unwrap().late;
            match answer {
                Ok(_) => assert!(!is_late),
                Err(Cause::WrongOpening { .. } | Cause::BattleOver) => assert!(is_late),
                Err(cause) => panic!("{cause}"),
            }
        };
        thread::scope(|scope| {
            scope.spawn(|| commit(&mut blue, manner != 0));
            scope.spawn(|| commit(&mut red, manner == 1));
            together.wait();
            let set = umpire.ask(&time_is_up);
            assert!(matches!(set, Ok(_) | Err(Cause::WrongOpening { .. } | Cause::BattleOver)));
        });
    }
    for player in [&mut blue, &mut red] {
        assert!(player.listen().reports.iter().map(|report| report.opening.number).eq(0..=1001));
    }
}

#[test]
fn a_side_that_keeps_missing_its_deadline_can_be_claimed_against() {
    let server = Server::start();
    let (mut blue, mut red) = server.battle_on("standoff", an_hour_a_cycle());
    for _ in 0..MISSES_TO_ABANDON {
        blue.commit(&[]).unwrap();
        assert_eq!(blue.act(Deed::Claim), Err(Cause::NotAbandoned));
        blue.wait_out_the_clock(&server);
    }
    assert_eq!(red.act(Deed::Claim), Err(Cause::NotAbandoned));
    red.commit(&[]).unwrap();
    assert_eq!(blue.act(Deed::Claim), Err(Cause::NotAbandoned), "he has come back");
    red.command(Command::TakeBack).unwrap();
    blue.act(Deed::Claim).unwrap();
    assert_eq!(red.listen().view.outcome, claimed_by(Some(Side::Blue)));
    verifies(&server, &mut blue);
}

#[test]
fn the_clock_stops_when_both_have_left_and_starts_for_whoever_comes_back() {
    let server = Server::start();
    let (mut blue, _) = server.battle_on("standoff", an_hour_a_cycle());
    for _ in 0..MISSES_TO_ABANDON {
        blue.wait_out_the_clock(&server);
    }
    assert_eq!((hold(&mut blue), deadline(&mut blue)), (Some(Hold::Deserted), None));
    blue.commit(&[]).unwrap();
    assert_eq!(blue.act(Deed::Claim), Err(Cause::NotAbandoned), "the other has a cycle to follow");
    blue.wait_out_the_clock(&server);
    blue.act(Deed::Claim).unwrap();
}

#[test]
fn with_no_clock_a_side_that_has_waited_a_week_may_claim() {
    let server = Server::start();
    let (mut blue, mut red) = server.battle("skirmish");
    let battle = blue.knows.battle;
    server.pass_time(battle, 30 * DAY);
    assert_eq!(blue.act(Deed::Claim), Err(Cause::NotAbandoned), "he is not in himself");
    blue.commit(&[]).unwrap();
    server.pass_time(battle, 6 * DAY);
    assert_eq!(blue.act(Deed::Claim), Err(Cause::NotAbandoned));
    assert!(blue.knows.company.claim_from.unwrap().0 <= blue.now().0 + DAY);
    // With no umpire to wait for, a dispute buys no time.
    red.act(flag("I am thinking")).unwrap();
    server.pass_time(battle, DAY);
    Player::sit(&server, blue.secret).act(Deed::Claim).unwrap();
    assert_eq!(blue.listen().view.outcome, claimed_by(Some(Side::Blue)));

    let mut alone = Player::sit(&server, server.create("skirmish").unwrap().secret);
    alone.commit(&[]).unwrap();
    server.pass_time(alone.knows.battle, 7 * DAY);
    alone.act(Deed::Claim).unwrap();
    assert_eq!(alone.knows.view.outcome, claimed_by(None), "nobody came to be beaten");
}

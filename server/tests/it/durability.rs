//! What has been acknowledged survives, and what fails leaves no trace.

use tinfield_protocol::*;

use crate::harness::*;

#[test]
fn a_crash_after_one_side_commits_loses_nothing() {
    let mut server = Server::start();
    let (mut blue, mut red) = server.battle("skirmish");
    pass(&mut blue, &mut red);
    blue.commit(&[march(GUARD, (15, 21))]).unwrap();
    red.draft(&[march(JAEGER, (15, 40))]).unwrap();
    red.command(Command::OfferDraw).unwrap();
    blue.listen();

    server.restart();
    for player in [&mut blue, &mut red] {
        let before = player.knows.clone();
        assert_eq!(Player::sit(&server, player.secret).knows, before);
        player.reconnect(&server);
        assert_eq!(player.knows, before);
    }
    red.commit(&[]).unwrap();
    assert_eq!(blue.listen().reports[2].played.as_ref().unwrap().orders, [march(GUARD, (15, 21))]);

    red.command(Command::Resign).unwrap();
    tinfield_on(server.export(red.secret), &["verify"]).succeeds();
}

#[test]
fn a_commit_whose_acknowledgement_was_lost_counts_once() {
    let mut server = Server::start();
    let (mut blue, mut red) = server.battle("skirmish");
    red.commit(&[]).unwrap();
    let commit = blue.message(blue.commitment(&[deploy(GUARD, (20, 15), 0)]));
    blue.socket.send(&commit);
    red.wait_until(|knows| knows.reports.len() == 2);

    server.restart();
    blue.reconnect(&server);
    let counted = blue.knows.clone();
    assert_eq!((counted.reports.len(), counted.desk.commit), (2, None));
    assert_eq!(blue.ask(&commit), Ok(ServerMessage::Accepted { id: "0".into(), revision: 1 }));
    assert_eq!(Player::sit(&server, blue.secret).knows, counted);
}

#[test]
fn a_retry_does_not_undo_what_came_after_it() {
    let server = Server::start();
    let (mut blue, _) = server.battle("skirmish");
    let commit = blue.message(blue.commitment(&[]));
    blue.ask(&commit).unwrap();
    blue.command(Command::TakeBack).unwrap();
    assert_eq!(blue.ask(&commit), Ok(ServerMessage::Accepted { id: "0".into(), revision: 2 }));
    assert_eq!(Player::sit(&server, blue.secret).knows.desk.commit, None);
}

#[test]
fn a_write_that_fails_half_way_is_refused_whole() {
    let server = Server::start();
    let (mut blue, mut red) = server.battle("skirmish");
    blue.commit(&[]).unwrap();
    let before = red.listen().clone();
    server.database.refuse("chronicles", "true");
    assert_eq!(red.commit(&[]), Err(Cause::Unavailable));
    assert_eq!(blue.listen().reports.len(), 1);
    assert_eq!(Player::sit(&server, red.secret).knows, before);

    server.database.relent("chronicles");
    red.commit(&[]).unwrap();
    assert_eq!(blue.listen().reports.len(), 2);
}

#[test]
fn a_server_whose_copy_is_out_of_date_reloads_and_decides_again() {
    let mut server = Server::start();
    let (mut blue, mut red) = server.battle("skirmish");
    let _first = server.hand_over();
    red.reconnect(&server);
    red.commit(&[]).unwrap();

    let accepted = blue.ask(&blue.message(blue.commitment(&[])));
    assert_eq!(accepted, Ok(ServerMessage::Accepted { id: "0".into(), revision: 1 }));
    assert_eq!(red.command(Command::DeclineDraw), Err(Cause::WrongOpening { opening: 2 }));
    assert_eq!(blue.knows.view.cycle, 1);
}

#[test]
fn a_panic_in_the_rules_stops_one_battle_only() {
    let mut server = Server::start();
    let (mut blue, mut red) = server.battle("skirmish");
    let (mut other_blue, mut other_red) = server.battle("skirmish");
    let battle = blue.knows.battle.to_string();
    pass(&mut blue, &mut red);
    red.commit(&[]).unwrap();
    // The dummy is given a number that is not in the muster.
    server
        .database
        .edit_chronicle(blue.knows.battle, |it| it["state"]["units"][3]["id"] = 999.into());
    server.restart();
    for player in [&mut blue, &mut other_blue, &mut other_red] {
        player.reconnect(&server);
    }

    assert_eq!(blue.commit(&[]), Err(Cause::Fault));
    assert_eq!((blue.listen().reports.len(), blue.knows.desk.commit), (2, None));
    let log = server.log();
    assert!(log.lines().any(|line| line.contains("panicked") && line.contains(&battle)), "{log}");
    pass(&mut other_blue, &mut other_red);
    assert_eq!(other_blue.knows.view.cycle, 1);
}

#[test]
fn a_panic_at_a_deadline_pauses_the_battle() {
    let mut server = Server::start();
    let (mut blue, mut red) = server.battle_on("skirmish", an_hour_a_cycle());
    pass(&mut blue, &mut red);
    let battle = blue.knows.battle;
    server.database.edit_chronicle(battle, |it| it["state"]["units"][3]["id"] = 999.into());
    server.restart();
    blue.reconnect(&server);

    let left = blue.knows.sitting.timing.deadline.unwrap().0 - blue.now().0;
    server.pass_time(battle, left);
    blue.wait_until(|knows| matches!(knows.sitting.timing.hold, Some(Hold::Paused(_))));
    assert_eq!(blue.listen().notices.last().unwrap().matter, record::Matter::Paused);
    blue.command(Command::Resign).expect("the battle can still be ended");
}

#[test]
fn names_are_unchanged_by_a_restart_and_an_export() {
    let mut server = Server::start();
    let (mut blue, mut red) = server.battle("skirmish");
    pass(&mut blue, &mut red);
    pass(&mut blue, &mut red);
    blue.command(Command::Resign).unwrap();
    server.restart();

    let headline = server.summaries(&[red.secret]).unwrap().remove(0).unwrap().headline;
    let words = [headline.title.en, headline.armies.blue.en, headline.armies.red.en];
    assert_eq!(words, ["<b>x</b> Гвардия", "Légère d´élite", "=1+1"]);
    let muster = Player::sit(&server, red.secret).knows.scenario.muster;
    let names: Vec<_> = muster.iter().take(3).map(|unit| &unit.name.en).collect();
    assert_eq!(names, ["Гвардия", "<b>Jäger</b>", "騎兵"]);

    let export = server.as_seat("GET api/record", red.secret);
    let file = format!("attachment; filename=\"tinfield-{}.jsonl\"", red.knows.battle);
    assert_eq!(export.headers()["content-disposition"], file);
    let replay = tinfield_on(export.body(), &["replay"]).succeeds();
    for name in ["<b>x</b> Гвардия", "<b>Jäger</b>", "=1+1"] {
        assert!(replay.contains(name), "{name}: {replay}");
    }
}

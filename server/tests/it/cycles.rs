//! Drafting, committing and ending.

use std::sync::Barrier;
use std::thread;

use tinfield_protocol::record::Reader;
use tinfield_protocol::rules::geometry::Point;
use tinfield_protocol::rules::{Bot, Ending, Outcome, Side};
use tinfield_protocol::*;

use crate::harness::*;

#[test]
fn two_players_fight_maida_to_a_record_that_bears_out_their_receipts() {
    let server = Server::start();
    let mut players: [Player; 2] = server.battle("maida").into();
    while players[0].listen().opening.is_some() {
        for player in &mut players {
            let (seed, knows) = (player.opening().into(), &player.knows);
            player.commit(&Bot::Rush.orders(&knows.scenario, &knows.view, seed)).unwrap();
        }
    }
    let record = server.export(players[0].secret);
    assert_eq!(record, server.export(players[1].secret));
    let info: ServerInfo = reply(server.request("GET api/server", &[], "")).unwrap();
    let verified = tinfield_on(&record, &["verify"]).succeeds();
    assert!(verified.contains(&info.key.fingerprint()) && verified.contains("as it ships"));

    let pages: Vec<_> = Reader::new(record.lines()).unwrap().map(Result::unwrap).collect();
    let sealed: Vec<_> = pages.iter().map(|page| page.step.shares.sealed).collect();
    for Player { knows, secret, .. } in &players {
        assert_eq!(knows.reports.len(), pages.len());
        for (report, page) in knows.reports.iter().zip(&pages) {
            assert_eq!((report.link, report.opening), (page.link, page.opening));
            check_receipts(knows, report);
        }
        assert_eq!(knows.reports.last().unwrap().sealed_shares, sealed);
        assert_eq!(Player::sit(&server, *secret).knows, *knows, "a reload shows the same");
    }
}

fn check_receipts(&Welcome { battle, side, server_key, .. }: &Welcome, report: &Report) {
    let (link, digest) = (report.link, Hash::of_json(&(&report.view, &report.entries)));
    assert!(server_key.signed(Statement::Result { link, side, digest }, report.receipt.signature));
    assert_eq!(report.played.is_some(), report.closing == Closing::Resolution);
    if let Some(Played { orders, commit: Commit { seat, revision, nonce, receipt }, .. }) =
        report.played.clone()
    {
        let (opening, digest) = (report.opening.number, Hash::of_json(&orders));
        let statement = Statement::Orders { battle, opening, side, seat, revision, nonce, digest };
        assert!(server_key.signed(statement, receipt.signature));
        assert_eq!(report.nonces[side], nonce);
    }
}

#[test]
fn a_commit_can_be_taken_back_until_the_enemy_is_in() {
    let server = Server::start();
    let (mut blue, mut red) = server.battle("skirmish");
    let (first, second) = ([deploy(GUARD, (20, 15), 0)], [deploy(GUARD, (25, 12), 0)]);
    assert_eq!(blue.command(Command::TakeBack), Err(Cause::NotCommitted));
    blue.commit(&first).unwrap();
    assert!(red.listen().company.enemy_committed);
    assert_eq!(blue.draft(&second), Err(Cause::AlreadyCommitted));
    assert_eq!(blue.commit(&second), Err(Cause::AlreadyCommitted));

    blue.command(Command::TakeBack).unwrap();
    assert_eq!((&blue.knows.desk.orders[..], blue.knows.desk.commit), (&first[..], None));
    assert!(!red.listen().company.enemy_committed);

    blue.commit(&second).unwrap();
    let receipt = blue.knows.desk.commit.unwrap();
    red.commit(&[]).unwrap();
    assert_eq!(blue.command(Command::TakeBack), Err(Cause::WrongOpening { opening: 2 }));
    assert_eq!(blue.knows.view.own[0].pose.at, Point::cm(25, 12));
    assert_eq!(
        blue.knows.reports[1].played,
        Some(Played { orders: second.into(), commit: receipt, late: false })
    );
    assert_eq!((blue.knows.desk.orders.len(), blue.knows.desk.commit), (0, None));
}

#[test]
fn options_and_previews_answer_for_the_sides_own_units_and_save_nothing() {
    let server = Server::start();
    let (mut blue, mut red) = server.battle("skirmish");
    pass(&mut blue, &mut red);
    let asked = red.ask(&ClientMessage::Options { id: "a".into() });
    let Ok(ServerMessage::Options { options, opening: 2, .. }) = asked else { panic!("{asked:?}") };
    assert_eq!(options.iter().map(|it| it.unit).collect::<Vec<_>>(), [JAEGER, RESERVE, DUMMY]);

    let asked = blue.preview(&[march(GUARD, (15, 21))]);
    let Ok(ServerMessage::Preview { preview, .. }) = asked else { panic!("{asked:?}") };
    assert_eq!(preview.forecasts[0].path.last().unwrap().at, Point::cm(15, 21));
    assert_eq!(Player::sit(&server, blue.secret).knows.desk.orders, []);
}

#[test]
fn two_tabs_share_one_desk() {
    let server = Server::start();
    let (mut tab, mut red) = server.battle("skirmish");
    let mut other_tab = Player::sit(&server, tab.secret);
    let (orders, other_orders) = ([deploy(GUARD, (20, 15), 0)], [deploy(GUARD, (25, 12), 0)]);
    tab.draft(&orders).unwrap();
    assert_eq!(other_tab.draft(&other_orders), Err(Cause::StaleRevision { revision: 1 }));
    assert_eq!(other_tab.knows.desk.orders, orders);

    let late = other_tab.message(other_tab.commitment(&other_orders));
    tab.commit(&orders).unwrap();
    red.commit(&[]).unwrap();
    assert_eq!(other_tab.ask(&late), Err(Cause::WrongOpening { opening: 2 }));
    assert_eq!(other_tab.knows, *tab.listen());
}

#[test]
fn a_thousand_simultaneous_commits_are_each_resolved_once() {
    let server = Server::start();
    let (mut blue, mut red) = server.battle("standoff");
    for opening in 1..=1001 {
        let together = Barrier::new(2);
        thread::scope(|scope| {
            for player in [&mut blue, &mut red] {
                assert_eq!(player.listen().opening.unwrap().number, opening);
            }
            for player in [&mut blue, &mut red] {
                scope.spawn(|| {
                    together.wait();
                    player.commit(&[]).unwrap();
                });
            }
        });
    }
    for player in [&mut blue, &mut red] {
        assert!(player.listen().reports.iter().map(|report| report.opening.number).eq(0..=1001));
        assert_eq!(player.knows.view.outcome.unwrap().ending, Ending::Points);
    }
}

#[test]
fn a_side_may_resign_or_withdraw_and_the_end_is_final() {
    let server = Server::start();
    let ways = [(Command::Resign, Ending::Resignation), (Command::Withdraw, Ending::Withdrawal)];
    for (command, ending) in ways {
        let (mut blue, mut red) = server.battle("skirmish");
        pass(&mut blue, &mut red);
        blue.commit(&[]).unwrap();
        red.command(command).unwrap();
        assert_eq!(blue.listen().view.outcome, Some(Outcome { winner: Some(Side::Blue), ending }));
        assert_eq!(blue.command(Command::Resign), Err(Cause::BattleOver));
        assert_eq!(red.commit(&[]), Err(Cause::BattleOver));
        let verified = tinfield_on(server.export(red.secret), &["verify"]).succeeds();
        assert!(verified.contains("blue (Légère d´élite) won"), "{verified}");
    }
}

#[test]
fn a_draw_needs_both_sides_within_one_cycle() {
    let server = Server::start();
    let (mut blue, mut red) = server.battle("skirmish");
    blue.command(Command::OfferDraw).unwrap();
    assert_eq!(red.listen().company.draw_offered_by, Some(Side::Blue));
    assert_eq!(blue.command(Command::AcceptDraw), Err(Cause::NoDrawOffer));
    red.command(Command::DeclineDraw).unwrap();
    assert_eq!(red.command(Command::AcceptDraw), Err(Cause::NoDrawOffer));

    blue.command(Command::OfferDraw).unwrap();
    pass(&mut blue, &mut red);
    assert_eq!(red.command(Command::AcceptDraw), Err(Cause::NoDrawOffer));

    blue.command(Command::OfferDraw).unwrap();
    red.command(Command::AcceptDraw).unwrap();
    let drawn = Outcome { winner: None, ending: Ending::AgreedDraw };
    assert_eq!(blue.listen().view.outcome, Some(drawn));
}

//! Several players on a side. In the skirmish red's captain has the jägers and the dummy, and his ally
//! the reserve.

use tinfield_protocol::limits::SEATS_A_SIDE;
use tinfield_protocol::rules::{Bot, Kind, Order, Reason, UnitId};

use super::*;

/// Blue, red's captain and his ally.
fn trio(server: &Server, terms: Terms) -> [Player; 3] {
    let (blue, mut red) = server.battle_on("skirmish", Terms { seats: teams(1, 2).seats, ..terms });
    let ally = server.recruit(red.secret, RED_ALLY);
    red.listen();
    [blue, red, ally]
}

fn objection(answer: Result<(), Cause>) -> (UnitId, Reason) {
    let Err(Cause::IllegalOrders { objections }) = answer else { panic!("{answer:?}") };
    (objections[0].unit, objections[0].bar.reason)
}

#[test]
fn allies_see_each_others_drafts_and_the_side_is_in_when_all_are() {
    let server = Server::start();
    let [mut blue, mut red, mut ally] = trio(&server, Terms::default());
    assert_eq!(red.knows.team.units, [JAEGER, DUMMY]);
    assert_eq!(ally.knows.team.units, [RESERVE]);
    let (his, mine) = ([deploy(JAEGER, (20, 45), 180)], [deploy(RESERVE, (50, 52), 180)]);
    assert_eq!(objection(ally.draft(&his)), (JAEGER, Reason::NotYourUnit));
    assert_eq!(objection(ally.commit(&his)), (JAEGER, Reason::NotYourUnit));
    ally.draft(&mine).unwrap();
    assert_eq!(red.listen().team.allies[0].orders, mine);

    red.commit(&his).unwrap();
    blue.commit(&[]).unwrap();
    assert!(!blue.knows.company.enemy_committed && red.listen().team.allies[0].awaited);
    ally.commit(&mine).unwrap();
    let report = &ally.knows.reports[1];
    assert_eq!(
        (&report.played.as_ref().unwrap().orders[..], &report.allies[0].orders[..]),
        (&mine[..], &his[..])
    );

    red.listen();
    for command in [Command::Resign, Command::Withdraw, Command::OfferDraw] {
        assert_eq!(ally.command(command), Err(Cause::NotCaptain));
    }
    let seize = Deed::Assign { seat: RED_ALLY, units: vec![JAEGER] };
    let [promote, oust] = [Deed::Promote { seat: RED_ALLY }, Deed::Vacate { seat: RED }];
    for deed in [
        propose(Proposal::Pause),
        Deed::Claim,
        Deed::RevokeTickets,
        seize.clone(),
        promote.clone(),
        oust.clone(),
    ] {
        assert_eq!(ally.act(deed), Err(Cause::NotCaptain));
    }
    for deed in [seize, promote.clone(), oust] {
        assert_eq!(blue.act(deed), Err(Cause::NotYours));
    }
    red.act(promote).unwrap();
    assert_eq!(red.command(Command::Resign), Err(Cause::NotCaptain));
    verifies(&server, &mut ally);
}

#[test]
fn allies_may_change_places_but_not_stand_on_each_other() {
    let server = Server::start();
    let [mut blue, mut red, mut ally] = trio(&server, Terms::default());
    let place = |player: &Player, unit| {
        let at = player.knows.view.own.iter().find(|it| it.id == unit).unwrap().pose.at;
        (at.x.0 / 100, at.y.0 / 100)
    };
    let into_his_place = [deploy(RESERVE, place(&ally, JAEGER), 180)];
    let out_of_the_way = [deploy(JAEGER, (45, 52), 180)];
    let in_the_way = (RESERVE, Reason::FriendInTheWay { other: JAEGER });
    assert_eq!(objection(ally.commit(&into_his_place)), in_the_way);
    red.draft(&out_of_the_way).unwrap();
    ally.commit(&into_his_place).unwrap();

    // The captain thinks again, so the commit that rested on his draft is handed back.
    let revision = ally.knows.desk.revision;
    red.draft(&[]).unwrap();
    let desk = Desk { revision: revision + 1, orders: into_his_place.to_vec(), commit: None };
    assert_eq!(ally.listen().desk, desk);

    ally.commit(&[deploy(RESERVE, (45, 52), 180)]).unwrap();
    assert_eq!(objection(red.commit(&out_of_the_way)).0, JAEGER);
    ally.command(Command::TakeBack).unwrap();
    red.commit(&out_of_the_way).unwrap();
    ally.commit(&into_his_place).unwrap();
    blue.commit(&[]).unwrap();
    ally.listen();
    assert_eq!((place(&ally, RESERVE), place(&ally, JAEGER)), ((15, 42), (45, 52)));
    verifies(&server, &mut blue);
}

#[test]
fn at_the_deadline_a_commit_stands_and_the_draft_that_clashes_with_it_is_struck() {
    let server = Server::start();
    let [mut blue, mut red, mut ally] = trio(&server, an_hour_a_cycle());
    let (firm, dummy) = ([deploy(RESERVE, (45, 52), 180)], deploy(DUMMY, (20, 55), 180));
    ally.commit(&firm).unwrap();
    red.draft(&[deploy(JAEGER, (45, 52), 180), dummy.clone()]).unwrap();
    ally.wait_out_the_clock(&server);
    let report = &ally.knows.reports[1];
    let (own, captains) = (report.played.as_ref().unwrap(), &report.allies[0]);
    assert_eq!((&own.orders[..], own.late), (&firm[..], false));
    assert_eq!((&captains.orders[..], captains.late), (&[dummy][..], true));
    verifies(&server, &mut blue);
}

#[test]
fn orders_go_with_their_units_and_an_empty_seat_holds_nobody_up() {
    let server = Server::start();
    let (mut blue, mut red) = server.battle_on("skirmish", teams(1, 2));
    assert_eq!(red.knows.team.units, [JAEGER, RESERVE, DUMMY]);
    assert_eq!(server.invite(blue.secret, RED_ALLY), Err(Cause::NotYours));
    pass(&mut blue, &mut red);

    let orders = [march(JAEGER, (15, 45)), march(RESERVE, (70, 55))];
    red.commit(&orders).unwrap();
    let mut ally = server.recruit(red.secret, RED_ALLY);
    assert!(blue.listen().sitting.seats[2].taken && !blue.knows.company.enemy_committed);
    assert_eq!((&red.listen().desk.orders[..], &ally.knows.desk.orders[..]), orders.split_at(1));

    let assign = |seat, units: &[UnitId]| Deed::Assign { seat, units: units.into() };
    for wrong in [assign(RED, &[GUARD]), assign(RED, &[UnitId(99)]), assign(SeatId(5), &[DUMMY])] {
        assert_eq!(red.act(wrong), Err(Cause::NotYours));
    }
    red.act(assign(RED, &[RESERVE, RESERVE])).unwrap();
    assert_eq!(red.knows.desk.orders, orders);
    assert!(ally.listen().team.units.is_empty() && !ally.knows.team.awaited);
    pass(&mut blue, &mut red);
    assert_eq!(ally.listen().reports[2].played, None);

    // One who is put out takes no invitation with him, and a substitute has his units.
    red.act(assign(RED_ALLY, &[JAEGER])).unwrap();
    red.act(Deed::Vacate { seat: RED_ALLY }).unwrap();
    assert_eq!(ally.socket.dismissal(), Cause::UnknownSeat);
    assert_eq!(red.act(Deed::Vacate { seat: RED }), Err(Cause::LastPlayer));
    assert_eq!(server.recruit(red.secret, RED_ALLY).knows.team.units, [JAEGER]);
    let (side, seat) = (Side::Red, 1);
    assert_eq!(
        matters(&mut blue),
        [Matter::Reassigned { side, seat }, Matter::Seated { side, seat }]
    );
    verifies(&server, &mut blue);
}

#[test]
fn whoever_is_put_out_cannot_come_back_by_an_invitation_that_he_kept() {
    let server = Server::start();
    let (_, mut red) = server.battle_on("skirmish", teams(1, 3));
    let kept = server.invite(server.recruit(red.secret, RED_ALLY).secret, SeatId(5)).unwrap();
    red.act(Deed::Vacate { seat: RED_ALLY }).unwrap();
    assert_eq!(server.join(kept, fresh_secret()), Err(Cause::UnknownInvitation));
}

#[test]
fn a_player_takes_command_from_a_captain_who_has_vanished() {
    let server = Server::start();
    let [mut blue, _, mut ally] = trio(&server, Terms::default());
    blue.commit(&[]).unwrap();
    ally.commit(&[]).unwrap();
    assert_eq!(ally.act(Deed::TakeCommand), Err(Cause::NotAbandoned));
    server.pass_time(blue.knows.battle, 3 * DAY);
    assert_eq!(blue.act(Deed::Claim), Err(Cause::NotAbandoned));
    ally.act(Deed::TakeCommand).unwrap();
    ally.act(Deed::Vacate { seat: RED }).unwrap();
    assert_eq!(ally.knows.team.units, [JAEGER, RESERVE, DUMMY]);
    ally.commit(&[]).unwrap();
    assert_eq!(blue.listen().reports.len(), 2);
}

#[test]
fn an_army_is_dealt_out_by_brigades() {
    let server = Server::start();
    let (umpire, ..) = server.umpired("maida", teams(2, SEATS_A_SIDE));
    let Console { stations, scenario, .. } = &umpire.knows;
    let ally = &stations[2];
    assert!(ally.seat == BLUE_ALLY && !ally.units.is_empty());
    for unit in ally.units.iter().map(|&unit| &scenario[unit]).filter(|it| it.kind != Kind::General)
    {
        assert!(unit.general.is_none_or(|general| ally.units.contains(&general)), "{}", unit.key);
    }
    for seats in [teams(0, 1), teams(1, SEATS_A_SIDE + 1)] {
        let refusal = server.create_on("maida", Some(Side::Blue), seats).unwrap_err();
        assert!(matches!(refusal, Cause::Malformed { .. }));
    }
}

#[test]
fn bots_in_the_server_and_outside_it_play_in_a_team_through_rulings_and_a_rewind() {
    let server = Server::start();
    let terms = Terms { umpire: true, ..teams(1, 2) };
    let created = server.create_on("skirmish", None, terms).unwrap();
    let (mut umpire, mut blue) =
        (Umpire::sit(&server, created.secret), server.accept(created.invitation));
    let invitation = server.invite(umpire.secret, RED).unwrap();
    let link = format!("http://{}/#/join/{invitation}", server.process.address);
    let remote = Running::start(program().args(["bot", &link, "--bot", "rush"]));
    blue.wait_until(|knows| knows.company.enemy_committed);
    let bot = SeatBot { bot: Bot::Rush, seat: Some(RED_ALLY) };
    assert_eq!(server.post_as(umpire.secret, "api/bots", bot), Ok(None::<Company>));
    blue.listen();
    blue.stand();

    let weather = rules::Ruling::Weather { weather: rules::Weather::Rain };
    for decree in [Decree::Rule { ruling: weather }, Decree::Rewind { to: 2 }] {
        umpire.decree(decree).unwrap();
        blue.listen();
        blue.stand();
        let received = &umpire.listen().steps.last().unwrap().received.red;
        let units = |orders: &[Order]| orders.iter().any(|order| order.unit == RESERVE);
        assert!(
            received
                .iter()
                .map(|it| (it.late, units(&it.orders)))
                .eq([(false, false), (false, true)])
        );
    }
    blue.act(propose(Proposal::Pause)).unwrap();
    blue.wait_until(|knows| knows.sitting.timing.hold.is_some());
    verifies(&server, &mut blue);
    remote.finish().succeeds();
}

#[test]
fn a_captain_who_is_within_his_time_keeps_his_command() {
    let server = Server::start();
    let fortnight = Terms { clock: Clock::Minutes { minutes: 14 * 24 * 60 }, ..Terms::default() };
    let [_, _, mut ally] = trio(&server, fortnight);
    ally.commit(&[]).unwrap();
    server.pass_time(ally.knows.battle, 5 * DAY);
    assert_eq!(ally.act(Deed::TakeCommand), Err(Cause::NotAbandoned));
    ally.wait_out_the_clock(&server);
    ally.commit(&[]).unwrap();
    ally.wait_out_the_clock(&server);
    ally.commit(&[]).unwrap();
    ally.act(Deed::TakeCommand).unwrap();
}

#[test]
fn bots_are_not_left_to_fight_each_other() {
    let server = Server::start();
    let terms = Terms { umpire: true, ..Terms::default() };
    let umpire = server.create_on("skirmish", None, terms).unwrap().secret;
    let seat = |seat| {
        let bot = SeatBot { bot: Bot::Stand, seat: Some(seat) };
        server.post_as::<Option<Company>>(umpire, "api/bots", bot)
    };
    assert_eq!([seat(BLUE), seat(RED)], [Ok(None), Err(Cause::NotYours)]);
}

//! Rehearsals, odds and alerts over the socket.

use tinfield_protocol::rules::geometry::{Length, Point};
use tinfield_protocol::rules::{Action, Advice, Event, Order, Query, Side, Sides, Stir, UnitId};
use tinfield_protocol::*;

use crate::harness::*;

fn advise(player: &mut Player, query: Query) -> Advice {
    let message =
        ClientMessage::Advise { id: "a".into(), opening: player.opening(), query, viewer: None };
    match player.ask(&message) {
        Ok(ServerMessage::Advice { advice, .. }) => advice,
        other => panic!("{message:?}: {other:?}"),
    }
}

fn skirmish(server: &Server) -> (Player, Player) {
    let (mut blue, mut red) = server.battle("skirmish");
    pass(&mut blue, &mut red);
    (blue, red)
}

#[test]
fn a_rehearsal_moves_both_sides_and_changes_nothing() {
    let server = Server::start();
    let (mut blue, mut red) = skirmish(&server);
    let before = [blue.listen().clone(), red.listen().clone()];
    let orders = Sides { blue: vec![], red: vec![march(JAEGER, (15, 45))] };
    let mut trial = |seed| advise(&mut blue, Query::Rehearse { orders: orders.clone(), seed });

    let Advice::Rehearse { rehearsal } = trial(1) else { panic!() };
    let moves = |event: &Event| matches!(event, Event::Moved { unit: JAEGER, .. });
    assert!(rehearsal.entries.iter().any(|entry| moves(&entry.event)));
    assert_eq!(trial(1), trial(1));
    assert_ne!(trial(1), trial(2));
    assert_eq!(before, [blue.listen().clone(), red.listen().clone()]);
}

#[test]
fn any_unit_or_point_may_be_asked_about_but_only_in_the_present_opening() {
    let server = Server::start();
    let (mut blue, mut red) = server.battle("skirmish");
    let ids = [GUARD, JAEGER, RESERVE, DUMMY, UnitId(u16::MAX)];
    for _ in ["deployment", "cycle 1"] {
        for (unit, target) in ids.into_iter().flat_map(|unit| ids.map(|target| (unit, target))) {
            let orders = vec![Order::new(unit, vec![Action::Fire { target, ammunition: None }])];
            advise(&mut blue, Query::Odds { unit, target, orders: orders.clone() });
            advise(&mut blue, Query::Preview { side: Side::Red, orders: orders.clone() });
            advise(
                &mut blue,
                Query::Rehearse { orders: Sides::from_fn(|_| orders.clone()), seed: 0 },
            );
        }
        advise(&mut blue, Query::DeadGround { from: Point::new(Length::cm(-5), Length::cm(900)) });
        pass(&mut blue, &mut red);
    }
    let late =
        ClientMessage::Advise { id: "a".into(), opening: 1, query: Query::Options, viewer: None };
    assert_eq!(blue.ask(&late), Err(Cause::WrongOpening { opening: 3 }));
}

#[test]
fn alerts_tell_of_the_last_cycle() {
    let server = Server::start();
    let (mut blue, mut red) = skirmish(&server);
    blue.commit(&[march(GUARD, (15, 20))]).unwrap();
    red.listen();
    red.commit(&[]).unwrap();
    blue.listen();
    let asked = blue.ask(&ClientMessage::Alerts { id: "a".into(), opening: blue.opening() });
    let Ok(ServerMessage::Alerts { alerts, .. }) = asked else { panic!("{asked:?}") };
    assert!(
        matches!(alerts[..], [it] if it.unit == GUARD && it.stir <= Stir::FiredOn),
        "{alerts:?}"
    );
}

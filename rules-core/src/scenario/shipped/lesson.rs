//! The lesson shows what its coach promises, whatever the dice.

use crate::geometry::{Length, Point};
use crate::*;

fn id(scenario: &Scenario, key: &str) -> UnitId {
    (0..).map(UnitId).zip(&scenario.muster).find(|(_, unit)| unit.key == key).unwrap().0
}

/// The coach's order for each cycle, from a hand that drops a unit this far from the flag.
fn coached(scenario: &Scenario, slip: Point) -> [Order; 4] {
    let march = |flag: usize| Action::Move {
        to: scenario.objectives[flag].at + slip,
        gait: Gait::Ordinary,
        pace: None,
    };
    [
        ("battalion", march(0)),
        ("battery", Action::Fire { target: id(scenario, "column"), ammunition: None }),
        ("battalion", Action::Form { formation: Formation::Square }),
        ("squadron", march(1)),
    ]
    .map(|(unit, action)| Order::new(id(scenario, unit), vec![action]))
}

/// What the learner is told of each cycle.
fn follow(scenario: &Scenario, seed: u16, orders: [Order; 4]) -> [Vec<Event>; 4] {
    let dice = |cycle: u16| {
        let mut key = [0; 32];
        key[2..4].copy_from_slice(&seed.to_le_bytes());
        key[..2].copy_from_slice(&cycle.to_le_bytes());
        KeyedDice { open: key, sealed: key }
    };
    let dealt = begin(scenario, &mut dice(u16::MAX)).0;
    let mut state = resolve(scenario, &dealt, &Sides::default(), &mut dice(0)).0;
    orders.map(|order| {
        let view = |side: Side| project(scenario, &state, &[], side.into()).0;
        let blue = vec![order];
        assert!(check(scenario, &view(Side::Blue), &blue).is_ok(), "seed {seed}: {blue:?}");
        let orders = Sides { blue, red: Bot::Rush.orders(scenario, &view(Side::Red), 0) };
        let (after, events) = resolve(scenario, &state, &orders, &mut dice(state.cycle));
        state = after;
        project(scenario, &state, &events, Viewer::Blue).1.into_iter().map(|it| it.event).collect()
    })
}

#[test]
fn whoever_follows_the_coach_sees_one_new_thing_in_each_cycle() {
    let scenario = Scenario::named("lesson").unwrap();
    let [battalion, battery, column, dragoons] =
        ["battalion", "battery", "column", "dragoons"].map(|key| id(&scenario, key));
    let topic = |event: &Event| match event {
        Event::Sighted { unit, .. } if *unit == column => Some("move"),
        Event::Fired { unit, .. } if *unit == battery => Some("fire"),
        Event::Rolled { roll: Roll { test, .. } }
            if (test.unit, test.target) == (dragoons, Some(battalion))
                && test.modifiers.iter().any(|it| it.factor == Factor::FacingSquare) =>
        {
            Some("square")
        }
        Event::DummyExposed { .. } => Some("dummy"),
        _ => None,
    };
    for seed in 0..200 {
        let astray = |step: u16| Length::cm(i32::from(step % 7) - 3);
        let slip = Point::new(astray(seed), astray(seed / 7));
        let told = follow(&scenario, seed, coached(&scenario, slip));
        let first_in = ["move", "fire", "square", "dummy"].map(|wanted| {
            told.iter().position(|events| events.iter().any(|event| topic(event) == Some(wanted)))
        });
        assert_eq!(first_in, [0, 1, 2, 3].map(Some), "seed {seed}, slip {slip:?}");
    }
}

#[test]
fn the_lesson_is_not_among_the_battles() {
    assert!(Scenario::shipped().iter().all(|scenario| scenario.name != "lesson"));
}

//! `cycle.contact`: what holds of the mover in every battle.

use super::*;
use crate::table::book::{Stages, by_the_book};
use crate::table::cycle::Cycle;
use crate::table::film::FRAMES;
use crate::table::ground::Ground;
use crate::table::turn::Turn;

fn turn<'a, D: Stages<'a>>(drill: D, cycle: &Fought, dice: &'a mut dyn Dice) -> Turn<'a, D> {
    let mut again = Cycle::new(drill.ground(), cycle.before.clone(), dice);
    for side in Side::BOTH {
        again.give(side, &cycle.orders[side]);
    }
    Turn::new(drill, again)
}

#[test]
fn enemies_never_overlap() {
    let mut contacts = 0;
    battles(10, |cycle| {
        if cycle.before.is_deploying() {
            return;
        }
        let (ground, dice) = (Ground::new(cycle.scenario), &mut cycle.dice());
        let film = by_the_book!(&ground, |drill| {
            let mut turn = turn(drill, &cycle, dice);
            turn.fight();
            turn.film
        });
        let of =
            |side| cycle.after.units.iter().filter(move |unit| unit.side == side && unit.is_real());
        for (blue, red) in of(Side::Blue).flat_map(|blue| of(Side::Red).map(move |red| (blue, red)))
        {
            let overlap = blue.takes_room()
                && red.takes_room()
                && blue.footprint().overlaps(&red.footprint());
            assert!(!overlap, "{cycle}: {blue:?} is on {red:?}");
            for frame in (0..=FRAMES).filter(|_| blue.is_troops() && red.is_troops()) {
                let (one, other) = (film[blue.id][frame], film[red.id][frame]);
                let overlap =
                    one.on_table && other.on_table && one.footprint.overlaps(&other.footprint);
                assert!(!overlap, "{cycle}, frame {frame}: {blue:?} is on {red:?}");
            }
        }
        contacts += cycle
            .events
            .iter()
            .filter(|it| matches!(it.entry.event, Event::Contact { .. } | Event::Onset { .. }))
            .count();
    });
    assert!(contacts > 100, "the armies met only {contacts} times");
}

#[test]
fn the_shortcuts_in_movement_sight_and_aim_equal_the_plain_way() {
    battles(2, |cycle| {
        if cycle.before.is_deploying() {
            return;
        }
        let (mut ground, dice) = (Ground::new(cycle.scenario), &mut cycle.dice());
        ground.skips = false;
        let (after, events) =
            by_the_book!(&ground, |drill| crate::engine::fight(turn(drill, &cycle, dice)));
        assert_eq!((&after, &events[..]), (cycle.after, cycle.events), "{cycle}");
    });
}

#[test]
fn a_preview_of_a_march_is_what_then_happens() {
    let mut marches = 0;
    battles(1, |cycle| {
        let mut alone = Sides { blue: cycle.orders.blue.clone(), red: Vec::new() };
        alone.red.extend(
            cycle
                .before
                .units
                .iter()
                .filter(|it| it.side == Side::Red)
                .map(|it| Order::new(it.id, Vec::new())),
        );
        let (after, events) = resolve(cycle.scenario, cycle.before, &alone, &mut cycle.dice());
        let is_surprise = |it: &Witnessed| {
            use Event::*;
            matches!(
                it.entry.event,
                Sighted { .. }
                    | DummyExposed { .. }
                    | Charged { .. }
                    | Lost { .. }
                    | Duel { .. }
                    | Daunted { .. }
                    | Impetuous { .. }
                    | CounterCharged { .. }
                    | Evaded { .. }
            )
        };
        if events.iter().any(is_surprise)
            || cycle.before.on_table().any(|unit| unit.fleeing || unit.repulsed.is_some())
        {
            return;
        }
        let (view, _) = project(cycle.scenario, cycle.before, &[], Viewer::Blue);
        for forecast in preview(cycle.scenario, &view, &alone.blue).forecasts {
            let (last, unit) = (forecast.path.last().unwrap(), &after[forecast.unit]);
            assert_eq!(
                (last.at, last.facing),
                (unit.pose.at, unit.pose.facing),
                "{cycle}: {unit:?}"
            );
            marches += usize::from(forecast.path.len() > 1);
        }
    });
    assert!(marches > 30, "only {marches} marches");
}

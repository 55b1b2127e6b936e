//! What would come of a side's orders: the real stages, run on the state that it believes in.

use super::check::{objections, worth_reading};
use super::warnings::warnings;
use crate::table::book::{Deployment, Stages, by_the_book};
use crate::table::cycle::Cycle;
use crate::table::deploy::deploy;
use crate::table::ground::Ground;
use crate::table::turn::Turn;
use crate::*;

/// An order that takes longer is shown only so far.
const MOST_LATER_CYCLES: usize = 12;

/// Every roll succeeds that can, so that the rolls which follow from it come to light.
struct Sixes;

impl Dice for Sixes {
    fn throw(&mut self, _: Address, faces: &mut [u8]) {
        faces.fill(6);
    }
}

pub fn preview(scenario: &Scenario, view: &View, orders: &[Order]) -> Preview {
    let scenario = &*scenario.amended(&view.amendments);
    let (ground, orders) = (Ground::new(scenario), worth_reading(scenario, orders));
    by_the_book!(&ground, |drill| foresee(drill, view, orders, &mut Sixes).0)
}

pub(super) fn preview_with_warnings(
    scenario: &Scenario,
    view: &View,
    orders: &[Order],
) -> (Preview, Vec<Warning>) {
    let scenario = &*scenario.amended(&view.amendments);
    let ground = Ground::new(scenario);
    by_the_book!(&ground, |drill| {
        let (preview, moved) = foresee(drill, view, orders, &mut Sixes);
        let warn = |(side, mut moved): (Side, State)| {
            // What the enemy could do next is judged of an enemy who is free to do it.
            let mut dice = Sixes;
            let mut ordered = Cycle::new(&ground, view.guess(drill), &mut dice);
            ordered.give(side, orders);
            for enemy in ordered.state.units.iter().filter(|unit| unit.side != side) {
                moved[enemy.id].command = enemy.command.clone();
                moved[enemy.id].post = enemy.post;
                moved[enemy.id].repulsed = enemy.repulsed;
            }
            warnings(drill, side, &ordered.state, &moved)
        };
        (preview, view.viewer.side().zip(moved).map(warn).unwrap_or_default())
    })
}

/// With the state that this cycle's movement would leave, if there is any to come.
fn foresee<'a>(
    drill: impl Stages<'a>,
    view: &View,
    orders: &[Order],
    dice: &'a mut Sixes,
) -> (Preview, Option<State>) {
    let mut cycle = Cycle::new(drill.ground(), view.imagine(drill), dice);
    let objections = objections(drill, &cycle.state, view.viewer.side(), orders);
    let Some(side) = view.viewer.side().filter(|_| view.outcome.is_none()) else {
        return (Preview { objections, forecasts: Vec::new() }, None);
    };
    let is_sound = |order: &&Order| objections.iter().all(|objection| objection.unit != order.unit);
    cycle.give(side, &orders.iter().filter(is_sound).cloned().collect::<Vec<_>>());
    if cycle.state.is_deploying() {
        return (Preview { objections, forecasts: deployment(drill, cycle.state, side) }, None);
    }
    let (forecasts, moved) = forecasts(Turn::new(drill, cycle), side);
    (Preview { objections, forecasts }, Some(moved))
}

fn deployment<'a>(drill: impl Deployment<'a>, mut state: State, side: Side) -> Vec<Forecast> {
    deploy(drill, &mut state);
    let forecast = |unit: &Unit| {
        let Unit { id, pose, size, formation, .. } = *unit;
        let seen =
            unit.dummy.and_then(|_| drill.ground().out_of_sight(side, &unit.footprint()).err());
        let path = vec![Keyframe { tick: 0, at: pose.at, facing: pose.facing, size, formation }];
        Forecast {
            unit: id,
            path,
            busy: 0,
            later: Vec::new(),
            bar: seen.map(Bar::from),
            odds: Vec::new(),
        }
    };
    state.on_table().filter(|unit| unit.side == side).map(forecast).collect()
}

fn forecasts<'a, D: Stages<'a>>(mut turn: Turn<'a, D>, side: Side) -> (Vec<Forecast>, State) {
    D::before_movement(&mut turn);
    D::movement(&mut turn);
    let moved = turn.state.clone();
    D::fire(&mut turn);
    let own =
        turn.state.ids().filter(|&unit| moved[unit].side == side && turn.film[unit][0].on_table);
    let forecast = |unit: UnitId| Forecast {
        unit,
        path: turn.film.path(unit),
        busy: D::busy(&turn.tally[unit]),
        later: Vec::new(),
        bar: bar(&turn.log, unit),
        odds: odds(&turn.log, unit),
    };
    let mut forecasts: Vec<_> = own.map(forecast).collect();
    for later in 0..MOST_LATER_CYCLES {
        let state = if later == 0 { &moved } else { &turn.state };
        let is_unfinished = |unit: &Unit| {
            unit.actions.first().is_some_and(|action| !matches!(action, Action::Fire { .. }))
        };
        let unfinished: Vec<_> =
            forecasts.iter_mut().filter(|forecast| is_unfinished(&state[forecast.unit])).collect();
        if unfinished.is_empty() {
            break;
        }
        if later == 0 {
            turn.cycle.state = moved.clone();
        }
        turn = Turn::new(turn.drill, turn.cycle.again());
        D::movement(&mut turn);
        for forecast in unfinished {
            forecast.later.push(turn.film.path(forecast.unit));
            forecast.bar = forecast.bar.or(bar(&turn.log, forecast.unit));
        }
    }
    (forecasts, moved)
}

pub(super) fn bar(log: &[Witnessed], id: UnitId) -> Option<Bar> {
    log.iter().find_map(|witnessed| match witnessed.entry.event {
        Event::CutShort { unit, bar } | Event::CouldNotFire { unit, bar, .. } if unit == id => {
            Some(bar)
        }
        Event::FellShort { unit, gap, .. } if unit == id => Some(Reason::FallsShort { gap }.into()),
        _ => None,
    })
}

fn odds(log: &[Witnessed], unit: UnitId) -> Vec<Odds> {
    let tests = log.iter().filter_map(|witnessed| match &witnessed.entry.event {
        Event::Rolled { roll } if roll.test.unit == unit => Some(&roll.test),
        _ => None,
    });
    let tests: Vec<_> = tests.collect();
    let odds = |same: &[&Test]| {
        Some(Odds {
            test: same[0].clone(),
            rolls: same.len() as u16,
            chances_in_36: same[0].chances_in_36()?,
        })
    };
    tests.chunk_by(|one, other| one == other).filter_map(odds).collect()
}

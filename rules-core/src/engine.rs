//! A battle from its first state to its last.

use crate::table::book::{Deployment, Stages, by_the_book};
use crate::table::cycle::Cycle;
use crate::table::ground::Ground;
use crate::table::markers::Lookout;
use crate::table::movement::TOUCHING;
use crate::table::turn::Turn;
use crate::table::{arrivals, deploy, muster, victory};
use crate::*;

/// Room for so many in the log saves moving it as it grows.
const EVENTS_A_UNIT: usize = 4;

/// The armies at their suggested positions, with the hidden ones dealt by sealed dice.
pub fn begin(scenario: &Scenario, dice: &mut dyn Dice) -> (State, Vec<Witnessed>) {
    let ground = Ground::new(scenario);
    let mut cycle = Cycle::new(&ground, muster(scenario), dice);
    deploy::deal(&mut cycle);
    by_the_book!(&ground, |drill| drill.suggest(&mut cycle.state));
    (cycle.state, cycle.log)
}

/// Every unit exactly where the scenario lists it, before anyone has looked.
pub fn muster(scenario: &Scenario) -> State {
    let ground = Ground::new(scenario);
    by_the_book!(&ground, |drill| muster::muster(drill))
}

/// Skips deployment: looks, names the markers, locks touching enemies in melee and opens cycle 1.
pub fn take_the_field(scenario: &Scenario, state: &State, dice: &mut dyn Dice) -> State {
    let mut locked = state.clone();
    let troops = state.on_table().filter(|unit| unit.is_troops());
    for unit in troops.clone() {
        let touches = |enemy: &&Unit| {
            enemy.side != unit.side && enemy.footprint().within(TOUCHING, &unit.footprint())
        };
        troops.clone().filter(touches).for_each(|enemy| locked.engage(unit.id, enemy.id));
    }
    let ground = Ground::new(scenario);
    by_the_book!(&ground, |drill| open_battle(drill, Cycle::new(&ground, locked, dice)).0)
}

/// Resolves deployment or one cycle. An action that cannot be done is cut short.
pub fn resolve(
    scenario: &Scenario,
    state: &State,
    orders: &Sides<Vec<Order>>,
    dice: &mut dyn Dice,
) -> (State, Vec<Witnessed>) {
    if state.outcome.is_some() {
        return (state.clone(), Vec::new());
    }
    let scenario = &*scenario.amended(&state.amendments);
    let ground = Ground::new(scenario);
    let mut cycle = Cycle::new(&ground, state.clone(), dice);
    for side in Side::BOTH {
        cycle.give(side, &orders[side]);
    }
    by_the_book!(&ground, |drill| if state.is_deploying() {
        deployment(drill, cycle)
    } else {
        fight(Turn::new(drill, cycle))
    })
}

fn deployment<'a>(drill: impl Deployment<'a>, mut cycle: Cycle) -> (State, Vec<Witnessed>) {
    for Objection { unit, bar, .. } in deploy::deploy(drill, &mut cycle.state) {
        cycle.tell_owner(unit, Event::CutShort { unit, bar });
    }
    drill.acknowledge(&mut cycle);
    open_battle(drill, cycle)
}

fn open_battle<'a>(drill: impl Deployment<'a>, mut cycle: Cycle) -> (State, Vec<Witnessed>) {
    let lookout = Lookout::new(&cycle.state);
    prepare_next(drill, &mut cycle, lookout);
    cycle.state.cycle = 1;
    (cycle.state, cycle.log)
}

pub(crate) fn fight<'a>(mut turn: Turn<'a, impl Stages<'a>>) -> (State, Vec<Witnessed>) {
    turn.cycle.log.reserve(EVENTS_A_UNIT * turn.cycle.state.units.len());
    turn.fight();
    let Turn { mut cycle, drill, lookout, .. } = turn;
    cycle.stage = Stage::Reckoning;
    prepare_next(drill, &mut cycle, lookout);
    victory::reckon(&mut cycle);
    (cycle.state, cycle.log)
}

/// Those who are due come on, in time to be given orders, and all who are unseen become markers.
fn prepare_next<'a>(drill: impl Deployment<'a>, cycle: &mut Cycle, lookout: Lookout) {
    let mut due = arrivals::reinforcements(cycle);
    due.extend(drill.arriving(cycle));
    arrivals::bring_on(drill, cycle, due);
    drill.stand_to(&mut cycle.state);
    lookout.close(cycle);
}

/// Ends the battle between cycles: by withdrawal, resignation, agreement or ruling.
pub fn conclude(state: &State, outcome: Outcome) -> (State, Vec<Witnessed>) {
    let entry = Entry { stage: Stage::Reckoning, tick: CYCLE, event: Event::Ended { outcome } };
    let ended =
        State { cycle: state.cycle.saturating_sub(1), outcome: Some(outcome), ..state.clone() };
    (ended, vec![Witnessed { audience: Audience::All, entry }])
}

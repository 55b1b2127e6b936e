//! Rule cases: a few units, their orders, loaded dice, and what must follow.

mod action;
mod dice;
mod expect;
mod file;
mod position;
#[cfg(test)]
mod printed;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use self::dice::LoadedDice;
use self::expect::{Aftermath, Check};
use crate::scenario::Plight;
use crate::{Action, Entry, Order, Response, Rule, Scenario, Sides, Standing, State, UnitId};
use crate::{Formation, Tick, Viewer, begin, muster, project, resolve, take_the_field};

pub struct Case {
    pub title: String,
    /// The rules that it is about.
    pub rules: Vec<Rule>,
    pub scenario: Scenario,
    start: Start,
    cycles: Vec<Cycle>,
}

enum Start {
    /// Its units are set out as it lists them. With `deploy`, its first cycle is deployment.
    Listed { deploy: bool, openings: Vec<Opening> },
    /// In the middle of a real battle.
    Position(State),
}

/// How one of a case's cycles went.
#[derive(Debug)]
pub struct Trial {
    /// Where it did not go as the case says.
    pub faults: Vec<String>,
    /// All that happened in it.
    pub log: Vec<Entry>,
}

impl Trial {
    pub fn passed(&self) -> bool {
        self.faults.is_empty()
    }
}

/// The state that a unit is in as the case opens.
struct Opening {
    figures: u16,
    is: Vec<Plight>,
    reforming: Tick,
}

struct Cycle {
    orders: BTreeMap<UnitId, Vec<Action>>,
    standing: BTreeMap<UnitId, Instructions>,
    dice: LoadedDice,
    /// So many cycles are fought on these orders and dice, and checked as one.
    times: u16,
    expect: Vec<Check>,
}

/// The standing instructions to change.
#[derive(Clone, Copy, serde::Deserialize)]
#[serde(deny_unknown_fields)]
struct Instructions {
    hold_fire: Option<bool>,
    when_charged: Option<Response>,
    show: Option<bool>,
}

impl Case {
    /// Fights its cycles, up to the first that fails.
    pub fn run(&self) -> Vec<Trial> {
        let scenario = &self.scenario;
        let (mut last, mut trials) = (None, Vec::new());
        for cycle in &self.cycles {
            let (mut dice, mut events) = (cycle.dice.clone(), Vec::new());
            let before = last.take().unwrap_or_else(|| self.opening(&mut dice));
            let mut state = before.clone();
            let orders = cycle.orders(&before);
            let mut fresh = orders.clone();
            for _ in 0..cycle.times {
                let (next, more) =
                    resolve(scenario, &state, &std::mem::take(&mut fresh), &mut dice);
                state = next;
                events.extend(more);
            }
            let (_, log) = project(scenario, &state, &events, Viewer::Umpire);
            let (after, events) = (&state, &events[..]);
            let aftermath =
                Aftermath { scenario, before: &before, orders: &orders, after, events, log: &log };
            let mut faults = dice.unused(scenario);
            faults.extend(cycle.expect.iter().flat_map(|check| check.faults(&aftermath)));
            trials.push(Trial { faults, log });
            last = Some(state);
            if !trials.iter().all(Trial::passed) {
                break;
            }
        }
        trials
    }

    /// The first cycle's dice also deal the hidden positions.
    fn opening(&self, dice: &mut LoadedDice) -> State {
        let (deploy, openings) = match &self.start {
            Start::Listed { deploy, openings } => (*deploy, openings),
            Start::Position(state) => return state.clone(),
        };
        // A unit covers the ground of the figures that it has, not of those that it started with.
        let mut present = self.scenario.clone();
        for (unit, opening) in present.muster.iter_mut().zip(openings) {
            unit.figures = opening.figures;
        }
        let mut state = if deploy { begin(&present, dice).0 } else { muster(&present) };
        for (unit, Opening { is, reforming, .. }) in state.units.iter_mut().zip(openings) {
            unit.standing.hold_fire = true;
            unit.fleeing = is.contains(&Plight::Fleeing);
            unit.wavering =
                is.contains(&Plight::Wavering) || unit.fleeing && !unit.kind.is_medieval();
            if is.contains(&Plight::Scattered) {
                unit.formation = Formation::Scattered;
            }
            unit.condition.reforming = *reforming;
        }
        if deploy { state } else { take_the_field(&self.scenario, &state, dice) }
    }
}

impl Cycle {
    fn orders(&self, state: &State) -> Sides<Vec<Order>> {
        let mut orders = Sides::<Vec<Order>>::default();
        for unit in &state.units {
            let actions = self.orders.get(&unit.id).cloned();
            let standing = self.standing.get(&unit.id).map(|new| Standing {
                hold_fire: new.hold_fire.unwrap_or(unit.standing.hold_fire),
                when_charged: new.when_charged.unwrap_or(unit.standing.when_charged),
                show: new.show.unwrap_or(unit.standing.show),
            });
            if actions.is_some() || standing.is_some() {
                orders[unit.side].push(Order { unit: unit.id, actions, standing });
            }
        }
        orders
    }
}

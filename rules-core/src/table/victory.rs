//! `battle.end`: objectives, the score, and when it is over.

use std::cmp::Ordering;

use super::cycle::Cycle;
use crate::*;

/// Hands over objectives, and ends the battle or opens the next cycle.
pub(crate) fn reckon(cycle: &mut Cycle) {
    let scenario = cycle.scenario;
    let broken = Sides::from_fn(|side| {
        let Score { strength, out_of_action, .. } = score(scenario, &cycle.state, side, true);
        scenario.cycles.is_some() && strength > 0 && 2 * out_of_action >= strength
    });
    let has_left = |side: Side| {
        let mut troops =
            cycle.state.units.iter().filter(|unit| unit.side == side && unit.is_troops());
        troops.all(|unit| matches!(unit.place, Place::Saved | Place::Lost | Place::Removed))
    };
    let is_over = broken.blue
        || broken.red
        || scenario
            .cycles
            .is_some_and(|last| cycle.state.cycle >= last || Side::BOTH.into_iter().any(has_left));
    take_objectives(cycle, is_over);
    if !is_over {
        cycle.state.cycle = cycle.state.cycle.saturating_add(1);
        return;
    }
    let points = Sides::from_fn(|side| score(scenario, &cycle.state, side, true).points());
    let (lead, ending) = if broken.blue || broken.red {
        (broken.red.cmp(&broken.blue), Ending::Broken)
    } else {
        (points.blue.cmp(&points.red), Ending::Points)
    };
    let winner = match lead {
        Ordering::Greater => Some(Side::Blue),
        Ordering::Less => Some(Side::Red),
        Ordering::Equal => None,
    };
    let outcome = Outcome { winner, ending };
    cycle.state.outcome = Some(outcome);
    cycle.tell(Audience::All, Event::Ended { outcome });
}

/// A marker takes no objective before the end.
fn take_objectives(cycle: &mut Cycle, is_over: bool) {
    for (objective, place) in (0..).zip(&cycle.scenario.objectives) {
        let present = Sides::from_fn(|side| {
            cycle.state.on_table().any(|unit| {
                unit.side == side
                    && unit.is_troops()
                    && !(unit.wavering || unit.fleeing)
                    && (unit.shown || is_over)
                    && unit.footprint().distance(place.at) <= place.radius
            })
        });
        let Some(side) =
            Side::BOTH.into_iter().find(|&side| present[side] && !present[side.enemy()])
        else {
            continue;
        };
        if cycle.state.holders[usize::from(objective)].replace(side) != Some(side) {
            cycle.tell(Audience::All, Event::ObjectiveTaken { objective, side });
        }
    }
}

/// What one unit counts for in the score.
pub(crate) struct Reckoned {
    pub strength: u16,
    pub lost: u16,
}

impl Reckoned {
    pub fn of(scenario: &Scenario, state: &State, unit: &Unit, whole: bool) -> Self {
        if let Some(&Veil { strength, lost, .. }) = state.veil(unit.id).filter(|_| !whole) {
            return Self { strength, lost };
        }
        let strength = if unit.place == Place::Removed { 0 } else { scenario[unit.id].figures };
        let is_gone = unit.place == Place::Lost && (whole || unit.shown);
        Self { strength, lost: strength.saturating_sub(if is_gone { 0 } else { unit.figures }) }
    }
}

/// Unless it is `whole`, the score leaves out whatever befell a unit while it was unseen.
pub(crate) fn score(scenario: &Scenario, state: &State, side: Side, whole: bool) -> Score {
    let sum = |side: Side, figures: &dyn Fn(&Unit) -> u16| -> u32 {
        let troops = state.units.iter().filter(|unit| unit.side == side && unit.is_troops());
        troops.map(|unit| u32::from(figures(unit))).sum()
    };
    let all_if =
        |unit: &Unit, holds: bool| if holds && (whole || unit.shown) { unit.figures } else { 0 };
    let reckoned = |unit: &Unit| Reckoned::of(scenario, state, unit, whole);
    let lost = |unit: &Unit| reckoned(unit).lost;
    let held = scenario.objectives.iter().zip(&state.holders).filter(|held| *held.1 == Some(side));
    // A record's figures may be forged, and it must still be possible to look at it.
    Score {
        objectives: held.map(|held| u32::from(held.0.points)).fold(0, u32::saturating_add),
        enemy_lost: sum(side.enemy(), &lost).saturating_mul(scenario.points.enemy_lost.into()),
        saved: sum(side, &|unit| all_if(unit, unit.place == Place::Saved))
            .saturating_mul(scenario.points.saved.into()),
        strength: sum(side, &|unit| reckoned(unit).strength),
        out_of_action: sum(side, &|unit| {
            lost(unit).saturating_add(all_if(unit, unit.on_table() && unit.fleeing))
        }),
    }
}

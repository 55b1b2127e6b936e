//! A trial cycle: the real resolution, of the state that a viewer believes in.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::table::book::by_the_book;
use crate::table::ground::Ground;
use crate::*;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Rehearsal {
    /// Orders with an objection were left out.
    pub objections: Vec<Objection>,
    /// What the viewer would be told.
    pub entries: Vec<Entry>,
    /// What he would see afterwards.
    pub view: View,
}

/// Markers stand still, and stay markers: the viewer cannot know what they would turn out to be.
pub fn rehearse(
    scenario: &Scenario,
    view: &View,
    orders: &Sides<Vec<Order>>,
    dice: &mut dyn Dice,
) -> Rehearsal {
    let scenario = &*scenario.amended(&view.amendments);
    let (mut orders, mut objections) = (orders.clone(), Vec::new());
    for side in Side::BOTH {
        let found = check(scenario, &view.of_side(scenario, side), &orders[side]).err();
        let found = found.unwrap_or_default();
        orders[side].retain(|order| found.iter().all(|it| it.unit != order.unit));
        objections.extend(found);
    }
    let ground = Ground::new(scenario);
    let mut state = by_the_book!(&ground, |drill| view.guess(drill));
    // An enemy who should have come on by now, and is not in sight, must not come on again.
    for unit in state.units.iter_mut().filter(|unit| unit.place == Place::Waiting) {
        let was_due =
            matches!(scenario[unit.id].start, Start::Arrives { cycle, .. } if cycle <= view.cycle);
        if was_due && view.own.iter().all(|own| own.id != unit.id) {
            unit.place = Place::Saved;
        }
    }
    let (state, events) = resolve(scenario, &state, &orders, dice);
    let (mut after, entries) = project(scenario, &state, &events, view.viewer);
    let new = std::mem::replace(&mut after.markers, view.markers.clone());
    after.markers.extend(new);
    Rehearsal { objections, entries, view: after }
}

/// Dice that belong to no battle.
pub(super) fn throwaway_dice(seed: u32) -> KeyedDice {
    let key = |which: u8| {
        let mut key = [which; 32];
        key[..4].copy_from_slice(&seed.to_le_bytes());
        key
    };
    KeyedDice { open: key(0), sealed: key(1) }
}

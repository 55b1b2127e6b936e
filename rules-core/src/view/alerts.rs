//! Whether anything has happened that a commander would want to stop for.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::threats::threats;
use crate::table::book::by_the_book;
use crate::table::ground::Ground;
use crate::*;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS, JsonSchema,
)]
pub struct Alert {
    pub stir: Stir,
    /// One of the side's own, or the enemy that it has sighted.
    pub unit: UnitId,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub other: Option<UnitId>,
}

/// The most pressing first.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS, JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
pub enum Stir {
    Fighting,
    Shaken,
    /// An enemy has charged it, or could now and could not before.
    Threatened,
    FiredOn,
    Fired,
    Sighted,
    CutShort,
    Arrived,
    OrderReceived,
    Finished,
}

/// What stirred in one cycle, from a side's views before and after it, its orders and its entries.
pub fn alerts(
    scenario: &Scenario,
    before: &View,
    orders: &[Order],
    entries: &[Entry],
    after: &View,
) -> Vec<Alert> {
    let scenario = &*scenario.amended(&after.amendments);
    let is_own = |unit: UnitId| after.viewer.side() == Some(scenario[unit].side);
    let mut alerts: Vec<_> = entries.iter().filter_map(|it| told(&it.event, is_own)).collect();
    let known = threatened(scenario, before);
    alerts.extend(threatened(scenario, after).into_iter().filter(|it| !known.contains(it)));
    for unit in before.own.iter().filter(|unit| unit.on_table()) {
        let given = orders.iter().find(|it| it.unit == unit.id).and_then(|it| it.actions.as_ref());
        let is_done = |now: &Unit| now.id == unit.id && now.actions.is_empty();
        if !given.unwrap_or(&unit.actions).is_empty() && after.own.iter().any(is_done) {
            alerts.push(Alert { stir: Stir::Finished, unit: unit.id, other: None });
        }
    }
    // Only the most pressing is told of each unit.
    alerts.sort_by_key(|alert| (alert.unit, *alert));
    alerts.dedup_by_key(|alert| alert.unit);
    alerts.sort();
    alerts
}

fn told(event: &Event, is_own: impl Fn(UnitId) -> bool) -> Option<Alert> {
    let of_own = |stir: Stir, unit| is_own(unit).then_some(Alert { stir, unit, other: None });
    let between = |[doing, undergoing]: [Stir; 2], unit: UnitId, other: UnitId| match is_own(unit) {
        true => Some(Alert { stir: doing, unit, other: Some(other) }),
        false => Some(Alert { stir: undergoing, unit: other, other: Some(unit) }),
    };
    match *event {
        Event::Contact { unit, target: other, .. }
        | Event::Onset { unit, target: other, .. }
        | Event::Fought { unit, other, .. }
        | Event::Clashed { unit, other, .. } => between([Stir::Fighting; 2], unit, other),
        Event::Fired { unit, target, .. } | Event::Volley { unit, target, .. } => {
            between([Stir::Fired, Stir::FiredOn], unit, target)
        }
        Event::Charged { unit, target, .. } if is_own(target) => {
            Some(Alert { stir: Stir::Threatened, unit: target, other: Some(unit) })
        }
        Event::Sighted { unit, .. } if !is_own(unit) => {
            Some(Alert { stir: Stir::Sighted, unit, other: None })
        }
        Event::Wavered { unit, .. } | Event::Fled { unit } | Event::Daunted { unit } => {
            of_own(Stir::Shaken, unit)
        }
        Event::CutShort { unit, .. } | Event::MarchHalted { unit, .. } => {
            of_own(Stir::CutShort, unit)
        }
        Event::Arrived { unit, .. } => of_own(Stir::Arrived, unit),
        Event::OrderReceived { unit, .. } => of_own(Stir::OrderReceived, unit),
        _ => None,
    }
}

fn threatened(scenario: &Scenario, view: &View) -> Vec<Alert> {
    let ground = Ground::new(scenario);
    by_the_book!(&ground, |drill| {
        let state = &view.guess(drill);
        let own = view.own.iter().filter(|unit| unit.on_table() && unit.is_troops());
        own.flat_map(|unit| {
            let alert =
                |by: &Unit| Alert { stir: Stir::Threatened, unit: unit.id, other: Some(by.id) };
            threats(drill, state, unit).map(alert)
        })
        .collect()
    })
}

//! All that may be asked about a view, as one question and one answer, whatever carries them.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::check::worth_reading;
use super::preview::preview_with_warnings;
use super::rehearsal::throwaway_dice;
use crate::geometry::Point;
use crate::*;

/// The side or unit asked about may be the enemy's. The answer is then a guess from what is seen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(tag = "ask", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Query {
    /// The units of both sides that can be given orders, really or in a rehearsal.
    Options,
    Preview {
        side: Side,
        orders: Vec<Order>,
    },
    /// What a unit would do to an enemy, if its side gave these orders.
    Odds {
        unit: UnitId,
        target: UnitId,
        orders: Vec<Order>,
    },
    /// The same seed gives the same dice.
    Rehearse {
        orders: Sides<Vec<Order>>,
        seed: u32,
    },
    DeadGround {
        from: Point,
    },
    /// What an umpire may rule.
    Powers,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(tag = "ask", rename_all = "kebab-case")]
pub enum Advice {
    Options { units: Vec<Unit>, options: Vec<Options> },
    Preview { preview: Preview, warnings: Vec<Warning> },
    Odds { prospect: Prospect },
    Rehearse { rehearsal: Rehearsal },
    DeadGround { ground: DeadGround },
    Powers { powers: Powers },
}

pub fn advise(scenario: &Scenario, view: &View, query: &Query) -> Advice {
    let scenario = &*scenario.amended(&view.amendments);
    let read = |orders| worth_reading(scenario, orders);
    match query {
        Query::Options => {
            let views = Side::BOTH.map(|side| view.of_side(scenario, side));
            let options = views.iter().flat_map(|view| all_options(scenario, view)).collect();
            Advice::Options { units: views.into_iter().flat_map(|it| it.own).collect(), options }
        }
        Query::Preview { side, orders } => {
            let (preview, warnings) =
                preview_with_warnings(scenario, &view.of_side(scenario, *side), read(orders));
            Advice::Preview { preview, warnings }
        }
        Query::Odds { unit, target, orders } => {
            Advice::Odds { prospect: prospect(scenario, view, read(orders), *unit, *target) }
        }
        Query::Rehearse { orders, seed } => {
            let orders = &Sides::from_fn(|side| read(&orders[side]).to_vec());
            let dice = &mut throwaway_dice(*seed);
            Advice::Rehearse { rehearsal: rehearse(scenario, view, orders, dice) }
        }
        Query::DeadGround { from } => Advice::DeadGround { ground: dead_ground(scenario, *from) },
        Query::Powers => Advice::Powers { powers: powers(scenario, view) },
    }
}

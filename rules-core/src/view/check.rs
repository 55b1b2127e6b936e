//! Whether orders are legal, as far as the side that gives them knows.

use crate::table::book::{Deployment, Drill, by_the_book};
use crate::table::deploy::deploy;
use crate::table::ground::Ground;
use crate::*;

/// All the objections are given together, one at most for each order.
pub fn check(scenario: &Scenario, view: &View, orders: &[Order]) -> Result<(), Vec<Objection>> {
    let scenario = &*scenario.amended(&view.amendments);
    let ground = Ground::new(scenario);
    let (side, orders) = (view.viewer.side(), worth_reading(scenario, orders));
    let objections =
        by_the_book!(&ground, |drill| objections(drill, &view.imagine(drill), side, orders));
    if objections.is_empty() { Ok(()) } else { Err(objections) }
}

/// One order more than there are units is sure of an objection, and the work on the rest would grow as
/// their square.
pub(super) fn worth_reading<'a>(scenario: &Scenario, orders: &'a [Order]) -> &'a [Order] {
    &orders[..orders.len().min(scenario.muster.len() + 1)]
}

pub(super) fn objections<'a>(
    drill: impl Deployment<'a>,
    state: &State,
    side: Option<Side>,
    orders: &[Order],
) -> Vec<Objection> {
    let mut ordered = vec![false; state.units.len()];
    let mut deployment = state.is_deploying().then(|| state.clone());
    let mut object = |order: &Order| {
        let whole =
            |reason: Reason| Objection { unit: order.unit, action: None, bar: reason.into() };
        let actions = order.actions.as_deref().unwrap_or_default();
        state.outcome.is_none().or(Reason::BattleOver).map_err(whole)?;
        let unit = side
            .and_then(|side| state.of_side(side, order.unit))
            .ok_or(whole(Reason::NotYourUnit))?;
        (!std::mem::replace(&mut ordered[unit.id.index()], true))
            .or(Reason::OrderedTwice)
            .map_err(whole)?;
        (actions.len() <= MOST_ACTIONS)
            .or(Reason::TooManyActions { most: MOST_ACTIONS as u16 })
            .map_err(whole)?;
        match &mut deployment {
            Some(deployment) if order.actions.is_some() => {
                deployment[unit.id].actions = actions.to_vec()
            }
            Some(_) => {}
            None => walk(drill, state, unit, actions)?,
        }
        Ok(())
    };
    let mut objections: Vec<Objection> =
        orders.iter().filter_map(|order| object(order).err()).collect();
    let tries = |order: &&Order| {
        order.actions.iter().flatten().any(|action| matches!(action, Action::Initiative { .. }))
    };
    let others = orders
        .iter()
        .filter(tries)
        .filter(|order| objections.iter().all(|it| it.unit != order.unit))
        .skip(1);
    let others: Vec<_> = others
        .map(|order| Objection {
            unit: order.unit,
            action: None,
            bar: Reason::OneInitiativeACycle.into(),
        })
        .collect();
    objections.extend(others);
    objections.extend(deployment.iter_mut().flat_map(|deployment| deploy(drill, deployment)));
    objections
}

/// Each action is judged from where those before it would leave the unit.
fn walk<'a>(
    drill: impl Drill<'a>,
    state: &State,
    unit: &Unit,
    actions: &[Action],
) -> Result<(), Objection> {
    let (scenario, mut unit) = (drill.ground().scenario, unit.clone());
    unit.halt();
    for (index, &action) in (0..).zip(actions) {
        let objection = |reason: Reason| Objection {
            unit: unit.id,
            action: Some(index),
            bar: scenario.bar(reason),
        };
        drill.allows(state, &unit, action).map_err(objection)?;
        match action {
            Action::Split { target } => unit.split_from(&state[target]),
            Action::Imitate { target } => unit.imitate(&state[target]),
            Action::Leave => unit.place = Place::Saved,
            _ => drill.suppose(&mut unit, action),
        }
    }
    Ok(())
}

//! `rush`: everything makes for the nearest enemy, and charges as soon as it can reach.

use super::Wishes;
use super::outlook::{Outlook, towards};
use crate::geometry::Length;
use crate::{Action, Formation, Order, Unit};

/// Generals keep up with the foot, and no more.
const FOOT_PACE: Length = Length::cm(10);

pub(super) fn wishes(outlook: &Outlook) -> Vec<Wishes> {
    let units = outlook.free().filter(|unit| unit.is_real() && !outlook.is_deploying());
    let order = |unit: &Unit| {
        rush(outlook, unit).into_iter().map(|action| Order::new(unit.id, vec![action])).collect()
    };
    units.map(order).collect()
}

fn rush(outlook: &Outlook, unit: &Unit) -> Vec<Action> {
    let at = unit.pose.at;
    let nearest = outlook.nearest_foe(at);
    if unit.kind.is_battery() {
        let fire = nearest.map(|(_, foe)| Action::Fire { target: foe.id, ammunition: None });
        return fire
            .into_iter()
            .chain([Action::Form { formation: Formation::Unlimbered }])
            .collect();
    }
    // Of two ways to reach the same enemy, the first suits a charge and the last, the fastest, an attack.
    let mut charges = outlook.charges(unit);
    if unit.kind.is_medieval() {
        charges.reverse();
    }
    let charge = charges.into_iter().min_by_key(|it| it.1.footprint().distance(at));
    let goal = nearest.map_or_else(|| outlook.trail(at), |(_, foe)| foe.pose.at);
    let march = outlook.choices(unit).find(|choice| matches!(choice.action, Action::Move { .. }));
    let march = march.map(|choice| {
        let stride = choice.reach.filter(|_| unit.is_troops()).unwrap_or(FOOT_PACE).scaled(6, 5);
        Action::Move { to: towards(at, goal, stride), gait: choice.action.gait(), pace: None }
    });
    charge.map(|charge| charge.0).into_iter().chain(march).collect()
}

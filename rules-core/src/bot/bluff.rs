//! Dummies.

use super::Wishes;
use super::outlook::Outlook;
use crate::geometry::Length;
use crate::{Action, Order, Place, Unit};

/// A dummy moves only if that takes it this much nearer to the enemy.
const WORTH_MOVING: Length = Length::cm(4);

pub(super) fn wishes(outlook: &Outlook) -> Vec<Wishes> {
    let on_table = outlook.free().filter(|unit| !unit.is_real());
    let orders = splits(outlook).chain(on_table.filter_map(|dummy| creep(outlook, dummy)));
    orders.map(|order| vec![order]).collect()
}

/// A hidden unit leaves a dummy in its place.
fn splits<'a>(outlook: &Outlook<'a>) -> impl Iterator<Item = Order> + 'a {
    let own = &outlook.view.own;
    let in_hand = own.iter().filter(|unit| !unit.is_real() && unit.place == Place::Waiting);
    let hidden = own.iter().filter(|it| it.on_table() && it.is_troops() && it.marker.is_some());
    let split = |(dummy, unit): (&Unit, &Unit)| {
        Order::new(dummy.id, vec![Action::Split { target: unit.id }])
    };
    in_hand.zip(hidden).map(split)
}

/// It steals towards the enemy through dead ground, as troops would who meant to fall on him.
fn creep(outlook: &Outlook, dummy: &Unit) -> Option<Order> {
    let march = outlook.choices(dummy).find(|it| matches!(it.action, Action::Move { .. }))?;
    let (range, foe) = outlook.nearest_foe(dummy.pose.at)?;
    let range_from = |at| foe.footprint().distance(at);
    let places = outlook.dead_ground_for(dummy, march.reach?);
    let to = places.filter(|&at| range_from(at) + WORTH_MOVING <= range);
    let to = to.min_by_key(|&at| range_from(at))?;
    Some(Order::new(dummy.id, vec![Action::Move { to, gait: march.action.gait(), pace: None }]))
}

//! Who is to take which objective, and who to be held back.

use std::cmp::Reverse;

use crate::bot::outlook::Outlook;
use crate::geometry::{Length, Point};
use crate::{Action, Kind, Objective, Unit, UnitId};

/// One unit in so many of those that fight hand to hand is held back.
const RESERVE: usize = 5;
/// It follows the rest until the enemy is this near.
const HELD_BACK: Length = Length::cm(110);

fn fighters<'a>(outlook: &Outlook<'a>) -> impl Iterator<Item = &'a Unit> {
    let can_march =
        |unit: &Unit| outlook.choices(unit).any(|it| matches!(it.action, Action::Move { .. }));
    let shoots = |unit: &Unit| outlook.options(unit).is_some_and(|it| it.can_fire);
    let is_armed = |unit: &Unit| unit.is_troops() && (unit.kind.is_foot() || unit.kind.is_horse());
    outlook.free().filter(move |unit| is_armed(unit) && can_march(unit) && !shoots(unit))
}

/// Foot are sent to each objective that the side lacks, the richest first. Until the lines have met, none
/// is sent across its army's front.
pub(super) fn goals<'a>(outlook: &Outlook<'a>) -> Vec<(&'a Unit, Point)> {
    let mut idle: Vec<_> = fighters(outlook).filter(|unit| unit.kind.is_foot()).collect();
    let mut lacked: Vec<_> = outlook.objectives_lacked().collect();
    lacked.sort_by_key(|it| (Reverse(it.points), outlook.as_faced(it.at)));
    let is_joined = is_joined(outlook);
    let send = |objective: &Objective| {
        let way = |index: usize| outlook.as_faced(objective.at - idle[index].pose.at);
        let fit = (0..idle.len()).filter(|&it| is_joined || way(it).x.abs() * 2 <= way(it).y);
        Some((idle.remove(fit.min_by_key(|&it| way(it).length())?), objective.at))
    };
    lacked.into_iter().filter_map(send).collect()
}

/// The rearmost wait until the lines have met.
pub(super) fn reserve(outlook: &Outlook) -> Vec<UnitId> {
    let range = |unit: &Unit| Some((outlook.nearest_foe(unit.pose.at)?.0, unit.id));
    let mut units: Vec<_> = fighters(outlook).filter_map(range).collect();
    units.sort_by_key(|unit| Reverse(unit.0));
    units.truncate(if is_joined(outlook) { 0 } else { units.len() / RESERVE });
    units.into_iter().filter(|unit| unit.0 <= HELD_BACK).map(|unit| unit.1).collect()
}

/// Whether two of its units are at grips, or a quarter of the day has gone.
fn is_joined(outlook: &Outlook) -> bool {
    outlook.view.own.iter().filter(|unit| unit.in_melee()).count() > 1
        || outlook.scenario.cycles.is_none_or(|last| 4 * outlook.view.cycle > last)
}

/// An army that is mostly foot picks its fights until the lines have met, and keeps its horse in hand.
pub(in crate::bot) fn bides_its_time(outlook: &Outlook) -> bool {
    let men = |is_such: fn(Kind) -> bool| -> u16 {
        fighters(outlook).filter(|it| is_such(it.kind)).map(|it| it.figures).sum()
    };
    men(Kind::is_foot) > 2 * men(Kind::is_horse) && !is_joined(outlook)
}

/// How far a unit has to go to be abreast of the foremost of its side's foot.
pub(super) fn behind_the_foot(outlook: &Outlook, unit: &Unit) -> Option<Length> {
    let foot = fighters(outlook).filter(|it| it.kind.is_foot());
    foot.map(|it| outlook.as_faced(it.pose.at - unit.pose.at).y).max()
}

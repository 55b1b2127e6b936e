//! Who is to take which objective, and who to fight whom.

use std::cmp::Reverse;

use crate::bot::outlook::{Outlook, middle};
use crate::geometry::{Length, Point};
use crate::{Formation, Objective, Sighting, Status, Unit};

#[derive(Clone, Copy)]
pub(super) enum Task<'a> {
    Stand,
    Reach(Point),
    Engage(&'a Sighting),
    Leave(Point),
}

type Tasks<'a> = Vec<(&'a Unit, Task<'a>)>;

/// An enemy this near to a unit or an objective has joined battle.
const ENGAGED: Length = Length::cm(22);
/// A unit goes this much farther for an enemy that one friend fewer is making for.
const CROWDING: Length = Length::cm(14);
/// One battalion in so many is held back, this far from the enemy.
const RESERVE: usize = 5;
const HELD_BACK: Length = Length::cm(32);
/// How far a unit that is to wait goes for cover or dead ground.
const SHELTER: Length = Length::cm(12);
/// The lead in points on which an army is content to stand.
const SAFE_LEAD: u32 = 5;

pub(super) fn share_out<'a>(outlook: &Outlook<'a>) -> Tasks<'a> {
    let mut idle: Vec<_> = outlook.free().filter(|unit| unit.is_troops()).collect();
    if let Some(exit) = outlook.escape(outlook.side) {
        // Each keeps to its own lane, if that leads out.
        let (middle, onward) = (middle(&exit.0), outlook.forward().opposite());
        let way_out = |at: Point| {
            let ahead = at + onward.step((middle - at).turned(-onward).y);
            if exit.contains(ahead) { ahead } else { middle }
        };
        return idle.into_iter().map(|unit| (unit, Task::Leave(way_out(unit.pose.at)))).collect();
    }
    let mut tasks = take_objectives(outlook, &mut idle);
    tasks.extend(hold_reserve(outlook, &mut idle));
    let mut foes: Vec<_> = outlook.foes().map(|foe| (foe, Length::ZERO)).collect();
    let is_content = is_content(outlook);
    idle.sort_by_key(|unit| outlook.nearest_foe(unit.pose.at).map(|nearest| nearest.0));
    for unit in idle {
        let at = unit.pose.at;
        // Crossing the army's front costs more than going straight ahead.
        let aside = |foe: &Sighting| outlook.as_faced(foe.pose.at - at).x.abs();
        // Of an enemy who is getting away, only the foot can be caught.
        let is_swift = |foe: &Sighting| foe.kind.is_cavalry() && outlook.escape(foe.side).is_some();
        let cost = |foe: &Sighting| {
            (foe.footprint().distance(at) + aside(foe).half()) * (1 + i32::from(is_swift(foe)) * 3)
        };
        let foes = foes.iter_mut().filter(|(foe, _)| !is_content || has_come(outlook, unit, foe));
        let task = match foes.min_by_key(|(foe, crowd)| cost(foe) + *crowd) {
            Some((foe, crowd)) => {
                *crowd = *crowd + crowding(outlook, unit);
                Task::Engage(foe)
            }
            None if is_content => come_up(outlook, unit),
            None => Task::Reach(outlook.trail(at)),
        };
        tasks.push((unit, task));
    }
    tasks
}

/// Foot share the enemy out among them. So do horse, if he is getting away.
fn crowding(outlook: &Outlook, unit: &Unit) -> Length {
    let is_chasing = unit.kind.is_cavalry() && outlook.escape(unit.side.enemy()).is_some();
    if unit.kind.is_infantry() || is_chasing { CROWDING } else { Length::ZERO }
}

/// Sends the nearest steady battalion to each objective that needs one: the richest first, and of
/// equals the one nearest home.
fn take_objectives<'a>(outlook: &Outlook<'a>, idle: &mut Vec<&'a Unit>) -> Tasks<'a> {
    let mut objectives: Vec<_> =
        outlook.scenario.objectives.iter().zip(&outlook.view.holders).collect();
    objectives.sort_by_key(|(objective, _)| {
        let at = outlook.as_faced(objective.at);
        (Reverse(objective.points), at.y, at.x)
    });
    let send = |(objective, holder): (&Objective, &Option<_>)| {
        let can_hold = |unit: &Unit| {
            unit.kind.is_infantry() && unit.formation != Formation::Open && !unit.wavering
        };
        let fit = idle.iter().enumerate().filter(|(_, unit)| can_hold(unit));
        let (index, unit) = fit.min_by_key(|(_, unit)| unit.pose.at.distance(objective.at))?;
        let distance = unit.footprint().distance(objective.at);
        let enemy = outlook.nearest_foe(objective.at).map(|nearest| nearest.0);
        let is_needed = if *holder == Some(outlook.side) {
            let near = ENGAGED + objective.radius;
            enemy.is_some_and(|enemy| enemy <= near) || outlook.is_marker_within(near, objective.at)
        } else {
            enemy.is_none_or(|enemy| distance <= enemy + Length::cm(10))
        };
        let is_there = unit.shown && distance <= objective.radius.half();
        is_needed.then(|| {
            (idle.remove(index), if is_there { Task::Stand } else { Task::Reach(objective.at) })
        })
    };
    objectives.into_iter().filter_map(send).collect()
}

/// The rearmost battalions follow out of musket shot, in dead ground if there is any, until one of the
/// two lines begins to give or the day is half gone.
fn hold_reserve<'a>(outlook: &Outlook<'a>, idle: &mut Vec<&'a Unit>) -> Tasks<'a> {
    let is_shaken = |unit: &&Sighting| unit.statuses.contains(&Status::Wavering);
    let is_late = outlook.scenario.cycles.is_none_or(|last| 2 * outlook.view.cycle > last);
    if is_late
        || outlook.view.units.iter().filter(is_shaken).count() > 1
        || outlook.escape(outlook.side.enemy()).is_some()
    {
        return Vec::new();
    }
    let foot = idle.iter().filter(|unit| unit.kind.is_infantry() && unit.is_formed());
    let mut foot: Vec<_> =
        foot.filter_map(|&unit| Some((outlook.nearest_foe(unit.pose.at)?.0, unit))).collect();
    foot.sort_by_key(|(range, _)| Reverse(*range));
    foot.truncate(foot.len() / RESERVE);
    // Those who are farther off come up like the rest, and those who are nearer are in the fight.
    foot.retain(|(range, _)| (ENGAGED..=HELD_BACK + SHELTER).contains(range));
    idle.retain(|unit| foot.iter().all(|held| held.1.id != unit.id));
    foot.into_iter()
        .map(|(_, unit)| (unit, wait_at(unit, outlook.dead_ground_for(unit, SHELTER).next())))
        .collect()
}

fn wait_at<'a>(unit: &Unit, place: Option<Point>) -> Task<'a> {
    place.filter(|&place| place != unit.pose.at).map_or(Task::Stand, Task::Reach)
}

fn is_content(outlook: &Outlook) -> bool {
    let score = &outlook.view.score;
    score[outlook.side].points() >= score[outlook.side.enemy()].points() + SAFE_LEAD
        && outlook.escape(outlook.side.enemy()).is_none()
}

/// An army that is ahead fights only those who come to it or to what it holds.
fn has_come(outlook: &Outlook, unit: &Unit, foe: &Sighting) -> bool {
    let is_near = |reach: Length, point: Point| foe.footprint().distance(point) <= reach;
    let is_shaken = foe.statuses.contains(&Status::Wavering);
    is_near(if is_shaken { ENGAGED } else { Length::cm(16) }, unit.pose.at)
        || held(outlook).any(|objective| is_near(objective.radius + Length::cm(8), objective.at))
}

fn held<'a>(outlook: &Outlook<'a>) -> impl Iterator<Item = &'a Objective> {
    let (objectives, side) = (outlook.scenario.objectives.iter(), outlook.side);
    objectives.zip(&outlook.view.holders).filter(move |it| *it.1 == Some(side)).map(|it| it.0)
}

/// Foot take any cover that is at hand. The rest come up abreast of the richest objective that their
/// side holds.
fn come_up<'a>(outlook: &Outlook, unit: &Unit) -> Task<'a> {
    let cover = unit.kind.is_infantry().then(|| outlook.cover_for(unit, SHELTER)).flatten();
    if cover.is_some() {
        return wait_at(unit, cover);
    }
    let ahead = |objective: &Objective| outlook.as_faced(objective.at - unit.pose.at).y;
    match held(outlook).map(|it| (it.points, ahead(it))).max().map(|richest| richest.1) {
        Some(ahead) if ahead > Length::cm(3) => {
            Task::Reach(unit.pose.at + outlook.forward().step(ahead))
        }
        _ => Task::Stand,
    }
}

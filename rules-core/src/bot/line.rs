//! Keeping a line: each unit holds its front, waits for its neighbours and keeps out of their way.

use std::cmp::Reverse;

use super::Wishes;
use super::outlook::{Outlook, towards};
use crate::geometry::{Angle, Footprint, Length, Point, Pose};
use crate::{Action, Formation, Order, Sighting, Status, Unit, UnitId};

/// Both books let a unit go a little more than this far off its facing without turning.
const INCLINE: Angle = Angle::degrees(28);
/// A line turns only for a goal that is farther round than this.
const WORTH_A_TURN: Angle = Angle::degrees(65);
/// What a unit leaves between itself and a friend before it.
const INTERVAL: Length = Length::cm(4);

/// The steps that take a unit towards a point, the best first. A line inclines sooner than turn.
pub(super) fn steps(unit: &Unit, goal: Point, stride: Length) -> Vec<Point> {
    let step = towards(unit.pose.at, goal, stride) - unit.pose.at;
    let (facing, heading) = (unit.pose.facing, unit.pose.heading(step));
    let is_line = unit.size.width > unit.size.depth * 2;
    let headings = match facing.turn_to(heading) {
        off if is_line && off.abs() <= WORTH_A_TURN => {
            let aside = if off < Angle::ZERO { -INCLINE } else { INCLINE };
            let is_in_lane = unit.footprint().local(goal).x.abs() <= unit.size.width.scaled(2, 3);
            let nearest = if is_in_lane { Angle::ZERO } else { off.clamp(-INCLINE, INCLINE) };
            let mut offs = vec![Angle::ZERO, aside, -aside];
            offs.retain(|&it| it != nearest);
            [nearest].into_iter().chain(offs).map(|off| facing + off).collect()
        }
        _ => [0, 28, -28, 60, -60].map(|off| heading + Angle::degrees(off)).to_vec(),
    };
    let mut steps: Vec<_> = headings.iter().map(|heading| heading.step(step.length())).collect();
    steps.insert(1, steps[0].scaled(1, 2));
    steps.retain(|step| step.length() >= Length::cm(1));
    steps
}

/// Amends the drill book's wishes, which each unit has made for itself alone.
pub(super) fn keep(outlook: &Outlook, wishes: &mut [Wishes]) {
    if outlook.escape(outlook.side).is_some() {
        return;
    }
    let unit_of = |wishes: &Wishes| {
        outlook.free().find(|it| it.is_troops() && wishes.first().is_some_and(|o| o.unit == it.id))
    };
    let mut ranks: Vec<_> = wishes.iter_mut().filter_map(|it| Some((unit_of(it)?, it))).collect();
    // Those in front choose their ground first, and of them those who go straight on.
    ranks.sort_by_key(|(unit, wishes)| {
        let [at, step] = [unit.pose.at, step_of(unit, wishes)].map(|it| outlook.as_faced(it));
        (Reverse(at.y - step.x.abs()), at.x)
    });
    dress(outlook, &mut ranks);
    let mut places = Places::new(outlook);
    for (unit, wishes) in &mut ranks {
        wishes.retain(|wish| place_after(unit, wish).is_none_or(|it| places.admit(unit, &it)));
        places.settle(unit, wishes);
    }
    for (unit, wishes) in ranks.iter_mut().rev() {
        if let Some(step_out) = places.way_out(outlook, unit, wishes) {
            wishes.insert(0, step_out);
            places.settle(unit, wishes);
        }
    }
}

/// Until the enemy or an objective is at hand, no unit gets ahead of the slowest beside it.
fn dress(outlook: &Outlook, ranks: &mut [(&Unit, &mut Wishes)]) {
    let marches = ranks.iter().map(|(unit, wishes)| (*unit, step_of(unit, wishes)));
    let marches: Vec<_> = marches
        .filter(|&(unit, step)| outlook.as_faced(step).y > Length::ZERO && !unit.kind.is_battery())
        .collect();
    let reached = |unit: &Unit, step: Point| outlook.as_faced(unit.pose.at + step).y;
    for (unit, wishes) in ranks {
        let Some(&(_, step)) = marches.iter().find(|it| it.0.id == unit.id) else { continue };
        let (stride, own) = (step.length(), unit.footprint());
        let is_at_hand = |point: Point| own.distance(point) <= stride * 2;
        if outlook.foes().any(|foe| is_at_hand(foe.footprint().nearest(unit.pose.at)))
            || outlook.objectives_lacked().any(|objective| is_at_hand(objective.at))
            || outlook.escape(outlook.side.enemy()).is_some()
        {
            continue;
        }
        let is_beside = |other: &Unit| {
            let apart = outlook.as_faced(other.pose.at - unit.pose.at);
            is_mounted(other) == is_mounted(unit)
                && apart.y.abs() <= stride.min(apart.x.abs().half())
                && own.within(stride, &other.footprint())
        };
        let beside = marches.iter().filter(|it| it.0.id != unit.id && is_beside(it.0));
        let Some(slowest) = beside.map(|&(other, step)| reached(other, step)).min() else {
            continue;
        };
        let (ahead, gain) = (reached(unit, step) - slowest, outlook.as_faced(step).y);
        if ahead > Length::cm(1) {
            let step = step.scaled((gain - ahead).max(gain.scaled(1, 3)).0, gain.0);
            let mut slower = wishes[0].clone();
            if let Some([Action::Move { to, .. }]) = slower.actions.as_deref_mut() {
                *to = unit.pose.at + step;
            }
            wishes.insert(0, slower);
        }
    }
}

fn is_mounted(unit: &Unit) -> bool {
    unit.kind.is_cavalry() || unit.kind.is_horse()
}

/// The march that a unit wishes for most, which may be none.
fn step_of(unit: &Unit, wishes: &Wishes) -> Point {
    match wishes.first().and_then(|wish| wish.actions.as_deref()) {
        Some([Action::Move { to, .. }]) => *to - unit.pose.at,
        _ => Point::ZERO,
    }
}

/// Where a plain march or turn would leave a unit.
fn place_after(unit: &Unit, wish: &Order) -> Option<Footprint> {
    let pose = match *wish.actions.as_deref()? {
        [Action::Turn { facing }] => Pose { facing, ..unit.pose },
        [Action::Withdraw { to }] => Pose { at: to, ..unit.pose },
        [Action::Move { to, .. }] => {
            let heading = unit.pose.heading(to - unit.pose.at);
            let turns = unit.pose.facing.off(heading) > INCLINE + Angle::degrees(2);
            Pose { at: to, facing: if turns { heading } else { unit.pose.facing } }
        }
        _ => return None,
    };
    Some(Footprint::new(pose, unit.size))
}

/// Where each of the side's units in close order will stand.
struct Places(Vec<(UnitId, Footprint)>);

impl Places {
    fn new(outlook: &Outlook) -> Self {
        let is_solid = |it: &&Sighting| {
            it.side == outlook.side
                && it.formation != Formation::Open
                && !it.statuses.contains(&Status::Fleeing)
        };
        Self(outlook.troops().filter(is_solid).map(|it| (it.id, it.footprint())).collect())
    }

    fn others(&self, unit: &Unit) -> impl Iterator<Item = &Footprint> {
        let id = unit.id;
        self.0.iter().filter(move |it| it.0 != id).map(|it| &it.1)
    }

    fn admit(&self, unit: &Unit, place: &Footprint) -> bool {
        let advances = unit.footprint().local(place.pose.at).y > Length::ZERO;
        let onward = place.pose.facing.step(if advances { INTERVAL } else { Length::ZERO });
        self.others(unit).all(|other| !place.overlaps(other) && !place.sweeps(onward, other))
    }

    fn settle(&mut self, unit: &Unit, wishes: &Wishes) {
        let place = wishes.first().and_then(|wish| place_after(unit, wish));
        if let Some((held, place)) = self.0.iter_mut().find(|it| it.0 == unit.id).zip(place) {
            held.1 = place;
        }
    }

    /// A unit that was driven onto a friend, or a friend onto it, steps clear.
    fn way_out(&self, outlook: &Outlook, unit: &Unit, wishes: &Wishes) -> Option<Order> {
        let (wish, own) = (wishes.first()?, unit.footprint());
        let goes = |it: &Action| it.is_assault() || it.destination().is_some();
        let stays = unit.kind.is_battery()
            || matches!(unit.formation, Formation::Open | Formation::Garrison)
            || wish.actions.iter().flatten().any(goes);
        if stays || self.others(unit).all(|other| !own.overlaps(other)) {
            return None;
        }
        let ring = |cm| [180, 135, -135, 90, -90].map(|off| (Angle::degrees(off), Length::cm(cm)));
        let ways = [2, 5, 9, 14].into_iter().flat_map(ring);
        ways.map(|(off, far)| outlook.on_table(unit.pose.at + (unit.pose.facing + off).step(far)))
            .map(|to| Order { actions: Some(vec![Action::Withdraw { to }]), ..wish.clone() })
            .find(|order| place_after(unit, order).is_some_and(|it| self.admit(unit, &it)))
    }
}

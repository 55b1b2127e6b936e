//! `cycle.orders`: what holds of an order under either book.

use crate::geometry::Point;
use crate::*;

impl State {
    pub(crate) fn takes_orders(&self, unit: &Unit) -> Result<(), Reason> {
        unit.on_table().or(Reason::NotOnTable)?;
        (!unit.fleeing).or(Reason::Fleeing)?;
        unit.repulsed.is_none().or(Reason::Repulsed)?;
        (!unit.in_melee() && unit.attached.is_none_or(|host| !self[host].in_melee()))
            .or(Reason::InMelee)
    }

    /// `marker.alike`: only troops that the side sees can be shot at or charged.
    pub(crate) fn target_of(&self, unit: &Unit, target: UnitId) -> Result<&Unit, Reason> {
        let target = self.of_side(unit.side.enemy(), target);
        let target = target.filter(|it| it.on_table() && it.shown).ok_or(Reason::NoSuchTarget)?;
        target.is_troops().or(Reason::TargetIsGeneral).map(|()| target)
    }

    /// Whether a point is nearer than the unit is to the nearest enemy that its side sees.
    pub(crate) fn is_towards_enemy(&self, unit: &Unit, to: Point) -> bool {
        let nearest = |from: Point| {
            self.enemies_seen_by(unit.side).map(|enemy| enemy.footprint().distance(from)).min()
        };
        nearest(to) < nearest(unit.pose.at)
    }

    pub(crate) fn friends_of<'s>(&'s self, unit: &'s Unit) -> impl Iterator<Item = &'s Unit> {
        self.on_table().filter(move |friend| friend.is_friend_to(unit))
    }
}

impl Unit {
    pub(crate) fn is_friend_to(&self, unit: &Self) -> bool {
        self.side == unit.side && self.id != unit.id && self.is_troops() && self.counts_for(unit)
    }

    /// `marker.alike`: a marker counts for no friend that the enemy sees.
    pub(crate) fn counts_for(&self, friend: &Self) -> bool {
        self.shown || !friend.shown
    }
}

impl Scenario {
    pub(crate) fn lets_leave(&self, unit: &Unit) -> Result<(), Reason> {
        let exit = self.armies[unit.side].exit.as_ref();
        exit.is_some_and(|exit| exit.contains(unit.pose.at)).or(Reason::OutsideExit)
    }

    /// A reason, with the rule that gives it in this battle's book.
    pub(crate) fn bar(&self, reason: Reason) -> Bar {
        Bar { rule: self.rulebook.counterpart(reason.rule()), reason }
    }
}

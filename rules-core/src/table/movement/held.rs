//! `cycle.contact`: what a unit does when it cannot take its step.

use crate::table::book::Stages;
use crate::table::mover::{Motion, Step, deadlocked};
use crate::table::turn::Turn;
use crate::*;

/// By then each has tried pressing on and squeezing past.
const GIVES_UP_AFTER: u8 = 4;

impl<'a, D: Stages<'a>> Turn<'a, D> {
    /// Enemies who come up against each other are seen for what they are. Returns each pair.
    pub(super) fn bump(&mut self, steps: &[Step]) -> Vec<(UnitId, UnitId)> {
        if steps.iter().all(|step| step.blockers.is_empty()) {
            return Vec::new();
        }
        let pairs =
            steps.iter().flat_map(|step| step.blockers.iter().map(|&other| (step.unit, other)));
        let pairs: Vec<_> = pairs
            .filter(|&(unit, other)| self.state[unit].side != self.state[other].side)
            .collect();
        for (unit, other) in pairs.iter().flat_map(|&(unit, other)| [(unit, other), (other, unit)])
        {
            if self.state[other].is_real() {
                self.show(unit);
            }
        }
        D::bumped(self, &pairs);
        pairs
    }

    /// A unit waits for one that will move on, goes round one that will not, or gives up.
    pub(super) fn free_the_held(&mut self, steps: &[Step]) {
        if !steps.iter().any(Step::is_held) {
            return;
        }
        let ring = deadlocked(steps);
        let held =
            steps.iter().filter(|step| step.is_held() && self.state[step.unit].route.is_some());
        let stopped: Vec<_> =
            held.filter_map(|step| Some((step, self.obstruction(step, steps, &ring)?))).collect();
        let verdicts: Vec<_> = stopped
            .into_iter()
            .map(|(step, reason)| (step.unit, self.way_round(step, reason, &ring).ok_or(reason)))
            .collect();
        for &unit in &ring {
            if let Some(route) = &mut self.state[unit].route {
                route.deadlocked += 1;
            }
        }
        for (id, verdict) in verdicts {
            let unit = &mut self.state[id];
            match verdict {
                Ok(route) => unit.route = Some(route.into()),
                Err(_) if unit.fleeing => self.destroy(id, Downfall::Surrendered),
                Err(_) if unit.is_driven() || unit.is_carried() => unit.drop_route(),
                Err(reason) => {
                    D::end_charge(self, id);
                    self.cut_short(id, reason);
                }
            }
        }
    }

    /// Why it is of no use to wait.
    fn obstruction(&self, step: &Step, steps: &[Step], ring: &[UnitId]) -> Option<Reason> {
        let unit = &self.state[step.unit];
        let is_stuck = ring.contains(&unit.id) && unit.route.as_ref()?.deadlocked >= GIVES_UP_AFTER;
        let has_moved = |other: UnitId| {
            self.is_coasting(other) || steps.iter().any(|it| it.unit == other && !it.is_held())
        };
        let blockers = || {
            step.blockers.iter().map(|&other| &self.state[other]).filter(|other| other.takes_room())
        };
        let is_enemy = |other: &Unit| other.side != unit.side;
        let stays = |other: &&Unit| {
            !is_enemy(other) && (is_stuck || !other.will_march() || self.has_stopped(other))
        };
        let friend = blockers().filter(stays).min_by_key(|other| {
            (other.pose.at.distance(unit.pose.at), unit.footprint().local(other.pose.at))
        });
        let enemy = blockers()
            .any(|other| is_enemy(other) && !has_moved(other.id) && !self.is_charging(other.id));
        step.barred_by
            .or(enemy.then_some(Reason::EnemyInTheWay))
            .or(friend.map(|other| Reason::FriendInTheWay { other: other.id }))
    }

    /// It means to charge, but not before the next cycle.
    fn has_stopped(&self, unit: &Unit) -> bool {
        unit.route.is_none()
            && !self.is_charging(unit.id)
            && unit.actions.first().is_some_and(|action| action.is_assault())
    }

    fn way_round(&self, step: &Step, reason: Reason, ring: &[UnitId]) -> Option<Route> {
        let unit = &self.state[step.unit];
        if unit.route.as_ref()?.untried
            || unit.is_carried()
            || !matches!(step.leg.motion, Motion::March { .. })
        {
            return None;
        }
        let legs = match unit.actions.first() {
            _ if unit.fleeing => self.flight(unit),
            _ if reason == Reason::EnemyInTheWay || ring.contains(&unit.id) => return None,
            Some(&action) if action.destination().is_some() => D::legs(self, unit, action),
            _ => return None,
        };
        (!legs.is_empty()).then(|| Route { untried: true, ..Route::new(unit.pose, legs) })
    }
}

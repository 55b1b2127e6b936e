//! Why a unit did not get where it was going.

use super::recital::length_of;
use super::{Clue, Fact, Inquest, Recital, Trace};
use crate::geometry::{Footprint, Length, Point};
use crate::*;

/// A unit this near its last waypoint is there: a wheel leaves it a little aside.
const THERE: Length = Length::cm(1);

impl<'a, D: Inquest<'a>> Recital<'a, D> {
    pub(super) fn reach(&self, id: UnitId) -> Vec<Clue> {
        let unit = &self.opening[id];
        let ordered = unit.actions.iter().copied().find(|action| action.is_assault());
        let waypoints: Vec<_> = unit.actions.iter().filter_map(|it| it.destination()).collect();
        let target = ordered.and_then(Action::target).or_else(|| self.seen_to_attack(id));
        // An order outlives the sight of its target.
        let target = target.filter(|&it| self.turn.film[it].iter().any(|frame| frame.on_table));

        let mut clues = Vec::from_iter(match (ordered, target) {
            (Some(action), Some(target)) => self.set_upon(unit, action, target),
            _ if !waypoints.is_empty() => self.set_out(unit, &waypoints),
            _ if !self.told.owns(id) => Some(Clue::new(Fact::OrdersUnknown, Rule::CycleOrders, 0)),
            (None, None) => Some(match self.opening.takes_orders(unit) {
                Ok(()) => Clue::new(Fact::NotSent, Rule::CycleOrders, 0),
                Err(reason) => Clue::new(Fact::Unable { bar: reason.into() }, reason.rule(), 0),
            }),
            _ => None,
        });
        let entries = self.told.entries.iter().enumerate();
        clues.extend(entries.filter_map(|(index, entry)| self.on_the_way(id, index, entry)));
        clues.extend(target.and_then(|target| self.target_moved(id, target)));
        clues.extend(self.end_of_the_way(id, target, waypoints.last().copied()));
        clues
    }

    fn seen_to_attack(&self, id: UnitId) -> Option<UnitId> {
        self.told.entries.iter().find_map(|entry| match entry.event {
            Event::Charged { unit, target, .. }
            | Event::CounterCharged { unit, target }
            | Event::Impetuous { unit, target } => (unit == id).then_some(target),
            _ => None,
        })
    }

    fn set_upon(&self, unit: &Unit, action: Action, target: UnitId) -> Option<Clue> {
        let reach = self.turn.drill.reach(&self.opening, unit, action)?;
        let (mine, theirs) = (unit.footprint(), self.footprint(target, 0));
        let fact = Fact::SetUpon { target, gap: mine.gap(&theirs), reach };
        let rule = match action {
            Action::Charge { .. } => Rule::ChargeHalves,
            _ => Rule::MoveRates,
        };
        let ring = Trace::Reach { pose: mine.pose, size: mine.size, reach };
        Some(Clue::new(fact, rule, 0).with([ring, Trace::between(&mine, &theirs)]))
    }

    fn set_out(&self, unit: &Unit, waypoints: &[Point]) -> Option<Clue> {
        let first = unit.actions.iter().copied().find(|it| it.destination().is_some())?;
        let reach = self.turn.drill.reach(&self.opening, unit, first)?;
        let points = [&[unit.pose.at], waypoints].concat();
        let fact = Fact::SetOut { way: length_of(&points), reach };
        let ring = Trace::Reach { pose: unit.pose, size: Default::default(), reach };
        Some(Clue::new(fact, Rule::MoveRates, 0).with([ring, Trace::Way { points }]))
    }

    fn target_moved(&self, id: UnitId, target: UnitId) -> Option<Clue> {
        let (covered, points) = self.way(target);
        let clue = Clue::new(Fact::TargetMoved { target, covered }, Rule::CycleTogether, CYCLE);
        let is_caught = self.turn.state[id].fighting.contains(&target);
        (covered > THERE && !is_caught).then(|| clue.with([Trace::Way { points }]))
    }

    /// What befell it that bears on how far it got.
    fn on_the_way(&self, id: UnitId, index: usize, entry: &Entry) -> Option<Clue> {
        let there = |unit: UnitId| self.footprint(unit, entry.tick);
        let gap_to = |target: UnitId| vec![Trace::between(&there(id), &there(target))];
        let (whose, rule, traces) = match entry.event {
            Event::Rolled { ref roll } => {
                let Test { unit, rule, .. } = roll.test;
                matches!(rule, Rule::ChargeEntry | Rule::ChargeExtra | Rule::NerveTest)
                    .then_some((unit, rule, Vec::new()))?
            }
            Event::Charged { unit, target, .. } => (unit, Rule::ChargeApproach, gap_to(target)),
            Event::Balked { unit, target } => (unit, Rule::ChargeEntry, gap_to(target)),
            Event::FellShort { unit, target, .. } => (unit, Rule::ChargeShort, gap_to(target)),
            Event::CounterCharged { unit, target } => (unit, Rule::CycleOrders, gap_to(target)),
            Event::Impetuous { unit, target } => (unit, Rule::NerveTest, gap_to(target)),
            Event::Evaded { unit, other } if other == id => (id, Rule::CycleOrders, gap_to(unit)),
            Event::Contact { unit, target, .. } | Event::Onset { unit, target, .. } => {
                let other = if target == id { unit } else { target };
                let whose = if target == id { id } else { unit };
                (whose, Rule::CycleContact, vec![Trace::block(there(other))])
            }
            Event::CutShort { unit, bar } | Event::MarchHalted { unit, bar } => {
                (unit, bar.rule, Vec::from_iter(obstacle(bar.reason, there)))
            }
            Event::Preparing { unit, feature } => {
                (unit, Rule::MoveGround, vec![Trace::Feature { feature }])
            }
            Event::Daunted { unit } => (unit, Rule::NerveTest, Vec::new()),
            Event::Winded { unit } => (unit, Rule::MoveBreath, Vec::new()),
            Event::CarriedOn { unit, .. } => (unit, Rule::MoveInertia, Vec::new()),
            Event::Spurted { unit } => (unit, Rule::MoveSpurt, Vec::new()),
            Event::Formed { unit, .. } if entry.stage == Stage::Movement => {
                (unit, Rule::MoveManoeuvre, Vec::new())
            }
            _ => return None,
        };
        (whose == id).then(|| Clue::told(index, rule, entry.tick).with(traces))
    }

    fn end_of_the_way(
        &self,
        id: UnitId,
        target: Option<UnitId>,
        to: Option<Point>,
    ) -> Option<Clue> {
        let ((covered, points), mine) = (self.way(id), self.footprint(id, CYCLE));
        let (left, is_there) = match (target, to) {
            (Some(target), _) => (
                Trace::between(&mine, &self.footprint(target, CYCLE)),
                self.turn.state[id].fighting.contains(&target),
            ),
            (None, Some(to)) => (Trace::gap(mine.pose.at, to), mine.pose.at.within(THERE, to)),
            (None, None) => return None,
        };
        let clue = |fact| Clue::new(fact, Rule::MoveRates, CYCLE).with([Trace::Way { points }]);
        Some(match left {
            Trace::Gap { length, .. } if !is_there => {
                clue(Fact::Short { covered, gap: length }).with([left])
            }
            _ => clue(Fact::Arrived { covered }),
        })
    }
}

fn obstacle(reason: Reason, there: impl Fn(UnitId) -> Footprint) -> Option<Trace> {
    match reason {
        Reason::Impassable { feature }
        | Reason::RoughGround { feature }
        | Reason::InArmour { feature }
        | Reason::OutOfSight { feature } => Some(Trace::Feature { feature }),
        Reason::FriendInTheWay { other } | Reason::Masked { other } => {
            Some(Trace::block(there(other)))
        }
        _ => None,
    }
}

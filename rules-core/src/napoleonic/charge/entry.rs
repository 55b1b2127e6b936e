//! `charge.entry` and `charge.extra`: the start of the run-in.

use super::{Charge, Phase, RunIn};
use crate::geometry::{Aspect, Length};
use crate::napoleonic::Turn;
use crate::table::movement::Approach;
use crate::table::mover::{Leg, Motion};
use crate::*;

/// A run-in about to start.
pub(super) struct Entry {
    unit: UnitId,
    gap: Length,
    /// Its `charge.entry`, unless it is hopeless.
    test: Option<Test>,
}

impl Turn<'_> {
    /// `charge.approach`: those whose run-in starts now.
    pub(super) fn entries(&self, at_once: impl Fn(UnitId) -> bool) -> Vec<Entry> {
        let entry = |unit: &Unit| {
            let charge =
                self.tally[unit.id].charge.as_ref().filter(|it| it.phase == Phase::Approach)?;
            let (target, (_, run_in, extra)) =
                (&self.state[charge.target], self.drill.charge_move(unit, charge.manner));
            let (mine, theirs) = (unit.footprint(), target.footprint());
            (self.tick >= HALF_CYCLE || at_once(unit.id) || mine.within(run_in, &theirs)).then(
                || {
                    let gap = mine.gap(&theirs);
                    let has_hope =
                        gap <= run_in + Length::cm(extra.best()) || self.is_coming(target, unit);
                    let ticks = (gap.0 * i32::from(HALF_CYCLE) + run_in.0 - 1) / run_in.0.max(1);
                    let test = has_hope
                        .then(|| self.entry_test(unit, target, ticks.min(HALF_CYCLE.into())));
                    Entry { unit: unit.id, gap, test }
                },
            )
        };
        let chargers = self.chargers.iter().filter(|&&unit| self.is_charging(unit));
        chargers
            .map(|&unit| &self.state[unit])
            .filter(|it| it.on_table())
            .filter_map(entry)
            .collect()
    }

    /// Whether a target charges this unit, or has come nearer to it in the last 24th of a cycle.
    fn is_coming(&self, target: &Unit, unit: &Unit) -> bool {
        let frames = &self.film[target.id];
        let before = &frames[frames.len().saturating_sub(2)].footprint;
        self.tally[target.id]
            .charge
            .is_some_and(|charge| charge.ended.is_none() && charge.target == unit.id)
            || target.footprint().distance(unit.pose.at) < before.distance(unit.pose.at)
    }

    /// `charge.entry`, for a run-in that would take so many ticks.
    fn entry_test(&self, unit: &Unit, target: &Unit, ticks: i32) -> Test {
        let is_fired_on = self.can_meet_with_fire(target, unit);
        let is_threatened = self.threats(unit.id).any(|enemy| enemy.id != target.id);
        let mut test = self.nerve_test(
            Rule::ChargeEntry,
            unit,
            [(Factor::UnderFireOrThreat, i32::from(is_fired_on || is_threatened))],
        );
        test.modifiers.extend(self.drill.tables.charge.entry.of([
            (Factor::FlankOrRear, i32::from(target.aspect(unit.pose.at) != Aspect::Front)),
            (
                Factor::FacingSquare,
                i32::from(unit.kind.is_cavalry() && self.is_square_within(target, ticks)),
            ),
        ]));
        Test { target: Some(target.id), origin: Origin::House, ..test }
    }

    fn is_square_within(&self, unit: &Unit, ticks: i32) -> bool {
        match unit.route.as_ref().and_then(|route| Some((route.done, route.leg()?))) {
            Some((done, Leg { motion: motion @ Motion::Form { formation }, effort, .. })) => {
                formation == Formation::Square
                    && done + (ticks - 1) * self.timed_pace(unit, motion) >= effort
            }
            _ => unit.formation == Formation::Square,
        }
    }

    /// Returns the charger and its target if it is going in.
    pub(super) fn run_in(&mut self, Entry { unit, gap, test }: Entry) -> Option<(UnitId, UnitId)> {
        let mut charge = self.tally[unit].charge?;
        let Charge { target, manner, .. } = charge;
        let (_, run_in, extra) = self.drill.charge_move(&self.state[unit], manner);
        let (mine, theirs) = (self.state[unit].footprint(), self.state[target].footprint());

        self.tell_of(unit, Event::Charged { unit, target, manner, gap });
        if manner == Manner::Improper {
            self.cycle.state[unit].disorder(self.drill.tables.r#move.reform.improper_charge);
        }
        let mut halts_after = run_in;
        charge.phase = match test.map(|test| self.roll(test).clone()) {
            None => Phase::Hopeless,
            Some(roll) if roll.succeeded() => Phase::Closing {
                reach: run_in + self.extra_distance(unit, target, extra, gap - run_in),
            },
            Some(roll) => {
                let missed = roll.test.needs.unwrap_or(0) - roll.total;
                halts_after =
                    (gap - self.drill.tables.charge.balk * missed).clamp(Length::ZERO, run_in);
                self.tell_of(unit, Event::Balked { unit, target });
                Phase::Balked
            }
        };
        let to = mine.pose.at + mine.step_to(&theirs).resized(halts_after);
        self.state[unit].route = (to != mine.pose.at)
            .then(|| Route::new(mine.pose, vec![Leg::march(mine.pose.at, to)]).into());
        let approach = Approach::new(&self.state[unit], &self.state[target]);
        let run_in_start = RunIn { began: self.tick, delay: 0, approach };
        self.tally[unit].charge = Some(Charge {
            speed: run_in * 2,
            aimed_at: None,
            run_in: Some(run_in_start),
            ..charge
        });
        charge.is_closing().then_some((unit, target))
    }

    /// `charge.extra`
    fn extra_distance(
        &mut self,
        unit: UnitId,
        target: UnitId,
        throw: Throw,
        lacking: Length,
    ) -> Length {
        if lacking <= Length::ZERO {
            return Length::ZERO;
        }
        let needs = Some((lacking.0 + Length::cm(1).0 - 1) / Length::cm(1).0);
        let test =
            Test { target: Some(target), needs, ..Test::new(Rule::ChargeExtra, unit, throw) };
        Length::cm(self.roll(test).total)
    }
}

//! Tries other orders for the units that are at grips, by fighting the cycle on an imagined table.
//!
//! Fights in different parts of the field hardly touch each other, so every unit tries one of its plans
//! in each rehearsal, and is judged by what happens round it. The rehearsals of one round share their
//! dice and their enemy, so that the plans differ in more than their luck.

mod alternatives;
mod enemy;
mod worth;

use self::enemy::Guess;
use super::outlook::Outlook;
use super::whim::Whim;
use super::{Wishes, best, by_the_drill_book, rush};
use crate::*;

/// A unit has no more plans than there are rehearsals in a round.
const REHEARSALS_A_ROUND: usize = 3;
/// Rounds times the units of both armies. In a larger battle than any that ships, it has fewer rounds.
const MOST_WORK: usize = 2000;
/// The drill book looks farther ahead than a rehearsal, so it stands unless it is beaten by this much.
const MARGIN: i32 = worth::FIGURE / 3;

/// How hard a bot thinks. It goes by count and not by the clock, so that a seed always gives the same
/// battle.
#[derive(Clone, Copy)]
pub(super) struct Study {
    pub rounds: usize,
    /// Whether it asks if a unit that is marching on a near enemy had better stand.
    pub weighs_halts: bool,
}

/// One unit's plans, the drill book's first, and how each has fared.
struct Question {
    unit: UnitId,
    plans: Vec<Order>,
    /// Those whose fate it answers for.
    concerns: Vec<UnitId>,
    /// The sum of each plan's results, and their number.
    results: Vec<(i32, i32)>,
}

pub(super) fn improve(outlook: &Outlook, wishes: &mut [Wishes], study: Study, seed: u64) {
    let orders = best(wishes);
    let mut questions: Vec<_> =
        orders.iter().filter_map(|order| Question::new(outlook, order, study)).collect();
    if questions.is_empty() {
        return;
    }
    let whim = &mut Whim::new(seed);
    let drilled = Guess::moving(outlook, whim, by_the_drill_book);
    let standing = Guess::standing(outlook, whim);
    let rushing = Guess::moving(outlook, whim, rush::wishes);
    let rounds = study.rounds.min(MOST_WORK / outlook.scenario.muster.len()).max(1);
    for guess in [&drilled, &standing, &drilled, &rushing].into_iter().cycle().take(rounds) {
        let dice = [whim.dice(), whim.dice()];
        let first: Vec<_> =
            questions.iter().map(|it| whim.below(it.plans.len() as i32) as usize).collect();
        for rehearsal in 0..REHEARSALS_A_ROUND {
            let tried =
                |(question, first): (&Question, &usize)| (first + rehearsal) % question.plans.len();
            let tried: Vec<_> = questions.iter().zip(&first).map(tried).collect();
            let mut own = orders.clone();
            own.extend(
                questions.iter().zip(&tried).map(|(question, &plan)| question.plans[plan].clone()),
            );
            let after = guess.fight(outlook, own, dice.clone());
            for (question, plan) in questions.iter_mut().zip(tried) {
                question.note(plan, outlook.scenario, &guess.state, &after);
            }
        }
    }
    for question in questions {
        let wishes =
            wishes.iter_mut().find(|it| it.first().is_some_and(|it| it.unit == question.unit));
        if let Some((wishes, better)) = wishes.zip(question.better_plan()) {
            wishes.insert(0, better);
        }
    }
}

impl Question {
    /// Nothing, if the unit has no choice worth rehearsing.
    fn new(outlook: &Outlook, order: &Order, study: Study) -> Option<Self> {
        let unit = outlook.free().find(|unit| unit.id == order.unit && unit.is_troops())?;
        let others = alternatives::to(outlook, unit, order.actions.as_deref()?, study);
        let others =
            others.into_iter().map(|actions| Order { actions: Some(actions), ..order.clone() });
        let plans: Vec<_> =
            [order.clone()].into_iter().chain(others).take(REHEARSALS_A_ROUND).collect();
        let concerns = alternatives::concerns(outlook, unit, &plans);
        (plans.len() > 1).then(|| Self {
            unit: unit.id,
            results: vec![(0, 0); plans.len()],
            plans,
            concerns,
        })
    }

    fn note(&mut self, plan: usize, scenario: &Scenario, before: &State, after: &State) {
        let change =
            |unit: UnitId| worth::of(scenario, &after[unit]) - worth::of(scenario, &before[unit]);
        let share = |&other: &UnitId| match before[other].side == before[self.unit].side {
            true => change(other),
            false => -change(other),
        };
        let (sum, count) = &mut self.results[plan];
        *sum += change(self.unit) + self.concerns.iter().map(share).sum::<i32>();
        *count += 1;
    }

    fn better_plan(mut self) -> Option<Order> {
        let mean = |plan: usize| self.results[plan].0 / self.results[plan].1;
        let best = (1..self.plans.len()).rev().max_by_key(|&plan| mean(plan))?;
        (mean(best) > mean(0) + MARGIN).then(|| self.plans.swap_remove(best))
    }
}

//! One Napoleonic cycle: its stages, and what each leaves for the next to know.

use super::charge::{Attack, Charge};
use super::movement::Stride;
use super::{Baptism, Drill};
use crate::geometry::Length;
use crate::table::book::Stages;
use crate::table::movement::Start;
use crate::table::mover::{Leg, Step};
use crate::*;

pub(crate) type Turn<'a> = crate::table::turn::Turn<'a, Drill<'a>>;

/// What one unit has done and undergone so far in this cycle.
#[derive(Clone, Default)]
pub(crate) struct Tally {
    /// A bit for each tick, from the lowest, in which it was on the move.
    pub(super) busy: u128,
    pub(super) stride: Stride,
    /// `command.march`: how fast its division goes, for as long as the march lasts.
    pub(super) march_rate: Option<Length>,
    pub(super) retreat: Option<Retreat>,
    pub(super) charge: Option<Charge>,
    pub(super) attacks: Vec<Attack>,
    /// The tick from which it has been in melee.
    pub(super) engaged: Option<Tick>,
    /// The worst fire that has hit it.
    pub(super) under_fire: Option<Baptism>,
    pub(super) artillery_hits: u16,
    pub(super) fired: bool,
    pub(super) figures_lost: u16,
    pub(super) won_melee: bool,
    pub(super) fled: bool,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Retreat {
    pub fast: bool,
    pub under_threat: bool,
}

impl Tally {
    /// Whether it stood still after one tick and up to another.
    pub fn was_idle(&self, after: Tick, until: Tick) -> bool {
        (self.busy >> after) & ((1 << until.saturating_sub(after)) - 1) == 0
    }
}

impl<'a> Stages<'a> for Drill<'a> {
    type Tally = Tally;

    fn tally(unit: &Unit) -> Tally {
        Tally { engaged: unit.in_melee().then_some(0), ..Tally::default() }
    }

    fn before_movement(turn: &mut Turn<'a>) {
        turn.command();
    }

    fn movement(turn: &mut Turn<'a>) {
        turn.movement();
    }

    fn fire(turn: &mut Turn<'a>) {
        turn.fire();
    }

    fn after_fire(turn: &mut Turn<'a>) {
        turn.melee();
        turn.morale();
        turn.ride_couriers();
    }

    fn busy(tally: &Tally) -> Tick {
        tally.busy.count_ones() as Tick
    }

    fn has_joined(turn: &Turn<'a>, general: &Unit, target: UnitId) -> bool {
        turn.has_joined(general, target)
    }

    fn decide(turn: &Turn<'a>, unit: &Unit, action: Action) -> Option<Start> {
        turn.decide(unit, action)
    }

    fn begin(turn: &mut Turn<'a>, unit: UnitId, start: &Start) {
        turn.begin(unit, start);
    }

    fn legs(turn: &Turn<'a>, unit: &Unit, action: Action) -> Vec<Leg> {
        turn.legs(unit, action)
    }

    #[inline]
    fn propose(turn: &mut Turn<'a>, unit: UnitId) -> Option<Step> {
        turn.propose(unit)
    }

    fn stepped(turn: &mut Turn<'a>, step: &Step) {
        turn.stepped(step);
    }

    fn repeats(turn: &Turn<'a>, step: &Step, most: i32) -> i32 {
        turn.repeats(step, most)
    }

    #[inline]
    fn coasted(tally: &mut Tally, leg: &Leg, tick: Tick, _: bool) {
        tally.busy |= 1 << (tick - 1);
        tally.stride.coasted(leg);
    }

    fn jostled(turn: &mut Turn<'a>, friend: UnitId) {
        turn.cycle.state[friend].disorder(turn.drill.tables.r#move.reform.jostled);
    }

    fn bumped(turn: &mut Turn<'a>, pairs: &[(UnitId, UnitId)]) {
        turn.overrun_generals(pairs);
    }

    fn make_contact(turn: &mut Turn<'a>, steps: &[Step]) -> Vec<(UnitId, UnitId)> {
        turn.make_contact(steps)
    }

    fn is_charging(tally: &Tally) -> bool {
        tally.charge.as_ref().is_some_and(|charge| charge.ended.is_none())
    }

    fn end_charge(turn: &mut Turn<'a>, unit: UnitId) {
        turn.end_charge(unit);
    }
}

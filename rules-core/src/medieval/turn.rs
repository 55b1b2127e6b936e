//! One medieval cycle: its stages, and what each leaves for the next to know.

use super::Drill;
use super::movement::{Assault, Stride};
use crate::table::book::Stages;
use crate::table::movement::Start;
use crate::table::mover::{Leg, Step};
use crate::*;

pub(super) type Turn<'a> = crate::table::turn::Turn<'a, Drill<'a>>;

/// What one unit has done and undergone so far in this cycle.
#[derive(Default)]
pub(crate) struct Tally {
    pub(super) daunted: bool,
    /// Fugitives have run through it.
    pub(super) jostled: bool,
    pub(super) stride: Stride,
    pub(super) assault: Option<Assault>,
    /// An enemy has set out to attack it.
    pub(super) pursued: bool,
    /// It has followed its standing instructions for that.
    pub(super) has_answered: bool,
    /// The tick from which it has been in melee.
    pub(super) engaged: Option<Tick>,
    /// It changes weapon in the middle of a melee.
    pub(super) rearming: bool,
    /// How many of its men had fallen before this cycle.
    pub(super) fallen_before: usize,
    pub(super) felled: u16,
}

impl<'a> Stages<'a> for Drill<'a> {
    type Tally = Tally;

    fn tally(unit: &Unit) -> Tally {
        let (engaged, fallen_before) = (unit.in_melee().then_some(0), unit.band.fallen.len());
        Tally { engaged, fallen_before, ..Tally::default() }
    }

    fn before_movement(turn: &mut Turn<'a>) {
        turn.self_possession();
    }

    fn movement(turn: &mut Turn<'a>) {
        turn.movement();
    }

    fn fire(turn: &mut Turn<'a>) {
        turn.shooting();
    }

    fn after_fire(turn: &mut Turn<'a>) {
        turn.melee();
        turn.morale();
        turn.state.loosen_grips();
    }

    fn busy(tally: &Tally) -> Tick {
        tally.stride.busy
    }

    fn decide(turn: &Turn<'a>, unit: &Unit, action: Action) -> Option<Start> {
        Some(Start::along(turn.legs(unit, action), action))
    }

    fn begin(turn: &mut Turn<'a>, unit: UnitId, start: &Start) {
        turn.begin(unit, start);
    }

    fn legs(turn: &Turn<'a>, unit: &Unit, action: Action) -> Vec<Leg> {
        turn.legs(unit, action)
    }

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
    fn coasted(tally: &mut Tally, leg: &Leg, _: Tick, is_taken: bool) {
        tally.stride.coasted(leg, is_taken);
    }

    fn jostled(turn: &mut Turn<'a>, friend: UnitId) {
        turn.state[friend].break_ranks();
        turn.tally[friend].jostled = true;
    }

    fn make_contact(turn: &mut Turn<'a>, steps: &[Step]) -> Vec<(UnitId, UnitId)> {
        turn.make_contact(steps)
    }

    fn is_charging(tally: &Tally) -> bool {
        tally.assault.is_some()
    }

    fn end_charge(turn: &mut Turn<'a>, unit: UnitId) {
        turn.tally[unit].assault = None;
    }
}

//! Which units could matter to each other in a tick. Those that are far apart are never compared, and
//! the rest only when they may have used up the room between them.

use std::iter::successors;

use super::diary::Diary;
use super::drift::Drift;
use super::right_of_way::Body;
use crate::geometry::{Bounds, Length};
use crate::{CYCLE, Tick, UnitId};

/// A unit that leaves its pen is given this much more, so that it does not leave it again at once.
const ROAM: Length = Length::cm(4);

/// So many ticks outlast the cycle.
const EVER: i32 = CYCLE as i32;
/// Two that could not meet within so many ticks are not asked which way they are going.
const SOON: i32 = 20;

pub(super) struct Neighbours {
    stand_off: Length,
    /// For each unit, a box round all that it has laid claim to in this cycle.
    pens: Vec<Bounds>,
    logs: Vec<Log>,
    /// Every two whose pens meet.
    pairs: Vec<Pair>,
    /// When each pair needs a look, if both go on as they were.
    diary: Diary,
    /// Those that have not gone on as they were.
    stirred: Vec<UnitId>,
    skips: bool,
}

/// How one unit has moved, and is moving.
#[derive(Clone, Copy, Default)]
struct Log {
    /// A bound on how far any part of it has gone.
    travelled: Length,
    /// Nothing, if it takes no step.
    drift: Option<Drift>,
    /// The diary allows for so much travel in each tick.
    allowance: Length,
    /// The diary also counts on its keeping to its drift.
    is_counted_on: bool,
    /// Until it has travelled so far, it is sure to be in its pen.
    penned_until: Length,
    /// The first of its pairs, each of which names the next.
    pair: Option<u32>,
    is_stirred: bool,
}

#[derive(Clone, Copy)]
struct Pair {
    units: [UnitId; 2],
    next: [Option<u32>; 2],
    /// How far the two may have travelled between them, in any direction, and still be clear.
    safe_until: Length,
}

impl Neighbours {
    pub fn new(units: usize, stand_off: Length, skips: bool) -> Self {
        Self {
            stand_off,
            pens: vec![Bounds::NOWHERE; units],
            logs: vec![Log::default(); units],
            pairs: Vec::with_capacity(3 * units),
            diary: Diary::default(),
            stirred: Vec::with_capacity(units),
            skips,
        }
    }

    /// It has gone so far since it was last placed, and takes no step until it is said to.
    pub fn moved(&mut self, unit: UnitId, travel: Length) {
        let log = &mut self.logs[unit.index()];
        log.is_counted_on |= travel > log.drift.take().unwrap_or(Drift::STILL).travel;
        log.travelled = log.travelled + travel;
        self.stir(unit);
    }

    /// It has taken one more step of its drift.
    #[inline]
    pub fn drifted(&mut self, unit: UnitId) {
        let log = &mut self.logs[unit.index()];
        log.travelled = log.travelled + log.drift.unwrap_or(Drift::STILL).travel;
    }

    /// How it moves from now on.
    pub fn set_drift(&mut self, unit: UnitId, drift: Drift) {
        self.logs[unit.index()].drift = Some(drift);
        self.stir(unit);
    }

    /// The room between it and these others must be measured again.
    pub fn forget(&mut self, unit: UnitId, is_affected: impl Fn(UnitId) -> bool) {
        let mut next = self.logs[unit.index()].pair;
        while let Some(index) = next {
            let pair = &mut self.pairs[index as usize];
            let other;
            (other, next) = pair.onward(unit);
            if is_affected(other) {
                pair.safe_until = Length::ZERO;
                self.diary.bring_forward(index as usize);
            }
        }
        self.logs[unit.index()].penned_until = Length::ZERO;
        self.stir(unit);
    }

    /// All that may touch it.
    pub fn of(&self, unit: UnitId) -> impl Iterator<Item = UnitId> {
        self.pairs_of(unit).map(move |pair| pair.onward(unit).0)
    }

    /// Those of its pairs that could use up their room in this tick, if either went some other way.
    pub fn in_reach(&self, unit: UnitId) -> impl Iterator<Item = [UnitId; 2]> {
        let will_have_travelled = |unit: UnitId| {
            let log = &self.logs[unit.index()];
            log.travelled + log.drift.unwrap_or(Drift::STILL).travel
        };
        let is_in_reach = move |pair: &&Pair| {
            let [one, two] = pair.units.map(will_have_travelled);
            one + two >= pair.safe_until
        };
        self.pairs_of(unit).filter(is_in_reach).map(|pair| pair.units)
    }

    fn pairs_of(&self, unit: UnitId) -> impl Iterator<Item = &Pair> {
        let pair = |index: Option<u32>| Some(&self.pairs[index? as usize]);
        successors(pair(self.logs[unit.index()].pair), move |last| pair(last.onward(unit).1))
    }

    fn stir(&mut self, unit: UnitId) {
        if !std::mem::replace(&mut self.logs[unit.index()].is_stirred, true) {
            self.stirred.push(unit);
        }
    }

    /// Every two of which one may have to give way to the other in this tick.
    pub fn near(&mut self, bodies: &[Option<Body>], tick: Tick) -> Vec<[UnitId; 2]> {
        while let Some(unit) = self.stirred.pop() {
            self.logs[unit.index()].is_stirred = false;
            let Some(body) = &bodies[unit.index()] else { continue };
            self.pen(unit, body, tick);
            self.review_allowance(unit);
        }
        let (mut near, mut volume) = (Vec::new(), 0);
        while let Some(index) = self.diary.first(tick, &mut volume) {
            let clear = self.look_at(index, bodies, tick);
            if clear == 0 {
                near.push(self.pairs[index].units);
            }
            self.diary.note(index, tick + clear.clamp(1, CYCLE.into()) as Tick);
        }
        near
    }

    /// Brings forward all its pairs, if it now moves in a way that the diary did not allow for.
    fn review_allowance(&mut self, unit: UnitId) {
        let log = &mut self.logs[unit.index()];
        let travel = log.drift.unwrap_or(Drift::STILL).travel;
        let is_overtaken = std::mem::take(&mut log.is_counted_on) || travel > log.allowance;
        if is_overtaken || travel == Length::ZERO {
            // Rounding makes one step a little longer than another.
            log.allowance = travel + Length(travel.0.min(3));
        }
        let mut next = log.pair.filter(|_| is_overtaken);
        while let Some(index) = next {
            self.diary.bring_forward(index as usize);
            next = self.pairs[index as usize].onward(unit).1;
        }
    }

    /// For how many ticks, counting this one, neither of a pair need give way.
    fn look_at(&mut self, index: usize, bodies: &[Option<Body>], tick: Tick) -> i32 {
        let pair = &mut self.pairs[index];
        let units = pair.units.map(UnitId::index);
        let (Some(one), Some(two)) = (&bodies[units[0]], &bodies[units[1]]) else { return EVER };
        let logs = units.map(|unit| &self.logs[unit]);
        if !one.minds(two) || !self.skips {
            return if one.minds(two) { 0 } else { EVER };
        }
        let travelled = logs[0].travelled + logs[1].travelled;
        let allowance = logs[0].allowance + logs[1].allowance;
        let known = ticks_in(pair.safe_until - travelled, allowance);
        if known > 0 {
            return known;
        }
        let clear = match logs.map(|log| log.drift) {
            [None, None] => EVER,
            drifts => {
                let at_crossing = one.room_at_crossing(two);
                let room = at_crossing.unwrap_or_else(|| one.room(two, self.stand_off));
                let in_any_direction = ticks_in(room, allowance);
                pair.safe_until = travelled + room;
                if at_crossing.is_some() || room <= Length::ZERO || in_any_direction > SOON {
                    return in_any_direction;
                }
                // Two that march side by side use up no room, and two that pass each other too little.
                let [first, second] = drifts.map(|drift| drift.unwrap_or(Drift::STILL));
                let closing = first.against(second);
                let (most, (step, swing)) = (closing.ticks_from(tick), closing.over(tick));
                let clear = match ticks_in(room, closing.travel) {
                    clear if clear >= most => most,
                    _ if most > 1 && one.room_passing(step, two, self.stand_off) > swing => most,
                    clear => clear,
                };
                if clear <= in_any_direction {
                    return in_any_direction;
                }
                clear
            }
        };
        units.into_iter().for_each(|unit| self.logs[unit].is_counted_on = true);
        clear
    }

    /// Makes sure that a unit's pen holds all its drift, and pairs it with those whose pens it newly meets.
    fn pen(&mut self, unit: UnitId, body: &Body, tick: Tick) {
        let (log, old) = (self.logs[unit.index()], self.pens[unit.index()]);
        let travel = |drift: Drift| drift.travel * drift.ticks_from(tick);
        if log.travelled + log.drift.map_or(Length::ZERO, travel) < log.penned_until {
            return;
        }
        let claim = body.claim(self.stand_off);
        let swept = log.drift.map_or(claim, |drift| drift.sweep(claim, tick));
        if old.margin_round(swept) < Length::ZERO {
            let new = old.joined(swept.grown(match log.drift {
                _ if !self.skips => Length::cm(100_000),
                Some(drift) if drift.until <= tick => ROAM,
                _ => Length::ZERO,
            }));
            self.pens[unit.index()] = Bounds::NOWHERE;
            for (other, pen) in self.pens.iter().enumerate() {
                if pen.meets(new) && !pen.meets(old) {
                    let (units, index) = ([unit, UnitId(other as u16)], self.pairs.len() as u32);
                    let next = units.map(|unit| self.logs[unit.index()].pair.replace(index));
                    self.pairs.push(Pair { units, next, safe_until: Length::ZERO });
                    self.diary.bring_forward(index as usize);
                }
            }
            self.pens[unit.index()] = new;
        }
        self.logs[unit.index()].penned_until =
            log.travelled + self.pens[unit.index()].margin_round(claim);
    }
}

impl Pair {
    /// The other unit, and this one's next pair.
    fn onward(&self, unit: UnitId) -> (UnitId, Option<u32>) {
        let side = usize::from(self.units[1] == unit);
        (self.units[1 - side], self.next[side])
    }
}

/// How many steps of so much travel leave some of this room.
fn ticks_in(room: Length, travel: Length) -> i32 {
    match room.0 - 1 {
        room if room < travel.0 => 0,
        room => room.checked_div(travel.0).unwrap_or(EVER),
    }
}

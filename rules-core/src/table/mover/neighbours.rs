//! Which units could matter to each other in a tick. Those that are far apart are never compared, and
//! the rest only when they have used up the room between them.

use super::right_of_way::Body;
use crate::geometry::{Bounds, Length, Point};

/// A unit that leaves its pen is given this much more, so that it does not leave it again at once.
const ROAM: Length = Length::cm(4);
/// No measurement is trusted for more travel than this.
const MOST_ROOM: Length = Length::cm(100);

pub(super) struct Neighbours {
    stand_off: Length,
    /// For each unit, a box round all that it has laid claim to in this cycle.
    pens: Vec<Bounds>,
    logs: Vec<Log>,
    /// Every two whose pens meet.
    pairs: Vec<Pair>,
    /// Off only in the test that holds these shortcuts equal to plain stepping.
    pub skips: bool,
}

/// How much one unit has moved.
#[derive(Clone, Copy, Default)]
struct Log {
    /// A bound on how far any part of it has gone, and will have if its step stands.
    travelled: Length,
    will_have_travelled: Length,
    /// Until it has travelled so far, it is sure to be in its pen.
    penned_until: Length,
    /// How often it has turned or changed its shape.
    reshaped: u16,
    /// Which of this tick's steps is its own.
    step: Option<u16>,
}

struct Pair {
    units: [u16; 2],
    /// How far the two may have travelled between them before they need a look.
    safe_until: Length,
    measured: Option<Measured>,
}

/// The room between two that stood so far apart. It holds for as long as they march side by side.
#[derive(Clone, Copy)]
struct Measured {
    room: Length,
    apart: Point,
    reshaped: u16,
}

impl Neighbours {
    pub fn new(units: usize, stand_off: Length) -> Self {
        let (pens, logs) = (vec![Bounds::NOWHERE; units], vec![Log::default(); units]);
        Self { stand_off, pens, logs, pairs: Vec::with_capacity(4 * units), skips: true }
    }

    pub fn moved(&mut self, unit: usize, travel: Length, is_reshaped: bool) {
        let log = &mut self.logs[unit];
        log.travelled = log.travelled + travel;
        log.reshaped += u16::from(is_reshaped);
    }

    /// It has another course, which counts as using up all its room.
    pub fn rerouted(&mut self, unit: usize) {
        self.moved(unit, MOST_ROOM, false);
    }

    /// Nothing that was known of it holds.
    pub fn replaced(&mut self, unit: usize) {
        self.moved(unit, MOST_ROOM, true);
    }

    pub fn step_of(&self, unit: usize) -> Option<usize> {
        self.logs[unit].step.map(usize::from)
    }

    /// Given the unit and the travel of each step: each step with each unit that could matter to it, in order.
    pub fn near(
        &mut self,
        bodies: &[Option<Body>],
        steps: impl Iterator<Item = (usize, Length)>,
    ) -> Vec<(usize, usize)> {
        for log in &mut self.logs {
            (log.will_have_travelled, log.step) = (log.travelled, None);
        }
        for (index, (unit, travel)) in steps.enumerate() {
            let log = &mut self.logs[unit];
            (log.will_have_travelled, log.step) = (log.travelled + travel, Some(index as u16));
        }
        for (unit, body) in bodies.iter().enumerate() {
            if self.logs[unit].will_have_travelled >= self.logs[unit].penned_until
                && let Some(body) = body
            {
                self.pen(unit, body);
            }
        }
        let mut near = Vec::new();
        for pair in &mut self.pairs {
            let [one, two] = pair.units.map(usize::from);
            let logs = [&self.logs[one], &self.logs[two]];
            let will_have_travelled = logs[0].will_have_travelled + logs[1].will_have_travelled;
            if will_have_travelled < pair.safe_until {
                continue;
            }
            let travelled = logs[0].travelled + logs[1].travelled;
            let room = match (&bodies[one], &bodies[two]) {
                _ if logs[0].step.is_none() && logs[1].step.is_none() => continue,
                (Some(first), Some(second)) if first.minds(second) => match self.skips {
                    true => first.room_at_crossing(second).unwrap_or_else(|| {
                        let reshaped = logs[0].reshaped + logs[1].reshaped;
                        pair.room([first, second], reshaped, self.stand_off)
                    }),
                    false => Length::ZERO,
                },
                _ => MOST_ROOM,
            };
            pair.safe_until = travelled + room.min(MOST_ROOM);
            let minds = || bodies[one].zip(bodies[two]).is_some_and(|(one, two)| one.minds(&two));
            if will_have_travelled >= pair.safe_until && minds() {
                near.extend(logs[0].step.map(|step| (usize::from(step), two)));
                near.extend(logs[1].step.map(|step| (usize::from(step), one)));
            }
        }
        near.sort_unstable();
        near
    }

    /// Makes sure that a unit's pen holds its step, and pairs it with those whose pens it newly meets.
    fn pen(&mut self, unit: usize, body: &Body) {
        let (log, claim, old) = (&mut self.logs[unit], body.claim(self.stand_off), self.pens[unit]);
        let step = log.will_have_travelled - log.travelled;
        if old.margin_round(claim) <= step {
            let roam = match log.step {
                _ if !self.skips => Length::cm(100_000),
                Some(_) => step + ROAM,
                None => Length(1),
            };
            let new = old.joined(claim.grown(roam));
            for (other, &pen) in self.pens.iter().enumerate() {
                if pen.meets(new) && !pen.meets(old) && other != unit {
                    let units = [unit as u16, other as u16];
                    self.pairs.push(Pair { units, safe_until: Length::ZERO, measured: None });
                }
            }
            self.pens[unit] = new;
        }
        log.penned_until = log.travelled + self.pens[unit].margin_round(claim).min(MOST_ROOM);
    }
}

impl Pair {
    /// It is measured again only once half of it may be gone.
    fn room(&mut self, [one, two]: [&Body; 2], reshaped: u16, stand_off: Length) -> Length {
        let apart = two.footprint.pose.at - one.footprint.pose.at;
        if let Some(last) = self.measured.filter(|last| last.reshaped == reshaped) {
            let closed = (apart - last.apart).ample_length();
            if closed * 2 <= last.room.abs() {
                return last.room - closed;
            }
        }
        self.measured.insert(Measured { room: one.room(two, stand_off), apart, reshaped }).room
    }
}

//! Where every unit was at each 24th of a cycle: what fire is worked out from, and what is shown.

use super::cycle::Cycle;
use crate::geometry::{Angle, Bounds, Footprint, Length, Point};
use crate::*;

pub(crate) const TICKS_A_FRAME: Tick = 5;
pub(crate) const FRAMES: usize = (CYCLE / TICKS_A_FRAME) as usize;

/// A keyframe is left out when those around it predict it this well.
const STRAY: Length = Length(6);
const SKEW: Angle = Angle(3);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Frame {
    pub footprint: Footprint,
    pub formation: Formation,
    pub on_table: bool,
    pub shown: bool,
}

/// For each unit, frame 0 at the cycle's start and [`FRAMES`] more.
#[derive(Default)]
pub(crate) struct Film {
    frames: Vec<Vec<Frame>>,
    /// Round all the ground that each unit has covered.
    bounds: Vec<Bounds>,
    changed: Vec<bool>,
}

impl std::ops::Index<UnitId> for Film {
    type Output = [Frame];
    fn index(&self, unit: UnitId) -> &[Frame] {
        &self.frames[unit.index()]
    }
}

impl Film {
    pub fn shoot(&mut self, state: &State) {
        if self.frames.is_empty() {
            self.frames.resize_with(state.units.len(), || Vec::with_capacity(FRAMES + 1));
            self.changed = vec![false; state.units.len()];
            self.bounds = state.units.iter().map(|unit| unit.footprint().bounds()).collect();
        }
        for ((frames, covered), unit) in
            self.frames.iter_mut().zip(&mut self.bounds).zip(&state.units)
        {
            let (footprint, Unit { formation, shown, .. }) = (unit.footprint(), unit);
            let frame = Frame {
                footprint,
                formation: *formation,
                on_table: unit.on_table(),
                shown: *shown,
            };
            if frames.last().is_some_and(|last| *last != frame) {
                *covered = covered.joined(footprint.bounds());
                self.changed[unit.id.index()] = true;
            }
            frames.push(frame);
        }
    }

    /// Whether any of its frames differs from another.
    pub fn has_changed(&self, unit: UnitId) -> bool {
        self.changed[unit.index()]
    }

    pub fn bounds(&self, unit: UnitId) -> Bounds {
        self.bounds[unit.index()]
    }

    pub fn moved(&self, unit: UnitId) -> bool {
        self.has_changed(unit)
            && self[unit].iter().any(|frame| frame.footprint.pose != self[unit][0].footprint.pose)
    }

    /// Its path through the cycle, which is one keyframe if it stood still.
    pub fn path(&self, unit: UnitId) -> Vec<Keyframe> {
        let path = keyframes(&self[unit], 0);
        if path.is_empty() { vec![keyframe(0, &self[unit][0])] } else { path }
    }

    /// Tells each side how its own units moved, and the other as much of that as it saw.
    pub fn narrate(&self, cycle: &mut Cycle) {
        for (unit, frames) in (0..).map(UnitId).zip(&self.frames) {
            if !self.has_changed(unit) {
                continue;
            }
            let side = cycle.state[unit].side;
            let mut tell = |audience, first: usize| {
                let path = keyframes(&frames[first..], first);
                if path.len() > 1 {
                    cycle.tell_at(path[0].tick, audience, Event::Moved { unit, path });
                }
            };
            match frames.iter().position(|frame| frame.shown) {
                Some(0) => tell(Audience::All, 0),
                Some(first_seen) => {
                    tell(Audience::Only(side), 0);
                    tell(Audience::Outside(side), first_seen);
                }
                None => tell(Audience::Only(side), 0),
            }
        }
    }
}

/// The keyframes follow from the frames alone, so they say nothing of the order behind them.
fn keyframes(frames: &[Frame], first: usize) -> Vec<Keyframe> {
    let same = |pair: &[Frame]| {
        (pair[0].footprint, pair[0].formation) == (pair[1].footprint, pair[1].formation)
    };
    let Some(start) = frames.windows(2).position(|pair| !same(pair)) else { return Vec::new() };
    let end = frames.windows(2).rposition(|pair| !same(pair)).map_or(start, |last| last + 1);
    let centres: Vec<_> = frames.iter().map(|frame| frame.footprint.centre()).collect();
    let is_even = |from: usize, to: usize| is_even(&frames[from..=to], &centres[from..=to]);
    let mut kept = vec![start];
    // Most moves are one even march.
    if !is_even(start, end) {
        for next in start + 2..=end {
            if !is_even(kept[kept.len() - 1], next) {
                kept.push(next - 1);
            }
        }
    }
    kept.push(end);
    kept.into_iter()
        .map(|index| keyframe((first + index) as Tick * TICKS_A_FRAME, &frames[index]))
        .collect()
}

fn keyframe(tick: Tick, Frame { footprint, formation, .. }: &Frame) -> Keyframe {
    Keyframe {
        tick,
        at: footprint.pose.at,
        facing: footprint.pose.facing,
        size: footprint.size,
        formation: *formation,
    }
}

/// Whether a unit goes evenly from the first of these frames to the last.
fn is_even(frames: &[Frame], centres: &[Point]) -> bool {
    let (last, facing) = (frames.len() - 1, |frame: &Frame| frame.footprint.pose.facing);
    let (travel, turn) =
        (centres[last] - centres[0], facing(&frames[0]).turn_to(facing(&frames[last])));
    // Everything is measured so many times over, which saves dividing.
    let steps = last as i32;
    let times = |point: Point, by: i32| Point::new(point.x * by, point.y * by);
    (0..).zip(frames.iter().zip(centres)).all(|(step, (frame, &centre))| {
        frame.formation == frames[0].formation
            && times(centre - centres[0], steps).within(STRAY * steps, times(travel, step))
            && (facing(&frames[0]).turn_to(facing(frame)).0 * steps - turn.0 * step).abs()
                <= SKEW.0 * steps
    })
}

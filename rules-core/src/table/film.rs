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

/// Some of a film's frames.
#[derive(Clone, Copy)]
pub(crate) struct Frames(u32);

impl Frames {
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn iter(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let first = (self.0 != 0).then(|| self.0.trailing_zeros() as usize)?;
            self.0 &= self.0 - 1;
            Some(first)
        })
    }
}

impl FromIterator<usize> for Frames {
    fn from_iter<I: IntoIterator<Item = usize>>(frames: I) -> Self {
        Self(frames.into_iter().fold(0, |set, frame| set | 1 << frame))
    }
}

#[derive(Default)]
pub(crate) struct Film {
    reels: Vec<Reel>,
    /// Round all the ground that each unit has covered.
    bounds: Vec<Bounds>,
    /// How many frames there are so far.
    shot: usize,
}

/// Of one unit: frame 0 at the cycle's start, and [`FRAMES`] more.
struct Reel {
    /// Those that are yet to be shot are copies of the first.
    frames: [Frame; FRAMES + 1],
    /// Round the last.
    outline: Bounds,
    has_changed: bool,
}

impl std::ops::Index<UnitId> for Film {
    type Output = [Frame];
    fn index(&self, unit: UnitId) -> &[Frame] {
        &self.reels[unit.index()].frames[..self.shot]
    }
}

impl Frame {
    fn of(unit: &Unit) -> Self {
        let (footprint, &Unit { formation, shown, .. }) = (unit.footprint(), unit);
        Self { footprint, formation, on_table: unit.on_table(), shown }
    }

    /// Whether a unit is still so, but perhaps for where it is.
    #[inline]
    fn is_like(&self, unit: &Unit) -> bool {
        (self.footprint.pose.facing, self.footprint.size) == (unit.pose.facing, unit.size)
            && (self.formation, self.shown) == (unit.formation, unit.shown)
            && self.on_table == unit.on_table()
    }
}

impl Film {
    pub fn shoot(&mut self, state: &State) {
        let now = self.shot;
        self.shot += 1;
        if now == 0 {
            let reel = |frame: Frame| Reel {
                frames: [frame; FRAMES + 1],
                outline: frame.footprint.bounds(),
                has_changed: false,
            };
            self.reels = state.units.iter().map(Frame::of).map(reel).collect();
            self.bounds = self.reels.iter().map(|reel| reel.outline).collect();
            return;
        }
        for ((reel, covered), unit) in self.reels.iter_mut().zip(&mut self.bounds).zip(&state.units)
        {
            let last = &reel.frames[now - 1];
            let step = unit.pose.at - last.footprint.pose.at;
            if !last.is_like(unit) {
                reel.frames[now] = Frame::of(unit);
                reel.outline = reel.frames[now].footprint.bounds();
            } else if step != Point::ZERO || reel.has_changed {
                reel.frames[now] = *last;
                reel.frames[now].footprint.pose.at = unit.pose.at;
                reel.outline = reel.outline.moved(step);
            } else {
                continue;
            }
            (reel.has_changed, *covered) = (true, covered.joined(reel.outline));
        }
    }

    /// Whether any of its frames differs from another.
    pub fn has_changed(&self, unit: UnitId) -> bool {
        self.reels[unit.index()].has_changed
    }

    pub fn bounds(&self, unit: UnitId) -> Bounds {
        self.bounds[unit.index()]
    }

    /// Those that may have been in a box, in order.
    pub fn units_in(&self, bounds: Bounds) -> impl Iterator<Item = UnitId> {
        let units = self.bounds.iter().enumerate().filter(move |it| it.1.meets(bounds));
        units.map(|it| UnitId(it.0 as u16))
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
        for unit in cycle.state.ids().filter(|&unit| self.has_changed(unit)) {
            let (side, frames) = (cycle.state[unit].side, &self[unit]);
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

/// A unit's centre, facing and formation.
type Place = (Point, Angle, Formation);

/// The keyframes follow from the frames alone, so they say nothing of the order behind them.
fn keyframes(frames: &[Frame], first: usize) -> Vec<Keyframe> {
    let same = |pair: &[Frame]| {
        (pair[0].footprint, pair[0].formation) == (pair[1].footprint, pair[1].formation)
    };
    let Some(start) = frames.windows(2).position(|pair| !same(pair)) else { return Vec::new() };
    let end = frames.windows(2).rposition(|pair| !same(pair)).map_or(start, |last| last + 1);
    let mut track = [(Point::ZERO, Angle::ZERO, Formation::Line); FRAMES + 1];
    for (place, frame) in track.iter_mut().zip(&frames[..=end]).skip(start) {
        *place = (frame.footprint.centre(), frame.footprint.pose.facing, frame.formation);
    }
    let key = |index: usize| keyframe((first + index) as Tick * TICKS_A_FRAME, &frames[index]);
    let mut path = Vec::with_capacity(4);
    let mut kept = start;
    // Most moves are one even march.
    if !is_even(&track[start..=end], 1) {
        while let Some(next) =
            (kept + even_start(&track[kept..=end])..=end).find(|&to| !is_even(&track[kept..=to], 1))
        {
            path.push(key(std::mem::replace(&mut kept, next - 1)));
        }
    }
    path.extend([key(kept), key(end)]);
    path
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

/// How many of these are sure to be even, at whichever of them one stops. That holds of any that are
/// twice as even as they need be.
fn even_start(track: &[Place]) -> usize {
    let step = |pair: &[Place]| pair[1].0 - pair[0].0;
    let is_alike = |pair: &&[Place]| step(pair).within(STRAY.half(), step(track));
    let alike = track.windows(2).take_while(is_alike).count() + 1;
    if alike > 3 && is_even(&track[..alike], 2) { alike } else { 2 }
}

/// Whether a unit goes evenly from the first of these to the last, and so many times as evenly as it need.
fn is_even(track: &[Place], times_over: i32) -> bool {
    let [first, between @ .., last] = track else { return true };
    let (travel, turn) = (last.0 - first.0, first.1.turn_to(last.1));
    // Everything is measured so many times over, which saves dividing.
    let steps = between.len() as i32 + 1;
    let (stray, skew) = (Length(STRAY.0 / times_over * steps), SKEW.0 / times_over * steps);
    let times = |point: Point, by: i32| Point::new(point.x * by, point.y * by);
    last.2 == first.2
        && (1..).zip(between).all(|(step, &(centre, facing, formation))| {
            formation == first.2
                && times(centre - first.0, steps).within(stray, times(travel, step))
                && (first.1.turn_to(facing).0 * steps - turn.0 * step).abs() <= skew
        })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_even_start_is_even_wherever_it_stops() {
        let mut passed_over = 0;
        for walk in 0..2000 {
            let place = |frame: i32| {
                let jitter = |by: i32| Length((frame * frame * by + walk * frame) % (1 + walk % 7));
                let swerve = Length((frame - walk % 25).max(0) * (walk % 11));
                let at = Point::new(Length(70 * frame) + jitter(3), swerve + jitter(5));
                (at, Angle(frame * frame * (walk % 3) / 40), Formation::Line)
            };
            let track: Vec<_> = (0..=FRAMES as i32).map(place).collect();
            let sure = even_start(&track);
            assert!((2..=sure).all(|length| is_even(&track[..length], 1)), "{walk}");
            passed_over += sure - 2;
        }
        assert!(passed_over > 2000, "only {passed_over} frames");
    }
}

//! `fire.duration`: in which frames of the film a face can fire at a target, and at what range.

use super::aim::Firer;
use crate::geometry::{Bounds, Length, Segment};
use crate::napoleonic::Turn;
use crate::table::film::{Frame, Frames};
use crate::table::line::{Screening, unmasked};
use crate::*;

/// All that a face's fire at one target depends on.
struct Lane<'t> {
    mine: &'t [Frame],
    theirs: &'t [Frame],
    /// The face is where it ends the cycle in every frame that is asked about.
    stands: bool,
    /// The troops that come anywhere between the two in this cycle.
    screens: Vec<(&'t Unit, &'t [Frame])>,
    /// No terrain comes between them.
    is_in_full_view: bool,
}

impl Turn<'_> {
    /// The range in each of these frames in which a face can fire at a target, if there are enough.
    pub(super) fn ranges(
        &self,
        firer: &Firer,
        target: UnitId,
        frames: Frames,
        enough: usize,
    ) -> Result<Vec<Length>, Reason> {
        let lane = self.lane(firer, target, frames);
        let (mut ranges, mut fault, mut last) = (Vec::new(), None, None);
        let mut left = frames.len();
        for frame in frames.iter() {
            let range = match last {
                _ if !self.is_out_of_melee(target, frame) => Err(Reason::TargetInMelee),
                Some((before, range)) if self.ground.skips && lane.is_still(before, frame) => range,
                _ => self.range(firer, &lane, frame),
            };
            ranges.reserve(if range.is_ok() { left } else { 0 });
            // A frame stands for the time since the one before, so it is measured at the middle of that.
            match (last.replace((frame, range)), range) {
                (Some((_, Ok(before))), Ok(range)) => ranges.push((before + range).half()),
                (_, Ok(range)) => ranges.push(range),
                (_, Err(reason)) => fault = Some(reason),
            }
            left -= 1;
            if ranges.len() + left < enough {
                break;
            }
        }
        if ranges.len() >= enough { Ok(ranges) } else { Err(fault.unwrap_or(Reason::TooBrief)) }
    }

    fn lane(&self, firer: &Firer, target: UnitId, frames: Frames) -> Lane<'_> {
        let (unit, stand) = (firer.unit, self.stand(firer, frames));
        let (mine, to) = (self.film.bounds(unit.id), self.film.bounds(target));
        let from = stand.map_or(mine, |front| Bounds::of(&[front.pose.at]));
        let (line, stray) =
            (Segment::new(from.centre(), to.centre()), from.radius().max(to.radius()));
        let others = self.units_in(from.joined(to)).filter(|&other| {
            other != unit.id
                && other != target
                && self.state[other].is_troops()
                && (line.passes_over(self.film.bounds(other).grown(stray)) || !self.ground.skips)
        });
        let mut screens: Vec<_> = others.map(|it| (&self.state[it], &self.film[it])).collect();
        // The nearest is the likeliest to mask, and the one to name if several do.
        screens.sort_by_key(|other| (other.0.pose.at - unit.pose.at).rough_length());
        Lane {
            mine: &self.film[unit.id],
            theirs: &self.film[target],
            stands: stand.is_some(),
            screens,
            is_in_full_view: self.ground.is_in_full_view(mine.joined(to).grown(Length(2))),
        }
    }

    fn range(&self, firer: &Firer, lane: &Lane, frame: usize) -> Result<Length, Reason> {
        let (mine, theirs) = (&lane.mine[frame], &lane.theirs[frame]);
        (theirs.on_table && theirs.shown).or(Reason::NoSuchTarget)?;
        let face = if lane.stands { &firer.front } else { &mine.footprint.side(firer.face) };
        let (range, reach) = (theirs.footprint.distance(face.pose.at), firer.reach);
        (range <= reach).or(Reason::OutOfRange { range, reach })?;
        face.has_in_arc(self.drill.spread(firer.unit), &theirs.footprint).or(Reason::OutOfArc)?;

        let screens = lane.screens.iter().filter_map(|(other, frames)| {
            let then = &frames[frame];
            let strip =
                firer.level.map(|level| self.drill.strip(level, other.kind, then.formation));
            (then.on_table && then.shown).then_some(Screening {
                unit: other.id,
                footprint: then.footprint,
                strip,
            })
        });
        unmasked(face.pose.at, &theirs.footprint, screens)?;
        if !lane.is_in_full_view {
            let is_home = mine.footprint.pose == firer.unit.pose;
            let eyes = if is_home { &firer.eyes } else { &self.ground.eyes(&mine.footprint) };
            self.ground.sight(eyes, &self.ground.eyes(&theirs.footprint))?;
        }
        mine.shown.or(Reason::TooBrief).map(|()| range)
    }
}

impl Lane<'_> {
    fn is_still(&self, before: usize, frame: usize) -> bool {
        let is_still = |frames: &[Frame]| frames[frame] == frames[before];
        is_still(self.theirs) && is_still(self.mine) && self.screens.iter().all(|it| is_still(it.1))
    }
}

//! This book's part in "Why?".

use super::aim::Firer;
use crate::napoleonic::{Drill, Turn};
use crate::table::film::{FRAMES, Frames, TICKS_A_FRAME};
use crate::why::{Inquest, Motion, Shot};
use crate::*;

impl<'a> Inquest<'a> for Drill<'a> {
    fn readiness(turn: &Turn<'a>, unit: &Unit) -> Result<(), Option<Reason>> {
        turn.drill.may_fire(unit)?;
        (turn.tally[unit.id].engaged != Some(0)).or(Reason::InMelee)?;
        (turn.tally[unit.id].busy.count_ones() < CYCLE.into()).or(Reason::TooBrief)?;
        if turn.firers(unit).is_empty() { Err(None) } else { Ok(()) }
    }

    fn stood(turn: &Turn<'a>, unit: &Unit) -> Tick {
        let tally = &turn.tally[unit.id];
        let idle = || (0..tally.engaged.unwrap_or(CYCLE)).filter(|&it| tally.was_idle(it, it + 1));
        let firers = turn.firers(unit);
        firers.first().map_or_else(|| idle().count() as Tick, |it| ticks(it.idle.len()))
    }

    fn shot(turn: &Turn<'a>, unit: &Unit, target: &Unit) -> Option<Shot> {
        let firers = turn.firers(unit);
        let shots = firers.iter().filter_map(|firer| turn.shot(firer, target.id));
        shots.min_by_key(|shot| {
            let range = turn.film[target.id][shot.frame].footprint.distance(shot.face.pose.at);
            (shot.zone.is_err(), shot.zone == Err(Reason::OutOfArc), range)
        })
    }

    fn recall(tally: &mut Self::Tally, engaged: Option<Tick>, motion: Option<Motion>) {
        tally.engaged = engaged;
        tally.busy = motion.map_or(tally.busy, |motion| motion.0);
    }

    fn flees_at(self, stage: Stage) -> Option<u8> {
        (stage == Stage::Melee).then_some(self.tables.melee.routed_by)
    }
}

impl Turn<'_> {
    fn shot(&self, firer: &Firer, target: UnitId) -> Option<Shot> {
        let volley = self.volley(firer, target);
        let decides = |&frame: &usize| {
            self.ranges(firer, target, Frames::from_iter([frame]), 1).err() == volley.err()
        };
        let frame = firer.idle.iter().filter(decides).last().unwrap_or(FRAMES);
        let fired = firer.fields.iter().find(|it| volley.is_ok_and(|by| by.weapon == it.weapon));
        let field = fired.or(firer.fields.iter().max_by_key(|field| field.reach()))?.clone();
        Some(Shot {
            frame,
            face: self.film[firer.unit.id][frame].footprint.side(firer.face),
            field,
            zone: volley.map(|volley| volley.zone),
            clear: self.ranges(firer, target, firer.idle, 0).map_or(0, |it| ticks(it.len())),
        })
    }
}

fn ticks(frames: usize) -> Tick {
    frames as Tick * TICKS_A_FRAME
}

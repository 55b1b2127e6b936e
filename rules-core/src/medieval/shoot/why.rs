//! This book's part in "Why?".

use crate::medieval::{Drill, Turn};
use crate::why::{Inquest, Motion, Shot};
use crate::*;

impl<'a> Inquest<'a> for Drill<'a> {
    fn readiness(turn: &Turn<'a>, unit: &Unit) -> Result<(), Option<Reason>> {
        turn.ready(unit).map(drop).map_err(Some)
    }

    fn stood(turn: &Turn<'a>, unit: &Unit) -> Tick {
        turn.stood(unit)
    }

    fn shot(turn: &Turn<'a>, unit: &Unit, target: &Unit) -> Option<Shot> {
        let (field, frame) = (turn.ready(unit).ok()?, turn.frame_of_volley(unit));
        let zone = turn.volley(unit, &field, target).map(|volley| volley.zone);
        Some(Shot { frame, face: turn.film[unit.id][frame].footprint, field, zone, clear: 0 })
    }

    fn recall(tally: &mut Self::Tally, engaged: Option<Tick>, motion: Option<Motion>) {
        tally.engaged = engaged;
        tally.stride.busy = motion.map_or(tally.stride.busy, |it| it.0.count_ones() as Tick);
    }

    fn flees_at(self, stage: Stage) -> Option<u8> {
        (stage == Stage::Morale).then_some(self.tables.morale.flees_by)
    }
}

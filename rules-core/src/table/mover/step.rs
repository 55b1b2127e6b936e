//! What a unit proposes to do in one tick, and what is left of that once others have had their say.

use super::route::{Leg, Motion, Route};
use crate::geometry::{Footprint, Pose, Size};
use crate::{Reason, UnitId};

/// A step towards an enemy is cut back in this many parts.
const PARTS: i32 = 16;
/// One unit's proposal for one tick.
pub(crate) struct Step {
    pub unit: UnitId,
    /// Where its leg starts.
    pub from: Pose,
    pub leg: Leg,
    pub done: i32,
    pub pace: i32,
    pub(super) deadlocked: u8,
    /// It may touch an enemy, and gives way to no friend until it must.
    pub charging: bool,
    /// How many parts of it are left standing, and where those bring it.
    pub(super) parts: i32,
    pub footprint: Footprint,
    /// Those for whom it was cut back.
    pub blockers: Vec<UnitId>,
    /// The ground that it may not enter.
    pub barred_by: Option<Reason>,
}

impl Step {
    #[inline(always)]
    pub fn new(unit: UnitId, route: &Route, size: Size, pace: i32, charging: bool) -> Option<Self> {
        let (&Route { from, done, deadlocked, .. }, leg) = (route, route.leg()?);
        let footprint = Footprint::new(leg.pose(from, size, done + pace), size);
        Some(Self {
            unit,
            from,
            leg,
            done,
            pace,
            deadlocked,
            charging,
            parts: PARTS,
            footprint,
            blockers: Vec::new(),
            barred_by: None,
        })
    }

    pub fn barred(self, reason: Reason, standing: Footprint) -> Self {
        Self { parts: 0, footprint: standing, barred_by: Some(reason), ..self }
    }

    /// Whether it completes a change of formation.
    pub fn changes_formation(&self) -> bool {
        matches!(self.leg.motion, Motion::Form { .. }) && self.done + self.pace >= self.leg.effort
    }

    pub fn effort(&self) -> i32 {
        self.pace.min(self.leg.effort - self.done).max(1) * self.parts / PARTS
    }

    pub fn is_whole(&self) -> bool {
        self.parts == PARTS
    }

    /// Where the unit stood before it.
    pub fn start(&self) -> Footprint {
        let size = self.footprint.size;
        Footprint::new(self.leg.pose(self.from, size, self.done), size)
    }

    pub fn is_held(&self) -> bool {
        self.parts == 0
    }

    /// A charger must come right up to the enemy. Anyone else can go on in the next tick.
    pub(super) fn shorter(&self) -> i32 {
        if self.charging { self.parts - 1 } else { self.parts / 4 }
    }

    pub(super) fn cut_back(&mut self, parts: i32, standing: Footprint) {
        self.parts = if self.leg.is_timed() { 0 } else { parts };
        let pose = self.leg.pose(self.from, standing.size, self.done + self.effort());
        self.footprint =
            if self.is_held() { standing } else { Footprint::new(pose, standing.size) };
    }
}

/// Those held up in a ring, each waiting for the next.
pub(crate) fn deadlocked(steps: &[Step]) -> Vec<UnitId> {
    let mut ring: Vec<&Step> = steps.iter().filter(|step| step.is_held()).collect();
    loop {
        let before = ring.clone();
        let waits_for = |one: &Step, other: &Step| one.blockers.contains(&other.unit);
        ring.retain(|step| {
            before.iter().any(|it| waits_for(step, it))
                && before.iter().any(|it| waits_for(it, step))
        });
        if ring.len() == before.len() {
            return ring.iter().map(|step| step.unit).collect();
        }
    }
}

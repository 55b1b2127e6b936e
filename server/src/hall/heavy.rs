//! Anyone may begin a battle whose cycles take seconds. Such battles wait for each other first, so
//! that together they take one place in each queue that all battles share.

use std::sync::Arc;

use tinfield_protocol::limits::{HEAVY_FIGURES, HEAVY_POINTS, HEAVY_UNITS};
use tinfield_protocol::rules::{Scenario, State};
use tokio::sync::{Mutex, OwnedMutexGuard};

use crate::battle::Battle;

/// Each kind of work has its own, so that no number of previews holds up a commit.
#[derive(Default)]
pub struct Lanes {
    pub questions: Lane,
    pub writes: Lane,
}

#[derive(Default)]
pub struct Lane(Arc<Mutex<()>>);

impl Lane {
    /// Any other battle goes straight on.
    pub async fn turn(&self, battle: &Battle) -> Option<OwnedMutexGuard<()>> {
        if battle.is_heavy() { Some(self.0.clone().lock_owned().await) } else { None }
    }
}

impl Battle {
    pub(super) fn is_heavy(&self) -> bool {
        is_heavy(self.scenario(), &self.chronicle.state)
    }
}

/// The state has the units that an umpire has added too.
fn is_heavy(scenario: &Scenario, State { units, .. }: &State) -> bool {
    let points = scenario.terrain.iter().map(|feature| feature.shape.points().len());
    units.len() > HEAVY_UNITS
        || units.iter().map(|unit| u32::from(unit.figures)).sum::<u32>() > HEAVY_FIGURES
        || points.sum::<usize>() > HEAVY_POINTS
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;
    use tinfield_protocol::rules::muster;

    use super::*;
    use crate::battle::tests::begun;
    use crate::hall::tests::begun_heavy;

    #[test]
    fn heavy_battles_wait_for_each_other_and_none_that_ships_waits_for_them() {
        assert!(Scenario::shipped().iter().all(|it| !is_heavy(it, &muster(it))));
        let (light, heavy) = (begun("lesson").battle, begun_heavy().battle);
        let lane = Lane::default();
        let taken = lane.turn(&heavy).now_or_never().unwrap();
        assert!(lane.turn(&heavy).now_or_never().is_none());
        assert!(lane.turn(&light).now_or_never().is_some());
        drop(taken);
        assert!(lane.turn(&heavy).now_or_never().is_some());
    }
}

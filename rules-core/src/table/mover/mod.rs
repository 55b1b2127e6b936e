//! The one mover. At each tick every unit proposes a pose from the poses of the tick before, and
//! proposals that conflict are cut back together until none does.

mod detour;
mod diary;
mod drift;
mod neighbours;
mod plan;
mod right_of_way;
mod route;
mod step;
mod traffic;

pub(crate) use detour::Obstacles;
pub(crate) use drift::Drift;
pub(crate) use plan::Walker;
pub use route::Route;
pub(crate) use route::{Cost, Leg, Motion, TIMED_PACE};
pub(crate) use step::{Step, deadlocked};
pub(crate) use traffic::Traffic;

mod campaign;
mod club;
mod database;
mod player;
#[cfg(unix)]
mod postgres;
mod program;
mod proxy;
mod server;
mod sitting;
mod umpire;

use std::time::{Duration, Instant};

pub use campaign::*;
pub use club::*;
pub use database::*;
pub use player::*;
#[cfg(unix)]
pub use postgres::*;
pub use program::*;
pub use proxy::*;
pub use server::*;
pub use sitting::*;
use tinfield_protocol::rules::geometry::{Angle, Point};
use tinfield_protocol::rules::{Action, Gait, Order, UnitId};
pub use umpire::*;

pub const SKIRMISH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/server/tests/skirmish.toml");
pub const STANDOFF: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/server/tests/standoff.toml");

// The units of the skirmish. Only the first is blue's.
pub const GUARD: UnitId = UnitId(0);
pub const JAEGER: UnitId = UnitId(1);
pub const RESERVE: UnitId = UnitId(2);
pub const DUMMY: UnitId = UnitId(3);

pub fn deploy(unit: UnitId, (x, y): (i32, i32), facing: i32) -> Order {
    Order::new(unit, vec![Action::Deploy { to: Point::cm(x, y), facing: Angle::degrees(facing) }])
}

pub fn march(unit: UnitId, (x, y): (i32, i32)) -> Order {
    Order::new(unit, vec![Action::Move { to: Point::cm(x, y), gait: Gait::Ordinary, pace: None }])
}

/// For what no socket is told.
#[track_caller]
pub fn watch_for(mut is_so: impl FnMut() -> bool) {
    let began = Instant::now();
    while !is_so() {
        assert!(began.elapsed() < PATIENCE, "it has not happened");
        std::thread::sleep(Duration::from_millis(10));
    }
}

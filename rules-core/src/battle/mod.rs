//! What a battle is made of: sides, units, orders, and what is told of them.

mod amendments;
mod entry;
mod event;
mod keyframe;
mod order;
mod particulars;
mod reason;
mod side;
mod state;
mod unit;

pub use amendments::*;
pub use entry::*;
pub use event::*;
pub use keyframe::*;
pub use order::*;
pub use particulars::*;
pub use reason::*;
pub use side::*;
pub use state::*;
pub use unit::*;

/// `cycle.time`: a 120th of a cycle.
pub type Tick = u8;
pub const CYCLE: Tick = 120;
pub const HALF_CYCLE: Tick = CYCLE / 2;
pub const QUARTER_CYCLE: Tick = CYCLE / 4;

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// A value whose shape the schema leaves open.
#[derive(schemars::JsonSchema)]
#[schemars(transparent)]
#[expect(dead_code, reason = "it only stands for a field in a schema")]
pub(crate) struct Opaque(schemars::Schema);

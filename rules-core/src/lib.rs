//! The game itself: no I/O, clock, async, floats or hash order.

mod battle;
mod bot;
pub mod campaign;
mod case;
mod dice;
mod engine;
pub mod geometry;
pub mod medieval;
pub mod napoleonic;
pub mod print;
mod rule;
mod rulebook;
mod ruling;
mod scenario;
mod table;
#[cfg(test)]
mod tests;
mod view;
mod why;

pub use battle::*;
pub use bot::Bot;
pub use case::{Case, Trial};
pub use dice::*;
pub use engine::*;
pub use rule::*;
pub use rulebook::*;
pub use ruling::*;
pub use scenario::*;
pub use table::*;
pub use view::*;
pub use why::*;

/// Goes up whenever a release changes the result of any recorded battle.
pub const ENGINE_REVISION: u32 = 1;

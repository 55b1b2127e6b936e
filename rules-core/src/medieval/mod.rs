//! The medieval book: a module for each stage of its cycle. A figure is one man.

mod band;
mod book;
mod casualties;
mod going;
mod melee;
mod morale;
mod movement;
mod nerve;
mod orders;
mod retinue;
mod shoot;
mod tables;
mod troops;
mod turn;
mod umpired;

pub use band::*;
pub use retinue::*;
pub use tables::*;
pub(crate) use troops::Drill;
use turn::Turn;

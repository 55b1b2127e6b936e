//! The Napoleonic book: a module for each stage of its cycle.

mod book;
mod built_up;
mod charge;
mod command;
mod condition;
mod directives;
mod fire;
mod flank_march;
mod generals;
mod going;
mod losses;
mod march;
mod melee;
mod menu;
mod morale;
mod movement;
mod nerve;
mod orders;
mod tables;
mod troops;
mod turn;
mod umpired;

pub use condition::*;
pub use tables::*;
pub(crate) use troops::Drill;
use turn::Turn;

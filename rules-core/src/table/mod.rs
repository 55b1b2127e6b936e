//! What both rulebooks share: terrain, the mover, sight, markers, deployment and victory.

pub(crate) mod arrivals;
pub(crate) mod artillery;
pub(crate) mod book;
pub(crate) mod cycle;
pub(crate) mod deploy;
mod dummies;
pub(crate) mod film;
pub(crate) mod ground;
pub(crate) mod landmarks;
pub(crate) mod line;
pub(crate) mod markers;
pub(crate) mod movement;
pub(crate) mod mover;
pub(crate) mod muster;
mod orders;
pub(crate) mod sight;
mod terrain;
pub(crate) mod turn;
pub(crate) mod victory;

pub use mover::Route;
pub use terrain::*;

//! The game in words, from the same Fluent catalogues that the browser reads.

mod catalogue;
mod narrator;
mod notes;
mod rolls;
mod rulebook;
#[cfg(test)]
mod tests;

pub use catalogue::{Catalogue, Language};
pub use narrator::Narrator;
pub use rulebook::rulebook;

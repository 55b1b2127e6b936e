//! The game in words, from the same Fluent catalogues that the browser reads.

mod annalist;
mod catalogue;
mod house;
mod narrator;
mod notes;
mod rolls;
mod rulebook;
#[cfg(test)]
mod tests;

pub use annalist::Annalist;
pub use catalogue::{Catalogue, Language, spelling};
pub use house::{differences, house_form};
pub use narrator::Narrator;
pub use rulebook::rulebook;

//! The Tinfield server and command line.

pub mod archive;
pub mod battle;
mod campaign;
pub mod cli;
mod club;
mod hall;
pub mod loadtest;
mod metrics;
pub mod packed;
mod post;
mod reach;
mod remote;
pub mod roster;
pub mod simulation;
mod spreadsheet;
mod store;
mod text;
mod upkeep;
mod web;
pub mod words;
mod workshop;

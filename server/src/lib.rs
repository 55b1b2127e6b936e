//! The Tinfield server and command line.

mod archive;
mod battle;
mod campaign;
pub mod cli;
mod club;
mod hall;
pub mod loadtest;
mod metrics;
mod post;
mod reach;
mod remote;
mod roster;
pub mod simulation;
mod spreadsheet;
mod store;
mod text;
mod upkeep;
mod web;
pub mod words;
mod workshop;

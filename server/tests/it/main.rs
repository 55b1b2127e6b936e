//! Tests of the built program, through its command line, its sockets and its database file.

mod advice;
mod annals;
mod bots;
mod campaigns;
mod club;
mod cycles;
mod durability;
mod earlier;
mod editor;
mod faults;
mod fuzz;
mod harness;
#[cfg(unix)]
mod hosting;
mod house_rules;
mod limits;
mod loadtest;
mod manual;
mod post;
mod reach;
mod receipts;
mod records;
mod refusals;
mod remote;
mod reviews;
mod roles;
mod rosters;
mod season;
mod season_of_bots;
mod seats;
mod secrecy;
mod serve;
mod simulate;
mod sitting;
mod spectators;
mod words;

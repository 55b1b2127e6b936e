//! Tests of the built program, through its command line, its sockets and its database file.

mod advice;
mod bots;
mod cycles;
mod durability;
mod harness;
mod limits;
mod records;
mod refusals;
mod remote;
mod reviews;
mod seats;
mod secrets;
mod serve;
mod simulate;
mod words;

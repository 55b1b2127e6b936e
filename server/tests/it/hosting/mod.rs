//! Keeping a server. The tests that need Postgres or Caddy are ignored by plain `cargo test`, and
//! `./test` runs them.

mod backup;
#[cfg(target_os = "linux")]
mod compose;
mod fleet;
mod operation;
mod outages;
mod schema;

use tinfield_protocol::Command;

use crate::harness::*;

const UNLIMITED: &[&str] = &["--no-rate-limits"];

/// In the Postgres that `./test` has started.
fn postgres() -> Database {
    Database::postgres(std::env::var("TINFIELD_TEST_POSTGRES").expect("./test sets it"))
}

/// Ends the battle if need be, and gives its record.
fn finish_and_verify(server: &Server, player: &mut Player) -> String {
    if player.listen().opening.is_some() {
        player.command(Command::Resign).unwrap();
    }
    let record = server.export(player.secret);
    tinfield_on(&record, &["verify"]).succeeds();
    record
}

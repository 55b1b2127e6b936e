//! Makes a battle's dice follow from a seed, by writing to the server's database. The server itself
//! has no flag, route or variable that could.

use std::sync::Arc;

use tinfield_protocol::record::{Chronicle, Scribe};
use tinfield_protocol::*;

use super::plot::Plot;
use crate::harness::Server;

const KEY: Hash = Hash([9; 32]);

/// Moves the seats of a new battle to one whose id and deal follow from the seed. It holds for a
/// server that starts on this database afterwards.
pub fn deal(server: &Server, begun: &Welcome, plot: Plot) {
    let (signer, entropy) = (&Signer::new(KEY.0), Entropy::new(plot.bytes("deal")));
    let scribe = &mut Scribe { signer, entropy, now: Millis(0) };
    let (header, chronicle, written) = Chronicle::begin(Arc::new(begun.scenario.clone()), scribe);
    let [old, new] = [begun.battle, header.battle].map(|id| id.to_string());
    server.sql("UPDATE server_key SET seed = $1", &[&KEY.to_string()]);
    server.sql(
        "INSERT INTO battles (id, version, touched, stage, due, seating, headline)
         SELECT $2, version, touched, stage, due, seating, headline FROM battles WHERE id = $1",
        &[&old, &new],
    );
    let chronicle = server.database.packed(&to_json(&chronicle));
    server.sql(&format!("INSERT INTO chronicles VALUES ($1, {chronicle})"), &[&new]);
    for (number, line) in written.lines.iter().enumerate() {
        let line = server.database.packed(line);
        server.sql(&format!("INSERT INTO entries VALUES ($1, {number}, {line})"), &[&new]);
    }
    for table in ["passes", "seats"] {
        server.sql(&format!("UPDATE {table} SET battle = $2 WHERE battle = $1"), &[&old, &new]);
    }
}

/// Replaces the shares of the present opening. The server reads them at the next hello.
pub fn shares(server: &Server, battle: &Welcome, plot: Plot) {
    let share = |name| Share(plot.bytes((name, battle.reports.len())));
    let shares = Shares { open: share("open"), sealed: share("sealed") };
    server.database.edit_chronicle(battle.battle, |it| it["open"][1] = serde_json::json!(shares));
    let id = battle.battle.to_string();
    server.sql("UPDATE battles SET version = version + 1 WHERE id = $1", &[&id]);
}

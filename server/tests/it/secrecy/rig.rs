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
    server.sql(
        "UPDATE server_key SET seed = $1;
         INSERT INTO battles (id, version, touched, stage, due, seating, headline)
         SELECT $3, version, touched, stage, due, seating, headline FROM battles WHERE id = $2;
         INSERT INTO chronicles (battle, chronicle) VALUES ($3, $4);
         INSERT INTO entries (battle, number, line) SELECT $3, key, value FROM json_each($5);
         UPDATE passes SET battle = $3 WHERE battle = $2;
         UPDATE seats SET battle = $3 WHERE battle = $2",
        &[&KEY.to_string(), &old, &new, &to_json(&chronicle), &to_json(&written.lines)],
    );
}

/// Replaces the shares of the present opening. The server reads them at the next hello.
pub fn shares(server: &Server, battle: &Welcome, plot: Plot) {
    let share = |name| Share(plot.bytes((name, battle.reports.len())));
    let shares = Shares { open: share("open"), sealed: share("sealed") };
    server.sql(
        "UPDATE chronicles SET chronicle = json_set(chronicle, '$.open[1]', json($2))
         WHERE battle = $1;
         UPDATE battles SET version = version + 1 WHERE id = $1",
        &[&battle.battle.to_string(), &to_json(&shares)],
    );
}

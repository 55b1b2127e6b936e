//! The queries that keep a server in order, and play no part in a battle.

use std::collections::HashMap;

use sqlx::{query, query_as};
use tinfield_protocol::{BattleId, Millis};

use super::{Result, Store, damaged};
use crate::battle::Progress;

/// How many battles one statement deletes.
const AT_ONCE: usize = 200;

impl Store {
    /// A real write, since a database with a full disk still answers reads.
    pub async fn pulse(&self) -> Result<()> {
        let beat = "INSERT INTO pulse (id, beats) VALUES (1, 1)
                    ON CONFLICT (id) DO UPDATE SET beats = pulse.beats + 1";
        query(beat).execute(&self.writer).await?;
        Ok(())
    }

    /// How many battles there are at each stage.
    pub async fn census(&self) -> Result<[(&'static str, i64); 3]> {
        let counts = query_as("SELECT stage, COUNT(*) FROM battles GROUP BY stage");
        let counts: HashMap<i64, i64> =
            counts.fetch_all(&self.readers).await?.into_iter().collect();
        let stages =
            [("waiting", Progress::Waiting), ("live", Progress::Live), ("over", Progress::Over)];
        Ok(stages.map(|(name, stage)| (name, counts.get(&(stage as i64)).copied().unwrap_or(0))))
    }

    /// Of those of these battles that are still there.
    pub async fn versions(&self, ids: &[BattleId]) -> Result<HashMap<BattleId, i64>> {
        let select = "SELECT id, version FROM battles WHERE id IN (?)";
        let rows: Vec<(String, i64)> = self.among(ids, select).await?;
        rows.into_iter().map(|(id, version)| Ok((id.parse().map_err(damaged)?, version))).collect()
    }

    /// Deletes the battles that never began and were last touched before then, and says how many.
    pub async fn forget_waiting(&self, before: Millis) -> Result<u64> {
        // Postgres tests the outer condition again on a battle that somebody joins meanwhile.
        let delete = "DELETE FROM battles WHERE stage = $1 AND touched < $2 AND id IN
                      (SELECT id FROM battles WHERE stage = $1 AND touched < $2 LIMIT $3)";
        let mut deleted = 0;
        loop {
            let some = query(delete).bind(Progress::Waiting as i64).bind(before.0 as i64);
            match some.bind(AT_ONCE as i64).execute(&self.writer).await?.rows_affected() {
                0 => return Ok(deleted),
                more => deleted += more,
            }
        }
    }
}

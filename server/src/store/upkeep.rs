//! The queries that keep a server in order, and play no part in a battle.

use sqlx::query;

use super::{Result, Store};

impl Store {
    /// A real write, since a database with a full disk still answers reads.
    pub async fn pulse(&self) -> Result<()> {
        let beat = "INSERT INTO pulse (id, beats) VALUES (1, 1)
                    ON CONFLICT (id) DO UPDATE SET beats = pulse.beats + 1";
        query(beat).execute(&self.writer).await?;
        Ok(())
    }

    /// How many battles there are at each stage.
    pub async fn census(&self) -> Result<Vec<(&'static str, i64)>> {
        let all =
            sqlx::query_scalar("SELECT COUNT(*) FROM battles").fetch_one(&self.readers).await?;
        Ok(vec![("any", all)])
    }
}

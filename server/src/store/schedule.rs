//! When each battle next needs a server. One that takes it on moves that time on, as a lease.

use sqlx::{query, query_as};
use tinfield_protocol::{BattleId, Millis};

use super::{Result, Store, damaged};
use crate::battle::Battle;

impl Store {
    /// The soonest first.
    pub async fn due_by(&self, time: Millis, most: usize) -> Result<Vec<(BattleId, Millis)>> {
        let due = query_as("SELECT id, due FROM battles WHERE due <= $1 ORDER BY due LIMIT $2");
        let due: Vec<(String, i64)> =
            due.bind(time.0 as i64).bind(most as i64).fetch_all(&self.readers).await?;
        due.iter()
            .map(|(id, due)| Ok((id.parse().map_err(damaged)?, Millis(*due as u64))))
            .collect()
    }

    /// Whether this server was the first to take it on.
    pub async fn claim(&self, id: BattleId, due: Millis, until: Millis) -> Result<bool> {
        let claim = query("UPDATE battles SET due = $3 WHERE id = $1 AND due = $2");
        let claim = claim.bind(id.to_string()).bind(due.0 as i64).bind(until.0 as i64);
        Ok(claim.execute(&self.writer).await?.rows_affected() == 1)
    }

    /// Ends a lease, unless a write already has.
    pub async fn reschedule(&self, battle: &Battle, now: Millis) -> Result<()> {
        query("UPDATE battles SET due = $3 WHERE id = $1 AND version = $2")
            .bind(battle.id().to_string())
            .bind(battle.version)
            .bind(battle.due(now).map(|due| due.0 as i64))
            .execute(&self.writer)
            .await?;
        Ok(())
    }

    /// Has all that is due by a time looked at now.
    pub async fn hasten(&self, now: Millis, by: Millis) -> Result<()> {
        let hasten = query("UPDATE battles SET due = $1 WHERE due > $1 AND due <= $2");
        hasten.bind(now.0 as i64).bind(by.0 as i64).execute(&self.writer).await?;
        Ok(())
    }
}

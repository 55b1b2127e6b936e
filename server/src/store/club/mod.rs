//! The club's own row, and what its other tables have in common.

mod links;
mod members;
mod sessions;

pub use links::{Grant, NewLink};
pub use members::Newcomer;
use sqlx::{query, query_as};
use tinfield_protocol::{Cause, Club, ClubRole, to_json};

use super::{Result, Store, Transaction};

/// The outcome of a write that may be refused, and has then changed nothing.
type Verdict<T> = Result<std::result::Result<T, Cause>>;

impl Store {
    /// As a stranger is told of it.
    pub async fn club(&self) -> Result<Club> {
        let row = query_as(
            "SELECT (SELECT name FROM club), COALESCE((SELECT casual FROM club), 1),
                    (SELECT COUNT(*) FROM (SELECT 1 FROM members LIMIT 1) AS first)",
        );
        let (name, casual, members): (_, i64, i64) = row.fetch_one(&self.readers).await?;
        // The first member is an owner, and there is one ever after.
        Ok(Club { name, casual: casual == 1, founded: members > 0, me: None })
    }

    pub async fn set_club(&self, name: Option<String>, casual: bool) -> Result<()> {
        let mut transaction = self.club_transaction().await?;
        let update = query("UPDATE club SET name = $1, casual = $2");
        update.bind(name).bind(i64::from(casual)).execute(&mut *transaction).await?;
        Ok(transaction.commit().await?)
    }

    /// No other runs beside it on any server, so what it has read still holds when it writes.
    async fn club_transaction(&self) -> Result<Transaction> {
        let mut transaction = self.transaction().await?;
        let lock = "INSERT INTO club (id, casual) VALUES (1, 1)
                    ON CONFLICT (id) DO UPDATE SET casual = club.casual";
        query(lock).execute(&mut *transaction).await?;
        Ok(transaction)
    }

    /// Gives back one that `spend` took.
    pub async fn refund(&self, name: &str) -> Result<()> {
        let refund = query("UPDATE tallies SET spent = spent - 1 WHERE name = $1 AND spent > 0");
        Ok(refund.bind(name).execute(&self.writer).await.map(drop)?)
    }
}

fn owner() -> String {
    to_json(&ClubRole::Owner)
}

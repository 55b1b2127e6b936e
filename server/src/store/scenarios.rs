//! The scenarios that were saved from the editor, each as its file.

use sqlx::{query, query_as};
use tinfield_protocol::limits::{SAVED_BY_ONE, SAVED_IN_ALL};
use tinfield_protocol::{Cause, Millis};

use super::{Result, Store};

pub struct Filing<'a> {
    pub name: &'a str,
    pub title: &'a str,
    pub text: &'a str,
    /// Stands for the address that it came from. It keeps the one that it was first saved on.
    pub shelf: u16,
}

/// A saved scenario, as its host sees it.
pub struct Listing {
    pub name: String,
    pub title: String,
    pub bytes: i64,
    pub saved_at: Millis,
}

impl Store {
    /// Its text and its revision.
    pub async fn saved_scenario(&self, name: &str) -> Result<Option<(String, u32)>> {
        let row = query_as("SELECT toml, revision FROM scenarios WHERE name = $1").bind(name);
        let row: Option<(String, i64)> = row.fetch_optional(&self.readers).await?;
        Ok(row.map(|(text, revision)| (text, revision as u32)))
    }

    /// Gives the new revision. Saving what is there already succeeds, so a lost reply costs nothing.
    pub async fn save_scenario(
        &self,
        Filing { name, title, text, shelf }: Filing<'_>,
        replaces: u32,
    ) -> Result<std::result::Result<u32, Cause>> {
        let now = self.now().await?;
        let mut transaction = self.transaction().await?;
        // Saves take turns, as they do in SQLite, so that the limits and the revision hold exactly.
        if let Some(lock) = self.dialect(None, Some("LOCK TABLE scenarios IN EXCLUSIVE MODE")) {
            query(lock).execute(&mut *transaction).await?;
        }
        let old =
            query_as("SELECT toml, revision, shelf FROM scenarios WHERE name = $1").bind(name);
        let old: Option<(String, i64, i64)> = old.fetch_optional(&mut *transaction).await?;
        let (revision, shelf) = match old {
            Some((old, revision, _)) if old == text => return Ok(Ok(revision as u32)),
            Some((_, revision, _)) if revision != i64::from(replaces) => {
                return Ok(Err(Cause::SavedElsewhere { revision: revision as u32 }));
            }
            Some((_, revision, shelf)) => (revision + 1, shelf),
            None => (i64::from(replaces) % i64::from(i32::MAX) + 1, shelf.into()),
        };
        for (shelves, (most, most_bytes)) in
            [([shelf, shelf], SAVED_BY_ONE), ([0, u16::MAX.into()], SAVED_IN_ALL)]
        {
            let (others, bytes): (i64, i64) = query_as(
                "SELECT COUNT(*), CAST(COALESCE(SUM(bytes), 0) AS BIGINT) FROM scenarios
                 WHERE shelf BETWEEN $1 AND $2 AND name <> $3",
            )
            .bind(shelves[0])
            .bind(shelves[1])
            .bind(name)
            .fetch_one(&mut *transaction)
            .await?;
            if others as usize >= most || bytes as usize + text.len() > most_bytes {
                return Ok(Err(Cause::ShelfFull));
            }
        }
        query(
            "INSERT INTO scenarios (name, revision, shelf, bytes, saved_at, title, toml)
             VALUES ($1, $2, $3, $4, $5, $6, $7)
             ON CONFLICT (name) DO UPDATE
             SET revision = $2, bytes = $4, saved_at = $5, title = $6, toml = $7",
        )
        .bind(name)
        .bind(revision)
        .bind(shelf)
        .bind(text.len() as i64)
        .bind(now.0 as i64)
        .bind(title)
        .bind(text)
        .execute(&mut *transaction)
        .await?;
        transaction.commit().await?;
        Ok(Ok(revision as u32))
    }

    /// Whether there was one.
    pub async fn delete_scenario(&self, name: &str) -> Result<bool> {
        let deleted = query("DELETE FROM scenarios WHERE name = $1").bind(name);
        Ok(deleted.execute(&self.writer).await?.rows_affected() > 0)
    }

    /// The latest first.
    pub async fn saved_scenarios(&self) -> Result<Vec<Listing>> {
        let rows = "SELECT name, title, bytes, saved_at FROM scenarios ORDER BY saved_at DESC";
        let rows: Vec<(String, String, i64, i64)> = query_as(rows).fetch_all(&self.readers).await?;
        let listing =
            |(name, title, bytes, at)| Listing { name, title, bytes, saved_at: Millis(at as u64) };
        Ok(rows.into_iter().map(listing).collect())
    }
}

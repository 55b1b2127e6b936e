//! The database, behind the operations that the server needs. One set of queries serves SQLite and
//! Postgres: they use numbered parameters, and bind and read only text, bytes and 64-bit integers.

pub mod backup;
mod battles;
mod bookmarks;
mod campaigns;
mod club;
mod group;
mod headers;
mod holders;
mod location;
mod open;
mod post;
mod postgres;
mod reach;
mod rows;
mod scenarios;
mod schedule;
mod signals;
mod sqlite;
mod talk;
mod upkeep;
pub mod uploads;
mod write;

use std::time::{SystemTime, UNIX_EPOCH};

pub use club::{Grant, NewLink, Newcomer};
pub use holders::Readers;
pub use location::Location;
pub use post::Claimed;
pub use scenarios::Filing;
use serde::de::DeserializeOwned;
pub use signals::{Heard, PeerId, Signal};
use sqlx::{Any, AnyConnection as Connection, AnyPool, query, query_scalar};
use tinfield_protocol::{Hash, Millis};
use tokio::sync::broadcast;
pub use write::Write;

use crate::packed::Packed;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    /// Someone else wrote to the battle first.
    #[error("the battle has changed since it was read")]
    Conflict,
    #[error("the secret holds another seat")]
    SecretInUse,
    #[error("the database holds something that cannot be read: {0}")]
    Damaged(String),
    #[error(transparent)]
    Database(#[from] sqlx::Error),
}

type Result<T> = std::result::Result<T, StoreError>;
type Transaction = sqlx::Transaction<'static, Any>;

pub struct Store {
    location: Location,
    /// SQLite's has one connection, so it must not be asked for while a transaction is held.
    writer: AnyPool,
    readers: AnyPool,
    /// Postgres gathers its commits itself.
    group: Option<group::Group>,
    headers: headers::Headers,
    signals: broadcast::Sender<Signal>,
}

impl Store {
    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }

    /// The database's clock, on which all its servers agree. SQLite's is this machine's.
    pub async fn now(&self) -> Result<Millis> {
        Ok(Millis(match self.location {
            Location::Sqlite(_) => {
                SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as u64
            }
            Location::Postgres(_) => {
                query_scalar::<_, i64>(postgres::NOW).fetch_one(&self.readers).await? as u64
            }
        }))
    }

    /// The seed of the signing key, which is `fresh` the first time.
    pub async fn key_seed(&self, fresh: [u8; 32]) -> Result<[u8; 32]> {
        query("INSERT INTO server_key (id, seed) VALUES (1, $1) ON CONFLICT DO NOTHING")
            .bind(Hash(fresh).to_string())
            .execute(&self.writer)
            .await?;
        let seed: String =
            query_scalar("SELECT seed FROM server_key").fetch_one(&self.writer).await?;
        Ok(seed.parse::<Hash>().map_err(damaged)?.0)
    }

    /// For writes that stand or fall together. In Postgres other servers write meanwhile, so an
    /// update must check that its row is still as it was read.
    async fn transaction(&self) -> Result<Transaction> {
        let begin = self.dialect(sqlite::BEGIN, "BEGIN ISOLATION LEVEL READ COMMITTED");
        Ok(self.writer.begin_with(begin).await?)
    }

    /// For reads that must all see the same moment.
    async fn snapshot(&self) -> Result<Transaction> {
        let begin = self.dialect("BEGIN", "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY");
        Ok(self.readers.begin_with(begin).await?)
    }

    fn dialect<T>(&self, sqlite: T, postgres: T) -> T {
        self.location.dialect(sqlite, postgres)
    }
}

fn parse<T: DeserializeOwned>(json: &str) -> Result<T> {
    serde_json::from_str(json).map_err(damaged)
}

fn unpack(bytes: Vec<u8>) -> Result<String> {
    Packed(bytes).text().map_err(damaged)
}

fn damaged(error: impl ToString) -> StoreError {
    StoreError::Damaged(error.to_string())
}

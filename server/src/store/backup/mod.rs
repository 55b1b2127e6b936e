//! The whole database as one file that either kind can take in. It asks the database what tables
//! there are, so none can be forgotten.

mod file;
mod restore;
mod schema;

use std::io::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
pub use file::Reader;
use file::{Cell, Head, Line, Writer};
use futures_util::TryStreamExt;
use schema::{Kind, Table};
use sqlx::any::AnyRow;
use sqlx::{AssertSqlSafe, Executor, Row, query};

use super::open::OpenError;
use super::{Connection, Location, Store, StoreError};

#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    #[error("there is no Tinfield database there. Name it with --database, as for the server")]
    Empty,
    #[error(
        "it is already in use, and a restore overwrites nothing. Give --database a new file, or an \
         empty Postgres database on which no server has been started"
    )]
    Occupied,
    #[error("the file is not a backup that `tinfield backup` wrote")]
    NotABackup,
    #[error("the backup was written by Tinfield {0}, which is newer. Upgrade this one")]
    Newer(String),
    #[error("the backup is damaged or cut short ({0}). Nothing was restored")]
    Damaged(String),
    #[error("its tables cannot be put in order, as {0} is in a ring of references")]
    Ring(String),
    #[error(transparent)]
    File(#[from] io::Error),
    #[error(transparent)]
    Open(#[from] OpenError),
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error(transparent)]
    Database(#[from] sqlx::Error),
}

type Result<T> = std::result::Result<T, BackupError>;

/// What a backup holds.
#[derive(Default)]
pub struct Tally {
    pub battles: u64,
    pub rows: u64,
}

impl Tally {
    fn count(&mut self, table: &Table) {
        self.battles += u64::from(table.name == "battles");
        self.rows += 1;
    }
}

impl Location {
    /// Writes the database as it stood at one moment. It changes nothing and holds up no server.
    pub async fn back_up(&self, to: impl Write) -> Result<Tally> {
        if matches!(self, Self::Sqlite(path) if !path.exists()) {
            return Err(BackupError::Empty);
        }
        let store = Store::connect(self).await?;
        let tally = store.back_up(to).await;
        store.close().await;
        tally
    }
}

impl Store {
    async fn back_up(&self, to: impl Write) -> Result<Tally> {
        let (taken, mut snapshot) = (self.now().await?, self.snapshot().await?);
        self.take_time(&mut snapshot).await?;
        let schema = self.location.check(&mut snapshot).await?;
        if schema == 0 {
            return Err(BackupError::Empty);
        }
        let (mut file, mut tally) = (Writer::new(to, &Head::new(schema, taken))?, Tally::default());
        for table in self.tables(&mut snapshot).await? {
            file.write(&Line::Table { name: table.name.clone(), columns: table.column_names() })?;
            let select = format!("SELECT {} FROM {}", table.sql_columns(), table.sql_name());
            let mut rows = query(AssertSqlSafe(select)).fetch(&mut *snapshot);
            while let Some(row) = rows.try_next().await? {
                file.write(&Line::Row(cells(&table, &row)?))?;
                tally.count(&table);
            }
        }
        file.finish(tally.rows)?;
        Ok(tally)
    }

    /// Lets a transaction wait for a slow file.
    async fn take_time(&self, transaction: &mut Connection) -> Result<()> {
        if let Location::Postgres(_) = self.location {
            transaction.execute("SET LOCAL idle_in_transaction_session_timeout = 0").await?;
        }
        Ok(())
    }
}

fn cells(table: &Table, row: &AnyRow) -> sqlx::Result<Vec<Option<Cell>>> {
    let cell = |(place, column): (usize, &schema::Column)| match column.kind {
        Kind::Text => Ok(row.try_get::<Option<String>, _>(place)?.map(Cell::Text)),
        Kind::Integer => Ok(row.try_get::<Option<i64>, _>(place)?.map(Cell::Integer)),
        Kind::Bytes => {
            let bytes: Option<Vec<u8>> = row.try_get(place)?;
            Ok(bytes.map(|bytes| Cell::Text(BASE64_STANDARD.encode(bytes))))
        }
    };
    table.columns.iter().enumerate().map(cell).collect()
}

//! Filling an empty database from a backup, whole or not at all.

use std::io::Read;

use base64::prelude::{BASE64_STANDARD, Engine};
use sqlx::{AssertSqlSafe, query, query_scalar};
use tinfield_protocol::BattleId;

use super::file::{Cell, Line, Reader};
use super::schema::{Kind, Table};
use super::{BackupError, Result, Tally};
use crate::battle::Progress;
use crate::store::open::OpenError;
use crate::store::{self, Connection, Location, Store, damaged};

/// One statement inserts no more rows than this, and ends with the row that passes these bytes.
const BATCH_ROWS: usize = 100;
const BATCH_BYTES: usize = 1 << 20;

impl Location {
    /// Every unfinished battle is left in `restoring`, by the same transaction that brings it in.
    pub async fn restore(&self, mut file: Reader<impl Read>) -> Result<Tally> {
        if !file.head.is_known_format() || !self.migrator().version_exists(file.head.schema) {
            return Err(BackupError::Newer(file.head.version));
        }
        self.create()?;
        let store = Store::connect(self).await?;
        let tally = store.restore(&mut file).await;
        store.close().await;
        tally
    }
}

impl Store {
    async fn restore(&self, file: &mut Reader<impl Read>) -> Result<Tally> {
        if self.is_occupied(file.head.schema).await? {
            return Err(BackupError::Occupied);
        }
        // An older backup goes into the tables of its day, which are brought up to date afterwards.
        let migrated = self.location.migrator().run_to(file.head.schema, &self.writer).await;
        migrated.map_err(OpenError::from)?;
        let mut transaction = self.transaction().await?;
        self.take_time(&mut transaction).await?;
        let tables = self.tables(&mut transaction).await?;
        let tally = fill(&mut transaction, tables, file).await?;
        query(
            "INSERT INTO restoring (battle) SELECT id FROM battles WHERE stage <> $1
             ON CONFLICT DO NOTHING",
        )
        .bind(Progress::Over as i64)
        .execute(&mut *transaction)
        .await?;
        store::campaigns::mark_restored(&mut transaction).await?;
        transaction.commit().await?;
        Ok(tally)
    }

    /// Even a key with no battles counts, since a server may be running with it.
    async fn is_occupied(&self, schema: i64) -> Result<bool> {
        let mut snapshot = self.snapshot().await?;
        for table in self.tables(&mut snapshot).await? {
            let any = AssertSqlSafe(format!("SELECT 1 FROM {} LIMIT 1", table.sql_name()));
            if query(any).fetch_optional(&mut *snapshot).await?.is_some() {
                return Ok(true);
            }
        }
        Ok(self.location.check(&mut snapshot).await? > schema)
    }

    /// The unfinished battles that have been restored and do not yet say so.
    pub async fn restoring(&self) -> store::Result<Vec<BattleId>> {
        let ids = query_scalar("SELECT battle FROM restoring");
        let ids: Vec<String> = ids.fetch_all(&self.readers).await?;
        ids.iter().map(|id| id.parse().map_err(damaged)).collect()
    }

    pub async fn restored(&self, id: BattleId) -> store::Result<()> {
        let done = query("DELETE FROM restoring WHERE battle = $1").bind(id.to_string());
        Ok(done.execute(&self.writer).await.map(drop)?)
    }
}

/// A name from the file only picks among the database's own, and is never put into a statement.
async fn fill(
    database: &mut Connection,
    mut tables: Vec<Table>,
    file: &mut Reader<impl Read>,
) -> Result<Tally> {
    let (mut tally, mut line) = (Tally::default(), file.line()?);
    while let Line::Table { name, columns } = line {
        let place = tables.iter().position(|it| it.name == name && it.column_names() == columns);
        let place = place.ok_or(BackupError::Damaged(format!("its table {name:?} is not ours")))?;
        let mut batch = Batch { table: tables.remove(place), cells: Vec::new(), bytes: 0 };
        line = loop {
            match file.line()? {
                Line::Row(cells) => batch.add(database, cells).await?,
                other => break other,
            }
            tally.count(&batch.table);
        };
        batch.insert(database).await?;
    }
    match line {
        Line::End { rows } if rows == tally.rows && tables.is_empty() => Ok(tally),
        _ => Err(BackupError::Damaged("a table or a row is missing".into())),
    }
}

/// Rows that wait to be inserted together.
struct Batch {
    table: Table,
    cells: Vec<Option<Cell>>,
    bytes: usize,
}

impl Batch {
    async fn add(&mut self, database: &mut Connection, row: Vec<Option<Cell>>) -> Result<()> {
        let width = self.table.columns.len();
        if row.len() != width {
            return Err(BackupError::Damaged(format!("a row of {} is not whole", self.table.name)));
        }
        for cell in row {
            self.bytes += if let Some(Cell::Text(text)) = &cell { text.len() } else { 0 };
            self.cells.push(cell);
        }
        if self.cells.len() >= BATCH_ROWS * width || self.bytes >= BATCH_BYTES {
            self.insert(database).await?;
        }
        Ok(())
    }

    async fn insert(&mut self, database: &mut Connection) -> Result<()> {
        if self.cells.is_empty() {
            return Ok(());
        }
        let Self { table, cells, bytes } = self;
        let places: Vec<_> = (1..=cells.len()).map(|place| format!("${place}")).collect();
        let rows: Vec<_> = places.chunks(table.columns.len()).map(|row| row.join(", ")).collect();
        let (name, columns, rows) = (table.sql_name(), table.sql_columns(), rows.join("), ("));
        let mut insert =
            query(AssertSqlSafe(format!("INSERT INTO {name} ({columns}) VALUES ({rows})")));
        let unfit = || BackupError::Damaged(format!("a value does not fit {name}"));
        for (cell, column) in cells.drain(..).zip(table.columns.iter().cycle()) {
            insert = match (cell, column.kind) {
                (Some(Cell::Text(text)), Kind::Text) => insert.bind(text),
                (Some(Cell::Integer(integer)), Kind::Integer) => insert.bind(integer),
                (Some(Cell::Text(text)), Kind::Bytes) => {
                    insert.bind(BASE64_STANDARD.decode(text).map_err(|_| unfit())?)
                }
                (None, Kind::Text) => insert.bind(None::<String>),
                (None, Kind::Integer) => insert.bind(None::<i64>),
                (None, Kind::Bytes) => insert.bind(None::<Vec<u8>>),
                _ => return Err(unfit()),
            };
        }
        *bytes = 0;
        Ok(insert.execute(database).await.map(drop)?)
    }
}

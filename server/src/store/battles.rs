//! Reading a battle's row, its seats and its record.

use std::ops::Range;
use std::sync::Arc;

use sqlx::{query, query_as, query_scalar};
use tinfield_protocol::{BattleId, Headline, Millis};

use super::{Connection, Result, Store, damaged, parse, unpack};
use crate::battle::{Battle, Pass, Seating};

impl Store {
    /// The battle that a secret or an invitation belongs to.
    pub async fn find(&self, pass: Pass) -> Result<Option<BattleId>> {
        let id: Option<String> = query_scalar("SELECT battle FROM passes WHERE hash = $1")
            .bind(pass.0.to_string())
            .fetch_optional(&self.readers)
            .await?;
        id.map(|id| id.parse().map_err(damaged)).transpose()
    }

    pub async fn has(&self, id: BattleId) -> Result<bool> {
        let found = query("SELECT id FROM battles WHERE id = $1").bind(id.to_string());
        Ok(found.fetch_optional(&self.readers).await?.is_some())
    }

    /// None if it has been cleared away.
    pub async fn version(&self, id: BattleId) -> Result<Option<i64>> {
        let version =
            query_scalar("SELECT version FROM battles WHERE id = $1").bind(id.to_string());
        Ok(version.fetch_optional(&self.readers).await?)
    }

    /// How a battle stands, without the cost of loading it.
    pub async fn glance(&self, id: BattleId) -> Result<(Headline, Seating)> {
        let mut transaction = self.snapshot().await?;
        let Row { headline, seating, .. } = read_row(&mut transaction, id).await?;
        Ok((headline, seating))
    }

    pub async fn load(&self, id: BattleId) -> Result<Battle> {
        let mut transaction = self.snapshot().await?;
        let Row { version, touched, seating, .. } = read_row(&mut transaction, id).await?;
        let (chronicle, first_line) = query_as(
            "SELECT chronicle, line FROM chronicles JOIN entries USING (battle)
             WHERE battle = $1 AND number = 0",
        )
        .bind(id.to_string())
        .fetch_one(&mut *transaction)
        .await?;
        let header = self.headers.read(&unpack(first_line)?)?;
        let chronicle = Arc::new(parse(&unpack(chronicle)?)?);
        Ok(Battle { version, touched, header, chronicle, seating })
    }

    /// The record as far as this version of the battle.
    pub async fn lines(&self, battle: &Battle) -> Result<Vec<String>> {
        self.lines_in(battle, 0..u32::MAX).await
    }

    pub async fn lines_in(&self, battle: &Battle, entries: Range<u32>) -> Result<Vec<String>> {
        let lines = query_scalar(
            "SELECT line FROM entries WHERE battle = $1 AND number >= $2 AND number < $3
             ORDER BY number",
        )
        .bind(battle.id().to_string())
        .bind(i64::from(entries.start))
        .bind(i64::from(entries.end.min(battle.chronicle.entries())));
        lines.fetch_all(&self.readers).await?.into_iter().map(unpack).collect()
    }
}

struct Row {
    version: i64,
    touched: Millis,
    headline: Headline,
    seating: Seating,
}

async fn read_row(database: &mut Connection, id: BattleId) -> Result<Row> {
    let (version, touched, headline, seating): (i64, i64, String, String) =
        query_as("SELECT version, touched, headline, seating FROM battles WHERE id = $1")
            .bind(id.to_string())
            .fetch_one(&mut *database)
            .await?;
    let seats: Vec<String> =
        query_scalar("SELECT seat FROM seats WHERE battle = $1 ORDER BY number")
            .bind(id.to_string())
            .fetch_all(database)
            .await?;
    let seats = seats.iter().map(|seat| parse(seat)).collect::<Result<_>>()?;
    let seating = Seating { seats, ..parse(&seating)? };
    Ok(Row { version, touched: Millis(touched as u64), headline: parse(&headline)?, seating })
}

//! A battle's row, its seats and its record.

use std::collections::BTreeSet;
use std::sync::Arc;

use sqlx::{query, query_as, query_scalar};
use tinfield_protocol::record::{Body, Line};
use tinfield_protocol::{BattleId, Headline, Millis, to_json};

use super::{Connection, Result, Signal, Store, StoreError, damaged, parse, talk};
use crate::battle::{Battle, Decision, Pass, Seat, Seating};
use crate::post::battles::mailbag;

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
        let (chronicle, first_line): (String, String) = query_as(
            "SELECT chronicle, line FROM chronicles JOIN entries USING (battle)
             WHERE battle = $1 AND number = 0",
        )
        .bind(id.to_string())
        .fetch_one(&mut *transaction)
        .await?;
        let body = Line::parse(&first_line).and_then(|line| line.body()).map_err(damaged)?;
        let Body::Header(header) = body else { return Err(damaged("a record has no header")) };
        Ok(Battle { version, touched, header, chronicle: Arc::new(parse(&chronicle)?), seating })
    }

    /// The record as far as this version of the battle.
    pub async fn lines(&self, battle: &Battle) -> Result<Vec<String>> {
        let lines = "SELECT line FROM entries WHERE battle = $1 AND number < $2 ORDER BY number";
        let lines = query_scalar(lines).bind(battle.id().to_string());
        Ok(lines.bind(i64::from(battle.chronicle.entries())).fetch_all(&self.readers).await?)
    }

    /// Stores a new battle, or what has changed since `before`, in one transaction. It is on disk
    /// when this returns.
    pub async fn save(&self, before: Option<&Battle>, decision: &Decision) -> Result<()> {
        let mut transaction = self.transaction().await?;
        write(&mut transaction, before, decision).await?;
        if let Some(bag) = before.and_then(|before| mailbag(before, &decision.battle)) {
            super::post::queue(&mut transaction, &bag).await?;
        }
        if let Some(rematch) = &decision.rematch {
            write(&mut transaction, None, rematch).await?;
        }
        transaction.commit().await?;
        self.signal(Signal::Written(decision.battle.id()));
        Ok(())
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

async fn write(
    database: &mut Connection,
    before: Option<&Battle>,
    decision: &Decision,
) -> Result<()> {
    let Decision { battle, written, remarks, .. } = decision;
    let statement = match before {
        None => {
            "INSERT INTO battles (id, version, touched, stage, due, seating, headline)
             VALUES ($1, $2, $3, $4, $5, $6, $7)"
        }
        Some(_) => {
            "UPDATE battles
             SET version = $2, touched = $3, stage = $4, due = $5, seating = $6,
                 headline = COALESCE($7, headline)
             WHERE id = $1 AND version = $2 - 1"
        }
    };
    let saved = query(statement)
        .bind(battle.id().to_string())
        .bind(battle.version)
        .bind(battle.touched.0 as i64)
        .bind(battle.progress() as i64)
        .bind(battle.due(battle.touched).map(|due| due.0 as i64))
        .bind(to_json(&battle.seating))
        .bind(written.pages.last().map(|page| to_json(&battle.headline(page.step.at))))
        .execute(&mut *database)
        .await?;
    if saved.rows_affected() == 0 {
        return Err(StoreError::Conflict);
    }
    write_seats(database, before, battle).await?;
    write_passes(database, before, battle).await?;
    super::holders::write(database, before, battle).await?;
    if !written.lines.is_empty() {
        write_record(database, battle, &written.lines).await?;
    }
    for remark in remarks {
        talk::write(database, battle.id(), remark).await?;
    }
    Ok(())
}

async fn write_seats(
    database: &mut Connection,
    before: Option<&Battle>,
    battle: &Battle,
) -> Result<()> {
    let is_stored = |seat: &Seat| before.is_some_and(|it| it.seating.get(seat.id) == Ok(seat));
    for seat in battle.seating.seats.iter().filter(|seat| !is_stored(seat)).collect::<Vec<_>>() {
        query(
            "INSERT INTO seats (battle, number, seat) VALUES ($1, $2, $3)
             ON CONFLICT (battle, number) DO UPDATE SET seat = $3",
        )
        .bind(battle.id().to_string())
        .bind(i64::from(seat.id.0))
        .bind(to_json(seat))
        .execute(&mut *database)
        .await?;
    }
    Ok(())
}

async fn write_passes(
    database: &mut Connection,
    before: Option<&Battle>,
    battle: &Battle,
) -> Result<()> {
    let passes = |battle: &Battle| -> BTreeSet<_> {
        battle.seating.seats.iter().flat_map(Seat::passes).collect()
    };
    let (old, new) = (before.map(passes).unwrap_or_default(), passes(battle));
    for pass in old.difference(&new) {
        let delete = query("DELETE FROM passes WHERE hash = $1").bind(pass.0.to_string());
        delete.execute(&mut *database).await?;
    }
    for pass in new.difference(&old) {
        query("INSERT INTO passes (hash, battle) VALUES ($1, $2)")
            .bind(pass.0.to_string())
            .bind(battle.id().to_string())
            .execute(&mut *database)
            .await
            .map_err(|error| match error.as_database_error() {
                Some(refused) if refused.is_unique_violation() => StoreError::SecretInUse,
                _ => error.into(),
            })?;
    }
    Ok(())
}

async fn write_record(database: &mut Connection, battle: &Battle, lines: &[String]) -> Result<()> {
    let first = i64::from(battle.chronicle.entries()) - lines.len() as i64;
    for (number, line) in (first..).zip(lines) {
        query("INSERT INTO entries (battle, number, line) VALUES ($1, $2, $3)")
            .bind(battle.id().to_string())
            .bind(number)
            .bind(line)
            .execute(&mut *database)
            .await?;
    }
    query(
        "INSERT INTO chronicles (battle, chronicle) VALUES ($1, $2)
         ON CONFLICT (battle) DO UPDATE SET chronicle = $2",
    )
    .bind(battle.id().to_string())
    .bind(to_json(&battle.chronicle))
    .execute(database)
    .await?;
    Ok(())
}

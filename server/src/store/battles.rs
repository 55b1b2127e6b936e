//! A battle's row, its seats and its record.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

use sqlx::{query, query_as, query_scalar};
use tinfield_protocol::{BattleId, Headline, Millis, to_json};

use super::rows::Rows;
use super::{Connection, Result, Signal, Store, StoreError, damaged, parse, talk};
use crate::battle::{Battle, Decision, Pass, Seat, Seating};
use crate::post::battles::{mailbag, topic};

/// A decision, and the battle that it was made on unless that is new.
pub(super) type Write<'a> = (Option<&'a Battle>, &'a Decision);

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
        let header = self.headers.read(&first_line)?;
        Ok(Battle { version, touched, header, chronicle: Arc::new(parse(&chronicle)?), seating })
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
        Ok(lines.fetch_all(&self.readers).await?)
    }

    /// Stores a new battle, or what has changed since `before`, in one transaction. It is on disk
    /// when this returns.
    pub async fn save(&self, before: Option<&Battle>, decision: &Decision) -> Result<()> {
        let mut transaction = self.transaction().await?;
        write(&mut transaction, &[(before, decision)]).await?;
        transaction.commit().await?;
        self.signal(Signal::Written(decision.battle.id()));
        Ok(())
    }

    /// The same, in a transaction that other battles may share.
    pub async fn save_in_turn(&self, before: Arc<Battle>, decision: &Arc<Decision>) -> Result<()> {
        match &self.group {
            Some(group) => group.save(before, decision.clone()).await,
            None => Box::pin(self.save(Some(&before), decision)).await,
        }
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

/// What every cycle writes takes one statement a table, however many decisions there are.
pub(super) async fn write(database: &mut Connection, writes: &[Write<'_>]) -> Result<()> {
    let rematches = writes.iter().filter_map(|(_, it)| Some((None, it.rematch.as_deref()?)));
    let writes: &[Write] = &writes.iter().copied().chain(rematches).collect::<Vec<_>>();
    write_battles(database, writes).await?;
    write_seats(database, writes).await?;
    write_records(database, writes).await?;
    super::bookmarks::write(database, writes).await?;
    for &(before, Decision { battle, remarks, .. }) in writes {
        write_passes(database, before, battle).await?;
        super::holders::write(database, before, battle).await?;
        for remark in remarks {
            talk::write(database, battle.id(), remark).await?;
        }
    }
    write_letters(database, writes).await
}

async fn write_battles(database: &mut Connection, writes: &[Write<'_>]) -> Result<()> {
    let (mut new, mut changed) = (Rows::default(), Rows::default());
    for (before, Decision { battle, written, .. }) in writes {
        let rows = if before.is_some() { &mut changed } else { &mut new };
        rows.add([
            battle.id().into(),
            battle.version.into(),
            (battle.touched.0 as i64).into(),
            (battle.progress() as i64).into(),
            battle.due(battle.touched).map(|due| due.0 as i64).into(),
            to_json(&battle.seating).into(),
            written.pages.last().map(|page| to_json(&battle.headline(page.step.at))).into(),
        ]);
    }
    let insert =
        "INSERT INTO battles (id, version, touched, stage, due, seating, headline) VALUES ?";
    new.execute(database, insert).await?;
    let update = "
        WITH saved (id, version, touched, stage, due, seating, headline) AS (VALUES ?)
        UPDATE battles
        SET version = saved.version, touched = saved.touched, stage = saved.stage, due = saved.due,
            seating = saved.seating, headline = COALESCE(saved.headline, battles.headline)
        FROM saved WHERE battles.id = saved.id AND battles.version = saved.version - 1";
    let count = changed.count();
    let is_whole = changed.execute(database, update).await? == count;
    if is_whole { Ok(()) } else { Err(StoreError::Conflict) }
}

async fn write_seats(database: &mut Connection, writes: &[Write<'_>]) -> Result<()> {
    let mut seats = Rows::default();
    for (before, Decision { battle, .. }) in writes {
        let is_stored = |seat: &Seat| before.is_some_and(|it| it.seating.get(seat.id) == Ok(seat));
        for seat in battle.seating.seats.iter().filter(|seat| !is_stored(seat)) {
            seats.add([battle.id().into(), i64::from(seat.id.0).into(), to_json(seat).into()]);
        }
    }
    let upsert = "INSERT INTO seats (battle, number, seat) VALUES ?
                  ON CONFLICT (battle, number) DO UPDATE SET seat = excluded.seat";
    seats.execute(database, upsert).await.map(drop)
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

async fn write_records(database: &mut Connection, writes: &[Write<'_>]) -> Result<()> {
    let (mut entries, mut chronicles) = (Rows::default(), Rows::default());
    for (_, Decision { battle, written, .. }) in writes {
        let first = i64::from(battle.chronicle.entries()) - written.lines.len() as i64;
        for (number, line) in (first..).zip(&written.lines) {
            entries.add([battle.id().into(), number.into(), line.clone().into()]);
        }
        if !written.lines.is_empty() {
            chronicles.add([battle.id().into(), to_json(&battle.chronicle).into()]);
        }
    }
    entries.execute(database, "INSERT INTO entries (battle, number, line) VALUES ?").await?;
    let upsert = "INSERT INTO chronicles (battle, chronicle) VALUES ?
                  ON CONFLICT (battle) DO UPDATE SET chronicle = excluded.chronicle";
    chronicles.execute(database, upsert).await.map(drop)
}

/// Only for the battles that somebody has asked to be told of.
async fn write_letters(database: &mut Connection, writes: &[Write<'_>]) -> Result<()> {
    let changes: Vec<_> =
        writes.iter().filter_map(|&(before, it)| Some((before?, &it.battle))).collect();
    let mut topics = Rows::default();
    changes.iter().for_each(|(_, battle)| topics.add([topic(battle).into()]));
    let followed = "SELECT topic FROM subscriptions WHERE topic IN (?)";
    let followed = topics.select(database, followed).await?;
    for (before, battle) in changes {
        if followed.contains(&topic(battle))
            && let Some(bag) = mailbag(before, battle)
        {
            super::post::queue(database, &bag).await?;
        }
    }
    Ok(())
}

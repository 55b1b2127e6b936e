//! Storing what has been decided.

use std::collections::BTreeSet;
use std::sync::Arc;

use sqlx::query;
use tinfield_protocol::{Remark, to_json};

use super::rows::{Rows, Value};
use super::{Connection, Result, Signal, Store, StoreError, bookmarks, holders, post, talk};
use crate::battle::{Battle, Decision, Seat};
use crate::packed::Packed;
use crate::post::battles::{mailbag, topic};

/// A decision as the rows that it changes. It is far the smaller, and is made where the decision
/// was, so that the database's writer only writes.
pub struct Write {
    /// None if the battle is new.
    before: Option<Arc<Battle>>,
    pub after: Arc<Battle>,
    pub rematch: Option<Box<Self>>,
    battle: [Value; 7],
    seats: Vec<[Value; 3]>,
    entries: Vec<[Value; 3]>,
    chronicle: Option<[Value; 2]>,
    bookmark: Option<[Value; 4]>,
    remarks: Vec<Remark>,
}

impl Write {
    pub fn of(before: Option<Arc<Battle>>, decision: Decision) -> Self {
        let Decision { battle, written, remarks, rematch } = decision;
        let id = || Value::from(battle.id());
        let is_stored =
            |seat: &Seat| before.as_ref().is_some_and(|it| it.seating.get(seat.id) == Ok(seat));
        let seats = battle.seating.seats.iter().filter(|seat| !is_stored(seat));
        let first = i64::from(battle.chronicle.entries()) - written.lines.len() as i64;
        let chronicle = (!written.lines.is_empty()).then(|| Packed::json(&battle.chronicle));
        Self {
            battle: [
                id(),
                battle.version.into(),
                (battle.touched.0 as i64).into(),
                (battle.progress() as i64).into(),
                battle.due(battle.touched).map(|due| due.0 as i64).into(),
                to_json(&battle.seating).into(),
                written.pages.last().map(|page| to_json(&battle.headline(page.step.at))).into(),
            ],
            seats: seats.map(|it| [id(), i64::from(it.id.0).into(), to_json(it).into()]).collect(),
            entries: (first..)
                .zip(&written.lines)
                .map(|(number, line)| [id(), number.into(), Packed::of(line).into()])
                .collect(),
            bookmark: chronicle.as_ref().and_then(|it| bookmarks::row(&battle, &written, it)),
            chronicle: chronicle.map(|chronicle| [id(), chronicle.into()]),
            rematch: rematch.map(|rematch| Self::of(None, *rematch).into()),
            remarks,
            before,
            after: Arc::new(battle),
        }
    }
}

impl Store {
    /// It is on disk when this returns. On SQLite, other battles may share its transaction.
    pub async fn save(&self, it: &Arc<Write>) -> Result<()> {
        match &self.group {
            Some(group) => group.save(it.clone()).await,
            // It is large, and every socket would otherwise keep room for it.
            None => Box::pin(self.save_alone(it)).await,
        }
    }

    async fn save_alone(&self, it: &Write) -> Result<()> {
        let mut transaction = self.transaction().await?;
        write(&mut transaction, &[it]).await?;
        transaction.commit().await?;
        self.signal(Signal::Written(it.after.id()));
        Ok(())
    }
}

/// What every cycle writes takes one statement a table, however many decisions there are.
pub(super) async fn write(database: &mut Connection, writes: &[&Write]) -> Result<()> {
    let rematches = writes.iter().filter_map(|it| it.rematch.as_deref());
    let writes = &Vec::from_iter(writes.iter().copied().chain(rematches));
    write_battles(database, writes).await?;
    let upsert = "INSERT INTO seats (battle, number, seat) VALUES ?
                  ON CONFLICT (battle, number) DO UPDATE SET seat = excluded.seat";
    rows(writes, |it| &it.seats).execute(database, upsert).await?;
    let insert = "INSERT INTO entries (battle, number, line) VALUES ?";
    rows(writes, |it| &it.entries).execute(database, insert).await?;
    let upsert = "INSERT INTO chronicles (battle, chronicle) VALUES ?
                  ON CONFLICT (battle) DO UPDATE SET chronicle = excluded.chronicle";
    rows(writes, |it| it.chronicle.as_slice()).execute(database, upsert).await?;
    let insert = "INSERT INTO bookmarks (battle, opening, entries, chronicle) VALUES ?";
    rows(writes, |it| it.bookmark.as_slice()).execute(database, insert).await?;
    for Write { before, after, remarks, .. } in writes {
        write_passes(database, before.as_deref(), after).await?;
        holders::write(database, before.as_deref(), after).await?;
        for remark in remarks {
            talk::write(database, after.id(), remark).await?;
        }
    }
    write_letters(database, writes).await
}

fn rows<const WIDTH: usize>(
    writes: &[&Write],
    of: impl Fn(&Write) -> &[[Value; WIDTH]],
) -> Rows<WIDTH> {
    Rows(writes.iter().flat_map(|it| of(it)).cloned().collect())
}

async fn write_battles(database: &mut Connection, writes: &[&Write]) -> Result<()> {
    let (new, changed): (Vec<_>, Vec<_>) = writes.iter().partition(|it| it.before.is_none());
    let [new, changed] = [new, changed].map(|it| rows(&it, |it| std::slice::from_ref(&it.battle)));
    let insert =
        "INSERT INTO battles (id, version, touched, stage, due, seating, headline) VALUES ?";
    new.execute(database, insert).await?;
    let update = "
        WITH saved (id, version, touched, stage, due, seating, headline) AS (VALUES ?)
        UPDATE battles
        SET version = saved.version, touched = saved.touched, stage = saved.stage, due = saved.due,
            seating = saved.seating, headline = COALESCE(saved.headline, battles.headline)
        FROM saved WHERE battles.id = saved.id AND battles.version = saved.version - 1";
    let count = changed.0.len() as u64;
    let is_whole = changed.execute(database, update).await? == count;
    if is_whole { Ok(()) } else { Err(StoreError::Conflict) }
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

/// Only for the battles that somebody has asked to be told of.
async fn write_letters(database: &mut Connection, writes: &[&Write]) -> Result<()> {
    let changes = writes.iter().filter_map(|it| Some((it.before.as_deref()?, &*it.after)));
    let changes = Vec::from_iter(changes);
    let topics = Rows(changes.iter().map(|(_, battle)| [topic(battle).into()]).collect());
    let followed = "SELECT topic FROM subscriptions WHERE topic IN (?)";
    let followed = topics.select(database, followed).await?;
    for (before, battle) in changes {
        if followed.contains(&topic(battle))
            && let Some(bag) = mailbag(before, battle)
        {
            post::queue(database, &bag).await?;
        }
    }
    Ok(())
}

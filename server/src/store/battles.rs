//! A battle's row, its seats and its record.

use std::sync::Arc;

use sqlx::{query, query_as, query_scalar};
use tinfield_protocol::record::{Body, Line, Written};
use tinfield_protocol::{BattleId, Headline, to_json};

use super::{Connection, Result, Signal, Store, StoreError, damaged, parse};
use crate::battle::{Battle, Pass, Seating};

impl Store {
    /// The battle that a secret or an invitation belongs to.
    pub async fn find(&self, pass: Pass) -> Result<Option<BattleId>> {
        let id: Option<String> =
            query_scalar("SELECT battle FROM seats WHERE secret_hash = $1 OR invitation_hash = $1")
                .bind(pass.0.to_string())
                .fetch_optional(&self.readers)
                .await?;
        id.map(|id| id.parse().map_err(damaged)).transpose()
    }

    /// The battles in which a bot has something to do.
    pub async fn awaiting_bots(&self) -> Result<Vec<BattleId>> {
        let ids = query_scalar("SELECT id FROM battles WHERE awaits_bot = 1");
        let ids: Vec<String> = ids.fetch_all(&self.readers).await?;
        ids.iter().map(|id| id.parse().map_err(damaged)).collect()
    }

    pub async fn has(&self, id: BattleId) -> Result<bool> {
        let found = query("SELECT id FROM battles WHERE id = $1").bind(id.to_string());
        Ok(found.fetch_optional(&self.readers).await?.is_some())
    }

    pub async fn version(&self, id: BattleId) -> Result<i64> {
        let version =
            query_scalar("SELECT version FROM battles WHERE id = $1").bind(id.to_string());
        Ok(version.fetch_one(&self.readers).await?)
    }

    /// How a battle stands, without the cost of loading it.
    pub async fn glance(&self, id: BattleId) -> Result<(Headline, Seating)> {
        let mut transaction = self.snapshot().await?;
        let (_, headline, seating) = read_seating(&mut transaction, id).await?;
        Ok((headline, seating))
    }

    pub async fn load(&self, id: BattleId) -> Result<Battle> {
        let mut transaction = self.snapshot().await?;
        let (version, _, seating) = read_seating(&mut transaction, id).await?;
        let (chronicle, first_line): (String, String) = query_as(
            "SELECT chronicle, line FROM chronicles JOIN entries USING (battle)
             WHERE battle = $1 AND number = 0",
        )
        .bind(id.to_string())
        .fetch_one(&mut *transaction)
        .await?;
        let body = Line::parse(&first_line).and_then(|line| line.body()).map_err(damaged)?;
        let Body::Header(header) = body else { return Err(damaged("a record has no header")) };
        Ok(Battle { version, header, chronicle: Arc::new(parse(&chronicle)?), seating })
    }

    /// The record as far as this version of the battle.
    pub async fn lines(&self, battle: &Battle) -> Result<Vec<String>> {
        let lines = "SELECT line FROM entries WHERE battle = $1 AND number < $2 ORDER BY number";
        let lines = query_scalar(lines).bind(battle.id().to_string());
        Ok(lines.bind(i64::from(battle.chronicle.entries())).fetch_all(&self.readers).await?)
    }

    /// Stores a new battle, or what has changed since `before`, in one transaction. It is on disk
    /// when this returns.
    pub async fn save(
        &self,
        before: Option<&Battle>,
        battle: &Battle,
        written: &Written,
    ) -> Result<()> {
        let mut transaction = self.transaction().await?;
        let headline = written.pages.last().map(|page| to_json(&battle.headline(page.step.at)));
        let statement = match before {
            None => {
                "INSERT INTO battles (id, version, headline, draw_offered_by, awaits_bot)
                 VALUES ($1, $2, $3, $4, $5)"
            }
            Some(_) => {
                "UPDATE battles
                 SET version = $2, headline = COALESCE($3, headline), draw_offered_by = $4,
                     awaits_bot = $5
                 WHERE id = $1 AND version = $2 - 1"
            }
        };
        let saved = query(statement)
            .bind(battle.id().to_string())
            .bind(battle.version)
            .bind(headline)
            .bind(to_json(&battle.seating.draw_offered_by))
            .bind(i64::from(battle.bot_on_duty().is_some()))
            .execute(&mut *transaction)
            .await?;
        if saved.rows_affected() == 0 {
            return Err(StoreError::Conflict);
        }
        write_seats(&mut transaction, before, battle).await?;
        if !written.lines.is_empty() {
            write_record(&mut transaction, battle, &written.lines).await?;
        }
        transaction.commit().await?;
        self.signal(Signal::Written(battle.id()));
        Ok(())
    }
}

async fn read_seating(database: &mut Connection, id: BattleId) -> Result<(i64, Headline, Seating)> {
    let (version, headline, offer): (i64, String, String) =
        query_as("SELECT version, headline, draw_offered_by FROM battles WHERE id = $1")
            .bind(id.to_string())
            .fetch_one(&mut *database)
            .await?;
    let seats: Vec<String> =
        query_scalar("SELECT seat FROM seats WHERE battle = $1 ORDER BY number")
            .bind(id.to_string())
            .fetch_all(database)
            .await?;
    let seats = seats.iter().map(|seat| parse(seat)).collect::<Result<_>>()?;
    Ok((version, parse(&headline)?, Seating { seats, draw_offered_by: parse(&offer)? }))
}

async fn write_seats(
    database: &mut Connection,
    before: Option<&Battle>,
    battle: &Battle,
) -> Result<()> {
    for (number, seat) in battle.seating.seats.iter().enumerate() {
        if before.and_then(|before| before.seating.seats.get(number)) == Some(seat) {
            continue;
        }
        query(
            "INSERT INTO seats (battle, number, secret_hash, invitation_hash, seat)
             VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT (battle, number)
             DO UPDATE SET secret_hash = $3, invitation_hash = $4, seat = $5",
        )
        .bind(battle.id().to_string())
        .bind(number as i64)
        .bind(seat.secret.map(|pass| pass.0.to_string()))
        .bind(seat.invitation.map(|pass| pass.0.to_string()))
        .bind(to_json(seat))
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

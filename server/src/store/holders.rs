//! Which seats are members', and which battles are campaigns'. A battle's seating is the truth, and
//! these tables are its indexes.

use std::collections::{BTreeMap, BTreeSet};

use sqlx::{query, query_as, query_scalar};
use tinfield_protocol::limits::BATTLES_LISTED;
use tinfield_protocol::{BattleId, Headline, MemberId, SeatId};

use super::{Connection, Result, Store, StoreError, damaged, parse};
use crate::battle::{Battle, Closed, Pass, Progress, Seating, SessionId, Standing};

/// How many battles one statement asks about.
const AT_ONCE: usize = 200;
/// Stands for every member among a record's readers.
const CLUB: &str = "club";

/// Who may review a closed battle once it is over, besides those at its seats.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Readers {
    Members(Vec<MemberId>),
    Club,
}

type Glance = (BattleId, Headline, Seating);

impl Store {
    /// Of those of these battles that are there, in the order of their ids.
    pub async fn glances(&self, ids: &[BattleId]) -> Result<Vec<Glance>> {
        let (mut ids, mut glances) = (ids.to_vec(), Vec::<Glance>::new());
        ids.sort();
        ids.dedup();
        for ids in ids.chunks(AT_ONCE) {
            let select = "SELECT id, headline, seating, seat FROM battles JOIN seats ON battle = id
                          WHERE id IN (?) ORDER BY id, number";
            let rows: Vec<(String, String, String, String)> = self.among(ids, select).await?;
            for rows in rows.chunk_by(|one, next| one.0 == next.0) {
                let (id, headline, seating, _) = &rows[0];
                let seats = rows.iter().map(|row| parse(&row.3)).collect::<Result<_>>()?;
                let seating = Seating { seats, ..parse(seating)? };
                glances.push((id.parse().map_err(damaged)?, parse(headline)?, seating));
            }
        }
        Ok(glances)
    }

    pub async fn standings(&self, ids: &[BattleId]) -> Result<Vec<Standing>> {
        let glances = self.glances(ids).await?.into_iter();
        Ok(glances.map(|(id, headline, seating)| seating.standing(id, headline)).collect())
    }

    /// Of the battles in which a member has a seat. If they are too many, finished ones are left out.
    pub async fn glances_for(&self, member: MemberId) -> Result<Vec<Glance>> {
        let ids = query_scalar(
            "SELECT id FROM member_seats JOIN battles ON id = battle WHERE member = $1
             ORDER BY stage = $2, touched DESC LIMIT $3",
        );
        let ids = ids.bind(member.to_string()).bind(Progress::Over as i64);
        let ids: Vec<String> = ids.bind(BATTLES_LISTED as i64).fetch_all(&self.readers).await?;
        let ids = ids.iter().map(|id| id.parse().map_err(damaged));
        self.glances(&ids.collect::<Result<Vec<_>>>()?).await
    }

    /// The ways into members' seats that have outlived their sessions.
    pub async fn overdue_secrets(&self) -> Result<BTreeMap<BattleId, Vec<Pass>>> {
        let rows = query_as(
            "SELECT battle, pass FROM member_passes WHERE session IS NOT NULL
             AND NOT EXISTS (SELECT 1 FROM sessions WHERE hash = session AND expires > $1)",
        );
        let rows: Vec<(String, String)> =
            rows.bind(self.now().await?.0 as i64).fetch_all(&self.readers).await?;
        let mut overdue = BTreeMap::<_, Vec<_>>::new();
        for (battle, pass) in rows {
            let passes = overdue.entry(battle.parse().map_err(damaged)?).or_default();
            passes.push(Pass(pass.parse().map_err(damaged)?));
        }
        Ok(overdue)
    }

    pub async fn find_closed(&self, closed: &Closed) -> Result<Option<BattleId>> {
        let id =
            query_scalar("SELECT battle FROM closed_battles WHERE campaign = $1 AND name = $2");
        let id = id.bind(closed.campaign.to_string()).bind(&closed.name);
        let id: Option<String> = id.fetch_optional(&self.readers).await?;
        id.map(|id| id.parse().map_err(damaged)).transpose()
    }

    /// Replaces the readers of one battle, or those of all a campaign's battles. Both count.
    pub async fn release_records(&self, of: BattleId, readers: Readers) -> Result<()> {
        let readers: BTreeSet<String> = match readers {
            Readers::Members(members) => members.iter().map(ToString::to_string).collect(),
            Readers::Club => [CLUB.into()].into(),
        };
        let known = query_scalar("SELECT reader FROM record_readers WHERE subject = $1");
        let known: Vec<String> = known.bind(of.to_string()).fetch_all(&self.readers).await?;
        if readers == known.into_iter().collect() {
            return Ok(());
        }
        let mut transaction = self.transaction().await?;
        let delete = query("DELETE FROM record_readers WHERE subject = $1").bind(of.to_string());
        delete.execute(&mut *transaction).await?;
        for reader in readers {
            query("INSERT INTO record_readers (subject, reader) VALUES ($1, $2) ON CONFLICT DO NOTHING")
                .bind(of.to_string())
                .bind(reader)
                .execute(&mut *transaction)
                .await?;
        }
        Ok(transaction.commit().await?)
    }

    pub async fn is_reader(&self, id: BattleId, closed: &Closed, member: MemberId) -> Result<bool> {
        let found =
            query("SELECT 1 FROM record_readers WHERE subject IN ($1, $2) AND reader IN ($3, $4)")
                .bind(id.to_string())
                .bind(closed.campaign.to_string())
                .bind(member.to_string())
                .bind(CLUB);
        Ok(found.fetch_optional(&self.readers).await?.is_some())
    }
}

/// Brings the indexes up to a write. One that changes no holder, as a commit does not, runs no query.
pub(super) async fn write(
    database: &mut Connection,
    before: Option<&Battle>,
    battle: &Battle,
) -> Result<()> {
    let id = || battle.id().to_string();
    if let (None, Some(closed)) = (before, &battle.seating.closed) {
        let insert = "INSERT INTO closed_battles (battle, campaign, name) VALUES ($1, $2, $3)
                      ON CONFLICT DO NOTHING";
        let insert = query(insert).bind(id()).bind(closed.campaign.to_string()).bind(&closed.name);
        if insert.execute(&mut *database).await?.rows_affected() == 0 {
            return Err(StoreError::Conflict);
        }
    }

    let (old, new) = (before.map(seats).unwrap_or_default(), seats(battle));
    for (seat, _) in old.difference(&new) {
        let delete = query("DELETE FROM member_seats WHERE battle = $1 AND number = $2");
        delete.bind(id()).bind(i64::from(seat.0)).execute(&mut *database).await?;
    }
    for (seat, member) in new.difference(&old) {
        let insert = query("INSERT INTO member_seats (battle, number, member) VALUES ($1, $2, $3)");
        let insert = insert.bind(id()).bind(i64::from(seat.0)).bind(member.to_string());
        insert.execute(&mut *database).await?;
    }

    let (old, new) = (before.map(passes).unwrap_or_default(), passes(battle));
    for (pass, ..) in old.difference(&new) {
        let delete = query("DELETE FROM member_passes WHERE battle = $1 AND pass = $2");
        delete.bind(id()).bind(pass.0.to_string()).execute(&mut *database).await?;
    }
    for (pass, member, session) in new.difference(&old) {
        query("INSERT INTO member_passes (battle, pass, member, session) VALUES ($1, $2, $3, $4)")
            .bind(id())
            .bind(pass.0.to_string())
            .bind(member.to_string())
            .bind(session.map(|session| session.0.to_string()))
            .execute(&mut *database)
            .await?;
    }
    Ok(())
}

fn seats(battle: &Battle) -> BTreeSet<(SeatId, MemberId)> {
    battle.seating.seats.iter().filter_map(|seat| Some((seat.id, seat.member?))).collect()
}

fn passes(battle: &Battle) -> BTreeSet<(Pass, MemberId, Option<SessionId>)> {
    let mut passes = BTreeSet::new();
    for seat in &battle.seating.seats {
        let Some(member) = seat.member else { continue };
        let session = |pass| seat.loan_of(pass).map(|loan| loan.session);
        passes.extend(seat.ways_in().map(|pass| (pass, member, session(pass))));
    }
    passes
}

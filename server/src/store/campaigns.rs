//! A campaign's row and its log.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde::Deserialize;
use sqlx::{query, query_as, query_scalar};
use tinfield_protocol::campaign::{Body, CampaignStage, Denial};
use tinfield_protocol::limits::{CAMPAIGNS, CAMPAIGNS_UNDER_WAY};
use tinfield_protocol::rules::campaign::BattleNumber;
use tinfield_protocol::{BattleId, MemberId, Millis, to_json};

use super::{Connection, Result, Store, StoreError, damaged, parse};
use crate::battle::Progress;
use crate::campaign::{Decision, Heading, Office, Season};
use crate::post::campaigns::{mailbag, topic};

const OVER: i64 = CampaignStage::Over as i64;

impl Store {
    pub async fn start_campaign(
        &self,
        Decision { season, lines, now }: &Decision,
    ) -> Result<std::result::Result<(), Denial>> {
        let mut transaction = self.transaction().await?;
        let count = "SELECT COUNT(*), COUNT(CASE WHEN stage <> $1 THEN 1 END) FROM campaigns";
        let (all, under_way): (i64, i64) =
            query_as(count).bind(OVER).fetch_one(&mut *transaction).await?;
        for (count, most) in [(under_way, CAMPAIGNS_UNDER_WAY), (all, CAMPAIGNS)] {
            if count >= most.into() {
                return Ok(Err(Denial::TooManyCampaigns { most }));
            }
        }
        query(
            "INSERT INTO campaigns
                 (id, version, started, stage, coordinator, leased, restored, heading, office)
             VALUES ($1, 0, $2, $3, $4, 0, 0, $5, $6)",
        )
        .bind(season.id().to_string())
        .bind(now.0 as i64)
        .bind(CampaignStage::Lobby as i64)
        .bind(season.office.coordinator.to_string())
        .bind(to_json(&season.heading()))
        .bind(to_json(&season.office))
        .execute(&mut *transaction)
        .await?;
        write_log(&mut transaction, season, lines).await?;
        Ok(Ok(transaction.commit().await?))
    }

    /// Stores what has changed since `before`, and its letters, in one transaction.
    pub async fn save_campaign(&self, before: &Season, decision: &Decision) -> Result<()> {
        let Decision { season, lines, now } = decision;
        let (heading, office, bag) =
            (season.heading(), &season.office, mailbag(before, season, *now));
        let mut transaction = self.transaction().await?;
        let saved = query(
            "UPDATE campaigns SET version = $2, stage = $3, coordinator = $4, deputy = $5, due = $6,
                 heading = $7, office = $8, restored = 0
             WHERE id = $1 AND version = $2 - 1",
        )
        .bind(season.id().to_string())
        .bind(season.version)
        .bind(heading.stage as i64)
        .bind(office.coordinator.to_string())
        .bind(office.deputy.map(|deputy| deputy.to_string()))
        .bind(season.due(*now).map(|due| due.0 as i64))
        .bind(to_json(&heading))
        .bind(to_json(office))
        .execute(&mut *transaction)
        .await?;
        if saved.rows_affected() == 0 {
            return Err(StoreError::Conflict);
        }
        if !lines.is_empty() {
            write_log(&mut transaction, season, lines).await?;
        }
        write_open_battles(&mut transaction, before, season).await?;
        if let Some(bag) = bag {
            super::post::queue(&mut transaction, &bag).await?;
        }
        Ok(transaction.commit().await?)
    }

    /// Whether it was still in its lobby, and so is gone.
    pub async fn delete_campaign(&self, season: &Season) -> Result<bool> {
        let mut transaction = self.transaction().await?;
        let delete = query("DELETE FROM campaigns WHERE id = $1 AND stage = $2");
        let delete = delete.bind(season.id().to_string()).bind(CampaignStage::Lobby as i64);
        if delete.execute(&mut *transaction).await?.rows_affected() == 0 {
            return Ok(false);
        }
        let forget = query("DELETE FROM subscriptions WHERE topic = $1").bind(topic(season));
        forget.execute(&mut *transaction).await?;
        transaction.commit().await?;
        Ok(true)
    }

    pub async fn campaign_version(&self, id: BattleId) -> Result<Option<i64>> {
        let version = query_scalar("SELECT version FROM campaigns WHERE id = $1");
        Ok(version.bind(id.to_string()).fetch_optional(&self.readers).await?)
    }

    pub async fn campaign(&self, id: BattleId) -> Result<Option<Season>> {
        #[derive(Deserialize)]
        struct Line {
            body: Body,
        }
        let row = query_as(
            "SELECT version, office, head, line FROM campaigns
             JOIN campaign_heads ON campaign_heads.campaign = id
             JOIN campaign_entries ON campaign_entries.campaign = id AND number = 0 WHERE id = $1",
        );
        let row: Option<(i64, String, String, String)> =
            row.bind(id.to_string()).fetch_optional(&self.readers).await?;
        let Some((version, office, head, line)) = row else { return Ok(None) };
        let Line { body: Body::Campaign(header) } = parse(&line)? else {
            return Err(damaged("a campaign's log has no header"));
        };
        Ok(Some(Season { version, header, log: Arc::new(parse(&head)?), office: parse(&office)? }))
    }

    /// The log as far as this version of the campaign.
    pub async fn campaign_lines(&self, season: &Season) -> Result<Vec<String>> {
        let lines = query_scalar(
            "SELECT line FROM campaign_entries WHERE campaign = $1 AND number < $2 ORDER BY number",
        );
        let lines = lines.bind(season.id().to_string()).bind(i64::from(season.log.chain.entries));
        Ok(lines.fetch_all(&self.readers).await?)
    }

    /// The newest first.
    pub async fn campaigns(&self) -> Result<Vec<(Heading, Office)>> {
        let rows = query_as("SELECT heading, office FROM campaigns ORDER BY started DESC, id");
        let rows: Vec<(String, String)> = rows.fetch_all(&self.readers).await?;
        rows.iter().map(|(heading, office)| Ok((parse(heading)?, parse(office)?))).collect()
    }

    /// The unfinished ones of which he is the coordinator or the deputy, the newest first.
    pub async fn campaigns_run_by(&self, member: MemberId) -> Result<Vec<BattleId>> {
        let ids = query_scalar(
            "SELECT id FROM campaigns WHERE stage <> $2 AND (coordinator = $1 OR deputy = $1)
             ORDER BY started DESC, id",
        );
        ids_of(ids.bind(member.to_string()).bind(OVER).fetch_all(&self.readers).await?)
    }

    /// Takes a lease on some of those that are due, or have an open battle that has ended.
    pub async fn claim_campaigns(
        &self,
        now: Millis,
        until: Millis,
        most: usize,
    ) -> Result<Vec<BattleId>> {
        let wanted = query_scalar(
            "SELECT id FROM campaigns WHERE leased <= $1 AND (due <= $1 OR id IN
                 (SELECT campaign FROM open_battles
                  WHERE (SELECT battles.stage FROM battles WHERE battles.id = battle) = $2))
             ORDER BY leased, id LIMIT $3",
        );
        let wanted = wanted.bind(now.0 as i64).bind(Progress::Over as i64).bind(most as i64);
        let mut claimed = Vec::new();
        for id in ids_of(wanted.fetch_all(&self.readers).await?)? {
            let claim = query("UPDATE campaigns SET leased = $3 WHERE id = $1 AND leased <= $2");
            let claim = claim.bind(id.to_string()).bind(now.0 as i64).bind(until.0 as i64);
            claimed.extend((claim.execute(&self.writer).await?.rows_affected() == 1).then_some(id));
        }
        Ok(claimed)
    }

    /// It goes to the back of the queue, so that a campaign of bots crowds out no other.
    pub async fn end_campaign_lease(&self, id: BattleId, now: Millis) -> Result<()> {
        let end = query("UPDATE campaigns SET leased = $2 WHERE id = $1").bind(id.to_string());
        Ok(end.bind(now.0 as i64).execute(&self.writer).await.map(drop)?)
    }

    pub async fn end_campaign_leases(&self, now: Millis) -> Result<()> {
        let end = query("UPDATE campaigns SET leased = $1 WHERE leased > $1").bind(now.0 as i64);
        Ok(end.execute(&self.writer).await.map(drop)?)
    }

    /// Those that are over, and that its log has no result of.
    pub async fn finished_battles(&self, id: BattleId) -> Result<Vec<(BattleNumber, BattleId)>> {
        let rows = query_as(
            "SELECT number, battle FROM open_battles JOIN battles ON id = battle
             WHERE campaign = $1 AND stage = $2 ORDER BY number",
        );
        let rows = rows.bind(id.to_string()).bind(Progress::Over as i64);
        let rows: Vec<(i64, String)> = rows.fetch_all(&self.readers).await?;
        let rows = rows.iter().map(|(number, battle)| {
            Ok((BattleNumber(*number as u32), battle.parse().map_err(damaged)?))
        });
        rows.collect()
    }

    /// Those that have been restored and do not yet say so.
    pub async fn restoring_campaigns(&self) -> Result<Vec<BattleId>> {
        let ids = query_scalar("SELECT id FROM campaigns WHERE restored = 1");
        ids_of(ids.fetch_all(&self.readers).await?)
    }
}

/// In the transaction that brings them in from a backup.
pub(super) async fn mark_restored(database: &mut Connection) -> Result<()> {
    let mark = query("UPDATE campaigns SET restored = 1 WHERE stage <> $1").bind(OVER);
    Ok(mark.execute(database).await.map(drop)?)
}

fn ids_of(ids: Vec<String>) -> Result<Vec<BattleId>> {
    ids.iter().map(|id| id.parse().map_err(damaged)).collect()
}

async fn write_log(database: &mut Connection, season: &Season, lines: &[String]) -> Result<()> {
    let first = i64::from(season.log.chain.entries) - lines.len() as i64;
    for (number, line) in (first..).zip(lines) {
        query("INSERT INTO campaign_entries (campaign, number, line) VALUES ($1, $2, $3)")
            .bind(season.id().to_string())
            .bind(number)
            .bind(line)
            .execute(&mut *database)
            .await?;
    }
    query(
        "INSERT INTO campaign_heads (campaign, head) VALUES ($1, $2)
         ON CONFLICT (campaign) DO UPDATE SET head = $2",
    )
    .bind(season.id().to_string())
    .bind(to_json(&season.log))
    .execute(database)
    .await?;
    Ok(())
}

async fn write_open_battles(
    database: &mut Connection,
    before: &Season,
    season: &Season,
) -> Result<()> {
    let [old, new] = [before, season].map(|it| BTreeSet::from_iter(it.battles_in_hand()));
    for (_, battle) in old.difference(&new) {
        let delete = query("DELETE FROM open_battles WHERE battle = $1").bind(battle.to_string());
        delete.execute(&mut *database).await?;
    }
    for (number, battle) in new.difference(&old) {
        query("INSERT INTO open_battles (battle, campaign, number) VALUES ($1, $2, $3)")
            .bind(battle.to_string())
            .bind(season.id().to_string())
            .bind(i64::from(number.0))
            .execute(&mut *database)
            .await?;
    }
    Ok(())
}

//! Chat. A battle counts the lines of each channel, so that a copy of it names just those that it knows.

use std::ops::Range;

use sqlx::{query, query_scalar};
use tinfield_protocol::limits::REMARKS_SENT;
use tinfield_protocol::{BattleId, Channel, Remark, SeatId, to_json};

use super::{Connection, Result, Store, parse};
use crate::battle::Battle;

impl Store {
    /// Those that go with a seat's welcome.
    pub async fn latest_remarks(&self, battle: &Battle, seat: SeatId) -> Result<Vec<Remark>> {
        let mut remarks = Vec::new();
        for channel in Channel::of(seat) {
            remarks.extend(self.remarks_before(battle, channel, u32::MAX).await?);
        }
        remarks.sort_by_key(|remark| remark.at.0);
        Ok(remarks)
    }

    pub async fn remarks_before(
        &self,
        battle: &Battle,
        channel: Channel,
        before: u32,
    ) -> Result<Vec<Remark>> {
        let end = before.min(count(battle, channel));
        self.remarks(battle.id(), channel, end.saturating_sub(REMARKS_SENT)..end).await
    }

    pub async fn remarks_between(&self, before: &Battle, after: &Battle) -> Result<Vec<Remark>> {
        let mut remarks = Vec::new();
        for (&channel, &end) in &after.seating.remarks {
            remarks.extend(self.remarks(after.id(), channel, count(before, channel)..end).await?);
        }
        remarks.sort_by_key(|remark| remark.at.0);
        Ok(remarks)
    }

    async fn remarks(
        &self,
        id: BattleId,
        channel: Channel,
        numbers: Range<u32>,
    ) -> Result<Vec<Remark>> {
        if numbers.is_empty() {
            return Ok(Vec::new());
        }
        let remarks: Vec<String> = query_scalar(
            "SELECT remark FROM remarks
             WHERE battle = $1 AND channel = $2 AND number >= $3 AND number < $4 ORDER BY number",
        )
        .bind(id.to_string())
        .bind(channel as i64)
        .bind(i64::from(numbers.start))
        .bind(i64::from(numbers.end))
        .fetch_all(&self.readers)
        .await?;
        remarks.iter().map(|remark| parse(remark)).collect()
    }
}

fn count(battle: &Battle, channel: Channel) -> u32 {
    battle.seating.remarks.get(&channel).copied().unwrap_or_default()
}

pub(super) async fn write(database: &mut Connection, id: BattleId, remark: &Remark) -> Result<()> {
    query("INSERT INTO remarks (battle, channel, number, remark) VALUES ($1, $2, $3, $4)")
        .bind(id.to_string())
        .bind(remark.channel as i64)
        .bind(i64::from(remark.number))
        .bind(to_json(remark))
        .execute(database)
        .await?;
    Ok(())
}

//! Places in a battle's record from which it can be read on, so that no question about a few of its
//! steps costs more in a long battle than in a short one.

use std::ops::Range;

use sqlx::query_scalar;
use tinfield_protocol::limits::STEPS_SENT;
use tinfield_protocol::record::Chronicle;
use tinfield_protocol::to_json;

use super::battles::Write;
use super::rows::Rows;
use super::{Connection, Result, Store, parse};
use crate::battle::{Battle, Decision, Excerpt};

impl Store {
    /// The lines between the bookmarks that stand on either side of these steps.
    pub async fn excerpt(&self, battle: &Battle, steps: Range<u32>) -> Result<Excerpt> {
        let id = battle.id().to_string();
        let head: Option<String> = query_scalar(
            "SELECT chronicle FROM bookmarks WHERE battle = $1 AND opening <= $2
             ORDER BY opening DESC LIMIT 1",
        )
        .bind(&id)
        .bind(i64::from(steps.start))
        .fetch_optional(&self.readers)
        .await?;
        let end: Option<i64> = query_scalar(
            "SELECT entries FROM bookmarks WHERE battle = $1 AND opening >= $2
             ORDER BY opening LIMIT 1",
        )
        .bind(&id)
        .bind(i64::from(steps.end))
        .fetch_optional(&self.readers)
        .await?;
        let head: Option<Chronicle> = head.map(|head| parse(&head)).transpose()?;
        let entries =
            head.as_ref().map_or(1, Chronicle::entries)..end.map_or(u32::MAX, |it| it as u32);
        Ok(Excerpt { head, lines: self.lines_in(battle, entries).await?, steps })
    }
}

pub(super) async fn write(database: &mut Connection, writes: &[Write<'_>]) -> Result<()> {
    let mut bookmarks = Rows::default();
    for (_, Decision { battle, written, .. }) in writes {
        let chronicle = &battle.chronicle;
        if let Some(opening) = chronicle.opening()
            && written.pages.iter().any(|page| (page.opening.number + 1) % STEPS_SENT == 0)
        {
            bookmarks.add([
                battle.id().into(),
                i64::from(opening.number).into(),
                i64::from(chronicle.entries()).into(),
                to_json(chronicle).into(),
            ]);
        }
    }
    let insert = "INSERT INTO bookmarks (battle, opening, entries, chronicle) VALUES ?";
    bookmarks.execute(database, insert).await.map(drop)
}

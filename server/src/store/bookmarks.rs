//! Places in a battle's record from which it can be read on, so that no question about a few of its
//! steps costs more in a long battle than in a short one.

use std::ops::Range;

use sqlx::query_scalar;
use tinfield_protocol::limits::STEPS_SENT;
use tinfield_protocol::record::{Chronicle, Written};

use super::rows::Value;
use super::{Result, Store, parse, unpack};
use crate::battle::{Battle, Excerpt};
use crate::packed::Packed;

impl Store {
    /// The lines between the bookmarks that stand on either side of these steps.
    pub async fn excerpt(&self, battle: &Battle, steps: Range<u32>) -> Result<Excerpt> {
        let id = battle.id().to_string();
        let head = query_scalar(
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
        let head: Option<Chronicle> = head.map(|head| parse(&unpack(head)?)).transpose()?;
        let entries =
            head.as_ref().map_or(1, Chronicle::entries)..end.map_or(u32::MAX, |it| it as u32);
        Ok(Excerpt { head, lines: self.lines_in(battle, entries).await?, steps })
    }
}

/// The bookmark that falls due with what has been written, if one does.
pub(super) fn row(battle: &Battle, written: &Written, chronicle: &Packed) -> Option<[Value; 4]> {
    let is_due = written.pages.iter().any(|page| (page.opening.number + 1) % STEPS_SENT == 0);
    let opening = battle.chronicle.opening().filter(|_| is_due)?;
    let (opening, entries) = (i64::from(opening.number), i64::from(battle.chronicle.entries()));
    Some([battle.id().into(), opening.into(), entries.into(), chronicle.clone().into()])
}

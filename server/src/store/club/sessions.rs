//! Who is signed in.

use std::time::Duration;

use sqlx::{query, query_as};
use tinfield_protocol::limits::{SESSION_IDLES, SESSION_LASTS, SESSIONS_A_MEMBER};
use tinfield_protocol::{Account, Cause, MemberId, Millis};

use super::Verdict;
use crate::battle::SessionId;
use crate::club::PasswordHash;
use crate::store::{Connection, Result, Store, damaged};

/// A session's end is put off no more often, so that reading seldom writes.
const RENEW_EVERY: Duration = Duration::from_hours(24);

impl Store {
    /// Whose a session is. Asking counts as using it.
    pub async fn signed_in(&self, session: SessionId) -> Result<Option<Account>> {
        let (hash, now) = (session.0.to_string(), self.now().await?);
        let row = query_as(
            "SELECT member, began, expires FROM sessions WHERE hash = $1 AND expires > $2",
        );
        let row: Option<(String, i64, i64)> =
            row.bind(&hash).bind(now.0 as i64).fetch_optional(&self.readers).await?;
        let Some((member, began, expires)) = row else { return Ok(None) };
        let renewed = now.after(SESSION_IDLES).0.min(Millis(began as u64).after(SESSION_LASTS).0);
        if renewed > Millis(expires as u64).after(RENEW_EVERY).0 {
            let renew = query("UPDATE sessions SET expires = $2 WHERE hash = $1").bind(&hash);
            // A full disk must not keep him from reading.
            if let Err(error) = renew.bind(renewed as i64).execute(&self.writer).await {
                tracing::warn!(%error, "a session could not be renewed");
            }
        }
        self.member(member.parse().map_err(damaged)?).await
    }

    /// It is refused if the password that he has shown has been changed since.
    pub async fn begin_session(
        &self,
        session: SessionId,
        member: MemberId,
        shown: &PasswordHash,
    ) -> Verdict<()> {
        let (now, mut transaction) = (self.now().await?, self.club_transaction().await?);
        query(
            "DELETE FROM sessions WHERE expires <= $1 OR member = $2 AND hash NOT IN
             (SELECT hash FROM sessions WHERE member = $2 ORDER BY expires DESC LIMIT $3)",
        )
        .bind(now.0 as i64)
        .bind(member.to_string())
        .bind(SESSIONS_A_MEMBER as i64 - 1)
        .execute(&mut *transaction)
        .await?;
        let begun = query(
            "INSERT INTO sessions (hash, member, began, expires)
             SELECT $1, id, $2, $3 FROM members WHERE id = $4 AND password = $5",
        )
        .bind(session.0.to_string())
        .bind(now.0 as i64)
        .bind(now.after(SESSION_IDLES).0 as i64)
        .bind(member.to_string())
        .bind(&shown.0)
        .execute(&mut *transaction)
        .await?;
        if begun.rows_affected() == 0 {
            return Ok(Err(Cause::WrongPassword));
        }
        Ok(Ok(transaction.commit().await?))
    }

    pub async fn end_session(&self, session: SessionId) -> Result<()> {
        let end = query("DELETE FROM sessions WHERE hash = $1").bind(session.0.to_string());
        Ok(end.execute(&self.writer).await.map(drop)?)
    }

    pub async fn end_sessions(&self, member: MemberId) -> Result<()> {
        let mut transaction = self.club_transaction().await?;
        end_all(&mut transaction, member, None).await?;
        Ok(transaction.commit().await?)
    }
}

/// The ways into his seats that belong to no session are given to one that never was, and so are
/// recalled with the rest.
pub(super) async fn end_all(
    database: &mut Connection,
    member: MemberId,
    kept: Option<SessionId>,
) -> Result<()> {
    query("DELETE FROM sessions WHERE member = $1 AND hash <> $2")
        .bind(member.to_string())
        .bind(kept.map(|session| session.0.to_string()).unwrap_or_default())
        .execute(&mut *database)
        .await?;
    let orphan =
        query("UPDATE member_passes SET session = '' WHERE member = $1 AND session IS NULL");
    Ok(orphan.bind(member.to_string()).execute(database).await.map(drop)?)
}

//! Accounts. One who has been removed has no password, and counts for nothing but his name.

use sqlx::{query, query_as, query_scalar};
use tinfield_protocol::limits::MEMBERS;
use tinfield_protocol::{Account, Cause, ClubRole, ClubToken, MemberId, Millis, to_json};

use super::links::{self, Grant};
use super::{Verdict, owner, sessions};
use crate::battle::{Names, SessionId};
use crate::club::{PasswordHash, fold};
use crate::store::{Connection, Result, Store, damaged, parse};

pub struct Newcomer {
    pub id: MemberId,
    pub username: String,
    pub name: String,
    pub language: String,
    pub password: PasswordHash,
}

/// The id, username, name, role, language and time of joining.
type Row = (String, String, String, String, String, i64);

fn account((id, username, name, role, language, joined): Row) -> Result<Account> {
    let (id, role) = (id.parse().map_err(damaged)?, parse(&role)?);
    Ok(Account { id, username, name, role, language, joined: Millis(joined as u64) })
}

impl Store {
    /// By name.
    pub async fn members(&self) -> Result<Vec<Account>> {
        let rows = query_as(
            "SELECT id, username, name, role, language, joined FROM members
             WHERE password IS NOT NULL ORDER BY name_key",
        );
        rows.fetch_all(&self.readers).await?.into_iter().map(account).collect()
    }

    pub async fn member(&self, id: MemberId) -> Result<Option<Account>> {
        let row = query_as(
            "SELECT id, username, name, role, language, joined FROM members
             WHERE id = $1 AND password IS NOT NULL",
        );
        row.bind(id.to_string()).fetch_optional(&self.readers).await?.map(account).transpose()
    }

    /// Of all who have ever been members.
    pub async fn member_names(&self) -> Result<Names> {
        let rows: Vec<(String, String)> =
            query_as("SELECT id, name FROM members").fetch_all(&self.readers).await?;
        rows.into_iter().map(|(id, name)| Ok((id.parse().map_err(damaged)?, name))).collect()
    }

    pub async fn credentials(&self, username: &str) -> Result<Option<(MemberId, PasswordHash)>> {
        let row = query_as("SELECT id, password FROM members WHERE username_key = $1");
        let row: Option<(String, String)> =
            row.bind(fold(username)).fetch_optional(&self.readers).await?;
        row.map(|(id, hash)| Ok((id.parse().map_err(damaged)?, PasswordHash(hash)))).transpose()
    }

    /// Uses up an invitation.
    pub async fn enrol(&self, token: ClubToken, newcomer: &Newcomer) -> Verdict<()> {
        let (now, mut transaction) = (self.now().await?, self.club_transaction().await?);
        let Some(Grant::Join(role)) = links::take(&mut transaction, token, now).await? else {
            return Ok(Err(Cause::UnknownLink));
        };
        let Newcomer { id, username, name, language, password } = newcomer;
        let (members, namesakes): (i64, i64) = query_as(
            "SELECT COUNT(password), COUNT(CASE WHEN username_key = $1 THEN 1 END) FROM members",
        )
        .bind(fold(username))
        .fetch_one(&mut *transaction)
        .await?;
        if members as usize >= MEMBERS {
            return Ok(Err(Cause::TooMany { most: MEMBERS as u32 }));
        } else if namesakes > 0 {
            return Ok(Err(Cause::UsernameTaken));
        } else if is_name_taken(&mut transaction, name, *id).await? {
            return Ok(Err(Cause::NameTaken));
        }
        query(
            "INSERT INTO members
                 (id, username, name, username_key, name_key, password, role, language, joined)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)",
        )
        .bind(id.to_string())
        .bind(username)
        .bind(name)
        .bind(fold(username))
        .bind(fold(name))
        .bind(&password.0)
        .bind(to_json(&role))
        .bind(language)
        .bind(now.0 as i64)
        .execute(&mut *transaction)
        .await?;
        query("DELETE FROM club_links WHERE founding = 1").execute(&mut *transaction).await?;
        Ok(Ok(transaction.commit().await?))
    }

    pub async fn set_profile(&self, id: MemberId, name: &str, language: &str) -> Verdict<()> {
        let mut transaction = self.club_transaction().await?;
        if is_name_taken(&mut transaction, name, id).await? {
            return Ok(Err(Cause::NameTaken));
        }
        query(
            "UPDATE members SET name = $2, name_key = $3, language = $4
             WHERE id = $1 AND password IS NOT NULL",
        )
        .bind(id.to_string())
        .bind(name)
        .bind(fold(name))
        .bind(language)
        .execute(&mut *transaction)
        .await?;
        Ok(Ok(transaction.commit().await?))
    }

    /// Uses up a reset, and ends all his sessions.
    pub async fn reset_password(&self, token: ClubToken, new: &PasswordHash) -> Verdict<MemberId> {
        let (now, mut transaction) = (self.now().await?, self.club_transaction().await?);
        let Some(Grant::Reset(id)) = links::take(&mut transaction, token, now).await? else {
            return Ok(Err(Cause::UnknownLink));
        };
        set_password(&mut transaction, id, new, None).await?;
        transaction.commit().await?;
        Ok(Ok(id))
    }

    /// Ends his other sessions. It is refused if this one has been ended meanwhile, as by a reset.
    pub async fn change_password(
        &self,
        id: MemberId,
        session: SessionId,
        new: &PasswordHash,
    ) -> Verdict<()> {
        let mut transaction = self.club_transaction().await?;
        let found = query("SELECT 1 FROM sessions WHERE hash = $1").bind(session.0.to_string());
        if found.fetch_optional(&mut *transaction).await?.is_none() {
            return Ok(Err(Cause::SignedOut));
        }
        set_password(&mut transaction, id, new, Some(session)).await?;
        Ok(Ok(transaction.commit().await?))
    }

    /// With no role, he is removed. One who loses rank loses the unused links that he made, or he
    /// could come back by them.
    pub async fn set_role(
        &self,
        id: MemberId,
        role: Option<ClubRole>,
        by: MemberId,
    ) -> Verdict<()> {
        let mut transaction = self.club_transaction().await?;
        if role_of(&mut transaction, by).await? != Some(ClubRole::Owner) {
            return Ok(Err(Cause::NotYourRole));
        }
        let Some(was) = role_of(&mut transaction, id).await? else {
            return Ok(Err(Cause::UnknownMember));
        };
        if let Some(role) = role {
            let update = query("UPDATE members SET role = $2 WHERE id = $1").bind(id.to_string());
            update.bind(to_json(&role)).execute(&mut *transaction).await?;
        } else {
            let remove = "UPDATE members SET password = NULL, username_key = NULL, name_key = NULL
                          WHERE id = $1";
            query(remove).bind(id.to_string()).execute(&mut *transaction).await?;
            sessions::end_all(&mut transaction, id, None).await?;
            // A campaign's reader is a member, and a battle's a seat and its tenure.
            let silence = "DELETE FROM subscriptions WHERE reader = $1 OR EXISTS
                (SELECT 1 FROM member_seats
                 WHERE member = $1 AND battle = topic AND reader LIKE CAST(number AS TEXT) || '/%')";
            query(silence).bind(id.to_string()).execute(&mut *transaction).await?;
        }
        if role < Some(was) {
            let revoke = query("DELETE FROM club_links WHERE maker = $1").bind(id.to_string());
            revoke.execute(&mut *transaction).await?;
        }
        // Or whoever was given a reset of this account would be promoted with it.
        links::revoke_reset(&mut transaction, id).await?;
        let owners = query("SELECT 1 FROM members WHERE role = $1 AND password IS NOT NULL");
        if owners.bind(owner()).fetch_optional(&mut *transaction).await?.is_none() {
            return Ok(Err(Cause::LastOwner));
        }
        Ok(Ok(transaction.commit().await?))
    }
}

/// A write asks again within its transaction, since he may have lost it while his request arrived.
pub(super) async fn role_of(database: &mut Connection, id: MemberId) -> Result<Option<ClubRole>> {
    let role = query_scalar("SELECT role FROM members WHERE id = $1 AND password IS NOT NULL");
    let role: Option<String> = role.bind(id.to_string()).fetch_optional(database).await?;
    role.map(|role| parse(&role)).transpose()
}

async fn is_name_taken(database: &mut Connection, name: &str, but: MemberId) -> Result<bool> {
    let other = query("SELECT 1 FROM members WHERE name_key = $1 AND id <> $2");
    Ok(other.bind(fold(name)).bind(but.to_string()).fetch_optional(database).await?.is_some())
}

async fn set_password(
    database: &mut Connection,
    id: MemberId,
    new: &PasswordHash,
    kept: Option<SessionId>,
) -> Result<()> {
    let update = query("UPDATE members SET password = $2 WHERE id = $1 AND password IS NOT NULL");
    update.bind(id.to_string()).bind(&new.0).execute(&mut *database).await?;
    links::revoke_reset(database, id).await?;
    sessions::end_all(database, id, kept).await
}

//! Invitations to the club, and resets of passwords. Each works once, and only its hash is kept.

use sqlx::{query, query_as, query_scalar};
use tinfield_protocol::limits::{CLUB_INVITATION_LASTS, CLUB_INVITATIONS, RESET_LASTS};
use tinfield_protocol::{
    Cause, ClubInvitation, ClubInvitationId, ClubRole, ClubToken, Hash, IssuedLink, MemberId,
    Millis, to_json,
};

use super::Verdict;
use super::members::role_of;
use crate::hall::random;
use crate::store::{Connection, Result, Store, damaged, parse};

/// Each server prints its own first link, and this many of the latest work.
const FOUNDING_LINKS: i64 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grant {
    Join(ClubRole),
    Reset(MemberId),
}

impl Grant {
    /// The least role that may give it.
    pub fn needs(self) -> ClubRole {
        if self == Self::Join(ClubRole::Member) { ClubRole::Coordinator } else { ClubRole::Owner }
    }
}

pub struct NewLink {
    pub grant: Grant,
    pub note: Option<String>,
    /// None for the command line.
    pub maker: Option<MemberId>,
}

impl Store {
    /// A reset replaces any earlier one of the same account.
    pub async fn issue_link(&self, link: NewLink) -> Verdict<IssuedLink> {
        let (now, mut transaction) = (self.now().await?, self.club_transaction().await?);
        if let Some(maker) = link.maker
            && role_of(&mut transaction, maker).await? < Some(link.grant.needs())
        {
            return Ok(Err(Cause::NotYourRole));
        }
        let lapsed = query("DELETE FROM club_links WHERE expires <= $1").bind(now.0 as i64);
        lapsed.execute(&mut *transaction).await?;
        match link.grant {
            Grant::Reset(member) => {
                if role_of(&mut transaction, member).await?.is_none() {
                    return Ok(Err(Cause::UnknownMember));
                }
                revoke_reset(&mut transaction, member).await?;
            }
            Grant::Join(role) => {
                let open = query_scalar("SELECT COUNT(role) FROM club_links WHERE founding = 0");
                let open: i64 = open.fetch_one(&mut *transaction).await?;
                if open as usize >= CLUB_INVITATIONS {
                    return Ok(Err(Cause::TooMany { most: CLUB_INVITATIONS as u32 }));
                } else if role != ClubRole::Owner && !is_founded(&mut transaction).await? {
                    return Ok(Err(Cause::LastOwner));
                }
            }
        }
        let issued = insert(&mut transaction, link, false, now).await?;
        transaction.commit().await?;
        Ok(Ok(issued))
    }

    /// An invitation to be the owner, unless there is one. It ends as soon as there is.
    pub async fn founding_link(&self) -> Result<Option<IssuedLink>> {
        let (now, mut transaction) = (self.now().await?, self.club_transaction().await?);
        if is_founded(&mut transaction).await? {
            return Ok(None);
        }
        let link = NewLink { grant: Grant::Join(ClubRole::Owner), note: None, maker: None };
        let old = "DELETE FROM club_links WHERE founding = 1 AND id NOT IN
                   (SELECT id FROM club_links WHERE founding = 1 ORDER BY expires DESC LIMIT $1)";
        query(old).bind(FOUNDING_LINKS - 1).execute(&mut *transaction).await?;
        let issued = insert(&mut transaction, link, true, now).await?;
        transaction.commit().await?;
        Ok(Some(issued))
    }

    pub async fn look_at_link(&self, token: ClubToken) -> Result<Option<Grant>> {
        let row = query_as("SELECT role, member FROM club_links WHERE hash = $1 AND expires > $2");
        let row = row.bind(hash_of(token)).bind(self.now().await?.0 as i64);
        row.fetch_optional(&self.readers).await?.map(grant).transpose()
    }

    /// The latest first.
    pub async fn invitations(&self) -> Result<Vec<ClubInvitation>> {
        let rows = query_as(
            "SELECT link.id, link.role, note, name, expires
             FROM club_links AS link LEFT JOIN members ON members.id = maker
             WHERE link.role IS NOT NULL AND expires > $1 ORDER BY expires DESC",
        );
        let rows: Vec<(String, String, _, _, i64)> =
            rows.bind(self.now().await?.0 as i64).fetch_all(&self.readers).await?;
        let invitations = rows.into_iter().map(|(id, role, note, by, expires)| {
            let (id, role) = (id.parse().map_err(damaged)?, parse(&role)?);
            Ok(ClubInvitation { id, role, note, by, expires: Millis(expires as u64) })
        });
        invitations.collect()
    }

    pub async fn revoke_invitation(&self, id: ClubInvitationId) -> Result<()> {
        let revoke = query("DELETE FROM club_links WHERE id = $1").bind(id.to_string());
        Ok(revoke.execute(&self.writer).await.map(drop)?)
    }
}

async fn is_founded(database: &mut Connection) -> Result<bool> {
    Ok(query("SELECT 1 FROM members LIMIT 1").fetch_optional(database).await?.is_some())
}

async fn insert(
    database: &mut Connection,
    NewLink { grant, note, maker }: NewLink,
    is_founding: bool,
    now: Millis,
) -> Result<IssuedLink> {
    let (role, member, lasts) = match grant {
        Grant::Join(role) => (Some(to_json(&role)), None, CLUB_INVITATION_LASTS),
        Grant::Reset(member) => (None, Some(member.to_string()), RESET_LASTS),
    };
    let (id, token, expires) = (ClubInvitationId(random()), ClubToken(random()), now.after(lasts));
    query(
        "INSERT INTO club_links (hash, id, role, member, founding, note, maker, expires)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8)",
    )
    .bind(hash_of(token))
    .bind(id.to_string())
    .bind(role)
    .bind(member)
    .bind(i64::from(is_founding))
    .bind(note)
    .bind(maker.map(|maker| maker.to_string()))
    .bind(expires.0 as i64)
    .execute(database)
    .await?;
    Ok(IssuedLink { id, token, expires })
}

/// Uses it up, if the transaction is committed.
pub(super) async fn take(
    database: &mut Connection,
    token: ClubToken,
    now: Millis,
) -> Result<Option<Grant>> {
    let take = "DELETE FROM club_links WHERE hash = $1 AND expires > $2 RETURNING role, member";
    let mut taken =
        query_as(take).bind(hash_of(token)).bind(now.0 as i64).fetch_all(database).await?;
    taken.pop().map(grant).transpose()
}

pub(super) async fn revoke_reset(database: &mut Connection, member: MemberId) -> Result<()> {
    let revoke = query("DELETE FROM club_links WHERE member = $1").bind(member.to_string());
    Ok(revoke.execute(database).await.map(drop)?)
}

fn grant((role, member): (Option<String>, Option<String>)) -> Result<Grant> {
    match role {
        Some(role) => parse(&role).map(Grant::Join),
        None => member.unwrap_or_default().parse().map(Grant::Reset).map_err(damaged),
    }
}

fn hash_of(token: ClubToken) -> String {
    Hash::of(&[b"tinfield/club-link", &token.0]).to_string()
}

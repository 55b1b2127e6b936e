//! The routes by which a club is run: its members and its invitations.

use axum::Json;
use axum::extract::rejection::PathRejection;
use axum::extract::{Path, State};
use axum::http::{Method, StatusCode};
use tinfield_protocol::limits::CLUB_NAME_CHARS;
use tinfield_protocol::{
    Account, Cause, ClubInvitation, ClubInvitationId, ClubRole, InviteMember, IssuedLink, MemberId,
    SetRole,
};

use super::Member;
use crate::club::{Session, names};
use crate::store::{Grant, NewLink};
use crate::web::Site;
use crate::web::openapi::{Api, Route};
use crate::web::reply::{Refused, Reply};
use crate::web::request::{Body, Shared};

type Done = Result<StatusCode, Refused>;
type Named<T> = Result<Path<T>, PathRejection>;

pub fn routes() -> Api {
    let of_one = |route: Route| route.of::<MemberId>().for_members();
    Api::default()
        .route(
            Route::get("/club/members", "The members").for_members().gives::<Vec<Account>>(),
            list,
        )
        .route(
            of_one(Route::new(Method::PUT, "/club/members/{id}/role", "Gives a member a role"))
                .takes::<SetRole>(),
            set_role,
        )
        .route(
            of_one(Route::post("/club/members/{id}/reset", "A link that sets his password"))
                .gives::<IssuedLink>(),
            reset,
        )
        .route(of_one(Route::new(Method::DELETE, "/club/members/{id}", "Removes him")), remove)
        .route(
            Route::get("/club/invitations", "The unused invitations that the asker may revoke")
                .for_members()
                .gives::<Vec<ClubInvitation>>(),
            invitations,
        )
        .route(
            Route::post("/club/invitations", "Invites somebody to the club")
                .for_members()
                .takes::<InviteMember>()
                .gives::<IssuedLink>(),
            invite,
        )
        .route(
            Route::new(Method::DELETE, "/club/invitations/{id}", "Revokes an invitation")
                .of::<ClubInvitationId>()
                .for_members(),
            revoke,
        )
}

async fn list(State(site): Shared, _: Member) -> Reply<Vec<Account>> {
    Ok(Json(site.hall.store.members().await?))
}

/// The member whom an owner has named.
fn subject(session: &Session, id: Named<MemberId>) -> Result<MemberId, Cause> {
    session.may(ClubRole::Owner)?;
    id.map(|Path(id)| id).map_err(|_| Cause::UnknownMember)
}

async fn set_role(
    State(site): Shared,
    Member(session): Member,
    id: Named<MemberId>,
    Body(SetRole { role }): Body<SetRole>,
) -> Done {
    let member = subject(&session, id)?;
    site.hall.store.set_role(member, Some(role), session.account.id).await??;
    tracing::info!(%member, ?role, by = %session.account.id, "a role was given");
    Ok(StatusCode::NO_CONTENT)
}

async fn remove(State(site): Shared, Member(session): Member, id: Named<MemberId>) -> Done {
    let member = subject(&session, id)?;
    site.accounts.remove(member, session.account.id).await?;
    tracing::info!(%member, by = %session.account.id, "a member was removed");
    Ok(StatusCode::NO_CONTENT)
}

async fn reset(
    State(site): Shared,
    Member(session): Member,
    id: Named<MemberId>,
) -> Reply<IssuedLink> {
    let (member, by) = (subject(&session, id)?, session.account.id);
    let link = NewLink { grant: Grant::Reset(member), note: None, maker: Some(by) };
    let issued = site.hall.store.issue_link(link).await??;
    tracing::info!(%member, %by, "a reset was issued");
    Ok(Json(issued))
}

async fn revocable(site: &Site, session: &Session) -> Result<Vec<ClubInvitation>, Cause> {
    session.may(ClubRole::Coordinator)?;
    let mut invitations = site.hall.store.invitations().await?;
    invitations.retain(|invitation| session.may_invite(invitation.role).is_ok());
    Ok(invitations)
}

async fn invitations(State(site): Shared, Member(session): Member) -> Reply<Vec<ClubInvitation>> {
    Ok(Json(revocable(&site, &session).await?))
}

async fn invite(
    State(site): Shared,
    Member(session): Member,
    Body(InviteMember { role, note }): Body<InviteMember>,
) -> Reply<IssuedLink> {
    session.may_invite(role)?;
    let note = names::optional_line(note.as_deref(), CLUB_NAME_CHARS)?;
    let link = NewLink { grant: Grant::Join(role), note, maker: Some(session.account.id) };
    Ok(Json(site.hall.store.issue_link(link).await??))
}

async fn revoke(State(site): Shared, Member(session): Member, id: Named<ClubInvitationId>) -> Done {
    let known = revocable(&site, &session).await?;
    let id = id.ok().map(|Path(id)| id).filter(|&id| known.iter().any(|it| it.id == id));
    site.hall.store.revoke_invitation(id.ok_or(Cause::UnknownLink)?).await?;
    Ok(StatusCode::NO_CONTENT)
}

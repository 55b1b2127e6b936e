//! The club's routes.

mod battles;
mod cookies;
mod members;
mod signing;

use axum::Json;
use axum::extract::State;
use axum::http::Method;
pub use cookies::{Asker, Member, Visitor};
use tinfield_protocol::limits::{CLUB_NAME_CHARS, NAME_CHARS};
use tinfield_protocol::{Account, Club, ClubLink, ClubRole, LookAtLink, SetClub, SetProfile};

use super::Site;
use super::openapi::{Api, Route};
use crate::club::names;
use crate::web::reply::Reply;
use crate::web::request::{Body, Shared};

pub fn routes() -> Api {
    Api::default()
        .route(Route::get("/club", "The club, and who is signed in").gives::<Club>(), club)
        .route(
            Route::new(Method::PUT, "/club", "Names the club, and allows casual battles or not")
                .for_members()
                .takes::<SetClub>()
                .gives::<Club>(),
            set_club,
        )
        .route(
            Route::new(Method::PUT, "/club/me", "Sets the member's name and language")
                .for_members()
                .takes::<SetProfile>()
                .gives::<Club>(),
            set_profile,
        )
        .route(
            Route::post("/club/look", "What an invitation or a reset is for; uses nothing up")
                .takes::<LookAtLink>()
                .gives::<ClubLink>(),
            look,
        )
        .merge(signing::routes())
        .merge(members::routes())
        .merge(battles::routes())
}

async fn club_for(site: &Site, me: Option<Account>) -> Reply<Club> {
    Ok(Json(Club { me, ..site.hall.store.club().await? }))
}

async fn club(State(site): Shared, Asker(session): Asker) -> Reply<Club> {
    club_for(&site, session.map(|session| session.account)).await
}

async fn set_club(
    State(site): Shared,
    Member(session): Member,
    Body(SetClub { name, casual }): Body<SetClub>,
) -> Reply<Club> {
    session.may(ClubRole::Owner)?;
    let name = names::optional_line(name.as_deref(), CLUB_NAME_CHARS)?;
    site.hall.store.set_club(name, casual).await?;
    club_for(&site, Some(session.account)).await
}

async fn set_profile(
    State(site): Shared,
    Member(session): Member,
    Body(SetProfile { name, language }): Body<SetProfile>,
) -> Reply<Club> {
    let (id, name) = (session.account.id, names::line(&name, NAME_CHARS)?);
    let set = site.hall.store.set_profile(id, &name, names::language(&language)?);
    set.await??;
    club_for(&site, Some(Account { name, language, ..session.account })).await
}

async fn look(
    State(site): Shared,
    Body(LookAtLink { token }): Body<LookAtLink>,
) -> Reply<ClubLink> {
    Ok(Json(site.accounts.look(token).await?))
}

//! The routes by which a member's battles follow him.

use axum::Json;
use axum::extract::rejection::PathRejection;
use axum::extract::{Path, State};
use tinfield_protocol::limits::SEATS_ASKED;
use tinfield_protocol::{AskSeat, BattleId, Cause, MyBattles, OwnSeat, Summary};

use super::Member;
use crate::web::openapi::{Api, Route};
use crate::web::reply::Reply;
use crate::web::request::{Body, Shared};

pub fn routes() -> Api {
    Api::default()
        .route(
            Route::get("/club/battles", "How the battle of each of the member's seats stands")
                .for_members()
                .gives::<Vec<Summary>>(),
            list,
        )
        .route(
            Route::post("/club/claims", "Makes the seats of these secrets the member's")
                .for_members()
                .takes::<MyBattles>()
                .gives::<Vec<bool>>(),
            claim,
        )
        .route(
            Route::post("/club/battles/{id}/seat", "This session's secret for a seat of his")
                .of::<BattleId>()
                .for_members()
                .takes::<AskSeat>()
                .gives::<OwnSeat>(),
            seat,
        )
}

async fn list(State(site): Shared, Member(session): Member) -> Reply<Vec<Summary>> {
    Ok(Json(site.hall.battles_of(&session).await?))
}

async fn claim(
    State(site): Shared,
    Member(session): Member,
    Body(MyBattles { secrets }): Body<MyBattles>,
) -> Reply<Vec<bool>> {
    if secrets.len() > SEATS_ASKED {
        return Err(Cause::TooMany { most: SEATS_ASKED as u32 }.into());
    }
    let mut claimed = Vec::new();
    for secret in secrets {
        claimed.push(site.hall.claim(&session, secret.into()).await?);
    }
    Ok(Json(claimed))
}

async fn seat(
    State(site): Shared,
    Member(session): Member,
    battle: Result<Path<BattleId>, PathRejection>,
    Body(AskSeat { seat }): Body<AskSeat>,
) -> Reply<OwnSeat> {
    let Path(battle) = battle.map_err(|_| Cause::UnknownSeat)?;
    Ok(Json(site.hall.lend(&session, battle, seat).await?))
}

//! How a campaign's player asks to be told of it.

use std::net::SocketAddr;

use axum::extract::{ConnectInfo, State};
use tinfield_protocol::campaign::Denial;
use tinfield_protocol::rules::campaign::Refusal;
use tinfield_protocol::{BattleId, Notices, Subscribe};

use super::{get, post};
use crate::post::campaigns::{pending, topic};
use crate::web::club::Member;
use crate::web::notices::{describe, grant};
use crate::web::openapi::Api;
use crate::web::reply::Reply;
use crate::web::request::{Body, Path, Shared};

pub fn routes() -> Api {
    Api::default()
        .route(
            get("/notices", "How the member can be told of it, and is").gives::<Notices>(),
            notices,
        )
        .route(
            post("/notices", "Changes how a player is told")
                .takes::<Subscribe>()
                .gives::<Notices>(),
            subscribe,
        )
}

async fn notices(
    State(site): Shared,
    Member(session): Member,
    Path(id): Path<BattleId>,
) -> Reply<Notices> {
    let season = site.seasons.load(id).await?;
    describe(&site, &topic(&season), &session.account.id.to_string()).await
}

async fn subscribe(
    State(site): Shared,
    ConnectInfo(client): ConnectInfo<SocketAddr>,
    Member(session): Member,
    Path(id): Path<BattleId>,
    Body(wish): Body<Subscribe>,
) -> Reply<Notices> {
    let (season, member) = (site.seasons.load(id).await?, session.account.id);
    season.office.post_of(member).ok_or(Denial::NoSeat)?;
    let pending = match season.is_over() {
        true => Err(Refusal::Over.into()),
        false => Ok(pending(&season, member, site.hall.now())),
    };
    grant(&site, client, (topic(&season), member.to_string()), wish, pending).await
}

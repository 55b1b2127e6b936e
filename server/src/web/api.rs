//! The routes under `api/`.

use std::net::SocketAddr;
use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::rejection::{BytesRejection, PathRejection, QueryRejection};
use axum::extract::{ConnectInfo, Path, Query, State};
use axum::response::IntoResponse;
use axum::routing::{get, post};
use axum::{Json, Router};
use tinfield_protocol::limits::SEATS_ASKED;
use tinfield_protocol::rules::{BookName, Rulebook, Scenario};
use tinfield_protocol::{
    Admission, Cause, Challenge, Company, CreateBattle, Created, Invite, InviteTo, Join, Joined,
    MyBattles, RuleEntry, SeatBot, ServerInfo, Summary, TransferSeat, Vacancy,
};

use super::Site;
use super::reply::{Bearer, Body, Refused, attachment, unread};
use crate::words::{Language, rulebook};

type Shared = State<Arc<Site>>;
pub type Reply<T> = Result<Json<T>, Refused>;

pub fn routes() -> Router<Arc<Site>> {
    Router::new()
        .route("/server", get(server))
        .route("/scenarios", get(scenarios))
        .route("/rulebooks/{book}", get(rules))
        .route("/rulebook", get(battle_rules))
        .route("/battles", post(create))
        .route("/challenges", post(challenge))
        .route("/bots", post(seat_bot))
        .route("/invitations", post(invite))
        .route("/invitations/look", post(look))
        .route("/transfers", post(transfer))
        .route("/rematch", post(rematch))
        .route("/tickets", post(ticket))
        .route("/join", post(join))
        .route("/my-battles", post(my_battles))
        .route("/record", get(record))
}

async fn server(State(site): Shared) -> Reply<ServerInfo> {
    let addresses = site.hall.store.addresses().await.map_err(Cause::from)?;
    Ok(Json(ServerInfo {
        version: env!("CARGO_PKG_VERSION").into(),
        key: site.hall.key(),
        public_url: addresses.public.map(|url| url.to_string()),
    }))
}

async fn scenarios(State(site): Shared) -> Json<Vec<Arc<Scenario>>> {
    Json(site.scenarios.clone())
}

#[derive(serde::Deserialize)]
pub struct Reader {
    #[serde(default)]
    pub language: Language,
}

async fn rules(
    book: Result<Path<BookName>, PathRejection>,
    reader: Result<Query<Reader>, QueryRejection>,
) -> Reply<Vec<RuleEntry>> {
    let Path(book) = book.map_err(|_| Cause::NotFound)?;
    let Query(Reader { language }) = reader.map_err(Cause::malformed)?;
    Ok(Json(rulebook(language, &Rulebook::standard(book))))
}

/// The rules that a seat's battle began with, house rules included.
async fn battle_rules(
    State(site): Shared,
    Bearer(secret): Bearer,
    reader: Result<Query<Reader>, QueryRejection>,
) -> Reply<Vec<RuleEntry>> {
    let Query(Reader { language }) = reader.map_err(Cause::malformed)?;
    Ok(Json(rulebook(language, &site.scenario_of(secret).await?.rules)))
}

async fn create(
    State(site): Shared,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    Body(CreateBattle { scenario, side, terms, name }): Body<CreateBattle>,
) -> Reply<Created> {
    let scenario = allow_battle(&site, peer, &scenario).await?;
    Ok(Json(site.hall.create(scenario, side, &terms.unwrap_or_default(), name.as_deref()).await?))
}

async fn challenge(
    State(site): Shared,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    Body(Challenge { scenario, side, bot, terms }): Body<Challenge>,
) -> Reply<Invite> {
    let scenario = allow_battle(&site, peer, &scenario).await?;
    Ok(Json(Invite {
        invitation: site.hall.challenge(scenario, side, &terms.unwrap_or_default(), bot).await?,
    }))
}

/// The scenario for a new battle, which is counted against the rate of whoever asks.
async fn allow_battle(site: &Site, peer: SocketAddr, name: &str) -> Result<Arc<Scenario>, Cause> {
    let scenario = site.scenario(name).await?;
    site.rates.battle(peer.ip())?;
    Ok(scenario)
}

async fn seat_bot(
    State(site): Shared,
    Bearer(secret): Bearer,
    Body(request): Body<SeatBot>,
) -> Reply<Option<Company>> {
    Ok(Json(site.hall.seat_bot(secret, request).await?))
}

async fn invite(
    State(site): Shared,
    Bearer(secret): Bearer,
    body: Result<Bytes, BytesRejection>,
) -> Reply<Invite> {
    let InviteTo { seat } = match &*body.map_err(unread)? {
        [] => InviteTo::default(),
        body => serde_json::from_slice(body).map_err(Cause::malformed)?,
    };
    Ok(Json(Invite { invitation: site.hall.invite(secret, seat).await? }))
}

async fn transfer(
    State(site): Shared,
    Bearer(secret): Bearer,
    Body(TransferSeat { transfer }): Body<TransferSeat>,
) -> Reply<Invite> {
    Ok(Json(Invite { invitation: site.hall.transfer(secret, transfer).await? }))
}

/// It counts as a new battle, or a bot would agree to any number of them.
async fn rematch(
    State(site): Shared,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    Bearer(secret): Bearer,
) -> Reply<Invite> {
    site.rates.battle(peer.ip())?;
    Ok(Json(Invite { invitation: site.hall.rematch(secret).await? }))
}

async fn ticket(State(site): Shared, Bearer(secret): Bearer) -> Reply<Admission> {
    Ok(Json(Admission { ticket: site.hall.ticket(secret).await? }))
}

async fn look(State(site): Shared, Body(invite): Body<Invite>) -> Reply<Vacancy> {
    Ok(Json(site.hall.look(invite.invitation.into()).await?))
}

async fn join(State(site): Shared, Body(join): Body<Join>) -> Reply<Joined> {
    Ok(Json(site.hall.join(join).await?))
}

async fn my_battles(
    State(site): Shared,
    Body(mine): Body<MyBattles>,
) -> Reply<Vec<Option<Summary>>> {
    if mine.secrets.len() > SEATS_ASKED {
        return Err(Cause::TooMany { most: SEATS_ASKED as u32 }.into());
    }
    let mut summaries = Vec::new();
    for secret in mine.secrets {
        summaries.push(site.hall.summary(secret.into()).await?);
    }
    Ok(Json(summaries))
}

async fn record(State(site): Shared, Bearer(secret): Bearer) -> Result<impl IntoResponse, Refused> {
    let (name, text) = site.hall.export(secret).await?;
    Ok(attachment(&name, "application/jsonl", text))
}

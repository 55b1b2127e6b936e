//! The routes under `api/`.

use std::net::SocketAddr;
use std::sync::Arc;

use axum::Json;
use axum::extract::{ConnectInfo, State};
use axum::response::Response;
use tinfield_protocol::limits::SEATS_ASKED;
use tinfield_protocol::rules::{BookName, Rulebook, Scenario};
use tinfield_protocol::{
    Admission, Cause, Challenge, Company, CreateBattle, Created, Invite, InviteTo, Join, Joined,
    MyBattles, RuleEntry, SeatBot, SeatSecret, ServerInfo, Summary, TransferSeat, Vacancy,
    from_json,
};

use super::Site;
use super::club::Visitor;
use super::openapi::{Api, Route, SEAT};
use super::reply::{Refused, Reply};
use super::request::{Bearer, Body, File, Path, Query, Reader, Shared};
use crate::club::Session;
use crate::words::rulebook;

pub fn routes() -> Api {
    Api::default()
        .route(
            Route::get("/server", "The server's version, key and public address")
                .gives::<ServerInfo>(),
            server,
        )
        .route(
            Route::get("/scenarios", "The scenarios on offer").gives::<Vec<Scenario>>(),
            scenarios,
        )
        .route(
            Route::get("/rulebooks/{book}", "A standard rulebook")
                .of::<BookName>()
                .query::<Reader>()
                .gives::<Vec<RuleEntry>>(),
            rules,
        )
        .route(
            Route::get("/rulebook", "The rules of the seat's battle")
                .only_for(SEAT)
                .query::<Reader>()
                .gives::<Vec<RuleEntry>>(),
            battle_rules,
        )
        .route(
            Route::post("/battles", "Begins a battle").takes::<CreateBattle>().gives::<Created>(),
            create,
        )
        .route(
            Route::post("/challenges", "Begins a battle against a bot")
                .takes::<Challenge>()
                .gives::<Invite>(),
            challenge,
        )
        .route(
            Route::post("/bots", "Gives an empty seat to a bot")
                .only_for(SEAT)
                .takes::<SeatBot>()
                .gives::<Option<Company>>(),
            seat_bot,
        )
        .route(
            Route::post("/invitations", "Replaces the invitation to an empty seat")
                .only_for(SEAT)
                .takes::<InviteTo>()
                .or_nothing()
                .gives::<Invite>(),
            invite,
        )
        .route(
            Route::post("/invitations/look", "What an invitation is to; uses nothing up")
                .takes::<Invite>()
                .gives::<Vacancy>(),
            look,
        )
        .route(
            Route::post("/transfers", "An invitation that takes the seat to another device")
                .only_for(SEAT)
                .takes::<TransferSeat>()
                .gives::<Invite>(),
            transfer,
        )
        .route(
            Route::post("/rematch", "An invitation to the seat's place in an agreed rematch")
                .only_for(SEAT)
                .gives::<Invite>(),
            rematch,
        )
        .route(
            Route::post("/tickets", "The spectators' ticket").only_for(SEAT).gives::<Admission>(),
            ticket,
        )
        .route(
            Route::post("/join", "Takes a seat by an invitation").takes::<Join>().gives::<Joined>(),
            join,
        )
        .route(
            Route::post("/my-battles", "How the battle of each secret stands")
                .takes::<MyBattles>()
                .gives::<Vec<Option<Summary>>>(),
            my_battles,
        )
        .route(
            Route::get("/record", "The record, or before the end what the seat may see of it")
                .only_for(SEAT)
                .gives_file("application/jsonl"),
            record,
        )
}

async fn server(State(site): Shared) -> Reply<ServerInfo> {
    let addresses = site.hall.store.addresses().await?;
    Ok(Json(ServerInfo {
        version: env!("CARGO_PKG_VERSION").into(),
        key: site.hall.key(),
        public_url: addresses.public.map(|url| url.to_string()),
    }))
}

async fn scenarios(State(site): Shared) -> Json<Vec<Arc<Scenario>>> {
    Json(site.scenarios.clone())
}

async fn rules(
    Path(book): Path<BookName>,
    Query(Reader { language }): Query<Reader>,
) -> Reply<Vec<RuleEntry>> {
    Ok(Json(rulebook(language, &Rulebook::standard(book))))
}

/// The rules that a seat's battle began with, house rules included.
async fn battle_rules(
    State(site): Shared,
    Bearer(secret): Bearer,
    Query(Reader { language }): Query<Reader>,
) -> Reply<Vec<RuleEntry>> {
    Ok(Json(rulebook(language, &site.scenario_of(secret).await?.rules)))
}

async fn create(
    State(site): Shared,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    Visitor(member): Visitor,
    Body(CreateBattle { scenario, side, terms, name }): Body<CreateBattle>,
) -> Reply<Created> {
    let scenario = allow_battle(&site, peer, &scenario).await?;
    let (terms, name) = (terms.unwrap_or_default(), name_for(member.as_ref(), name));
    let created = site.hall.create(scenario, side, &terms, name.as_deref()).await?;
    keep_for(&site, member, created.secret).await;
    Ok(Json(created))
}

fn name_for(member: Option<&Session>, given: Option<String>) -> Option<String> {
    given.filter(|name| !name.trim().is_empty()).or(member.map(|it| it.account.name.clone()))
}

/// He has the seat even if this fails, and can claim it later.
async fn keep_for(site: &Site, member: Option<Session>, secret: SeatSecret) {
    if let Some(session) = member
        && let Err(cause) = site.hall.claim(&session, secret.into()).await
    {
        tracing::warn!(%cause, "a new seat could not be made its member's");
    }
}

async fn challenge(
    State(site): Shared,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    _: Visitor,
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

async fn invite(State(site): Shared, Bearer(secret): Bearer, File(body): File) -> Reply<Invite> {
    let InviteTo { seat } = match &*body {
        [] => InviteTo::default(),
        body => from_json(body)?,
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
    _: Visitor,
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

async fn join(
    State(site): Shared,
    Visitor(member): Visitor,
    Body(join): Body<Join>,
) -> Reply<Joined> {
    let (secret, name) = (join.secret, name_for(member.as_ref(), join.name));
    let joined = site.hall.join(Join { name, ..join }).await?;
    keep_for(&site, member, secret).await;
    Ok(Json(joined))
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

async fn record(State(site): Shared, Bearer(secret): Bearer) -> Result<Response, Refused> {
    let (name, text) = site.hall.export(secret).await?;
    site.downloads.record(&name, text)
}

//! The routes by which a player asks to be told, and to be told no more.

use std::net::SocketAddr;
use std::sync::Arc;

use axum::Json;
use axum::extract::rejection::PathRejection;
use axum::extract::{ConnectInfo, Path, State};
use axum::http::StatusCode;
use axum::response::Redirect;
use tinfield_protocol::{Cause, ConfirmEmail, MailToken, Notices, Subscribe};

use super::Site;
use super::openapi::{Api, Route, SEAT};
use super::rates::household;
use super::reply::{Refused, Reply};
use super::request::{Bearer, Body, Shared};
use crate::battle::{Battle, Pass};
use crate::post::Letter;
use crate::post::battles::{pending, reader, topic};

type Token = Result<Path<MailToken>, PathRejection>;

pub fn routes() -> Api {
    Api::default()
        .route(
            Route::get("/notices", "How the seat can be told, and is")
                .only_for(SEAT)
                .gives::<Notices>(),
            notices,
        )
        .route(
            Route::post("/notices", "Changes how the seat is told")
                .only_for(SEAT)
                .takes::<Subscribe>()
                .gives::<Notices>(),
            subscribe,
        )
        .route(
            Route::post("/notices/confirm", "Confirms an email address").takes::<ConfirmEmail>(),
            confirm,
        )
        .route(
            Route::get("/notices/stop/{token}", "Leads to the page that stops emails")
                .of::<MailToken>()
                .answers(StatusCode::SEE_OTHER),
            offer_to_stop,
        )
        .route(Route::post("/notices/stop/{token}", "Stops emails").of::<MailToken>(), stop)
}

pub async fn deliver(site: Arc<Site>) {
    site.stopping.run_until_cancelled(site.post.deliver(&site.hall.store, site.listening)).await;
}

async fn notices(State(site): Shared, Bearer(secret): Bearer) -> Reply<Notices> {
    let battle = battle_of(&site, secret).await?;
    describe(&site, &topic(&battle), &reader(battle.seating.held_by(secret)?)).await
}

async fn subscribe(
    State(site): Shared,
    ConnectInfo(client): ConnectInfo<SocketAddr>,
    Bearer(secret): Bearer,
    Body(wish): Body<Subscribe>,
) -> Reply<Notices> {
    let (store, battle) = (&site.hall.store, battle_of(&site, secret).await?);
    let seat = battle.seating.held_by(secret)?;
    let now = store.now().await?;
    let pending = battle.opening().map(|_| pending(&battle, seat, now));
    grant(&site, client, (topic(&battle), reader(seat)), wish, pending).await
}

/// `pending` is a refusal if the topic will have no more news, and can then only be stopped.
pub(super) async fn grant(
    site: &Site,
    client: SocketAddr,
    (topic, reader): (String, String),
    wish: Subscribe,
    pending: Result<Vec<Letter>, Cause>,
) -> Reply<Notices> {
    let store = &site.hall.store;
    let (address, locale) = match wish {
        Subscribe::Email { address, locale } => (Some(address), locale),
        Subscribe::Channel { locale } => (None, locale),
        Subscribe::Stop { by } => {
            store.unsubscribe(&topic, &reader, by).await?;
            return describe(site, &topic, &reader).await;
        }
    };
    let email = address.as_deref().map(|address| (address, household(client.ip())));
    site.post.subscribe(store, (topic.clone(), reader.clone()), email, locale, pending?).await?;
    describe(site, &topic, &reader).await
}

async fn confirm(
    State(site): Shared,
    Body(ConfirmEmail { token }): Body<ConfirmEmail>,
) -> Result<StatusCode, Refused> {
    site.post.confirm(&site.hall.store, token).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Scanners open every link in an email, so a GET only leads to the page with the button.
async fn offer_to_stop(token: Token) -> Result<Redirect, Refused> {
    let Path(token) = token.map_err(|_| Cause::UnknownMailToken)?;
    Ok(Redirect::to(&format!("../../../#/notices/stop/{token}")))
}

/// A mail program's own button posts a form here, which is not read.
async fn stop(State(site): Shared, token: Token) -> Result<StatusCode, Refused> {
    let Path(token) = token.map_err(|_| Cause::UnknownMailToken)?;
    site.hall.store.stop_mail(token).await?;
    Ok(StatusCode::NO_CONTENT)
}

async fn battle_of(site: &Site, secret: Pass) -> Result<Battle, Cause> {
    let id = site.hall.store.find(secret).await?.ok_or(Cause::UnknownSeat)?;
    Ok(site.hall.store.load(id).await?)
}

pub(super) async fn describe(site: &Site, topic: &str, reader: &str) -> Reply<Notices> {
    let subscribed = site.hall.store.subscribed(topic, reader).await?;
    Ok(Json(Notices { offered: site.post.offered(), subscribed }))
}

//! The routes under `api/drafts`: the editor's questions. None of them keeps anything.

use std::net::SocketAddr;

use axum::Json;
use axum::extract::{ConnectInfo, State};
use axum::response::IntoResponse;
use axum::response::sse::{Event, Sse};
use futures_util::{StreamExt, stream};
use tinfield_protocol::rules::draft::{Appraisal, Draft, Palette};
use tinfield_protocol::rules::geometry::Point;
use tinfield_protocol::rules::{self, BookName, DeadGround};
use tinfield_protocol::{AskDeadGround, AskPlaces, AskTrial, Balance, Cause, Manuscript, to_json};

use super::openapi::{Api, Route};
use super::reply::{Refused, Reply};
use super::request::{Body, File, Path, Shared};
use crate::workshop;

pub fn routes() -> Api {
    Api::default()
        .route(
            Route::get("/palettes/{book}", "What a scenario of this book can be made of")
                .of::<BookName>()
                .gives::<Palette>(),
            palette,
        )
        .route(
            Route::post("/drafts/read", "Reads a scenario's file")
                .takes_file()
                .gives::<Manuscript>(),
            read,
        )
        .route(
            Route::post("/drafts/write", "Writes a draft as TOML")
                .takes::<Draft>()
                .gives::<String>(),
            write,
        )
        .route(
            Route::post("/drafts/check", "Finds a draft's faults")
                .takes::<Draft>()
                .gives::<Appraisal>(),
            check,
        )
        .route(
            Route::post("/drafts/places", "Finds room for some of its units")
                .takes::<AskPlaces>()
                .gives::<Vec<Point>>(),
            places,
        )
        .route(
            Route::post("/drafts/dead-ground", "What cannot be seen from a point")
                .takes::<AskDeadGround>()
                .gives::<DeadGround>(),
            dead_ground,
        )
        .route(
            Route::post("/drafts/trial", "Has bots fight it, and tells the balance as they go")
                .takes::<AskTrial>()
                .gives_as::<Balance>("text/event-stream"),
            trial,
        )
}

async fn palette(Path(book): Path<BookName>) -> Reply<Palette> {
    Ok(Json(Palette::of(book)))
}

async fn read(State(site): Shared, File(file): File) -> Reply<Manuscript> {
    Ok(Json(site.workshop.answer(move || workshop::manuscript(&file)).await?))
}

async fn write(State(site): Shared, Body(draft): Body<Draft>) -> Reply<String> {
    Ok(Json(site.workshop.answer(move || Ok(draft.to_toml())).await?))
}

async fn check(State(site): Shared, Body(draft): Body<Draft>) -> Reply<Appraisal> {
    Ok(Json(site.workshop.answer(move || Ok(draft.appraise())).await?))
}

async fn places(State(site): Shared, Body(asked): Body<AskPlaces>) -> Reply<Vec<Point>> {
    let place = move || asked.draft.place(&asked.units).ok_or_else(|| unfit(&asked.draft));
    Ok(Json(site.workshop.answer(place).await?))
}

async fn dead_ground(State(site): Shared, Body(asked): Body<AskDeadGround>) -> Reply<DeadGround> {
    let survey = move || {
        let scenario = asked.draft.sound_part().ok_or_else(|| unfit(&asked.draft))?;
        Ok(rules::dead_ground(&scenario, asked.from))
    };
    Ok(Json(site.workshop.answer(survey).await?))
}

fn unfit(draft: &Draft) -> Cause {
    let unreadable = workshop::manuscript(draft.to_toml().as_bytes()).err();
    unreadable.unwrap_or_else(|| Cause::malformed("the draft has no such unit"))
}

/// A slow reader is sent the latest balance, and misses those in between.
async fn trial(
    State(site): Shared,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    Body(asked): Body<AskTrial>,
) -> Result<impl IntoResponse, Refused> {
    site.rates.upload(peer.ip())?;
    let mut news = site.workshop.try_out(asked).await?;
    news.mark_changed();
    let events = stream::unfold(news, async |mut news| {
        news.changed().await.ok()?;
        let event = Event::default().data(to_json(&*news.borrow_and_update()));
        Some((Ok::<_, std::convert::Infallible>(event), news))
    });
    let events = events.take_until(site.stopping.clone().cancelled_owned());
    // nginx would otherwise hold the events back until the last.
    Ok(([("x-accel-buffering", "no")], Sse::new(events)))
}

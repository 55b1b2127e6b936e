//! The routes under `api/reviews`.

use std::net::SocketAddr;
use std::sync::Arc;

use axum::extract::{ConnectInfo, FromRequestParts, Path, Request, State};
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::http::request::Parts;
use axum::response::IntoResponse;
use axum::{Extension, Json};
use schemars::JsonSchema;
use serde::Deserialize;
use tinfield_protocol::limits::{HEAD_BYTES, RECORD_BYTES};
use tinfield_protocol::record::{RECEIPTS_BYTES, Receipts, ReceiptsCheck, decode};
use tinfield_protocol::rules::{Advice, Viewer, Why};
use tinfield_protocol::{AskWhatIf, AskWhy, BattleId, Cause, Review, RuleEntry, Telling};

use super::Site;
use super::club::{Asker, Visitor};
use super::download::attachment;
use super::openapi::{Api, Route, SEAT};
use super::reply::{Refused, Reply};
use super::request::{Body, Query, Reader, Shared, seat_secret};
use super::upload::{check_head, receive};
use crate::archive::{Archive, Dossier};
use crate::words::rulebook;

type Archived = Extension<Arc<Archive>>;

pub fn routes(site: &Site) -> Api {
    let opened = |route: Route| route.of::<BattleId>().more_for(SEAT);
    Api::default()
        .route(
            Route::post("/reviews", "Opens a record's file").takes_file().gives::<Review>(),
            upload,
        )
        .route(
            Route::post("/reviews/look", "Whether a file that begins so may be a record")
                .takes_file(),
            look,
        )
        .route(
            opened(Route::get("/reviews/{id}", "A battle, and how its record checks"))
                .gives::<Review>(),
            review,
        )
        .route(
            opened(Route::get("/reviews/{id}/steps", "What one viewer was told"))
                .query::<Steps>()
                .gives::<Vec<Telling>>(),
            steps,
        )
        .route(
            opened(Route::post("/reviews/{id}/why", "Why something happened"))
                .takes::<AskWhy>()
                .gives::<Why>(),
            why,
        )
        .route(
            opened(Route::post("/reviews/{id}/advice", "Advice on the battle as a step began"))
                .takes::<AskWhatIf>()
                .gives::<Advice>(),
            what_if,
        )
        .route(
            opened(Route::get("/reviews/{id}/case", "A step as a rule case"))
                .query::<Step>()
                .gives_file("application/toml"),
            case,
        )
        .route(
            opened(Route::get("/reviews/{id}/rulebook", "The battle's rules"))
                .query::<Reader>()
                .gives::<Vec<RuleEntry>>(),
            rules,
        )
        .route(
            opened(Route::get(
                "/reviews/{id}/record",
                "The record of a battle that was fought here",
            ))
            .gives_file("application/jsonl"),
            record,
        )
        .route(
            opened(Route::post(
                "/reviews/{id}/receipts",
                "Holds the record to a player's receipts",
            ))
            .takes_file()
            .gives::<ReceiptsCheck>(),
            receipts,
        )
        .layered(|router| router.layer(Extension(Arc::new(Archive::new(site.hall.clone())))))
}

/// The dossier that a route names, as far as whoever asks may see it.
struct Opened(Arc<Archive>, Arc<Dossier>);

impl FromRequestParts<Arc<Site>> for Opened {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, state: &Arc<Site>) -> Result<Self, Refused> {
        let archive = Archived::from_request_parts(parts, state).await.map_err(|_| Cause::Fault)?.0;
        let id = Path::<BattleId>::from_request_parts(parts, state).await;
        let Path(id) = id.map_err(|_| Cause::UnknownReview)?;
        let secret = seat_secret(&parts.headers)?;
        let Asker(session) = Asker::from_request_parts(parts, state).await?;
        let dossier = archive.open(id, secret, session.map(|it| it.account.id)).await?;
        Ok(Self(archive, dossier))
    }
}

async fn upload(
    State(site): Shared,
    Extension(archive): Archived,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    _: Visitor,
    request: Request,
) -> Reply<Review> {
    site.rates.upload(peer.ip())?;
    let upload = receive(&archive, request, RECORD_BYTES).await?;
    check_head(&upload.bytes)?;
    Ok(Json(archive.take_in(upload).await?.review.clone()))
}

/// A browser hears no refusal until it has sent the whole file, so it shows the start of a large one first.
async fn look(
    State(site): Shared,
    Extension(archive): Archived,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    _: Visitor,
    request: Request,
) -> Result<StatusCode, Refused> {
    site.rates.upload(peer.ip())?;
    check_head(&receive(&archive, request, HEAD_BYTES).await?.bytes)?;
    Ok(StatusCode::NO_CONTENT)
}

async fn review(Opened(_, dossier): Opened) -> Json<Review> {
    Json(dossier.review.clone())
}

#[derive(Deserialize, JsonSchema)]
struct Steps {
    viewer: Viewer,
    #[serde(default)]
    from: u32,
}

async fn steps(
    Opened(archive, dossier): Opened,
    Query(Steps { viewer, from }): Query<Steps>,
) -> Result<impl IntoResponse, Refused> {
    let steps = archive.ask(dossier, move |it| it.steps(viewer, from)).await?;
    Ok(([(CONTENT_TYPE, "application/json")], steps))
}

async fn why(Opened(archive, dossier): Opened, Body(question): Body<AskWhy>) -> Reply<Why> {
    Ok(Json(archive.ask(dossier, |it| it.why(question)).await?))
}

async fn what_if(
    Opened(archive, dossier): Opened,
    Body(question): Body<AskWhatIf>,
) -> Reply<Advice> {
    Ok(Json(archive.ask(dossier, |it| it.what_if(question)).await?))
}

#[derive(Deserialize, JsonSchema)]
struct Step {
    opening: u32,
}

async fn case(
    Opened(archive, dossier): Opened,
    Query(Step { opening }): Query<Step>,
) -> Result<impl IntoResponse, Refused> {
    let (name, text) = archive.ask(dossier, move |it| it.case(opening)).await?;
    Ok(attachment(&name, "application/toml", text))
}

async fn rules(
    Opened(archive, dossier): Opened,
    Query(Reader { language }): Query<Reader>,
) -> Reply<Vec<RuleEntry>> {
    Ok(Json(archive.ask(dossier, move |it| Ok(rulebook(language, &it.playable()?.rules))).await?))
}

/// A file that was brought is not handed out again, or the server would host anything.
async fn record(
    State(site): Shared,
    Opened(archive, dossier): Opened,
) -> Result<impl IntoResponse, Refused> {
    if dossier.review.uploaded {
        return Err(Cause::NotFound.into());
    }
    let name = format!("tinfield-{}.jsonl", dossier.review.id);
    site.downloads.record(&name, archive.study(dossier, Dossier::record).await?)
}

async fn receipts(
    State(site): Shared,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    Opened(archive, dossier): Opened,
    request: Request,
) -> Reply<ReceiptsCheck> {
    site.rates.upload(peer.ip())?;
    let upload = receive(&archive, request, RECEIPTS_BYTES).await?;
    let check = move |dossier: &Dossier| {
        let upload = upload;
        let receipts = Receipts::parse(&decode(&upload.bytes)).map_err(Cause::not_receipts)?;
        dossier.check(&receipts)
    };
    Ok(Json(archive.compare(dossier, check).await?))
}

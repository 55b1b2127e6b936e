//! The routes of campaigns, all of them for members.

mod annals;
mod desk;
mod drafts;
mod notices;
mod starting;

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::response::Response;
use tinfield_protocol::campaign::{CampaignPage, CampaignSheet, Denial, GiveOrders, TakeSeat};
use tinfield_protocol::rules::campaign::BattleNumber;
use tinfield_protocol::{Account, BattleId};

use super::Site;
use super::club::Member;
use super::openapi::{Api, Route};
use crate::campaign::Season;
use crate::web::reply::{Refused, Reply};
use crate::web::request::{Body, Path, Query, Shared};
use crate::words::Language;

pub fn routes() -> Api {
    Api::default()
        .route(
            get("", "The campaign, as the member may know it")
                .query::<Wanted>()
                .gives::<CampaignPage>(),
            page,
        )
        .route(
            post("/seat", "Takes a free seat in the lobby, or gives it up")
                .takes::<TakeSeat>()
                .gives::<CampaignPage>(),
            take_seat,
        )
        .route(
            post("/orders", "Saves, commits or takes back the member's orders")
                .takes::<GiveOrders>()
                .gives::<CampaignPage>(),
            give_orders,
        )
        .route(
            get("/battles/{number}/sheet", "All that a battle is fought from")
                .of::<BattleNumber>()
                .gives::<CampaignSheet>(),
            sheet,
        )
        .route(get("/log", "The log, with every secret").gives_file("application/jsonl"), log)
        .merge(starting::routes())
        .merge(drafts::routes())
        .merge(annals::routes())
        .merge(desk::routes())
        .merge(notices::routes())
}

/// These two are under one campaign's path.
fn get(path: &str, summary: &'static str) -> Route {
    Route::get(&format!("/campaigns/{{id}}{path}"), summary).for_members().of::<BattleId>()
}

fn post(path: &str, summary: &'static str) -> Route {
    Route::post(&format!("/campaigns/{{id}}{path}"), summary).for_members().of::<BattleId>()
}

#[derive(serde::Deserialize, schemars::JsonSchema)]
struct Wanted {
    #[serde(default)]
    language: Language,
    /// Leaves out the setting.
    #[serde(default)]
    brief: bool,
}

/// With a language, it has the setting too.
async fn show(
    site: &Site,
    account: Account,
    season: Arc<Season>,
    language: Option<Language>,
) -> Reply<CampaignPage> {
    let reader = site.seasons.reader(account, std::slice::from_ref(&season)).await?;
    Ok(Json(site.hall.answer(move |_| season.page(&reader, language)).await?))
}

async fn page(
    State(site): Shared,
    Member(session): Member,
    Path(id): Path<BattleId>,
    Query(Wanted { language, brief }): Query<Wanted>,
) -> Reply<CampaignPage> {
    show(&site, session.account, site.seasons.load(id).await?, (!brief).then_some(language)).await
}

async fn take_seat(
    State(site): Shared,
    Member(session): Member,
    Path(id): Path<BattleId>,
    Body(TakeSeat { seat }): Body<TakeSeat>,
) -> Reply<CampaignPage> {
    let member = session.account.id;
    let season = site.seasons.change(id, move |it| it.take_seat(member, seat)).await?;
    show(&site, session.account, season, None).await
}

async fn give_orders(
    State(site): Shared,
    Member(session): Member,
    Path(id): Path<BattleId>,
    Body(given): Body<GiveOrders>,
) -> Reply<CampaignPage> {
    let member = session.account.id;
    let season = site.seasons.change(id, move |it| it.give_orders(member, &given)).await?;
    show(&site, session.account, season, None).await
}

async fn sheet(
    State(site): Shared,
    Member(session): Member,
    Path((id, number)): Path<(BattleId, u32)>,
) -> Reply<CampaignSheet> {
    let season = site.seasons.load(id).await?;
    let reader = site.seasons.reader(session.account, &[]).await?;
    Ok(Json(site.hall.answer(move |_| season.sheet(&reader, BattleNumber(number))).await??))
}

async fn log(
    State(site): Shared,
    Member(session): Member,
    Path(id): Path<BattleId>,
) -> Result<Response, Refused> {
    let season = site.seasons.load(id).await?;
    if !season.rights(&session.account).log {
        return Err(Denial::Secret.into());
    }
    let file = site.seasons.consult(season, |_, lines| lines.join("\n") + "\n").await?;
    let name = format!("tinfield-campaign-{id}.jsonl");
    site.downloads.record(&name, file)
}

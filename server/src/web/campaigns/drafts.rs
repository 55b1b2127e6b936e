//! The routes under `api/campaign-drafts`, which make a campaign's file ready. Nothing is kept.

use axum::Json;
use axum::extract::State;
use tinfield_protocol::campaign::{AskCampaignDraft, CampaignDraft, DraftSource, Enlisted};
use tinfield_protocol::rules::campaign::Campaign;
use tinfield_protocol::{Cause, ClubRole};

use crate::web::Site;
use crate::web::club::Member;
use crate::web::openapi::{Api, Route};
use crate::web::reply::Reply;
use crate::web::request::{Body, File, Shared};
use crate::workshop::{self, campaign};

pub fn routes() -> Api {
    Api::default()
        .route(
            Route::post("/campaign-drafts/read", "Reads a campaign's file")
                .for_members()
                .takes_file()
                .gives::<CampaignDraft>(),
            read,
        )
        .route(
            Route::post("/campaign-drafts", "Puts an army list or house rules into one")
                .for_members()
                .takes::<AskCampaignDraft>()
                .gives::<CampaignDraft>(),
            revise,
        )
}

async fn read(
    State(site): Shared,
    Member(session): Member,
    File(file): File,
) -> Reply<CampaignDraft> {
    session.may(ClubRole::Coordinator)?;
    let text = workshop::text_of(&file)?;
    Ok(Json(draft(&site, text, None).await?))
}

async fn revise(
    State(site): Shared,
    Member(session): Member,
    Body(AskCampaignDraft { source, change }): Body<AskCampaignDraft>,
) -> Reply<CampaignDraft> {
    session.may(ClubRole::Coordinator)?;
    let text = match source {
        DraftSource::Shipped(name) => Campaign::source_of(&name).ok_or(Cause::NotFound)?.into(),
        DraftSource::Text(text) => text,
    };
    let before = draft(&site, text, None).await?;
    let Some(change) = change else { return Ok(Json(before)) };
    let revised = move || campaign::revise(&before.text, &before.campaign, change);
    let (text, enlisted) = site.workshop.answer(revised).await?;
    Ok(Json(draft(&site, text, enlisted).await?))
}

async fn draft(
    site: &Site,
    text: String,
    enlisted: Option<Enlisted>,
) -> Result<CampaignDraft, Cause> {
    let campaign = site.campaign(text.clone()).await?;
    let draft =
        move || Ok(CampaignDraft { rules: campaign::house_rules(&text), text, campaign, enlisted });
    site.workshop.answer(draft).await
}

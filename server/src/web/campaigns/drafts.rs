//! The routes under `api/campaign-drafts`, which make a campaign's file ready. Nothing is kept.

use axum::Json;
use axum::body::Bytes;
use axum::extract::State;
use axum::extract::rejection::BytesRejection;
use tinfield_protocol::campaign::{AskCampaignDraft, CampaignDraft, DraftSource, Enlisted};
use tinfield_protocol::rules::campaign::Campaign;
use tinfield_protocol::{Cause, ClubRole};

use super::Shared;
use crate::web::Site;
use crate::web::api::Reply;
use crate::web::club::Member;
use crate::web::openapi::{Api, Route};
use crate::web::reply::{Body, unread};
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
    file: Result<Bytes, BytesRejection>,
) -> Reply<CampaignDraft> {
    session.may(ClubRole::Coordinator)?;
    let text = workshop::text_of(&file.map_err(unread)?)?;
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

//! The coordinator's desk, and his rulings.

use axum::Json;
use axum::extract::State;
use tinfield_protocol::campaign::{
    CampaignDesk, CampaignPage, CampaignRuling, ClubDesk, Denial, MakeRuling, Occupant,
    RulingPreview,
};
use tinfield_protocol::{BattleId, Cause};

use super::{get, post, show};
use crate::web::club::Member;
use crate::web::openapi::{Api, Route};
use crate::web::reply::Reply;
use crate::web::request::{Body, Path, Query, Reader, Shared};

pub fn routes() -> Api {
    Api::default()
        .route(get("/desk", "What its coordinator has to see to").gives::<CampaignDesk>(), desk)
        .route(
            Route::get("/campaign-desk", "The desks of all the member's unfinished campaigns")
                .for_members()
                .gives::<ClubDesk>(),
            club_desk,
        )
        .route(
            post("/rulings", "An act of its coordinator or his deputy")
                .takes::<MakeRuling>()
                .gives::<CampaignPage>(),
            rule,
        )
        .route(
            post("/previews", "What a result or a correction would do; changes nothing")
                .query::<Reader>()
                .takes::<CampaignRuling>()
                .gives::<RulingPreview>(),
            preview,
        )
}

async fn desk(
    State(site): Shared,
    Member(session): Member,
    Path(id): Path<BattleId>,
) -> Reply<CampaignDesk> {
    let season = site.seasons.load(id).await?;
    season.rights(&session.account).rule.then_some(()).ok_or(Denial::NoDesk)?;
    let reader = site.seasons.reader(session.account, std::slice::from_ref(&season)).await?;
    Ok(Json(site.hall.answer(move |_| season.desk(&reader)).await?))
}

async fn club_desk(State(site): Shared, Member(session): Member) -> Reply<ClubDesk> {
    let (member, mut seasons) = (session.account.id, Vec::new());
    for id in site.hall.store.campaigns_run_by(member).await? {
        // It may have been deleted, or handed on, since it was listed.
        match site.seasons.load(id).await {
            Err(Cause::NotFound) => {}
            loaded => seasons.extend(Some(loaded?).filter(|it| it.office.has_desk(member))),
        }
    }
    let reader = site.seasons.reader(session.account, &seasons).await?;
    let desks = move |_: &_| {
        let campaigns = seasons.iter().map(|season| season.desk(&reader)).collect();
        ClubDesk { now: reader.now, campaigns }
    };
    Ok(Json(site.hall.answer(desks).await?))
}

async fn rule(
    State(site): Shared,
    Member(session): Member,
    Path(id): Path<BattleId>,
    Body(made): Body<MakeRuling>,
) -> Reply<CampaignPage> {
    let (season, by) = (site.seasons.load(id).await?, session.account.clone());
    season.admit(&by, &made.ruling)?;
    if let CampaignRuling::Substitute { player: Occupant::Member(member), .. }
    | CampaignRuling::Coordinator { member }
    | CampaignRuling::Deputy { member: Some(member) } = made.ruling
    {
        site.hall.store.member(member).await?.ok_or(Cause::UnknownMember)?;
    }
    let so_far = site.seasons.so_far(&season, &made.ruling).await?;
    let season = site.seasons.change(id, move |it| it.rule(&by, &made, so_far.as_ref())).await?;
    show(&site, session.account, season, None).await
}

async fn preview(
    State(site): Shared,
    Member(session): Member,
    Path(id): Path<BattleId>,
    Query(Reader { language }): Query<Reader>,
    Body(ruling): Body<CampaignRuling>,
) -> Reply<RulingPreview> {
    let season = site.seasons.load(id).await?;
    season.admit(&session.account, &ruling)?;
    let so_far = site.seasons.so_far(&season, &ruling).await?;
    let tried = move |_: &_| season.preview(&session.account, &ruling, so_far.as_ref(), language);
    Ok(Json(site.hall.answer(tried).await??))
}

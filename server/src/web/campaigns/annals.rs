//! What a member reads of a campaign: its chronicle, a unit's history, and its spreadsheets.

use axum::Json;
use axum::extract::State;
use axum::response::Response;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;
use tinfield_protocol::BattleId;
use tinfield_protocol::campaign::Chapter;
use tinfield_protocol::limits::CHAPTERS_SENT;
use tinfield_protocol::rules::campaign::{Campaign, Entry, TroopId, View};

use super::get;
use crate::spreadsheet;
use crate::web::Site;
use crate::web::club::Member;
use crate::web::download::attachment;
use crate::web::openapi::Api;
use crate::web::reply::{Refused, Reply};
use crate::web::request::{Path, Query, Reader, Shared};
use crate::words::{Annalist, Language};

type Export = (Shared, Member, Path<BattleId>, Query<Reader>);

pub fn routes() -> Api {
    let story = |path, summary| get(path, summary).query::<Pages>().gives::<Vec<Chapter>>();
    let table = |path, summary| get(path, summary).query::<Reader>().gives_file("text/csv");
    Api::default()
        .route(story("/chronicle", "As much of it as the reader may know"), chronicle)
        .route(story("/units/{unit}/history", "The same, of one unit").of::<TroopId>(), history)
        .route(table("/rosters.csv", "The units that the reader may know"), |asked| {
            export("rosters", |annalist, view| annalist.rosters_table(view), asked)
        })
        .route(table("/standings.csv", "The standings"), |asked| {
            export("standings", |annalist, view| annalist.standings_table(view), asked)
        })
}

/// So many of the latest turns that have anything to tell, before this one.
#[derive(Deserialize, JsonSchema)]
struct Pages {
    #[serde(default)]
    language: Language,
    before: Option<u16>,
    turns: Option<u16>,
}

async fn chronicle(
    State(site): Shared,
    member: Member,
    Path(id): Path<BattleId>,
    Query(pages): Query<Pages>,
) -> Reply<Vec<Chapter>> {
    tell(&site, member, id, pages, |annalist, entries| annalist.chronicle(entries)).await
}

async fn history(
    State(site): Shared,
    member: Member,
    Path((id, unit)): Path<(BattleId, TroopId)>,
    Query(pages): Query<Pages>,
) -> Reply<Vec<Chapter>> {
    tell(&site, member, id, pages, move |annalist, entries| annalist.history(entries, unit)).await
}

async fn tell(
    site: &Site,
    Member(session): Member,
    id: BattleId,
    Pages { language, before, turns }: Pages,
    word: impl FnOnce(&Annalist, &[Entry]) -> Vec<Chapter> + Send + 'static,
) -> Reply<Vec<Chapter>> {
    let season = site.seasons.load(id).await?;
    let tell = move |campaign: &Campaign, entries: &[Entry]| {
        let mut chapters = word(&Annalist::new(language, campaign), entries);
        chapters.retain(|chapter| before.is_none_or(|before| chapter.turn < before));
        let turns = turns.unwrap_or(CHAPTERS_SENT).min(CHAPTERS_SENT);
        chapters.split_off(chapters.len().saturating_sub(turns.into()))
    };
    Ok(Json(site.seasons.recount(season, session.account.id, tell).await?))
}

async fn export(
    what: &str,
    table: fn(&Annalist, &View) -> Vec<Vec<Value>>,
    (State(site), Member(session), Path(id), Query(Reader { language })): Export,
) -> Result<Response, Refused> {
    let season = site.seasons.load(id).await?;
    let (view, _) = season.project(session.account.id, &[]);
    let rows = table(&Annalist::new(language, season.campaign()), &view);
    let name = format!("{what}-turn-{}.csv", view.turn);
    Ok(attachment(&name, "text/csv; charset=utf-8", spreadsheet::csv(&rows, language)))
}

//! What a member reads of a campaign: its chronicle, a unit's history, and its spreadsheets.

use axum::Json;
use axum::extract::rejection::{PathRejection, QueryRejection};
use axum::extract::{Path, Query, State};
use axum::response::Response;
use serde_json::Value;
use tinfield_protocol::campaign::Chapter;
use tinfield_protocol::rules::campaign::{Campaign, Entry, TroopId, View};
use tinfield_protocol::{BattleId, Cause};

use super::{Id, Shared, get};
use crate::spreadsheet;
use crate::web::Site;
use crate::web::api::{Reader, Reply};
use crate::web::club::Member;
use crate::web::openapi::Api;
use crate::web::reply::{Refused, attachment};
use crate::words::Annalist;

type Asker = Result<Query<Reader>, QueryRejection>;

const CSV: &str = "text/csv; charset=utf-8";

pub fn routes() -> Api {
    let read = |path, summary| get(path, summary).query::<Reader>();
    Api::default()
        .route(
            read("/chronicle", "As much of it as the reader may know").gives::<Vec<Chapter>>(),
            chronicle,
        )
        .route(
            read("/units/{unit}/history", "The same, of one unit")
                .of::<TroopId>()
                .gives::<Vec<Chapter>>(),
            history,
        )
        .route(
            read("/rosters.csv", "The units that the reader may know").gives_file("text/csv"),
            rosters,
        )
        .route(read("/standings.csv", "The standings").gives_file("text/csv"), standings)
}

async fn chronicle(
    State(site): Shared,
    member: Member,
    Id(id): Id,
    reader: Asker,
) -> Reply<Vec<Chapter>> {
    tell(&site, member, id, reader, |annalist, entries| annalist.chronicle(entries)).await
}

async fn history(
    State(site): Shared,
    member: Member,
    which: Result<Path<(BattleId, TroopId)>, PathRejection>,
    reader: Asker,
) -> Reply<Vec<Chapter>> {
    let Path((id, unit)) = which.map_err(|_| Cause::NotFound)?;
    tell(&site, member, id, reader, move |annalist, entries| annalist.history(entries, unit)).await
}

async fn tell(
    site: &Site,
    Member(session): Member,
    id: BattleId,
    reader: Asker,
    word: impl FnOnce(&Annalist, &[Entry]) -> Vec<Chapter> + Send + 'static,
) -> Reply<Vec<Chapter>> {
    let Query(Reader { language }) = reader.map_err(Cause::malformed)?;
    let season = site.seasons.load(id).await?;
    let tell = move |campaign: &Campaign, entries: &[Entry]| {
        word(&Annalist::new(language, campaign), entries)
    };
    Ok(Json(site.seasons.recount(season, session.account.id, tell).await?))
}

async fn rosters(
    State(site): Shared,
    member: Member,
    Id(id): Id,
    reader: Asker,
) -> Result<Response, Refused> {
    export(&site, member, id, reader, "rosters", |annalist, view| annalist.rosters_table(view))
        .await
}

async fn standings(
    State(site): Shared,
    member: Member,
    Id(id): Id,
    reader: Asker,
) -> Result<Response, Refused> {
    export(&site, member, id, reader, "standings", |annalist, view| annalist.standings_table(view))
        .await
}

async fn export(
    site: &Site,
    Member(session): Member,
    id: BattleId,
    reader: Asker,
    what: &str,
    table: fn(&Annalist, &View) -> Vec<Vec<Value>>,
) -> Result<Response, Refused> {
    let Query(Reader { language }) = reader.map_err(Cause::malformed)?;
    let season = site.seasons.load(id).await?;
    let (view, _) = season.project(session.account.id, &[]);
    let rows = table(&Annalist::new(language, season.campaign()), &view);
    Ok(attachment(
        &format!("{what}-turn-{}.csv", view.turn),
        CSV,
        spreadsheet::csv(&rows, language),
    ))
}

//! The routes under `api/rosters`. Nothing is kept.

use axum::Json;
use axum::extract::State;
use axum::response::Response;
use tinfield_protocol::ArmyList;
use tinfield_protocol::rules::BookName;

use super::download::attachment;
use super::openapi::{Api, Route};
use super::reply::{Refused, Reply};
use super::request::{File, Path, Query, Reader, Shared};
use crate::roster::{self, Format, Reading};

pub fn routes() -> Api {
    Api::default()
        .route(
            Route::post("/rosters", "Reads an army list")
                .query::<Reading>()
                .takes_file()
                .gives::<ArmyList>(),
            read,
        )
        .route(
            Route::get("/rosters/{book}/{format}", "A list to start from")
                .of::<BookName>()
                .of::<Format>()
                .query::<Reader>()
                .gives_file("*/*"),
            template,
        )
}

/// A list with faults is an answer and not a refusal: it is shown with them.
async fn read(
    State(site): Shared,
    Query(reading): Query<Reading>,
    File(file): File,
) -> Reply<ArmyList> {
    Ok(Json(site.workshop.answer(move || Ok(roster::read(&file, &reading))).await?))
}

async fn template(
    State(site): Shared,
    Path((book, format)): Path<(BookName, Format)>,
    Query(Reader { language }): Query<Reader>,
) -> Result<Response, Refused> {
    let file = site.workshop.answer(move || Ok(roster::template(book, language, format))).await?;
    let (ending, kind) = match format {
        Format::Csv => ("csv", "text/csv; charset=utf-8"),
        Format::Xlsx => {
            ("xlsx", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet")
        }
    };
    Ok(attachment(&format!("{}-army.{ending}", book.name()), kind, file))
}

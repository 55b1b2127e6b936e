//! The routes under `api/rosters`. Nothing is kept.

use std::sync::Arc;

use axum::Json;
use axum::body::Bytes;
use axum::extract::rejection::{BytesRejection, PathRejection, QueryRejection};
use axum::extract::{Path, Query, State};
use axum::response::Response;
use tinfield_protocol::rules::BookName;
use tinfield_protocol::{ArmyList, Cause};

use super::Site;
use super::api::{Reader, Reply};
use super::openapi::{Api, Route};
use super::reply::{Refused, attachment, unread};
use crate::roster::{self, Format, Reading};

type Shared = State<Arc<Site>>;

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
    reading: Result<Query<Reading>, QueryRejection>,
    file: Result<Bytes, BytesRejection>,
) -> Reply<ArmyList> {
    let (Query(reading), file) = (reading.map_err(Cause::malformed)?, file.map_err(unread)?);
    Ok(Json(site.workshop.answer(move || Ok(roster::read(&file, &reading))).await?))
}

async fn template(
    State(site): Shared,
    which: Result<Path<(BookName, Format)>, PathRejection>,
    reader: Result<Query<Reader>, QueryRejection>,
) -> Result<Response, Refused> {
    let Path((book, format)) = which.map_err(|_| Cause::NotFound)?;
    let Query(Reader { language }) = reader.map_err(Cause::malformed)?;
    let file = site.workshop.answer(move || Ok(roster::template(book, language, format))).await?;
    let (ending, kind) = match format {
        Format::Csv => ("csv", "text/csv; charset=utf-8"),
        Format::Xlsx => {
            ("xlsx", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet")
        }
    };
    Ok(attachment(&format!("{}-army.{ending}", book.name()), kind, file))
}

//! The routes under `api/house-rules`.

use axum::Json;
use axum::extract::rejection::{PathRejection, QueryRejection};
use axum::extract::{Path, Query};
use tinfield_protocol::rules::BookName;
use tinfield_protocol::{AskDifferences, Cause, Difference, HouseForm};
use tokio::task::spawn_blocking;

use super::api::{Reader, Reply};
use super::openapi::{Api, Route};
use super::reply::Body;
use crate::words;

type Asker = Result<Query<Reader>, QueryRejection>;

pub fn routes() -> Api {
    Api::default()
        .route(
            Route::post("/house-rules", "How some rules differ from the standard book")
                .query::<Reader>()
                .takes::<AskDifferences>()
                .gives::<Vec<Difference>>(),
            differences,
        )
        .route(
            Route::get("/house-rules/{book}", "Every value that a house rule can change")
                .of::<BookName>()
                .query::<Reader>()
                .gives::<HouseForm>(),
            form,
        )
}

async fn form(book: Result<Path<BookName>, PathRejection>, reader: Asker) -> Reply<HouseForm> {
    let Path(book) = book.map_err(|_| Cause::NotFound)?;
    let Query(Reader { language }) = reader.map_err(Cause::malformed)?;
    Ok(Json(words::house_form(language, book)))
}

/// Whoever is shown a scenario has its rules, so this serves a card, an invitation and a battle alike.
async fn differences(reader: Asker, Body(asked): Body<AskDifferences>) -> Reply<Vec<Difference>> {
    let Query(Reader { language }) = reader.map_err(Cause::malformed)?;
    let tell = move || asked.rules.is_sound().then(|| words::differences(language, &asked.rules));
    let told = spawn_blocking(tell).await.map_err(|_| Cause::Fault)?;
    Ok(Json(told.ok_or_else(|| Cause::malformed("no scenario can have these rules"))?))
}

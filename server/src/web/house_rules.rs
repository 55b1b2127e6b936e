//! The routes under `api/house-rules`.

use axum::Json;
use tinfield_protocol::rules::BookName;
use tinfield_protocol::{AskDifferences, Cause, Difference, HouseForm};
use tokio::task::spawn_blocking;

use super::openapi::{Api, Route};
use super::reply::Reply;
use super::request::{Body, Path, Query, Reader};
use crate::words;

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

async fn form(
    Path(book): Path<BookName>,
    Query(Reader { language }): Query<Reader>,
) -> Reply<HouseForm> {
    Ok(Json(words::house_form(language, book)))
}

/// Whoever is shown a scenario has its rules, so this serves a card, an invitation and a battle alike.
async fn differences(
    Query(Reader { language }): Query<Reader>,
    Body(asked): Body<AskDifferences>,
) -> Reply<Vec<Difference>> {
    let tell = move || asked.rules.is_sound().then(|| words::differences(language, &asked.rules));
    let told = spawn_blocking(tell).await.map_err(|_| Cause::Fault)?;
    Ok(Json(told.ok_or_else(|| Cause::malformed("no scenario can have these rules"))?))
}

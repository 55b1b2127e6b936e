//! Scenarios by name, and those that are saved here.
//!
//! Whoever saves one draws a secret key, which alone can change or delete it. Its name is a hash of
//! that key, and lets anyone read, copy and play it. No route lists the names.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use axum::Json;
use axum::extract::rejection::PathRejection;
use axum::extract::{ConnectInfo, Path, State};
use axum::http::{Method, StatusCode};
use tinfield_protocol::rules::Scenario;
use tinfield_protocol::{Cause, Hash, Manuscript, OwnScenario, SaveScenario, SavedScenario};

use super::club::Visitor;
use super::openapi::{AUTHOR, Api, Route};
use super::reply::{Refused, Reply};
use super::request::{Bearer, Body, Shared};
use super::{Site, rates};
use crate::battle::Pass;
use crate::store::Filing;
use crate::workshop;

type Name = Result<Path<String>, PathRejection>;

const SAVED: &str = "saved-";

pub fn routes() -> Api {
    Api::default()
        .route(
            Route::get("/scenarios/{name}", "A shipped, quick or saved scenario")
                .gives::<Scenario>(),
            scenario,
        )
        .route(
            Route::get("/scenarios/{name}/file", "Its file, for the editor").gives::<Manuscript>(),
            file,
        )
        .route(
            Route::get("/saved", "The scenario that is saved under the key")
                .only_for(AUTHOR)
                .gives::<OwnScenario>(),
            own,
        )
        .route(
            Route::new(Method::PUT, "/saved", "Saves a scenario under the key")
                .only_for(AUTHOR)
                .takes::<SaveScenario>()
                .gives::<SavedScenario>(),
            save,
        )
        .route(Route::new(Method::DELETE, "/saved", "Deletes it").only_for(AUTHOR), delete)
}

impl Site {
    /// One that is on offer, that comes with the program, or that is saved here and is sound.
    pub(super) async fn scenario(&self, name: &str) -> Result<Arc<Scenario>, Cause> {
        if let Some(offered) = self.scenarios.iter().find(|known| known.name == name) {
            return Ok(offered.clone());
        }
        let name = name.to_owned();
        let scenario = match self.saved_text(&name).await? {
            // It goes by the name that finds it, so that it can pass for no other.
            Some(text) => {
                self.workshop
                    .answer(move || Ok(Scenario { name, ..workshop::scenario(&text)? }))
                    .await
            }
            None => {
                self.workshop
                    .answer(move || Scenario::named(&name).ok_or(Cause::UnknownScenario))
                    .await
            }
        };
        scenario.map(Arc::new)
    }

    async fn saved_text(&self, name: &str) -> Result<Option<String>, Cause> {
        let is_hex = |id: &str| id.bytes().all(|it| it.is_ascii_hexdigit());
        if !name.strip_prefix(SAVED).is_some_and(is_hex) {
            return Ok(None);
        }
        Ok(self.hall.store.saved_scenario(name).await?.map(|(text, _)| text))
    }
}

fn name_of(key: Pass) -> String {
    format!("{SAVED}{:.32}", Hash::of(&[b"tinfield/scenario", &key.0.0]).to_string())
}

/// One of 65,536 shelves, each shared by so many addresses that it names nobody.
fn shelf_of(address: IpAddr) -> u16 {
    let Hash([high, low, ..]) = Hash::of(&[rates::household(address).to_string().as_bytes()]);
    u16::from_be_bytes([high, low])
}

async fn scenario(State(site): Shared, name: Name) -> Reply<Arc<Scenario>> {
    let Path(name) = name.map_err(|_| Cause::UnknownScenario)?;
    Ok(Json(site.scenario(&name).await?))
}

async fn file(State(site): Shared, name: Name) -> Reply<Manuscript> {
    let Path(name) = name.map_err(|_| Cause::UnknownScenario)?;
    let saved = site.saved_text(&name).await?;
    let read = move || {
        let text = saved.or_else(|| Scenario::source_of(&name).map(Into::into));
        let text = text.or_else(|| Scenario::quick_source(&name));
        workshop::manuscript(text.ok_or(Cause::UnknownScenario)?.as_bytes())
    };
    Ok(Json(site.workshop.answer(read).await?))
}

async fn own(State(site): Shared, Bearer(key): Bearer) -> Reply<OwnScenario> {
    let name = name_of(key);
    let found = site.hall.store.saved_scenario(&name).await?;
    let (text, revision) = found.ok_or(Cause::UnknownScenario)?;
    let manuscript = site.workshop.answer(move || workshop::manuscript(text.as_bytes())).await?;
    Ok(Json(OwnScenario { saved: SavedScenario { name, revision }, manuscript }))
}

/// Unfinished work may be saved, so long as the editor can open it again.
async fn save(
    _: Visitor,
    State(site): Shared,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    Bearer(key): Bearer,
    Body(SaveScenario { text, revision }): Body<SaveScenario>,
) -> Reply<SavedScenario> {
    let Manuscript { text, draft } =
        site.workshop.answer(move || workshop::manuscript(text.as_bytes())).await?;
    let title = draft.0.get("title").and_then(|it| it.get("en").unwrap_or(it).as_str());
    let (name, title) = (name_of(key), title.unwrap_or_default().trim());
    let filing = Filing { name: &name, title, text: &text, shelf: shelf_of(peer.ip()) };
    let revision = site.hall.store.save_scenario(filing, revision).await??;
    Ok(Json(SavedScenario { name, revision }))
}

/// Battles that began from it keep their own copy.
async fn delete(State(site): Shared, Bearer(key): Bearer) -> Result<StatusCode, Refused> {
    site.hall.store.delete_scenario(&name_of(key)).await?;
    Ok(StatusCode::NO_CONTENT)
}

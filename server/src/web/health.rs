//! `/healthz` and `/metrics`, for whoever keeps the server.

use std::sync::Arc;
use std::time::Duration;

use axum::Extension;
use axum::extract::State;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use tinfield_protocol::Cause;
use tokio::sync::Mutex;
use tokio::time::{Instant, timeout};

use super::openapi::{Api, Route};
use super::reply::Refused;
use super::request::Shared;
use crate::metrics::{self, METRICS};
use crate::store::{Store, StoreError};

/// No rate limits these routes, so however often they are asked the database is tried this seldom.
const FRESH_FOR: Duration = Duration::from_secs(1);
const ANSWER_WITHIN: Duration = Duration::from_secs(8);

pub fn routes() -> Api {
    Api::default()
        .route(
            Route::get("/healthz", "Whether the database answers").gives_file("text/plain"),
            health,
        )
        .route(
            Route::get("/metrics", "Figures for Prometheus").gives_file(metrics::CONTENT_TYPE),
            figures,
        )
        .layered(|router| router.layer(Extension(Arc::new(Checks::default()))))
}

#[derive(Default)]
struct Checks {
    pulse: Check,
    census: Check,
}

/// When it was last made, and whether it passed.
#[derive(Default)]
struct Check(Mutex<Option<(Instant, bool)>>);

impl Check {
    async fn passes(&self, trial: impl Future<Output = Result<(), StoreError>>) -> bool {
        let mut last = self.0.lock().await;
        if let Some((_, passed)) = last.filter(|(at, _)| at.elapsed() < FRESH_FOR) {
            return passed;
        }
        let failure = match timeout(ANSWER_WITHIN, trial).await {
            Ok(tried) => tried.err().map(|error| error.to_string()),
            Err(_) => Some("it does not answer".into()),
        };
        if let Some(error) = &failure {
            tracing::error!(error, "the database failed its check");
        }
        last.insert((Instant::now(), failure.is_none())).1
    }
}

async fn health(
    State(site): Shared,
    Extension(checks): Extension<Arc<Checks>>,
) -> Result<&'static str, Refused> {
    let is_up = checks.pulse.passes(site.hall.store.pulse()).await;
    if is_up { Ok("ok\n") } else { Err(Cause::Unavailable.into()) }
}

async fn figures(
    State(site): Shared,
    Extension(checks): Extension<Arc<Checks>>,
) -> impl IntoResponse {
    let store = &site.hall.store;
    let is_up =
        checks.pulse.passes(store.pulse()).await && checks.census.passes(count(store)).await;
    METRICS.database_up.set(is_up.into());
    METRICS.sockets.set(site.sockets.len() as i64);
    ([(CONTENT_TYPE, metrics::CONTENT_TYPE)], METRICS.text())
}

async fn count(store: &Store) -> Result<(), StoreError> {
    for (stage, battles) in store.census().await? {
        METRICS.battles.get_or_create(&[("stage", stage)]).set(battles);
    }
    Ok(())
}

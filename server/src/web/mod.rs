//! HTTP and the websocket, as docs/protocol.md describes them.

mod api;
mod campaigns;
mod client;
mod club;
mod connections;
mod download;
mod drafts;
mod guard;
mod health;
mod house_rules;
mod notices;
mod openapi;
mod proxies;
mod rates;
mod reach;
mod reply;
mod request;
mod reviews;
mod rosters;
mod scenarios;
mod socket;
mod upload;

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::http::StatusCode;
use axum::middleware::{from_extractor_with_state, from_fn_with_state, map_response};
use axum::response::IntoResponse;
pub use connections::Door;
use download::Downloads;
use openapi::Route;
pub use proxies::Proxy;
pub use rates::Rates;
use reply::Refused;
use tinfield_protocol::Cause;
use tinfield_protocol::limits::REQUEST_BYTES;
use tinfield_protocol::rules::Scenario;
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::compression::CompressionLayer;

use crate::battle::Pass;
use crate::campaign::Seasons;
use crate::club::Accounts;
use crate::hall::Hall;
use crate::post::Post;
use crate::workshop::Workshop;

/// How long work in hand may go on once the server is told to stop.
const STOP_WITHIN: Duration = Duration::from_secs(5);

pub struct Site {
    pub hall: Arc<Hall>,
    pub seasons: Arc<Seasons>,
    pub accounts: Accounts,
    pub scenarios: Vec<Arc<Scenario>>,
    pub workshop: Workshop,
    pub listening: SocketAddr,
    pub post: Post,
    pub rates: Rates,
    pub downloads: Downloads,
    /// How long a request's body has to arrive.
    pub body_within: Duration,
    pub stopping: CancellationToken,
    pub sockets: TaskTracker,
}

impl Site {
    async fn scenario_of(&self, secret: Pass) -> Result<Arc<Scenario>, Cause> {
        let id = self.hall.store.find(secret).await?.ok_or(Cause::UnknownSeat)?;
        let battle = self.hall.store.load(id).await?;
        battle.seating.held_by(secret)?;
        Ok(battle.header.scenario)
    }
}

/// Serves until `site.stopping` is cancelled, then lets the writes in hand finish.
pub async fn serve(listener: TcpListener, door: Door, site: Site) {
    let site = Arc::new(site);
    tokio::spawn(notices::deliver(site.clone()));
    tokio::spawn(site.stopping.clone().run_until_cancelled_owned(site.seasons.clone().keep_time()));
    let serving = async {
        door.serve(listener, router(&site), &site.stopping).await;
        site.sockets.close();
        site.sockets.wait().await;
        site.hall.store.close().await;
    };
    let out_of_time = async {
        site.stopping.run_until_cancelled(site.rates.sweep()).await;
        tokio::time::sleep(STOP_WITHIN).await;
    };
    tokio::select! {
        () = serving => {}
        () = out_of_time => tracing::warn!("stopped with work in hand"),
    }
}

fn router(site: &Arc<Site>) -> Router {
    let socket = Route::get("/socket", "The websocket, whose messages are under x-socket");
    let for_visitors = |router: Router<_>| {
        router.route_layer(from_extractor_with_state::<club::Visitor, _>(site.clone()))
    };
    let api = api::routes()
        .merge(club::routes())
        .merge(campaigns::routes())
        .merge(reach::routes())
        .merge(notices::routes())
        .merge(reviews::routes(site))
        .merge(drafts::routes().layered(for_visitors))
        .merge(scenarios::routes())
        .merge(house_rules::routes())
        .merge(rosters::routes().layered(for_visitors))
        .route(socket.answers(StatusCode::SWITCHING_PROTOCOLS), socket::upgrade)
        .layered(|router| router.layer(from_fn_with_state(site.clone(), guard::admit)));
    api.under("/api")
        .merge(health::routes())
        .into_router(site.cookie_name())
        .fallback(client::file)
        .method_not_allowed_fallback(async || {
            (StatusCode::METHOD_NOT_ALLOWED, Refused(Cause::NotFound))
        })
        .layer(DefaultBodyLimit::max(REQUEST_BYTES))
        .layer(CatchPanicLayer::custom(|_| Refused(Cause::Fault).into_response()))
        .layer(map_response(guard::harden))
        .layer(CompressionLayer::new())
        .with_state(site.clone())
}

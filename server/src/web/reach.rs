//! The routes that tell and change the server's addresses.

use std::sync::Arc;

use axum::Json;
use axum::extract::{FromRequestParts, State};
use axum::http::HeaderMap;
use axum::http::header::{FORWARDED, HOST};
use axum::http::request::Parts;
use axum::http::uri::Authority;
use axum::response::{IntoResponse, Response};
use tinfield_protocol::{Cause, Reach, SetAddress};

use super::Site;
use super::openapi::{self, Api, Route};
use super::reply::{Refused, Reply};
use super::request::{Body, Shared, bearer, without_bearer};
use crate::reach::{is_near, networks};

pub fn routes() -> Api {
    Api::default()
        .route(
            Route::get("/reach", "The addresses at which the server can be reached")
                .more_for(openapi::HOST)
                .gives::<Reach>(),
            reach,
        )
        .route(
            Route::post("/address", "Changes the public address")
                .only_for(openapi::HOST)
                .takes::<SetAddress>()
                .gives::<Reach>(),
            set_address,
        )
}

async fn reach(State(site): Shared, headers: HeaderMap) -> Reply<Reach> {
    let is_host = is_host(&site, &headers).await?;
    Ok(Json(describe(&site, is_host, is_host || is_from_nearby(&headers)).await?))
}

/// Whoever has shown the host's key.
struct Host;

impl FromRequestParts<Arc<Site>> for Host {
    type Rejection = Response;

    async fn from_request_parts(parts: &mut Parts, site: &Arc<Site>) -> Result<Self, Response> {
        bearer(&parts.headers).ok_or_else(|| without_bearer(Cause::NotHost))?;
        let is_host = is_host(site, &parts.headers).await;
        let host = is_host.and_then(|is_host| is_host.then_some(Self).ok_or(Cause::NotHost));
        host.map_err(|cause| Refused(cause).into_response())
    }
}

async fn set_address(
    State(site): Shared,
    _: Host,
    Body(SetAddress { url }): Body<SetAddress>,
) -> Reply<Reach> {
    let url = url.map(|url| url.parse()).transpose().map_err(|_| Cause::BadAddress)?;
    site.hall.store.set_address(url).await?;
    tracing::info!("the host's page changed the public address");
    Ok(Json(describe(&site, true, true).await?))
}

async fn describe(site: &Site, is_host: bool, shows_networks: bool) -> Result<Reach, Cause> {
    let (addresses, now) = (site.hall.store.addresses().await?, site.hall.store.now().await?);
    Ok(Reach {
        public_url: addresses.public.as_ref().map(ToString::to_string),
        networks: if shows_networks { networks(site.listening) } else { Vec::new() },
        is_host,
        forwarding: addresses.forwarding(&site.hall.signer, now),
    })
}

async fn is_host(site: &Site, headers: &HeaderMap) -> Result<bool, Cause> {
    let Some(Ok(key)) = bearer(headers).map(str::parse) else { return Ok(false) };
    Ok(site.hall.store.is_host_key(key).await?)
}

/// A guess, which is good enough to keep private addresses from passers-by and is trusted with
/// nothing else.
fn is_from_nearby(headers: &HeaderMap) -> bool {
    let host = headers.get(HOST).and_then(|host| Authority::try_from(host.as_bytes()).ok());
    let is_relayed = headers.contains_key(FORWARDED) || headers.contains_key("x-forwarded-for");
    !is_relayed && host.is_some_and(|host| is_near(host.host()))
}

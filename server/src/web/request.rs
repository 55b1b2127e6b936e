//! Reading requests, so that every way of failing is answered with a refusal.

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::{self, FromRequest, FromRequestParts, Request, State};
use axum::http::header::{AUTHORIZATION, WWW_AUTHENTICATE};
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tinfield_protocol::limits::REQUEST_BYTES;
use tinfield_protocol::{Cause, SeatSecret, from_json};
use tokio::time::timeout;

use super::Site;
use super::reply::Refused;
use crate::battle::Pass;
use crate::words::Language;

pub type Shared = State<Arc<Site>>;

/// A whole body. Who is asking is settled before it is read, and must not have had long to change.
pub struct File(pub Bytes);

impl FromRequest<Arc<Site>> for File {
    type Rejection = Refused;

    async fn from_request(request: Request, site: &Arc<Site>) -> Result<Self, Refused> {
        let read = timeout(site.body_within, Bytes::from_request(request, site)).await;
        Ok(Self(read.map_err(|_| Cause::TooSlow)?.map_err(|unread| match unread.status() {
            StatusCode::PAYLOAD_TOO_LARGE => Cause::TooLarge { most_bytes: REQUEST_BYTES as u32 },
            _ => Cause::malformed(unread),
        })?))
    }
}

/// A JSON body.
pub struct Body<T>(pub T);

impl<T: Serialize + DeserializeOwned> FromRequest<Arc<Site>> for Body<T> {
    type Rejection = Refused;

    async fn from_request(request: Request, site: &Arc<Site>) -> Result<Self, Refused> {
        let File(bytes) = File::from_request(request, site).await?;
        Ok(Self(from_json(&bytes)?))
    }
}

pub struct Query<T>(pub T);

impl<T: DeserializeOwned, S: Sync> FromRequestParts<S> for Query<T> {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Refused> {
        Ok(Self(extract::Query::try_from_uri(&parts.uri).map_err(Cause::malformed)?.0))
    }
}

/// The query of a route that answers in words.
#[derive(Deserialize, JsonSchema)]
pub struct Reader {
    #[serde(default)]
    pub language: Language,
}

/// A path that cannot be read leads to nothing.
pub struct Path<T>(pub T);

impl<T: DeserializeOwned + Send, S: Send + Sync> FromRequestParts<S> for Path<T> {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Refused> {
        let path = extract::Path::from_request_parts(parts, state).await;
        Ok(Self(path.map_err(|_| Cause::NotFound)?.0))
    }
}

/// The seat's secret in an `Authorization` header.
pub struct Bearer(pub Pass);

impl<S: Sync> FromRequestParts<S> for Bearer {
    type Rejection = Response;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Response> {
        let secret = seat_secret(&parts.headers).map_err(|it| Refused(it).into_response())?;
        let missing = || Cause::malformed("expected the header Authorization: Bearer SECRET");
        secret.map(Self).ok_or_else(|| without_bearer(missing()))
    }
}

/// Refuses a request that needs an `Authorization` header and has none.
pub fn without_bearer(cause: Cause) -> Response {
    (StatusCode::UNAUTHORIZED, [(WWW_AUTHENTICATE, "Bearer")], Refused(cause)).into_response()
}

pub fn seat_secret(headers: &HeaderMap) -> Result<Option<Pass>, Cause> {
    let secret = bearer(headers).map(str::parse::<SeatSecret>).transpose();
    Ok(secret.map_err(Cause::malformed)?.map(Pass::from))
}

/// Any other scheme is a proxy's own.
pub fn bearer(headers: &HeaderMap) -> Option<&str> {
    let (scheme, key) = headers.get(AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then_some(key)
}

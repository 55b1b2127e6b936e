//! Reading requests, so that every way of failing is answered with a refusal.

use std::time::Duration;

use axum::Json;
use axum::body::Bytes;
use axum::extract::rejection::BytesRejection;
use axum::extract::{FromRequest, FromRequestParts, Request};
use axum::http::StatusCode;
use axum::http::header::{AUTHORIZATION, CONTENT_DISPOSITION, CONTENT_TYPE, RETRY_AFTER};
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use serde::de::DeserializeOwned;
use tinfield_protocol::limits::REQUEST_BYTES;
use tinfield_protocol::{Cause, Refusal, SeatSecret};
use tokio::time::timeout;

use crate::battle::Pass;

pub struct Refused(pub Cause);

impl From<Cause> for Refused {
    fn from(cause: Cause) -> Self {
        Self(cause)
    }
}

impl IntoResponse for Refused {
    fn into_response(self) -> Response {
        use Cause::*;
        let mut retry_after = None;
        let status = match self.0 {
            Malformed { .. } | TooMany { .. } | HelloFirst => StatusCode::BAD_REQUEST,
            NotARecord | IsReceipts | RecordFormat { .. } | NotReceipts { .. } => {
                StatusCode::UNSUPPORTED_MEDIA_TYPE
            }
            TooSlow => StatusCode::REQUEST_TIMEOUT,
            TooLarge { .. } | TooHeavy => StatusCode::PAYLOAD_TOO_LARGE,
            RateLimited { retry_after_ms } => {
                retry_after = Some([(RETRY_AFTER, retry_after_ms.div_ceil(1000))]);
                StatusCode::TOO_MANY_REQUESTS
            }
            NotFound | UnknownScenario | UnknownInvitation | UnknownReview | NoSuchStep => {
                StatusCode::NOT_FOUND
            }
            ForeignOrigin | UnknownSeat | NotYourView => StatusCode::FORBIDDEN,
            SeatTaken | SecretInUse | BattleOver | WrongOpening { .. } | StaleRevision { .. } => {
                StatusCode::CONFLICT
            }
            AlreadyCommitted | NotCommitted | NoDrawOffer => StatusCode::CONFLICT,
            NotAPlayer | NotCaptain | NotUmpire | NotYours => StatusCode::FORBIDDEN,
            SeatEmpty | LastPlayer | NoSuchProposal | NoSuchDispute | AlreadyDisputed => {
                StatusCode::CONFLICT
            }
            NotPaused | NotOver | NotAbandoned | UsedUp { .. } => StatusCode::CONFLICT,
            UmpireOrPlayer | UnknownZone | BadTime { .. } | BadText { .. } => {
                StatusCode::UNPROCESSABLE_ENTITY
            }
            IllegalOrders { .. } | Improper { .. } | Unfit => StatusCode::UNPROCESSABLE_ENTITY,
            NotHost => StatusCode::FORBIDDEN,
            BadAddress | BadEmail => StatusCode::UNPROCESSABLE_ENTITY,
            NotOffered | UnknownMailToken => StatusCode::NOT_FOUND,
            SignedOut | MembersOnly | NotYourRole | WrongPassword | ClosedBattle => {
                StatusCode::FORBIDDEN
            }
            BadPassword { .. } | BadUsername { .. } => StatusCode::UNPROCESSABLE_ENTITY,
            UsernameTaken | NameTaken | LastOwner => StatusCode::CONFLICT,
            UnknownLink | UnknownMember => StatusCode::NOT_FOUND,
            UnsoundScenario { .. } => StatusCode::UNPROCESSABLE_ENTITY,
            SavedElsewhere { .. } | ShelfFull => StatusCode::CONFLICT,
            Campaign { ref why } if why.is_of_rights() => StatusCode::FORBIDDEN,
            Campaign { .. } => StatusCode::CONFLICT,
            WorkshopBusy => StatusCode::SERVICE_UNAVAILABLE,
            Unavailable | Busy => StatusCode::SERVICE_UNAVAILABLE,
            Fault => StatusCode::INTERNAL_SERVER_ERROR,
        };
        (status, retry_after, Json(Refusal::from(self.0))).into_response()
    }
}

/// A file to be saved. Its name must be the server's own words.
pub fn attachment(name: &str, kind: &str, body: impl IntoResponse) -> Response {
    let disposition = format!("attachment; filename=\"{name}\"");
    ([(CONTENT_TYPE, kind.to_owned()), (CONTENT_DISPOSITION, disposition)], body).into_response()
}

pub fn unread(body: BytesRejection) -> Cause {
    match body.status() {
        StatusCode::PAYLOAD_TOO_LARGE => Cause::TooLarge { most_bytes: REQUEST_BYTES as u32 },
        _ => Cause::malformed(body),
    }
}

/// Who is asking is settled before his body is read, and must not have had long to change.
const BODY_WITHIN: Duration = Duration::from_secs(20);

/// A JSON body.
pub struct Body<T>(pub T);

impl<T: DeserializeOwned, S: Send + Sync> FromRequest<S> for Body<T> {
    type Rejection = Refused;

    async fn from_request(request: Request, state: &S) -> Result<Self, Refused> {
        let read = timeout(BODY_WITHIN, Bytes::from_request(request, state)).await;
        let bytes = read.map_err(|_| Cause::TooSlow)?.map_err(unread)?;
        Ok(Self(serde_json::from_slice(&bytes).map_err(Cause::malformed)?))
    }
}

/// The seat's secret in an `Authorization` header.
pub struct Bearer(pub Pass);

impl<S: Sync> FromRequestParts<S> for Bearer {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Refused> {
        let header = parts.headers.get(AUTHORIZATION).and_then(|value| value.to_str().ok());
        match header.and_then(|header| header.split_once(' ')) {
            Some((scheme, secret)) if scheme.eq_ignore_ascii_case("bearer") => {
                Ok(Self(secret.parse::<SeatSecret>().map_err(Cause::malformed)?.into()))
            }
            _ => Err(Cause::malformed("expected the header Authorization: Bearer SECRET").into()),
        }
    }
}

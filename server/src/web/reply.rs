//! Refusals, and files to be saved.

use std::sync::Arc;

use axum::Json;
use axum::body::Bytes;
use axum::http::StatusCode;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE, RETRY_AFTER};
use axum::response::{IntoResponse, Response};
use tinfield_protocol::limits::DOWNLOAD_BYTES_IN_HAND;
use tinfield_protocol::{Cause, Refusal};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

pub type Reply<T> = Result<Json<T>, Refused>;

pub struct Refused(pub Cause);

impl<T: Into<Cause>> From<T> for Refused {
    fn from(cause: T) -> Self {
        Self(cause.into())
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

/// The bytes of the records and logs that are being sent. A reader may take them slowly, or not at all.
pub struct Downloads(Arc<Semaphore>);

impl Default for Downloads {
    fn default() -> Self {
        Self(Arc::new(Semaphore::new(DOWNLOAD_BYTES_IN_HAND)))
    }
}

impl Downloads {
    /// It keeps its room until the last of it is sent, or its reader is gone.
    pub fn record(&self, name: &str, text: String) -> Result<Response, Refused> {
        struct InHand {
            text: String,
            _room: OwnedSemaphorePermit,
        }
        impl AsRef<[u8]> for InHand {
            fn as_ref(&self) -> &[u8] {
                self.text.as_bytes()
            }
        }
        let bytes = text.len().min(DOWNLOAD_BYTES_IN_HAND) as u32;
        let _room = self.0.clone().try_acquire_many_owned(bytes).map_err(|_| Cause::Busy)?;
        Ok(attachment(name, "application/jsonl", Bytes::from_owner(InHand { text, _room })))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_download_keeps_its_room_until_it_is_over() {
        let downloads = Downloads(Arc::new(Semaphore::new(10)));
        let begin = |text: &str| downloads.record("a", text.into()).map_err(|Refused(cause)| cause);
        let (first, _second) = (begin("123456").unwrap(), begin("7890").unwrap());
        assert_eq!(begin("1").err(), Some(Cause::Busy));
        drop(first);
        assert!(begin("123456").is_ok());
    }
}

//! An answer, or a refusal with its status.

use axum::Json;
use axum::http::StatusCode;
use axum::http::header::RETRY_AFTER;
use axum::response::{IntoResponse, Response};
use tinfield_protocol::{Cause, Refusal};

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

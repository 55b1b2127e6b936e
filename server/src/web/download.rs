//! Files to be saved.

use std::sync::Arc;

use axum::body::Bytes;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use tinfield_protocol::Cause;
use tinfield_protocol::limits::DOWNLOAD_BYTES_IN_HAND;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::reply::Refused;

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

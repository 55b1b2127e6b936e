//! Taking in a file that is larger than a request may otherwise be.

use axum::body::HttpBody;
use axum::extract::Request;
use futures_util::StreamExt;
use tinfield_protocol::Cause;
use tinfield_protocol::limits::{HEAD_BYTES, SEND_WITHIN, UPLOAD_WITHIN};
use tinfield_protocol::record::{Contents, decode, lines};
use tokio::time::{Instant, timeout_at};

use crate::archive::{Archive, Upload, check_text};

/// A file that is too large is refused by its stated length, and a long one that is no record by its
/// start, without waiting for the rest.
pub async fn receive(archive: &Archive, request: Request, most: usize) -> Result<Upload, Cause> {
    let too_large = Cause::TooLarge { most_bytes: most as u32 };
    if request.body().size_hint().lower() > most as u64 {
        return Err(too_large);
    }
    let (mut chunks, mut upload) = (request.into_body().into_data_stream(), Upload::default());
    let deadline = Instant::now() + UPLOAD_WITHIN;
    loop {
        let next = timeout_at(deadline.min(Instant::now() + SEND_WITHIN), chunks.next()).await;
        let Some(chunk) = next.map_err(|_| Cause::TooSlow)? else { return Ok(upload) };
        let (chunk, had) = (chunk.map_err(Cause::malformed)?, upload.bytes.len());
        if had + chunk.len() > most {
            return Err(too_large);
        }
        archive.add_to(&mut upload, &chunk)?;
        if had <= HEAD_BYTES && upload.bytes.len() > HEAD_BYTES {
            check_head(&upload.bytes)?;
        }
    }
}

pub fn check_head(bytes: &[u8]) -> Result<(), Cause> {
    let head = &bytes[..bytes.len().min(HEAD_BYTES)];
    check_text(head)?;
    Contents::of(lines(&decode(head)))?;
    Ok(())
}

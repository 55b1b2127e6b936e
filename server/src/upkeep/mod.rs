//! What a server does that nobody has asked it to.

mod peers;

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use tinfield_protocol::{Cause, Millis};
use tokio::time::sleep;

use crate::campaign::Seasons;
use crate::hall::Hall;
use crate::store::StoreError;

const TIDY_EVERY: Duration = Duration::from_secs(60 * 60);

/// Keeps in step with the other servers and tidies the database, for as long as it is polled.
pub async fn run(hall: Arc<Hall>, keep_waiting: Duration) -> Infallible {
    let tidying = async {
        loop {
            if let Err(error) = tidy(&hall, keep_waiting).await {
                tracing::warn!(%error, "the database could not be tidied");
            }
            sleep(TIDY_EVERY).await;
        }
    };
    tokio::select! {
        never = peers::keep_in_step(&hall) => never,
        never = tidying => never,
    }
}

async fn tidy(hall: &Hall, keep_waiting: Duration) -> Result<(), StoreError> {
    let now = hall.store.now().await?;
    let before = Millis(now.0.saturating_sub(keep_waiting.as_millis() as u64));
    let battles = hall.store.forget_waiting(before).await?;
    if battles > 0 {
        tracing::info!(battles, "deleted battles that never began");
    }
    hall.store.forget_uploads(now).await
}

/// Puts a restore on the record of each battle that does not have it yet, and says how many. Until
/// then a battle has shares whose dice may have been seen, so this comes before serving.
pub async fn note_restore(hall: &Arc<Hall>) -> Result<u64, Cause> {
    let mut noted = 0;
    for id in hall.store.restoring().await? {
        match hall.restored(id).await {
            // One that is damaged must not keep the rest from being served.
            Err(Cause::Fault) => tracing::error!(battle = %id, "a restore could not be noted"),
            other => {
                other?;
                hall.store.restored(id).await?;
                noted += 1;
            }
        }
    }
    Seasons::new(hall.clone()).note_restore().await?;
    Ok(noted)
}

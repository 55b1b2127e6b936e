//! Files that were brought for review. The server that took one in may not be the next to be asked.

use std::time::Duration;

use sqlx::{query, query_as, query_scalar};
use tinfield_protocol::{BattleId, Millis};

use super::{Result, Store};

/// Each piece is a write of its own, so that a large file holds up no battle.
pub const PIECE_BYTES: usize = 256 << 10;
/// Of all files together. One file may have half, and those brought longest ago make room.
pub const PIECES_KEPT: usize = 1024;
const KEPT_FOR: Duration = Duration::from_secs(7 * 24 * 60 * 60);

impl Store {
    /// The same id is always the same file.
    pub async fn keep_upload(
        &self,
        id: BattleId,
        pieces: impl ExactSizeIterator<Item = String> + DoubleEndedIterator,
    ) -> Result<()> {
        let now = self.now().await?;
        for (number, piece) in pieces.enumerate().rev() {
            query(
                "INSERT INTO uploads (id, number, brought, piece) VALUES ($1, $2, $3, $4)
                 ON CONFLICT (id, number) DO UPDATE SET brought = $3, piece = $4",
            )
            .bind(id.to_string())
            .bind(number as i64)
            .bind(now.0 as i64)
            .bind(piece)
            .execute(&self.writer)
            .await?;
        }
        self.forget_uploads(now).await
    }

    pub async fn has_upload(&self, id: BattleId) -> Result<bool> {
        let first =
            query("SELECT id FROM uploads WHERE id = $1 AND number = 0").bind(id.to_string());
        Ok(first.fetch_optional(&self.readers).await?.is_some())
    }

    pub async fn upload(&self, id: BattleId) -> Result<Vec<String>> {
        let pieces = query_scalar("SELECT piece FROM uploads WHERE id = $1 ORDER BY number");
        Ok(pieces.bind(id.to_string()).fetch_all(&self.readers).await?)
    }

    /// Those that are too old, or that there is no room for.
    pub async fn forget_uploads(&self, now: Millis) -> Result<()> {
        let files =
            query_as("SELECT id, MAX(brought), COUNT(*) FROM uploads GROUP BY id ORDER BY 2 DESC");
        let files: Vec<(String, i64, i64)> = files.fetch_all(&self.readers).await?;
        let (oldest, mut kept) = (now.0 as i64 - KEPT_FOR.as_millis() as i64, 0);
        for (id, brought, pieces) in files {
            kept += pieces as usize;
            if brought < oldest || kept > PIECES_KEPT {
                query("DELETE FROM uploads WHERE id = $1").bind(id).execute(&self.writer).await?;
            }
        }
        Ok(())
    }
}

//! What is particular to SQLite.

use std::path::Path;
use std::time::Duration;
use std::{fs, io};

use sqlx::any::{AnyConnectOptions, AnyPoolOptions};
use sqlx::{AnyPool, Executor};

const READERS: u32 = 4;
/// How long an operation waits for its turn before it is refused.
const TURN_WITHIN: Duration = Duration::from_secs(10);

/// A transaction that only later asks to write does not wait for its turn.
pub const BEGIN: &str = "BEGIN IMMEDIATE";
/// A commit is on disk before it is acknowledged. What would undo half a statement need not be.
/// Without `fullfsync`, macOS stops at the drive's cache.
const SETTINGS: &str = "
    PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
    PRAGMA temp_store = MEMORY";
/// In KB. The system caches the file, so a reader need keep only the tops of its trees.
const READERS_SETTINGS: &str = "PRAGMA cache_size = -128";

pub const TABLES: &str =
    "SELECT name FROM sqlite_schema WHERE type = 'table' AND substr(name, 1, 7) <> 'sqlite_'";
pub const COLUMNS: &str = "SELECT name, type FROM pragma_table_info($1) ORDER BY cid";
pub const PARENTS: &str = r#"SELECT "table" FROM pragma_foreign_key_list($1)"#;

/// The writer and the readers. SQLite has one writer, and a queue for one connection is fairer than
/// its sleeping lock.
pub fn pools(path: &Path) -> sqlx::Result<(AnyPool, AnyPool)> {
    let pool = |connections, settings: &'static str| {
        let pool = AnyPoolOptions::new().max_connections(connections).acquire_timeout(TURN_WITHIN);
        pool.test_before_acquire(false).after_connect(move |connection, _| {
            Box::pin(async move { connection.execute(settings).await.map(drop) })
        })
    };
    let writer = pool(1, SETTINGS).idle_timeout(None).max_lifetime(None);
    let writer = writer.connect_lazy_with(options(path, "rw")?);
    Ok((writer, pool(READERS, READERS_SETTINGS).connect_lazy_with(options(path, "ro")?)))
}

/// The driver takes only a URL. With every byte escaped, no path means anything else in one.
pub fn options(path: &Path, mode: &str) -> sqlx::Result<AnyConnectOptions> {
    let bytes = path.as_os_str().as_encoded_bytes();
    let escaped: String = bytes.iter().map(|byte| format!("%{byte:02X}")).collect();
    format!("sqlite:{escaped}?mode={mode}").parse()
}

/// The file holds the signing key and every secret order, so only its owner may read it.
pub fn create_private(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut options = fs::OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.append(true).create(true).open(path).map(drop)
}

//! What is particular to Postgres.

use std::time::Duration;

use sqlx::any::AnyPoolOptions;
use sqlx::{AnyPool, Executor};

use super::location::Postgres;

const CONNECTIONS: u32 = 12;
/// How long an operation waits for a connection that works before it is refused.
pub const ANSWER_WITHIN: Duration = Duration::from_secs(5);

/// A commit is on disk before it is acknowledged, whatever the database's default. A server that
/// freezes or is cut off in the middle of a write loses its locks, so that the others can go on.
const SETTINGS: &str = "
    SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off';
    SET idle_in_transaction_session_timeout = '20s'";

pub const NOW: &str = "SELECT CAST(EXTRACT(EPOCH FROM clock_timestamp()) * 1000 AS BIGINT)";

pub const TABLES: &str =
    "SELECT CAST(tablename AS TEXT) FROM pg_tables WHERE schemaname = current_schema()";
pub const COLUMNS: &str = "
    SELECT CAST(attname AS TEXT), format_type(atttypid, NULL) FROM pg_attribute
    WHERE attrelid = to_regclass(quote_ident($1)) AND attnum > 0 AND NOT attisdropped
    ORDER BY attnum";
pub const PARENTS: &str = "
    SELECT CAST(relname AS TEXT) FROM pg_constraint JOIN pg_class ON pg_class.oid = confrelid
    WHERE conrelid = to_regclass(quote_ident($1))";

/// The writer and the readers, which are one pool. It tries each connection before lending it, so
/// none that died with the database costs a request once the database is back.
pub fn pools(postgres: &Postgres) -> (AnyPool, AnyPool) {
    let pool = AnyPoolOptions::new()
        .max_connections(CONNECTIONS)
        .acquire_timeout(ANSWER_WITHIN)
        .after_connect(|connection, _| {
            Box::pin(async move { connection.execute(SETTINGS).await.map(drop) })
        })
        .connect_lazy_with(postgres.any.clone());
    (pool.clone(), pool)
}

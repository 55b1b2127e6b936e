//! Opening a database, and bringing its tables up to date.

use std::io;

use sqlx::migrate::{MigrateError, Migrator};
use sqlx::{ConnectOptions, Connection as _, migrate, query_as, query_scalar};
use tokio::sync::broadcast;
use tokio::time::timeout;

use super::group::Group;
use super::{Connection, Location, Store, postgres, signals, sqlite};

static SQLITE: Migrator = migrate!("./migrations/sqlite");
static POSTGRES: Migrator = migrate!("./migrations/postgres");

/// The table in which sqlx notes the migrations that it has run.
pub(super) const MIGRATIONS: &str = "_sqlx_migrations";

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error(transparent)]
    File(#[from] io::Error),
    #[error(transparent)]
    Database(#[from] sqlx::Error),
    #[error("it does not answer. Check its address, and any firewall on the way")]
    Silent,
    #[error("it was written by a newer Tinfield, and has been left as it is. Upgrade this one")]
    Newer,
    #[error(
        "it holds tables that are not this Tinfield's, and has been left as it is. Give Tinfield a \
         database of its own"
    )]
    Foreign,
    #[error(transparent)]
    Migration(#[from] MigrateError),
}

impl Store {
    /// Makes an SQLite file if there is none, and brings the tables up to date.
    pub async fn open(location: &Location) -> Result<Self, OpenError> {
        location.create()?;
        let store = Self::connect(location).await?;
        location.migrator().run(&store.writer).await?;
        Ok(store)
    }

    /// Changes nothing, and refuses a database that this program does not know.
    pub(super) async fn connect(location: &Location) -> Result<Self, OpenError> {
        let mut connection = location.look().await?;
        let known = location.check(&mut connection).await;
        connection.close().await?;
        known?;

        let (writer, readers) = match location {
            Location::Sqlite(path) => sqlite::pools(path)?,
            Location::Postgres(postgres) => postgres::pools(postgres),
        };
        let group = location.dialect(true, false).then(|| Group::start(writer.clone()));
        let (group, headers) = (group.transpose()?, Default::default());
        let signals = broadcast::Sender::new(signals::QUEUED);
        Ok(Self { location: location.clone(), writer, readers, group, headers, signals })
    }
}

impl Location {
    pub(super) fn create(&self) -> io::Result<()> {
        if let Self::Sqlite(path) = self { sqlite::create_private(path) } else { Ok(()) }
    }

    pub(super) fn migrator(&self) -> &'static Migrator {
        self.dialect(&SQLITE, &POSTGRES)
    }

    /// A connection whose opening and closing change nothing.
    async fn look(&self) -> Result<Connection, OpenError> {
        sqlx::any::install_default_drivers();
        let options = match self {
            Self::Sqlite(path) => sqlite::options(path, "ro")?,
            Self::Postgres(postgres) => postgres.any.clone(),
        };
        let connected = timeout(postgres::ANSWER_WITHIN * 3, options.connect()).await;
        Ok(connected.map_err(|_| OpenError::Silent)??)
    }

    /// The last migration that the database has had, or 0 if it is empty. It must have had none that
    /// this program does not know.
    pub(super) async fn check(&self, database: &mut Connection) -> Result<i64, OpenError> {
        let tables = self.dialect(sqlite::TABLES, postgres::TABLES);
        let tables: Vec<String> = query_scalar(tables).fetch_all(&mut *database).await?;
        if !tables.iter().any(|table| table == MIGRATIONS) {
            return if tables.is_empty() { Ok(0) } else { Err(OpenError::Foreign) };
        }
        let had = query_as("SELECT version, checksum FROM _sqlx_migrations ORDER BY version");
        let had: Vec<(i64, Vec<u8>)> = had.fetch_all(database).await?;
        for (place, (version, checksum)) in had.iter().enumerate() {
            match self.migrator().iter().find(|known| known.version == *version) {
                Some(known) if *known.checksum == **checksum => {}
                None if place > 0 => return Err(OpenError::Newer),
                _ => return Err(OpenError::Foreign),
            }
        }
        Ok(had.last().map_or(0, |(version, _)| *version))
    }
}

//! Where a database is.

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;

use sqlx::any::AnyConnectOptions;
use sqlx::postgres::PgConnectOptions;

#[derive(Clone)]
pub enum Location {
    Sqlite(PathBuf),
    Postgres(Box<Postgres>),
}

/// One address, as the shared queries' driver and Postgres's own each read it.
#[derive(Clone)]
pub struct Postgres {
    pub(super) any: AnyConnectOptions,
    pub(super) own: PgConnectOptions,
}

impl Location {
    /// A file in the user's data folder, if the system has one.
    pub fn usual() -> Option<Self> {
        Some(Self::Sqlite(dirs::data_local_dir()?.join("tinfield").join("tinfield.sqlite")))
    }

    pub(super) fn dialect<T>(&self, sqlite: T, postgres: T) -> T {
        match self {
            Self::Sqlite(_) => sqlite,
            Self::Postgres(_) => postgres,
        }
    }
}

/// An error never repeats the URL, which may hold a password.
impl FromStr for Location {
    type Err = &'static str;

    fn from_str(url: &str) -> Result<Self, Self::Err> {
        if url.starts_with("postgres://") || url.starts_with("postgresql://") {
            const UNREADABLE: &str = "the address of Postgres cannot be read; in a password, \
                write / as %2F, # as %23 and ? as %3F";
            let (any, own) = (url.parse(), url.parse());
            let (any, own) = (any.map_err(|_| UNREADABLE)?, own.map_err(|_| UNREADABLE)?);
            return Ok(Self::Postgres(Box::new(Postgres { any, own })));
        }
        // As other programs' addresses say it: make the file if there is none.
        let url = url.strip_suffix("?mode=rwc").unwrap_or(url);
        match url.strip_prefix("sqlite://").or(url.strip_prefix("sqlite:")) {
            Some("" | ":memory:") => Err("battles must be kept in a file"),
            Some(path) if path.contains('?') => Err("an SQLite file takes no options"),
            Some(path) => Ok(Self::Sqlite(path.into())),
            None => Err("battles are kept in SQLite or in Postgres"),
        }
    }
}

/// Without the password or the options.
impl fmt::Display for Location {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Sqlite(path) => path.display().fmt(formatter),
            Self::Postgres(postgres) => {
                let own = &postgres.own;
                let (user, port) = (own.get_username(), own.get_port());
                let host = own.get_socket().and_then(|it| it.to_str()).unwrap_or(own.get_host());
                let name = own.get_database().unwrap_or(user);
                write!(formatter, "postgres://{user}@{host}:{port}/{name}")
            }
        }
    }
}

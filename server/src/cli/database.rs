//! The option that names the database, for every command that has it.

use super::Failure;
use super::failure::cannot;
use crate::store::{Location, Store, StoreError};

#[derive(clap::Args)]
#[group(id = "where")]
pub struct Database {
    /// Where battles are kept: sqlite:PATH or postgres://USER:PASSWORD@HOST/NAME [default: a file
    /// in your data folder]
    #[arg(long, value_name = "URL", env = "TINFIELD_DATABASE", hide_env_values = true)]
    database: Option<String>,
}

impl Database {
    /// Opens it for one piece of work.
    pub fn visit<T>(
        &self,
        work: impl AsyncFnOnce(&Store) -> Result<T, StoreError>,
    ) -> Result<T, Failure> {
        let location = self.location()?;
        let using = format!("use the database {location}");
        tokio::runtime::Runtime::new().map_err(cannot("start"))?.block_on(async {
            let store = Store::open(&location).await.map_err(cannot(&using))?;
            let done = work(&store).await;
            store.close().await;
            done.map_err(cannot(&using))
        })
    }

    /// Not left to clap, whose error would repeat the URL and any password in it.
    pub fn location(&self) -> Result<Location, Failure> {
        let location = match &self.database {
            Some(url) => url.parse(),
            None => Location::usual().ok_or("this system has no data folder"),
        };
        location.map_err(|cause| {
            Failure::Unreadable(format!(
                "{cause}. Give --database sqlite:PATH or --database postgres://USER:PASSWORD@HOST/NAME"
            ))
        })
    }
}

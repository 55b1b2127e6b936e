//! `tinfield address`

use std::io::Write;

use super::Failure;
use super::database::Database;
use super::serve::USUAL_ADDRESS;
use crate::reach::{PublicUrl, host_link};
use crate::store::{Store, StoreError};

#[derive(clap::Args)]
#[group(id = "address")]
pub struct Args {
    /// The address at which players reach the server, such as a tunnel's. A running server takes it
    /// up at once
    url: Option<PublicUrl>,
    /// Have no public address
    #[arg(long, conflicts_with = "url")]
    clear: bool,
    /// Print a link that lets a browser change the address for a week, and cancel earlier ones. It
    /// begins with BASE, or else with the public address
    #[arg(long, value_name = "BASE", num_args = 0..=1)]
    link: Option<Option<PublicUrl>>,
    #[command(flatten)]
    database: Database,
}

pub fn run(args: Args, out: &mut dyn Write) -> Result<(), Failure> {
    let location = args.database.location()?;
    let said = args.database.visit(async |store| act(store, &args).await)?;
    Ok(writeln!(out, "{said}\nThis is for the server that keeps its battles in {location}")?)
}

async fn act(store: &Store, args: &Args) -> Result<String, StoreError> {
    if args.clear || args.url.is_some() {
        store.set_address(args.url.clone()).await?;
    }
    let public = store.addresses().await?.public;
    let Some(base) = args.link.clone() else {
        return Ok(public.map_or("No public address is set.".into(), |url| url.to_string()));
    };
    let base = base.or(public).map_or(format!("http://{USUAL_ADDRESS}/"), |url| url.to_string());
    store.revoke_host_keys().await?;
    Ok(host_link(store, &base).await? + "/address")
}

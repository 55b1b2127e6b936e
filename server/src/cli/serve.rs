//! `tinfield serve`

pub mod desktop;
mod log;
mod stop;

use std::io::{self, IsTerminal, Write};
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use clap::builder::BoolishValueParser;
use tinfield_protocol::limits::BODY_WITHIN;
use tinfield_protocol::rules::Scenario;
use tokio::net::TcpListener;

use super::Failure;
use super::database::Database;
use super::failure::cannot;
use super::scenario::SCENARIOS;
use crate::campaign::Seasons;
use crate::club::{self, Accounts};
use crate::hall::Hall;
use crate::metrics::METRICS;
use crate::post;
use crate::reach::{PublicUrl, host_link};
use crate::store::Store;
use crate::upkeep;
use crate::web::{self, Door, Proxy, Rates, Site};

pub const USUAL_ADDRESS: &str = "127.0.0.1:8080";

#[derive(clap::Args)]
#[group(id = "serve")]
pub struct Args {
    /// The address to listen on; 0.0.0.0:8080 lets other machines in, and port 0 picks a free one
    #[arg(long, value_name = "ADDR", env = "TINFIELD_LISTEN", default_value = USUAL_ADDRESS)]
    listen: String,
    #[command(flatten)]
    database: Database,
    /// The address at which players reach this server, if it is behind a proxy or a tunnel. It is
    /// kept in the database, where `tinfield address` changes it
    #[arg(long, value_name = "URL", env = "TINFIELD_PUBLIC_URL")]
    public_url: Option<PublicUrl>,
    /// Offer this scenario file too, in place of any of the same name; may be repeated
    #[arg(long, value_name = "FILE", env = "TINFIELD_SCENARIO")]
    scenario: Vec<String>,
    /// Lift the limits on how quickly one address or seat may ask
    #[arg(long, env = "TINFIELD_NO_RATE_LIMITS", value_parser = BoolishValueParser::new())]
    no_rate_limits: bool,
    /// Take clients' addresses from the X-Forwarded-For of a proxy at this address or in this
    /// network; may be repeated
    #[arg(long, value_name = "ADDR", env = "TINFIELD_TRUST_PROXY", value_delimiter = ',')]
    trust_proxy: Vec<Proxy>,
    /// Close a connection that takes longer to send a request's headers, or lies idle for longer
    #[arg(long, value_name = "SECONDS", env = "TINFIELD_HEADER_TIMEOUT", default_value_t = 30)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=3600))]
    header_timeout: u64,
    /// Delete a battle that never began once it has lain for this long
    #[arg(long, value_name = "DAYS", env = "TINFIELD_KEEP_WAITING", default_value_t = 30)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=36500))]
    keep_waiting: u64,
    #[command(flatten)]
    log: log::Log,
    #[command(flatten)]
    post: post::Settings,
}

pub fn run(args: Args, out: &mut dyn Write) -> Result<(), Failure> {
    args.log.start();
    LazyLock::force(&METRICS);
    let runtime = tokio::runtime::Runtime::new().map_err(cannot("start"))?;
    let served = runtime.block_on(serve(args, out));
    // Nobody is waiting for a bot's thought or a review that is still under way.
    runtime.shutdown_background();
    served
}

async fn serve(args: Args, out: &mut dyn Write) -> Result<(), Failure> {
    let location = args.database.location()?;
    let scenarios = scenarios(&args.scenario)?;
    let post = args.post.post().map_err(Failure::Unreadable)?;
    let listener = listen(&args.listen).await?;
    let cannot_open = format!("open the database {location}");
    let store = Store::open(&location).await.map_err(cannot(&cannot_open))?;
    if args.public_url.is_some() {
        store.set_address(args.public_url).await.map_err(cannot(&cannot_open))?;
    }
    let public_url = store.addresses().await.map_err(cannot(&cannot_open))?.public;
    let hall = Hall::open(store).await.map_err(cannot(&cannot_open))?;
    upkeep::note_restore(&hall).await.map_err(cannot("finish restoring the database"))?;
    let stopping = stop::on_signal().map_err(cannot("listen for signals"))?;
    tokio::spawn(stopping.clone().run_until_cancelled_owned(hall.clone().keep_time()));
    tokio::spawn(stopping.clone().run_until_cancelled_owned(club::keep_recalling(hall.clone())));
    tokio::spawn(upkeep::run(hall.clone(), Duration::from_hours(24 * args.keep_waiting)));

    let listening = listener.local_addr().map_err(cannot("find the port"))?;
    let mut address = listening;
    let is_private = address.ip().is_loopback() && public_url.is_none();
    if address.ip().is_unspecified() {
        address.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    let mut greeting = format!("Tinfield is ready. Open http://{address}/\n");
    greeting.extend(public_url.iter().map(|url| format!("Players reach it at {url}\n")));
    greeting += &format!("Battles are kept in {location}\n");
    greeting += &format!("The server's key is {}\n", hall.key().fingerprint());
    if is_private {
        greeting += "Only this machine can reach it. To let others in: --listen 0.0.0.0:8080\n";
    }
    // The key is for whoever sits here, and is kept out of any log.
    let mut page = format!("http://{address}/");
    if io::stdout().is_terminal() || desktop::is_started_there() {
        page = host_link(&hall.store, &page).await.map_err(cannot(&cannot_open))?;
    }
    if io::stdout().is_terminal() {
        greeting += &format!("To change its address from your browser: {page}/address\n");
    }
    // A server that cannot write still serves, and its health check says why.
    if let Ok(Some(link)) = hall.store.founding_link().await {
        let base = public_url.map_or(format!("http://{address}/"), |url| url.to_string());
        greeting += &format!("To become the club's owner, open {base}#/club/join/{}\n", link.token);
    }
    out.write_all(greeting.as_bytes())?;
    out.flush()?;
    if desktop::is_started_there() {
        desktop::open_browser(page);
    }
    tracing::info!(version = env!("CARGO_PKG_VERSION"), %address, database = %location, "serving");

    let headers_within = Duration::from_secs(args.header_timeout);
    let site = Site {
        seasons: Seasons::new(hall.clone()),
        accounts: Accounts::new(hall.clone()),
        hall,
        scenarios,
        workshop: Default::default(),
        listening,
        post,
        rates: Rates::new(!args.no_rate_limits),
        downloads: Default::default(),
        body_within: BODY_WITHIN.min(headers_within),
        stopping,
        sockets: Default::default(),
    };
    web::serve(listener, Door { trusted_proxies: args.trust_proxy, headers_within }, site).await;
    Ok(())
}

fn scenarios(files: &[String]) -> Result<Vec<Arc<Scenario>>, Failure> {
    let mut scenarios = Scenario::shipped();
    for file in files {
        let own = SCENARIOS.load(file)?;
        scenarios.retain(|known| known.name != own.name);
        scenarios.push(own);
    }
    Ok(scenarios.into_iter().map(Arc::new).collect())
}

async fn listen(address: &str) -> Result<TcpListener, Failure> {
    let resolved = tokio::net::lookup_host(address).await.map_err(|error| {
        Failure::Unreadable(format!(
            "cannot listen on {address:?}: {error}. Give an address and a port, such as 127.0.0.1:8080"
        ))
    })?;
    let resolved: Vec<SocketAddr> = resolved.collect();
    TcpListener::bind(&*resolved).await.map_err(|error| match error.kind() {
        io::ErrorKind::AddrInUse => Failure::Failed(format!(
            "{address} is already in use, perhaps by another Tinfield. Stop that program, or \
             choose another port with --listen 127.0.0.1:PORT"
        )),
        _ => cannot(&format!("listen on {address}"))(error),
    })
}

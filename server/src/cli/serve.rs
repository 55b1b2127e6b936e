//! `tinfield serve`

use std::io::{self, IsTerminal, Write};
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;

use clap::builder::BoolishValueParser;
use tinfield_protocol::rules::Scenario;
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;
use tracing_subscriber::EnvFilter;

use super::database::Database;
use super::{Failure, scenario};
use crate::hall::Hall;
use crate::store::Store;
use crate::web::{self, PublicUrl, Rates, Site};

#[derive(clap::Args)]
#[group(id = "serve")]
pub struct Args {
    /// The address to listen on; 0.0.0.0:8080 lets other machines in, and port 0 picks a free one
    #[arg(long, value_name = "ADDR", env = "TINFIELD_LISTEN", default_value = "127.0.0.1:8080")]
    listen: String,
    #[command(flatten)]
    database: Database,
    /// The address at which players reach this server, if it is behind a proxy or a tunnel
    #[arg(long, value_name = "URL", env = "TINFIELD_PUBLIC_URL")]
    public_url: Option<PublicUrl>,
    /// Offer this scenario file too, in place of any of the same name; may be repeated
    #[arg(long, value_name = "FILE", env = "TINFIELD_SCENARIO")]
    scenario: Vec<String>,
    /// Lift the limits on how quickly one address or seat may ask
    #[arg(long, env = "TINFIELD_NO_RATE_LIMITS", value_parser = BoolishValueParser::new())]
    no_rate_limits: bool,
}

pub fn run(args: Args, out: &mut dyn Write) -> Result<(), Failure> {
    let filter =
        EnvFilter::try_from_env("TINFIELD_LOG").unwrap_or_else(|_| "warn,tinfield=info".into());
    let log = tracing_subscriber::fmt().with_env_filter(filter).with_writer(io::stderr);
    // A log that cannot be written would otherwise panic whichever task wrote to it.
    log.with_ansi(io::stderr().is_terminal()).log_internal_errors(false).init();
    tokio::runtime::Runtime::new().map_err(cannot("start"))?.block_on(serve(args, out))
}

async fn serve(args: Args, out: &mut dyn Write) -> Result<(), Failure> {
    let location = args.database.location()?;
    let scenarios = scenarios(&args.scenario)?;
    let listener = listen(&args.listen).await?;
    let cannot_open = format!("open the database {location}");
    let store = Store::open(&location).await.map_err(cannot(&cannot_open))?;
    let hall = Hall::open(store).await.map_err(cannot(&cannot_open))?;
    let stopping = CancellationToken::new();
    stop_on_signal(stopping.clone()).map_err(cannot("listen for signals"))?;

    let mut address = listener.local_addr().map_err(cannot("find the port"))?;
    let is_private = address.ip().is_loopback() && args.public_url.is_none();
    if address.ip().is_unspecified() {
        address.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    let mut greeting = format!("Tinfield is ready. Open http://{address}/\n");
    greeting.extend(args.public_url.iter().map(|url| format!("Players reach it at {url}\n")));
    greeting += &format!("Battles are kept in {location}\n");
    greeting += &format!("The server's key is {}\n", hall.key().fingerprint());
    if is_private {
        greeting += "Only this machine can reach it. To let others in: --listen 0.0.0.0:8080\n";
    }
    out.write_all(greeting.as_bytes())?;
    out.flush()?;

    let site = Site {
        hall,
        scenarios,
        public_url: args.public_url,
        rates: Rates::new(!args.no_rate_limits),
        stopping,
        sockets: Default::default(),
    };
    web::serve(listener, site).await.map_err(cannot("serve"))
}

fn scenarios(files: &[String]) -> Result<Vec<Arc<Scenario>>, Failure> {
    let mut scenarios = Scenario::shipped();
    for file in files {
        let own = scenario::load(file)?;
        scenarios.retain(|known| known.name != own.name);
        scenarios.push(own);
    }
    Ok(scenarios.into_iter().map(Arc::new).collect())
}

fn cannot<E: std::fmt::Display>(what: &str) -> impl Fn(E) -> Failure {
    move |error| Failure::Failed(format!("cannot {what}: {error}"))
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

fn stop_on_signal(stopping: CancellationToken) -> io::Result<()> {
    #[cfg(unix)]
    let (mut interrupt, mut terminate) = {
        use tokio::signal::unix::{SignalKind, signal};
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?)
    };
    #[cfg(windows)]
    let (mut interrupt, mut terminate) =
        (tokio::signal::windows::ctrl_c()?, tokio::signal::windows::ctrl_close()?);
    tokio::spawn(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
        tracing::info!("stopping");
        stopping.cancel();
    });
    Ok(())
}

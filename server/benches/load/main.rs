//! What a server spends on real battles, and how soon it answers. It reads Linux's /proc.
//! docs/performance.md gives the method.

mod busy;
mod growth;
mod peers;
mod report;
mod server;
mod stored;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, ValueEnum};
use report::Report;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[derive(Parser)]
#[command(bin_name = "cargo bench --bench load --")]
struct Args {
    /// What to measure [default: all]
    parts: Vec<Part>,
    /// A folder with the peers' run.mjs, after `npm ci`. The targets then come from their figures
    #[arg(long, value_name = "FOLDER")]
    peers: Option<PathBuf>,
    /// A Postgres database to fill with battles. Without it, that part is left out
    #[arg(long, value_name = "URL")]
    postgres: Option<String>,
    /// Cargo passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    /// CPU a cycle, with 200 battles flat out
    Cpu,
    /// Memory a battle, with 2,000 connected
    Memory,
    /// Results and previews, with 5,000 battles at a cycle each every 10 s
    Latency,
    /// Start-up, a request and memory, with 100,000 battles stored
    Idle,
    /// Ten times the cycles, and opening a battle of 200 that is not in memory
    Cycles,
    /// Ten times the spectators
    Spectators,
    /// One and two servers on Postgres
    Postgres,
}

#[tokio::main]
async fn main() -> ExitCode {
    let (args, mut report) = (Args::parse(), Report::default());
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    let peers = args.peers.as_deref();
    for &part in Part::value_variants() {
        match part {
            _ if !args.parts.is_empty() && !args.parts.contains(&part) => {}
            Part::Cpu => busy::cpu(peers, &mut report).await,
            Part::Memory => busy::memory(peers, &mut report).await,
            Part::Latency => busy::latency(&mut report).await,
            Part::Idle => stored::idle(&mut report).await,
            Part::Cycles => growth::cycles(&mut report).await,
            Part::Spectators => growth::spectators(&mut report).await,
            Part::Postgres => match &args.postgres {
                Some(url) => busy::postgres(url, &mut report).await,
                None => eprintln!("Postgres is left out: give --postgres URL"),
            },
        }
    }
    report.close()
}

//! `tinfield loadtest`

use std::io::Write;
use std::time::Duration;

use clap::value_parser;
use serde::Serialize;
use tinfield_protocol::limits::SPECTATORS;
use tinfield_protocol::{Cause, to_json};

use super::Failure;
use super::failure::cannot;
use super::output::printable;
use crate::loadtest::{Address, Deeds, Fault, Load, Plan, Tactics, Tally, Trouble};

const MOST_BATTLES: i64 = 100_000;
const MOST_CYCLES: i64 = 100_000;
/// Each cycle's time is kept.
const MOST_CYCLES_IN_ALL: u64 = 10_000_000;

#[derive(clap::Args)]
pub struct Args {
    /// A server of your own, started with --no-rate-limits. The battles stay in its database
    url: String,
    /// How many are played at once
    #[arg(long, value_name = "N", default_value_t = 10)]
    #[arg(value_parser = value_parser!(u32).range(1..=MOST_BATTLES))]
    battles: u32,
    /// How many each plays. A battle that ends sooner is followed by a new one
    #[arg(long, value_name = "N", default_value_t = 10)]
    #[arg(value_parser = value_parser!(u32).range(1..=MOST_CYCLES))]
    cycles: u32,
    /// The pause between a result and the next orders
    #[arg(long, value_name = "N", default_value_t = 0)]
    #[arg(value_parser = value_parser!(u64).range(0..=600_000))]
    think_ms: u64,
    /// Have each battle ask for a preview in one of so many cycles
    #[arg(long, value_name = "CYCLES", value_parser = value_parser!(u32).range(1..))]
    preview_every: Option<u32>,
    /// How many watch each battle
    #[arg(long, value_name = "N", default_value_t = 0)]
    #[arg(value_parser = value_parser!(u32).range(0..=SPECTATORS as i64))]
    spectators: u32,
    /// Give up after so long [default: 600 more than the pauses take]
    #[arg(long, value_name = "SECONDS", value_parser = value_parser!(u64).range(1..=604_800))]
    time_limit: Option<u64>,
    /// Print the figures as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Figures {
    battles: u32,
    cycles_total: u64,
    cycles_per_s: f64,
    p50_ms: Option<f64>,
    p99_ms: Option<f64>,
    errors: usize,
    bytes_per_side_per_cycle: u64,
    battles_ended: u64,
    #[serde(flatten)]
    deeds: Deeds,
    previews: usize,
    preview_p99_ms: Option<f64>,
}

pub fn run(args: Args, out: &mut dyn Write) -> Result<(), Failure> {
    let Args { battles, cycles, preview_every, spectators, .. } = args;
    let server = address(&args.url)?;
    if u64::from(battles) * u64::from(cycles) > MOST_CYCLES_IN_ALL {
        return Err(Failure::Unreadable(format!(
            "a test plays at most {MOST_CYCLES_IN_ALL} cycles in all. Lower --battles or --cycles"
        )));
    }
    let think = Duration::from_millis(args.think_ms);
    let plan = Plan {
        servers: vec![server.clone()],
        scenario: "even-field".into(),
        tactics: Tactics::Fight,
        battles,
        warm_up: (0, 0),
        spectators,
        preview_every,
        within: args
            .time_limit
            .map_or(think * cycles + Duration::from_secs(600), Duration::from_secs),
    };
    let runtime = tokio::runtime::Runtime::new().map_err(cannot("start"))?;
    let tally = runtime.block_on(async { Load::open(plan).await.play(cycles, think).await });

    let figures = Figures::of(&tally, battles);
    match args.json {
        true => writeln!(out, "{}", to_json(&figures))?,
        false => figures.print(out)?,
    }
    let Some(first) = tally.faults.first() else { return Ok(()) };
    let (failed, base, remedy) = (figures.errors, server.base(), remedy(first));
    let cause = first.to_string();
    let cause = printable(cause.trim_end_matches('.'));
    Err(Failure::Failed(format!(
        "{failed} of {battles} battles failed at {base}: {cause}. {remedy}"
    )))
}

/// Its path is a folder, with or without the last slash.
fn address(url: &str) -> Result<Address, Failure> {
    format!("{}/", url.trim_end_matches('/')).parse().map_err(|cause| {
        Failure::Unreadable(format!(
            "that is not a server's address: {cause}. Give one such as http://127.0.0.1:8080"
        ))
    })
}

fn remedy(fault: &Fault) -> &'static str {
    match fault {
        Fault::OutOfTime => "Raise --time-limit, or ask for less",
        Fault::Line(Trouble::Refused(it)) if matches!(it.cause, Cause::RateLimited { .. }) => {
            "Start the server with --no-rate-limits"
        }
        Fault::Line(Trouble::Unreachable(_)) => {
            "Check that the server is running, and that both may open a file for each socket"
        }
        _ => "Check the address, the server's log, and that it is of this program's version",
    }
}

impl Figures {
    fn of(tally: &Tally, battles: u32) -> Self {
        Self {
            battles,
            cycles_total: tally.cycles_total(),
            cycles_per_s: (tally.cycles_per_s() * 100.0).round() / 100.0,
            p50_ms: tally.cycles.percentile_ms(50),
            p99_ms: tally.cycles.percentile_ms(99),
            errors: tally.faults.len(),
            bytes_per_side_per_cycle: tally.bytes_per_side_per_cycle(),
            battles_ended: tally.battles_ended,
            deeds: tally.deeds,
            previews: tally.previews.0.len(),
            preview_p99_ms: tally.previews.percentile_ms(99),
        }
    }

    fn print(&self, out: &mut dyn Write) -> std::io::Result<()> {
        let Deeds { moves, shots, charges } = self.deeds;
        writeln!(out, "Cycles: {}, or {:.1} a second", self.cycles_total, self.cycles_per_s)?;
        writeln!(
            out,
            "Battles: {} at once, {} fought to the end",
            self.battles, self.battles_ended
        )?;
        writeln!(out, "Moves: {moves}. Shots: {shots}. Charges: {charges}")?;
        if let Some((p50, p99)) = self.p50_ms.zip(self.p99_ms) {
            writeln!(
                out,
                "From the last commit to both results: p50 {p50:.1} ms, p99 {p99:.1} ms"
            )?;
        }
        if let Some(p99) = self.preview_p99_ms {
            writeln!(out, "Previews: {}, p99 {p99:.1} ms", self.previews)?;
        }
        writeln!(out, "Bytes to a side in a cycle: {}", self.bytes_per_side_per_cycle)?;
        writeln!(out, "Errors: {}", self.errors)
    }
}

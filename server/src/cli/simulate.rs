//! `tinfield simulate`

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;

use serde::Serialize;
use tinfield_protocol::rules::{Bot, Side, Sides};
use tinfield_protocol::to_json;

use super::output::write_lines;
use super::scenario::SCENARIOS;
use super::{Failure, one_of};
use crate::simulation::{Simulation, Totals, on_all_cores};

const MOST_BATTLES: i64 = 1_000_000;

#[derive(clap::Args)]
pub struct Args {
    /// A name from `tinfield scenario list`, or a scenario file
    scenario: String,
    /// The same seed gives the same battles
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// How many battles to fight
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=MOST_BATTLES))]
    battles: u32,
    /// Who commands blue
    #[arg(long, value_name = "BOT", default_value = Bot::default().name())]
    #[arg(value_parser = one_of(Bot::ALL, Bot::name))]
    blue: Bot,
    /// Who commands red
    #[arg(long, value_name = "BOT", default_value = Bot::default().name())]
    #[arg(value_parser = one_of(Bot::ALL, Bot::name))]
    red: Bot,
    /// Write the record of the first battle to this file
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Print the totals as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    totals: Totals,
    mean_cycles: f64,
    cycles_per_second: f64,
}

pub fn run(args: Args, out: &mut dyn Write) -> Result<(), Failure> {
    let simulation = Simulation {
        scenario: Arc::new(SCENARIOS.load(&args.scenario)?),
        bots: Sides { blue: args.blue, red: args.red },
        seed: args.seed,
    };
    // First, so that a path that cannot be written does not cost a long run.
    if let Some(path) = &args.record {
        write_lines(path, &simulation.record(0).lines)?;
    }
    let began = Instant::now();
    let fight = |number| simulation.fight(number);
    let totals = Totals::of(&on_all_cores(&simulation.scenario.name, args.battles, fight));
    let mean_cycles = totals.cycles.mean;
    let cycles_per_second = mean_cycles * f64::from(args.battles) / began.elapsed().as_secs_f64();
    let report = Report { totals, mean_cycles, cycles_per_second };
    if args.json {
        return Ok(writeln!(out, "{}", to_json(&report))?);
    }
    Ok(tell(&simulation, &report, out)?)
}

fn tell(simulation: &Simulation, report: &Report, out: &mut dyn Write) -> io::Result<()> {
    let (Simulation { scenario, bots, seed }, totals) = (simulation, &report.totals);
    let battles = |count| format!("{count} {}", if count == 1 { "battle" } else { "battles" });
    writeln!(out, "{}: {} from seed {seed}", scenario.title.en, battles(totals.battles))?;
    for side in Side::BOTH {
        let (army, bot) = (&scenario.armies[side].name.en, bots[side].name());
        let (wins, rate) = (totals.wins[side], totals.win_rates[side]);
        writeln!(out, "Won by {} ({army}, {bot}): {wins}, or {rate}", side.name())?;
    }
    writeln!(out, "Drawn: {}, or {}", totals.draws, totals.draw_rate)?;
    writeln!(out, "Cycles: {}", totals.cycles)?;
    for side in Side::BOTH {
        writeln!(out, "Figures lost by {}: {}", side.name(), totals.losses[side])?;
    }
    for (what, first) in [("loss", totals.first_loss), ("close action", totals.first_close_action)]
    {
        match first {
            Some(cycle) => {
                writeln!(out, "First {what}: cycle {cycle}, in {}", battles(cycle.count))
            }
            None => writeln!(out, "First {what}: never"),
        }?;
    }
    writeln!(out, "Speed: {:.0} cycles a second", report.cycles_per_second)
}

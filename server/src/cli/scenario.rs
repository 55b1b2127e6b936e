//! `tinfield scenario`: the battles that ship, checking one's own, and those saved on a server.

use std::io::Write;
use std::path::PathBuf;

use tinfield_protocol::rules::{Kind, Scenario, Side};

use super::Failure;
use super::database::Database;
use super::source::{self, Shelf};

pub const SCENARIOS: Shelf<Scenario> = Shelf {
    what: "scenario",
    names: || Scenario::shipped_names().collect(),
    named: Scenario::named,
    parse: Scenario::from_toml,
};

#[derive(clap::Subcommand)]
pub enum Args {
    /// List the scenarios that ship
    List,
    /// Print a scenario as TOML, to start your own from
    Show { name: String },
    /// Say what is wrong with a scenario's file, by line and column
    Check {
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
    },
    /// List the scenarios that were saved on a server from its editor
    Saved(Database),
    /// Delete one of those. Battles that began from it go on
    Delete {
        name: String,
        #[command(flatten)]
        database: Database,
    },
}

pub fn run(args: Args, out: &mut dyn Write) -> Result<(), Failure> {
    match args {
        Args::List => {
            for scenario in Scenario::shipped() {
                writeln!(out, "{:<12} {}", scenario.name, summary(&scenario))?;
            }
        }
        Args::Show { name } => {
            let text = Scenario::source_of(&name).map(Into::into);
            let text = text.or_else(|| Scenario::quick_source(&name));
            write!(out, "{}", text.ok_or_else(|| SCENARIOS.unknown("", &name))?)?;
        }
        Args::Check { files } => {
            for file in files {
                let scenario = source::read(&file, Scenario::from_toml)?;
                writeln!(out, "{} is sound. {}", scenario.name, summary(&scenario))?;
            }
        }
        Args::Saved(database) => {
            for saved in database.visit(async |store| store.saved_scenarios().await)? {
                let at = jiff::Timestamp::from_millisecond(saved.saved_at.0 as i64);
                let day = at.unwrap_or_default().strftime("%F");
                writeln!(out, "{} {day} {:>7} bytes  {}", saved.name, saved.bytes, saved.title)?;
            }
        }
        Args::Delete { name, database } => {
            if !database.visit(async |store| store.delete_scenario(&name).await)? {
                let cause =
                    format!("no saved scenario is called `{name}`: see `tinfield scenario saved`");
                return Err(Failure::Unreadable(cause));
            }
        }
    }
    Ok(())
}

fn summary(scenario: &Scenario) -> String {
    let [blue, red] = Side::BOTH.map(|side| {
        let army = scenario.muster.iter().filter(|it| it.side == side && it.kind != Kind::Dummy);
        let troops = army.clone().filter(|unit| unit.kind != Kind::General);
        let figures: u32 = troops.map(|unit| u32::from(unit.figures)).sum();
        format!("{} (units {}, figures {figures})", scenario.armies[side].name.en, army.count())
    });
    let cycles = scenario.cycles.unwrap_or_default();
    format!("{}: {blue} against {red}, {cycles} cycles", scenario.title.en)
}

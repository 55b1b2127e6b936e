//! `tinfield scenario`: the battles that ship, checking one's own, and those saved on a server.

use std::io::Write;
use std::path::{Path, PathBuf};

use tinfield_protocol::rules::{Kind, Scenario, Side, nearest};

use super::database::Database;
use super::{Failure, source};
use crate::store::{Store, StoreError};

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
            write!(out, "{}", text.ok_or_else(|| unknown("scenario", &name))?)?;
        }
        Args::Check { files } => {
            for file in files {
                let scenario = source::read(&file, Scenario::from_toml)?;
                writeln!(out, "{} is sound. {}", scenario.name, summary(&scenario))?;
            }
        }
        Args::Saved(database) => {
            for saved in in_store(&database, async |store| store.saved_scenarios().await)? {
                let at = jiff::Timestamp::from_millisecond(saved.saved_at.0 as i64);
                let day = at.unwrap_or_default().strftime("%F");
                writeln!(out, "{} {day} {:>7} bytes  {}", saved.name, saved.bytes, saved.title)?;
            }
        }
        Args::Delete { name, database } => {
            if !in_store(&database, async |store| store.delete_scenario(&name).await)? {
                let cause =
                    format!("no saved scenario is called `{name}`: see `tinfield scenario saved`");
                return Err(Failure::Unreadable(cause));
            }
        }
    }
    Ok(())
}

fn in_store<T>(
    database: &Database,
    work: impl AsyncFnOnce(&Store) -> Result<T, StoreError>,
) -> Result<T, Failure> {
    let location = database.location()?;
    let failed =
        |cause: String| Failure::Failed(format!("cannot use the database {location}: {cause}"));
    let runtime = tokio::runtime::Runtime::new().map_err(|error| failed(error.to_string()))?;
    runtime.block_on(async {
        let store = Store::open(&location).await.map_err(|error| failed(error.to_string()))?;
        let done = work(&store).await;
        store.close().await;
        done.map_err(|error| failed(error.to_string()))
    })
}

/// The scenario that ships under this name, or else the one in this file.
pub fn load(name: &str) -> Result<Scenario, Failure> {
    let path = Path::new(name);
    match Scenario::named(name) {
        Some(scenario) => Ok(scenario),
        None if !path.exists() => Err(unknown("scenario or file", name)),
        None => source::read(path, Scenario::from_toml),
    }
}

fn unknown(what: &str, name: &str) -> Failure {
    let hint = match nearest(name, Scenario::shipped_names()) {
        Some(nearest) => format!("did you mean `{nearest}`?"),
        None => format!("try {}", Vec::from_iter(Scenario::shipped_names()).join(", ")),
    };
    Failure::Unreadable(format!("no {what} is called `{name}`: {hint}"))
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

//! `tinfield campaign`: the campaigns that ship, checking one's own, and having bots play one.

mod simulate;
pub mod verify;

use std::io::Write;
use std::path::{Path, PathBuf};

use tinfield_protocol::rules::campaign::{Campaign, Format};
use tinfield_protocol::rules::nearest;

use super::{Failure, source};

#[derive(clap::Subcommand)]
pub enum Args {
    /// List the campaigns that ship
    List,
    /// Print a campaign as TOML, to start your own from
    Show { name: String },
    /// Say what is wrong with a campaign's file, by line and column
    Check {
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
    },
    /// Have bots play a campaign to its end, and tell it turn by turn
    Simulate(simulate::Args),
}

pub fn run(args: Args, out: &mut dyn Write) -> Result<(), Failure> {
    match args {
        Args::List => {
            for campaign in Campaign::shipped_names().filter_map(Campaign::named) {
                writeln!(out, "{:<12} {}", campaign.name, summary(&campaign))?;
            }
        }
        Args::Show { name } => {
            write!(
                out,
                "{}",
                Campaign::source_of(&name).ok_or_else(|| unknown("campaign", &name))?
            )?;
        }
        Args::Check { files } => {
            for file in files {
                let campaign = source::read(&file, Campaign::from_toml)?;
                writeln!(out, "{} is sound. {}", campaign.name, summary(&campaign))?;
            }
        }
        Args::Simulate(args) => simulate::run(args, out)?,
    }
    Ok(())
}

/// The campaign that ships under this name, or else the one in this file.
fn load(name: &str) -> Result<Campaign, Failure> {
    let path = Path::new(name);
    match Campaign::named(name) {
        Some(campaign) => Ok(campaign),
        None if !path.exists() => Err(unknown("campaign or file", name)),
        None => source::read(path, Campaign::from_toml),
    }
}

fn unknown(what: &str, name: &str) -> Failure {
    let hint = match nearest(name, Campaign::shipped_names()) {
        Some(nearest) => format!("did you mean `{nearest}`?"),
        None => format!("try {}", Vec::from_iter(Campaign::shipped_names()).join(", ")),
    };
    Failure::Unreadable(format!("no {what} is called `{name}`: {hint}"))
}

fn summary(campaign: &Campaign) -> String {
    let Campaign { title, turns, factions, places, .. } = campaign;
    let (title, factions, players) = (&title.en, factions.len(), campaign.seats().count());
    match &campaign.format {
        Format::Map { blank } => {
            let (book, places) = (blank.rulebook.name(), places.len());
            format!(
                "{title}: {book}, factions {factions}, players {players}, places {places}, turns {turns}"
            )
        }
        Format::League { scenarios } => {
            format!(
                "{title}: league, entrants {factions}, scenarios {}, rounds {turns}",
                scenarios.len()
            )
        }
    }
}

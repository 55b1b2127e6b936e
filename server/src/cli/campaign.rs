//! `tinfield campaign`: the campaigns that ship, checking one's own, and having bots play one.

mod simulate;
pub mod verify;

use std::io::Write;
use std::path::PathBuf;

use tinfield_protocol::rules::campaign::{Campaign, Format};

use super::Failure;
use super::source::{self, Shelf};

const CAMPAIGNS: Shelf<Campaign> = Shelf {
    what: "campaign",
    names: || Campaign::shipped_names().collect(),
    named: Campaign::named,
    parse: Campaign::from_toml,
};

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
            let text = Campaign::source_of(&name);
            write!(out, "{}", text.ok_or_else(|| CAMPAIGNS.unknown("", &name))?)?;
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

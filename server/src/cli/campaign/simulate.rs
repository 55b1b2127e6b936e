//! `tinfield campaign simulate`

use std::io::Write;
use std::path::PathBuf;

use serde::Serialize;
use tinfield_protocol::rules::Bot;
use tinfield_protocol::rules::campaign::{Campaign, Ending, Entry, Standing, Viewer, project};
use tinfield_protocol::to_json;

use crate::cli::output::{cannot_write, write_lines};
use crate::cli::{Failure, one_of};
use crate::simulation::Season;
use crate::words::{Annalist, Language};

#[derive(clap::Args)]
pub struct Args {
    /// A name from `tinfield campaign list`, or a campaign's file
    campaign: String,
    /// The same seed gives the same season
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Who commands both sides in its battles
    #[arg(long, value_name = "BOT", default_value = Bot::Cadet.name())]
    #[arg(value_parser = one_of(Bot::ALL, Bot::name))]
    bot: Bot,
    /// Write the campaign's log to this file
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Write each battle's record into this folder
    #[arg(long, value_name = "FOLDER")]
    battles: Option<PathBuf>,
    /// Tell only what this faction knew at the time, or `member` for the club [default: the truth]
    #[arg(long = "as", value_name = "FACTION")]
    viewer: Option<String>,
    /// The language to tell it in
    #[arg(long, value_enum, default_value_t)]
    language: Language,
    /// Print the result, the standings and the events as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report<'a> {
    campaign: &'a str,
    seed: u64,
    turns: u16,
    battles: usize,
    ending: Option<Ending>,
    /// Their ids, by which number the rest know them.
    factions: Vec<&'a str>,
    winners: Vec<&'a str>,
    standings: Vec<Standing>,
    events: Vec<Entry>,
}

pub fn run(args: Args, out: &mut dyn Write) -> Result<(), Failure> {
    let campaign = super::CAMPAIGNS.load(&args.campaign)?;
    let viewer = viewer(&campaign, args.viewer.as_deref())?;
    let mut season = Season::begin(campaign.clone(), args.bot, args.seed);
    let annalist = Annalist::new(args.language, &campaign);
    let keep = |season: &Season| {
        args.record.as_ref().map_or(Ok(()), |path| write_lines(path, &season.lines))
    };
    // First, so that a path that cannot be written does not cost a long run.
    keep(&season)?;
    if let Some(folder) = &args.battles {
        std::fs::create_dir_all(folder).map_err(cannot_write(folder))?;
    }
    let mut say = |lines: Vec<String>| match args.json {
        true => Ok(()),
        false => lines.iter().try_for_each(|line| writeln!(out, "{line}")),
    };
    say(vec![args.language.of(&campaign.title).to_owned()])?;
    let mut events = Vec::new();
    while !season.is_over() {
        // As the turn found it, since the end lays all open.
        let (before, told) = (season.log.state.clone(), season.events.len());
        for (battle, lines) in season.turn(|_| true) {
            if let Some(folder) = &args.battles {
                write_lines(
                    &folder.join(format!("{}-{}.jsonl", campaign.name, battle.0 + 1)),
                    &lines,
                )?;
            }
        }
        keep(&season)?;
        let (_, entries) = project(&campaign, &before, &season.events[told..], viewer);
        for chapter in annalist.chronicle(&entries) {
            let passages = chapter.passages.iter().map(|passage| format!("  {}", passage.text));
            say([String::new(), chapter.heading].into_iter().chain(passages).collect())?;
        }
        events.extend(entries);
    }
    let state = &season.log.state;
    let standings = state.standings(&campaign);
    say(annalist.standings(&standings))?;
    if args.json {
        let report = Report {
            campaign: &campaign.name,
            seed: args.seed,
            turns: state.turn,
            battles: state.battles.len(),
            ending: state.ending,
            factions: campaign.factions.iter().map(|it| &*it.key).collect(),
            winners: state.winners(&campaign).into_iter().map(|it| &*campaign[it].key).collect(),
            standings,
            events,
        };
        writeln!(out, "{}", to_json(&report))?;
    }
    Ok(())
}

fn viewer(campaign: &Campaign, word: Option<&str>) -> Result<Viewer, Failure> {
    let Some(word) = word else { return Ok(Viewer::Coordinator) };
    let faction = campaign.faction_ids().find(|&it| campaign[it].key == word);
    faction.map(Viewer::Faction).or((word == "member").then_some(Viewer::Member)).ok_or_else(|| {
        let known: Vec<_> = campaign.factions.iter().map(|it| &*it.key).collect();
        Failure::Unreadable(format!(
            "no faction is called `{word}`: try {} or member",
            known.join(", ")
        ))
    })
}

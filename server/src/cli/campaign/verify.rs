//! `tinfield verify`, given a campaign's log.

use std::io::{self, Write};

use tinfield_protocol::campaign::Audit;
use tinfield_protocol::record::Soundness;
use tinfield_protocol::rules::campaign::{Campaign, Source, State};
use tinfield_protocol::to_json;

use crate::cli::Failure;
use crate::cli::export::Export;
use crate::cli::input::unreadable;
use crate::cli::verify::{print_checks, provenance, row, standing};

pub fn run(export: &Export, json: bool, out: &mut dyn Write) -> Result<(), Failure> {
    let audit = Audit::of(export.lines()).map_err(|foreign| unreadable(export.path, foreign))?;
    let verification = &audit.verification;
    let printed =
        if json { writeln!(out, "{}", to_json(verification)) } else { print(&audit, export, out) };
    // The verdict comes first: a reader that hangs up must not turn a failure into a success.
    if let Some(first) = &verification.first {
        let (file, verdict) = (export.path.display(), standing(verification.verdict));
        let hint = match verification.verdict {
            Soundness::Incomplete => ". So is the log of any campaign that is still being played",
            _ => "",
        };
        return Err(Failure::Failed(format!("{file} {verdict}: {}{hint}", first.reason)));
    }
    Ok(printed?)
}

fn print(audit: &Audit, export: &Export, out: &mut dyn Write) -> io::Result<()> {
    let Audit { verification: log, header, state } = audit;
    writeln!(out, "{} {}.", export.path.display(), standing(log.verdict))?;
    let mut row = |subject: &str, text: &str| row(out, subject, text);
    if let Some(header) = header {
        let campaign = &*header.campaign;
        let provenance = provenance(campaign, Campaign::named(&campaign.name));
        row("Campaign", &format!("{}, {provenance}", campaign.title.en))?;
        if let Some(state) = state.as_ref().filter(|_| log.verdict == Soundness::Sound) {
            let winners: Vec<_> =
                state.winners(campaign).into_iter().map(|it| &*campaign[it].name.en).collect();
            row("Result", &format!("won by {}, in turn {}", winners.join(" and "), state.turn))?;
            row("Battles", &sources(state))?;
        }
    }
    print_checks(log, ["turns", "turns and other acts decided again"], &mut row)
}

/// The log holds each result and not its battle, so a reviewer should know what remains to check.
fn sources(state: &State) -> String {
    let verdicts = state.battles.iter().filter_map(|battle| battle.verdict());
    let (recorded, ruled): (Vec<&Source>, Vec<_>) =
        verdicts.map(|it| &it.source).partition(|it| it.link().is_some());
    let (recorded, ruled) = (recorded.len(), ruled.len());
    format!(
        "{recorded} from records, which are verified apart, and {ruled} on the coordinator's word"
    )
}

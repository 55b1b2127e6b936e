//! `tinfield verify`, given a campaign's log.

use std::io::{self, Write};

use tinfield_protocol::campaign::Audit;
use tinfield_protocol::record::{Check, Soundness};
use tinfield_protocol::rules::campaign::{Campaign, Source, State};
use tinfield_protocol::to_json;

use crate::cli::Failure;
use crate::cli::export::{Export, printable};
use crate::cli::input::unreadable;
use crate::cli::verify::{checked, standing};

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
        let reason = printable(&first.reason);
        return Err(Failure::Failed(format!("{file} {verdict}: {reason}{hint}")));
    }
    Ok(printed?)
}

fn print(audit: &Audit, export: &Export, out: &mut dyn Write) -> io::Result<()> {
    let Audit { verification: log, header, state } = audit;
    writeln!(out, "{} {}.", export.path.display(), standing(log.verdict))?;
    let mut row = |subject: &str, text: &str| writeln!(out, "{subject:<12} {}", printable(text));
    if let Some(header) = header {
        let campaign = &*header.campaign;
        row("Campaign", &format!("{}, {}", campaign.title.en, provenance(campaign)))?;
        if let Some(state) = state.as_ref().filter(|_| log.verdict == Soundness::Sound) {
            let winners: Vec<_> =
                state.winners(campaign).into_iter().map(|it| &*campaign[it].name.en).collect();
            row("Result", &format!("won by {}, in turn {}", winners.join(" and "), state.turn))?;
            row("Battles", &sources(state))?;
        }
        let is_signed = matches!(log.checks.signatures, Check::Passed { .. });
        row(if is_signed { "Signed by" } else { "Names key" }, &header.key.fingerprint())?;
    }
    let ending = format!("entries, ending in {}", log.last_link);
    let words = [
        ("Chain", &*ending),
        ("Signatures", "entries signed with that key"),
        ("Commitments", "turns whose shares are those that were pledged"),
        ("Dice", "thrown again"),
        ("Rules", "turns and other acts decided again, with the same results"),
    ];
    let mut checks = words.into_iter().zip(log.checks.named());
    checks.try_for_each(|((subject, counted), (_, check))| row(subject, &checked(check, counted)))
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

fn provenance(campaign: &Campaign) -> &'static str {
    match Campaign::named(&campaign.name) {
        Some(shipped) if shipped == *campaign => "as it ships with this version",
        Some(_) => "which differs from the one that ships with this version",
        None => "which does not ship with this version",
    }
}

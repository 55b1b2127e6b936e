//! `tinfield verify`

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;
use tinfield_protocol::campaign::is_log;
use tinfield_protocol::record::{
    Agreement, Check, Finding, RECEIPTS_BYTES, Reader, ReceiptKind, Receipts, ReceiptsCheck,
    Soundness, Unchecked, Verification,
};
use tinfield_protocol::rules::{Ending, Outcome, Scenario};
use tinfield_protocol::to_json;

use super::Failure;
use super::export::Export;
use super::input::{read_text, unreadable};
use super::output::printable;

/// Once a record is rewritten every later receipt contradicts it, and the first few tell the tale.
const FINDINGS_PRINTED: usize = 5;

#[derive(clap::Args)]
pub struct Args {
    /// The record of a finished battle, or a campaign's log
    file: PathBuf,
    /// Hold the record to a player's receipts too; may be repeated
    #[arg(long, value_name = "FILE")]
    receipts: Vec<PathBuf>,
    /// Print the findings as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Findings {
    #[serde(flatten)]
    record: Verification,
    receipts: Vec<ReceiptsCheck>,
}

pub fn run(args: Args, out: &mut dyn Write) -> Result<(), Failure> {
    let receipts: Vec<_> = args.receipts.iter().map(read_receipts).collect::<Result<_, _>>()?;
    let export = Export::read(&args.file)?;
    if is_log(export.lines()) {
        if !receipts.is_empty() {
            return Err(unreadable(
                &args.file,
                "receipts are of a battle, and it is a campaign's log",
            ));
        }
        return super::campaign::verify::run(&export, args.json, out);
    }
    let findings = Findings {
        record: Verification::of(export.lines()).map_err(|it| unreadable(&args.file, it))?,
        receipts: receipts.iter().map(|receipts| receipts.check(export.lines())).collect(),
    };
    let printed = if args.json {
        writeln!(out, "{}", to_json(&findings))
    } else {
        findings.print(&export, out)
    };
    // The verdict comes first: a reader that hangs up must not turn a failure into a success.
    findings.complaint(&args).map_or(Ok(()), |complaint| Err(Failure::Failed(complaint)))?;
    Ok(printed?)
}

fn read_receipts(path: impl AsRef<Path>) -> Result<Receipts, Failure> {
    let path = path.as_ref();
    Receipts::parse(&read_text(path, RECEIPTS_BYTES)?).map_err(|cause| unreadable(path, cause))
}

impl Findings {
    fn complaint(&self, args: &Args) -> Option<String> {
        let (file, Verification { verdict, first, checks, .. }) =
            (args.file.display(), &self.record);
        if let Check::NotChecked { why: Unchecked::SideView { side } } = checks.chain {
            return Some(format!(
                "{file} is incomplete: it is {}'s view of a battle that was still going on. \
                 Download the record again when the battle is over",
                side.name(),
            ));
        }
        if let Some(first) = first {
            return Some(format!("{file} {}: {}", standing(*verdict), first.reason));
        }
        let mut receipts = args.receipts.iter().zip(&self.receipts);
        let (path, check) = receipts.find(|(_, check)| check.verdict != Agreement::Agree)?;
        let mut findings = check.findings.iter().filter(|it| !it.bearing.is_plain());
        let first = findings.clone().find(|it| it.bearing.contradicts()).or(findings.next());
        let first = first.map(|finding| format!(". At {}", found(finding))).unwrap_or_default();
        Some(format!("the receipts in {} {}{first}", path.display(), agreement(check)))
    }

    fn print(&self, export: &Export, out: &mut dyn Write) -> io::Result<()> {
        let record = &self.record;
        let agreed = self.receipts.iter().all(|check| check.verdict == Agreement::Agree);
        let standing = match record.verdict {
            Soundness::Sound if !agreed => "holds together, but the receipts do NOT bear it out",
            verdict => standing(verdict),
        };
        writeln!(out, "{} {standing}.", export.path.display())?;
        let mut row = |subject: &str, text: &str| row(out, subject, text);
        if let Some(battle) = record.battle {
            row("Battle", &battle.to_string())?;
        }
        if let Ok(Reader { header, .. }) = Reader::trusting(export.lines()) {
            let scenario = &header.scenario;
            let provenance = provenance(&**scenario, Scenario::named(&scenario.name));
            row("Scenario", &format!("{}, {provenance}", scenario.title.en))?;
            if let Some(outcome) = record.outcome.filter(|_| record.verdict == Soundness::Sound) {
                let result = result(scenario, outcome);
                row("Result", &format!("{result}, in cycle {}", record.cycles))?;
            }
        }
        let rules = "steps fought again from the orders";
        print_checks(record, ["openings", rules], &mut row)?;
        for check in &self.receipts {
            let (side, count) = (check.side.name(), check.findings.len());
            let count = if count == 0 { String::new() } else { format!(" {count}") };
            row("Receipts", &format!("{side}'s{count} {}", agreement(check)))?;
            let odd: Vec<_> = check.findings.iter().filter(|it| !it.bearing.is_plain()).collect();
            odd.iter().take(FINDINGS_PRINTED).try_for_each(|finding| row("", &found(finding)))?;
            if odd.len() > FINDINGS_PRINTED {
                row("", &format!("and {} more, which --json lists", odd.len() - FINDINGS_PRINTED))?;
            }
        }
        Ok(())
    }
}

pub fn standing(verdict: Soundness) -> &'static str {
    match verdict {
        Soundness::Sound => "is sound",
        Soundness::Incomplete => "is incomplete",
        Soundness::Unsound => "is not sound",
    }
}

pub fn row(out: &mut dyn Write, subject: &str, text: &str) -> io::Result<()> {
    writeln!(out, "{subject:<12} {}", printable(text))
}

/// The key and the five checks, with the words for what has shares and what the rules did again.
pub fn print_checks(
    verification: &Verification,
    [openings, steps]: [&str; 2],
    row: &mut impl FnMut(&str, &str) -> io::Result<()>,
) -> io::Result<()> {
    let Verification { fingerprint, checks, last_link, .. } = verification;
    if let Some(fingerprint) = fingerprint {
        let is_signed = matches!(checks.signatures, Check::Passed { .. });
        row(if is_signed { "Signed by" } else { "Names key" }, fingerprint)?;
    }
    let words = [
        ("Chain", format!("entries, ending in {last_link}")),
        ("Signatures", "entries signed with that key".into()),
        ("Commitments", format!("{openings} whose shares are those that were pledged")),
        ("Dice", "thrown again".into()),
        ("Rules", format!("{steps}, with the same results")),
    ];
    let mut checks = words.into_iter().zip(checks.named());
    checks.try_for_each(|((subject, counted), (_, check))| row(subject, &checked(check, &counted)))
}

fn checked(check: &Check, counted: &str) -> String {
    match check {
        Check::Passed { count } => format!("passed: {count} {counted}"),
        Check::Failed { fault } => format!("FAILED: {}", fault.reason),
        Check::NotChecked { why: Unchecked::Stopped { entry } } => {
            format!("not checked from entry {entry} on, where the record cannot be followed")
        }
        Check::NotChecked { why: Unchecked::OtherEngine { engine, ours } } => {
            format!("NOT fought again: it is of engine revision {engine}, and this is {ours}")
        }
        Check::NotChecked { why: Unchecked::SideView { side } } => {
            format!("not checked: this is only {}'s view", side.name())
        }
    }
}

fn agreement(check: &ReceiptsCheck) -> String {
    match check.verdict {
        Agreement::Agree => "agree with the record".into(),
        Agreement::Contradict => "CONTRADICT the record, though one key signed both".into(),
        Agreement::OtherKey => format!(
            "were signed with ANOTHER KEY than the record, {}. Ask which is the server's",
            check.fingerprint
        ),
        Agreement::OtherBattle => format!("are of another battle, {}", check.battle),
        Agreement::Forged => "are not all as the server signed them".into(),
        Agreement::Replaced => "do not account for some orders that the record plays".into(),
        Agreement::Incomplete => "go further than the record can be followed".into(),
    }
}

fn found(Finding { entry, kind, bearing, .. }: &Finding) -> String {
    let kind = if *kind == ReceiptKind::Orders { "orders" } else { "result" };
    format!("entry {entry}, for the {kind}: {bearing}")
}

/// A record carries its own armies and tables, so a reviewer should know if they are not the usual.
pub fn provenance<T: PartialEq>(found: &T, shipped: Option<T>) -> &'static str {
    match shipped {
        Some(shipped) if shipped == *found => "as it ships with this version",
        Some(_) => "which differs from the one that ships with this version",
        None => "which does not ship with this version",
    }
}

pub fn result(scenario: &Scenario, Outcome { winner, ending }: Outcome) -> String {
    let how = match ending {
        Ending::Broken if winner.is_none() => "as both armies broke",
        Ending::Broken => "by breaking the enemy",
        Ending::Points => "on points",
        Ending::Withdrawal => "by the enemy's withdrawal",
        Ending::Resignation => "by the enemy's resignation",
        Ending::AgreedDraw => "by agreement",
        Ending::Ruling => "by the umpire's ruling",
        Ending::Claim if winner.is_none() => "as both sides had abandoned it",
        Ending::Claim => "by claiming an abandoned battle",
    };
    match winner {
        Some(side) => format!("{} ({}) won {how}", side.name(), scenario.armies[side].name.en),
        None => format!("drawn {how}"),
    }
}

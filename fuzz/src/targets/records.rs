//! A battle's record or a campaign's log: verified, told, and asked about as a review is.
//!
//! Anyone can sign a record, so the input is only its entries' bodies, which are chained and signed
//! here. An input that begins with a whole line is taken as it is.

use std::path::Path;
use std::sync::Arc;

use serde_json::value::RawValue;
use tinfield::archive::{Dossier, Label};
use tinfield::simulation::Simulation;
use tinfield::words::{Language, Narrator};
use tinfield_protocol::campaign::{Audit, is_log};
use tinfield_protocol::limits::READ_WITHIN;
use tinfield_protocol::record::{Chain, Line, Receipts, decode, lines};
use tinfield_protocol::rules::campaign::Campaign;
use tinfield_protocol::rules::{Bot, Query, Scenario, Side, Sides, Subject, UnitId, Viewer};
use tinfield_protocol::{AskWhatIf, AskWhy, BattleId, Salt, Telling, to_json};

use super::{Target, campaigns, signer};

/// The first cycle after deployment.
const OPENING: u32 = 2;
const UNITS_ASKED_ABOUT: u16 = 16;

pub const TARGET: Target = Target {
    name: "records",
    seeds: |root| {
        let ford = std::fs::read_to_string(root.join("server/tests/ford.toml")).unwrap();
        let log = campaigns::play(Campaign::from_toml(&ford).unwrap()).lines;
        let records = Vec::from_iter(battles(root).chain([log]));
        let whole = records[0].join("\n");
        records.iter().map(|record| bodies(record)).chain([whole]).map(Into::into).collect()
    },
    run,
};

/// Short ones, of both books.
fn battles(root: &Path) -> impl Iterator<Item = Vec<String>> {
    let files = [("skirmish", 3), ("secrecy/napoleonic", 2), ("secrecy/medieval", 2)];
    files.into_iter().map(|(name, cycles)| {
        let text = std::fs::read_to_string(root.join(format!("server/tests/{name}.toml"))).unwrap();
        let scenario = Scenario { cycles: Some(cycles), ..Scenario::from_toml(&text).unwrap() };
        let bots = Sides { blue: Bot::Rush, red: Bot::Cadet };
        Simulation { scenario: Arc::new(scenario), bots, seed: 1 }.record(0).lines
    })
}

pub(super) fn saved_cases(root: &Path) -> impl Iterator<Item = String> {
    battles(root).map(|record| read(&record.join("\n")).unwrap().case(OPENING).unwrap().1)
}

/// With our key in the place of its own.
fn bodies(record: &[String]) -> String {
    let bodies = record.iter().map(|line| format!("{}\n", Line::parse(line).unwrap().body));
    let bodies = String::from_iter(bodies);
    let theirs = &bodies.split_once(r#""key":""#).unwrap().1[..64];
    bodies.replace(theirs, &signer().key().to_string())
}

fn signed(bodies: &str) -> Option<String> {
    let (mut chain, signer) = (Chain::default(), signer());
    let line = |body| {
        let body: &RawValue = serde_json::from_str(body).ok()?;
        Some(chain.append(&body, Salt([0; 16]), &signer) + "\n")
    };
    bodies.lines().map(line).collect()
}

fn read(text: &str) -> Option<Dossier> {
    Dossier::read(Label::File(BattleId([0; 16])), text, signer().key(), READ_WITHIN).ok()
}

fn run(input: &[u8]) -> Option<()> {
    let text = decode(input);
    let text = if text.starts_with(r#"{"entry""#) { text.into_owned() } else { signed(&text)? };
    if is_log(lines(&text)) {
        let Audit { header, state, .. } = Audit::of(lines(&text)).ok()?;
        state?.winners(&header?.campaign);
        return Some(());
    }
    let dossier = read(&text)?;
    let (battle, key) = (dossier.review.battle?, signer().key());
    dossier.check(&Receipts::of(Side::Blue, battle, key, &[])).ok()?;
    let (viewer, opening) = (Viewer::Umpire, OPENING);
    let subject = Subject::Unit(UnitId(input.len() as u16 % UNITS_ASKED_ABOUT));
    let _answers = (
        dossier.why(AskWhy { viewer, opening, subject }),
        dossier.what_if(AskWhatIf { viewer, opening, query: Query::Options }),
        dossier.case(opening),
    );
    // As `tinfield replay` does.
    for step in serde_json::from_str::<Vec<Telling>>(&dossier.steps(viewer, 0).ok()?).ok()? {
        let scenario = dossier.review.scenario.as_ref()?.amended(&step.view.amendments);
        let narrator = Narrator::new(Language::En, &scenario);
        to_json(&(narrator.notes(&step.notices, step.late), narrator.lines(&step.entries)));
        step.view.score.blue.points();
    }
    Some(())
}

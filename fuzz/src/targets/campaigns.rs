//! A campaign's file: checked, played for a few turns of short battles, told, and its log verified.

use tinfield::simulation::Season;
use tinfield::words::{Annalist, Language};
use tinfield_protocol::campaign::Audit;
use tinfield_protocol::record::Soundness;
use tinfield_protocol::rules::Bot;
use tinfield_protocol::rules::campaign::{Campaign, Format, Viewer, project};

use super::{Target, assert_is_kept, settings};

const TURNS: usize = 3;

pub const TARGET: Target = Target {
    name: "campaigns",
    seeds: |root| settings(root, "rules-core/campaigns", Campaign::from_toml),
    run,
};

fn run(input: &[u8]) -> Option<()> {
    let campaign = Campaign::from_toml(str::from_utf8(input).ok()?).ok()?;
    campaign.validate().unwrap();
    assert_is_kept(&campaign);
    let Season { header, log, lines, events, .. } = play(campaign);
    assert_is_kept(&log);
    let (view, entries) = project(&header.campaign, &log.state, &events, Viewer::Coordinator);
    let annalist = Annalist::new(Language::Ru, &header.campaign);
    annalist.chronicle(&entries);
    annalist.rosters_table(&view);
    annalist.standings_table(&view);
    let Audit { verification, .. } = Audit::of(lines.iter().map(String::as_str)).unwrap();
    assert_ne!(verification.verdict, Soundness::Unsound, "{:?}", verification.first);
    Some(())
}

/// A league has one round, since its battles are those that ship and are slow to begin.
pub(super) fn play(mut campaign: Campaign) -> Season {
    let (scenarios, turns) = match &mut campaign.format {
        Format::Map { blank } => (std::slice::from_mut(&mut **blank), TURNS),
        Format::League { scenarios } => (&mut scenarios[..], 1),
    };
    scenarios.iter_mut().for_each(|scenario| scenario.cycles = Some(1));
    let mut season = Season::begin(campaign, Bot::Stand, 1);
    for _ in 0..turns {
        if !season.is_over() {
            season.turn(|_| true);
        }
    }
    season
}

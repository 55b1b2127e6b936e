//! Reads a campaign's file. Its units and battlefields are read as a scenario's are.

mod map;
mod soundness;

use serde::Deserialize;
use serde::de::IgnoredAny;

use self::map::{PlaceEntry, Posting, RoadEntry};
use super::{Campaign, Faction, Format, PlaceId, Terms, league, limits};
use crate::geometry::Length;
use crate::scenario::source::{self, Node, Problems};
use crate::scenario::text::{Name, Prose};
use crate::{BookName, Defect, Problem, Scenario, Wanted, nearest};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CampaignFile {
    name: String,
    title: Name,
    #[serde(default)]
    description: Prose,
    #[serde(default)]
    terms: Terms,
    factions: Vec<FactionEntry>,
    league: Option<LeagueEntry>,
    rulebook: Option<BookName>,
    turns: Option<u16>,
    table: Option<TableEntry>,
    cycles: Option<u16>,
    rules: Option<std::collections::BTreeMap<String, IgnoredAny>>,
    #[serde(default)]
    places: Vec<PlaceEntry>,
    #[serde(default)]
    roads: Vec<RoadEntry>,
    #[serde(default)]
    units: Vec<Posting>,
}

const MAP_KEYS: [&str; 7] = ["rulebook", "turns", "table", "cycles", "places", "roads", "units"];

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
struct TableEntry {
    width: Length,
    depth: Length,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct FactionEntry {
    id: String,
    name: Option<Name>,
    alliance: Option<String>,
    players: Option<u8>,
    home: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LeagueEntry {
    scenarios: Vec<String>,
    legs: Option<u16>,
}

impl Campaign {
    /// Reads a campaign, or says all that is wrong with it.
    pub fn from_toml(text: &str) -> Result<Self, Vec<Problem>> {
        Self::from_toml_with(text, &Scenario::named)
    }

    /// The same, where a league may name other scenarios than those that ship.
    pub fn from_toml_with(
        text: &str,
        scenarios: &dyn Fn(&str) -> Option<Scenario>,
    ) -> Result<Self, Vec<Problem>> {
        let document = source::parse(text)?;
        let (node, problems) = (Node(&document), &mut Problems::default());
        let file: CampaignFile = node.read()?;
        check_tables(node, problems);
        soundness::check_amounts(
            [file.factions.len(), file.places.len(), file.roads.len(), file.units.len()],
            node,
            problems,
        );
        problems.settle()?;
        let campaign = match &file.league {
            Some(league) => file.league(league, scenarios, node, problems),
            None => file.map(node, problems)?,
        };
        problems.settle()?;
        campaign.check(node, problems);
        problems.settle().map(|()| campaign)
    }
}

/// Serde would fill a table's keys from a list, in their order.
fn check_tables(file: Node, problems: &mut Problems) {
    let parts = ["terms", "league", "table"].into_iter().filter_map(|key| file.get(key));
    let lists =
        ["factions", "places", "roads", "units"].into_iter().filter_map(|key| file.get(key));
    let entries = lists.filter_map(|list| list.0.get_ref().as_array()).flatten().map(Node);
    for node in parts.chain(entries).filter(|node| !node.0.get_ref().is_table()) {
        problems.add(node, Defect::Unfit { wanted: Wanted::Table });
    }
}

fn unknown<'a>(what: &str, word: &str, known: impl Iterator<Item = &'a str>) -> String {
    let hint = nearest(word, known).map(|it| format!(": did you mean `{it}`?")).unwrap_or_default();
    format!(
        "no {what} is called `{}`{hint}",
        String::from_iter(word.chars().take(crate::limits::ID))
    )
}

/// Which of these ids a word is.
fn find<'a>(
    what: &str,
    word: &str,
    ids: impl Iterator<Item = &'a str> + Clone,
    node: Node,
    problems: &mut Problems,
) -> Option<u32> {
    let found = ids.clone().position(|id| id == word).map(|at| at as u32);
    problems.at(node, found.ok_or_else(|| unknown(what, word, ids)))
}

impl CampaignFile {
    fn place(&self, word: &str, node: Node, problems: &mut Problems) -> Option<PlaceId> {
        find("place", word, self.places.iter().map(|it| &*it.id), node, problems).map(PlaceId)
    }

    /// With nothing on its map as yet.
    fn campaign(
        &self,
        format: Format,
        turns: u16,
        node: Node,
        problems: &mut Problems,
    ) -> Campaign {
        let faction = |(at, entry): (usize, &FactionEntry)| {
            let node = node.key("factions").item(at).key("home");
            Faction {
                key: entry.id.clone(),
                name: entry
                    .name
                    .clone()
                    .map_or_else(|| crate::Text::plain(&entry.id), |name| name.0),
                alliance: entry.alliance.clone(),
                players: entry.players.unwrap_or(1),
                home: entry.home.as_ref().and_then(|home| self.place(home, node, problems)),
            }
        };
        Campaign {
            name: self.name.clone(),
            title: self.title.0.clone(),
            description: self.description.0.clone(),
            turns,
            terms: self.terms,
            format,
            factions: self.factions.iter().enumerate().map(faction).collect(),
            places: Vec::new(),
            roads: Vec::new(),
            units: Vec::new(),
        }
    }

    fn league(
        &self,
        entry: &LeagueEntry,
        named: &dyn Fn(&str) -> Option<Scenario>,
        node: Node,
        problems: &mut Problems,
    ) -> Campaign {
        for key in MAP_KEYS.into_iter().chain(["rules"]) {
            if let Some(node) = node.get(key) {
                problems.add(
                    node,
                    format!("a league has no `{key}`: it plays its scenarios as they are"),
                );
            }
        }
        let (list, legs) = (node.key("league").key("scenarios"), entry.legs.unwrap_or(1));
        problems.within(node.key("league").key("legs"), "`legs`", legs, 1..=2);
        problems.within(
            list,
            "the number of scenarios",
            entry.scenarios.len(),
            1..=limits::LEAGUE_SCENARIOS,
        );
        let scenario = |(at, name): (usize, &String)| {
            let unknown =
                || unknown("scenario", name, Scenario::shipped_names().map(|it| -> &str { it }));
            problems.at(list.item(at), named(name).ok_or_else(unknown))
        };
        let names = entry.scenarios.iter().take(limits::LEAGUE_SCENARIOS).enumerate();
        let scenarios = names.filter_map(scenario).collect();
        let turns = legs.saturating_mul(league::rounds(self.factions.len()) as u16);
        self.campaign(Format::League { scenarios }, turns, node, problems)
    }
}

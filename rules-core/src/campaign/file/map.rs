//! A file's places, roads and armies.

use serde::Deserialize;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::{CampaignFile, MAP_KEYS, TableEntry, find};
use crate::campaign::{Campaign, FactionId, Field, Format, Listing, Place, Road, Seat, TroopId};
use crate::geometry::{Length, Point, Size};
use crate::scenario::source::{self, Document, Node, Problems};
use crate::scenario::text::Name;
use crate::scenario::{ArmyEntry, FeatureEntry, ObjectiveEntry, Setting, UnitEntry};
use crate::{Defect, Feature, Kind, Muster, Problem, Scenario, Shape, Sides, Text};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct PlaceEntry {
    pub id: String,
    name: Option<Name>,
    at: Point,
    #[serde(default)]
    points: u16,
    #[serde(default)]
    replacements: u16,
    held: Option<String>,
    #[serde(default)]
    terrain: Vec<FeatureEntry>,
    #[serde(default)]
    objectives: Vec<ObjectiveEntry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct RoadEntry {
    from: String,
    to: String,
    #[serde(default)]
    terrain: Vec<FeatureEntry>,
    #[serde(default)]
    objectives: Vec<ObjectiveEntry>,
}

/// The keys of a unit that are the campaign's. The rest are a scenario's.
#[derive(Deserialize)]
pub(super) struct Posting {
    faction: String,
    player: Option<u8>,
    at: Option<String>,
    arrives: Option<u16>,
}

const POSTING_KEYS: [&str; 4] = ["faction", "player", "at", "arrives"];
/// Those that each battle gives a unit.
const BATTLE_KEYS: [&str; 7] = ["side", "facing", "hidden", "order", "started", "is", "reforming"];
const NO_BATTLE_YET: &str = "side = 'blue'\nat = [0, 0]";

type Parts<'a> = (&'a [FeatureEntry], &'a [ObjectiveEntry], &'a [UnitEntry]);

impl CampaignFile {
    pub(super) fn map(
        &self,
        root: Node,
        problems: &mut Problems,
    ) -> Result<Campaign, Vec<Problem>> {
        for key in MAP_KEYS.into_iter().filter(|key| root.get(key).is_none()) {
            problems.add(root, Defect::MissingKey { key: key.to_owned() });
        }
        problems.settle()?;
        let blank = Box::new(self.setting(root, root, (&[], &[], &[]))?);
        let track = track(&blank);
        let mut campaign =
            self.campaign(Format::Map { blank }, self.turns.unwrap_or(0), root, problems);
        let field = |node: Node, terrain: &[FeatureEntry], objectives: &[ObjectiveEntry]| {
            let Scenario { terrain, objectives, .. } =
                self.setting(root, node, (terrain, objectives, &[]))?;
            let terrain = if terrain.is_empty() { Vec::from_iter(track.clone()) } else { terrain };
            Ok(Field { terrain, objectives })
        };
        for (index, entry) in self.places.iter().enumerate() {
            let (node, &PlaceEntry { at, points, replacements, .. }) =
                (root.key("places").item(index), entry);
            let held =
                entry.held.as_ref().and_then(|it| self.faction(it, node.key("held"), problems));
            let name = entry.name.clone().map_or_else(|| Text::plain(&entry.id), |name| name.0);
            let field = problems.keep(field(node, &entry.terrain, &entry.objectives));
            let key = entry.id.clone();
            campaign.places.extend(field.map(|field| Place {
                key,
                name,
                at,
                points,
                replacements,
                held,
                field,
            }));
        }
        for (index, entry) in self.roads.iter().enumerate() {
            let node = root.key("roads").item(index);
            let from = self.place(&entry.from, node.key("from"), problems);
            let ends = from.zip(self.place(&entry.to, node.key("to"), problems));
            let field = problems.keep(field(node, &entry.terrain, &entry.objectives));
            campaign
                .roads
                .extend(ends.zip(field).map(|(ends, field)| Road { ends: ends.into(), field }));
        }
        campaign.units = self.listings(&campaign, root, problems);
        Ok(campaign)
    }

    fn faction(&self, word: &str, node: Node, problems: &mut Problems) -> Option<FactionId> {
        find("faction", word, self.factions.iter().map(|it| &*it.id), node, problems).map(FactionId)
    }

    /// Reads some terrain or units as a scenario's, on the campaign's table and under its rules.
    fn setting(
        &self,
        root: Node,
        node: Node,
        (terrain, objectives, units): Parts,
    ) -> Result<Scenario, Vec<Problem>> {
        let (army, TableEntry { width, depth }) =
            (ArmyEntry::default(), self.table.expect("a map has a table"));
        let setting = Setting {
            node,
            house_rules: self.rules.as_ref().and(root.get("rules")),
            rulebook: self.rulebook.expect("a map has a rulebook"),
            table: Size { width, depth },
            cycles: self.cycles,
            fog: Default::default(),
            artillery: Default::default(),
            command: false,
            weather: Default::default(),
            engine_ground: None,
            points: Default::default(),
            armies: Sides::from_fn(|_| &army),
            terrain,
            objectives,
            units,
        };
        setting.scenario()
    }

    /// In the order of the file. With any problem, some are left out.
    fn listings(&self, campaign: &Campaign, root: Node, problems: &mut Problems) -> Vec<Listing> {
        let node = |index: usize| root.key("units").item(index);
        let postings = self.units.iter().enumerate();
        let factions: Vec<_> = postings
            .map(|(at, it)| self.faction(&it.faction, node(at).key("faction"), problems))
            .collect();
        let mut listings = vec![None; self.units.len()];
        for faction in campaign.faction_ids() {
            let own: Vec<_> =
                (0..factions.len()).filter(|&at| factions[at] == Some(faction)).collect();
            let army = self.army(root, own.iter().map(|&at| node(at)), problems);
            for (&index, muster) in own.iter().zip(problems.keep(army).unwrap_or_default()) {
                let Posting { player, at, arrives, .. } = &self.units[index];
                let home = campaign[faction].home.filter(|_| muster.kind != Kind::Dummy);
                listings[index] = Some(Listing {
                    seat: Seat { faction, player: player.unwrap_or(1) },
                    at: at
                        .as_ref()
                        .map_or(home, |at| self.place(at, node(index).key("at"), problems)),
                    arrives: *arrives,
                    general: muster.general.map(|general| TroopId(own[general.index()] as u32)),
                    muster: Muster { general: None, ..muster },
                });
            }
        }
        listings.into_iter().flatten().collect()
    }

    /// Makes one faction's units into a scenario's, in which each value still has its place in the file.
    fn army<'a>(
        &self,
        root: Node<'a>,
        units: impl Iterator<Item = Node<'a>>,
        problems: &mut Problems,
    ) -> Result<Vec<Muster>, Vec<Problem>> {
        let stand_ins: Document<'a> = source::parse(NO_BATTLE_YET)?;
        let unit = |node: Node<'a>| {
            for (key, node) in BATTLE_KEYS.into_iter().filter_map(|key| Some((key, node.get(key)?)))
            {
                problems.add(
                    node,
                    format!("a campaign's unit has no `{key}`: each battle gives it that"),
                );
            }
            let keys = |table: &Document<'a>| {
                table.get_ref().as_table().cloned().unwrap_or_default().into_iter()
            };
            let is_its_own =
                |key: &str| !POSTING_KEYS.contains(&key) && !BATTLE_KEYS.contains(&key);
            let own = keys(node.0).filter(|(key, _)| is_its_own(key.get_ref()));
            Spanned::new(node.0.span(), DeValue::Table(own.chain(keys(&stand_ins)).collect()))
        };
        let span = root.key("units").0.span();
        let list = Spanned::new(span.clone(), DeValue::Array(units.map(unit).collect()));
        let entries: Vec<UnitEntry> = Node(&list).read()?;
        let table = DeTable::from_iter([(Spanned::new(span.clone(), "units".into()), list)]);
        let document = Spanned::new(span, DeValue::Table(table));
        let army = self.setting(root, Node(&document), (&[], &[], &entries));
        army.map(|scenario| scenario.muster)
            .map_err(|problems| problems.into_iter().map(of_a_faction).collect())
    }
}

/// A scenario's words for these speak of blue, which a faction is not.
fn of_a_faction(problem: Problem) -> Problem {
    let defect = match problem.defect {
        Defect::ArmyTooLarge { what, found, most, .. } => {
            format!("a faction has {found} {what}, and the limit is {most}").into()
        }
        Defect::NotItsGeneral { other, .. } => format!("`{other}` is not a general").into(),
        Defect::SecondCommander { .. } => "this faction has a commander already".into(),
        other => other,
    };
    Problem { defect, ..problem }
}

/// A field with no terrain of its own has a road from one army to the other.
fn track(blank: &Scenario) -> Option<Feature> {
    let (kind, Size { width, depth }) = ("road".to_owned(), blank.table);
    let shape = Shape::Line([Length::ZERO, depth].map(|y| Point::new(width.half(), y)).to_vec());
    let effects = blank.rules.common.terrain.get(&kind)?.clone();
    Some(Feature { kind, effects, shape, level: 0, name: None })
}

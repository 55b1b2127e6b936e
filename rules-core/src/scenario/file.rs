//! Reads a scenario's file. A case's setting is read the same way.

use serde::Deserialize;
use serde::de::IgnoredAny;
use ts_rs::TS;

use super::ground::{self, FeatureEntry};
use super::roster::{self, UnitEntry};
use super::source::{self, Node, Problem, Problems};
use super::text::{Name, Prose, Written};
use super::{Army, Artillery, Edge, FlankMarch, Fog, Muster, Objective, Points, Scenario, Text};
use super::{Counted, Defect, Wanted, house_rules, limits, soundness};
use crate::geometry::{Length, Point, Polygon, Size};
use crate::{BookName, Kind, Rule, Side, Sides, UnitId, Weather};

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(rename = "ScenarioFile", optional_fields)]
pub(super) struct ScenarioFile {
    name: String,
    #[ts(as = "Written")]
    title: Name,
    #[serde(default)]
    #[ts(as = "Option<Written>")]
    description: Prose,
    rulebook: BookName,
    #[ts(as = "Size")]
    table: TableEntry,
    cycles: u16,
    #[serde(default)]
    #[ts(as = "Option<Fog>")]
    fog: Fog,
    #[serde(default)]
    #[ts(as = "Option<Artillery>")]
    artillery: Artillery,
    #[serde(default)]
    #[ts(as = "Option<bool>")]
    command: bool,
    #[serde(default)]
    #[ts(as = "Option<Weather>")]
    weather: Weather,
    engine_ground: Option<Polygon>,
    #[serde(default)]
    #[ts(optional, type = "{ enemy_lost?: number, saved?: number }")]
    points: Points,
    #[serde(default)]
    #[ts(as = "Option<ArmyEntry>")]
    blue: ArmyEntry,
    #[serde(default)]
    #[ts(as = "Option<ArmyEntry>")]
    red: ArmyEntry,
    #[serde(default)]
    #[ts(as = "Option<Vec<FeatureEntry>>")]
    terrain: Vec<FeatureEntry>,
    #[serde(default)]
    #[ts(as = "Option<Vec<ObjectiveEntry>>")]
    objectives: Vec<ObjectiveEntry>,
    units: Vec<UnitEntry>,
    #[ts(optional, type = "Record<string, unknown>")]
    rules: Option<std::collections::BTreeMap<String, IgnoredAny>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TableEntry {
    width: Length,
    depth: Length,
}

#[derive(Default, Deserialize, TS)]
#[serde(default, deny_unknown_fields)]
#[ts(rename = "DraftArmy", optional_fields)]
pub(crate) struct ArmyEntry {
    #[ts(as = "Option<Written>")]
    name: Option<Name>,
    #[ts(as = "Option<Written>")]
    briefing: Prose,
    edge: Option<Edge>,
    zone: Option<Vec<Point>>,
    exit: Option<Vec<Point>>,
    /// Those that `units` does not place start in hand.
    dummies: Option<usize>,
    flank_march: Option<FlankMarchEntry>,
}

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(rename = "DraftMarch", optional_fields)]
struct FlankMarchEntry {
    leader: String,
    units: Vec<String>,
    cycle: u16,
    at: Point,
}

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(rename = "DraftObjective", optional_fields)]
pub(crate) struct ObjectiveEntry {
    #[ts(as = "Written")]
    name: Name,
    at: Point,
    radius: Length,
    points: u16,
    held: Option<Side>,
}

/// What scenarios and cases share.
pub(crate) struct Setting<'a> {
    pub node: Node<'a>,
    pub house_rules: Option<Node<'a>>,
    pub rulebook: BookName,
    pub table: Size,
    pub cycles: Option<u16>,
    pub fog: Fog,
    pub artillery: Artillery,
    pub command: bool,
    pub weather: Weather,
    pub engine_ground: Option<Polygon>,
    pub points: Points,
    pub armies: Sides<&'a ArmyEntry>,
    pub terrain: &'a [FeatureEntry],
    pub objectives: &'a [ObjectiveEntry],
    pub units: &'a [UnitEntry],
}

impl Scenario {
    /// Reads a scenario, or says all that is wrong with it.
    pub fn from_toml(text: &str) -> Result<Self, Vec<Problem>> {
        match Self::assess(Node(&source::parse(text)?)) {
            (Some(scenario), problems) if problems.is_empty() => Ok(scenario),
            (_, problems) => Err(problems),
        }
    }

    /// As much of a scenario as a file makes, and all that is wrong with it.
    pub(super) fn assess(node: Node) -> (Option<Self>, Vec<Problem>) {
        let problems = &mut Problems::default();
        let mut scenario = Self::assemble(node, problems);
        if let Some(scenario) = &mut scenario {
            scenario.check_setting(node, problems);
            if problems.count() == 0 {
                ground::tidy(scenario);
                scenario.check_battle(node, problems);
            }
            soundness::check_key(&scenario.name, node.key("name"), problems);
        }
        (scenario, problems.settle().err().unwrap_or_default())
    }

    /// One that is within the limits, and may have anything else wrong with it.
    pub(super) fn assembled(node: Node) -> Option<Self> {
        Self::assemble(node, &mut Problems::default())
    }

    fn assemble(node: Node, problems: &mut Problems) -> Option<Self> {
        let file: ScenarioFile = problems.keep(node.read())?;
        problems.keep(check_tables(node))?;
        let setting = Setting {
            node,
            house_rules: file.rules.and(node.get("rules")),
            rulebook: file.rulebook,
            table: Size { width: file.table.width, depth: file.table.depth },
            cycles: Some(file.cycles),
            fog: file.fog,
            artillery: file.artillery,
            command: file.command,
            weather: file.weather,
            engine_ground: file.engine_ground,
            points: file.points,
            armies: Sides { blue: &file.blue, red: &file.red },
            terrain: &file.terrain,
            objectives: &file.objectives,
            units: &file.units,
        };
        let scenario = setting.assemble(problems)?;
        check_fresh(&scenario, node.key("units"), problems);
        Some(Self {
            name: file.name,
            title: file.title.0,
            description: file.description.0,
            ..scenario
        })
    }
}

/// Serde would fill a table's keys from a list, in their order, and drop what was left over.
fn check_tables(file: Node) -> Result<(), Vec<Problem>> {
    let mut problems = Problems::default();
    let parts = ["table", "points", "blue", "red"].into_iter().filter_map(|key| file.get(key));
    let marches =
        Side::BOTH.into_iter().filter_map(|side| file.get(side.name())?.get("flank_march"));
    let lists = ["terrain", "objectives", "units"].into_iter().filter_map(|key| file.get(key));
    let entries = lists.filter_map(|list| list.0.get_ref().as_array()).flatten().map(Node);
    for node in parts.chain(marches).chain(entries).filter(|node| !node.0.get_ref().is_table()) {
        problems.add(node, Defect::Unfit { wanted: Wanted::Table });
    }
    problems.settle()
}

fn check_fresh(scenario: &Scenario, units: Node, problems: &mut Problems) {
    for (index, unit) in scenario.muster.iter().enumerate() {
        for key in ["is", "started", "reforming"] {
            if let Some(node) = units.item(index).get(key) {
                problems.add(node, format!("only a case may give `{}` the key `{key}`", unit.key));
            }
        }
    }
}

impl Setting<'_> {
    /// A scenario with no name or title as yet.
    pub fn scenario(&self) -> Result<Scenario, Vec<Problem>> {
        let problems = &mut Problems::default();
        let mut scenario = self.assemble(problems);
        if let Some(scenario) = &mut scenario {
            scenario.check_setting(self.node, problems);
            ground::tidy(scenario);
        }
        let problems = problems.settle().err().unwrap_or_default();
        scenario.filter(|_| problems.is_empty()).ok_or(problems)
    }

    /// Nothing, if its house rules cannot be read or it is past a limit.
    fn assemble(&self, problems: &mut Problems) -> Option<Scenario> {
        let (node, most) = (self.node, 2 * limits::UNITS_A_SIDE);
        problems.at_most(node.key("units"), Counted::Units, self.units.len(), most);
        problems.at_most(
            node.key("terrain"),
            Counted::Features,
            self.terrain.len(),
            limits::FEATURES,
        );
        (problems.count() == 0).then_some(())?;

        let rules = problems.keep(house_rules::rulebook(self.rulebook, self.house_rules))?;
        let terrain = ground::terrain(self.terrain, node.key("terrain"), &rules, problems);
        let mut armies = Sides::from_fn(|side| self.army(side));
        let mut muster = roster::muster(self.units, node.key("units"), (&armies, &rules), problems);
        for side in Side::BOTH {
            self.add_dummies_in_hand(side, &mut muster, problems);
            let (entry, node) =
                (self.armies[side].flank_march.as_ref(), node.key(side.name()).key("flank_march"));
            armies[side].flank_march =
                entry.and_then(|entry| entry.flank_march(&muster, node, problems));
        }
        let scenario = Scenario {
            name: String::new(),
            title: Text::default(),
            description: Text::default(),
            rulebook: self.rulebook,
            table: self.table,
            cycles: self.cycles,
            fog: self.fog,
            artillery: self.artillery,
            command: self.command,
            weather: self.weather,
            engine_ground: self.engine_ground.clone(),
            armies,
            terrain,
            objectives: self.objectives.iter().map(ObjectiveEntry::objective).collect(),
            points: self.points,
            muster,
            house_ruled: self.house_rules.is_some()
                && rules != crate::Rulebook::standard(self.rulebook),
            rules,
        };
        let known = problems.count();
        scenario.check_size(node, problems);
        (problems.count() == known).then_some(scenario)
    }

    fn army(&self, side: Side) -> Army {
        let entry = self.armies[side];
        let (edge, en, ru) = match side {
            Side::Blue => (Edge::South, "Blue", "Синие"),
            Side::Red => (Edge::North, "Red", "Красные"),
        };
        let edge = entry.edge.unwrap_or(edge);
        let unnamed = Text { en: en.to_owned(), ru: Some(ru.to_owned()) };
        Army {
            name: entry.name.clone().map_or(unnamed, |name| name.0),
            briefing: entry.briefing.0.clone(),
            edge,
            zone: Polygon(entry.zone.clone().unwrap_or_else(|| third_of(self.table, edge))),
            exit: entry.exit.clone().map(Polygon),
            flank_march: None,
        }
    }

    fn add_dummies_in_hand(&self, side: Side, muster: &mut Vec<Muster>, problems: &mut Problems) {
        let node = self.node.key(side.name()).key("dummies");
        let placed = muster.iter().filter(|it| it.side == side && it.kind == Kind::Dummy).count();
        let dummies = self.armies[side].dummies.unwrap_or(placed);
        if dummies < placed {
            let (dummies, placed) = (dummies as u32, placed as u32);
            problems
                .add(node, Defect::FewerDummies { side, dummies, placed })
                .under(Rule::MarkerLife);
        } else if dummies > limits::UNITS_A_SIDE {
            problems.within(node, "`dummies`", dummies, 0..=limits::UNITS_A_SIDE);
        } else {
            muster.extend((placed..dummies).map(|number| roster::dummy_in_hand(side, number + 1)));
        }
    }
}

impl FlankMarchEntry {
    fn flank_march(
        &self,
        muster: &[Muster],
        node: Node,
        problems: &mut Problems,
    ) -> Option<FlankMarch> {
        if self.units.len() > limits::UNITS_A_SIDE {
            problems.at_most(
                node.key("units"),
                Counted::Units,
                self.units.len(),
                limits::UNITS_A_SIDE,
            );
            return None;
        }
        let mut id = |key: &str, node: Node| {
            let found =
                (0..).zip(muster).find(|(_, unit)| unit.key == key).map(|(index, _)| UnitId(index));
            if found.is_none() {
                problems
                    .add(
                        node,
                        roster::unknown_unit(key, muster.iter().map(|unit| unit.key.as_str())),
                    )
                    .under(Rule::CommandFlankMarch);
            }
            found
        };
        let units = self
            .units
            .iter()
            .enumerate()
            .filter_map(|(at, key)| id(key, node.key("units").item(at)))
            .collect();
        Some(FlankMarch {
            leader: id(&self.leader, node.key("leader"))?,
            units,
            cycle: self.cycle,
            at: self.at,
        })
    }
}

impl ObjectiveEntry {
    fn objective(&self) -> Objective {
        let &Self { at, radius, points, held, .. } = self;
        Objective { name: self.name.0.clone(), at, radius, points, held }
    }
}

/// The third of the table that lies along an edge.
fn third_of(Size { width, depth }: Size, edge: Edge) -> Vec<Point> {
    let ((west, east), (south, north)) = match edge {
        Edge::North => ((0, 3), (2, 3)),
        Edge::East => ((2, 3), (0, 3)),
        Edge::South => ((0, 3), (0, 1)),
        Edge::West => ((0, 1), (0, 3)),
    };
    let corners = [(west, south), (east, south), (east, north), (west, north)];
    corners.map(|(x, y)| Point::new(width.scaled(x, 3), depth.scaled(y, 3))).to_vec()
}

//! Reads a file of cases.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::action::ActionEntry;
use super::dice::LoadedDice;
use super::position::Position;
use super::{Case, Check, Cycle, Instructions, Opening, Start};
use crate::geometry::{Length, Polygon, Size};
use crate::scenario::source::{self, Node, Problems};
use crate::scenario::{ArmyEntry, FeatureEntry, ObjectiveEntry, Plight, Setting, UnitEntry};
use crate::{
    Artillery, BookName, Fog, Formation, HALF_CYCLE, MOST_ACTIONS, Muster, Points, Problem, Rule,
    Scenario,
};
use crate::{Sides, Text, UnitId, Weather, limits};

const TABLE: Size = Size { width: Length::cm(400), depth: Length::cm(400) };

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CaseFile {
    case: Vec<IgnoredAny>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CaseEntry {
    title: String,
    #[serde(default)]
    rules: Vec<Rule>,
    rulebook: BookName,
    house_rules: Option<BTreeMap<String, IgnoredAny>>,
    #[serde(default)]
    deploy: bool,
    cycles: Option<u16>,
    #[serde(default)]
    fog: Fog,
    #[serde(default)]
    artillery: Artillery,
    #[serde(default)]
    command: bool,
    #[serde(default)]
    weather: Weather,
    engine_ground: Option<Polygon>,
    #[serde(default)]
    points: Points,
    #[serde(default)]
    blue: ArmyEntry,
    #[serde(default)]
    red: ArmyEntry,
    #[serde(default)]
    terrain: Vec<FeatureEntry>,
    #[serde(default)]
    objectives: Vec<ObjectiveEntry>,
    units: Vec<UnitEntry>,
    cycle: Vec<CycleEntry>,
}

/// A case that was saved from a battle.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedEntry {
    title: String,
    #[serde(default)]
    rules: Vec<Rule>,
    position: Position,
    cycle: Vec<CycleEntry>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct CycleEntry {
    orders: BTreeMap<String, Vec<ActionEntry>>,
    standing: BTreeMap<String, Instructions>,
    dice: BTreeMap<String, Vec<u8>>,
    times: Option<u16>,
    expect: Vec<Check>,
}

impl Case {
    /// Reads every case in a file, or says all that is wrong with them.
    pub fn from_toml(text: &str) -> Result<Vec<Self>, Vec<Problem>> {
        let document = source::parse(text)?;
        let (node, mut problems) = (Node(&document), Problems::default());
        let count = node.read::<CaseFile>()?.case.len();
        if count == 0 {
            problems.add(node, "the file has no `[[case]]`");
        }
        let cases = (0..count).map(|index| Self::read(node.key("case").item(index)));
        let cases = cases.filter_map(|case| problems.keep(case)).collect();
        problems.settle().map(|()| cases)
    }

    fn read(node: Node) -> Result<Self, Vec<Problem>> {
        if node.get("position").is_some() {
            return Self::read_saved(node);
        }
        let entry: CaseEntry = node.read()?;
        let setting = Setting {
            node,
            house_rules: entry.house_rules.and(node.get("house_rules")),
            rulebook: entry.rulebook,
            table: TABLE,
            cycles: entry.cycles,
            fog: entry.fog,
            artillery: entry.artillery,
            command: entry.command,
            weather: entry.weather,
            engine_ground: entry.engine_ground,
            points: entry.points,
            armies: Sides { blue: &entry.blue, red: &entry.red },
            terrain: &entry.terrain,
            objectives: &entry.objectives,
            units: &entry.units,
        };
        let mut scenario = Scenario { title: Text::plain(&entry.title), ..setting.scenario()? };
        let problems = &mut Problems::default();
        let units = scenario.muster.iter_mut().zip(&entry.units).enumerate();
        let openings = units
            .map(|(at, (unit, entry))| opening(unit, entry, node.key("units").item(at), problems))
            .collect();
        let cycles = cycles(entry.cycle, &scenario, node, problems)?;
        let CaseEntry { title, rules, deploy, .. } = entry;
        Ok(Self { title, rules, scenario, start: Start::Listed { deploy, openings }, cycles })
    }

    fn read_saved(node: Node) -> Result<Self, Vec<Problem>> {
        let SavedEntry { title, rules, position, cycle } = node.read()?;
        let span = node.key("position").0.span();
        let problem = |detail: String| vec![Problem { span, defect: detail.into(), rule: None }];
        let (scenario, state) = position.read().map_err(problem)?;
        let cycles = cycles(cycle, &scenario, node, &mut Problems::default())?;
        Ok(Self { title, rules, scenario, start: Start::Position(state), cycles })
    }
}

/// The last part of a case to be read, so it fails if the case has any problem.
fn cycles(
    entries: Vec<CycleEntry>,
    scenario: &Scenario,
    node: Node,
    problems: &mut Problems,
) -> Result<Vec<Cycle>, Vec<Problem>> {
    if entries.iter().all(|cycle| cycle.expect.is_empty()) {
        problems.add(node.key("title"), "this case expects nothing");
    }
    let cycles = entries.into_iter().enumerate();
    let cycles: Vec<_> = cycles
        .map(|(at, cycle)| cycle.read(scenario, node.key("cycle").item(at), problems))
        .collect();
    let fought = cycles.iter().map(|cycle| usize::from(cycle.times)).sum();
    problems.within(node.key("cycle"), "the cycles", fought, 1..=limits::CYCLES.into());
    problems.settle().map(|()| cycles)
}

/// Also gives the muster the figures that the unit started the battle with.
fn opening(unit: &mut Muster, entry: &UnitEntry, node: Node, problems: &mut Problems) -> Opening {
    let figures = unit.figures;
    unit.figures = entry.started.unwrap_or(figures);
    let started = figures..=unit.kind.most_figures();
    problems.within(node.key("started"), "`started`", unit.figures, started);
    let is_foreign = |plight: &Plight| match plight {
        Plight::Disordered | Plight::Wavering => unit.kind.is_medieval(),
        Plight::Scattered => !unit.kind.formations().contains(&Formation::Scattered),
        Plight::Fleeing => false,
    };
    if entry.is.iter().any(is_foreign) {
        problems.add(node.key("is"), "troops of this type are never in such a state");
    }
    let disordered = entry.is.contains(&Plight::Disordered);
    let reforming = entry.reforming.unwrap_or(if disordered { HALF_CYCLE } else { 0 });
    Opening { figures, is: entry.is.clone(), reforming }
}

pub(super) fn unit_called(scenario: &Scenario, key: &str) -> Result<UnitId, String> {
    let found = (0..).zip(&scenario.muster).find(|(_, unit)| unit.key == key);
    found.map(|(index, _)| UnitId(index)).ok_or_else(|| format!("no unit is called `{key}`"))
}

impl CycleEntry {
    fn read(self, scenario: &Scenario, node: Node, problems: &mut Problems) -> Cycle {
        let id = |key: &str| unit_called(scenario, key);
        let mut orders = BTreeMap::new();
        for (key, entries) in &self.orders {
            let node = node.key("orders").key(key);
            problems.within(node, "the actions of an order", entries.len(), 0..=MOST_ACTIONS);
            let actions = entries.iter().enumerate();
            let actions = actions.filter_map(|(at, it)| {
                problems.at(node.item(at), it.action(scenario.rulebook, id))
            });
            let actions = actions.collect();
            orders.extend(problems.at(node, id(key)).map(|unit| (unit, actions)));
        }
        let mut standing = BTreeMap::new();
        for (key, &instructions) in &self.standing {
            let unit = problems.at(node.key("standing").key(key), id(key));
            standing.extend(unit.map(|unit| (unit, instructions)));
        }
        let mut dice = LoadedDice::default();
        for (key, faces) in self.dice {
            let node = node.key("dice").key(&key);
            for (at, &face) in faces.iter().enumerate() {
                problems.within(node.item(at), "the face of a die", face, 1..=6);
            }
            dice.0.extend(problems.at(node, thrower(scenario, &key)).map(|it| (it, faces.into())));
        }
        for (at, check) in self.expect.iter().enumerate() {
            problems.at(node.key("expect").item(at), check.validate(scenario));
        }
        let times = self.times.unwrap_or(1);
        problems.within(node.key("times"), "`times`", times, 1..=limits::CYCLES);
        Cycle { orders, standing, dice, times, expect: self.expect }
    }
}

fn thrower(scenario: &Scenario, key: &str) -> Result<(UnitId, Rule), String> {
    let (unit, name) = key.split_once(' ').ok_or(r#"dice are loaded as `dice."UNIT RULE"`"#)?;
    let rule = Rule::ALL.iter().find(|rule| rule.name() == name);
    Ok((unit_called(scenario, unit)?, *rule.ok_or_else(|| format!("no rule is called `{name}`"))?))
}

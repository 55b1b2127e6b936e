//! Makes a battle's scenario from its place and the two armies.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{BattleView, Campaign, Field, Fielded, Format, Site, TroopId};
use crate::geometry::{Angle, Length, Point, Polygon, Pose, Size};
use crate::table::ground::Ground;
use crate::*;

/// Between neighbours, between rows, and at the table's edge.
const ROOM: Length = Length::cm(3);
/// What a table gains at each flank and behind each army, as often as the armies need it.
const GROWTH: Point = Point::cm(20, 10);

/// All that a battle is fought from, on the server or on a real table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[ts(rename = "BattleSheet")]
#[schemars(rename = "BattleSheet")]
pub struct Sheet {
    pub battle: BattleView,
    /// Its muster is blue's fielded units and then red's. A report has a line for each.
    pub scenario: Scenario,
}

impl Sheet {
    /// Nothing, for one who was not shown the armies.
    pub fn of(campaign: &Campaign, battle: &BattleView) -> Option<Self> {
        let scenario = match (&campaign.format, battle.site) {
            (Format::League { scenarios }, Site::Fixture(at)) => {
                scenarios.get(usize::from(at))?.clone()
            }
            (Format::Map { blank }, Site::Place(at)) => {
                build(campaign, blank, &campaign[at].field, battle)?
            }
            (Format::Map { blank }, Site::Road(at)) => {
                build(campaign, blank, &campaign[at].field, battle)?
            }
            _ => return None,
        };
        Some(Self { battle: battle.clone(), scenario })
    }
}

impl Campaign {
    pub fn name_of(&self, site: Site) -> Text {
        match (site, &self.format) {
            (Site::Place(place), _) => self[place].name.clone(),
            (Site::Road(road), _) => {
                joined(self[road].ends.iter().map(|&end| &self[end].name), " – ")
            }
            (Site::Fixture(at), Format::League { scenarios }) => {
                scenarios[usize::from(at)].title.clone()
            }
            (Site::Fixture(_), Format::Map { .. }) => Text::default(),
        }
    }
}

fn joined<'a>(texts: impl Iterator<Item = &'a Text>, by: &str) -> Text {
    let (en, ru): (Vec<_>, Vec<_>) =
        texts.map(|it| (&*it.en, it.ru.as_deref().unwrap_or(&it.en))).unzip();
    Text { en: en.join(by), ru: Some(ru.join(by)) }
}

fn build(
    campaign: &Campaign,
    blank: &Scenario,
    field: &Field,
    battle: &BattleView,
) -> Option<Scenario> {
    let armies = battle.armies.as_ref()?;
    let mut scenario = Scenario {
        name: format!(
            "{}-{}",
            String::from_iter(campaign.name.chars().take(40)),
            battle.number.0 + 1
        ),
        title: campaign.name_of(battle.site),
        description: campaign.title.clone(),
        terrain: field.terrain.clone(),
        objectives: field.objectives.clone(),
        muster: muster(campaign, armies),
        ..blank.clone()
    };
    if scenario.objectives.is_empty() {
        // About a quarter of an army, so that the ground matters as much at any size.
        let points = (scenario.muster.iter().map(|unit| unit.figures).sum::<u16>() / 8).max(1);
        let (name, at) = (scenario.title.clone(), corner(blank.table).scaled(1, 2));
        scenario.objectives.push(Objective {
            name,
            at,
            radius: Length::cm(15),
            points,
            held: None,
        });
    }
    for objective in &mut scenario.objectives {
        objective.held = battle.defended.then_some(Side::Red);
    }
    for side in Side::BOTH {
        scenario.armies[side].name =
            joined(battle.sides[side].iter().map(|&it| &campaign[it].name), ", ");
    }
    let gap = blank.table.depth.half();
    while !draw_up(&mut scenario, gap) && grow(&mut scenario) {}
    if scenario.rulebook == BookName::Medieval {
        scenario.engine_ground = Some(band(scenario.table, Length::ZERO, scenario.table.depth));
    }
    Some(scenario)
}

/// A unit whose general is elsewhere comes under the nearest of his superiors who is here.
fn muster(campaign: &Campaign, armies: &Sides<Vec<Fielded>>) -> Vec<Muster> {
    let all: Vec<_> = armies.blue.iter().chain(&armies.red).collect();
    let id = |unit: TroopId| all.iter().position(|it| it.unit == unit).map(|at| UnitId(at as u16));
    let mut commanded = Sides::default();
    let listed = |fielded: &&Fielded| {
        let chain =
            std::iter::successors(campaign[fielded.unit].general, |&it| campaign[it].general);
        let mut muster = Muster { general: chain.take(3).find_map(id), ..fielded.muster.clone() };
        if let Some(retinue) = muster.retinue.as_mut().filter(|it| it.commander) {
            retinue.commander = !std::mem::replace::<bool>(&mut commanded[muster.side], true);
        }
        muster
    };
    all.iter().map(listed).collect()
}

fn corner(table: Size) -> Point {
    Point::new(table.width, table.depth)
}

fn band(table: Size, south: Length, north: Length) -> Polygon {
    let (west, east) = (Length::ZERO, table.width);
    Polygon(
        [(west, south), (east, south), (east, north), (west, north)]
            .map(|(x, y)| Point::new(x, y))
            .to_vec(),
    )
}

/// Adds open ground all round, if the limit allows. Roads and rivers run on to the new edges.
fn grow(scenario: &mut Scenario) -> bool {
    let old = corner(scenario.table);
    let room = |length: Length, by: Length| {
        if length + by * 2 <= limits::TABLE_SIDE { by } else { Length::ZERO }
    };
    let by = Point::new(room(old.x, GROWTH.x), room(old.y, GROWTH.y));
    let stretched = |at: Length, edge: Length, by: Length| match at {
        Length::ZERO => at,
        _ => at + by * (1 + i32::from(at == edge)),
    };
    for feature in &mut scenario.terrain {
        match &mut feature.shape {
            Shape::Area(Polygon(corners)) => corners.iter_mut().for_each(|at| *at = *at + by),
            Shape::Line(points) => points.iter_mut().for_each(|at| {
                *at = Point::new(stretched(at.x, old.x, by.x), stretched(at.y, old.y, by.y));
            }),
        }
    }
    scenario.objectives.iter_mut().for_each(|objective| objective.at = objective.at + by);
    scenario.table = Size { width: old.x + by.x * 2, depth: old.y + by.y * 2 };
    by != Point::ZERO
}

/// Sets out both armies, this far apart, and says whether all found room. Any that did not will
/// march on as there is room for them.
fn draw_up(scenario: &mut Scenario, gap: Length) -> bool {
    let (table, front) = (scenario.table, (scenario.table.depth - gap).half());
    scenario.armies.blue.zone = band(table, Length::ZERO, front);
    scenario.armies.red.zone = band(table, table.depth - front, table.depth);
    let starts = Side::BOTH.map(|side| rows(scenario, side, front)).concat();
    starts.iter().for_each(|&(unit, start)| scenario.muster[unit.index()].start = start);
    starts.iter().all(|(_, start)| matches!(start, Start::Deployed { .. }))
}

/// From the centre outwards and from the front back: foot and guns, horse on the wings, and the
/// generals behind. It is worked out for the south, and turned about for red.
fn rows(scenario: &Scenario, side: Side, front: Length) -> Vec<(UnitId, Start)> {
    let (ground, centre) = (Ground::new(scenario), scenario.table.width.half());
    let pose = |at: Point| match side {
        Side::Blue => Pose { at, facing: Angle::ZERO },
        Side::Red => Pose { at: corner(scenario.table) - at, facing: Angle::ABOUT.normal() },
    };
    let is_clear = |at: Point| {
        ground.under(pose(at).at).all(|it| matches!(it.going(), Going::Open | Going::Road))
    };
    let is_general = |unit: UnitId| scenario[unit].kind == Kind::General;
    let mut units: Vec<_> = (0..scenario.muster.len() as u16)
        .map(UnitId)
        .filter(|&unit| scenario[unit].side == side)
        .collect();
    units.sort_by_key(|&it| {
        (is_general(it), scenario[it].kind.is_cavalry() || scenario[it].kind.is_horse())
    });

    // How far the row reaches to the right and to the left, and how deep it is.
    let (mut line, mut wings, mut depth) = (front - Length::cm(1), [ROOM.half(); 2], Length::ZERO);
    // Of an odd number the first stands astride the centre, so that two lone units face each other.
    if units.iter().filter(|&&unit| !is_general(unit)).count() % 2 == 1 {
        let half = scenario.size_of(units[0]).width.half();
        wings = [-half, half + ROOM];
    }
    let (mut starts, mut has_generals) = (Vec::new(), false);
    for unit in units {
        let size = scenario.size_of(unit);
        let mut is_full = is_general(unit) && !std::mem::replace(&mut has_generals, true);
        let mut found = None;
        while found.is_none() && size.width + ROOM * 2 <= centre && line - size.depth >= ROOM {
            let wing = usize::from(wings[1] < wings[0]);
            if is_full || wings[wing] + size.width + ROOM > centre {
                (line, wings, depth) = (line - depth - ROOM, [ROOM.half(); 2], Length::ZERO);
                is_full = false;
                continue;
            }
            let out = wings[wing] + size.width.half();
            let at = Point::new(if wing == 0 { centre + out } else { centre - out }, line);
            if is_clear(at) && is_clear(Point::new(at.x, line - size.depth.half())) {
                (wings[wing], depth) = (wings[wing] + size.width, depth.max(size.depth));
                found = Some(Start::Deployed { pose: pose(at) });
            }
            wings[wing] = wings[wing] + ROOM;
        }
        let edge = pose(Point::new(centre, size.depth.min(front)));
        starts.push((unit, found.unwrap_or(Start::Arrives { pose: edge, cycle: 1 })));
    }
    starts
}

//! A file's terrain, and the shapes of its zones.

use serde::Deserialize;
use ts_rs::TS;

use super::source::{Node, Problems};
use super::text::{Name, Written};
use super::{Counted, Defect, limits, slips};
use crate::geometry::{Bounds, Length, Point, Polygon, Segment, Size};
use crate::{Feature, Rule, Rulebook, Scenario, Screen, Shape, TerrainKind};

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(rename = "DraftFeature", optional_fields)]
pub(crate) struct FeatureEntry {
    kind: String,
    area: Option<Vec<Point>>,
    line: Option<Vec<Point>>,
    level: Option<u8>,
    #[ts(as = "Option<Written>")]
    name: Option<Name>,
}

/// Nothing, unless every entry makes a feature: a problem found later must point at the right one.
pub(super) fn terrain(
    entries: &[FeatureEntry],
    node: Node,
    rules: &Rulebook,
    problems: &mut Problems,
) -> Vec<Feature> {
    let entries = entries.iter().enumerate();
    let features: Vec<_> =
        entries.map(|(at, it)| it.feature(node.item(at), rules, problems)).collect();
    features.into_iter().collect::<Option<_>>().unwrap_or_default()
}

impl FeatureEntry {
    fn feature(&self, node: Node, rules: &Rulebook, problems: &mut Problems) -> Option<Feature> {
        let (kind, kinds) = (&self.kind, &rules.common.terrain);
        let Some(effects) = kinds.get(kind) else {
            let nearest = slips::nearest(kind, kinds.keys().map(String::as_str));
            let (word, known) = (slips::excerpt(kind), kinds.keys().cloned().collect());
            let defect = Defect::UnknownTerrain { word, nearest, known };
            problems.add(node.key("kind"), defect).under(Rule::TableTerrain);
            return None;
        };
        let shape = match (&self.area, &self.line) {
            (Some(corners), None) => Shape::Area(Polygon(corners.clone())),
            (None, Some(points)) => Shape::Line(points.clone()),
            _ => {
                problems.add(node, Defect::NoShape).under(Rule::TableTerrain);
                return None;
            }
        };
        let level = self.level.unwrap_or(is_height(effects).into());
        let name = self.name.clone().map(|name| name.0);
        Some(Feature { kind: kind.clone(), effects: effects.clone(), shape, level, name })
    }
}

pub(super) fn is_height(kind: &TerrainKind) -> bool {
    matches!(kind.sight, Screen::Hill | Screen::Knoll)
}

pub(super) fn check_amount(terrain: &[Feature], node: Node, problems: &mut Problems) {
    let points = terrain.iter().map(|feature| feature.shape.points().len());
    problems.at_most(node, Counted::Features, terrain.len(), limits::FEATURES);
    problems.at_most(node, Counted::TerrainPoints, points.sum(), limits::POINTS_OF_TERRAIN);
}

/// Counting stops at the first square that has too many, so it is quick whatever the terrain.
pub(super) fn tangle(Scenario { terrain, table, .. }: &Scenario) -> Option<(usize, Defect)> {
    let square = |at: Length, side: Length| (at.min(side).0.max(0) / limits::SQUARE.0) as usize;
    let across = square(table.width, table.width) + 1;
    let mut counts = vec![0; across * (square(table.depth, table.depth) + 1)];
    for (index, Feature { shape, .. }) in terrain.iter().enumerate() {
        let whole = Bounds::of(shape.points());
        for Bounds { least, most } in shape.edges().map(Segment::bounds).chain([whole]) {
            for y in square(least.y, table.depth)..=square(most.y, table.depth) {
                for x in square(least.x, table.width)..=square(most.x, table.width) {
                    counts[y * across + x] += 1;
                    if counts[y * across + x] > limits::TANGLE {
                        let at = Point::new(limits::SQUARE * x as i32, limits::SQUARE * y as i32);
                        return Some((index, Defect::Tangled { at, most: limits::TANGLE }));
                    }
                }
            }
        }
    }
    None
}

pub(super) fn check_feature(
    Scenario { table, rules, .. }: &Scenario,
    Feature { kind, effects, shape, level, .. }: &Feature,
    node: Node,
    problems: &mut Problems,
) {
    if rules.common.terrain.get(kind) != Some(effects) {
        problems.add(node, format!("the rules do not give `{kind}` these effects"));
    }
    match shape {
        Shape::Area(area) => check_area(area, node.key("area"), *table, problems),
        Shape::Line(_) if is_height(effects) => {
            problems.add(node, Defect::HillAsLine).under(Rule::TableTerrain);
        }
        Shape::Line(line) => check_line(line, node.key("line"), *table, problems),
    }
    if !(if is_height(effects) { 1..=limits::LEVELS } else { 0..=0 }).contains(level) {
        problems.add(node.key("level"), Defect::BadLevel).under(Rule::SightHeight);
    }
}

pub(super) fn check_on(table: Size, point: Point, node: Node, problems: &mut Problems) {
    let Size { width, depth } = table;
    if !Bounds::of(&[Point::ZERO, Point::new(width, depth)]).contains(point) {
        problems.add(node, Defect::OffTable { at: point, width, depth }).under(Rule::TableMeasure);
    }
}

fn check_line(points: &[Point], node: Node, table: Size, problems: &mut Problems) {
    for (index, &point) in points.iter().enumerate().take(limits::POINTS_A_SHAPE) {
        check_on(table, point, node.item(index), problems);
    }
    if points.chunk_by(Point::eq).count() < 2 {
        problems.add(node, Defect::NoLength);
    }
    problems.at_most(node, Counted::ShapePoints, points.len(), limits::POINTS_A_SHAPE);
}

pub(super) fn check_area(area: &Polygon, node: Node, table: Size, problems: &mut Problems) {
    check_line(&area.0, node, table, problems);
    let Polygon(corners) = outline(area);
    if (2..=limits::POINTS_A_SHAPE).contains(&corners.len()) {
        let edges: Vec<_> = Segment::around(&corners).collect();
        if corners.iter().all(|&corner| edges[0].side(corner) == 0) {
            problems.add(node, Defect::NoArea);
        } else if let Some(at) = crossing(&edges) {
            problems.add(node, Defect::Crossing { at });
        }
    }
}

/// Drawing programs repeat points, and end an area with its first corner.
fn outline(area: &Polygon) -> Polygon {
    let mut corners = area.0.clone();
    corners.dedup();
    if corners.first() == corners.last() {
        corners.pop();
    }
    Polygon(corners)
}

pub(super) fn tidy(Scenario { terrain, armies, .. }: &mut Scenario) {
    for feature in terrain {
        match &mut feature.shape {
            Shape::Area(area) => *area = outline(area),
            Shape::Line(line) => line.dedup(),
        }
    }
    for army in [&mut armies.blue, &mut armies.red] {
        army.zone = outline(&army.zone);
        army.exit = army.exit.as_ref().map(outline);
    }
}

/// Whether two areas have any point in common.
pub(super) fn meet(first: &Polygon, second: &Polygon) -> bool {
    let holds = |outer: &Polygon, inner: &Polygon| inner.0.iter().any(|&at| outer.contains(at));
    holds(first, second)
        || holds(second, first)
        || first.edges().any(|edge| second.edges().any(|other| edge.meets(other)))
}

fn crossing(edges: &[Segment]) -> Option<Point> {
    edges.iter().enumerate().find_map(|(index, &edge)| {
        // Neighbours share a corner, and the last edge is the first one's neighbour.
        let others = edges[..edges.len() - usize::from(index == 0)].iter().skip(index + 2);
        let other = others.copied().find(|&other| edge.meets(other))?;
        Some(edge.crossing(other).unwrap_or_else(|| edge.nearest(other.from)))
    })
}

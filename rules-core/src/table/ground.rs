//! Questions about the terrain: how high, what cover, what lies underfoot.

use std::cell::OnceCell;

use crate::geometry::{Bounds, BoxIndex, Footprint, Length, Point, Segment};
use crate::{Cover, Feature, Going, Origin, Scenario, Screen, Shape, Shelter, Weather};

/// Heights count in half-levels, so that trees and houses stand between two levels of hill.
pub(crate) type Height = u8;

pub(crate) struct Ground<'a> {
    pub scenario: &'a Scenario,
    pub features: Vec<Surveyed<'a>>,
    /// `shoot.weather`: where sight ends.
    pub fog: Option<Length>,
    /// Off only in the test that holds every shortcut in movement, sight and aim equal to the plain way.
    pub skips: bool,
    index: BoxIndex,
    /// Only of those that can block a line of sight.
    screens: BoxIndex,
}

/// A feature, with what is worth working out only once.
pub(crate) struct Surveyed<'a> {
    pub index: u16,
    pub feature: &'a Feature,
    pub bounds: Bounds,
    /// How high it stands, for sight.
    pub top: Height,
    edges: Vec<(Segment, Bounds)>,
    spines: OnceCell<Vec<Segment>>,
}

impl<'a> Ground<'a> {
    pub fn new(scenario: &'a Scenario) -> Self {
        let survey = |(index, feature): (u16, &'a Feature)| {
            let top =
                if feature.effects.sight == Screen::Hill { 2 * feature.level.max(1) } else { 0 };
            let edges = feature.shape.edges().map(|edge| (edge, edge.bounds())).collect();
            Surveyed {
                index,
                feature,
                bounds: Bounds::of(feature.shape.points()),
                top,
                edges,
                spines: OnceCell::new(),
            }
        };
        let features: Vec<_> = (0..).zip(&scenario.terrain).map(survey).collect();
        let verge = |it: &Surveyed| it.bounds.grown(it.half_width());
        let index = BoxIndex::new(features.iter().map(verge).map(Some));
        let is_screen = |it: &Surveyed| it.feature.effects.sight != Screen::Clear;
        let screens = BoxIndex::new(features.iter().map(|it| is_screen(it).then_some(it.bounds)));
        let fog = (scenario.weather == Weather::Fog).then_some(scenario.rules.common.sight.fog);
        let mut ground = Self { scenario, features, fog, skips: true, index, screens };
        for index in 0..ground.features.len() {
            let low = &ground.features[index];
            if matches!(low.feature.effects.sight, Screen::Low | Screen::Knoll) {
                let hill_under = |hill: &&Surveyed| {
                    hill.feature.effects.sight == Screen::Hill
                        && low.points().iter().all(|&at| hill.covers(at))
                };
                let base =
                    ground.screens_near(low.bounds).filter(hill_under).map(|hill| hill.top).max();
                ground.features[index].top = base.unwrap_or(0) + 1;
            }
        }
        ground
    }

    pub fn is_on_table(&self, point: Point) -> bool {
        let table = self.scenario.table;
        Bounds { least: Point::ZERO, most: Point::new(table.width, table.depth) }.contains(point)
    }

    pub fn onto_table(&self, point: Point) -> Point {
        let table = self.scenario.table;
        Point::new(
            point.x.clamp(Length::ZERO, table.width),
            point.y.clamp(Length::ZERO, table.depth),
        )
    }

    /// The features that may have a point in this box.
    pub fn near(&self, bounds: Bounds) -> impl Iterator<Item = &Surveyed<'a>> {
        self.index.near(bounds).map(|at| &self.features[at])
    }

    /// Those of them that can block a line of sight.
    pub fn screens_near(&self, bounds: Bounds) -> impl Iterator<Item = &Surveyed<'a>> {
        self.screens.near(bounds).map(|at| &self.features[at])
    }

    pub fn near_point(&self, point: Point) -> impl Iterator<Item = &Surveyed<'a>> {
        self.near(Bounds { least: point, most: point })
    }

    /// The areas that lie under a point.
    pub fn under(&self, point: Point) -> impl Iterator<Item = &Surveyed<'a>> {
        self.near_point(point).filter(move |feature| feature.covers(point))
    }

    /// How high a unit stands.
    pub fn height(&self, unit: &Footprint) -> Height {
        let centre = unit.centre();
        let lifts = |it: &&Surveyed| it.lifts() && it.covers(centre);
        self.screens_near(Bounds::of(&[centre]))
            .filter(lifts)
            .map(|hill| hill.top)
            .max()
            .unwrap_or(0)
    }

    /// All that can slow or stop a unit.
    pub fn bad_going(&self) -> impl Iterator<Item = &Surveyed<'a>> {
        self.features.iter().filter(|feature| feature.is_bad_going())
    }

    pub fn roads(&self) -> impl Iterator<Item = &Surveyed<'a>> {
        self.features.iter().filter(|feature| feature.going() == Going::Road)
    }

    pub fn is_on_road(&self, point: Point) -> bool {
        let mut roads = self.near_point(point).filter(|feature| feature.going() == Going::Road);
        roads.any(|road| road.covers(point) || road.is_near(road.half_width(), point))
    }

    /// `terrain.cover`: the best figure for a unit against an enemy at a point, if it has any cover.
    /// An area covers those in it, and a line those close behind it. Houses count only if asked for.
    pub fn cover(
        &self,
        unit: &Footprint,
        enemy: Option<Point>,
        houses: bool,
        figure: fn(Cover) -> i8,
    ) -> Option<Shelter> {
        let (centre, behind) = (unit.centre(), self.scenario.rules.common.cover.behind_line);
        let shelters = |it: &&Surveyed| match (&it.feature.shape, enemy) {
            (Shape::Area(_), _) => it.covers(centre) && (houses || it.going() != Going::BuiltUp),
            (Shape::Line(_), None) => false,
            (Shape::Line(_), Some(enemy)) => {
                let line = Segment::new(enemy, centre);
                it.edges()
                    .filter_map(|edge| line.crossing(edge))
                    .any(|at| unit.distance(at) <= behind)
            }
        };
        let covers = self.covers_near(unit).filter(shelters);
        let figures = covers.filter_map(|it| it.feature.shelter(figure));
        figures.max_by_key(|it| (it.value.abs(), it.origin == Origin::Printed))
    }

    /// Whether its cover could depend on where the enemy is.
    pub fn may_shelter(&self, unit: &Footprint) -> bool {
        self.covers_near(unit).any(|it| !it.is_area())
    }

    fn covers_near(&self, unit: &Footprint) -> impl Iterator<Item = &Surveyed<'a>> {
        let behind = self.scenario.rules.common.cover.behind_line;
        let near = self.near(unit.bounds().grown(behind + Length(5)));
        near.filter(|it| it.feature.effects.cover.is_some())
    }
}

impl Surveyed<'_> {
    pub fn going(&self) -> Going {
        self.feature.effects.going
    }

    pub fn is_bad_going(&self) -> bool {
        !matches!(self.going(), Going::Open | Going::Steep | Going::Road)
    }

    /// Whether it is a height to those who stand on it.
    pub fn lifts(&self) -> bool {
        matches!(self.feature.effects.sight, Screen::Hill | Screen::Knoll)
    }

    pub fn half_width(&self) -> Length {
        self.feature.effects.width.half()
    }

    pub fn is_area(&self) -> bool {
        matches!(self.feature.shape, Shape::Area(_))
    }

    pub fn points(&self) -> &[Point] {
        match &self.feature.shape {
            Shape::Area(area) => &area.0,
            Shape::Line(line) => line,
        }
    }

    pub fn edges(&self) -> impl Iterator<Item = Segment> + Clone {
        self.edges.iter().map(|edge| edge.0)
    }

    /// Lines across it that lie wholly inside it.
    pub fn spines(&self) -> &[Segment] {
        self.spines.get_or_init(|| spines(self.feature))
    }

    /// Those of its edges that may pass through a box.
    pub fn edges_in(&self, bounds: Bounds) -> impl Iterator<Item = Segment> + Clone {
        let edges = if self.bounds.meets(bounds) { &self.edges[..] } else { &[] };
        edges.iter().filter(move |edge| edge.1.meets(bounds)).map(|edge| edge.0)
    }

    pub fn covers(&self, point: Point) -> bool {
        matches!(&self.feature.shape, Shape::Area(area) if self.bounds.contains(point) && area.contains(point))
    }

    /// Whether its outline comes within this distance of a point.
    pub fn is_near(&self, reach: Length, point: Point) -> bool {
        let near = Bounds { least: point, most: point }.grown(reach);
        self.edges_in(near).any(|edge| edge.nearest(point).within(reach, point))
    }

    /// Whether its outline meets the ground that a front edge passes over on its way to another.
    pub fn is_crossed(&self, from: Segment, to: Segment) -> bool {
        let swept = [from.from, from.to, to.to, to.from];
        let sides = [from, Segment::new(from.to, to.to), to, Segment::new(to.from, from.from)];
        let crosses = |edge: Segment| {
            sides.iter().any(|side| side.meets(edge)) || encloses(&swept, edge.from)
        };
        self.edges_in(from.bounds().joined(to.bounds())).any(crosses)
    }

    /// Whether a front edge touches it anywhere on its way to another.
    pub fn is_touched(&self, from: Segment, to: Segment) -> bool {
        self.is_crossed(from, to) || self.covers(to.from)
    }
}

fn spines(feature: &Feature) -> Vec<Segment> {
    let Shape::Area(area) = &feature.shape else { return Vec::new() };
    let half = if feature.effects.sight == Screen::Clear { 0 } else { area.0.len() / 2 };
    let across = (0..half)
        .step_by(half.div_ceil(3).max(1))
        .map(|at| Segment::new(area.0[at], area.0[at + half]));
    let is_inside = |spine: &Segment| {
        let touched = area.edges().filter(|edge| edge.meets(*spine)).count();
        touched == 4 && area.contains(spine.from + (spine.to - spine.from).scaled(1, 2))
    };
    across.filter(is_inside).collect()
}

fn encloses(outline: &[Point; 4], point: Point) -> bool {
    (0..4).map(|at| Segment::new(outline[at], outline[(at + 1) % 4]).side(point)).sum::<i64>().abs()
        == 4
}

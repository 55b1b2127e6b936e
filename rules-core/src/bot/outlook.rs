//! A side's view, with the questions that every bot asks of it.

use crate::geometry::{Angle, Length, Point, Polygon, Segment};
use crate::{Action, Aim, Choice, Kind, Options, Scenario, Side, Sighting, Status, Unit, View};
use crate::{Feature, Formation, Objective, Shape, all_options};

pub(super) struct Outlook<'a> {
    pub scenario: &'a Scenario,
    pub view: &'a View,
    pub side: Side,
    /// The enemy's fighting men that are in sight.
    enemies: Vec<&'a Sighting>,
    options: Vec<Options>,
}

impl<'a> Outlook<'a> {
    /// Nothing, for one who has no orders to give.
    pub fn new(scenario: &'a Scenario, view: &'a View) -> Option<Self> {
        let side = view.viewer.side().filter(|_| view.outcome.is_none())?;
        let is_enemy = |it: &&Sighting| it.side != side && scenario[it.id].kind != Kind::General;
        let enemies = view.units.iter().filter(is_enemy).collect();
        Some(Self { scenario, view, side, enemies, options: all_options(scenario, view) })
    }

    pub fn is_deploying(&self) -> bool {
        self.view.cycle == 0
    }

    /// Its own units that are on the table, and free to take an order.
    pub fn free(&self) -> impl Iterator<Item = &'a Unit> + Clone {
        let is_bound =
            |it: &Status| matches!(it, Status::Fleeing | Status::Repulsed | Status::InMelee);
        self.view
            .own
            .iter()
            .filter(move |unit| unit.on_table() && !unit.statuses().iter().any(is_bound))
    }

    pub fn kind(&self, unit: &Sighting) -> Kind {
        if self.scenario[unit.id].kind == Kind::Dummy { Kind::Dummy } else { unit.kind }
    }

    /// Of medieval troops: whether they carry bows, crossbows or handguns.
    pub fn shoots(&self, unit: &Sighting) -> bool {
        self.scenario[unit.id].retinue.as_ref().is_some_and(|it| it.kit.weapon.missile().is_some())
    }

    /// The enemies that are not in flight.
    pub fn foes(&self) -> impl Iterator<Item = &'a Sighting> + Clone {
        self.enemies.iter().copied().filter(|enemy| !enemy.statuses.contains(&Status::Fleeing))
    }

    /// With its range.
    pub fn nearest_foe(&self, from: Point) -> Option<(Length, &'a Sighting)> {
        self.foes().map(|foe| (foe.footprint().distance(from), foe)).min_by_key(|found| found.0)
    }

    fn nearest_marker(&self, from: Point) -> Option<Point> {
        let markers = self.view.markers.iter().filter(|marker| marker.side != self.side);
        markers.map(|marker| marker.at).min_by_key(|at| at.distance(from))
    }

    /// Whether an enemy's marker is this near. It must be taken for troops until it is seen.
    pub fn is_marker_within(&self, reach: Length, point: Point) -> bool {
        self.nearest_marker(point).is_some_and(|marker| marker.within(reach, point))
    }

    /// Where to look for an enemy when none is in sight: the nearest marker, or else his zone.
    pub fn trail(&self, from: Point) -> Point {
        let zone = &self.scenario.armies[self.side.enemy()].zone;
        self.nearest_marker(from).unwrap_or_else(|| middle(&zone.0))
    }

    pub fn objectives_lacked(&self) -> impl Iterator<Item = &'a Objective> {
        let (objectives, side) = (self.scenario.objectives.iter(), self.side);
        objectives.zip(&self.view.holders).filter(move |it| *it.1 != Some(side)).map(|it| it.0)
    }

    /// A point or a step as the army sees it: x to its right, and y towards the enemy.
    pub fn as_faced(&self, point: Point) -> Point {
        point.turned(-self.forward())
    }

    /// The way to the enemy's side of the table.
    pub fn forward(&self) -> Angle {
        self.scenario.armies[self.side].edge.outward().opposite()
    }

    /// The exit by which a side scores.
    pub fn escape(&self, side: Side) -> Option<&'a Polygon> {
        self.scenario.armies[side].exit.as_ref().filter(|_| self.scenario.points.saved > 0)
    }

    /// The areas that lie under a point.
    pub fn ground(&self, point: Point) -> impl Iterator<Item = (&'a Feature, &'a Polygon)> {
        self.scenario.terrain.iter().filter_map(move |feature| match &feature.shape {
            Shape::Area(area) if area.contains(point) => Some((feature, area)),
            _ => None,
        })
    }

    /// The fighting men of both sides that are in sight.
    pub fn troops(&self) -> impl Iterator<Item = &'a Sighting> {
        self.view.units.iter().filter(|it| !matches!(self.kind(it), Kind::General | Kind::Dummy))
    }

    /// All of them but one unit.
    pub fn others(&self, unit: &Unit) -> impl Iterator<Item = &'a Sighting> {
        self.troops().filter(move |other| other.id != unit.id)
    }

    /// Whether other troops stand between a unit and an enemy.
    pub fn is_screened(&self, unit: &Unit, foe: &Sighting) -> bool {
        let line = Segment::new(foe.pose.at, unit.footprint().centre());
        self.others(unit).any(|other| other.id != foe.id && other.footprint().is_cut_by(line))
    }

    /// The nearest point that is well on the table.
    pub fn on_table(&self, point: Point) -> Point {
        let (table, margin) = (self.scenario.table, Length::cm(2));
        Point::new(
            point.x.clamp(margin, table.width - margin),
            point.y.clamp(margin, table.depth - margin),
        )
    }

    pub fn options(&self, unit: &Unit) -> Option<&Options> {
        self.options.iter().find(|options| options.unit == unit.id)
    }

    /// What a unit is not barred from doing.
    pub fn choices(&self, unit: &Unit) -> impl Iterator<Item = &Choice> {
        let choices = self.options(unit).into_iter().flat_map(|options| &options.choices);
        choices.filter(|choice| choice.bar.is_none())
    }

    /// Each charge that a unit may make, with its target and how much of its best reach is to spare.
    pub fn charges(&self, unit: &Unit) -> Vec<(Action, &'a Sighting, Length)> {
        let mut charges = Vec::new();
        for Choice { action, aim, reach, .. } in self.choices(unit) {
            let (true, Aim::Unit { targets }) = (action.is_assault(), aim) else {
                continue;
            };
            for foe in self.foes().filter(|foe| targets.contains(&foe.id)) {
                let spare = reach.unwrap_or_default() - unit.footprint().gap(&foe.footprint());
                if spare >= Length::ZERO {
                    charges.push((action.aimed_at(foe.id), foe, spare));
                }
            }
        }
        charges
    }

    /// Those of them that will reach without luck, even an enemy who walks away meanwhile.
    pub fn sure_charges(&self, unit: &Unit) -> Vec<(Action, &'a Sighting, Length)> {
        let luck = match unit.kind {
            kind if kind.is_medieval() => 0,
            kind if kind.is_cavalry() => 4,
            _ => 2,
        };
        let mut charges = self.charges(unit);
        charges.retain(|&(_, foe, spare)| {
            let is_leaving = self.escape(foe.side).is_some() && foe.formation != Formation::Square;
            spare >= Length::cm(luck + if is_leaving { 8 } else { 0 })
        });
        charges
    }
}

pub(super) fn middle(points: &[Point]) -> Point {
    let sum = points.iter().fold(Point::ZERO, |sum, &point| sum + point);
    sum.scaled(1, points.len().max(1) as i64)
}

/// So far from one point towards another, and no farther than it.
pub(super) fn towards(from: Point, to: Point, most: Length) -> Point {
    if from.within(most, to) { to } else { from + (to - from).resized(most) }
}

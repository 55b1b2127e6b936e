//! Finds places in their zones for units that are new to a draft: foot and guns in front, horse on
//! the wings, each brigade together with its general behind it, and the hidden out of sight.

use super::Draft;
use crate::geometry::{Angle, Bounds, Footprint, Length, Point, Pose};
use crate::table::book::{Drill, by_the_book};
use crate::table::ground::Ground;
use crate::*;

/// Places are tried at so many steps along the longer side of a zone.
const STEPS: i32 = 60;
/// Left between two units, while there is room for it.
const GAP: Length = Length::cm(2);
/// How far a general stands behind the front of his troops.
const BEHIND: Length = Length::cm(10);
/// Horse would cross less in the first cycle. The medieval battles that ship begin so far apart.
const MEDIEVAL_GAP: Length = Length::cm(150);
/// How many free places one request may hold against the ground, and against the enemy's sight.
const SURVEYS: u32 = 100_000;
const LOOKS: u32 = 5_000;

impl Draft {
    /// A point for each of these entries of `units`. One that there is no room for is put in the
    /// middle of its zone, where the check will point at it.
    pub fn place(&self, units: &[UnitId]) -> Option<Vec<Point>> {
        let scenario = self.sound_part()?;
        let is_listed = |unit: &UnitId| scenario.muster.get(unit.index()).is_some();
        units.iter().all(is_listed).then_some(())?;
        let mut work = Work { surveys: SURVEYS, looks: LOOKS };
        let mut state = muster(&scenario);
        units.iter().for_each(|&unit| state[unit].place = Place::Lost);
        let mut queue: Vec<_> = state.units.iter().map(|unit| unit.id).collect();
        queue.retain(|unit| units.contains(unit));
        queue.sort_by_key(|&unit| precedence(&scenario[unit]));
        let ground = Ground::new(&scenario);
        for unit in queue {
            let at = by_the_book!(&ground, |drill| find(drill, &state, &state[unit], &mut work));
            (state[unit].pose.at, state[unit].place) = (at, Place::Table);
        }
        Some(units.iter().map(|&unit| state[unit].pose.at).collect())
    }
}

struct Work {
    surveys: u32,
    looks: u32,
}

fn spend(budget: &mut u32) -> bool {
    budget.checked_sub(1).map(|left| *budget = left).is_some()
}

fn is_hidden(unit: &Muster) -> bool {
    matches!(unit.start, Start::Hidden { .. })
}

fn is_mounted(kind: Kind) -> bool {
    kind.is_cavalry() || kind.is_horse()
}

fn precedence(unit: &Muster) -> impl Ord + use<> {
    let rank = unit.commission.map(|commission| commission.rank);
    (is_hidden(unit), rank, is_mounted(unit.kind), unit.general)
}

/// A side's zone as its own army sees it: x to the right, and y ahead.
struct Frame {
    forward: Angle,
    zone: Bounds,
}

impl Frame {
    fn of(army: &Army) -> Self {
        let forward = army.edge.outward().opposite();
        let corners: Vec<_> = army.zone.0.iter().map(|corner| corner.turned(-forward)).collect();
        Self { forward, zone: Bounds::of(&corners) }
    }

    /// Whole centimetres, in from the zone's front.
    fn places(&self) -> impl Iterator<Item = Point> + use<> {
        let cm = |length: Length| length.0 / Length::cm(1).0;
        let Bounds { least, most } = self.zone;
        let step = (cm(self.zone.radius()) * 2 / STEPS).max(1) as usize;
        let across = (cm(least.x)..=cm(most.x)).step_by(step);
        let rows = (cm(least.y)..cm(most.y) - 1).rev().step_by(step);
        rows.flat_map(move |y| across.clone().map(move |x| Point::cm(x, y)))
    }

    /// Where the first line stands: on the zone's front, unless that is too near the enemy.
    fn front(&self, &Scenario { rulebook, table, .. }: &Scenario) -> Length {
        if rulebook != BookName::Medieval {
            return self.zone.most.y;
        }
        let middle = Point::new(table.width.half(), table.depth.half()).turned(-self.forward);
        (middle.y - MEDIEVAL_GAP.half()).max(self.zone.centre().y).min(self.zone.most.y)
    }

    /// Where a unit would best stand, given who is there already.
    fn goal(&self, scenario: &Scenario, state: &State, unit: &Unit) -> Point {
        let (listed, Bounds { least, most }) = (&scenario[unit.id], self.zone);
        let middle = self.zone.centre();
        let friends = || state.on_table().filter(|other| other.side == unit.side);
        let under = |general| {
            let troops = friends().filter(|other| scenario[other.id].general == Some(general));
            let places: Vec<_> = troops.map(|other| other.pose.at.turned(-self.forward)).collect();
            (!places.is_empty()).then(|| Bounds::of(&places).centre())
        };
        let wing = || {
            let horse = friends().filter(|other| is_mounted(scenario[other.id].kind));
            let lean: i32 =
                horse.map(|it| (it.pose.at.turned(-self.forward).x - middle.x).0.signum()).sum();
            middle.x + (most.x - least.x).scaled(if lean > 0 { -2 } else { 2 }, 5)
        };
        match listed.kind {
            Kind::General => under(unit.id).map_or(middle, |at| Point::new(at.x, at.y - BEHIND)),
            _ if matches!(listed.start, Start::Arrives { .. }) => Point::new(middle.x, least.y),
            Kind::Wagon => Point::new(middle.x, least.y),
            kind => listed.general.and_then(under).unwrap_or_else(|| {
                Point::new(if is_mounted(kind) { wing() } else { middle.x }, self.front(scenario))
            }),
        }
    }
}

fn find<'a>(drill: impl Drill<'a>, state: &State, unit: &Unit, work: &mut Work) -> Point {
    let (ground, scenario) = (drill.ground(), drill.ground().scenario);
    let army = &scenario.armies[unit.side];
    let frame = Frame::of(army);
    let goal = frame.goal(scenario, state, unit);
    let mut places: Vec<_> = frame.places().collect();
    // A line grows sideways before it grows a second line.
    let (front, distance) =
        (frame.front(scenario), |at: Point| (at.x - goal.x).abs() + (at.y - goal.y).abs() * 6);
    places.sort_by_cached_key(|&at| (at.y > front, distance(at)));
    let others = state.units.iter().filter(|it| it.side == unit.side && it.place != Place::Lost);
    let others: Vec<_> = others.map(|other| Bounds::of(&other.footprint().corners())).collect();
    let mut trial = unit.clone();
    let mut search = |(gap, hides): (Length, bool)| {
        places.iter().map(|at| at.turned(frame.forward)).find(|&at| {
            trial.pose = Pose { at, ..unit.pose };
            let place: Footprint = trial.footprint();
            let room = Bounds::of(&place.corners()).grown(gap);
            !others.iter().any(|other| other.meets(room))
                && spend(&mut work.surveys)
                && army.zone.holds(&place)
                && drill.can_stand(&trial).is_ok()
                && (!hides
                    || spend(&mut work.looks) && ground.out_of_sight(unit.side, &place).is_ok())
        })
    };
    let hides = is_hidden(&scenario[unit.id]);
    let wishes = [(GAP, hides), (GAP, false), (Length::ZERO, false)];
    let found = wishes.into_iter().skip(usize::from(!hides)).find_map(&mut search);
    found.unwrap_or_else(|| ground.onto_table(frame.zone.centre().turned(frame.forward)))
}

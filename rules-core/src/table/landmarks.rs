//! How long a unit can keep on before the ground could change under it.
//!
//! What a unit touches changes only when one of its corners passes an edge of some feature, or a
//! feature's corner passes one of its sides. Between two such landmarks every step meets the same ground.

use super::ground::{Ground, Surveyed};
use super::mover::Motion;
use crate::Going;
use crate::geometry::{Bounds, Length, Point, Segment};

/// More than rounding can add to a measurement.
const ROUNDING: Length = Length(4);

/// The parts of a unit that a book lays against the ground.
pub(crate) struct Tread<'t> {
    /// The centre of its front.
    pub at: Point,
    /// Its front corners, or all four in order.
    pub corners: &'t [Point],
    pub takes_roads: bool,
    pub hinders: &'t dyn Fn(&Surveyed) -> bool,
    /// At these its centre counts as a corner.
    pub bars: &'t dyn Fn(&Surveyed) -> bool,
}

/// A straight move in so many equal steps.
#[derive(Clone, Copy)]
pub(crate) struct March {
    pub travel: Point,
    pub steps: i32,
}

impl Ground<'_> {
    /// How many of a march's steps are sure to meet the same ground.
    pub fn steps_alike(&self, tread: &Tread, march: March) -> i32 {
        if tread.takes_roads && self.is_on_road(tread.at) {
            return self.steps_on_road(tread.at, march);
        }
        let outline = Bounds::of(tread.corners).grown(ROUNDING);
        let swept = outline.joined(outline.moved(march.travel));
        let sides = Segment::around(tread.corners);
        let sides = sides.take(if tread.corners.len() > 2 { usize::MAX } else { 1 });
        let (back, mut steps) = (March { travel: -march.travel, ..march }, march.steps);
        let mut heed = |passage: Option<(i32, i32)>| {
            steps = passage.map_or(steps, |passage| steps.min(passage.0));
        };
        for feature in self.near(swept) {
            if feature.going() == Going::Road && tread.takes_roads {
                let verge = feature.half_width() + ROUNDING;
                let path = Segment::new(tread.at, tread.at + march.travel).bounds();
                for edge in feature.edges_in(path.grown(verge)) {
                    heed(march.passage(tread.at, edge, verge, verge));
                }
            } else if (tread.hinders)(feature) {
                let centre = (tread.bars)(feature).then_some(&tread.at);
                for edge in feature.edges_in(swept) {
                    for &corner in tread.corners.iter().chain(centre) {
                        heed(march.passage(corner, edge, ROUNDING, ROUNDING));
                    }
                    for end in [edge.from, edge.to].into_iter().filter(|&end| swept.contains(end)) {
                        for side in sides.clone() {
                            heed(back.passage(end, side, ROUNDING, ROUNDING));
                        }
                    }
                }
            }
        }
        steps
    }

    fn steps_on_road(&self, at: Point, march: March) -> i32 {
        let roads = self.near_point(at).filter(|feature| feature.going() == Going::Road);
        let stays_on = |road: &Surveyed| {
            let (verge, near) = (road.half_width(), Bounds::of(&[at]));
            let edges = road.edges_in(near.grown(verge)).filter(|edge| edge.from != edge.to);
            let passages =
                edges.filter_map(|edge| march.passage(at, edge, verge - ROUNDING * 2, -ROUNDING));
            passages.filter(|passage| passage.0 < 0).map(|passage| passage.1).max()
        };
        roads.filter_map(stays_on).max().unwrap_or(0).min(march.steps)
    }

    /// Whether a unit meets the same ground all through a pivot, or through a leg on the spot.
    pub fn turns_alike(&self, tread: &Tread, motion: Motion) -> bool {
        let Motion::Pivot { about, .. } = motion else { return true };
        let reach = tread.corners.iter().map(|corner| corner.distance(about)).max();
        let swept = Bounds::of(&[about]).grown(reach.unwrap_or_default() + ROUNDING * 2);
        self.near(swept).all(|feature| match feature.going() {
            Going::Road => !tread.takes_roads || about == tread.at,
            _ => !(tread.hinders)(feature) || feature.edges_in(swept).next().is_none(),
        })
    }
}

impl March {
    /// The steps in which a point comes into and leaves the box that lies so far to each side of a line,
    /// and so far beyond each end. They count from 0, and the first is -1 if it starts inside.
    fn passage(
        self,
        point: Point,
        line: Segment,
        aside: Length,
        beyond: Length,
    ) -> Option<(i32, i32)> {
        let (along, offset) = (line.to - line.from, point - line.from);
        let (length, whole) = (i64::from(along.length().0) + 1, along.dot(along));
        let steps = i64::from(self.steps);
        // Of a measure that starts at one figure and gains another, while it is within a third of nothing.
        let within = |start: i64, gain: i64, most: i64| {
            let (start, gain) = if gain < 0 { (-start, -gain) } else { (start, gain) };
            (start <= most && start + gain >= -most && most >= 0).then(|| {
                let first = if start >= -most { -1 } else { (-most - start) * steps / gain };
                (first, if start + gain <= most { steps } else { (most - start) * steps / gain })
            })
        };
        let across =
            within(along.cross(offset), along.cross(self.travel), length * i64::from(aside.0))?;
        let along = within(
            2 * along.dot(offset) - whole,
            2 * along.dot(self.travel),
            whole + 2 * length * i64::from(beyond.0),
        )?;
        let (first, last) = (across.0.max(along.0), across.1.min(along.1));
        (first <= last).then_some((first as i32, last as i32))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Scenario;
    use crate::geometry::{Angle, Footprint, Pose, Size};

    #[test]
    fn steps_alike_meet_the_same_ground() {
        let (mut alike, mut touching, mut all) = (0, 0, 0);
        for scenario in Scenario::shipped() {
            let (ground, table) = (Ground::new(&scenario), scenario.table);
            for walk in 1..=150 {
                let size = Size { width: Length(15 * walk), depth: Length(150) };
                let at =
                    Point::new(table.width.scaled(walk % 25, 25), table.depth.scaled(walk % 7, 7));
                let (facing, takes_roads) = (Angle(450 * walk + walk / 8 * 70), walk % 2 == 0);
                let travel = (facing + Angle(walk % 3 * 300)).step(Length::cm(20));
                let march = March { travel, steps: 60 };
                let front = |step: i32| {
                    let at = at + travel.scaled(step, march.steps);
                    (at, Footprint::new(Pose { at, facing }, size).front())
                };
                let met = |step: i32| {
                    let ((_, from), (at, to)) = (front(step), front(step + 1));
                    let meets = |it: &Surveyed| (it.is_crossed(from, to), it.bars(from, to));
                    let touched = ground.bad_going().filter(|it| it.is_touched(from, to));
                    let is_on_road = takes_roads && ground.is_on_road(at);
                    (!is_on_road).then(|| Vec::from_iter(touched.map(|it| (it.index, meets(it)))))
                };
                let corners = &[front(0).1.from, front(0).1.to];
                let (hinders, bars) = (&|it: &Surveyed| it.is_bad_going(), &|_: &Surveyed| true);
                let steps =
                    ground.steps_alike(&Tread { at, corners, takes_roads, hinders, bars }, march);
                assert!((1..steps).all(|step| met(step) == met(0)), "{} {walk}", scenario.name);
                touching += if met(0) == Some(Vec::new()) { 0 } else { steps };
                (alike, all) = (alike + steps, all + march.steps);
            }
        }
        assert!(alike > all / 2 && touching > all / 50, "{alike} and {touching} of {all}");
    }
}

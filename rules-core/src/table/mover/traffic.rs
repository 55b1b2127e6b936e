//! Where everyone is, and which steps of a tick conflict.

use super::drift::Drift;
use super::neighbours::Neighbours;
use super::right_of_way::{Body, Party};
use super::step::Step;
use crate::geometry::{Footprint, Length, Point, Pose};
use crate::{Tick, Unit, UnitId};

pub(crate) struct Traffic {
    stand_off: Length,
    bodies: Vec<Option<Body>>,
    neighbours: Neighbours,
}

impl Traffic {
    /// Unless it `skips`, every step is compared with every unit.
    pub fn new(units: usize, stand_off: Length, skips: bool) -> Self {
        let neighbours = Neighbours::new(units, stand_off, skips);
        Self { stand_off, bodies: vec![None; units], neighbours }
    }

    /// Says where a unit now is, and where its next march leads. It takes no step until it is said to.
    pub fn place(&mut self, unit: &Unit, solid: bool, bound_for: Option<Point>) {
        let (id, side, footprint) = (unit.id, unit.side, unit.footprint());
        let course = || bound_for.map(|to| (unit.pose.heading(to - unit.pose.at), to));
        let Some(body) = self.bodies[id.index()].as_mut().filter(|body| body.solid == solid) else {
            self.bodies[id.index()] = Some(Body { side, footprint, solid, course: course() });
            self.neighbours.moved(id, Length::ZERO);
            return self.neighbours.forget(id, |_| true);
        };
        self.neighbours.moved(id, body.footprint.travel_to(&footprint));
        body.footprint = footprint;
        if body.course.map(|course| course.1) != bound_for {
            body.course = course();
            let may_cross = |other: UnitId| {
                self.bodies[other.index()].is_some_and(|it| it.side == side && it.course.is_some())
            };
            self.neighbours.forget(id, may_cross);
        }
    }

    pub fn remove(&mut self, unit: UnitId) {
        self.bodies[unit.index()] = None;
    }

    /// A unit will go on like this from where it was placed, without proposing its steps.
    pub fn expect(&mut self, unit: UnitId, drift: Drift) {
        self.neighbours.set_drift(unit, drift);
    }

    /// It has taken one more of those steps.
    #[inline]
    pub fn drifted(&mut self, unit: UnitId, pose: Pose) {
        let Some(Body { footprint, .. }) = &mut self.bodies[unit.index()] else { return };
        if footprint.pose.facing == pose.facing {
            footprint.pose.at = pose.at;
        } else {
            *footprint = Footprint::new(pose, footprint.size);
        }
        self.neighbours.drifted(unit);
    }

    /// All that may touch a unit or its step.
    pub fn beside(&self, unit: UnitId) -> impl Iterator<Item = (UnitId, &Body)> {
        self.neighbours.of(unit).filter_map(|it| Some((it, self.bodies[it.index()].as_ref()?)))
    }

    /// Every two of which one may have to give way to the other, if these steps and those expected are
    /// all taken in full.
    pub fn near(&mut self, steps: &[Step], tick: Tick) -> Vec<[UnitId; 2]> {
        for step in steps {
            if let Some(body) = &self.bodies[step.unit.index()] {
                let drift = Drift::between(&body.footprint, &step.footprint, tick);
                self.neighbours.set_drift(step.unit, drift);
            }
        }
        self.neighbours.near(&self.bodies, tick)
    }

    /// The same of these units, whatever part of each step is taken.
    pub fn exposed(&self, units: &[UnitId]) -> Vec<[UnitId; 2]> {
        let minds = |pair: &[UnitId; 2]| match pair.map(|unit| self.bodies[unit.index()].as_ref()) {
            [Some(one), Some(two)] => one.minds(two),
            _ => false,
        };
        let pairs = units.iter().flat_map(|&unit| self.neighbours.in_reach(unit));
        let mut pairs: Vec<_> = pairs.filter(minds).collect();
        pairs.sort_unstable();
        pairs.dedup();
        pairs
    }

    /// Cuts back together each step that conflicts with the other of a pair, and returns their units.
    /// The steps are in the order of their units.
    pub fn cut_back(&self, steps: &mut [Step], pairs: &[[UnitId; 2]]) -> Vec<UnitId> {
        let party = |unit: UnitId| {
            let index = steps.binary_search_by_key(&unit, |step| step.unit).ok();
            let body = self.bodies[unit.index()].as_ref()?;
            Some((unit, index, Party { body, step: index.map(|index| &steps[index]) }))
        };
        let mut faults = Vec::new();
        for pair in pairs {
            let (Some(one), Some(two)) = (party(pair[0]), party(pair[1])) else { continue };
            for ((_, index, unit), (id, _, other)) in [(one, two), (two, one)] {
                let Some(index) = index.filter(|&index| !steps[index].is_held()) else { continue };
                let parts = match unit.body.side == other.body.side {
                    true => unit.waits_for(other).then_some(0),
                    false => unit.stops_for(other, self.stand_off).then(|| steps[index].shorter()),
                };
                faults.extend(parts.map(|parts| (index, id, parts, unit.body.footprint)));
            }
        }
        faults.sort_unstable_by_key(|fault| (fault.0, fault.1));
        let cut = |(index, other, parts, standing): (usize, UnitId, i32, Footprint)| {
            let step = &mut steps[index];
            step.cut_back(parts.min(step.parts), standing);
            if !step.blockers.contains(&other) {
                step.blockers.push(other);
            }
            step.unit
        };
        faults.into_iter().map(cut).collect()
    }
}

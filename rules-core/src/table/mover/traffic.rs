//! Settles all the steps of one tick, comparing only the units that could have met.

use super::neighbours::Neighbours;
use super::right_of_way::{Body, Party};
use super::step::Step;
use crate::geometry::{Length, Point};
use crate::{Unit, UnitId};

pub(crate) struct Traffic {
    stand_off: Length,
    bodies: Vec<Option<Body>>,
    neighbours: Neighbours,
}

impl Traffic {
    pub fn new(units: usize, stand_off: Length) -> Self {
        Self { stand_off, bodies: vec![None; units], neighbours: Neighbours::new(units, stand_off) }
    }

    /// From now on, every step is compared with every unit.
    #[cfg(test)]
    pub fn skip_nothing(&mut self) {
        self.neighbours.skips = false;
    }

    /// Says where a unit now is, and where its next march leads.
    #[inline(always)]
    pub fn place(&mut self, unit: &Unit, solid: bool, bound_for: Option<Point>) {
        // In most ticks a unit has stood still, or marched straight on.
        if let Some(Body { footprint, solid: was_solid, course, .. }) =
            &mut self.bodies[unit.id.index()]
            && (footprint.pose.facing, footprint.size) == (unit.pose.facing, unit.size)
            && (*was_solid, course.map(|course| course.1)) == (solid, bound_for)
        {
            let step = unit.pose.at - std::mem::replace(&mut footprint.pose.at, unit.pose.at);
            self.neighbours.moved(unit.id.index(), step.ample_length(), false);
        } else {
            self.place_afresh(unit, solid, bound_for);
        }
    }

    fn place_afresh(&mut self, unit: &Unit, solid: bool, bound_for: Option<Point>) {
        let index = unit.id.index();
        let course = || bound_for.map(|to| (unit.pose.heading(to - unit.pose.at), to));
        let Some(body) = self.bodies[index].as_mut().filter(|body| body.solid == solid) else {
            let (side, footprint) = (unit.side, unit.footprint());
            self.bodies[index] = Some(Body { side, footprint, solid, course: course() });
            return self.neighbours.replaced(index);
        };
        if (body.footprint.pose, body.footprint.size) != (unit.pose, unit.size) {
            let (before, now) = (body.footprint, unit.footprint());
            self.neighbours.moved(index, before.travel_to(&now), !before.is_like(&now));
            body.footprint = now;
        }
        if body.course.map(|course| course.1) != bound_for {
            body.course = course();
            self.neighbours.rerouted(index);
        }
    }

    pub fn remove(&mut self, unit: UnitId) {
        self.bodies[unit.index()] = None;
    }

    pub fn body(&self, unit: UnitId) -> Option<&Body> {
        self.bodies[unit.index()].as_ref()
    }

    /// Cuts the steps back together until none conflicts with another, or with a unit that stands.
    pub fn settle(&mut self, steps: &mut [Step]) {
        if steps.is_empty() {
            return;
        }
        let travel = |step: &Step| {
            let body = self.bodies[step.unit.index()].as_ref();
            (
                step.unit.index(),
                body.map_or(Length::ZERO, |it| it.footprint.travel_to(&step.footprint)),
            )
        };
        let near = self.neighbours.near(&self.bodies, steps.iter().map(travel));
        // After the first round, only a pair of which one has just been cut back needs another look.
        let mut just_cut = Vec::new();
        loop {
            let party = |unit: usize| {
                Some(Party {
                    body: self.bodies[unit].as_ref()?,
                    step: self.neighbours.step_of(unit).map(|index| &steps[index]),
                })
            };
            let mut faults = Vec::new();
            let is_open = |&&(index, other): &&(usize, usize)| {
                let is_cut = |unit: usize| just_cut.binary_search(&unit).is_ok();
                just_cut.is_empty() || is_cut(steps[index].unit.index()) || is_cut(other)
            };
            for &(index, other) in near.iter().filter(is_open) {
                let (Some(one), Some(two)) = (party(steps[index].unit.index()), party(other))
                else {
                    continue;
                };
                let is_friend = one.body.side == two.body.side;
                let gives_way = || {
                    if is_friend { one.waits_for(two) } else { one.stops_for(two, self.stand_off) }
                };
                if !steps[index].is_held() && gives_way() {
                    faults.push((
                        index,
                        other,
                        if is_friend { 0 } else { steps[index].shorter() },
                        one.body.footprint,
                    ));
                }
            }
            if faults.is_empty() {
                return;
            }
            just_cut.clear();
            for (index, other, parts, standing) in faults {
                let (step, other) = (&mut steps[index], UnitId(other as u16));
                step.cut_back(parts.min(step.parts), standing);
                just_cut.push(step.unit.index());
                if !step.blockers.contains(&other) {
                    step.blockers.push(other);
                }
            }
            just_cut.sort_unstable();
        }
    }
}

//! `cycle.contact`: the quickest way to a point, round standing friends and impassable ground.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use super::detour::{Obstacle, Obstacles, front_rank};
use super::route::{Leg, Motion};
use crate::CYCLE;
use crate::geometry::{Angle, Footprint, Length, Point, Pose};

/// A plan that has tried this many steps gives up, so that no table makes a cycle slow.
const MOST_STEPS_TRIED: u32 = 300;
/// Each round of the search goes round the obstacles that the round before ran into.
const MOST_ROUNDS: usize = 6;
/// A unit shuffles this far backwards sooner than turn its back.
const SHUFFLE: Length = Length::cm(5);

/// How a unit gets about.
#[derive(Clone, Copy)]
pub(crate) struct Walker {
    pub unit: Footprint,
    pub speed: Length,
    /// How far off its facing it goes at full speed. Any other way, it goes at half.
    pub incline: Option<Angle>,
    /// How long it takes to face about, if it may change its facing at all.
    pub turns: Option<u16>,
    /// A turn of more than this angle costs it as much as this distance.
    pub toll: Option<(Angle, Length)>,
}

/// A step that the search may take. The least is tried first, and a tie goes to the unit's own right,
/// so that neither the order of a list nor the points of the compass decide anything.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    estimate: Length,
    local: Reverse<Point>,
    turns: bool,
    from: usize,
    to: usize,
    cost: Length,
    facing: Angle,
}

/// A pose that the search has reached, and how.
struct Reached {
    pose: Pose,
    cost: Length,
    from: Option<usize>,
}

impl Walker {
    /// The way to a point with nothing in between. Where it is to face on arrival counts in the choice.
    pub fn straight(&self, to: Point, then_face: Option<Angle>) -> Vec<Leg> {
        let mut reached = self.starts();
        let steps = reached.iter().enumerate();
        let steps =
            steps.flat_map(|(from, it)| self.steps(from, it, 0, (to, Length::ZERO), then_face));
        let Some(Candidate { facing, cost, from, .. }) = steps.min() else { return Vec::new() };
        reached.push(Reached { pose: Pose { at: to, facing }, cost, from: Some(from) });
        self.legs(&reached)
    }

    /// A way round, if the straight one is not clear and there is one.
    pub fn detour(
        &self,
        straight: &[Leg],
        to: Point,
        then_face: Option<Angle>,
        obstacles: &Obstacles,
    ) -> Option<Vec<Leg>> {
        let arrival = self.after(straight);
        let mut met: BTreeSet<Obstacle> = BTreeSet::new();
        if self.is_clear(straight, obstacles, &mut met) {
            return None;
        }
        let facing = then_face.unwrap_or(arrival.facing);
        let mut tries = MOST_STEPS_TRIED;
        for _ in 0..MOST_ROUNDS {
            let known = met.len();
            let mut points = vec![to];
            points.extend(obstacles.corners(&self.unit, to, &met));
            if let Some(mut legs) = self.search(&points, Some(facing), &mut tries, |unit, step| {
                obstacles.admit(unit, step, &mut met)
            }) {
                // A line comes out of a detour facing as it would have without one.
                let end = self.after(&legs);
                if then_face.is_none() && self.incline > Some(Angle::ZERO) && end.facing != facing {
                    legs.push(Leg::turn(end, self.unit.size, facing, false));
                }
                return Some(legs);
            }
            if met.len() == known || tries == 0 {
                break;
            }
        }
        None
    }

    /// Where these legs leave it.
    pub fn after(&self, legs: &[Leg]) -> Pose {
        legs.iter().fold(self.unit.pose, |pose, leg| leg.pose(pose, self.unit.size, leg.effort))
    }

    fn is_clear(&self, legs: &[Leg], obstacles: &Obstacles, met: &mut BTreeSet<Obstacle>) -> bool {
        let Some((Leg { motion: Motion::March { to }, .. }, before)) = legs.split_last() else {
            return true;
        };
        let pose = self.after(before);
        let turned = matches!(before.last(), Some(Leg { motion: Motion::Pivot { .. }, .. }));
        obstacles.admit(&self.stepping(pose, turned), *to - pose.at, met)
    }

    fn stepping(&self, pose: Pose, turned: bool) -> Footprint {
        if turned { front_rank(pose, self.unit.size) } else { Footprint::new(pose, self.unit.size) }
    }

    /// As it stands, and faced about.
    fn starts(&self) -> Vec<Reached> {
        let mut reached = Vec::with_capacity(4);
        reached.push(Reached { pose: self.unit.pose, cost: Length::ZERO, from: None });
        reached.extend(self.turns.map(|ticks| Reached {
            pose: self.unit.faced_about(),
            cost: self.speed.scaled(ticks, CYCLE),
            from: Some(0),
        }));
        reached
    }

    /// A* among `points` to the first of them, asking `admit` only about steps that it would take.
    fn search(
        &self,
        points: &[Point],
        then_face: Option<Angle>,
        tries: &mut u32,
        mut admit: impl FnMut(&Footprint, Point) -> bool,
    ) -> Option<Vec<Leg>> {
        let mut reached = self.starts();
        let mut open = vec![true; points.len()];
        let rests: Vec<_> = points.iter().map(|point| point.distance(points[0])).collect();
        // A step is only guessed at, from below, until it might be the best.
        let (mut guesses, mut candidates) =
            (BinaryHeap::new(), BinaryHeap::<Reverse<Candidate>>::new());
        let mut expanded = 0;
        while *tries > 0 {
            for (from, start) in reached.iter().enumerate().skip(expanded) {
                let guess = |to: usize| {
                    start.cost + (points[to] - start.pose.at).rough_length() + rests[to]
                };
                guesses.extend(
                    (0..points.len())
                        .filter(|&to| open[to])
                        .map(|to| Reverse((guess(to), from, to))),
                );
            }
            expanded = reached.len();
            while let Some(&Reverse((guess, from, to))) = guesses.peek()
                && candidates.peek().is_none_or(|best| guess <= best.0.estimate)
            {
                guesses.pop();
                if open[to] {
                    candidates.extend(
                        self.steps(from, &reached[from], to, (points[to], rests[to]), then_face)
                            .map(Reverse),
                    );
                }
            }
            let Reverse(step) = candidates.pop()?;
            if !open[step.to] {
                continue;
            }
            *tries -= 1;
            let start = Pose { at: reached[step.from].pose.at, facing: step.facing };
            if admit(&self.stepping(start, step.turns), points[step.to] - start.at) {
                open[step.to] = false;
                reached.push(Reached {
                    pose: Pose { at: points[step.to], ..start },
                    cost: step.cost,
                    from: Some(step.from),
                });
                if step.to == 0 {
                    return Some(self.legs(&reached));
                }
            }
        }
        None
    }

    /// The two ways to take a step: as it faces now, or after turning to it.
    fn steps(
        &self,
        from: usize,
        start: &Reached,
        to: usize,
        (point, rest): (Point, Length),
        then_face: Option<Angle>,
    ) -> impl Iterator<Item = Candidate> {
        let step = point - start.pose.at;
        let heading = start.pose.heading(step);
        let (distance, off) = (step.length(), start.pose.facing.off(heading));
        let arc = |turn: Angle| turn.arc(self.unit.size.width.half());
        let candidate = |turns: bool, facing: Angle, cost: Length| {
            let rest = rest + then_face.map_or(Length::ZERO, |last| arc(facing.off(last)));
            let (local, cost) = (Reverse(self.unit.local(point)), start.cost + cost);
            Candidate { estimate: cost + rest, local, turns, from, to, cost, facing }
        };
        let backwards = off > Angle::degrees(100) && distance > SHUFFLE && self.incline < Some(off);
        let sidle = (!backwards || self.turns.is_none())
            .then(|| candidate(false, start.pose.facing, self.toil(off, distance)));
        let toll = self.toll.filter(|toll| off > toll.0).map_or(Length::ZERO, |toll| toll.1);
        let turn = (self.turns.is_some() && off > Angle::ZERO)
            .then(|| candidate(true, heading, arc(off) + toll + distance));
        sidle.into_iter().chain(turn)
    }

    fn toil(&self, off: Angle, distance: Length) -> Length {
        if self.incline >= Some(off) { distance } else { distance * 2 }
    }

    /// The legs to the last pose reached.
    fn legs(&self, reached: &[Reached]) -> Vec<Leg> {
        let mut legs = Vec::new();
        let mut index = reached.len() - 1;
        while let Some(before) = reached[index].from {
            let (from, to) = (reached[before].pose, reached[index].pose);
            if let (1, Some(ticks)) = (index, self.turns) {
                legs.push(Leg::lasting(ticks, Motion::FaceAbout));
            } else if from.at != to.at {
                let toil =
                    self.toil(to.facing.off(Angle::of(to.at - from.at)), from.at.distance(to.at));
                legs.push(Leg::over(toil, Motion::March { to: to.at }));
                if from.facing != to.facing {
                    legs.push(Leg::turn(from, self.unit.size, to.facing, true));
                }
            }
            index = before;
        }
        legs.reverse();
        legs
    }
}

//! What an answer draws on the table.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::geometry::{Footprint, Length, Point, Pose, Segment, Size};
use crate::table::ground::Ground;
use crate::*;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(tag = "trace", rename_all = "kebab-case")]
pub enum Trace {
    /// A line of sight or of fire, and where it is `cut`.
    Line {
        from: Point,
        to: Point,
        cut: Option<Point>,
    },
    /// A distance, as the rules measure it.
    Gap {
        from: Point,
        to: Point,
        length: Length,
    },
    /// All the ground within `reach` of a unit.
    Reach {
        pose: Pose,
        size: Size,
        reach: Length,
    },
    /// The arc and zones of one face of a unit.
    Field {
        pose: Pose,
        size: Size,
        field: FieldOfFire,
    },
    Way {
        points: Vec<Point>,
    },
    /// Troops that are in the way.
    Block {
        pose: Pose,
        size: Size,
    },
    /// Ground that is in the way, by its place in the scenario's terrain.
    Feature {
        feature: u16,
    },
}

impl Trace {
    pub(super) fn gap(from: Point, to: Point) -> Self {
        Self::Gap { from, to, length: from.distance(to) }
    }

    /// `table.measure`: from the centre of a front to the target's nearest point.
    pub(super) fn range(from: &Footprint, target: &Footprint) -> Self {
        let from = from.pose.at;
        Self::Gap { from, to: target.nearest(from), length: target.distance(from) }
    }

    /// Between the nearest points of two units.
    pub(super) fn between(one: &Footprint, other: &Footprint) -> Self {
        let step = one.step_to(other);
        let starts = one.corners().into_iter().chain(other.corners().map(|at| at - step));
        let off = |&at: &Point| one.distance(at) + other.distance(at + step);
        let from = starts.min_by_key(off).unwrap_or(one.pose.at);
        Self::Gap { from, to: from + step, length: one.gap(other) }
    }

    pub(super) fn block(Footprint { pose, size, .. }: Footprint) -> Self {
        Self::Block { pose, size }
    }

    /// Every line that the rule of sight tries, and whatever blocks any of them.
    pub(super) fn sight(ground: &Ground, from: &Footprint, to: &Footprint) -> Vec<Self> {
        let mut traces = Vec::new();
        for (line, screen) in ground.lines_of_sight(&ground.eyes(from), &ground.eyes(to)) {
            let is_forward = from.distance(line.from) <= from.distance(line.to);
            let line = if is_forward { line } else { Segment::new(line.to, line.from) };
            let cut = screen.map(|feature| {
                let edges = ground.features[usize::from(feature)].edges_in(line.bounds());
                let crossings = edges.filter_map(|edge| line.crossing(edge));
                crossings.min_by_key(|&at| line.from.distance(at)).unwrap_or(line.from)
            });
            traces.push(Self::Line { from: line.from, to: line.to, cut });
            let screen = screen.map(|feature| Self::Feature { feature });
            traces.extend(screen.filter(|screen| !traces.contains(screen)));
        }
        let fog = ground.fog.filter(|_| traces.is_empty());
        traces.extend(fog.map(|reach| Self::Reach { pose: from.pose, size: from.size, reach }));
        traces
    }
}

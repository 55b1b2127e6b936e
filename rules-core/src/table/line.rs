//! `sight.troops`: whether troops stand in a unit's line.

use super::ground::Ground;
use crate::geometry::{Bounds, Footprint, Point, Segment};
use crate::*;

/// Troops that might stand in the way.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Screening {
    pub unit: UnitId,
    pub footprint: Footprint,
    /// For guns that can fire over it: the strip that it masks is this part of its distance.
    pub strip: Option<u8>,
}

/// Round every line from a point to a target.
pub(crate) fn lines_to(from: Point, target: &Footprint) -> Bounds {
    Bounds::of(&[target.pose.at]).grown(target.radius()).joined(Bounds::of(&[from]))
}

impl Unit {
    /// The quick test before an exact one.
    pub(crate) fn may_lie_in(&self, bounds: Bounds) -> bool {
        bounds.meets(self.surroundings())
    }

    /// Round it, whichever way it faces.
    pub(crate) fn surroundings(&self) -> Bounds {
        Bounds { least: self.pose.at, most: self.pose.at }.grown(self.size.width + self.size.depth)
    }
}

/// A line is clear if any runs from the centre of the front to the target's nearest point, its centre
/// or a front corner.
pub(crate) fn unmasked(
    from: Point,
    target: &Footprint,
    screens: impl Iterator<Item = Screening> + Clone,
) -> Result<(), Reason> {
    let masks = |to: Point| {
        let hides = |screen: &Screening| {
            screen.footprint.is_cut_by(Segment::new(from, to))
                && screen.strip.is_none_or(|part| {
                    screen.footprint.distance(to) * part.into() <= screen.footprint.distance(from)
                })
        };
        screens.clone().find(hides)
    };
    let screen = screens.clone().next().and_then(|_| masks(target.nearest(from)));
    let Some(screen) = screen else { return Ok(()) };
    let front = target.front();
    [target.centre(), front.from, front.to]
        .into_iter()
        .any(|to| masks(to).is_none())
        .or(Reason::Masked { other: screen.unit })
}

impl Ground<'_> {
    /// Whether a unit sees an enemy itself, with no troops between them.
    pub fn has_line_to(&self, state: &State, unit: &Unit, target: &Unit) -> Result<(), Reason> {
        let (mine, theirs) = (unit.footprint(), target.footprint());
        self.sight(&self.eyes(&mine), &self.eyes(&theirs))?;
        let between = lines_to(unit.pose.at, &theirs);
        let others = state.on_table().filter(|other| {
            other.may_lie_in(between)
                && other.shown
                && other.is_troops()
                && other.id != unit.id
                && other.id != target.id
        });
        let screen =
            |other: &Unit| Screening { unit: other.id, footprint: other.footprint(), strip: None };
        unmasked(unit.pose.at, &theirs, Vec::from_iter(others.map(screen)).iter().copied())
    }
}

//! `cycle.contact`: a unit's way to a point, on the table as it now stands.

use crate::geometry::{Angle, Bounds, Footprint, Length, Point, Pose, Size};
use crate::table::book::Stages;
use crate::table::ground::Surveyed;
use crate::table::mover::{Leg, Obstacles, Walker};
use crate::table::turn::Turn;
use crate::*;

/// A plan takes no account of units that stand farther than this from the straight way.
const WIDEST_DETOUR: Length = Length::cm(60);

impl<'a, D: Stages<'a>> Turn<'a, D> {
    /// Round what stands in the way; if there is no way round, straight on as far as it can.
    pub fn way(
        &self,
        unit: &Unit,
        walker: Walker,
        to: Point,
        then_face: Option<Angle>,
    ) -> Vec<Leg> {
        if to == unit.pose.at {
            return Vec::new();
        }
        let about = Bounds::of(&[unit.pose.at, to]).grown(WIDEST_DETOUR + walker.unit.radius());
        let in_the_way = |other: &Unit| match other.side == unit.side {
            true => {
                (other.id != unit.id && unit.is_solid() && other.is_solid() && !other.will_march())
                    .then(|| other.footprint())
            }
            false => (unit.fleeing && other.shown && other.is_troops())
                .then(|| self.with_stand_off(&walker.unit, other.footprint())),
        };
        let straight = walker.straight(to, then_face);
        // There is no way round to a place that is taken, or to a point in the sea, so none is looked for.
        let goal = Footprint::new(
            Pose { at: to, facing: then_face.unwrap_or(walker.after(&straight).facing) },
            Size { depth: Length::ZERO, ..unit.size },
        );
        let is_dead_end = |feature: &Surveyed| feature.covers(to) && !self.ground.is_on_road(to);
        let others = self.state.on_table().filter(|it| it.may_lie_in(about)).filter_map(in_the_way);
        let mut units = Vec::with_capacity(16);
        units.extend(others.filter(|it| !it.overlaps(&goal) && !it.overlaps(&walker.unit)));
        let obstacles = Obstacles {
            ground: self.ground,
            units,
            terrain: self
                .ground
                .bad_going()
                .filter(|feature| self.drill.is_barred_by(unit, feature) && !is_dead_end(feature))
                .collect(),
            by_road: self.drill.takes_roads(unit),
        };
        walker.detour(&straight, to, then_face, &obstacles).unwrap_or(straight)
    }

    /// An enemy's ground and the strip round it that a unit stays out of, unless it is there already.
    fn with_stand_off(&self, unit: &Footprint, enemy: Footprint) -> Footprint {
        let by = self.scenario.rules.common.cycle.stand_off;
        let pose = Pose { at: enemy.world(Length::ZERO, by), ..enemy.pose };
        let grown = Footprint::new(
            pose,
            Size { width: enemy.size.width + by * 2, depth: enemy.size.depth + by * 2 },
        );
        if grown.overlaps(unit) { enemy } else { grown }
    }
}

impl Unit {
    /// Where it is told to face once it has marched.
    pub(crate) fn then_faces(&self) -> Option<Angle> {
        match self.actions.get(1) {
            Some(&Action::Turn { facing }) => Some(facing),
            _ => None,
        }
    }
}

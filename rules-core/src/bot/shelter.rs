//! Cover and dead ground near a unit.

use super::outlook::Outlook;
use crate::geometry::{Angle, Footprint, Length, Point, Pose};
use crate::table::ground::Ground;
use crate::{Going, Unit};

/// The bearings from the army's front, in degrees, on which it looks: sideways first, and backwards last.
const BEARINGS: [i32; 8] = [90, -90, 45, -45, 0, 135, -135, 180];

impl Outlook<'_> {
    /// The nearest place within reach, its own included, that covers it against the nearest enemy.
    pub fn cover_for(&self, unit: &Unit, reach: Length) -> Option<Point> {
        let enemy = self.nearest_foe(unit.pose.at)?.1.pose.at;
        let covers = move |ground: &Ground, place: &Footprint| {
            ground.cover(place, Some(enemy), true, |cover| cover.muskets).is_some()
        };
        self.places_for(unit, reach, covers).next()
    }

    /// The places within reach, its own included, that no enemy in sight looks into: the nearest first.
    pub fn dead_ground_for(&self, unit: &Unit, reach: Length) -> impl Iterator<Item = Point> {
        self.places_for(unit, reach, |ground, place| {
            let eyes = ground.eyes(place);
            self.foes().all(|foe| ground.sight(&eyes, &ground.eyes(&foe.footprint())).is_err())
        })
    }

    fn places_for(
        &self,
        unit: &Unit,
        reach: Length,
        suits: impl Fn(&Ground, &Footprint) -> bool,
    ) -> impl Iterator<Item = Point> {
        let ground = Ground::new(self.scenario);
        let ring = move |distance: Length| {
            BEARINGS.map(|it| unit.pose.at + (self.forward() + Angle::degrees(it)).step(distance))
        };
        let places = [unit.pose.at]
            .into_iter()
            .chain((1..=3).flat_map(move |third| ring(reach.scaled(third, 3))));
        places.filter(move |&at| {
            let place = Footprint::new(Pose { at, ..unit.pose }, unit.size);
            at == self.on_table(at)
                && ground
                    .under(at)
                    .all(|it| !matches!(it.going(), Going::Difficult | Going::Impassable))
                && suits(&ground, &place)
                && self.others(unit).all(|other| !other.footprint().overlaps(&place))
        })
    }
}

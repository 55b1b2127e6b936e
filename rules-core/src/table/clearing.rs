//! How far a unit can go before the ground could change under it. Most steps are over open ground, and
//! need not be laid against the terrain one by one.

use super::ground::{Ground, Surveyed};
use crate::Going;
use crate::geometry::{Bounds, Footprint, Length};

/// A survey looks no farther than this.
const HORIZON: Length = Length::cm(12);
/// A unit that is hard by some feature goes this far before it surveys again.
const SHORTEST_STRETCH: Length = Length::cm(1);
/// More than rounding can add to a measurement.
const ROUNDING: Length = Length(6);

/// A step that touches nothing which could hinder it.
#[derive(Clone, Copy)]
pub(crate) struct OpenGround {
    pub on_road: bool,
}

/// The last survey of the ground round one unit.
#[derive(Clone, Copy, Default)]
pub(crate) struct Clearing(Option<Survey>);

#[derive(Clone, Copy)]
struct Survey {
    place: Footprint,
    /// While no part of it has moved so far, it meets nothing, and neither joins a road nor leaves one.
    leeway: Length,
    on_road: bool,
}

impl Clearing {
    /// Nothing, unless the step is sure to be over open ground. `hinders` must always be the same.
    #[inline]
    pub fn under(
        &mut self,
        ground: &Ground,
        (from, to): (&Footprint, &Footprint),
        hinders: impl Fn(&Surveyed) -> bool,
    ) -> Option<OpenGround> {
        let strayed =
            |survey: &Survey| survey.place.travel_to(from).max(survey.place.travel_to(to));
        let (survey, strayed) = match self.0.as_ref().map(|it| (it, strayed(it))) {
            Some(last) if last.1 < last.0.leeway.max(SHORTEST_STRETCH) => last,
            _ => (&*self.0.insert(survey(ground, from, hinders)), from.travel_to(to)),
        };
        (strayed < survey.leeway).then_some(OpenGround { on_road: survey.on_road })
    }
}

#[cold]
fn survey(ground: &Ground, place: &Footprint, hinders: impl Fn(&Surveyed) -> bool) -> Survey {
    let (at, bounds, mut leeway) = (place.pose.at, place.bounds(), HORIZON);
    for feature in ground.near(bounds.grown(HORIZON)) {
        let room = if feature.going() == Going::Road {
            let verge = feature.half_width();
            let edges = feature.edges_in(Bounds::of(&[at]).grown(leeway + verge));
            edges.map(|edge| edge.distance(at)).min().map(|middle| (middle - verge).abs())
        } else if !hinders(feature) {
            None
        } else if feature.covers(at) {
            Some(Length::ZERO)
        } else {
            feature.edges_in(bounds.grown(leeway)).map(|edge| place.clearance_from(edge)).min()
        };
        leeway = room.map_or(leeway, |room| room.clamp(Length::ZERO, leeway));
    }
    Survey { place: *place, leeway: leeway - ROUNDING, on_road: ground.is_on_road(at) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Scenario;
    use crate::geometry::{Angle, Point, Pose, Segment, Size};

    #[test]
    fn a_step_over_open_ground_touches_nothing() {
        let (mut open, mut all) = (0, 0);
        for scenario in Scenario::shipped() {
            let (ground, table) = (Ground::new(&scenario), scenario.table);
            for walk in 1..=24 {
                let size = Size { width: Length(90 * walk), depth: Length(2100 / walk) };
                let at = Point::new(table.width.scaled(walk, 25), table.depth.scaled(walk % 7, 7));
                let mut from = Footprint::new(Pose { at, facing: Angle(770 * walk) }, size);
                let mut clearing = Clearing::default();
                for _ in 0..150 {
                    let at = from.world(Length(walk % 5 * 9), Length(35));
                    let facing = from.pose.facing + Angle(walk % 3 * 4);
                    let to = Footprint::new(Pose { at, facing }, size);
                    if let Some(it) = clearing.under(&ground, (&from, &to), |it| it.is_bad_going())
                    {
                        let [.., right, left] = from.corners();
                        let touches = |it: &Surveyed| {
                            it.is_touched(from.front(), to.front())
                                || it.is_touched(Segment::new(left, right), to.front())
                        };
                        assert!(!ground.bad_going().any(touches), "{} {to:?}", scenario.name);
                        assert_eq!(it.on_road, ground.is_on_road(at), "{} {to:?}", scenario.name);
                        open += 1;
                    }
                    (from, all) = (to, all + 1);
                }
            }
        }
        assert!(open > all / 2 && open < all * 19 / 20, "{open} of {all}");
    }
}

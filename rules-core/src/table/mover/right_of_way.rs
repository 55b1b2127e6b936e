//! `cycle.contact`: which of two units gives way.

use super::route::Motion;
use super::step::Step;
use crate::Side;
use crate::geometry::{Angle, Bounds, Footprint, Length, Point};

/// How far ahead of a marching friend a unit keeps out of his way, and by how much.
const LOOK_AHEAD: Length = Length::cm(20);
const ELBOW_ROOM: Length = Length(30);
/// Headings nearer than this never cross; those farther apart than that meet head on.
const PARALLEL: Angle = Angle::degrees(2);
const HEAD_ON: Angle = Angle::degrees(150);
/// Two headings are added as steps of this length.
const ONWARD: Length = Length::cm(10);
/// More than rounding can add to a measurement.
const ROUNDING: Length = Length(5);
/// What rounding can add to a gap from one tick to the next.
const NOISE: Length = Length(1);

/// A unit as others must reckon with it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Body {
    pub side: Side,
    pub footprint: Footprint,
    /// Otherwise it and its friends pass through each other.
    pub solid: bool,
    /// The way that it is marching, and where to.
    pub course: Option<(Angle, Point)>,
}

/// One of a pair: where it stands, and where it proposes to.
#[derive(Clone, Copy)]
pub(super) struct Party<'a> {
    pub body: &'a Body,
    pub step: Option<&'a Step>,
}

impl Body {
    /// Two whose claims do not meet need not give way to each other.
    pub(super) fn claim(&self, stand_off: Length) -> Bounds {
        let ground = self.footprint.bounds().grown(stand_off.half().max(ELBOW_ROOM) + ROUNDING);
        self.way().map_or(ground, |way| ground.joined(ground.moved(way)))
    }

    /// Whether either could ever have to give way to the other.
    pub(super) fn minds(&self, other: &Self) -> bool {
        self.side != other.side || self.solid && other.solid
    }

    /// How far the two can close before one might have to give way, wherever they are going.
    pub(super) fn room(&self, other: &Self, stand_off: Length) -> Length {
        self.footprint.clearance(&other.footprint) - self.berth(other, stand_off)
    }

    /// The least that there is of that while it makes a step and the other stands.
    pub(super) fn room_passing(&self, step: Point, other: &Self, stand_off: Length) -> Length {
        self.footprint.clearance_moving(step, &other.footprint) - self.berth(other, stand_off)
    }

    /// Even with no stand-off, enemies must be too far apart to touch.
    fn berth(&self, other: &Self, stand_off: Length) -> Length {
        ROUNDING + if self.side == other.side { Length::ZERO } else { stand_off.max(ROUNDING) }
    }

    /// Of friends whose courses cross: how far they can move between them before one might step into
    /// the other's way.
    pub(super) fn room_at_crossing(&self, other: &Self) -> Option<Length> {
        (self.side == other.side && self.crosses(other)).then_some(())?;
        let out_of_way = |one: &Self, two: &Self| {
            Some(one.footprint.clearance_moving(one.way()?, &two.footprint))
        };
        let lead = self.lead(other)?;
        let (leader, follower) = if lead > (0, 0) { (self, other) } else { (other, self) };
        let room = match out_of_way(leader, follower)? {
            // One that is in his way already need only keep off him.
            inside if inside < Length::ZERO => {
                (-inside).min(self.footprint.clearance(&other.footprint))
            }
            outside => outside - ELBOW_ROOM,
        };
        // The follower's way counts only once he could have taken the lead.
        let ahead = Length((lead.0.abs() / i64::from(2 * ONWARD.0 + 2)) as i32);
        let behind = || Some(ahead.max(out_of_way(follower, leader)? - ELBOW_ROOM));
        Some(if ahead < room { room.min(behind()?) } else { room } - ROUNDING)
    }

    /// The stretch of its march that it lays claim to.
    fn way(&self) -> Option<Point> {
        let rest = self.course?.1 - self.footprint.pose.at;
        Some(if rest.within(LOOK_AHEAD, Point::ZERO) { rest } else { rest.resized(LOOK_AHEAD) })
    }

    fn crosses(&self, other: &Self) -> bool {
        self.course
            .zip(other.course)
            .is_some_and(|(one, two)| (PARALLEL..HEAD_ON).contains(&one.0.off(two.0)))
    }

    /// Of two marching the same way, the one ahead has the right of way; if abreast, the one on the right.
    fn leads(&self, other: &Self) -> bool {
        self.lead(other).is_some_and(|lead| lead > (0, 0))
    }

    /// How far it is ahead and to the right, each times the sum of two steps onward.
    fn lead(&self, other: &Self) -> Option<(i64, i64)> {
        let ((one, _), (two, _)) = self.course.zip(other.course)?;
        let onward = one.step(ONWARD) + two.step(ONWARD);
        let lead = self.footprint.pose.at - other.footprint.pose.at;
        (one.off(two) < HEAD_ON).then(|| (lead.dot(onward), lead.cross(onward)))
    }
}

impl Party<'_> {
    fn proposed(&self) -> &Footprint {
        self.step.map_or(&self.body.footprint, |step| &step.footprint)
    }

    /// Whether its own step is what brings it nearer to where the other will be.
    fn closes_on(self, other: Self) -> bool {
        self.proposed().separation(other.proposed())
            < self.body.footprint.separation(other.proposed())
    }

    /// Of two that run into each other, those that closed are to blame; if neither did, both.
    fn runs_into(self, other: Self) -> bool {
        self.closes_on(other) || !other.closes_on(self)
    }

    pub(super) fn stops_for(self, enemy: Self, stand_off: Length) -> bool {
        let Some(step) = self.step else { return false };
        let too_near = stand_off - NOISE * 2;
        let clearance = self.proposed().clearance(enemy.proposed());
        if clearance >= too_near || step.charging && clearance >= Length::ZERO {
            return false;
        }
        let gap = self.proposed().separation_given(clearance, enemy.proposed());
        let before = || self.body.footprint.separation(&enemy.body.footprint);
        if !step.charging && gap < too_near {
            let closed = self.body.footprint.separation(enemy.proposed()) - gap;
            // One that is too near already may edge along the enemy, though rounding seems to close the gap.
            let is_edging = || closed <= NOISE && step.blockers.is_empty() && before() < too_near;
            if closed > Length::ZERO && !is_edging() {
                return true;
            }
        }
        gap < Length::ZERO && gap < before() && self.runs_into(enemy)
    }

    pub(super) fn waits_for(self, friend: Self) -> bool {
        let Some(step) = self.step else { return false };
        let (mine, theirs) = (self.body, friend.body);
        if matches!(step.leg.motion, Motion::Pivot { brushes: true, .. }) {
            return false;
        }
        let gives_way = || step.deadlocked == 0 && !step.charging && theirs.leads(mine);
        let is_tangled = || mine.footprint.overlaps(&theirs.footprint);
        if step.footprint.overlaps(friend.proposed()) {
            if is_tangled() {
                return gives_way();
            }
            // Of two wedged together, the one with the right of way squeezes past. Men who are
            // forming up have it over a friend who waits to get by.
            let has_right_of_way =
                mine.leads(theirs) || step.changes_formation() && theirs.course.is_some();
            return self.runs_into(friend) && !(step.deadlocked > 1 && has_right_of_way);
        }
        let in_his_way = |way: Point| {
            let clearance = |unit: &Footprint| theirs.footprint.clearance_moving(way, unit);
            clearance(&step.footprint) < ELBOW_ROOM && clearance(&mine.footprint) >= Length::ZERO
        };
        gives_way()
            && (is_tangled() || mine.crosses(theirs) && theirs.way().is_some_and(in_his_way))
    }
}

//! Bows, crossbows, handguns and engines, and whatever else only defends itself.

use super::{Plans, Post};
use crate::geometry::Length;
use crate::{Action, Kind, Sighting, Status};

/// An enemy this near can be among them before they have shot again, and so may a marker be.
const AMBUSH: Length = Length::cm(70);

/// Its plans, and whether it is to save its shots.
pub(super) fn plans(post: Post) -> (Plans, bool) {
    let field = post.outlook.options(post.unit).and_then(|it| it.fields_of_fire.first());
    // House rules may leave an engine with no zones.
    let Some(field) = field.filter(|field| !field.zones.is_empty()) else {
        let has_shots = !post.unit.statuses().contains(&Status::NoAmmunition);
        let takes_up = has_shots && post.unit.band.mobility.sidearms;
        return (Vec::from_iter(takes_up.then(|| vec![Action::ChangeWeapon])), false);
    };
    let free = post.outlook.foes().filter(|foe| foe.fighting.is_empty());
    let nearest = free.map(|foe| (foe.footprint().distance(post.at()), foe)).min_by_key(|it| it.0);
    let Some((range, foe)) = nearest.or(post.nearest_foe()) else { return (post.search(), false) };
    // At long range a man hits with one shot in 36, and he has few to waste.
    let telling = field.zones[field.zones.len().saturating_sub(2)];
    let is_far = range > telling && post.unit.kind != Kind::Engine;
    if is_far && !post.waits && !post.outlook.is_marker_within(AMBUSH, post.at()) {
        return (post.march(foe.pose.at, range - telling + Length::cm(10)), true);
    }
    let is_shot_at = post.outlook.foes().any(|foe| {
        post.outlook.shoots(foe) && foe.footprint().distance(post.at()) <= telling.scaled(4, 3)
    });
    let is_ahead = |foe: &Sighting| {
        foe.footprint().distance(post.at()) <= telling
            && post.unit.footprint().has_in_arc(field.spread, &foe.footprint())
    };
    // Men who have a mark ahead, or an enemy who may come at them, do not swing out of the line.
    let turn = if post.outlook.foes().any(is_ahead) { Vec::new() } else { post.face(foe) };
    let seeks_cover =
        post.unit.kind != Kind::Engine && range > AMBUSH && post.tormentor().is_some();
    let mut plans = seeks_cover.then(|| post.take_shelter(false)).flatten().unwrap_or_default();
    plans.retain(|plan| !plan.is_empty());
    ([plans, turn].concat(), is_far && !is_shot_at)
}

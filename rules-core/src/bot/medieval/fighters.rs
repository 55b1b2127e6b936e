//! Horse and foot that fight hand to hand.

use super::odds::edge;
use super::{Plans, Post, tasks};
use crate::geometry::{Angle, Aspect, Length};
use crate::{Action, Gait, Objective, Sighting};

/// Foot stand and keep their ranks when the enemy's horse is this near.
const HORSE_NEAR: Length = Length::cm(100);
/// Foot that hold a position leave it only for an enemy this near.
const NEAR: Length = Length::cm(20);
/// It stops this far short of an enemy that it does not mean to attack yet.
const ARMS_LENGTH: Length = Length::cm(12);
/// The edge that it asks before it attacks, if it can afford to wait and if not.
const CHOOSY: i32 = 2;
const BOLD: i32 = -2;

pub(super) fn plans(post: Post) -> Plans {
    let Some((range, nearest)) = post.nearest_foe() else { return post.search() };
    let mut plans = attacks(post);
    let is_threat = |foe: &&Sighting| {
        foe.kind.is_horse()
            && foe.fighting.is_empty()
            && foe.footprint().distance(post.at()) <= HORSE_NEAR
            && foe.footprint().has_in_arc(Angle::degrees(70), &post.unit.footprint())
            && !post.outlook.is_screened(post.unit, foe)
    };
    let horse =
        post.outlook.foes().filter(is_threat).min_by_key(|foe| foe.footprint().distance(post.at()));
    let is_ahead = |foe: &Sighting| post.unit.footprint().aspect(foe.pose.at) == Aspect::Front;
    let has_spears = post.outlook.scenario[post.unit.id]
        .retinue
        .as_ref()
        .is_some_and(|it| it.kit.weapon.is_long());
    match (horse.filter(|_| post.unit.kind.is_foot() && has_spears && !is_late(post)), post.goal) {
        (Some(_), _) if post.outlook.foes().filter(is_threat).any(is_ahead) => {}
        (Some(horse), _) => plans.extend(post.face(horse)),
        (None, Some(goal)) => plans.extend(post.march(goal, post.at().distance(goal))),
        (None, None) if post.waits && range > NEAR => plans.extend(bide(post)),
        (None, None) if post.waits => plans.extend(post.face(nearest)),
        (None, None) => plans.extend(close_in(post)),
    }
    plans
}

/// Men who wait do not stand to be shot, unless it is to keep an objective. They find shelter, or else go
/// for the shooters.
fn bide(post: Post) -> Plans {
    let is_on = |it: &Objective| post.unit.footprint().distance(it.at) <= it.radius;
    let is_posted = post.outlook.scenario.objectives.iter().any(is_on);
    let Some(foe) = post.tormentor().filter(|_| !is_posted) else { return Vec::new() };
    let has_answer = post.outlook.troops().any(|it| it.side != foe.side && post.outlook.shoots(it));
    post.take_shelter(true)
        .unwrap_or_else(|| if has_answer { Vec::new() } else { make_for(post, foe) })
}

/// With the battle half over, an army that is not winning must take what fights it can get.
fn is_late(post: Post) -> bool {
    !post.waits
        && post.outlook.scenario.cycles.is_some_and(|last| 2 * post.outlook.view.cycle > last)
}

/// The attacks worth making, the best first.
fn attacks(post: Post) -> Plans {
    let is_choosy = post.waits || tasks::bides_its_time(post.outlook);
    let least = if is_choosy { CHOOSY } else { BOLD - 4 * i32::from(is_late(post)) };
    let is_horse = post.unit.kind.is_horse();
    let keeps_post = |foe: &Sighting| {
        is_horse || !post.waits || post.unit.footprint().within(NEAR, &foe.footprint())
    };
    let charges = post
        .outlook
        .charges(post.unit)
        .into_iter()
        .filter(|it| keeps_post(it.1) && post.has_way_to(it.1));
    let rated = charges.map(|(attack, foe, spare)| {
        // Horse want the speed of a trot, and foot their breath.
        let rank = match attack.gait() {
            Gait::Walk if is_horse => 9,
            gait => gait as u8,
        };
        (-edge(post, foe, attack.gait()), rank, -spare, attack)
    });
    let mut rated: Vec<_> = rated.filter(|it| -it.0 >= least).collect();
    rated.sort_by_key(|it| (it.0, it.1, it.2));
    let mut attacks: Vec<Action> = Vec::new();
    for (.., attack) in rated {
        if attacks.len() < 2 && attacks.iter().all(|other| other.target() != attack.target()) {
            attacks.push(attack);
        }
    }
    attacks.into_iter().map(|attack| vec![attack]).collect()
}

/// It makes for the enemy that it would most like to fight, of those that are not far off.
fn close_in(post: Post) -> Plans {
    let gap = |foe: &Sighting| post.unit.footprint().gap(&foe.footprint());
    let cost = |foe: &&Sighting| {
        gap(foe) - Length::cm(8) * edge(post, foe, Gait::Trot).min(CHOOSY)
            + if post.has_way_to(foe) { Length::ZERO } else { HORSE_NEAR }
    };
    post.outlook.foes().min_by_key(cost).map(|foe| make_for(post, foe)).unwrap_or_default()
}

fn make_for(post: Post, foe: &Sighting) -> Plans {
    let room = post.unit.footprint().gap(&foe.footprint()) - ARMS_LENGTH;
    let is_in_hand = post.unit.kind.is_horse() && tasks::bides_its_time(post.outlook);
    let leash = tasks::behind_the_foot(post.outlook, post.unit).filter(|_| is_in_hand);
    [post.march(foe.footprint().centre(), room.min(leash.unwrap_or(room))), post.face(foe)].concat()
}

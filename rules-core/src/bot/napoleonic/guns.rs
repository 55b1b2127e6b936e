//! Artillery: drives up to a good range, unlimbers, and fires for as long as it has a target.

use super::{Plans, Post, Task};
use crate::geometry::{Length, Segment};
use crate::{Action, Ammunition, Artillery, Formation, Sighting, Status};

/// It does not drive on past a marker this near, which may be cavalry.
const AMBUSH: Length = Length::cm(30);

pub(super) fn plans(post: Post) -> Plans {
    let is_limbered = post.unit.formation == Formation::Limbered;
    let by_tables = post.outlook.scenario.artillery == Artillery::Tables;
    // It drives up to this range, and then fires at anything within twice as much.
    let good = Length::cm(if post.is_chasing() {
        30
    } else if by_tables {
        60
    } else {
        45
    });
    let (is_standing, is_leaving) =
        (matches!(post.task, Task::Stand), matches!(post.task, Task::Leave(_)));
    let reach = if is_limbered && !is_standing { good } else { good * 2 };
    let range = |foe: &Sighting| foe.footprint().distance(post.at());
    let is_target = |foe: &&Sighting| !is_leaving && range(foe) <= reach && is_exposed(post, foe);
    let mut targets: Vec<_> = post.outlook.foes().filter(is_target).collect();
    targets.sort_by_key(|foe| range(foe) + post.face(foe).map_or(Length::ZERO, |_| Length::cm(15)));
    let fire = |foe: &&Sighting| {
        // By the tables, shell does the most to troops at any range.
        let is_troops = !post.outlook.kind(foe).is_battery();
        let ammunition =
            (by_tables && (is_troops || range(foe) > good)).then_some(Ammunition::Shell);
        let fire = Action::Fire { target: foe.id, ammunition };
        post.face(foe).into_iter().chain(post.form(Formation::Unlimbered)).chain([fire]).collect()
    };
    let mut plans: Plans = targets.iter().take(2).map(fire).collect();
    let is_idle = matches!(post.task, Task::Engage(_)) && !post.is_foe_within(good);
    if is_limbered {
        let is_wary = !is_leaving && post.outlook.is_marker_within(AMBUSH, post.at());
        plans.extend(post.advance(good - Length::cm(10)).into_iter().filter(|_| !is_wary));
    } else if is_leaving || is_idle && !is_on_a_height(post) {
        plans.push(Vec::from_iter(post.form(Formation::Limbered)));
    }
    plans
}

fn is_on_a_height(post: Post) -> bool {
    post.outlook.ground(post.unit.footprint().centre()).any(|(feature, _)| feature.level > 0)
}

/// Not in a melee, and with no troops in the way that it cannot fire over.
fn is_exposed(post: Post, foe: &Sighting) -> bool {
    let line = Segment::new(post.at(), foe.footprint().centre());
    let masks = |other: &Sighting| other.id != foe.id && other.footprint().is_cut_by(line);
    !foe.statuses.contains(&Status::InMelee)
        && (is_on_a_height(post) || !post.outlook.others(post.unit).any(masks))
}

//! Cavalry: keeps out of musket shot, works round a flank, and charges when it will tell.

use super::{Plans, Post, Task};
use crate::geometry::{Angle, Length, Point};
use crate::{Formation, Gait, Sighting};

/// Near enough to charge properly, and too far for muskets to matter.
const HOVER: Length = Length::cm(25);
const MUSKET_SHOT: Length = Length::cm(16);
/// How far it rides ahead of an enemy who is getting away.
const LEAD: Length = Length::cm(6);

pub(super) fn plans(post: Post) -> Plans {
    if let Task::Leave(_) = post.task {
        return post.advance(HOVER);
    }
    let mut plans = post.charges();
    let is_in_column = matches!(post.unit.formation, Formation::Column | Formation::MarchColumn);
    if is_in_column && post.is_foe_within(HOVER * 2) {
        plans.push(Vec::from_iter(post.form(Formation::Line)));
    }
    let is_musketry =
        |it: &(Length, &Sighting)| it.0 < MUSKET_SHOT && !post.outlook.kind(it.1).is_cavalry();
    plans.extend(post.nearest_foe().filter(is_musketry).map(|(_, foe)| post.withdraw(foe)));
    if let Task::Engage(foe) = post.task {
        plans.extend(stalk(post, foe));
    }
    plans.extend(post.advance(HOVER));
    plans
}

/// It makes for the side of enemy foot, which also clears the front for its own guns and muskets.
fn stalk(post: Post, foe: &Sighting) -> Plans {
    let (outlook, centre) = (post.outlook, foe.footprint().centre());
    let aside = (outlook.forward() + Angle::RIGHT).step(HOVER + foe.size.width.half());
    let lead = outlook.forward().step(if post.is_chasing() { LEAD } else { Length::ZERO });
    let is_safe = |at: &Point| {
        outlook.on_table(*at) == *at && outlook.nearest_foe(*at).is_none_or(|it| it.0 > MUSKET_SHOT)
    };
    let flanks = [centre + lead + aside, centre + lead - aside].into_iter().filter(is_safe);
    let is_quarry = outlook.kind(foe).is_infantry() || post.is_chasing();
    let flank = flanks.min_by_key(|at| at.distance(post.at())).filter(|_| is_quarry);
    match flank {
        Some(flank) if post.at().within(Length::cm(8), flank) => {
            vec![Vec::from_iter(post.face(foe))]
        }
        // At a walk it would never catch a column that is getting away. It first draws out to the side,
        // which leaves the road to its own foot and guns.
        Some(flank) if post.is_chasing() => {
            let (way, stride) = (outlook.as_faced(flank - post.at()), post.stride() * 2);
            let step = Point::new(way.x, way.y.min(stride)).turned(outlook.forward());
            let gait = if way.length() > post.stride() { Gait::Fast } else { Gait::Ordinary };
            post.march(post.at() + step, stride, gait)
        }
        Some(flank) => {
            post.march(flank, post.stride(), Gait::Ordinary).into_iter().take(1).collect()
        }
        None => Vec::new(),
    }
}

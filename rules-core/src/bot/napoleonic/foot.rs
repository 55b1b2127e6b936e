//! Infantry: square against horse, line for the volley, and the bayonet for whoever is shaken.

use super::{Plans, Post, Task};
use crate::geometry::{Angle, Length};
use crate::{Action, Formation, Gait, Going, Sighting, Status};

/// Muskets are worth standing still for at this range.
const VOLLEY: Length = Length::cm(15);
/// A line closes to this.
const CLOSE: Length = Length::cm(10);
/// A column must begin to deploy this far from the enemy.
const DEPLOY: Length = Length::cm(38);
/// A marker this near may be troops who are about to open fire.
const AMBUSH: Length = Length::cm(24);
/// Cavalry can be upon it within a cycle from here.
const HORSE: Length = Length::cm(36);
/// In figures.
const LONGEST_LINE: u16 = 16;

pub(super) fn plans(post: Post) -> Plans {
    let formation = post.unit.formation;
    let is_near = post.is_foe_within(DEPLOY) || post.outlook.is_marker_within(AMBUSH, post.at());
    let form = |formation| Plans::from_iter(post.form(formation).map(|action| vec![action]));
    let is_menaced =
        formation != Formation::Open && post.outlook.foes().any(|it| is_a_menace(post, it));
    match (formation, post.task) {
        (Formation::Garrison, Task::Engage(_)) if !is_near => form(Formation::Column),
        (Formation::Garrison, Task::Leave(_)) => form(Formation::Column),
        (Formation::Garrison, _) => Vec::new(),
        (Formation::Square, Task::Leave(_)) if is_menaced => post.advance(CLOSE),
        (_, Task::Leave(_)) => {
            let marching = if is_menaced { Formation::Square } else { Formation::Column };
            [vec![vec![Action::Leave]], form(marching), post.advance(CLOSE)].concat()
        }
        _ if is_menaced => [occupy(post), form(Formation::Square)].concat(),
        _ => post.draw_off().unwrap_or_else(|| {
            let drill = match formation {
                Formation::Open => Vec::new(),
                Formation::Column if storms(post) => storm(post),
                Formation::Column if is_in_second_line(post) => Vec::new(),
                _ if is_near => form(Formation::Line),
                Formation::Square => form(Formation::Column),
                _ => Vec::new(),
            };
            [post.charges(), occupy(post), drill, close_and_fire(post)].concat()
        }),
    }
}

/// With friends close before it, a column keeps the shape in which it can go to where it is wanted.
fn is_in_second_line(post: Post) -> bool {
    let ahead = post.unit.pose.facing.step(VOLLEY);
    let masks = |it: &Sighting| {
        it.side == post.unit.side
            && it.formation != Formation::Open
            && !it.statuses.contains(&Status::Fleeing)
            && post.unit.footprint().sweeps(ahead, &it.footprint())
    };
    !post.is_foe_within(CLOSE) && post.outlook.others(post.unit).any(masks)
}

/// It attacks in column if there is no time to deploy, or its line would be too long to handle.
fn storms(post: Post) -> bool {
    let attacks = matches!(post.task, Task::Engage(_) | Task::Reach(_));
    post.is_chasing() || attacks && post.unit.figures > LONGEST_LINE && !post.unit.wavering
}

/// It runs after an enemy who is getting away, and walks the last of it so as to charge in order.
fn storm(post: Post) -> Plans {
    match post.nearest_foe() {
        Some((range, foe)) if post.is_chasing() && range > VOLLEY * 2 => {
            post.march(foe.footprint().centre(), post.stride() * 2, Gait::Fast)
        }
        Some((range, foe)) if range <= VOLLEY => {
            post.march(foe.footprint().nearest(post.at()), range, Gait::Ordinary)
        }
        _ => post.advance(Length::ZERO),
    }
}

fn close_and_fire(post: Post) -> Plans {
    let is_open = post.unit.formation == Formation::Open;
    let (volley, close) = if is_open { (Length::cm(20), Length::cm(18)) } else { (VOLLEY, CLOSE) };
    match post.nearest_foe() {
        Some((range, foe)) if range <= volley => vec![Vec::from_iter(post.face(foe))],
        _ if post.unit.wavering => Vec::new(),
        _ => post.advance(close),
    }
}

/// It mans the houses that it has to itself, if it is to stay or the enemy is near.
fn occupy(post: Post) -> Plans {
    let mut ground = post.outlook.ground(post.at());
    let houses = ground.find(|(feature, _)| feature.effects.going == Going::BuiltUp);
    let is_free = houses.is_some_and(|(_, area)| {
        let is_inside =
            |it: &Sighting| area.contains(it.pose.at) || area.contains(it.footprint().centre());
        !post.outlook.others(post.unit).any(is_inside)
    });
    let stays = matches!(post.task, Task::Stand) || post.is_foe_within(VOLLEY * 2);
    // The side that faces the enemy gets all that may fire from it.
    Plans::from_iter((is_free && stays).then(|| vec![Action::Occupy { shares: [3, 1, 1, 1] }]))
}

/// Steady horse within reach that looks this way, with no enemy foot near to punish a square. A
/// square is kept until the horse has gone, whichever way it looks.
fn is_a_menace(post: Post, foe: &Sighting) -> bool {
    let (outlook, own) = (post.outlook, post.unit.footprint());
    let is_near = |other: &Sighting, reach| own.within(reach, &other.footprint());
    let is_busy = |it: &Status| matches!(it, Status::Wavering | Status::InMelee | Status::Repulsed);
    let is_square = post.unit.formation == Formation::Square;
    outlook.kind(foe).is_cavalry()
        && is_near(foe, if is_square { HORSE + Length::cm(8) } else { HORSE })
        && !foe.statuses.iter().any(is_busy)
        && (is_square || foe.footprint().has_in_arc(Angle::degrees(60), &own))
        && (is_square && is_near(foe, VOLLEY * 2) || !outlook.is_screened(post.unit, foe))
        && (matches!(post.task, Task::Leave(_))
            || !outlook
                .foes()
                .any(|other| outlook.kind(other).is_infantry() && is_near(other, VOLLEY)))
}

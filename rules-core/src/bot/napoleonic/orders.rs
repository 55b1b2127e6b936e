//! The rules of command: reserves are marched up, and every formation is then freed to attack.

use crate::bot::outlook::Outlook;
use crate::geometry::{Length, Point};
use crate::napoleonic::{Directive, Mission};
use crate::{Action, Aim, Book, Unit};

/// A march is worth ordering from this far off.
const MARCH_FROM: Length = Length::cm(80);
/// With the enemy this near, a general who is still held back risks his own initiative.
const URGENT: Length = Length::cm(45);
/// No courier is sent on a longer ride than this, in cycles, to a general who can use his initiative.
const LEFT_TO_HIMSELF: u32 = 2;
const INITIATIVE: Action = Action::Initiative { order: Directive::Attack };

/// The couriers that a general sends.
pub(super) fn dispatches(outlook: &Outlook, general: &Unit) -> Vec<Action> {
    let may_send = |action: Action, to: &Unit| {
        outlook.choices(general).any(|choice| {
            choice.action.aimed_at(to.id) == action
                && matches!(&choice.aim, Aim::Unit { targets } if targets.contains(&to.id))
        })
    };
    let dispatch = |to: &Unit| {
        let send =
            |order| Some(Action::Send { target: to.id, order }).filter(|&it| may_send(it, to));
        let is_far = outlook.nearest_foe(to.pose.at).is_none_or(|nearest| nearest.0 > MARCH_FROM);
        to.command.as_deref().filter(|it| is_held_back(it) && it.courier.is_none())?;
        if rides(outlook, general.pose.at, to) > LEFT_TO_HIMSELF && may_act_alone(outlook, to) {
            return None;
        }
        send(Directive::March).filter(|_| is_far).or_else(|| send(Directive::Attack))
    };
    outlook.view.own.iter().filter(|unit| unit.on_table()).filter_map(dispatch).collect()
}

/// How many cycles a courier would take from a point to a general.
fn rides(outlook: &Outlook, from: Point, to: &Unit) -> u32 {
    let Book::Napoleonic(tables) = &outlook.scenario.rules.book else { return 0 };
    (from.distance(to.pose.at).0 as u32).div_ceil(tables.command.courier.0.max(1) as u32)
}

/// The one general who is to try his initiative. He is held back, and either out of his superior's reach
/// or hard pressed with no courier near.
pub(super) fn initiative<'a>(outlook: &Outlook<'a>) -> Option<(&'a Unit, Action)> {
    let should = |general: &&Unit| {
        let superior = outlook.scenario[general.id].general;
        let superior = outlook.view.own.iter().find(|it| Some(it.id) == superior && it.on_table());
        let courier = general.command.as_deref().and_then(|mission| Some(mission.courier?.at));
        let word = courier.or(superior.map(|superior| superior.pose.at));
        let rides = word.map_or(u32::MAX, |from| rides(outlook, from, general));
        let is_pressed = outlook.nearest_foe(general.pose.at).is_some_and(|it| it.0 <= URGENT);
        general.command.as_deref().is_some_and(is_held_back)
            && (rides > LEFT_TO_HIMSELF || rides > 1 && is_pressed)
            && may_act_alone(outlook, general)
    };
    outlook.free().find(should).map(|general| (general, INITIATIVE))
}

fn may_act_alone(outlook: &Outlook, general: &Unit) -> bool {
    outlook.choices(general).any(|choice| choice.action == INITIATIVE)
}

fn is_held_back(mission: &Mission) -> bool {
    match mission.order {
        Directive::Attack => false,
        Directive::March => mission.halted,
        _ => true,
    }
}

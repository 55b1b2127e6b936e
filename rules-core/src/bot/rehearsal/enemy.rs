//! What the enemy may have behind his markers, and what he may do.

use crate::bot::outlook::Outlook;
use crate::bot::whim::Whim;
use crate::bot::{Wishes, best};
use crate::geometry::Pose;
use crate::table::book::by_the_book;
use crate::table::ground::Ground;
use crate::*;

/// It is made from a view and the public scenario, and so knows nothing that the side does not.
pub(super) struct Guess {
    pub state: State,
    orders: Vec<Order>,
}

impl Guess {
    /// The enemy does as this way of playing says.
    pub fn moving(outlook: &Outlook, whim: &mut Whim, wishes: fn(&Outlook) -> Vec<Wishes>) -> Self {
        let state = imagine(outlook, whim);
        let (view, _) = project(outlook.scenario, &state, &[], outlook.side.enemy().into());
        let wishes = Outlook::new(outlook.scenario, &view).map(|enemy| wishes(&enemy));
        Self { orders: best(&wishes.unwrap_or_default()), state }
    }

    /// The enemy stands, and fires at will.
    pub fn standing(outlook: &Outlook, whim: &mut Whim) -> Self {
        Self { state: imagine(outlook, whim), orders: Vec::new() }
    }

    /// The state after one cycle or, as a duel takes more than one, after two if any has begun.
    pub fn fight(
        &self,
        outlook: &Outlook,
        own: Vec<Order>,
        [mut dice, mut more]: [KeyedDice; 2],
    ) -> State {
        let mut orders = Sides::<Vec<Order>>::default();
        (orders[outlook.side], orders[outlook.side.enemy()]) = (own, self.orders.clone());
        let (after, _) = resolve(outlook.scenario, &self.state, &orders, &mut dice);
        if after.units.iter().all(|unit| unit.band.fighters.is_empty()) {
            return after;
        }
        resolve(outlook.scenario, &after, &Sides::default(), &mut more).0
    }
}

/// Those whom the scenario hides and the side has not in sight are dealt among the enemy's markers.
fn imagine(outlook: &Outlook, whim: &mut Whim) -> State {
    let (scenario, enemy) = (outlook.scenario, outlook.side.enemy());
    let ground = Ground::new(scenario);
    let mut state = by_the_book!(&ground, |drill| outlook.view.imagine(drill));
    let mut unseen = Vec::new();
    for unit in state.units.iter_mut().filter(|unit| unit.side == enemy) {
        unit.standing = Standing::default();
        if !unit.on_table() {
            // Neither lost, which would break his army, nor waiting, which would bring it on.
            unit.place = Place::Saved;
            unseen
                .extend(matches!(scenario[unit.id].start, Start::Hidden { .. }).then_some(unit.id));
        }
    }
    for Marker { number, at, .. } in std::mem::take(&mut state.markers) {
        if !unseen.is_empty() {
            let unit = &mut state[unseen.swap_remove(whim.below(unseen.len() as i32) as usize)];
            (unit.place, unit.marker) = (Place::Table, Some(number));
            unit.pose = Pose { at, facing: outlook.forward().opposite() };
        }
    }
    state
}

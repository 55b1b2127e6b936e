//! `command.orders`: what each order lets troops do, and which orders a general may give.

use super::{Directive, Drill, Rank, Rating};
use crate::geometry::Point;
use crate::*;

impl Drill<'_> {
    /// The order that troops are under: their own general's.
    fn directive(self, state: &State, unit: &Unit) -> Directive {
        let general = self.scenario[unit.id].general.filter(|_| unit.is_troops());
        general
            .and_then(|general| state[general].command.as_deref())
            .map_or(Directive::Attack, |command| command.order)
    }

    pub(super) fn obeys(self, state: &State, unit: &Unit, action: Action) -> Result<(), Reason> {
        let order = self.directive(state, unit);
        let from_post = |point: Point| point.distance(unit.post.unwrap_or(unit.pose.at));
        let keeps_post =
            |to: Point| from_post(to) <= self.tables.command.post.max(from_post(unit.pose.at));
        let obeys = match (order, action, action.destination()) {
            (Directive::Attack, ..) => true,
            (Directive::Defend, Action::Charge { target, .. }, _) => {
                let target = state.enemies_seen_by(unit.side).find(|enemy| enemy.id == target);
                target.is_none_or(|target| keeps_post(target.footprint().nearest(unit.pose.at)))
            }
            (_, Action::Charge { .. }, _) => false,
            (Directive::Defend, _, Some(to)) => keeps_post(to),
            (Directive::Reserve | Directive::Retreat, _, Some(to)) => {
                let nearest = |from: Point| {
                    self.enemies_and_markers(state, unit.side)
                        .map(|enemy| enemy.distance(from))
                        .min()
                };
                nearest(to) >= nearest(unit.pose.at)
            }
            _ => true,
        };
        obeys.or(Reason::UnderOrders { order })
    }

    /// Troops that come under Defend keep to where they then stand.
    pub fn take_posts(self, state: &mut State) {
        for id in state.ids() {
            let unit = &state[id];
            let defends = unit.on_table() && self.directive(state, unit) == Directive::Defend;
            state[id].post = defends.then(|| unit.post.unwrap_or(unit.pose.at));
        }
    }

    pub(super) fn may_send(
        self,
        state: &State,
        general: &Unit,
        target: UnitId,
        order: Directive,
    ) -> Result<(), Reason> {
        (self.scenario.command && self.rank(general.id).is_some()).or(Reason::NotForItsType)?;
        let is_under_him =
            |it: &&Unit| it.command.is_some() && self.scenario[it.id].general == Some(general.id);
        let subordinate = state
            .of_side(general.side, target)
            .filter(is_under_him)
            .ok_or(Reason::NotHisSubordinate)?;
        let own = general.command.as_deref().map_or(Directive::Attack, |command| command.order);
        match (order, own) {
            (Directive::March, _) => self.may_march_off(state, subordinate),
            (Directive::Attack, Directive::Attack)
            | (Directive::Move, Directive::Attack | Directive::Move | Directive::March) => Ok(()),
            (Directive::Attack | Directive::Move, _) => Err(Reason::UnderOrders { order: own }),
            _ => Ok(()),
        }
    }

    pub(super) fn may_take_initiative(
        self,
        state: &State,
        general: &Unit,
        order: Directive,
    ) -> Result<(), Reason> {
        (general.command.is_some() && self.rank(general.id) == Some(Rank::Division))
            .or(Reason::NotForItsType)?;
        if order == Directive::March { self.may_march_off(state, general) } else { Ok(()) }
    }

    pub(super) fn rank(self, unit: UnitId) -> Option<Rank> {
        self.scenario[unit].commission.map(|commission| commission.rank)
    }

    /// A successor is inept, whatever the man that he follows was.
    pub(super) fn talent(self, general: &Unit) -> [(Factor, i32); 2] {
        let rating = self.scenario[general.id].commission.map(|commission| commission.rating);
        let rating = if general.condition.successor { Some(Rating::Inept) } else { rating };
        [(Factor::Gifted, Rating::Gifted), (Factor::Inept, Rating::Inept)]
            .map(|(factor, is)| (factor, (rating == Some(is)).into()))
    }
}

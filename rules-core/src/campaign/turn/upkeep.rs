//! The end of a turn: places change hands and pay, the wounded return and new units arrive.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::Turn;
use crate::campaign::*;
use crate::medieval::Fate;

impl Turn<'_, '_> {
    pub(super) fn keep_up(&mut self) {
        let campaign = self.campaign;
        let quiet =
            |&at: &PlaceId| campaign[at].is_worth_holding() && !self.is_contested(Site::Place(at));
        let places: Vec<_> = campaign.place_ids().filter(quiet).collect();
        places.iter().for_each(|&place| self.occupy(place));
        let resting: Vec<_> = campaign.troop_ids().filter(|&unit| self.is_resting(unit)).collect();
        resting.iter().for_each(|&unit| self.recover(unit));
        for faction in campaign.faction_ids() {
            let holders = &self.desk.state.holders;
            let held = places.iter().filter(|place| holders[place.index()] == Some(faction));
            let points: u32 = held.clone().map(|&at| u32::from(campaign[at].points)).sum();
            let figures = held.map(|&at| u32::from(campaign[at].replacements)).sum();
            if points > 0 {
                self.desk.state.points[faction.index()] += i64::from(points);
                self.desk.announce(Event::Scored { faction, points });
            }
            let own = |&unit: &TroopId| {
                campaign.faction_of(unit) == faction && campaign[unit].is_troops()
            };
            self.replace(&resting.iter().copied().filter(own).collect::<Vec<_>>(), figures);
        }
        for unit in campaign.troop_ids() {
            let (listing, state) = (&campaign[unit], &mut self.desk.state);
            let is_waiting = state[unit].at.is_none() && state[unit].battle.is_none();
            if let Some(at) =
                listing.at.filter(|_| is_waiting && listing.arrives == Some(state.turn + 1))
            {
                state[unit].at = Some(at);
                self.desk.tell_owner(unit, Event::Arrived { unit, at });
            }
        }
    }

    fn occupy(&mut self, place: PlaceId) {
        if let [force] = &self.forces(self.desk.state.units_at(place))[..]
            && !self.desk.state.is_held_for(self.campaign, place, force.leader())
        {
            self.desk.hand_over(place, Some(force.leader()));
        }
    }

    /// Out of the enemy's reach, and among friends or in a place of theirs. So a unit with nobody
    /// left, which goes unseen, cannot spring up in the enemy's rear.
    fn is_resting(&self, unit: TroopId) -> bool {
        let (campaign, state) = (self.campaign, &self.desk.state);
        let faction = campaign.faction_of(unit);
        state[unit].battle.is_none()
            && state[unit].at.is_some_and(|at| {
                !state.has_enemies(campaign, at, faction)
                    && (state.has_friends(campaign, at, faction)
                        || state.is_held_for(campaign, at, faction))
            })
    }

    fn recover(&mut self, unit: TroopId) {
        let (wounded, needs) = (self.desk.state[unit].wounded, self.campaign.terms.recovery);
        if wounded > 0 {
            let owner = [self.campaign.faction_of(unit)];
            let figures =
                self.roll(Purpose::Recovery, unit, wounded.into(), Some(needs), &owner).successes();
            self.desk.state[unit].restore(Toll { wounded: figures, ..Toll::default() });
            if figures > 0 {
                self.desk.tell_owner(unit, Event::Recovered { unit, figures });
            }
        }
        // Particular men are the last to return.
        let troop = &mut self.desk.state[unit];
        if troop.wounded == 0 {
            troop.fallen.retain(|casualty| casualty.fate != Fate::Wounded);
        }
    }

    /// Each figure goes to the unit that is shortest of men. Those that nobody needs are not kept.
    fn replace(&mut self, units: &[TroopId], figures: u32) {
        let (campaign, state) = (self.campaign, &mut self.desk.state);
        let mut sent = BTreeMap::new();
        for _ in 0..figures {
            let short = |unit: TroopId| {
                campaign[unit].muster.figures - state[unit].figures - state[unit].wounded
            };
            let needy = units.iter().copied().filter(|&unit| short(unit) > 0);
            let Some(unit) = needy.min_by_key(|&unit| Reverse(short(unit))) else { break };
            state[unit].figures += 1;
            state[unit].joined += 1;
            *sent.entry(unit).or_default() += 1;
        }
        for (unit, figures) in sent {
            self.desk.tell_owner(unit, Event::Reinforced { unit, figures });
        }
    }
}

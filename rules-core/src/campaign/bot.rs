//! A player of campaigns that needs no person. It is given its faction's view, never the state.

use std::collections::BTreeMap;

use sha2::{Digest, Sha256};

use super::*;

/// What a place is worth to a column that is in it: each point a turn counts for this much.
const PRIZE: i64 = 30;
/// The most that chance adds to a choice.
const WHIM: i64 = 30;
/// For how many turns a battle tells it the strength of an enemy who is still there.
const MEMORY: u16 = 3;

/// Orders that pass [`check`]. The same view and seed give the same orders.
pub fn play(campaign: &Campaign, view: &View, seat: Seat, seed: u64) -> Play {
    let staff = Staff { campaign, view, faction: seat.faction, seed };
    let mut columns: BTreeMap<PlaceId, Vec<TroopId>> = BTreeMap::new();
    let mut orders = Vec::new();
    for own in
        view.troops.iter().filter(|it| it.seat(campaign) == seat && it.troop.battle.is_none())
    {
        if campaign[own.unit].is_dummy() {
            orders.extend(staff.bluff(own.unit));
        } else if let Some(at) = own.troop.at {
            columns.entry(at).or_default().push(own.unit);
        }
    }
    for (at, units) in columns {
        let (to, decline) = staff.choose(at, &units);
        orders.extend(units.into_iter().map(|unit| Order { unit, to, decline }));
    }
    Play { seat, orders }
}

struct Staff<'a> {
    campaign: &'a Campaign,
    view: &'a View,
    faction: FactionId,
    seed: u64,
}

impl Staff<'_> {
    fn whim(&self, about: [u32; 2]) -> i64 {
        let digest = Sha256::digest(format!("{}/{}/{about:?}", self.seed, self.view.turn));
        i64::from(digest[0]) * WHIM / 255
    }

    fn figures(&self, counts: impl Fn(&TroopView) -> bool) -> i64 {
        let troops =
            self.view.troops.iter().filter(|it| self.campaign[it.unit].is_troops() && counts(it));
        troops.map(|it| i64::from(it.troop.figures)).sum()
    }

    fn friends_at(&self, place: PlaceId) -> i64 {
        self.figures(|it| it.troop.at == Some(place) && it.troop.battle.is_none())
    }

    /// What an enemy force there is taken to have: what a recent battle there left it, or else one
    /// player's share of its faction's listed figures, worn down half as much as the bot's own.
    fn enemies_at(&self, place: PlaceId) -> i64 {
        let campaign = self.campaign;
        let listed = |counts: &dyn Fn(FactionId) -> bool| -> i64 {
            let units =
                campaign.units.iter().filter(|it| it.is_troops() && counts(it.seat.faction));
            units.map(|it| i64::from(it.muster.figures)).sum()
        };
        let share = |faction: FactionId| {
            let begun = listed(&|it| campaign.are_allies(it, self.faction)).max(1);
            let share = listed(&|it| it == faction) / i64::from(campaign[faction].players);
            share * (begun + self.figures(|_| true)) / (2 * begun)
        };
        let seen = self.view.sightings.iter().filter(|it| it.place == place);
        seen.map(|&it| self.survivors(it).unwrap_or_else(|| share(it.faction)).max(1)).sum()
    }

    fn survivors(&self, Sighting { place, faction }: Sighting) -> Option<i64> {
        let mut recent =
            self.view.battles.iter().rev().take_while(|it| it.turn + MEMORY > self.view.turn);
        let battle = recent.find(|it| it.site == Site::Place(place))?;
        let (armies, report) = (battle.armies.as_ref()?, battle.report.as_ref()?);
        let left = |(at, fielded): (usize, &Fielded)| {
            let line = report.units.iter().find(|line| line.unit.index() == at);
            i64::from(fielded.muster.figures) - line.map_or(0, |line| i64::from(line.toll.total()))
        };
        let units = armies.blue.iter().chain(&armies.red).enumerate();
        Some(units.filter(|(_, it)| it.seat.faction == faction).map(left).sum())
    }

    fn is_ours(&self, place: PlaceId) -> bool {
        self.view.holders[place.index()]
            .is_some_and(|it| self.campaign.are_allies(it, self.faction))
    }

    fn worth(&self, place: PlaceId) -> i64 {
        PRIZE * i64::from(self.campaign[place].points)
            + PRIZE / 2 * i64::from(self.campaign[place].replacements.min(1))
    }

    /// The largest enemy force that could be there at the end of the turn.
    fn threat(&self, place: PlaceId) -> i64 {
        let near = self.campaign.roads_from(place).map(|(_, from)| from).chain([place]);
        near.map(|from| self.enemies_at(from)).max().unwrap_or(0)
    }

    /// Where a column goes, and whether it declines battle there.
    fn choose(&self, at: PlaceId, units: &[TroopId]) -> (PlaceId, bool) {
        let own = self.figures(|it| units.contains(&it.unit));
        let with_friends = |to: PlaceId| {
            if to == at { self.friends_at(at) } else { own + self.friends_at(to) / 2 }
        };
        let is_outmatched = |to: PlaceId, enemy: i64| 3 * with_friends(to) < 2 * enemy;
        let merit = |&to: &PlaceId| {
            let marches = self.campaign.distances(to);
            let best = |pull: &dyn Fn(PlaceId) -> i64| {
                let pulls = self
                    .campaign
                    .place_ids()
                    .map(|it| pull(it) / (1 + i64::from(marches[it.index()])));
                pulls.max().unwrap_or(0)
            };
            let whim = self.whim([units[0].0, to.0]);
            if 10 * with_friends(to) < 9 * self.enemies_at(to) {
                return whim - 10 * PRIZE;
            }
            if own == 0 || is_outmatched(at, self.threat(at)) {
                // Too weak to be alone, it makes for its friends.
                return whim
                    + best(&|it| 8 * (self.friends_at(it) - if it == at { own } else { 0 }));
            }
            let is_at_stake = |it: PlaceId| !self.is_ours(it) || self.threat(it) > 0;
            let is_covered =
                |it: PlaceId| it != at && self.friends_at(it) >= self.threat(it).max(1);
            let prize =
                best(&|it| if is_at_stake(it) && !is_covered(it) { self.worth(it) } else { 0 });
            let guards = to == at && self.threat(at) > 0;
            let gain = if guards {
                self.worth(to)
            } else if self.is_ours(to) {
                0
            } else {
                self.worth(to) / 2
            };
            let fight =
                if (1..=with_friends(to)).contains(&self.enemies_at(to)) { PRIZE } else { 0 };
            whim + prize + gain + fight
        };
        let to = destinations(self.campaign, self.view, units[0])
            .into_iter()
            .max_by_key(merit)
            .unwrap_or(at);
        (to, is_outmatched(to, self.threat(to)))
    }

    /// A dummy stands where the enemy will see it, and where no real force does.
    fn bluff(&self, unit: TroopId) -> Option<Order> {
        let merit = |&to: &PlaceId| {
            let is_empty = self.enemies_at(to) == 0 && self.friends_at(to) == 0;
            (is_empty, self.threat(to) > 0, self.whim([unit.0, to.0]))
        };
        let to = destinations(self.campaign, self.view, unit).into_iter().max_by_key(merit)?;
        Some(Order { unit, to, decline: false })
    }
}

//! Allies who are together, and the way back that they have.

use std::cmp::Reverse;

use super::Turn;
use crate::campaign::*;

#[derive(Clone)]
pub(super) struct Force {
    /// In the order of the campaign's list, with generals and units that have nobody left.
    pub units: Vec<TroopId>,
    /// The one with most figures first.
    pub factions: Vec<FactionId>,
    pub figures: u32,
    pub horse: u32,
    /// Most of its figures are under orders to decline battle.
    pub declines: bool,
}

impl Force {
    pub fn leader(&self) -> FactionId {
        self.factions[0]
    }
}

impl Turn<'_, '_> {
    /// The forces that these units make. Generals alone make none.
    pub(super) fn forces(&self, units: impl Iterator<Item = TroopId>) -> Vec<Force> {
        let campaign = self.campaign;
        let mut groups: Vec<Vec<TroopId>> = Vec::new();
        for unit in units.filter(|&unit| !campaign[unit].is_dummy()) {
            let is_ally = |group: &&mut Vec<TroopId>| {
                campaign.are_allies(campaign.faction_of(group[0]), campaign.faction_of(unit))
            };
            match groups.iter_mut().find(is_ally) {
                Some(group) => group.push(unit),
                None => groups.push(vec![unit]),
            }
        }
        groups.into_iter().map(|units| self.force(units)).filter(|it| it.figures > 0).collect()
    }

    fn force(&self, units: Vec<TroopId>) -> Force {
        let (campaign, state) = (self.campaign, &self.desk.state);
        let count = |counts: &dyn Fn(TroopId) -> bool| -> u32 {
            let troops = units.iter().filter(|&&unit| campaign[unit].is_troops() && counts(unit));
            troops.map(|&unit| u32::from(state[unit].figures)).sum()
        };
        let mut factions = Vec::new();
        for &unit in units.iter().filter(|&&unit| state[unit].figures > 0) {
            if !factions.contains(&campaign.faction_of(unit)) {
                factions.push(campaign.faction_of(unit));
            }
        }
        factions.sort_by_cached_key(|&it| Reverse(count(&|unit| campaign.faction_of(unit) == it)));
        let rides = |unit: TroopId| {
            campaign[unit].muster.kind.is_cavalry() || campaign[unit].muster.kind.is_horse()
        };
        let (figures, horse) = (count(&|_| true), count(&|unit: TroopId| rides(unit)));
        let declines = 2 * count(&|unit| self.declining.contains(&unit)) > figures;
        Force { units, factions, figures, horse, declines }
    }

    /// The strongest first. Equals throw three dice for it.
    pub(super) fn ranked(&mut self, forces: Vec<Force>, purpose: Purpose) -> Vec<Force> {
        let mut ranked = Vec::new();
        for force in &forces {
            let is_tied = forces.iter().filter(|other| other.figures == force.figures).count() > 1;
            let roll =
                is_tied.then(|| self.roll(purpose, force.units[0], 3, None, &force.factions));
            ranked.push((Reverse((force.figures, roll.map(|it| it.faces))), force.clone()));
        }
        ranked.sort_by_key(|(rank, force)| (rank.clone(), force.units[0]));
        ranked.into_iter().map(|(_, force)| force).collect()
    }

    pub(super) fn is_contested(&self, site: Site) -> bool {
        self.desk.state.is_contested(site) || self.clashes.iter().any(|clash| clash.site == site)
    }

    pub(super) fn is_safe(&self, place: PlaceId, force: &Force) -> bool {
        !self.desk.state.has_enemies(self.campaign, place, force.leader())
            && !self.is_contested(Site::Place(place))
    }

    pub(super) fn came_from(&self, force: &Force, place: PlaceId) -> bool {
        let from = |unit| self.marches.get(unit).and_then(|&(from, _)| from);
        force
            .units
            .iter()
            .any(|unit| self.desk.state[*unit].figures > 0 && from(unit) == Some(place))
    }

    /// The way that it came, or else the nearest to its home, but never the way that an enemy came.
    pub(super) fn retreat(&self, force: &Force, from: PlaceId, enemies: &[&Force]) -> Retreat {
        let campaign = self.campaign;
        let home = campaign.distances(campaign[force.leader()].home.unwrap_or(from));
        let is_open = |&(road, to): &(RoadId, PlaceId)| {
            let is_cut = enemies.iter().any(|enemy| self.came_from(enemy, to));
            (self.came_from(force, to) || !is_cut)
                && self.is_safe(to, force)
                && !self.is_contested(Site::Road(road))
        };
        let open = campaign.roads_from(from).filter(is_open).map(|(_, to)| to);
        if let Some(to) = open.min_by_key(|&to| (!self.came_from(force, to), home[to.index()], to))
        {
            return Retreat { to, blocked: false };
        }
        let away = campaign.distances(from);
        let safe = campaign.place_ids().filter(|&to| to != from && self.is_safe(to, force));
        let nearest = safe.min_by_key(|to| (away[to.index()], home[to.index()]));
        Retreat { to: nearest.unwrap_or(from), blocked: true }
    }
}

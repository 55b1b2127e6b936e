//! Who is winning. All of it is public.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Campaign, FactionId, Site, State};
use crate::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[ts(rename = "FactionStanding")]
#[schemars(rename = "FactionStanding")]
pub struct Standing {
    /// From 1. Allies share theirs, as do those who are level.
    pub rank: u16,
    pub faction: FactionId,
    #[ts(type = "number")]
    pub points: i64,
    /// With its allies'.
    #[ts(type = "number")]
    pub total: i64,
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
    pub places: u16,
    /// In a league, the figures that its opponents have lost, less its own.
    #[ts(type = "number")]
    pub margin: i64,
}

impl State {
    /// The best first: by points with allies', then by battles won, then by margin.
    pub fn standings(&self, campaign: &Campaign) -> Vec<Standing> {
        let begun = |faction: FactionId| Standing {
            rank: 0,
            faction,
            points: self.points[faction.index()],
            total: 0,
            won: 0,
            drawn: 0,
            lost: 0,
            places: self.holders.iter().filter(|&&it| it == Some(faction)).count() as u16,
            margin: 0,
        };
        let mut rows: Vec<_> = campaign.faction_ids().map(begun).collect();
        // A victory that allies share counts once for their alliance.
        let mut led = vec![0; rows.len()];
        for (battle, verdict) in self.battles.iter().filter_map(|it| Some((it, it.verdict()?))) {
            let report = &verdict.report;
            for side in Side::BOTH {
                let factions = &battle.parties[side].factions;
                for faction in factions {
                    let row = &mut rows[faction.index()];
                    match report.winner {
                        None => row.drawn += 1,
                        Some(winner) if winner == side => row.won += 1,
                        Some(_) => row.lost += 1,
                    }
                }
                let (leader, has_won) = (factions[0].index(), report.winner == Some(side));
                led[leader] += i64::from(has_won);
                rows[leader].points += i64::from(match report.winner {
                    None => campaign.terms.draw,
                    Some(_) => campaign.terms.victory * u16::from(has_won),
                });
                if matches!(battle.site, Site::Fixture(_)) {
                    let muster = battle.muster(campaign);
                    for lost in &report.units {
                        let sign = if muster[lost.unit.index()].side == side { -1 } else { 1 };
                        rows[leader].margin += sign * i64::from(lost.toll.total());
                    }
                }
            }
        }
        let merit = |faction: FactionId| {
            let allies = rows.iter().filter(|row| campaign.are_allies(faction, row.faction));
            allies.fold((0, 0, 0), |(points, won, margin), row| {
                (points + row.points, won + led[row.faction.index()], margin + row.margin)
            })
        };
        let merits: Vec<_> = campaign.faction_ids().map(merit).collect();
        // Each alliance is counted once, by its first faction.
        let is_first = |faction: &FactionId| {
            campaign.faction_ids().find(|&it| campaign.are_allies(it, *faction)) == Some(*faction)
        };
        let rivals: Vec<_> = campaign.faction_ids().filter(is_first).collect();
        for (row, merit) in rows.iter_mut().zip(&merits) {
            row.total = merit.0;
            row.rank = 1 + rivals.iter().filter(|it| merits[it.index()] > *merit).count() as u16;
        }
        rows.sort_by_key(|row| (row.rank, -row.points, &campaign[row.faction].key));
        rows
    }

    /// Those who stand first. Once no enemy has troops left, only those who do are in the running.
    pub fn winners(&self, campaign: &Campaign) -> Vec<FactionId> {
        let is_left = |faction: FactionId| {
            campaign.troop_ids().any(|unit| {
                campaign.are_allies(faction, campaign.faction_of(unit))
                    && campaign[unit].is_troops()
                    && self[unit].figures + self[unit].wounded > 0
            })
        };
        let mut rows = self.standings(campaign);
        if self.ending == Some(super::Ending::NoEnemyLeft)
            && rows.iter().any(|it| is_left(it.faction))
        {
            rows.retain(|row| is_left(row.faction));
        }
        rows.iter().filter(|row| row.rank == rows[0].rank).map(|row| row.faction).collect()
    }
}

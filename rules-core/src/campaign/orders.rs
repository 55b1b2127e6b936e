//! A player's orders for a turn. A force is whatever of a faction stands in one place, so to split
//! one is to send some of its units elsewhere, and forces that end in one place have joined.

use std::collections::BTreeSet;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Campaign, PlaceId, Refusal, Seat, Site, TroopId, View};
use crate::is_default;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[ts(rename = "MarchOrder")]
#[schemars(rename = "MarchOrder")]
pub struct Order {
    pub unit: TroopId,
    /// Its own place, to stay there.
    pub to: PlaceId,
    /// It would rather get away than fight.
    #[serde(default, skip_serializing_if = "is_default")]
    pub decline: bool,
}

/// A unit with no order stays, and accepts battle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[ts(rename = "CampaignPlay")]
#[schemars(rename = "CampaignPlay")]
pub struct Play {
    pub seat: Seat,
    pub orders: Vec<Order>,
}

/// Where a unit may be at the end of its march. A dummy in hand sets out from any of its faction's
/// forces.
pub fn destinations(campaign: &Campaign, view: &View, unit: TroopId) -> BTreeSet<PlaceId> {
    let Some(own) = view.troop(unit).filter(|it| it.troop.battle.is_none()) else {
        return BTreeSet::new();
    };
    let starts: BTreeSet<_> = match own.troop.at {
        None if campaign[unit].is_dummy() => {
            let forces = view.troops.iter().filter(|it| {
                campaign.faction_of(it.unit) == campaign.faction_of(unit)
                    && campaign[it.unit].is_troops()
                    && it.troop.figures > 0
                    && it.troop.battle.is_none()
            });
            forces.filter_map(|it| it.troop.at).collect()
        }
        at => at.into_iter().collect(),
    };
    let roads = starts.iter().flat_map(|&start| campaign.roads_from(start));
    let is_open = |&(road, to): &_| {
        !view.is_contested(Site::Road(road)) && !view.is_contested(Site::Place(to))
    };
    roads.filter(is_open).map(|(_, to)| to).chain(starts.iter().copied()).collect()
}

/// Holds a seat's orders to its faction's view, and gives the first fault.
pub fn check(campaign: &Campaign, view: &View, play: &Play) -> Result<(), Refusal> {
    campaign.has_seat(play.seat).then_some(()).ok_or(Refusal::NoSuchSeat)?;
    let mut ordered = BTreeSet::new();
    for &Order { unit, to, .. } in &play.orders {
        let own = view.troop(unit).filter(|it| it.seat(campaign) == play.seat);
        if own.ok_or(Refusal::NotYours { unit })?.troop.battle.is_some() {
            return Err(Refusal::Engaged { unit });
        }
        if !ordered.insert(unit) {
            return Err(Refusal::OrderedTwice { unit });
        }
        if !destinations(campaign, view, unit).contains(&to) {
            return Err(Refusal::NoRoad { unit, to });
        }
    }
    Ok(())
}

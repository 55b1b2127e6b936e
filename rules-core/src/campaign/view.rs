//! The one filter of a campaign's secrets.

use std::collections::BTreeSet;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::*;
use crate::{Side, Sides};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "CampaignViewer")]
#[schemars(rename = "CampaignViewer")]
pub enum Viewer {
    /// Any of its players, and a coordinator who is one of them.
    Faction(FactionId),
    Coordinator,
    /// One of the club who does not play.
    Member,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[ts(rename = "CampaignView")]
#[schemars(rename = "CampaignView")]
pub struct View {
    pub viewer: Viewer,
    /// What an overturn names as having been previewed.
    pub version: u32,
    pub turn: u16,
    pub last_turn: u16,
    pub ending: Option<Ending>,
    pub commands: Vec<Command>,
    pub holders: Vec<Option<FactionId>>,
    pub standings: Vec<Standing>,
    /// Its own and its allies'.
    pub troops: Vec<TroopView>,
    /// The places at which it would see an enemy.
    pub watched: BTreeSet<PlaceId>,
    pub sightings: BTreeSet<Sighting>,
    pub battles: Vec<BattleView>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct TroopView {
    pub unit: TroopId,
    pub troop: Troop,
}

/// An enemy force of any size, or a dummy.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS, JsonSchema,
)]
#[ts(rename = "CampaignSighting")]
#[schemars(rename = "CampaignSighting")]
pub struct Sighting {
    pub place: PlaceId,
    pub faction: FactionId,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct BattleView {
    pub number: BattleNumber,
    pub turn: u16,
    pub site: Site,
    pub sides: Sides<Vec<FactionId>>,
    pub defended: bool,
    pub open: bool,
    /// Once it is decided. A draw has a source and no winner.
    pub source: Option<Source>,
    pub winner: Option<Side>,
    /// These two are for those who fight it.
    pub armies: Option<Sides<Vec<Fielded>>>,
    pub report: Option<Report>,
    /// Each side knows only its own.
    pub retreats: Sides<Option<Retreat>>,
}

impl View {
    pub fn troop(&self, unit: TroopId) -> Option<&TroopView> {
        self.troops.binary_search_by_key(&unit, |it| it.unit).ok().map(|at| &self.troops[at])
    }

    pub fn is_contested(&self, site: Site) -> bool {
        self.battles.iter().any(|battle| battle.open && battle.site == site)
    }
}

impl TroopView {
    pub fn seat(&self, campaign: &Campaign) -> Seat {
        Seat { faction: campaign.faction_of(self.unit), player: self.troop.player }
    }
}

/// What a viewer may know of a state and of some events. The end lays all open.
pub fn project(
    campaign: &Campaign,
    state: &State,
    events: &[Witnessed],
    viewer: Viewer,
) -> (View, Vec<Entry>) {
    let sees_all = state.ending.is_some() || viewer == Viewer::Coordinator;
    let is_own = |faction: FactionId| {
        sees_all || matches!(viewer, Viewer::Faction(own) if campaign.are_allies(own, faction))
    };
    let is_among = |factions: &[FactionId]| sees_all || factions.iter().copied().any(is_own);

    let own = campaign.troop_ids().filter(|&unit| is_own(campaign.faction_of(unit)));
    let troops = own.map(|unit| TroopView { unit, troop: state[unit].clone() }).collect();
    let manned = campaign.place_ids().filter(|&at| state.factions_at(campaign, at).any(is_own));
    let near = manned.flat_map(|at| campaign.roads_from(at).map(|(_, to)| to).chain([at]));
    let held =
        campaign.place_ids().filter(|at| sees_all || state.holders[at.index()].is_some_and(is_own));
    let watched: BTreeSet<_> = near.chain(held).collect();
    let sighting = |unit: TroopId| {
        let (listing, troop) = (&campaign[unit], &state[unit]);
        let shows = listing.is_dummy() || listing.is_troops() && troop.figures > 0;
        let place = troop.at.filter(|at| shows && watched.contains(at))?;
        Some(Sighting { place, faction: listing.seat.faction }).filter(|it| !is_own(it.faction))
    };
    let battle = |(number, battle): (u32, &Engagement)| {
        let (parties, verdict) = (&battle.parties, battle.verdict());
        let is_privy = is_among(&battle.factions());
        BattleView {
            number: BattleNumber(number),
            turn: battle.turn,
            site: battle.site,
            sides: Sides::from_fn(|side| parties[side].factions.clone()),
            defended: battle.defended,
            open: battle.is_open(),
            source: verdict.map(|it| it.source.clone()),
            winner: verdict.and_then(|it| it.report.winner),
            armies: is_privy.then(|| Sides::from_fn(|side| parties[side].fielded.clone())),
            report: verdict.filter(|_| is_privy).map(|it| it.report.clone()),
            retreats: Sides::from_fn(|side| {
                parties[side]
                    .lines
                    .filter(|_| is_among(&parties[side].factions))
                    .map(|it| it.retreat)
            }),
        }
    };
    let view = View {
        viewer,
        version: state.version,
        turn: state.turn,
        last_turn: state.last_turn,
        ending: state.ending,
        commands: state.commands.clone(),
        holders: state.holders.clone(),
        standings: state.standings(campaign),
        troops,
        sightings: campaign.troop_ids().filter_map(sighting).collect(),
        battles: (0..).zip(&state.battles).map(battle).collect(),
        watched,
    };
    let told = events.iter().filter(|it| match &it.audience {
        Audience::All => true,
        Audience::Factions(factions) => is_among(factions),
    });
    (view, told.map(|it| it.entry.clone()).collect())
}

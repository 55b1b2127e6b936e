//! The whole truth about a campaign between two acts.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{BattleNumber, Campaign, Engagement, FactionId, PlaceId, Seat, Site, Troop, TroopId};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct State {
    /// How many acts have been decided.
    pub version: u32,
    /// How many turns have been resolved. Orders are written for the next.
    pub turn: u16,
    pub last_turn: u16,
    pub commands: Vec<Command>,
    pub troops: Vec<Troop>,
    /// By place.
    pub holders: Vec<Option<FactionId>>,
    /// By faction: from places and corrections. Those for battles are counted from the results.
    pub points: Vec<i64>,
    pub battles: Vec<Engagement>,
    pub ending: Option<Ending>,
}

/// A seat, and who has it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[ts(rename = "CampaignCommand")]
#[schemars(rename = "CampaignCommand")]
pub struct Command {
    pub seat: Seat,
    pub player: Player,
    /// For how many turns running it has given no orders.
    pub missed: u16,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "CampaignPlayer")]
#[schemars(rename = "CampaignPlayer")]
pub enum Player {
    Vacant,
    Bot,
    Member(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "CampaignEnding")]
#[schemars(rename = "CampaignEnding")]
pub enum Ending {
    LastTurn,
    /// No two enemies have troops left.
    NoEnemyLeft,
    Ruling,
}

impl State {
    pub fn begin(campaign: &Campaign) -> Self {
        let vacant = |seat| Command { seat, player: Player::Vacant, missed: 0 };
        Self {
            version: 0,
            turn: 0,
            last_turn: campaign.turns,
            commands: campaign.seats().map(vacant).collect(),
            troops: campaign.units.iter().map(Troop::new).collect(),
            holders: campaign.places.iter().map(|place| place.held).collect(),
            points: vec![0; campaign.factions.len()],
            battles: Vec::new(),
            ending: None,
        }
    }

    pub(super) fn has_begun(&self) -> bool {
        self.turn > 0 || self.commands.iter().any(|command| command.player != Player::Vacant)
    }

    pub fn open_battles(&self) -> impl Iterator<Item = BattleNumber> {
        (0..).zip(&self.battles).filter(|(_, it)| it.is_open()).map(|(at, _)| BattleNumber(at))
    }

    pub(super) fn is_contested(&self, site: Site) -> bool {
        self.battles.iter().any(|battle| battle.is_open() && battle.site == site)
    }

    pub(super) fn units_at(&self, place: PlaceId) -> impl Iterator<Item = TroopId> {
        let units = (0..).zip(&self.troops);
        units.filter(move |(_, troop)| troop.at == Some(place)).map(|(at, _)| TroopId(at))
    }

    /// The faction of each unit there that has men to fight with.
    pub(super) fn factions_at(
        &self,
        campaign: &Campaign,
        place: PlaceId,
    ) -> impl Iterator<Item = FactionId> {
        let fights = |&unit: &TroopId| campaign[unit].is_troops() && self[unit].figures > 0;
        self.units_at(place).filter(fights).map(|unit| campaign.faction_of(unit))
    }

    pub(super) fn has_enemies(&self, campaign: &Campaign, place: PlaceId, of: FactionId) -> bool {
        self.factions_at(campaign, place).any(|other| !campaign.are_allies(of, other))
    }

    pub(super) fn has_friends(&self, campaign: &Campaign, place: PlaceId, of: FactionId) -> bool {
        self.factions_at(campaign, place).any(|other| campaign.are_allies(of, other))
    }

    pub(super) fn is_held_for(&self, campaign: &Campaign, place: PlaceId, of: FactionId) -> bool {
        self.holders[place.index()].is_some_and(|holder| campaign.are_allies(holder, of))
    }
}

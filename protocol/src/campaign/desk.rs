//! Everything that a coordinator has to see to, at a glance.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{CampaignBattle, CampaignCard, CampaignSeated};
use crate::rules::campaign::{BattleNumber, Seat};
use crate::rules::{Sides, Text};
use crate::{MemberId, Millis};

/// The reply to `GET api/campaign-desk`: the unfinished campaigns of which the reader has the desk.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct ClubDesk {
    pub now: Millis,
    pub campaigns: Vec<CampaignDesk>,
}

/// The reply to `GET api/campaigns/ID/desk`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct CampaignDesk {
    pub card: CampaignCard,
    pub now: Millis,
    /// The view's.
    pub version: u32,
    /// The factions' names.
    pub factions: Vec<Text>,
    pub seats: Vec<CampaignSeated>,
    /// Members who have been shown secrets of this campaign, and have no seat in it now.
    pub informed: Vec<MemberId>,
    /// How many battles are open, and how many disputes in them.
    pub running: u32,
    pub disputes: u32,
    /// The open battles, up to a limit: those with a chore, and then the oldest.
    pub battles: Vec<DeskBattle>,
    /// What waits for him. A battle that one names is in `battles`.
    pub chores: Vec<Chore>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct DeskBattle {
    pub battle: CampaignBattle,
    pub turn: u16,
    pub site: Text,
    pub sides: Sides<Vec<Text>>,
    /// It is past its time.
    pub late: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(tag = "chore", rename_all = "kebab-case")]
pub enum Chore {
    /// Every seat is taken.
    Begin,
    /// All orders are in, and no deadline will play the turn.
    Resolve,
    EmptySeat {
        seat: Seat,
    },
    /// Its player gave no orders in the last turns.
    Absent {
        seat: Seat,
        missed: u16,
    },
    Dispute {
        battle: BattleNumber,
    },
    Late {
        battle: BattleNumber,
    },
    /// It is on a real table.
    TypeIn {
        battle: BattleNumber,
    },
    /// Both he and the deputy are parties to it, or there is no deputy.
    NeedsDeputy {
        battle: BattleNumber,
    },
}

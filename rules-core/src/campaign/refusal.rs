use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{BattleNumber, PlaceId, Seat, TroopId};
use crate::UnitId;

/// Why an act or an order is not allowed. A seat's orders are refused only for what it can see.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error, TS, JsonSchema)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[ts(rename = "CampaignRuleRefusal")]
#[schemars(rename = "CampaignRuleRefusal")]
pub enum Refusal {
    #[error("the campaign is over")]
    Over,
    #[error("the last turn has been played, and only its battles remain")]
    NoMoreTurns,
    #[error("the log has {most} acts, and the campaign can only be ended")]
    LogFull { most: u32 },
    #[error("only the coordinator may do this, and he must say why")]
    NeedsReason,
    #[error("a name or a reason must be one line of 1 to {most} characters")]
    BadText { most: u32 },
    #[error("battle {} is still open: the coordinator must say why the turn goes on", .battle.0 + 1)]
    BattleOpen { battle: BattleNumber },

    #[error("the campaign has begun")]
    Begun,

    #[error("there is no such seat")]
    NoSuchSeat,
    #[error("a seat has two sets of orders")]
    PlayedTwice { seat: Seat },
    #[error("unit {} is not this player's", .unit.0)]
    NotYours { unit: TroopId },
    #[error("unit {} has two orders", .unit.0)]
    OrderedTwice { unit: TroopId },
    #[error("unit {} is in a battle that has no result yet", .unit.0)]
    Engaged { unit: TroopId },
    #[error("no open road takes unit {} to place {} in one march", .unit.0, .to.0)]
    NoRoad { unit: TroopId, to: PlaceId },

    #[error("there is no such battle")]
    NoSuchBattle,
    #[error("this battle is no longer open. Overturn its result to change it")]
    NotOpen,
    #[error("this battle has no result to overturn")]
    NotDecided,
    #[error("the campaign has changed since the preview. Look at it again")]
    StalePreview,
    #[error("that record has already decided battle {}", u64::from(.battle.0) + 1)]
    RecordUsed { battle: BattleNumber },
    #[error("the result lists unit {} twice, or the battle has no such unit", .unit.0)]
    BadReturn { unit: UnitId },
    #[error("unit {} cannot lose {lost} figures, as it had {had}", .unit.0)]
    TooManyLost { unit: UnitId, lost: u32, had: u16 },
    #[error("the unit has no such particular man, or he is listed twice")]
    NoSuchMan,

    #[error("there is no such unit, place or faction")]
    Unknown,
    #[error("nobody holds a place that gives nothing")]
    NotWorthHolding,
    #[error("the number must be from {least} to {most}")]
    OutOfRange {
        #[ts(type = "number")]
        least: i64,
        #[ts(type = "number")]
        most: i64,
    },
}

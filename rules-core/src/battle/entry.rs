//! An event's place in the log, and who is told of it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Event, Side, Tick};

/// A line of the log, with who may read it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Witnessed {
    pub audience: Audience,
    pub entry: Entry,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Audience {
    All,
    /// A secret of this side's.
    Only(Side),
    /// How a secret of this side's looks from outside: for its enemy and for spectators.
    Outside(Side),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Entry {
    pub stage: Stage,
    /// When in the movement stage it happened; 0 before that stage and 120 after it.
    pub tick: Tick,
    pub event: Event,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS, JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    Deployment,
    Command,
    SelfPossession,
    Movement,
    Fire,
    Melee,
    Morale,
    /// Units drop out of sight, objectives change hands, and the battle may end.
    Reckoning,
    /// Between two cycles, and the only stage of its step.
    Ruling,
}

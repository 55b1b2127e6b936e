//! How long the sides have for their orders.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Millis;
use crate::rules::Sides;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(tag = "kind", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Clock {
    #[default]
    None,
    /// So long for each cycle, from its opening: a few minutes for an evening, or days.
    Minutes { minutes: u32 },
    /// The first time that a zone's clocks show this, at least half a day after the opening.
    Daily {
        hour: u8,
        minute: u8,
        /// Its IANA name, such as `Europe/London`.
        zone: String,
    },
}

/// How the clock stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Timing {
    /// When the drafts are played as they are. Null if there is none, or while the clock is held.
    pub deadline: Option<Millis>,
    pub hold: Option<Hold>,
    /// What was left when the clock was held.
    #[ts(type = "number | null")]
    pub left_ms: Option<u64>,
    /// In how many cycles running each side's time has run out.
    pub missed: Sides<u32>,
}

/// Why the clock stands still. Where there are several reasons, this is the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(tag = "why", rename_all = "kebab-case")]
pub enum Hold {
    /// This alone also keeps a cycle from being resolved.
    Paused(Pause),
    Disputed,
    /// Nobody sits on one of the sides.
    EmptySeat,
    /// Both sides have stopped playing. A commit starts the clock again.
    Deserted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Pause {
    /// When play goes on by itself.
    pub until: Millis,
    /// Whether that time was chosen. Otherwise it is only the longest that a pause may last.
    pub adjourned: bool,
    /// The players cannot end the umpire's pause.
    pub by_umpire: bool,
}

//! What a campaign's coordinator and his deputy do.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Chapter, Pace, Venue};
use crate::rules::campaign::{BattleNumber, Correction, Seat, Toll, View};
use crate::rules::medieval::Casualty;
use crate::rules::napoleonic::Baptism;
use crate::rules::{Side, UnitId};
use crate::{MemberId, Millis};

/// `POST api/campaigns/ID/rulings`
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct MakeRuling {
    pub ruling: CampaignRuling,
    /// It is logged. None is needed in the lobby.
    #[serde(default)]
    pub reason: String,
    /// The `version` of a preview or a view. The ruling is refused if the campaign has gone on from
    /// it. An overturn and a correction must name one.
    #[serde(default)]
    #[ts(optional)]
    pub version: Option<u32>,
}

/// Also the request of `POST api/campaigns/ID/previews`, for a result or a correction.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(tag = "do", rename_all = "kebab-case", deny_unknown_fields)]
pub enum CampaignRuling {
    /// In the lobby: gives every free seat to a bot.
    FillWithBots,
    /// Leaves the lobby, once every seat is taken.
    Begin,
    /// In the lobby too. `informed` owns, in the log, that he has seen other factions' secrets.
    Substitute {
        seat: Seat,
        player: Occupant,
        #[serde(default)]
        informed: bool,
    },
    Coordinator {
        member: MemberId,
    },
    Deputy {
        member: Option<MemberId>,
    },
    /// A new clock for turns starts at once.
    Pace {
        pace: Pace,
    },
    /// Of the next turn, and of the open battles that were due with it.
    Deadline {
        due: Option<Millis>,
    },
    /// Plays that turn now, with the orders as they stand.
    Resolve {
        turn: u16,
    },
    Extend {
        battle: BattleNumber,
        due: Option<Millis>,
    },
    Venue {
        battle: BattleNumber,
        venue: Venue,
    },
    Settle {
        battle: BattleNumber,
        result: RuledResult,
    },
    Overturn {
        battle: BattleNumber,
        result: RuledResult,
    },
    Correct {
        correction: Correction,
    },
    End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Occupant {
    Vacant,
    Bot,
    Member(MemberId),
}

/// Nobody wins a draw.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(tag = "from", rename_all = "kebab-case", deny_unknown_fields)]
pub enum RuledResult {
    /// With the losses of the battle as it stands.
    Adjudication { winner: Option<Side> },
    /// A unit that is not listed lost nothing.
    Table { winner: Option<Side>, units: Vec<TypedReturn> },
}

/// One unit's line of a result from a real table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct TypedReturn {
    /// Its place in the sheet's muster.
    pub unit: UnitId,
    /// Figures removed, of whom the smaller half are wounded. They are added to `toll`.
    pub lost: Option<u16>,
    pub toll: Option<Toll>,
    /// The worst fire that it came under.
    pub baptism: Option<Baptism>,
    /// Which of a medieval unit's particular men are among its losses.
    pub fallen: Option<Vec<Casualty>>,
}

/// The reply to `POST api/campaigns/ID/previews`. Both views are the reader's own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct RulingPreview {
    /// For the ruling to name.
    pub version: u32,
    pub before: View,
    pub after: View,
    /// What the chronicle would say of it.
    pub told: Vec<Chapter>,
}

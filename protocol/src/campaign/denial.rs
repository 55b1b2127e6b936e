use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Cause;
use crate::rules::campaign::Refusal;

/// Why a campaign turns something down. Its words are `campaign-refusal-CODE`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema, thiserror::Error)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[ts(rename = "CampaignRefusal")]
#[schemars(rename = "CampaignRefusal")]
pub enum Denial {
    #[error("only its coordinator or his deputy may do that")]
    NoDesk,
    #[error("only its coordinator or the club's owner may do that")]
    NotCoordinator,
    #[error("nobody rules on his own side. The deputy, or a coordinator who is no party, must")]
    OwnSide,
    #[error("that would show secrets that are not yours until the campaign ends")]
    Secret,
    #[error("you have no seat in it")]
    NoSeat,

    #[error("a club may have {most} campaigns of that kind")]
    TooManyCampaigns { most: u32 },
    #[error("it has not begun")]
    NotBegun,
    #[error("it cannot begin until every seat is taken")]
    SeatsFree,
    #[error("somebody has already taken that seat")]
    SeatTaken,
    #[error("that member has another seat in it")]
    SeatedElsewhere,
    #[error("that member has seen other factions' secrets. The ruling must own that he has")]
    Informed,
    #[error("the coordinator cannot be his own deputy")]
    OwnDeputy,
    #[error("a league takes no orders")]
    NoOrders,
    #[error("this is for another turn. The next is turn {turn}")]
    WrongTurn { turn: u16 },
    #[error("only a result or a correction has a preview")]
    NoPreview,
    #[error("an overturn or a correction must name the version that was previewed")]
    NotPreviewed,

    #[error(transparent)]
    #[serde(untagged)]
    Rules(Refusal),
}

impl Denial {
    /// Whether it is for who asks, and not for what or when.
    pub fn is_of_rights(&self) -> bool {
        use Denial::*;
        matches!(self, NoDesk | NotCoordinator | OwnSide | Secret | NoSeat)
    }
}

impl From<Denial> for Cause {
    fn from(why: Denial) -> Self {
        Self::Campaign { why }
    }
}

impl From<Refusal> for Cause {
    fn from(why: Refusal) -> Self {
        Denial::Rules(why).into()
    }
}

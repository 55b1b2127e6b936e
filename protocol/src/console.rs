//! What the umpire is sent.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::record::Notice;
use crate::rules::{Scenario, Sides, View};
use crate::{BattleId, Hash, Millis, Opening, PublicKey, Remark, Sitting, Station, Telling};

/// All that the umpire needs to take up the battle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Console {
    pub battle: BattleId,
    pub server_key: PublicKey,
    /// The link of the record's header.
    pub first_link: Hash,
    pub scenario: Scenario,
    /// The truth of the latest few steps, oldest first, and none before number `have`.
    pub steps: Vec<Telling>,
    /// The truth, and what each side sees of it.
    pub view: View,
    pub views: Sides<View>,
    /// Null once the battle is over.
    pub opening: Option<Opening>,
    /// Those of the present opening. Earlier ones are in their steps.
    pub notices: Vec<Notice>,
    pub sitting: Sitting,
    /// Every player's seat.
    pub stations: Vec<Station>,
    /// The latest of each of his channels, oldest first.
    pub remarks: Vec<Remark>,
    /// The server's time.
    pub now: Millis,
}

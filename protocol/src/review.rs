//! Looking back over a battle: the routes under `api/reviews`.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::record::{Notice, Play, Verification};
use crate::report::is_default;
use crate::rules::{Entry, Order, Query, Scenario, Side, Sides, Subject, View, Viewer};
use crate::{BattleId, Closing, Commit, Hash, Millis, Nonce, Opening, Played, Report, Share};

/// The reply to `GET api/reviews/ID`, and to `POST api/reviews` with a record's file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Review {
    /// The battle's id, or for a file the first 16 bytes of its SHA-256.
    pub id: BattleId,
    /// Whether somebody brought it as a file. Otherwise it was fought on this server.
    pub uploaded: bool,
    /// Whether its header names this server's key.
    pub our_key: bool,
    /// These two are null if its header cannot be read.
    pub battle: Option<BattleId>,
    pub scenario: Option<Arc<Scenario>>,
    /// Whose view of it there is, the fullest first.
    pub viewers: Vec<Viewer>,
    /// How many steps can be read. They are numbered by their openings, from 0.
    pub steps: u32,
    /// Null for a seat's own view of a battle that is still going on.
    pub verification: Option<Verification>,
    /// The campaign for which it was fought here, if any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub campaign: Option<BattleId>,
}

/// One step as one viewer may know it. `GET api/reviews/ID/steps` gives several.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Telling {
    pub opening: Opening,
    pub closing: Closing,
    /// The cycle that it tells of; 0 for the deal and for deployment.
    pub cycle: u16,
    /// When it was resolved. Only a whole record has times.
    pub at: Option<Millis>,
    /// The orders that this viewer may see, seat by seat.
    pub received: Sides<Vec<Received>>,
    /// Whether time ran out for any of a side's seats.
    #[serde(default, skip_serializing_if = "is_default")]
    pub late: Sides<bool>,
    /// The notes that were written while the opening was open.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub notices: Vec<Notice>,
    pub entries: Vec<Entry>,
    /// The battle afterwards.
    pub view: View,
    pub open_share: Share,
    /// Only a whole record has it.
    pub sealed_share: Option<Share>,
    pub nonces: Sides<Nonce>,
    /// The link of its entry in the record.
    pub link: Hash,
}

/// A seat's final orders, as the server received them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Received {
    /// Its place on its side, from 0.
    pub seat: u8,
    pub at: Option<Millis>,
    pub revision: u32,
    pub nonce: Nonce,
    /// Time ran out, and these are what was left of the draft.
    pub late: bool,
    /// That of the seat's receipt.
    pub digest: Hash,
    pub orders: Vec<Order>,
}

impl Report {
    /// As a step of the replay of the side that was sent it.
    pub fn tell(&self, side: Side) -> Telling {
        let Self { opening, closing, cycle, open_share, nonces, late, link, .. } = *self;
        let mut received = Sides::<Vec<_>>::default();
        received[side].extend(self.played.as_ref().map(Played::received));
        received[side].extend(self.allies.iter().map(Play::received));
        received[side].sort_by_key(|it| it.seat);
        Telling {
            opening,
            closing,
            cycle,
            at: None,
            received,
            late,
            notices: self.notices.clone(),
            entries: self.entries.clone(),
            view: self.view.clone(),
            open_share,
            sealed_share: None,
            nonces,
            link,
        }
    }
}

impl Played {
    fn received(&self) -> Received {
        let Self { commit: Commit { seat, revision, nonce, receipt }, late, ref orders } = *self;
        let (digest, orders) = (receipt.digest, orders.clone());
        Received { seat, at: None, revision, nonce, late, digest, orders }
    }
}

/// `POST api/reviews/ID/why`. The reply is a `Why`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct AskWhy {
    pub viewer: Viewer,
    /// The number of the step.
    pub opening: u32,
    pub subject: Subject,
}

/// `POST api/reviews/ID/advice`: a question about the battle as a step began. The reply is an `Advice`.
#[derive(Clone, Debug, Serialize, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct AskWhatIf {
    pub viewer: Viewer,
    pub opening: u32,
    pub query: Query,
}

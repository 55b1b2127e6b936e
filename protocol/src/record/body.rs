//! What an entry of the record says.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Note;
use crate::report::is_default;
use crate::rules::{Change, Order, Outcome, Ruling, Scenario, Side, Sides, State, Witnessed};
use crate::{
    BattleId, Closing, Commit, Hash, Millis, Nonce, Pledge, PublicKey, Received, Shares, Signer,
    Statement,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Body {
    Header(Header),
    Opening(Pledge),
    Note(Note),
    Step(Arc<Step>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Header<Setting = Arc<Scenario>> {
    pub format: u32,
    /// The revision of the rules that fought it.
    pub engine: u32,
    pub battle: BattleId,
    pub key: PublicKey,
    /// With the rule data that the battle began with.
    pub scenario: Setting,
}

/// Closes the opening before it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step<Done = Act, Told = Witnessed> {
    pub at: Millis,
    pub shares: Shares,
    pub act: Done,
    pub events: Vec<Told>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Act {
    /// The armies were set out, and the hidden positions dealt.
    Deal {
        state: State,
    },
    Resolution {
        /// In the order of the seats.
        plays: Sides<Vec<Play>>,
        change: Change,
    },
    /// The battle was ended between cycles.
    Conclusion {
        outcome: Outcome,
        change: Change,
    },
    Ruling {
        ruling: Ruling,
        reason: String,
        change: Change,
    },
    /// The battle was taken back to how opening `to` found it.
    Rewind {
        to: u32,
        reason: String,
        change: Change,
    },
    /// The server was restored from a backup, and drew new shares.
    Restore {},
}

impl Act {
    pub fn closing(&self) -> Closing {
        match self {
            Self::Deal { .. } => Closing::Deal,
            Self::Resolution { .. } => Closing::Resolution,
            Self::Conclusion { .. } => Closing::Conclusion,
            Self::Ruling { .. } => Closing::Ruling,
            Self::Rewind { .. } => Closing::Rewind,
            Self::Restore {} => Closing::Restore,
        }
    }

    pub fn change(&self) -> Option<&Change> {
        match self {
            Self::Resolution { change, .. }
            | Self::Conclusion { change, .. }
            | Self::Ruling { change, .. }
            | Self::Rewind { change, .. } => Some(change),
            Self::Deal { .. } | Self::Restore {} => None,
        }
    }

    /// None, unless it is a resolution.
    pub fn plays(&self, side: Side) -> &[Play] {
        if let Self::Resolution { plays, .. } = self { &plays[side] } else { &[] }
    }

    pub fn nonces(&self) -> Sides<Nonce> {
        Sides::from_fn(|side| Play::nonce_of(self.plays(side)))
    }

    pub fn late(&self) -> Sides<bool> {
        Sides::from_fn(|side| self.plays(side).iter().any(|play| play.late))
    }
}

/// A seat's final orders, as they were received.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Play {
    /// Its place on its side, from 0.
    pub seat: u8,
    pub at: Millis,
    pub revision: u32,
    pub nonce: Nonce,
    pub orders: Vec<Order>,
    /// Time ran out, and these are what was left of the draft.
    #[serde(default, skip_serializing_if = "is_default")]
    pub late: bool,
}

impl Play {
    /// Signatures are deterministic, so this gives the same receipt whenever it is asked.
    pub fn commit(&self, battle: BattleId, opening: u32, side: Side, signer: &Signer) -> Commit {
        let Self { seat, revision, nonce, .. } = *self;
        let about =
            |digest| Statement::Orders { battle, opening, side, seat, revision, nonce, digest };
        let receipt = signer.receipt(Hash::of_json(&self.orders), about);
        Commit { seat, revision, nonce, receipt }
    }

    pub fn received(&self) -> Received {
        let Self { seat, at, revision, nonce, late, ref orders } = *self;
        let (digest, orders) = (Hash::of_json(orders), orders.clone());
        Received { seat, at: Some(at), revision, nonce, late, digest, orders }
    }

    pub(super) fn nonce_of(side: &[Self]) -> Nonce {
        Nonce::of_side(&Vec::from_iter(side.iter().map(|play| play.nonce)))
    }

    pub(super) fn orders_of(side: &[Self]) -> Vec<Order> {
        side.iter().flat_map(|play| play.orders.iter().cloned()).collect()
    }
}

//! What an entry of the record says.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::rules::{Change, Order, Outcome, Scenario, Side, Sides, State, Witnessed};
use crate::{
    BattleId, Closing, Commit, Hash, Millis, Nonce, Pledge, PublicKey, Shares, Signer, Statement,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Body {
    Header(Header),
    Opening(Pledge),
    Step(Arc<Step>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Header {
    pub format: u32,
    /// The revision of the rules that fought it.
    pub engine: u32,
    pub battle: BattleId,
    pub key: PublicKey,
    /// With the rule data that the battle began with.
    pub scenario: Arc<Scenario>,
}

/// Closes the opening before it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    pub at: Millis,
    pub shares: Shares,
    pub act: Act,
    pub events: Vec<Witnessed>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Act {
    /// The armies were set out, and the hidden positions dealt.
    Deal {
        state: State,
    },
    Resolution {
        plays: Sides<Play>,
        change: Change,
    },
    /// The battle was ended between cycles.
    Conclusion {
        outcome: Outcome,
        change: Change,
    },
}

impl Act {
    pub fn closing(&self) -> Closing {
        match self {
            Self::Deal { .. } => Closing::Deal,
            Self::Resolution { .. } => Closing::Resolution,
            Self::Conclusion { .. } => Closing::Conclusion,
        }
    }

    pub fn plays(&self) -> Option<&Sides<Play>> {
        if let Self::Resolution { plays, .. } = self { Some(plays) } else { None }
    }

    pub fn nonces(&self) -> Sides<Nonce> {
        self.plays().map_or_else(Sides::default, |plays| Sides::from_fn(|side| plays[side].nonce))
    }
}

/// A side's final orders, as they were received.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Play {
    pub at: Millis,
    pub revision: u32,
    pub nonce: Nonce,
    pub orders: Vec<Order>,
}

impl Play {
    /// Signatures are deterministic, so this gives the same receipt whenever it is asked.
    pub fn commit(&self, battle: BattleId, opening: u32, side: Side, signer: &Signer) -> Commit {
        let Self { revision, nonce, .. } = *self;
        let about = |digest| Statement::Orders { battle, opening, side, revision, nonce, digest };
        Commit { revision, nonce, receipt: signer.receipt(Hash::of_json(&self.orders), about) }
    }
}

//! What a side is told of each step of the record.

use std::time::Duration;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::record::{Notice, Play};
use crate::rules::{Entry, Order, Sides, View};
use crate::{Hash, Nonce, Share, Signature};

/// Milliseconds since 1970, in UTC.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Millis(#[ts(type = "number")] pub u64);

impl Millis {
    pub fn after(self, span: Duration) -> Self {
        Self(self.0.saturating_add(span.as_millis() as u64))
    }

    /// Nothing, if that time is the earlier.
    pub fn until(self, time: Self) -> Duration {
        Duration::from_millis(time.0.saturating_sub(self.0))
    }
}

/// A call for orders, which binds the server to its shares before any nonce is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Opening {
    /// 0 deals the hidden positions, 1 is deployment, and so on. It is not the cycle's number.
    pub number: u32,
    pub open_hash: Hash,
    pub sealed_hash: Hash,
    pub lots_hash: Hash,
    /// The link of its entry in the record.
    pub link: Hash,
}

/// How one opening was closed, as far as one side may know.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[ts(concrete(Told = Entry, Seen = View))]
pub struct Report<Told = Entry, Seen = View> {
    pub opening: Opening,
    pub closing: Closing,
    /// The cycle that it tells of; 0 for the deal and for deployment.
    pub cycle: u16,
    /// What happened, in order.
    pub entries: Vec<Told>,
    /// The battle afterwards.
    pub view: Seen,
    pub open_share: Share,
    /// Zeros where no orders were played.
    pub nonces: Sides<Nonce>,
    /// This seat's orders, if a cycle or deployment was resolved with any.
    pub played: Option<Played>,
    /// Those of the side's other seats.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub allies: Vec<Play>,
    /// Whether time ran out for any of a side's seats.
    #[serde(default, skip_serializing_if = "is_default")]
    pub late: Sides<bool>,
    /// The notes that were written while the opening was open.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub notices: Vec<Notice>,
    /// Empty until the battle ends; then the sealed share of every opening, by its number.
    pub sealed_shares: Vec<Share>,
    /// The link of its entry in the record.
    pub link: Hash,
    /// The server's word that `link` closes this opening of this battle.
    pub signature: Signature,
    /// For the link, `view`, `entries` and `notices`.
    pub receipt: Receipt,
}

/// The digest of what a side is shown of a step.
pub fn shown(view: &impl Serialize, entries: &[impl Serialize], notices: &[Notice]) -> Hash {
    match notices {
        [] => Hash::of_json(&(view, entries)),
        _ => Hash::of_json(&(view, entries, notices)),
    }
}

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Closing {
    /// The armies were set out, before any orders.
    Deal,
    /// Deployment or a cycle was resolved.
    Resolution,
    /// The battle was ended between cycles, with no dice.
    Conclusion,
    /// The umpire changed the table, or declared a result. No orders were played.
    Ruling,
    /// The umpire took the battle back to an earlier cycle.
    Rewind,
    /// The server was restored from a backup.
    Restore,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Played {
    pub orders: Vec<Order>,
    pub commit: Commit,
    /// Time ran out, and these are what was left of the draft.
    #[serde(default, skip_serializing_if = "is_default")]
    pub late: bool,
}

/// The server's word that it has a seat's orders.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Commit {
    /// The seat's place on its side, from 0.
    #[serde(default, skip_serializing_if = "is_default")]
    pub seat: u8,
    /// The seat's revision once it had committed.
    pub revision: u32,
    pub nonce: Nonce,
    pub receipt: Receipt,
}

/// The server's signature on something that it received or sent. docs/record.md has the layouts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Receipt {
    /// The hash of that thing's JSON.
    pub digest: Hash,
    pub signature: Signature,
}

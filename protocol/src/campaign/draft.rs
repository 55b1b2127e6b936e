//! A campaign's file, while its coordinator makes it ready.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use ts_rs::TS;

use crate::ListedUnit;
use crate::rules::campaign::{Campaign, PlaceId, Seat, TroopId};

/// `POST api/campaign-drafts`
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct AskCampaignDraft {
    pub source: DraftSource,
    pub change: Option<DraftChange>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum DraftSource {
    Shipped(String),
    /// TOML.
    Text(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum DraftChange {
    Enlist(Enlist),
    /// In the place of all its house rules.
    Rules(#[ts(type = "Record<string, unknown>")] Map<String, Value>),
}

/// An army list in the place of one player's units. His dummies stay.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct Enlist {
    pub seat: Seat,
    /// Without it, they start where the first of his old units did.
    pub at: Option<PlaceId>,
    pub units: Vec<ListedUnit>,
}

/// A sound file, and what it says.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
pub struct CampaignDraft {
    pub text: String,
    pub campaign: Campaign,
    /// Its house rules, as the file gives them.
    #[ts(type = "Record<string, unknown>")]
    pub rules: Map<String, Value>,
    pub enlisted: Option<Enlisted>,
}

/// What else came of taking in an army list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Enlisted {
    /// How many units it took the place of.
    pub replaced: u32,
    /// Other players' units whose general was one of those. They now have none.
    pub unled: Vec<TroopId>,
    /// The list gave starting orders, which a campaign leaves to each battle.
    pub orders_left_out: bool,
}

//! A campaign's story, in one language.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::rules::campaign::BattleNumber;

/// What one reader may know of one turn. Turn 0 is all before the first march.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Chapter {
    pub turn: u16,
    pub heading: String,
    pub passages: Vec<Passage>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Passage {
    pub text: String,
    /// The battle that it tells of.
    pub battle: Option<BattleNumber>,
    /// A battle, a place taken, or the end.
    pub major: bool,
}

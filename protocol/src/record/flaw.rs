use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::rules::{Improper, Side};

/// An entry of a record that does not hold.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema, thiserror::Error)]
#[error("entry {entry} (line {line}) {flaw}")]
pub struct Unsound {
    pub entry: u32,
    /// Counted from 1, blank lines included.
    pub line: usize,
    pub flaw: Flaw,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema, thiserror::Error)]
#[serde(tag = "code", content = "detail", rename_all = "kebab-case")]
pub enum Flaw {
    #[error("is missing or cut off, so the record is incomplete")]
    Incomplete,
    #[error("cannot be read: {0}")]
    Unreadable(String),
    #[error("is in record format {0}, which this version of Tinfield does not read")]
    Format(u32),
    #[error("is not there: entry {found} stands in its place")]
    OutOfPlace { found: u32 },
    #[error(
        "does not match its link in the chain, so it was changed or reformatted after it was written"
    )]
    Link,
    #[error("was not signed with the key in the header")]
    Signature,
    #[error("has a scenario that cannot be played: {0}")]
    Scenario(String),
    #[error("should be {0}")]
    Expected(String),
    #[error("comes after the end of the battle")]
    AfterTheEnd,
    #[error("changes a unit that is not in the battle")]
    UnknownUnit,
    #[error("has shares that do not match the hashes in its opening")]
    Shares,
    #[error("has dice that its key does not give: {address} shows {shown:?}, not {thrown:?}")]
    Dice { address: String, shown: Vec<u8>, thrown: Vec<u8> },
    #[error("has orders for {} that the rules do not allow", .0.name())]
    IllegalOrders(Side),
    #[error("is a ruling that the rules do not allow: {0}")]
    Improper(Improper),
    #[error("draws a lot with a share that its opening did not pledge")]
    LotShare,
    #[error("gives a lot another outcome than its share draws")]
    LotOutcome,
    #[error("is not what the rules make of its orders and dice: {0}")]
    Refought(String),
}

impl From<serde_json::Error> for Flaw {
    fn from(error: serde_json::Error) -> Self {
        // Each line is parsed alone, so the parser calls every one the first.
        Self::Unreadable(crate::excerpt(&error).replace(" at line 1 column ", " at column "))
    }
}

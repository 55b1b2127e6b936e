//! A rulebook in one language, for people to read.

use schemars::JsonSchema;
use serde::Serialize;
use tinfield_rules::{Origin, Rule};
use ts_rs::TS;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, JsonSchema)]
pub struct RuleEntry {
    pub name: Rule,
    /// Of the rule as a whole. Each paragraph and figure has its own.
    pub origin: Origin,
    pub title: String,
    pub paragraphs: Vec<Paragraph>,
    pub tables: Vec<RuleTable>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, JsonSchema)]
pub struct Paragraph {
    pub origin: Origin,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, JsonSchema)]
pub struct RuleTable {
    pub title: String,
    /// Empty for a plain list of names and values.
    pub head: Vec<String>,
    /// The first cell of each names the row.
    pub rows: Vec<Vec<Cell>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, JsonSchema)]
pub struct Cell {
    pub text: String,
    /// Where a figure comes from. A mere label has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub origin: Option<Origin>,
}

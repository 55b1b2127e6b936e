//! House rules in one language: those that may be made, and those that have been.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use crate::rules::geometry::Length;
use crate::rules::{Rule, Rulebook};

/// `POST api/house-rules`. The reply is a list of `Difference`s.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct AskDifferences {
    /// A `Scenario`'s `rules`, as they were sent.
    #[schemars(with = "serde_json::Value")]
    pub rules: Rulebook,
}

/// A value that is not the standard book's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Difference {
    /// Null for a value that is in none of the book's tables.
    pub rule: Option<Rule>,
    /// The rule's title.
    pub title: String,
    pub table: String,
    pub what: String,
    /// Either is null where those rules have no such value.
    pub standard: Option<String>,
    pub house: Option<String>,
}

/// The reply to `GET api/house-rules/BOOK`: every value that a scenario may change.
#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
pub struct HouseForm {
    /// The book's data, in the shape of a scenario's `rules`. A list is changed by giving all of it.
    #[ts(type = "Record<string, unknown>")]
    pub standard: Value,
    pub rules: Vec<FormRule>,
    /// The standard kinds of terrain.
    pub kinds: Vec<FormOption>,
    /// What any kind has. These keys go under `terrain.KIND`.
    pub kind: Vec<FormRow>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
pub struct FormRule {
    pub name: Rule,
    pub title: String,
    pub tables: Vec<FormTable>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
pub struct FormTable {
    pub title: String,
    pub rows: Vec<FormRow>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
pub struct FormRow {
    pub label: String,
    pub fields: Vec<FormField>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
pub struct FormField {
    /// With a list's items numbered from 0: `shoot.bow.ranges.2`.
    pub key: String,
    /// Empty for a row's only field.
    pub label: String,
    /// Null where the book has none.
    #[ts(type = "number | string | string[] | null")]
    pub standard: Value,
    pub input: FormInput,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, JsonSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum FormInput {
    Number {
        least: Length,
        most: Length,
        whole: bool,
    },
    /// A whole number of ticks, which people count in cycles.
    Ticks {
        least: Length,
        most: Length,
        a_cycle: u8,
    },
    Choice {
        options: Vec<FormOption>,
    },
    Several {
        options: Vec<FormOption>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, JsonSchema)]
pub struct FormOption {
    pub value: String,
    pub label: String,
}

//! An army list, as it was understood.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::rules::medieval::Arms;
use crate::rules::napoleonic::{Baptism, Class, Directive, Nation, Rank, Rating};
use crate::rules::{BookName, Formation, Kind};

/// The reply to `POST api/rosters`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct ArmyList {
    /// One for each row that is a unit. It is of no use while there are `faults`.
    pub units: Vec<ListedUnit>,
    /// A general for each brigade that the list names and gives none.
    pub brigadiers: Vec<ListedUnit>,
    pub book: Option<BookName>,
    /// Both of those in words: a row of headings, and a row for each.
    pub table: Vec<Vec<String>>,
    /// To choose from, if several of a workbook's have a list.
    pub sheets: Vec<String>,
    /// What is wrong or ambiguous.
    pub faults: Vec<ListRemark>,
    /// All that was left out, supplied or read as something else.
    pub notes: Vec<ListRemark>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct ListRemark {
    /// The same in any language.
    pub code: String,
    /// The sheet, the rows and the column in words. It is empty for the whole file.
    pub place: String,
    pub text: String,
}

/// A unit as a scenario's file has it, but for its side and its place.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[ts(optional_fields)]
pub struct ListedUnit {
    pub id: String,
    pub name: String,
    #[serde(rename = "type")]
    pub kind: Kind,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub figures: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub class: Option<Class>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub courage: Option<i8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub calibre: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub baptism: Option<Baptism>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub formation: Option<Formation>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub general: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rank: Option<Rank>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rating: Option<Rating>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub nation: Option<Nation>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub order: Option<Directive>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ranks: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spirit: Option<i8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub weapon: Option<Arms>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sidearm: Option<Arms>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shield: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pavise: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub knight: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub commander: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub leader: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub banner: Option<String>,
}

impl ListedUnit {
    /// With no `id` as yet.
    pub fn new(name: String, kind: Kind) -> Self {
        Self {
            id: String::new(),
            name,
            kind,
            figures: None,
            class: None,
            courage: None,
            calibre: None,
            baptism: None,
            formation: None,
            general: None,
            rank: None,
            rating: None,
            nation: None,
            order: None,
            ranks: None,
            spirit: None,
            weapon: None,
            sidearm: None,
            shield: None,
            pavise: None,
            knight: None,
            commander: None,
            leader: None,
            banner: None,
        }
    }
}

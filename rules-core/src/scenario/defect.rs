//! All that can be wrong with a scenario. The English is the command line's; the editor has words
//! of its own for each, in both languages.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::source::spelling;
use crate::geometry::{Length, Point};
use crate::medieval::Arms;
use crate::{BookName, Formation, Kind, Side};

/// A field named `unit` or `other` is a unit's `id`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema, thiserror::Error)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Defect {
    #[error("the file is longer than {most} bytes")]
    TooLong { most: u32 },
    #[error("this line is not UTF-8. Save the file as UTF-8")]
    NotUtf8,
    #[error("{detail}")]
    NotToml { detail: String },
    #[error("`{mark}` is a word processor's: write a plain `{plain}`")]
    Typography { mark: String, plain: String },
    #[error("this is a no-break space, as web pages have: type a plain space in its place")]
    NoBreakSpace,
    #[error("a line of ``` is a chat's or a manual's, and no part of the file: take it out")]
    CodeFence,
    #[error("unknown key `{word}`{}", hint(.nearest, .known))]
    UnknownKey { word: String, nearest: Option<String>, known: Vec<String> },
    #[error("unknown value `{word}`{}", hint(.nearest, .known))]
    UnknownValue { word: String, nearest: Option<String>, known: Vec<String> },
    #[error("missing key `{key}`")]
    MissingKey { key: String },
    #[error("expected {wanted}")]
    Unfit { wanted: Wanted },
    #[error("this number is far too large, or is negative where it cannot be")]
    Enormous,
    #[error("{what} must be from {least} to {most}, not {value}")]
    OutOfRange { what: String, least: String, most: String, value: String },
    #[error("this text must have from 1 to {most} characters")]
    TextLength { most: u32 },
    #[error("this text may not hold a tab or other control character, nor a name a line break")]
    ControlCharacter,
    #[error("{word:?} must be from 1 to {most} letters, digits, `-` and `_`")]
    BadId { word: String, most: u32 },
    #[error("there are {found} {what}, and the limit is {most}")]
    TooMany { what: Counted, found: u32, most: u32 },
    #[error("{} has {found} {what}, and the limit is {most}", .side.name())]
    ArmyTooLarge { side: Side, what: Counted, found: u32, most: u32 },
    #[error("only the {} book has `{key}`", .book.name())]
    OtherBook { book: BookName, key: String },

    #[error("no terrain is called `{word}`{}", hint(.nearest, .known))]
    UnknownTerrain { word: String, nearest: Option<String>, known: Vec<String> },
    #[error("a feature needs either an `area` or a `line`")]
    NoShape,
    #[error("a hill needs an `area`")]
    HillAsLine,
    #[error("only a hill has a level, and it is 1, 2 or 3")]
    BadLevel,
    #[error("[{}, {}] is off the {width} by {depth} cm table", .at.x, .at.y)]
    OffTable { at: Point, width: Length, depth: Length },
    #[error("a shape needs two different points at least")]
    NoLength,
    #[error("an area needs three corners that are not in one line")]
    NoArea,
    #[error("the outline crosses itself at [{}, {}]", .at.x, .at.y)]
    Crossing { at: Point },
    #[error("more than {most} features and their edges lie over or slant past [{}, {}]", .at.x, .at.y)]
    Tangled { at: Point, most: u16 },
    #[error("the two sides' deployment zones must not overlap or touch")]
    ZonesMeet,

    #[error("{} has no troops", .side.name())]
    NoTroops { side: Side },
    #[error("two units are called `{word}`")]
    SameId { word: String },
    #[error("no unit is called `{word}`{}", hint(.nearest, &[]))]
    UnknownUnit { word: String, nearest: Option<String> },
    #[error("the {} book has no type `{}`{}", .book.name(), spelling(.kind), hint(&None, .known))]
    OtherBooksType { book: BookName, kind: Kind, known: Vec<String> },
    #[error("a unit of type `{}` has no `{key}`", spelling(.kind))]
    NotItsKey { kind: Kind, key: String },
    #[error("a unit of type `{}` is never in formation `{}`", spelling(.kind), spelling(.formation))]
    NotItsFormation { kind: Kind, formation: Formation },
    #[error("there is no {pounds}-pounder: the calibres are {known:?}")]
    NoSuchCalibre { pounds: u8, known: Vec<u8> },
    #[error("a unit that arrives later cannot start hidden")]
    HiddenAndLate,
    #[error("{} has {dummies} dummies, but `units` places {placed}", .side.name())]
    FewerDummies { side: Side, dummies: u32, placed: u32 },
    #[error("`{other}` is not one of {}'s generals", .side.name())]
    NotItsGeneral { other: String, side: Side },
    #[error("`{other}` must outrank `{unit}` to command him")]
    Outranked { unit: String, other: String },
    #[error("{} has a commander already", .side.name())]
    SecondCommander { side: Side },
    #[error("`{unit}` lists {listed} men, leader and banner included, but has {figures}")]
    MoreMenThanFigures { unit: String, listed: u32, figures: u16 },
    #[error("only foot carry pikes or pavises, and `{unit}` is not foot")]
    OnlyFoot { unit: String },
    #[error("a man may have a `{}` only if that is his unit's weapon", spelling(.arms))]
    LoneShooter { arms: Arms },
    #[error("a `sidearm` is neither a pike nor a weapon that shoots")]
    BadSidearm,
    #[error("an engine's crew have no other weapon that shoots")]
    CrewShoots,

    #[error("`{unit}` is not wholly inside its side's zone: it covers {width} by {depth} cm")]
    OutsideZone { unit: String, width: Length, depth: Length },
    #[error("`{unit}` stands on `{other}`")]
    OnAFriend { unit: String, other: String },
    #[error("`{unit}` cannot stand in `{terrain}`")]
    BadGround { unit: String, terrain: String },
    #[error("`{unit}` cannot be deployed here")]
    NotHere { unit: String },
    #[error("`{unit}` must start in dead ground, but the enemy sees it")]
    Seen { unit: String },
    #[error("a flank march may take half the army, {most} figures, and has {figures}")]
    MarchTooLarge { figures: u16, most: u16 },
    #[error("a flank march needs one of its side's brigadiers to lead it")]
    MarchLeader,
    #[error("a flank march needs a cycle from 1 to {most}")]
    MarchCycle { most: u16 },
    #[error("a flank march may take {most} units")]
    MarchTooLong { most: u16 },
    #[error("a flank march needs troops of its own side that start on the table")]
    MarchTroops,
    #[error("a flank march must come in on an edge, by open ground outside the enemy's zone")]
    MarchEntry,

    #[error("a house value is never a printed one: put it under `house`")]
    Printed,
    #[error("`{key}` must run from the nearest to the farthest")]
    Unsorted { key: String },

    /// What only a rule case or a forged record can have wrong with it.
    #[error("{detail}")]
    Other { detail: String },
}

/// The kind of value that a key takes.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema, thiserror::Error,
)]
#[serde(rename_all = "kebab-case")]
pub enum Wanted {
    #[error("a whole number, without quotes")]
    Whole,
    #[error("a number, without quotes or a unit")]
    Number,
    #[error("`true` or `false`, without quotes")]
    Flag,
    #[error("a word in quotes")]
    Word,
    #[error(r#"a text in quotes, or {{ en = "...", ru = "..." }}"#)]
    Text,
    #[error("a point such as [60, 20.5]: two numbers, with a full stop for a decimal")]
    Point,
    #[error(r#"a man's name, or {{ name = "...", weapon = "...", shield = true, knight = true }}"#)]
    Man,
    #[error("a list in square brackets")]
    List,
    #[error("a table of keys, such as {{ key = value }}")]
    Table,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema, thiserror::Error,
)]
#[serde(rename_all = "kebab-case")]
pub enum Counted {
    #[error("units")]
    Units,
    #[error("figures")]
    Figures,
    #[error("features of terrain")]
    Features,
    #[error("points in all the terrain")]
    TerrainPoints,
    #[error("points in this shape")]
    ShapePoints,
    #[error("objectives")]
    Objectives,
    #[error("kinds of terrain")]
    Kinds,
    #[error("items in this list")]
    Items,
}

impl From<String> for Defect {
    fn from(detail: String) -> Self {
        Self::Other { detail }
    }
}

impl From<&str> for Defect {
    fn from(detail: &str) -> Self {
        detail.to_owned().into()
    }
}

fn hint(nearest: &Option<String>, known: &[String]) -> String {
    match nearest {
        Some(nearest) => format!(": did you mean `{nearest}`?"),
        None if known.is_empty() => String::new(),
        None => format!(": use one of {}", known.join(", ")),
    }
}

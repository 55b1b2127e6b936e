//! What the editor may offer in a book: its types, keys, values, kinds of terrain and limits.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Draft;
use crate::geometry::Length;
use crate::medieval::Arms;
use crate::napoleonic::{Baptism, Class, Directive, Nation, Rank, Rating};
use crate::scenario::source::{spelling, variants};
use crate::scenario::{ground, limits, roster, soundness};
use crate::*;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Palette {
    /// An empty table, to start from.
    pub blank: Draft,
    /// Those of the scenario's keys that only this book has.
    pub options: Vec<String>,
    pub types: Vec<UnitType>,
    pub brushes: BTreeMap<String, Brush>,
    /// The values of each key that takes one of a few.
    pub choices: BTreeMap<String, Vec<String>>,
    /// The least and the most for each key that takes a number, and the length of a text.
    pub ranges: BTreeMap<String, [i32; 2]>,
    /// The scenarios of this book that ship, and so can be started from.
    pub shipped: Vec<String>,
}

/// A type of unit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct UnitType {
    pub kind: Kind,
    /// Those that it may have, besides the keys of every unit.
    pub keys: Vec<String>,
    pub formations: Vec<Formation>,
    pub most_figures: u16,
    /// The `figures` and `ranks` for a new one, where the default of one man would be of no use.
    pub usual: Option<[u16; 2]>,
}

/// A kind of terrain.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Brush {
    pub effects: TerrainKind,
    /// It is usually drawn as a line.
    pub line: bool,
    /// It has a `level`, which is 1 unless given, and is always an area.
    pub height: bool,
}

impl Brush {
    pub(super) fn all(rules: &Rulebook) -> BTreeMap<String, Self> {
        let brush = |(kind, effects): (&String, &TerrainKind)| {
            let height = ground::is_height(effects);
            let is_narrow = matches!(effects.look, Look::Crest | Look::Wall | Look::Fence);
            let line =
                !height && (is_narrow || effects.width > Length::ZERO || kind == "earthwork");
            (kind.clone(), Self { effects: effects.clone(), line, height })
        };
        rules.common.terrain.iter().map(brush).collect()
    }
}

impl Palette {
    pub fn of(book: BookName) -> Self {
        let options = soundness::OPTIONS.iter().filter(|(_, only)| *only == book);
        let is_its = |name: &&str| {
            let line = format!("rulebook = \"{}\"", book.name());
            Scenario::source_of(name).is_some_and(|text| text.lines().any(|it| it == line))
        };
        Self {
            blank: blank(book),
            options: options.map(|(key, _)| (*key).to_owned()).collect(),
            types: book.kinds().iter().map(|&kind| UnitType::of(kind)).collect(),
            brushes: Brush::all(&Rulebook::standard(book)),
            choices: choices(),
            ranges: ranges(),
            shipped: Scenario::shipped_names().filter(is_its).map(String::from).collect(),
        }
    }
}

impl UnitType {
    fn of(kind: Kind) -> Self {
        let keys = roster::keys_of(kind).filter(|&(_, allowed)| allowed);
        let usual = match kind {
            Kind::Engine => Some([4, 1]),
            Kind::MediumHorse | Kind::HeavyHorse => Some([10, 2]),
            Kind::LightFoot | Kind::MediumFoot | Kind::HeavyFoot => Some([20, 2]),
            _ => None,
        };
        Self {
            kind,
            keys: keys.map(|(key, _)| key.to_owned()).collect(),
            formations: kind.formations().to_vec(),
            most_figures: kind.most_figures(),
            usual,
        }
    }
}

/// Medieval horse cover so much ground in a cycle that the armies must start farther apart.
fn blank(book: BookName) -> Draft {
    let rulebook = book.name();
    let (width, depth) = if book == BookName::Medieval { (200, 240) } else { (180, 120) };
    Draft(toml::toml! {
        name = "my-battle"
        title = { en = "A new battle", ru = "Новое сражение" }
        rulebook = rulebook
        table = { width = width, depth = depth }
        cycles = 16
        units = []
    })
}

fn choices() -> BTreeMap<String, Vec<String>> {
    fn all<T: DeserializeOwned>() -> Vec<String> {
        variants::<T>("?".into())
    }
    let is_sidearm = |word: &String| {
        toml::Value::from(word.as_str()).try_into().is_ok_and(|it: Arms| !it.wants_a_sidearm())
    };
    let choices = [
        ("fog", all::<Fog>()),
        ("artillery", all::<Artillery>()),
        ("weather", all::<Weather>()),
        ("edge", all::<Edge>()),
        ("class", all::<Class>()),
        ("calibre", limits::CALIBRES.map(spelling).to_vec()),
        ("baptism", all::<Baptism>()),
        ("rank", all::<Rank>()),
        ("rating", all::<Rating>()),
        ("nation", all::<Nation>()),
        ("order", all::<Directive>()),
        ("weapon", all::<Arms>()),
        ("sidearm", all::<Arms>().into_iter().filter(is_sidearm).collect()),
    ];
    choices.into_iter().map(|(key, values)| (key.to_owned(), values)).collect()
}

fn ranges() -> BTreeMap<String, [i32; 2]> {
    let cm = |length: Length| length.0 / Length::cm(1).0;
    let (cycles, points) = ([1, limits::CYCLES.into()], [0, u16::MAX.into()]);
    let ranges = [
        ("table", [cm(limits::LEAST_TABLE_SIDE), cm(limits::TABLE_SIDE)]),
        ("cycles", cycles),
        ("points", points),
        ("radius", [1, cm(limits::RADIUS)]),
        ("level", [1, limits::LEVELS.into()]),
        ("dummies", [0, limits::UNITS_A_SIDE as i32]),
        ("courage", [(*limits::COURAGE.start()).into(), (*limits::COURAGE.end()).into()]),
        ("spirit", [(*limits::SPIRIT.start()).into(), (*limits::SPIRIT.end()).into()]),
        ("id", [1, limits::ID as i32]),
        ("name", [1, limits::NAME as i32]),
        ("prose", [1, limits::PROSE as i32]),
    ];
    ranges.into_iter().map(|(key, range)| (key.to_owned(), range)).collect()
}

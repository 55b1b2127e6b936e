//! Each book's tables, as data. A battle pins the copy that it began with.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::geometry::{Length, Size};
use crate::{Factor, Modifier, Origin, TerrainKind, medieval, napoleonic};

/// Declares the strict, public structs that mirror a rulebook's file.
macro_rules! tables {
    ($($table:ident { $($(#[$attribute:meta])* $field:ident: $type:ty),* $(,)? })*) => {$(
        #[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[serde(deny_unknown_fields)]
        pub struct $table { $($(#[$attribute])* pub $field: $type,)* }
    )*};
}
pub(crate) use tables;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum BookName {
    Napoleonic,
    Medieval,
}

impl BookName {
    pub const ALL: [Self; 2] = [Self::Napoleonic, Self::Medieval];

    pub fn name(self) -> &'static str {
        match self {
            Self::Napoleonic => "napoleonic",
            Self::Medieval => "medieval",
        }
    }

    /// Its tables, as they ship.
    pub(crate) fn source(self) -> &'static str {
        match self {
            Self::Napoleonic => include_str!("../rulebooks/napoleonic.toml"),
            Self::Medieval => include_str!("../rulebooks/medieval.toml"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Book {
    Napoleonic(Box<napoleonic::Tables>),
    Medieval(Box<medieval::Tables>),
}

impl Book {
    pub fn name(&self) -> BookName {
        match self {
            Self::Napoleonic(_) => BookName::Napoleonic,
            Self::Medieval(_) => BookName::Medieval,
        }
    }
}

tables! {
    Rulebook { common: Common, book: Book }

    Common {
        cycle: CycleRules,
        sight: SightRules,
        marker: MarkerRules,
        cover: CoverRules,
        artillery: ArtilleryRules,
        terrain: BTreeMap<String, TerrainKind>,
    }
    CycleRules { stand_off: Length }
    SightRules { dead_ground: Length, crest: Length, fog: Length }
    MarkerRules { dummy: Size }
    CoverRules { behind_line: Length }
    ArtilleryRules { zones: Vec<GunZones>, effect: Effect, woods: Length }
    GunZones { from: u8, edges: [Length; 5] }
    Effect { close_order_infantry: [[[u8; 3]; 5]; 6], open_order_and_cavalry: [[[u8; 3]; 5]; 6] }
}

impl Rulebook {
    /// The book as it ships, with no house rules of a scenario's.
    pub fn standard(name: BookName) -> Self {
        fn read<T: serde::de::DeserializeOwned>(text: &str) -> T {
            toml::from_str(text).expect("a rulebook that ships is well formed")
        }
        let book = match name {
            BookName::Napoleonic => Book::Napoleonic(read(name.source())),
            BookName::Medieval => Book::Medieval(read(name.source())),
        };
        Self { common: read(include_str!("../rulebooks/common.toml")), book }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ByWeight<T> {
    pub light: T,
    pub medium: T,
    pub heavy: T,
}

/// What each factor is worth to one kind of roll, filed by where the figure comes from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Modifiers {
    pub printed: BTreeMap<Factor, i8>,
    pub house: BTreeMap<Factor, i8>,
}

impl Modifiers {
    /// The modifiers for these factors, each counted so many times.
    pub fn of(&self, factors: impl IntoIterator<Item = (Factor, i32)>) -> Vec<Modifier> {
        let modifier = |(factor, times): (Factor, i32)| {
            let house = self.house.get(&factor).map(|each| (each, Origin::House));
            let (&each, origin) =
                house.or(self.printed.get(&factor).map(|each| (each, Origin::Printed)))?;
            Some(Modifier { factor, value: i32::from(each) * times, origin })
        };
        let counted = factors.into_iter().filter(|factor| factor.1 != 0);
        counted.filter_map(modifier).filter(|modifier| modifier.value != 0).collect()
    }
}

//! The battles that come with the program.

use super::{Quick, Scenario};

const SHIPPED: &[(&str, &str)] = &[
    ("maida", include_str!("../../scenarios/maida.toml")),
    ("krasny", include_str!("../../scenarios/krasny.toml")),
    ("shevardino", include_str!("../../scenarios/shevardino.toml")),
    ("saltanovka", include_str!("../../scenarios/saltanovka.toml")),
    ("even-field", include_str!("../../scenarios/even-field.toml")),
    ("lake-peipus", include_str!("../../scenarios/lake-peipus.toml")),
    ("courtrai", include_str!("../../scenarios/courtrai.toml")),
    ("crecy", include_str!("../../scenarios/crecy.toml")),
    ("tourney-field", include_str!("../../scenarios/tourney-field.toml")),
];

/// It is begun by its name, and is in no list of battles.
const LESSON: (&str, &str) = ("lesson", include_str!("../../scenarios/lesson.toml"));

impl Scenario {
    pub fn shipped() -> Vec<Self> {
        SHIPPED.iter().filter_map(|(name, _)| Self::named(name)).collect()
    }

    pub fn shipped_names() -> impl Iterator<Item = &'static str> {
        SHIPPED.iter().map(|&(name, _)| name)
    }

    /// One that ships, or a quick battle.
    pub fn named(name: &str) -> Option<Self> {
        let Some(text) = Self::source_of(name) else {
            return Quick::named(name).map(Quick::scenario);
        };
        Some(Self::from_toml(text).expect("a scenario that ships is sound"))
    }

    /// The file that a shipped scenario is read from.
    pub fn source_of(name: &str) -> Option<&'static str> {
        let mut all = SHIPPED.iter().chain([&LESSON]);
        all.find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|&(_, text)| text)
    }
}

#[cfg(test)]
mod lesson;

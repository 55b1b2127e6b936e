//! The campaigns that come with the program.

use super::Campaign;

const SHIPPED: &[(&str, &str)] = &[
    ("smolensk", include_str!("../../campaigns/smolensk.toml")),
    ("border-war", include_str!("../../campaigns/border-war.toml")),
    ("club-league", include_str!("../../campaigns/club-league.toml")),
];

impl Campaign {
    pub fn shipped_names() -> impl Iterator<Item = &'static str> {
        SHIPPED.iter().map(|&(name, _)| name)
    }

    pub fn named(name: &str) -> Option<Self> {
        Some(Self::from_toml(Self::source_of(name)?).expect("a campaign that ships is sound"))
    }

    /// The file that a shipped campaign is read from.
    pub fn source_of(name: &str) -> Option<&'static str> {
        SHIPPED.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|&(_, text)| text)
    }
}

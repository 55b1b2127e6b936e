//! A campaign in words.

/// A message of `campaign.ftl`, with its arguments.
macro_rules! say {
    ($annalist:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {{
        let arguments = [$((stringify!($name), fluent_bundle::FluentValue::from($value))),*];
        $annalist.say(&$key, arguments)
    }};
}

mod chronicle;
mod events;
mod rulings;
mod tables;

use fluent_bundle::{FluentArgs, FluentValue};
use tinfield_protocol::rules::campaign::{Campaign, FactionId, Format, Seat, TroopId};
use tinfield_protocol::rules::{BookName, Kind, Text};

use super::{Catalogue, Language};

pub struct Annalist<'a> {
    campaign: &'a Campaign,
    catalogue: Catalogue,
}

impl<'a> Annalist<'a> {
    pub fn new(language: Language, campaign: &'a Campaign) -> Self {
        let book = match &campaign.format {
            Format::Map { blank } => blank.rulebook,
            Format::League { .. } => BookName::Napoleonic,
        };
        Self { campaign, catalogue: Catalogue::new(language, book) }
    }

    fn is_league(&self) -> bool {
        matches!(self.campaign.format, Format::League { .. })
    }

    /// A force goes by its first general, or else its first unit.
    fn force(&self, units: &[TroopId]) -> String {
        let general = units.iter().find(|&&unit| self.campaign[unit].muster.kind == Kind::General);
        say!(
            self,
            "force",
            first = self.unit(*general.unwrap_or(&units[0])),
            others = units.len() - 1
        )
    }

    fn seat(&self, Seat { faction, player }: Seat) -> String {
        say!(self, "seat", faction = self.factions(&[faction]), player = player)
    }

    fn factions(&self, factions: &[FactionId]) -> String {
        Vec::from_iter(factions.iter().map(|&it| self.text(&self.campaign[it].name))).join(", ")
    }

    fn unit(&self, unit: TroopId) -> String {
        self.text(&self.campaign[unit].muster.name)
    }

    fn man(&self, unit: TroopId, man: u16) -> String {
        let retinue = self.campaign[unit].muster.retinue.as_ref();
        let name = retinue.and_then(|it| it.men.get(usize::from(man))?.name.as_ref());
        name.map_or_else(|| say!(self, "man", number = man + 1), |name| self.text(name))
    }

    fn text(&self, text: &Text) -> String {
        self.catalogue.language.of(text).to_owned()
    }

    fn say<const N: usize>(&self, key: &str, arguments: [(&str, FluentValue); N]) -> String {
        self.catalogue.say(&format!("campaign-{key}"), &FluentArgs::from_iter(arguments))
    }
}

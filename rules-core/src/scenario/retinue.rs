//! The men of a medieval unit, as a file lists them and as the rules need them.

use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use ts_rs::TS;

use super::roster::UnitEntry;
use super::source::{Node, Problems};
use super::text::{Name, Written};
use super::{Defect, Muster, limits};
use crate::medieval::{Arms, Kit, Man, Retinue, Role};
use crate::{Kind, Rule};

/// A particular man. Whatever he is not given, he has as the rest of his unit do.
#[derive(Default, Deserialize, TS)]
#[serde(deny_unknown_fields, remote = "Self")]
#[ts(rename = "DraftMan", optional_fields)]
pub(super) struct ManEntry {
    #[ts(as = "Option<Written>")]
    name: Option<Name>,
    weapon: Option<Arms>,
    shield: Option<bool>,
    knight: Option<bool>,
}

/// A man as a file gives him: by his name alone, or in full.
#[derive(TS)]
#[ts(untagged)]
#[expect(dead_code, reason = "it only gives the client its type")]
pub(super) enum DraftRanker {
    Named(String),
    Described(ManEntry),
}

impl<'de> Deserialize<'de> for ManEntry {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self::default())
    }
}

impl<'de> Visitor<'de> for ManEntry {
    type Value = Self;

    fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        std::fmt::Display::fmt(&super::Wanted::Man, formatter)
    }

    fn visit_str<E: Error>(self, name: &str) -> Result<Self, E> {
        Ok(Self { name: Some(Name::default().visit_str(name)?), ..self })
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Self, A::Error> {
        Self::deserialize(MapAccessDeserializer::new(map))
    }
}

impl UnitEntry {
    pub(super) fn retinue(&self, figures: u16) -> Retinue {
        let weapon = self.weapon.unwrap_or(Arms::Sword);
        let pavise = self.pavise.unwrap_or_default();
        let kit = Kit {
            weapon,
            sidearm: self.sidearm.or(weapon.wants_a_sidearm().then_some(Arms::Sword)),
            shield: self.shield.unwrap_or(pavise),
            knight: self.knight.unwrap_or_default(),
        };
        let unlisted = ManEntry::default();
        let banner = self.banner.as_ref().or((figures > 1).then_some(&unlisted));
        let mut men = vec![self.leader.as_ref().unwrap_or(&unlisted).man(kit, Some(Role::Leader))];
        men.extend(banner.map(|entry| entry.man(kit, Some(Role::Banner))));
        men.extend(self.men.iter().map(|entry| entry.man(kit, None)));
        Retinue { kit, pavise, ranks: self.ranks.unwrap_or(1), commander: self.commander, men }
    }
}

impl ManEntry {
    fn man(&self, kit: Kit, role: Option<Role>) -> Man {
        let kit = Kit {
            weapon: self.weapon.unwrap_or(kit.weapon),
            sidearm: kit.sidearm.filter(|_| self.weapon.is_none_or(Arms::wants_a_sidearm)),
            shield: self.shield.unwrap_or(kit.shield),
            knight: self.knight.unwrap_or(kit.knight),
        };
        Man { name: self.name.clone().map(|name| name.0), role, kit }
    }
}

pub(super) fn check(unit: &Muster, retinue: &Retinue, node: Node, problems: &mut Problems) {
    let Retinue { kit, pavise, ranks, men, .. } = retinue;
    problems.within(node.key("spirit"), "`spirit`", unit.courage, limits::SPIRIT);
    problems.within(node.key("ranks"), "`ranks`", *ranks, 1..=unit.figures.max(1));
    let mut refuse = |key: &str, defect: Defect| {
        problems.add(node.key(key), defect).under(Rule::TroopsKinds);
    };
    if men.len() > unit.figures.max(1).into() {
        let (listed, figures) = (men.len() as u32, unit.figures);
        refuse("men", Defect::MoreMenThanFigures { unit: unit.key.clone(), listed, figures });
    }
    let is_afoot = matches!(unit.kind, Kind::LightFoot | Kind::MediumFoot | Kind::HeavyFoot);
    let kits = || men.iter().map(|man| &man.kit).chain([kit]);
    if !is_afoot && (*pavise || kits().any(|kit| kit.weapon.is_pike())) {
        refuse("weapon", Defect::OnlyFoot { unit: unit.key.clone() });
    }
    if let Some(other) = kits().find(|it| it.weapon.missile().is_some() && it.weapon != kit.weapon)
    {
        refuse("men", Defect::LoneShooter { arms: other.weapon });
    }
    if kits().filter_map(|kit| kit.sidearm).any(|it| it.is_pike() || it.missile().is_some()) {
        refuse("sidearm", Defect::BadSidearm);
    }
    if unit.kind == Kind::Engine && kit.weapon.missile().is_some() {
        refuse("weapon", Defect::CrewShoots);
    }
}

//! `fire.zones` and `fire.arc`: what a unit fires, from where, and how far.

use crate::geometry::{Angle, Footprint, Length};
use crate::napoleonic::Drill;
use crate::*;

const ZONES: i32 = 6;

impl Weapon {
    pub(super) fn is_artillery(self) -> bool {
        !matches!(self, Self::Musket | Self::Carbine)
    }
}

impl From<Ammunition> for Weapon {
    fn from(ammunition: Ammunition) -> Self {
        match ammunition {
            Ammunition::Canister => Self::Canister,
            Ammunition::Shot => Self::Shot,
            Ammunition::Shell => Self::Shell,
        }
    }
}

impl Drill<'_> {
    /// One for each weapon that a unit can fire as it stands.
    pub fn fields_of_fire(self, unit: &Unit) -> Vec<FieldOfFire> {
        let weapons: &[Weapon] = match unit.kind {
            _ if self.may_fire(unit).is_err() => &[],
            kind if kind.is_battery() => &[Weapon::Canister, Weapon::Shot, Weapon::Shell],
            kind if kind.is_cavalry() => &[Weapon::Carbine],
            _ => &[Weapon::Musket],
        };
        weapons.iter().map(|&weapon| self.field_of_fire(unit, weapon)).collect()
    }

    fn field_of_fire(self, unit: &Unit, weapon: Weapon) -> FieldOfFire {
        if self.fires_by_tables(weapon) {
            return FieldOfFire {
                weapon,
                spread: self.spread(unit),
                zones: self.table_zones(unit, weapon),
            };
        }
        let fire = &self.tables.fire;
        let is_heavy = self.scenario[unit.id].calibre >= Some(fire.heavy_from);
        let zones = match (weapon, is_heavy) {
            (Weapon::Musket, _) => &fire.musket,
            (Weapon::Carbine, _) => &fire.carbine,
            (Weapon::Canister, false) => &fire.light_canister,
            (Weapon::Canister, true) => &fire.heavy_canister,
            (_, false) => &fire.light_shot,
            (_, true) => &fire.heavy_shot,
        };
        let height = zones.height.filter(|_| self.ground.height(&unit.footprint()) > 0);
        let zone = zones.zone + height.unwrap_or_default();
        FieldOfFire {
            weapon,
            spread: self.spread(unit),
            zones: (1..=ZONES).map(|count| zone * count).collect(),
        }
    }

    /// How far a battery's shot carries from where it stands.
    pub(in crate::napoleonic) fn long_range(self, battery: &Unit) -> Length {
        self.field_of_fire(battery, Weapon::Shot).reach()
    }

    pub(super) fn spread(self, unit: &Unit) -> Angle {
        if unit.formation == Formation::Open {
            self.tables.fire.open_arc
        } else {
            self.tables.fire.formed_arc
        }
    }

    /// `fire.hit`: how many dice one face of a unit throws.
    pub(super) fn hit_dice(self, unit: &Unit, face: usize) -> u16 {
        // `terrain.built-up`: at most half of a garrison fires from one side.
        let manning = unit.shares().map(|shares| shares[face].min(unit.figures / 2));
        let files = manning.unwrap_or_else(|| self.tables.files(unit.formation, unit.figures));
        match unit.kind {
            kind if kind.is_battery() => 1,
            _ if unit.formation == Formation::Open => files,
            kind if kind.is_cavalry() => files / 2,
            _ => (files + 1) / 3,
        }
    }
}

/// A square or a garrison fires from each of its sides, and any other unit from its front.
pub(super) fn faces(
    footprint: Footprint,
    formation: Formation,
) -> impl ExactSizeIterator<Item = Footprint> {
    let sides = if matches!(formation, Formation::Square | Formation::Garrison) { 4 } else { 1 };
    (0..sides).map(move |side| footprint.side(side))
}

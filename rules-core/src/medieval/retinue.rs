//! `troops.kinds`: a unit's men as the scenario lists them. None of this changes in a battle.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Text, Weapon, is_default};

/// Its men are numbered from 0, and each keeps his number for good.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Retinue {
    /// What each man has, but for those in `men`.
    pub kit: Kit,
    /// They bear man-high shields.
    #[serde(default, skip_serializing_if = "is_default")]
    pub pavise: bool,
    pub ranks: u16,
    /// Its leader commands the army.
    #[serde(default, skip_serializing_if = "is_default")]
    pub commander: bool,
    /// The particular men, who have the first numbers.
    pub men: Vec<Man>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Man {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<Text>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub role: Option<Role>,
    pub kit: Kit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    Leader,
    Banner,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Kit {
    pub weapon: Arms,
    /// What he has in hand once his unit has changed weapon.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sidearm: Option<Arms>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub shield: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub knight: bool,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS, JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
pub enum Arms {
    Knife,
    Sword,
    Spear,
    Lance,
    #[serde(rename = "pike-3")]
    Pike3,
    #[serde(rename = "pike-5")]
    Pike5,
    #[serde(rename = "pike-7")]
    Pike7,
    Mace,
    Axe,
    Hammer,
    Halberd,
    Bow,
    Crossbow,
    Handgun,
}

impl Retinue {
    pub fn kit_of(&self, man: u16) -> Kit {
        self.men.get(usize::from(man)).map_or(self.kit, |man| man.kit)
    }

    pub fn role_of(&self, man: u16) -> Option<Role> {
        self.men.get(usize::from(man))?.role
    }

    /// The number of the man who has this role.
    pub fn bearer(&self, role: Role) -> Option<u16> {
        (0..).zip(&self.men).find(|(_, man)| man.role == Some(role)).map(|(number, _)| number)
    }
}

impl Kit {
    pub fn in_hand(self, sidearms: bool) -> Arms {
        self.sidearm.filter(|_| sidearms).unwrap_or(self.weapon)
    }
}

impl Arms {
    pub fn is_pike(self) -> bool {
        matches!(self, Self::Pike3 | Self::Pike5 | Self::Pike7)
    }

    /// A spear of any length.
    pub fn is_long(self) -> bool {
        self.is_pike() || matches!(self, Self::Spear | Self::Lance)
    }

    /// `melee.striking`
    pub fn is_striking(self) -> bool {
        matches!(self, Self::Mace | Self::Axe | Self::Hammer | Self::Halberd)
    }

    pub fn missile(self) -> Option<Weapon> {
        match self {
            Self::Bow => Some(Weapon::Bow),
            Self::Crossbow => Some(Weapon::Crossbow),
            Self::Handgun => Some(Weapon::Handgun),
            _ => None,
        }
    }

    /// It is of no use in a duel.
    pub(crate) fn wants_a_sidearm(self) -> bool {
        self.is_pike() || self.missile().is_some()
    }
}

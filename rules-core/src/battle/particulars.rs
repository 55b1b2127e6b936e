//! The how and the why that events name.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Weapon {
    Musket,
    Carbine,
    Canister,
    Shot,
    Shell,
    Bow,
    Crossbow,
    Handgun,
}

/// `fire.duration`: for how much of the cycle fire counts. Its number is that in halves.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS, JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
pub enum Spell {
    /// It can put the target under fire, but takes no figure.
    Quarter,
    Half,
    Whole,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Downfall {
    NoFiguresLeft,
    GunsTaken,
    GunSmashed,
    /// Its gunners fled, with no team to bring it off.
    GunAbandoned,
    FledTheTable,
    /// It fled, and had no way out.
    Surrendered,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum MeleeResult {
    Even,
    Beaten,
    Routed,
}

/// `guns.equipment`
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS, JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
pub enum Damage {
    GunSilenced,
    GunSmashed,
    TeamBolted,
    TeamKilled,
    CaissonExploded,
}

/// Why a unit wavers, or must test its morale.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS, JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
pub enum Shock {
    Losses,
    FirstFire,
    Bombarded,
    Balked,
    Attacked,
    FastRetreat,
    RetreatUnderThreat,
    RetreatWavering,
    GeneralDead,
    HalfStrength,
    GeneralLeft,
    TenthLost,
    LeaderFell,
    BannerFell,
    FriendsFlee,
}

/// `general.risk`
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum GeneralFate {
    Unhurt,
    Unhorsed,
    Wounded,
    LeavesTheField,
    Captured,
    MortallyWounded,
}

//! A battle before it begins: the table, the armies, the terms of victory and the rules. All of it
//! is public.

mod defect;
mod deployment;
pub mod draft;
mod file;
mod generate;
mod ground;
pub(crate) mod house_rules;
pub mod limits;
mod retinue;
mod roster;
mod shipped;
mod slips;
mod soundness;
pub(crate) mod source;
#[cfg(test)]
mod tests;
pub(crate) mod text;

pub use defect::{Counted, Defect, Wanted};
pub(crate) use file::{ArmyEntry, ObjectiveEntry, Setting};
pub use generate::{BattleSize, Quick};
pub(crate) use ground::FeatureEntry;
pub(crate) use roster::{Plight, UnitEntry};
pub use slips::nearest;
pub(crate) use soundness::check_key;
pub use source::Problem;
pub use text::is_control;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::battle::Opaque;
use crate::geometry::{Angle, Length, Point, Polygon, Pose, Size};
use crate::medieval::Retinue;
use crate::napoleonic::{Baptism, Class, Directive, Nation, Rank, Rating};
use crate::{BookName, Feature, Formation, Kind, Rulebook, Side, Sides, UnitId};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Scenario {
    /// What the command line calls it.
    pub name: String,
    pub title: Text,
    pub description: Text,
    pub rulebook: BookName,
    /// `width` runs east and `depth` north.
    pub table: Size,
    /// The last cycle. A rule case has none, and never ends.
    pub cycles: Option<u16>,
    pub fog: Fog,
    pub artillery: Artillery,
    /// Whether divisions and brigades are under orders.
    pub command: bool,
    pub weather: Weather,
    /// `move.ground`: where assembled engines may move.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub engine_ground: Option<Polygon>,
    pub armies: Sides<Army>,
    pub terrain: Vec<Feature>,
    pub objectives: Vec<Objective>,
    pub points: Points,
    /// Every unit of both sides, dummies included, by [`UnitId`].
    pub muster: Vec<Muster>,
    /// Whether `rules` were other than the standard book's when the scenario was read.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub house_ruled: bool,
    #[ts(skip)]
    #[schemars(with = "Opaque")]
    pub rules: Rulebook,
}

impl std::ops::Index<UnitId> for Scenario {
    type Output = Muster;
    fn index(&self, id: UnitId) -> &Muster {
        &self.muster[id.index()]
    }
}

/// Words of the scenario's own. English stands in for a missing translation.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Text {
    pub en: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ru: Option<String>,
}

/// How the fire of guns is worked out: by `fire.zones`, or by the tables of `guns.effect`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Artillery {
    #[default]
    Zones,
    Tables,
}

/// `shoot.weather`
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Weather {
    #[default]
    Clear,
    Rain,
    Mud,
    Fog,
}

/// `marker.fog`: how units that no enemy sees are shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Fog {
    #[default]
    Markers,
    Blind,
    Open,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Army {
    pub name: Text,
    pub briefing: Text,
    /// The edge that it flees to.
    pub edge: Edge,
    /// Where it deploys.
    pub zone: Polygon,
    /// Where its troops may march off the table and be saved.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub exit: Option<Polygon>,
    /// Its leader starts with this as his deployment order, which the player may replace.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub flank_march: Option<FlankMarch>,
}

/// `command.flank-march`, as a scenario suggests it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct FlankMarch {
    pub leader: UnitId,
    /// In their order of battle.
    pub units: Vec<UnitId>,
    pub cycle: u16,
    pub at: Point,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Edge {
    North,
    East,
    South,
    West,
}

impl Edge {
    /// The direction in which it lies.
    pub fn outward(self) -> Angle {
        Angle::degrees(90 * self as i32)
    }
}

/// A side takes it by ending a cycle with steady troops within its radius and no such enemy there,
/// and keeps it until the enemy does the same.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Objective {
    pub name: Text,
    pub at: Point,
    pub radius: Length,
    pub points: u16,
    /// Who holds it at the start.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub held: Option<Side>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Points {
    /// For each enemy figure lost.
    pub enemy_lost: u16,
    /// For each figure brought off by the side's exit.
    pub saved: u16,
}

impl Default for Points {
    fn default() -> Self {
        Self { enemy_lost: 1, saved: 0 }
    }
}

/// A unit as the scenario lists it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Muster {
    /// Its `id` in the scenario's file.
    pub key: String,
    pub name: Text,
    pub side: Side,
    pub kind: Kind,
    pub class: Class,
    /// The medieval book calls it spirit.
    pub courage: i8,
    /// The figures that it begins the battle with; one for a general, none for a dummy.
    pub figures: u16,
    pub formation: Formation,
    pub start: Start,
    /// Pounds, for a battery.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub calibre: Option<u8>,
    pub baptism: Baptism,
    /// Its general or, for a general, his superior.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub general: Option<UnitId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub commission: Option<Commission>,
    /// Of medieval troops, which have no class or baptism.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub retinue: Option<Retinue>,
}

/// `battle.deploy`: how a unit comes to the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(tag = "how", rename_all = "kebab-case")]
pub enum Start {
    /// Its suggested position.
    Deployed { pose: Pose },
    /// A suggested position in dead ground. A side's are dealt afresh among those who have one.
    Hidden { pose: Pose },
    /// It appears here as this cycle opens, or as soon after as there is room.
    Arrives { pose: Pose, cycle: u16 },
    /// A dummy to be placed at deployment or split off later.
    InHand,
}

impl Start {
    pub fn pose(self) -> Option<Pose> {
        match self {
            Self::Deployed { pose } | Self::Hidden { pose } | Self::Arrives { pose, .. } => {
                Some(pose)
            }
            Self::InHand => None,
        }
    }
}

/// What only a general has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Commission {
    pub rank: Rank,
    pub rating: Rating,
    pub nation: Nation,
    /// The order that he starts under, in a battle with the rules of command.
    pub order: Directive,
}

//! What the Napoleonic book remembers of a unit from one cycle to the next.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::battle::is_default;
use crate::geometry::Point;
use crate::{GeneralFate, Tick, UnitId};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Condition {
    /// `move.disorder`: how long it must still stand to re-form.
    #[serde(skip_serializing_if = "is_default")]
    pub reforming: Tick,
    /// Part-way through a manoeuvre, which disorders it until it ends.
    #[serde(skip_serializing_if = "is_default")]
    pub manoeuvring: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub baptism: Baptism,
    /// It has already wavered for being down to half its figures.
    #[serde(skip_serializing_if = "is_default")]
    pub halved: bool,
    /// It has already been found to have lost more than half.
    #[serde(skip_serializing_if = "is_default")]
    pub shattered: bool,
    /// For how many cycles running a battery has fired; once tired, it stays so until rested.
    #[serde(skip_serializing_if = "is_default")]
    pub cycles_firing: u8,
    #[serde(skip_serializing_if = "is_default")]
    pub cycles_resting: u8,
    /// `guns.last-shot`: a battery moved or fired in the cycle before.
    #[serde(skip_serializing_if = "is_default")]
    pub was_busy: bool,
    /// `guns.equipment`: the last cycle in which its gun is silent.
    #[serde(skip_serializing_if = "is_default")]
    pub silent_until: Option<u16>,
    /// The last cycle in which its team is away; for a team that is killed, the last there is.
    #[serde(skip_serializing_if = "is_default")]
    pub no_team_until: Option<u16>,
    #[serde(skip_serializing_if = "is_default")]
    pub caissons_lost: u8,
    #[serde(skip_serializing_if = "is_default")]
    pub no_ammunition: bool,
    /// `terrain.built-up`: only houses that it began the battle in cover it without its occupying them.
    #[serde(skip_serializing_if = "is_default")]
    pub has_moved: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub garrison: Option<Garrison>,
    /// It has heard of the loss of its general.
    #[serde(skip_serializing_if = "is_default")]
    pub mourns: bool,
    /// What last befell this general, until he or a successor is back in command.
    #[serde(skip_serializing_if = "is_default")]
    pub mishap: Option<Mishap>,
    #[serde(skip_serializing_if = "is_default")]
    pub successor: bool,
}

/// The built-up area that a unit holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Garrison {
    pub feature: u16,
    /// The weights by which its figures are shared among the sides, clockwise from its front.
    pub shares: [u16; 4],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mishap {
    pub fate: GeneralFate,
    pub cycle: u16,
}

/// The worst fire that a unit has yet been under.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    TS,
    JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
pub enum Baptism {
    None,
    Fire,
    #[default]
    Artillery,
}

/// `troops.class`: A is the best.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    TS,
    JsonSchema,
)]
pub enum Class {
    A,
    B,
    #[default]
    C,
    D,
    E,
    F,
}

/// `general.chain`
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS, JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
pub enum Rank {
    Brigade,
    Division,
    Chief,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Rating {
    Gifted,
    #[default]
    Ordinary,
    Inept,
}

/// `command.initiative`
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Nation {
    French,
    British,
    /// After 1810.
    Prussian,
    OldPrussian,
    Austrian,
    Russian,
    #[default]
    Other,
}

/// `command.orders`: the order that a division or a brigade is under.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Directive {
    #[default]
    Attack,
    Move,
    /// `command.march`: Move, at the rate of a march.
    March,
    Defend,
    Reserve,
    Retreat,
}

impl Directive {
    pub const ALL: [Self; 6] =
        [Self::Attack, Self::Move, Self::March, Self::Defend, Self::Reserve, Self::Retreat];
}

/// What a general of division or brigade has been told to do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Mission {
    pub order: Directive,
    /// A new order on its way to him.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub courier: Option<Courier>,
    /// His division's march has stopped for the time being.
    #[serde(default, skip_serializing_if = "is_default")]
    pub halted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Courier {
    pub order: Directive,
    pub at: Point,
}

/// `command.flank-march`: a unit's part in one, until it arrives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Flanking {
    pub leader: UnitId,
    /// The first cycle in which it may arrive.
    pub cycle: u16,
    /// In the order of battle; the leader's is 0.
    pub place: u16,
}

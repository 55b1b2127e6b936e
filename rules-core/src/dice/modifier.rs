use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Origin;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(from = "Row", into = "Row")]
#[ts(type = "[factor: Factor, value: number, origin: Origin]")]
pub struct Modifier {
    pub factor: Factor,
    pub value: i32,
    pub origin: Origin,
}

/// As it is written. Every roll repeats its modifiers, and their fields' names would be half of each.
type Row = (Factor, i32, Origin);

impl From<Modifier> for Row {
    fn from(Modifier { factor, value, origin }: Modifier) -> Self {
        (factor, value, origin)
    }
}

impl From<Row> for Modifier {
    fn from((factor, value, origin): Row) -> Self {
        Self { factor, value, origin }
    }
}

/// What a modifier is for.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS, JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
pub enum Factor {
    // Fire
    GoodClass,
    PoorClass,
    Shell,
    StationaryTarget,
    ShellInTheOpen,
    TargetInCover,
    TargetOnHeight,
    DeepOrEnfiladed,
    OpenOrder,
    UnderFire,
    GunnersLost,
    Wavering,
    Disordered,
    Tired,
    // Morale and charges
    GeneralNear,
    InCover,
    SteepSlope,
    Supported,
    GeneralLost,
    Attacked,
    CaughtUnready,
    UnderFireOrThreat,
    Unsupported,
    Losses,
    FriendsInFlight,
    WonMelee,
    SquareAgainstCavalry,
    FlankOrRear,
    FacingSquare,
    // Melee
    Charging,
    ProperCavalryCharge,
    WeightOfHorse,
    CavalryAgainstFoot,
    SteadyLine,
    Numbers,
    GeneralAttached,
    OpenOrderOrGunners,
    // Command
    Gifted,
    Inept,
    // Self-possession and morale, in the medieval book
    Formed,
    CommanderNear,
    NoSpears,
    FelledMore,
    QuarterLost,
    LeaderOrBannerLost,
    // Shooting
    MassedTarget,
    FastTarget,
    OverFriends,
    Rain,
    Piercing,
    ShieldToTheFront,
    // Collisions and duels
    HeavyOrGalloping,
    FormedFoot,
    Impetus,
    Momentum,
    Equipment,
    Shield,
    Knight,
    MountedAgainstFoot,
    HigherGround,
    EdgedWeapon,
    StrikingWeapon,
    AgainstFlank,
    AgainstRear,
}

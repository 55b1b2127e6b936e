use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Formation, Gait, UnitId};
use crate::Rule;
use crate::geometry::Length;
use crate::napoleonic::Directive;

/// Why a unit cannot do something: an order refused, a choice disabled or an action cut short.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(tag = "why", rename_all = "kebab-case")]
pub enum Reason {
    NotYourUnit,
    OrderedTwice,
    TooManyActions {
        most: u16,
    },
    BattleOver,
    NotOnTable,
    OnlyAtDeployment,
    NotAtDeployment,
    OutsideDeploymentZone,
    OffTable,
    /// Troops of this type never do this.
    NotForItsType,
    NotInFormation {
        formation: Formation,
    },
    AlreadyInFormation {
        formation: Formation,
    },
    Fleeing,
    Repulsed,
    InMelee,
    Wavering,
    /// A wavering unit cannot move nearer to the nearest enemy.
    TowardsEnemy,
    Disordered,
    /// `feature` counts the scenario's terrain from 0.
    Impassable {
        feature: u16,
    },
    RoughGround {
        feature: u16,
    },
    FriendInTheWay {
        other: UnitId,
    },
    EnemyInTheWay,
    /// The target is not an enemy that the side sees.
    NoSuchTarget,
    TargetIsGeneral,
    TargetInMelee,
    OutOfSight {
        feature: u16,
    },
    Masked {
        other: UnitId,
    },
    OutOfArc,
    OutOfRange {
        range: Length,
        reach: Length,
    },
    /// It would fire for less than a quarter of the cycle.
    TooBrief,
    /// The target is not one of the side's troops on the table.
    NoSuchFriend,
    NotAMarker,
    DummyOnTable,
    OutsideExit,
    /// Even with the best roll, its charge would stop this far from the target.
    FallsShort {
        gap: Length,
    },
    /// From where the scenario suggests that this enemy stands, it would be seen.
    InPlainView {
        other: UnitId,
    },
    NotInBuiltUpArea,
    /// Its cover puts the target beyond the last zone.
    TooWellCovered,
    Silenced,
    NoTeam,
    NoAmmunition,
    /// Its general's order, or a general's own, does not allow it.
    UnderOrders {
        order: Directive,
    },
    NotHisSubordinate,
    OneInitiativeACycle,
    OnlyOneDivision,
    NotInReserve,
    BrigadeNotOnDefend {
        other: UnitId,
    },
    /// Infantry and cavalry must be in column of march, and guns limbered.
    NotInMarchOrder {
        other: UnitId,
    },
    /// This unit of the division is within `reach` of an enemy or a marker.
    EnemyTooNear {
        other: UnitId,
        reach: Length,
    },
    /// This unit of the division is within the long range of the enemy's guns.
    UnderEnemyGuns {
        other: UnitId,
    },
    NotABrigadier,
    OneFlankMarch,
    /// A flank march needs its place and cycle, and some troops.
    IncompleteFlankMarch,
    FlankMarchTooLarge {
        figures: u16,
        most: u16,
    },
    NotOnEdge,
    InEnemyZone,
    /// The battle's cycles run from 1 to `most`.
    NoSuchCycle {
        most: u16,
    },
    /// It has failed its test of self-possession, and will not advance in this cycle.
    Daunted,
    /// Its type, its pikes or its shields do not allow that gait.
    NoSuchGait {
        gait: Gait,
    },
    /// Shooters on foot and crews fight only to defend themselves.
    OnlyDefends,
    /// It cannot swim this water until it has taken its armour off.
    InArmour {
        feature: u16,
    },
    ArmourIsOff,
    ArmourIsOn,
    KeepsToRoads,
    /// An assembled engine moves only on the ground that the scenario gives it.
    FarFromTheFighting,
    WeaponNotInHand,
    /// It has not stood for half of the cycle.
    OnTheMove,
    /// It can shoot again in this cycle.
    Reloading {
        cycle: u16,
    },
    TooWet,
    LostInFog {
        reach: Length,
    },
}

impl Reason {
    /// The rule to look up.
    pub fn rule(self) -> Rule {
        use Reason::*;
        match self {
            NotYourUnit | OrderedTwice | TooManyActions { .. } | NotOnTable => Rule::CycleOrders,
            BattleOver | OutsideExit => Rule::BattleEnd,
            OnlyAtDeployment | NotAtDeployment | OutsideDeploymentZone => Rule::BattleDeploy,
            OffTable => Rule::TableMeasure,
            NotForItsType | NotInFormation { .. } => Rule::TroopsTypes,
            AlreadyInFormation { .. } => Rule::MoveManoeuvre,
            Fleeing => Rule::MoraleFlight,
            Repulsed | InMelee => Rule::MeleeCombat,
            Wavering | TowardsEnemy => Rule::MoraleEffects,
            Disordered => Rule::MoveDisorder,
            Impassable { .. } | RoughGround { .. } => Rule::TerrainGoing,
            FriendInTheWay { .. } | EnemyInTheWay => Rule::CycleContact,
            NoSuchTarget => Rule::MarkerAlike,
            TargetIsGeneral | NoSuchFriend => Rule::GeneralChain,
            OutOfSight { .. } => Rule::SightDeadGround,
            Masked { .. } => Rule::SightTroops,
            OutOfArc | TargetInMelee => Rule::FireArc,
            OutOfRange { .. } => Rule::FireZones,
            TooBrief => Rule::FireDuration,
            NotInBuiltUpArea => Rule::TerrainBuiltUp,
            FallsShort { .. } => Rule::ChargeShort,
            InPlainView { .. } => Rule::MarkerDummy,
            TooWellCovered => Rule::GunsWoods,
            Silenced | NoTeam | NoAmmunition => Rule::GunsEquipment,
            UnderOrders { .. } | NotHisSubordinate => Rule::CommandOrders,
            OneInitiativeACycle => Rule::CommandInitiative,
            OnlyOneDivision
            | NotInReserve
            | BrigadeNotOnDefend { .. }
            | NotInMarchOrder { .. }
            | EnemyTooNear { .. }
            | UnderEnemyGuns { .. } => Rule::CommandMarch,
            NotABrigadier
            | OneFlankMarch
            | IncompleteFlankMarch
            | FlankMarchTooLarge { .. }
            | NotOnEdge
            | InEnemyZone
            | NoSuchCycle { .. } => Rule::CommandFlankMarch,
            NotAMarker | DummyOnTable => Rule::MarkerLife,
            Daunted => Rule::NerveTest,
            NoSuchGait { .. } => Rule::MoveRates,
            OnlyDefends => Rule::MeleePairing,
            InArmour { .. } | ArmourIsOff | ArmourIsOn | KeepsToRoads | FarFromTheFighting => {
                Rule::MoveGround
            }
            WeaponNotInHand | OnTheMove | Reloading { .. } => Rule::ShootVolley,
            TooWet | LostInFog { .. } => Rule::ShootWeather,
        }
    }
}

/// Reads as the rules do: `in_range.or(Reason::OutOfRange)`.
pub(crate) trait Require {
    fn or(self, reason: Reason) -> Result<(), Reason>;
}

impl Require for bool {
    fn or(self, reason: Reason) -> Result<(), Reason> {
        if self { Ok(()) } else { Err(reason) }
    }
}

/// A reason, with the rule that gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Bar {
    pub rule: Rule,
    pub reason: Reason,
}

impl From<Reason> for Bar {
    fn from(reason: Reason) -> Self {
        Self { rule: reason.rule(), reason }
    }
}

/// What is wrong with one unit's order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Objection {
    pub unit: UnitId,
    /// Which of its actions, counted from 0.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub action: Option<u16>,
    pub bar: Bar,
}

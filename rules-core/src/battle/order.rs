use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Formation, UnitId};
use crate::geometry::{Angle, Length, Point};
use crate::napoleonic::Directive;

/// The most actions in one unit's order.
pub const MOST_ACTIONS: usize = 64;

/// `cycle.orders`: what one unit is told. A unit that is told nothing carries on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Order {
    pub unit: UnitId,
    /// Replaces what it was doing; an empty list halts it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub actions: Option<Vec<Action>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub standing: Option<Standing>,
}

impl Order {
    pub fn new(unit: UnitId, actions: Vec<Action>) -> Self {
        Self { unit, actions: Some(actions), standing: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(tag = "do", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Action {
    /// Before the first cycle: stand here. It may be followed by `form` and `imitate`.
    Deploy {
        to: Point,
        facing: Angle,
    },
    /// Before the first cycle: keep this dummy in hand, to split off later.
    Withhold,
    /// Before the first cycle: a brigadier goes round to this point on an edge of the table, to
    /// arrive in this cycle at the soonest. Each `lead` that follows names a unit that goes with him.
    FlankMarch {
        to: Point,
        cycle: u16,
    },
    Lead {
        target: UnitId,
    },
    /// March to a point, round whatever stands in the way.
    Move {
        to: Point,
        gait: Gait,
        /// To keep its place in a body, it marches no farther than this in a cycle.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pace: Option<Length>,
    },
    /// Step back to a point with its face to the enemy.
    Withdraw {
        to: Point,
    },
    /// Turn its back and go to a point. This counts for morale.
    Retreat {
        to: Point,
        gait: Gait,
    },
    /// Turn on the spot, facing about first if that is quicker.
    Turn {
        facing: Angle,
    },
    /// Swing round the inner front corner.
    Wheel {
        facing: Angle,
    },
    FaceAbout,
    Form {
        formation: Formation,
    },
    /// Man the built-up area that it stands in. The figures are shared among its sides by these
    /// weights, clockwise from the side that it faces; if all are 0, evenly.
    Occupy {
        shares: [u16; 4],
    },
    Charge {
        target: UnitId,
        manner: Manner,
    },
    /// Make for this enemy, in as many cycles as it takes, and fight him hand to hand.
    Attack {
        target: UnitId,
        gait: Gait,
    },
    /// Riders leave their horses, and are foot from then on.
    Dismount,
    /// Each man takes up his other weapon.
    ChangeWeapon,
    /// So as to swim.
    TakeOffArmour,
    PutOnArmour,
    /// Stand and fire at this enemy for as long as it is in sight.
    Fire {
        target: UnitId,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        ammunition: Option<Ammunition>,
    },
    /// A general rides to a friend and stays with it.
    Attach {
        target: UnitId,
    },
    /// A general sends a courier to one who is directly under him. It takes him no time.
    Send {
        target: UnitId,
        order: Directive,
    },
    /// A general of division tries to change his own order. It takes him no time.
    Initiative {
        order: Directive,
    },
    /// A dummy in hand comes onto the table out of one of its side's markers.
    Split {
        target: UnitId,
    },
    /// A dummy takes the size and pace of one of its side's units.
    Imitate {
        target: UnitId,
    },
    /// March off the table, from inside the side's exit.
    Leave,
}

impl Action {
    /// The point that it marches to.
    pub fn destination(self) -> Option<Point> {
        match self {
            Self::Move { to, .. } | Self::Withdraw { to } | Self::Retreat { to, .. } => Some(to),
            _ => None,
        }
    }

    pub fn target(mut self) -> Option<UnitId> {
        self.target_mut().copied()
    }

    /// The same action with another target, if it takes one.
    pub fn aimed_at(mut self, unit: UnitId) -> Self {
        if let Some(target) = self.target_mut() {
            *target = unit;
        }
        self
    }

    fn target_mut(&mut self) -> Option<&mut UnitId> {
        match self {
            Self::Charge { target, .. }
            | Self::Attack { target, .. }
            | Self::Fire { target, .. }
            | Self::Attach { target }
            | Self::Lead { target }
            | Self::Send { target, .. }
            | Self::Split { target }
            | Self::Imitate { target } => Some(target),
            _ => None,
        }
    }

    /// Whether it is meant to end in a melee.
    pub fn is_assault(self) -> bool {
        matches!(self, Self::Charge { .. } | Self::Attack { .. })
    }

    pub fn gait(self) -> Gait {
        match self {
            Self::Move { gait, .. } | Self::Retreat { gait, .. } | Self::Attack { gait, .. } => {
                gait
            }
            _ => Gait::Ordinary,
        }
    }
}

/// The first two are Napoleonic, and the rest medieval.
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
pub enum Gait {
    #[default]
    Ordinary,
    Fast,
    Walk,
    Quick,
    Run,
    Trot,
    Gallop,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Manner {
    #[default]
    Proper,
    Improper,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Ammunition {
    Canister,
    Shot,
    Shell,
}

/// Instructions that hold until they are changed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Standing {
    /// Otherwise it fires at will, at the nearest enemy in arc.
    pub hold_fire: bool,
    pub when_charged: Response,
    /// Stay on the table as itself, even where no enemy sees it.
    pub show: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Response {
    #[default]
    Stand,
    CounterCharge,
    Evade,
}

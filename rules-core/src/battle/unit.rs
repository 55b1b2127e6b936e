use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Action, Side, Standing, is_default};
use crate::Marker;
use crate::battle::Opaque;
use crate::geometry::{Footprint, Point, Pose, Size};
use crate::medieval::LazyBand;
use crate::napoleonic::{Condition, Flanking, Mission};
use crate::table::Route;

/// A unit's place in its scenario's muster, from 0.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS, JsonSchema,
)]
pub struct UnitId(pub u16);

impl UnitId {
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// `troops.types` and `troops.kinds`
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS, JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    LineInfantry,
    LightInfantry,
    LightCavalry,
    MediumCavalry,
    HeavyCavalry,
    Cossacks,
    FootArtillery,
    HorseArtillery,
    LightFoot,
    MediumFoot,
    HeavyFoot,
    MediumHorse,
    HeavyHorse,
    Wagon,
    /// A gun or a siege engine, with its crew.
    Engine,
    General,
    Dummy,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS, JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
pub enum Formation {
    Line,
    Column,
    MarchColumn,
    Square,
    /// Spread round the four sides of a built-up area.
    Garrison,
    Open,
    Limbered,
    Unlimbered,
    /// `move.order`: men keep their ranks only while they stand.
    Formed,
    Crowd,
    Scattered,
    Assembled,
    Dismantled,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Place {
    Table,
    /// A reinforcement on its way, or a dummy in hand.
    Waiting,
    /// Marched off by its side's exit.
    Saved,
    /// Destroyed, taken or fled; of a dummy, exposed.
    Lost,
    /// Taken out of its army by the umpire. It counts for nothing in the score.
    Removed,
}

/// What anyone who sees a unit can tell of its state.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS, JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    Disordered,
    Wavering,
    Fleeing,
    /// Beaten or shaken: it falls back in the next cycle and takes no orders.
    Repulsed,
    InMelee,
    /// Its gun was nearly hit, and does not fire in this cycle.
    Silenced,
    NoTeam,
    NoAmmunition,
    /// `move.breath`
    Winded,
    /// `move.inertia`: it must begin this cycle by riding on.
    AtSpeed,
    /// Its men have their second weapons in hand.
    Sidearms,
    Unarmoured,
}

/// The whole truth about one unit. What never changes is in its [`Muster`](crate::Muster).
// What is large and mostly absent is boxed, since the units are much of a battle's memory.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Unit {
    pub id: UnitId,
    pub side: Side,
    /// For a dummy, the type that it moves as.
    pub kind: Kind,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub dummy: Option<Dummy>,
    pub place: Place,
    pub pose: Pose,
    pub size: Size,
    pub formation: Formation,
    pub figures: u16,
    /// `fire.duration`: half a figure is lost, and the next half removes it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub half_lost: bool,
    /// Whether the enemy is shown it as itself.
    pub shown: bool,
    /// The number of the marker that the enemy is shown in its place.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub marker: Option<u32>,
    /// What is left of its order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub actions: Vec<Action>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub standing: Standing,
    /// How far it has come with the first action.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(skip)]
    #[schemars(with = "Opaque")]
    pub route: Option<Box<Route>>,
    /// The enemies that it is in melee with.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub fighting: Vec<UnitId>,
    /// The unit that this general is with.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub attached: Option<UnitId>,
    /// Of a general below the chief, in a battle with the rules of command.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub command: Option<Box<Mission>>,
    /// Under Defend, the point that it must keep near.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub post: Option<Point>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub flanking: Option<Flanking>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub wavering: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub fleeing: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(skip)]
    #[schemars(with = "Opaque")]
    pub repulsed: Option<Repulse>,
    #[serde(default, skip_serializing_if = "is_default")]
    #[ts(skip)]
    #[schemars(with = "Opaque")]
    pub condition: Condition,
    #[serde(default, skip_serializing_if = "is_default")]
    #[ts(skip)]
    #[schemars(with = "Opaque")]
    pub band: LazyBand,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Dummy {
    /// The unit whose size and pace it has taken.
    pub imitates: Option<UnitId>,
}

/// How a unit must fall back in the next cycle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Repulse {
    pub step: Point,
    /// Otherwise it only withdraws.
    pub retreats: bool,
}

impl Kind {
    pub fn is_medieval(self) -> bool {
        (Self::LightFoot..=Self::Engine).contains(&self)
    }

    /// The first is the one that it has unless a scenario says otherwise.
    pub fn formations(self) -> &'static [Formation] {
        use Formation::*;
        match self {
            _ if self.is_infantry() => &[Line, Column, MarchColumn, Square, Open],
            _ if self.is_cavalry() => &[Line, Column, MarchColumn, Open],
            _ if self.is_battery() => &[Unlimbered, Limbered],
            Self::Engine => &[Assembled, Dismantled],
            _ if self.is_medieval() => &[Formed, Crowd, Scattered],
            _ => &[Line],
        }
    }
}

impl Unit {
    pub fn footprint(&self) -> Footprint {
        Footprint::new(self.pose, self.size)
    }

    pub fn on_table(&self) -> bool {
        self.place == Place::Table
    }

    pub fn is_real(&self) -> bool {
        self.dummy.is_none()
    }

    /// Fighting men: neither a general nor a dummy.
    pub fn is_troops(&self) -> bool {
        self.is_real() && self.kind != Kind::General
    }

    pub fn in_melee(&self) -> bool {
        !self.fighting.is_empty()
    }

    pub fn is_disordered(&self) -> bool {
        self.wavering || self.condition.reforming > 0 || self.condition.manoeuvring
    }

    /// Drops what is left of its order.
    pub(crate) fn halt(&mut self) {
        self.actions.clear();
        self.drop_route();
    }

    pub(crate) fn drop_route(&mut self) {
        self.route = None;
        self.condition.manoeuvring = false;
    }

    pub(crate) fn take_off(&mut self, place: Place) {
        self.halt();
        self.place = place;
        self.attached = None;
    }

    pub(crate) fn as_marker(&self) -> Option<Marker> {
        self.marker.map(|number| Marker { side: self.side, number, at: self.pose.at })
    }

    pub fn statuses(&self) -> Vec<Status> {
        let all = [
            (Status::Disordered, self.is_disordered()),
            (Status::Wavering, self.wavering),
            (Status::Fleeing, self.fleeing),
            (Status::Repulsed, self.repulsed.is_some()),
            (Status::InMelee, self.in_melee()),
            (Status::Silenced, self.condition.silent_until.is_some()),
            (Status::NoTeam, self.condition.no_team_until.is_some()),
            (Status::NoAmmunition, self.condition.no_ammunition || self.band.out_of_shots),
            (Status::Winded, self.band.mobility.winded),
            (Status::AtSpeed, self.band.mobility.at_speed.is_some()),
            (Status::Sidearms, self.band.mobility.sidearms),
            (Status::Unarmoured, self.band.mobility.unarmoured),
        ];
        all.into_iter().filter_map(|(status, holds)| holds.then_some(status)).collect()
    }
}

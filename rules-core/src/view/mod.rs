//! What a viewer is shown, and all that can be worked out from it.

mod advice;
mod alerts;
mod check;
mod dead_ground;
mod guess;
mod imagine;
mod options;
mod preview;
mod project;
mod prospect;
mod rehearsal;
#[cfg(test)]
mod tests;
mod threats;
mod warnings;

pub use advice::{Advice, Query, advise};
pub use alerts::{Alert, Stir, alerts};
pub use check::check;
pub use dead_ground::{DeadGround, dead_ground};
pub use options::{all_options, options};
pub use preview::preview;
pub use project::project;
pub use prospect::{Chance, DuelChances, MeleeChances, Prospect, prospect};
pub use rehearsal::{Rehearsal, rehearse};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
pub use warnings::{Slip, Warning};

use crate::battle::is_default;
use crate::geometry::{Angle, Footprint, Length, Point, Polygon, Pose, Size};
use crate::medieval::Fighter;
use crate::{
    Action, Amendments, Bar, Book, Formation, Keyframe, Kind, Objection, Outcome, Response,
    Scenario, Score, Side, Sides, Status, Test, Tick, Unit, UnitId, Weapon,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Viewer {
    Blue,
    Red,
    /// Sees what both sides can see.
    Spectator,
    /// Sees the truth.
    Umpire,
}

impl Viewer {
    pub fn side(self) -> Option<Side> {
        match self {
            Self::Blue => Some(Side::Blue),
            Self::Red => Some(Side::Red),
            Self::Spectator | Self::Umpire => None,
        }
    }
}

impl From<Side> for Viewer {
    fn from(side: Side) -> Self {
        match side {
            Side::Blue => Self::Blue,
            Side::Red => Self::Red,
        }
    }
}

/// The battle between two cycles, as far as one viewer may know it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct View {
    pub viewer: Viewer,
    /// The cycle that orders are written for; 0 is deployment. Once it is over, the last one fought.
    pub cycle: u16,
    /// All on the table that the viewer knows for what it is, his own units and dummies included.
    pub units: Vec<Sighting>,
    /// The rest, but for any that blind fog hides.
    pub markers: Vec<Marker>,
    /// The viewer's own units whole, on the table or not.
    pub own: Vec<Unit>,
    /// Who holds each of the scenario's objectives.
    pub holders: Vec<Option<Side>>,
    /// Until the end, it counts only what both sides have seen.
    pub score: Sides<Score>,
    pub outcome: Option<Outcome>,
    /// What the umpire has changed of the scenario, as far as the viewer knows.
    #[serde(default, skip_serializing_if = "is_default")]
    pub amendments: Amendments,
}

/// What anyone who sees a unit can tell of it. Its name and class are in the muster.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Sighting {
    pub id: UnitId,
    pub side: Side,
    /// As it now is: riders who dismount become foot.
    pub kind: Kind,
    pub pose: Pose,
    pub size: Size,
    pub formation: Formation,
    pub figures: u16,
    /// How many of them stand side by side.
    pub files: u16,
    /// Of a garrison: its figures on each side, clockwise from the front.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shares: Option<[u16; 4]>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub half_lost: bool,
    pub statuses: Vec<Status>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub fighting: Vec<UnitId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub attached: Option<UnitId>,
    /// Where each figure is a man: their numbers, rank by rank from the front left. The ranks and files
    /// divide its footprint evenly.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub men: Vec<u16>,
    /// Those of them who are fighting.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub fighters: Vec<Fighter>,
}

impl Sighting {
    pub(crate) fn of(scenario: &Scenario, unit: &Unit) -> Self {
        let Unit { id, side, kind, pose, size, formation, figures, half_lost, attached, .. } =
            *unit;
        let files = match &scenario.rules.book {
            Book::Napoleonic(tables) => tables.files(formation, figures),
            Book::Medieval(_) => unit.band.files,
        };
        let (statuses, fighting) = (unit.statuses(), unit.fighting.clone());
        Self {
            id,
            side,
            kind,
            pose,
            size,
            formation,
            figures,
            files,
            shares: unit.shares(),
            half_lost,
            statuses,
            fighting,
            attached,
            men: unit.band.men.clone(),
            fighters: unit.band.fighters.clone(),
        }
    }

    pub fn footprint(&self) -> Footprint {
        Footprint::new(self.pose, self.size)
    }
}

/// `marker.alike`: a position and nothing else. Each side's markers are numbered from 1.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS, JsonSchema,
)]
pub struct Marker {
    pub side: Side,
    pub number: u32,
    pub at: Point,
}

/// What one unit may be ordered to do, and why not the rest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Options {
    pub unit: UnitId,
    /// The first is what dragging the unit means.
    pub choices: Vec<Choice>,
    /// What it may be told to do when charged; empty if it has no say.
    pub responses: Vec<Response>,
    pub can_fire: bool,
    /// Its arc and zones, for each weapon that it can fire as it stands.
    pub fields_of_fire: Vec<FieldOfFire>,
    /// `guns.overhead`: the strips behind troops that a battery on a height cannot fire into.
    pub masked: Vec<Polygon>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Choice {
    /// The action, with a placeholder in the field that `aim` names.
    pub action: Action,
    pub aim: Aim,
    /// Why it cannot be done now.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bar: Option<Bar>,
    /// How far it carries the unit in one cycle; for a charge, with the best roll.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reach: Option<Length>,
    /// Only of a change of formation.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub formed: Option<Formed>,
}

/// A unit as it would be in another formation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Formed {
    pub size: Size,
    /// How far it would march in a cycle.
    pub reach: Option<Length>,
}

/// What the player must point at to complete an action.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(tag = "at", rename_all = "kebab-case")]
pub enum Aim {
    Nothing,
    /// Sets `to`.
    Point,
    /// Sets `facing`.
    Facing,
    /// Sets `to` and `facing`.
    Pose,
    /// Sets `to`, near an edge of the table, and `cycle`.
    Edge,
    /// Sets `shares`.
    Shares,
    /// Sets `target`, to one of these.
    Unit {
        targets: Vec<UnitId>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct FieldOfFire {
    pub weapon: Weapon,
    /// How far the arc opens outward from each flank.
    pub spread: Angle,
    /// The far edge of each zone, from the centre of the front.
    pub zones: Vec<Length>,
}

impl FieldOfFire {
    /// A range on a boundary is in the nearer zone.
    pub(crate) fn zone(&self, range: Length) -> Option<u8> {
        self.zones.iter().position(|&edge| range <= edge).map(|index| index as u8 + 1)
    }

    pub(crate) fn reach(&self) -> Length {
        self.zones.last().copied().unwrap_or_default()
    }
}

/// What would come of a side's orders if the enemy that it sees stood still.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Preview {
    /// Orders with an objection are left out of the rest.
    pub objections: Vec<Objection>,
    /// For each of the side's units that would be on the table.
    pub forecasts: Vec<Forecast>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Forecast {
    pub unit: UnitId,
    /// Its movement in this cycle. The last keyframe is where the cycle leaves it.
    pub path: Vec<Keyframe>,
    /// How much of this cycle it spends on the move.
    pub busy: Tick,
    /// Its movement in each later cycle that the order takes.
    pub later: Vec<Vec<Keyframe>>,
    /// Why the order would be cut short, or an ordered target not fired on.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bar: Option<Bar>,
    /// The rolls that it would make in this cycle to charge and to fire.
    pub odds: Vec<Odds>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Odds {
    pub test: Test,
    /// How many such rolls there would be if all before them succeeded.
    pub rolls: u16,
    pub chances_in_36: u8,
}

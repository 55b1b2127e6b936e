//! What the medieval book remembers of a unit from one cycle to the next.

use std::collections::BTreeSet;
use std::ops::{Deref, DerefMut};
use std::sync::LazyLock;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::geometry::{Angle, Length};
use crate::{Gait, Sighting, Status, UnitId, is_default};

/// Each of a unit's men is either in `men` or in `fallen`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Band {
    /// Those who stand, rank by rank from the front left.
    pub men: Vec<u16>,
    pub files: u16,
    #[serde(skip_serializing_if = "is_default")]
    pub fallen: Vec<Casualty>,
    /// One for each enemy that it is in melee with.
    #[serde(skip_serializing_if = "is_default")]
    pub grips: Vec<Grip>,
    #[serde(skip_serializing_if = "is_default")]
    pub fighters: Vec<Fighter>,
    /// By each man: they all shoot together.
    #[serde(skip_serializing_if = "is_default")]
    pub shots_spent: u8,
    #[serde(skip_serializing_if = "is_default")]
    pub out_of_shots: bool,
    /// The first cycle in which it can shoot again.
    #[serde(skip_serializing_if = "is_default")]
    pub loaded_by: u16,
    #[serde(skip_serializing_if = "is_default")]
    pub mobility: Mobility,
}

impl Band {
    /// Whether one from a file can be that of a unit with so many figures.
    pub(crate) fn holds(&self, figures: u16) -> bool {
        let mut all = self.men.iter().copied().chain(self.fallen.iter().map(|it| it.man));
        self.men.len() <= figures.into()
            && all.all(|man| usize::from(man) < self.men.len() + self.fallen.len())
    }
}

/// A [`Band`] that takes no room until it is written to. It would be a third of a Napoleonic unit.
#[derive(Clone, Debug, Default, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct LazyBand(Option<Box<Band>>);

impl Deref for LazyBand {
    type Target = Band;
    fn deref(&self) -> &Band {
        static NOBODY: LazyLock<Band> = LazyLock::new(Band::default);
        self.0.as_deref().unwrap_or_else(|| &NOBODY)
    }
}

impl DerefMut for LazyBand {
    fn deref_mut(&mut self) -> &mut Band {
        self.0.get_or_insert_default()
    }
}

impl PartialEq for LazyBand {
    fn eq(&self, other: &Self) -> bool {
        self.0.is_none() && other.0.is_none() || **self == **other
    }
}

/// All that decides how a unit moves, and so all that a dummy must take from its model.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Mobility {
    #[serde(skip_serializing_if = "is_default")]
    pub sidearms: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub unarmoured: bool,
    /// `move.breath`: cycles at a tiring gait since it was last rested, and cycles of rest running.
    #[serde(skip_serializing_if = "is_default")]
    pub exerted: u8,
    #[serde(skip_serializing_if = "is_default")]
    pub rested: u8,
    #[serde(skip_serializing_if = "is_default")]
    pub winded: bool,
    /// `move.order`: for how many cycles on end it has run, or stood.
    #[serde(skip_serializing_if = "is_default")]
    pub running: u8,
    #[serde(skip_serializing_if = "is_default")]
    pub standing: u16,
    /// `move.spurt`, in the cycle before.
    #[serde(skip_serializing_if = "is_default")]
    pub spurted: bool,
    /// `move.inertia`: the gait at which it ended the cycle before.
    #[serde(skip_serializing_if = "is_default")]
    pub at_speed: Option<Gait>,
    /// `move.ground`: the ticks that it has waited at the edge of water or a ravine, and how far it has
    /// gone since it last touched such ground.
    #[serde(skip_serializing_if = "is_default")]
    pub prepared: u16,
    #[serde(skip_serializing_if = "is_default")]
    pub clear_by: Length,
    /// `move.turn`: how far it has turned in this cycle, and the ticks that it has lost for that.
    #[serde(skip_serializing_if = "is_default")]
    pub turned: Angle,
    #[serde(skip_serializing_if = "is_default")]
    pub lost_turning: u16,
}

/// A man's lasting id.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS, JsonSchema,
)]
pub struct ManId {
    pub unit: UnitId,
    pub man: u16,
}

/// How a unit is locked with one enemy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grip {
    pub enemy: UnitId,
    /// Which of its own sides is towards him, clockwise from the front.
    pub face: u8,
    /// Those of melee that it has behind it.
    pub cycles: u8,
    /// The gait at which it came on, if it attacked.
    pub onset: Option<Gait>,
}

/// A man in a melee.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Fighter {
    pub man: u16,
    /// His opponents, in the order in which he took them on.
    pub duels: Vec<Duel>,
    /// He lost the last throw that anyone won, and another defeat will fell him.
    #[serde(default, skip_serializing_if = "is_default")]
    pub beaten: bool,
    /// `melee.striking`: he only holds in the next cycle.
    #[serde(default, skip_serializing_if = "is_default")]
    pub winding_up: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Duel {
    pub foe: ManId,
    pub throws: u8,
    pub won: u8,
    pub lost: u8,
}

/// What came of one throw of a duel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Bout {
    Won,
    Tied,
    /// The one man could only survive it, and did.
    Held,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Casualty {
    pub man: u16,
    pub fate: Fate,
}

/// `melee.fate`
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Fate {
    Killed,
    Wounded,
    Captured,
}

/// What felled a man.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS, JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
pub enum Blow {
    Missile,
    FirstStrike,
    Collision,
    Duel,
}

impl Band {
    pub(super) fn grip(&self, enemy: UnitId) -> Option<Grip> {
        self.grips.iter().copied().find(|grip| grip.enemy == enemy)
    }

    /// From its state at the muster, takes on all that can be seen of it.
    pub(crate) fn imagine(&mut self, seen: &Sighting) {
        if !seen.men.is_empty() {
            let standing = BTreeSet::from_iter(&seen.men);
            let gone = self.men.iter().filter(|man| !standing.contains(man));
            self.fallen = gone.map(|&man| Casualty { man, fate: Fate::Wounded }).collect();
            (self.men, self.files) = (seen.men.clone(), seen.files);
            self.fighters = seen.fighters.clone();
            let is = |status: Status| seen.statuses.contains(&status);
            let mobility = &mut self.mobility;
            (mobility.sidearms, mobility.unarmoured) =
                (is(Status::Sidearms), is(Status::Unarmoured));
        }
    }
}

impl Grip {
    /// The side on which it was taken unawares, if the enemy did not come at its front.
    pub(super) fn exposed_face(self) -> Option<u8> {
        (self.face != 0 && self.onset.is_none()).then_some(self.face)
    }

    /// `melee.collision`: it has this moment come in at a trot or a gallop.
    pub(super) fn has_momentum(self) -> bool {
        self.cycles == 0 && self.onset.is_some_and(Gait::is_at_speed)
    }
}

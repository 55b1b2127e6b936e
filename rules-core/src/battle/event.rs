use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    Bar, Damage, Downfall, Formation, Gait, GeneralFate, Keyframe, Manner, MeleeResult, Outcome,
    Shock, Side, Spell, Status, UnitId, Weapon,
};
use crate::geometry::{Angle, Aspect, Length, Point};
use crate::medieval::{Arms, Blow, Bout, Fate};
use crate::napoleonic::{Class, Directive};
use crate::view::{Marker, Sighting};
use crate::{Roll, Weather};

/// What happened. `unit`, `target` and `other` always name units. `man` is the number of one of
/// the men of `unit`, and `foe` of one of the men of `target`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(tag = "event", rename_all = "kebab-case")]
pub enum Event {
    Rolled {
        roll: Roll,
    },
    /// The unit is still before the first keyframe and after the last.
    Moved {
        unit: UnitId,
        path: Vec<Keyframe>,
    },
    Formed {
        unit: UnitId,
        formation: Formation,
    },
    CutShort {
        unit: UnitId,
        bar: Bar,
    },
    /// It came onto the table: a reinforcement, a successor, or a dummy split off.
    Arrived {
        unit: UnitId,
        sighting: Sighting,
    },
    Saved {
        unit: UnitId,
    },

    /// The enemy is shown it from now on, in place of its marker if it had one.
    Sighted {
        unit: UnitId,
        sighting: Sighting,
        marker: Option<u32>,
    },
    /// It ended the cycle unseen.
    Hidden {
        unit: UnitId,
        marker: Option<u32>,
    },
    MarkerAppeared {
        marker: Marker,
    },
    /// Its positions at ticks 0, 30, 60, 90 and 120, for as long as it was a marker.
    MarkerMoved {
        marker: Marker,
        path: Vec<Point>,
    },
    MarkerSplit {
        marker: Marker,
        into: Vec<u32>,
    },
    MarkerLeft {
        marker: Marker,
    },
    /// Only its owner is told which dummy it was.
    DummyExposed {
        marker: Marker,
        unit: Option<UnitId>,
    },

    /// The run-in starts.
    Charged {
        unit: UnitId,
        target: UnitId,
        manner: Manner,
        gap: Length,
    },
    CounterCharged {
        unit: UnitId,
        target: UnitId,
    },
    Evaded {
        unit: UnitId,
        other: UnitId,
    },
    /// It failed `charge.entry`, and halts short.
    Balked {
        unit: UnitId,
        target: UnitId,
    },
    FellShort {
        unit: UnitId,
        target: UnitId,
        gap: Length,
    },
    Contact {
        unit: UnitId,
        target: UnitId,
        aspect: Aspect,
        caught_changing: bool,
    },

    /// The fire stage's rolls with the same unit and target belong to it.
    Fired {
        unit: UnitId,
        target: UnitId,
        weapon: Weapon,
        zone: u8,
        spell: Spell,
    },
    /// A battery fires into its attacker's face. `fired` follows.
    LastShot {
        unit: UnitId,
        target: UnitId,
    },
    Damaged {
        unit: UnitId,
        damage: Damage,
    },
    /// Only its owner is told why it did not fire at the target that it was given.
    CouldNotFire {
        unit: UnitId,
        target: UnitId,
        bar: Bar,
    },
    UnderFire {
        unit: UnitId,
    },
    /// Losses come in halves of a figure; `left` are still standing.
    Lost {
        unit: UnitId,
        halves: u16,
        left: u16,
    },
    Destroyed {
        unit: UnitId,
        fate: Downfall,
    },

    /// Between each side's largest unit, which threw for it. `unit` won, unless it was even.
    Fought {
        unit: UnitId,
        other: UnitId,
        margin: u8,
        result: MeleeResult,
    },
    /// It falls back in the next cycle.
    Repulsed {
        unit: UnitId,
    },

    Wavered {
        unit: UnitId,
        causes: Vec<Shock>,
    },
    Steadied {
        unit: UnitId,
    },
    /// It has lost more than half, and will not recover.
    Shattered {
        unit: UnitId,
    },
    Fled {
        unit: UnitId,
    },
    Rallied {
        unit: UnitId,
    },

    Attached {
        unit: UnitId,
        target: UnitId,
    },
    GeneralRisked {
        unit: UnitId,
        fate: GeneralFate,
    },
    /// An inept successor has taken his command.
    Succeeded {
        unit: UnitId,
    },

    // Only their own side is told of orders and marches.
    OrderSent {
        unit: UnitId,
        target: UnitId,
        order: Directive,
    },
    OrderReceived {
        unit: UnitId,
        order: Directive,
    },
    TookInitiative {
        unit: UnitId,
        order: Directive,
    },
    /// He has lost his nerve, and `other` calls him a coward.
    Duel {
        unit: UnitId,
        other: UnitId,
    },
    /// His division's march has stopped, or could not start.
    MarchHalted {
        unit: UnitId,
        bar: Bar,
    },
    MarchResumed {
        unit: UnitId,
    },
    /// He leads a flank march, which may arrive from this cycle on.
    FlankMarchNoted {
        unit: UnitId,
        cycle: u16,
    },

    /// It has failed `nerve.test`: it does not advance, and loses its formation.
    Daunted {
        unit: UnitId,
    },
    /// Knights who were told to stand attack instead.
    Impetuous {
        unit: UnitId,
        target: UnitId,
    },
    /// Its own speed takes it this far before it can do as it is told.
    CarriedOn {
        unit: UnitId,
        distance: Length,
    },
    Spurted {
        unit: UnitId,
    },
    Winded {
        unit: UnitId,
    },
    /// It halts for a cycle before it crosses this.
    Preparing {
        unit: UnitId,
        feature: u16,
    },
    Dismounted {
        unit: UnitId,
    },
    ChangedWeapon {
        unit: UnitId,
        arms: Arms,
    },
    ChangedArmour {
        unit: UnitId,
        worn: bool,
    },
    /// It reaches its enemy at this gait, and the two are in melee.
    Onset {
        unit: UnitId,
        target: UnitId,
        gait: Gait,
        aspect: Aspect,
    },
    /// Sums up the rolls and falls that follow it. `zone` counts from 1, short range.
    Volley {
        unit: UnitId,
        target: UnitId,
        weapon: Weapon,
        zone: u8,
        shots: u16,
        hits: u16,
        felled: u16,
    },
    /// Sums up the rolls, duels and falls that follow it: `unit` has `lost` so many men and `felled` so
    /// many of `other`.
    Clashed {
        unit: UnitId,
        other: UnitId,
        duels: u16,
        lost: u16,
        felled: u16,
    },
    /// One throw of a duel, whose two rolls come just before it. If either won, it was `man`. The score
    /// is his.
    Duelled {
        unit: UnitId,
        man: u16,
        target: UnitId,
        foe: u16,
        bout: Bout,
        won: u8,
        lost: u8,
    },
    /// A man is out of the battle, by the hand of one of `other`.
    Fell {
        unit: UnitId,
        man: u16,
        other: UnitId,
        blow: Blow,
        fate: Fate,
        at: Point,
    },
    /// It must take `morale.test`.
    Shaken {
        unit: UnitId,
        causes: Vec<Shock>,
    },

    /// The umpire has made a ruling. What he did follows it.
    Ruled {
        reason: String,
    },
    /// All that is told of a ruling to those who may not know what it was.
    RuledInSecret,
    Placed {
        unit: UnitId,
        at: Point,
        facing: Angle,
    },
    Added {
        unit: UnitId,
        side: Side,
        at: Point,
    },
    /// If it `counts`, it is among its side's losses.
    Removed {
        unit: UnitId,
        counts: bool,
    },
    Recounted {
        unit: UnitId,
        figures: u16,
    },
    Classed {
        unit: UnitId,
        class: Class,
    },
    Rated {
        unit: UnitId,
        courage: i8,
    },
    /// It is put into a state, or taken out of it.
    Marked {
        unit: UnitId,
        status: Status,
        holds: bool,
    },
    /// This side is shown what follows.
    Revealed {
        side: Side,
    },
    Told {
        side: Side,
        message: String,
    },
    WeatherChanged {
        weather: Weather,
    },
    /// Orders are to be given again for this cycle, as opening `to` found it.
    Rewound {
        to: u32,
        cycle: u16,
    },
    /// The server was restored from a backup.
    Restored,

    /// `objective` counts the scenario's objectives from 0.
    ObjectiveTaken {
        objective: u16,
        side: Side,
    },
    Ended {
        outcome: Outcome,
    },
}

impl Event {
    /// The unit that came to light or onto the table.
    pub fn sighting(&self) -> Option<&Sighting> {
        match self {
            Self::Sighted { sighting, .. } | Self::Arrived { sighting, .. } => Some(sighting),
            _ => None,
        }
    }
}

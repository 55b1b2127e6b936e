//! What happened in a campaign, and who was told.

use serde::{Deserialize, Serialize};

use super::*;
use crate::Sides;
use crate::medieval::Fate;
use crate::napoleonic::{Baptism, Class};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Witnessed {
    pub audience: Audience,
    pub entry: Entry,
}

/// The coordinator is in every one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Audience {
    All,
    /// These and their allies.
    Factions(Vec<FactionId>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// The last turn resolved.
    pub turn: u16,
    pub event: Event,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "kebab-case")]
pub enum Event {
    /// All hear that the coordinator has acted; only those concerned hear why.
    Ruled {
        by: String,
    },
    Explained {
        reason: String,
    },
    Substituted {
        seat: Seat,
        player: Player,
    },
    Noted {
        note: Note,
    },
    Corrected {
        correction: Correction,
    },
    Missed {
        seat: Seat,
    },
    /// The turn went on without this battle's result.
    HeldOver {
        battle: BattleNumber,
        site: Site,
    },
    Rolled {
        roll: Roll,
    },

    /// `from` is nowhere for a dummy that was in hand.
    Marched {
        units: Vec<TroopId>,
        from: Option<PlaceId>,
        to: PlaceId,
    },
    /// It found an enemy or a battle on the road, and stayed where it was.
    TurnedBack {
        units: Vec<TroopId>,
        at: PlaceId,
    },
    Exposed {
        faction: FactionId,
        at: PlaceId,
    },
    Escaped {
        factions: Vec<FactionId>,
        from: PlaceId,
        to: PlaceId,
    },
    /// It declined battle, and could not get away.
    Caught {
        factions: Vec<FactionId>,
        at: PlaceId,
    },
    /// It was the third force at a battle.
    StoodBy {
        factions: Vec<FactionId>,
        at: PlaceId,
    },

    Met {
        battle: BattleNumber,
        site: Site,
        sides: Sides<Vec<FactionId>>,
        defended: bool,
    },
    DrewUp {
        battle: BattleNumber,
        factions: Vec<FactionId>,
        units: u16,
        figures: u32,
    },
    /// A draw has no winners.
    Decided {
        battle: BattleNumber,
        site: Site,
        winners: Vec<FactionId>,
        source: Source,
    },
    /// The result that follows takes the place of the one before.
    Overturned {
        battle: BattleNumber,
        site: Site,
    },
    /// What an overturned result had cost it.
    Restored {
        battle: BattleNumber,
        unit: TroopId,
        toll: Toll,
    },
    /// Replacements for whom a new result leaves no room.
    Discharged {
        unit: TroopId,
        figures: u16,
    },
    Fought {
        battle: BattleNumber,
        unit: TroopId,
        toll: Toll,
        left: u16,
    },
    /// A medieval man who has a name.
    Fell {
        unit: TroopId,
        man: u16,
        fate: Fate,
    },
    Baptised {
        unit: TroopId,
        baptism: Baptism,
    },
    /// The medieval book has only the courage, which it calls spirit.
    Regraded {
        unit: TroopId,
        class: Class,
        courage: i8,
    },
    FellBack {
        factions: Vec<FactionId>,
        retreat: Retreat,
    },
    Advanced {
        factions: Vec<FactionId>,
        to: PlaceId,
    },

    Taken {
        place: PlaceId,
        by: Option<FactionId>,
    },
    Scored {
        faction: FactionId,
        points: u32,
    },
    Recovered {
        unit: TroopId,
        figures: u16,
    },
    Reinforced {
        unit: TroopId,
        figures: u16,
    },
    Arrived {
        unit: TroopId,
        at: PlaceId,
    },
    /// Told again if a later ruling changes the winners.
    Ended {
        ending: Ending,
        winners: Vec<FactionId>,
    },
}

impl Event {
    pub fn concerns(&self, troop: TroopId) -> bool {
        match self {
            Self::Marched { units, .. } | Self::TurnedBack { units, .. } => units.contains(&troop),
            Self::Corrected { correction } => correction.unit() == Some(troop),
            Self::Restored { unit, .. }
            | Self::Discharged { unit, .. }
            | Self::Fought { unit, .. }
            | Self::Fell { unit, .. }
            | Self::Baptised { unit, .. }
            | Self::Regraded { unit, .. }
            | Self::Recovered { unit, .. }
            | Self::Reinforced { unit, .. }
            | Self::Arrived { unit, .. } => *unit == troop,
            _ => false,
        }
    }
}

/// A unit's history, as far as these entries tell it.
pub fn history(entries: &[Entry], unit: TroopId) -> impl Iterator<Item = &Entry> {
    entries.iter().filter(move |entry| entry.event.concerns(unit))
}

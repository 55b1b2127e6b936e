//! Entries that close no opening: what was done to the clock and the seats, disputes and lots.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::rules::{Side, Stage, Tick, Viewer};
use crate::{Clock, Hash, Millis, Share};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Note {
    pub at: Millis,
    pub by: Who,
    pub matter: Matter,
    /// Empty unless the umpire gave it, or a player who disputes something.
    pub reason: String,
    /// Until the end, only this side and the umpire are told the reason and what is disputed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub private: Option<Side>,
}

/// A `seat` is its place on its side, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(tag = "who", rename_all = "kebab-case")]
pub enum Who {
    Umpire,
    Player { side: Side, seat: u8 },
    Server,
}

impl Who {
    pub(super) fn side(self) -> Option<Side> {
        if let Self::Player { side, .. } = self { Some(side) } else { None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(tag = "matter", rename_all = "kebab-case")]
pub enum Matter {
    Paused,
    Resumed,
    Adjourned {
        until: Option<Millis>,
    },
    /// That of the present cycle was set, or lifted.
    Deadline {
        due: Option<Millis>,
    },
    /// The deadline passed while the service was down.
    Extended {
        due: Millis,
    },
    Clock {
        clock: Clock,
    },
    /// The cycle is resolved without waiting for anyone.
    Forced,
    /// The seat was emptied, for somebody else to take.
    Reassigned {
        side: Side,
        seat: u8,
    },
    /// A substitute sat down.
    Seated {
        side: Side,
        seat: u8,
    },
    /// The seat is now its side's captain.
    Promoted {
        side: Side,
        seat: u8,
    },
    /// The side's units were dealt anew among its seats.
    Assigned {
        side: Side,
    },
    UmpireInvited,
    UmpireSeated,
    /// The spectators were shown out.
    TicketsRevoked,
    Disputed {
        about: Option<Moment>,
    },
    /// A `dispute` is the number of the entry that flagged it.
    Answered {
        dispute: u32,
    },
    Dropped {
        dispute: u32,
    },
    /// What a lot may come to. The reason is its question, and the next entry draws it.
    Lot {
        outcomes: Vec<String>,
    },
    /// `outcome` counts from 0.
    Drawn {
        share: Share,
        outcome: u32,
    },
}

/// What a player disputes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Moment {
    /// The number of the step.
    pub opening: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stage: Option<Stage>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tick: Option<Tick>,
    /// A roll's address, such as `fire.hit/3/0`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub roll: Option<String>,
}

/// A note, with its place in the record.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Noted {
    pub entry: u32,
    /// The opening that was open.
    pub opening: u32,
    pub link: Hash,
    pub note: Note,
}

/// A note as far as one viewer may know it. Everyone is told of every note.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Notice {
    /// Its number in the record.
    pub entry: u32,
    pub opening: u32,
    pub link: Hash,
    pub at: Millis,
    pub by: Who,
    pub matter: Matter,
    /// Null if there is none, or if it is not for this viewer.
    pub reason: Option<String>,
}

impl Noted {
    /// The one filter for notes.
    pub fn notice(&self, viewer: Viewer) -> Notice {
        let Self { entry, opening, link, note: Note { at, by, private, .. } } = *self;
        let knows = viewer == Viewer::Umpire || private.is_none_or(|side| viewer == side.into());
        let matter = match &self.note.matter {
            Matter::Disputed { .. } if !knows => Matter::Disputed { about: None },
            matter => matter.clone(),
        };
        let reason = Some(self.note.reason.clone()).filter(|reason| knows && !reason.is_empty());
        Notice { entry, opening, link, at, by, matter, reason }
    }
}

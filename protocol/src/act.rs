//! All that a seat can do to a battle besides giving orders.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::record::Moment;
use crate::rules::{Ruling, UnitId};
use crate::{Channel, Clock, Mark, Millis, Proposal, SeatId};

/// The umpire may give the first three, and has a `Decree` for the rest of his work.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(tag = "do", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Deed {
    Say {
        channel: Channel,
        text: String,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        mark: Option<Mark>,
    },
    Rename {
        name: Option<String>,
    },
    /// Ends every other secret of this seat, and any link that would move it.
    SignOutOthers,

    /// Stops the clock until the umpire answers, if there is an umpire.
    Flag {
        about: Option<Moment>,
        reason: String,
    },
    /// Takes back the side's dispute.
    DropDispute {
        dispute: u32,
    },
    /// Makes this seat the captain, from `take_command_from` on.
    TakeCommand,
    /// Empties the seat of an ally, which only the captain may do, or the player's own.
    Vacate {
        seat: SeatId,
    },

    /// This and the rest are the captain's. It agrees if the enemy has proposed the very same.
    Propose {
        proposal: Proposal,
    },
    /// It repeats the proposal, so that no other can have been put in its place.
    Agree {
        proposal: Proposal,
    },
    /// Turns down the enemy's proposal, or takes back the side's own.
    Decline {
        proposal: Proposal,
    },
    /// Ends a battle that the enemy has abandoned, from `claim_from` on.
    Claim,
    /// Gives units to a seat of the side, with their orders. Whoever gains or loses one commits again.
    Assign {
        seat: SeatId,
        units: Vec<UnitId>,
    },
    /// Makes an ally the captain.
    Promote {
        seat: SeatId,
    },
    /// Shows out the spectators, and makes the next ticket a new one.
    RevokeTickets,
}

/// An act of the umpire. Each goes into the record with his reason.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(tag = "do", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Decree {
    /// Changes the table, or declares a result. Commits become drafts.
    Rule {
        ruling: Ruling,
    },
    /// Goes back to the battle as an earlier opening found it, with new dice and no drafts.
    Rewind {
        to: u32,
    },
    /// The reason is its question.
    Lot {
        options: Vec<String>,
    },
    /// With no time, for as long as a pause may last.
    Pause {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        until: Option<Millis>,
    },
    Resume,
    /// For this opening only. With no time, it has none.
    Deadline {
        due: Option<Millis>,
    },
    Clock {
        clock: Clock,
    },
    /// Resolves the cycle now, as if its time had run out.
    Force,
    /// Ends a seat's secrets and sockets. `POST api/invitations` then gives a link for a substitute.
    Vacate {
        seat: SeatId,
    },
    Assign {
        seat: SeatId,
        units: Vec<UnitId>,
    },
    Promote {
        seat: SeatId,
    },
    /// The reason is the answer.
    Answer {
        dispute: u32,
        /// Otherwise only the side that asked reads it.
        #[serde(default)]
        public: bool,
    },
    RevokeTickets,
}

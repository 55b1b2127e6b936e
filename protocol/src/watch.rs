//! Watching a battle: what a spectator is sent on `api/socket`, after `watch`.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::record::{Header, Page};
use crate::rules::{Scenario, Viewer};
use crate::{BattleId, Hash, Refusal, Signer, Statement, Telling, Ticket};

/// The reply to `POST api/tickets`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Admission {
    pub ticket: Ticket,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum SpectatorMessage {
    /// The answer to `watch`, with the steps numbered from `have` on.
    Watching { battle: BattleId, scenario: Arc<Scenario>, steps: Vec<Telling> },
    /// A cycle was resolved, or the battle was ended.
    Step { step: Box<Telling> },
    /// The socket closes after it.
    Refused { refusal: Refusal },
}

impl Page {
    /// What both sides can see of it.
    pub fn for_spectators(&self, header: &Header) -> Telling {
        self.telling(header, Viewer::Spectator)
    }
}

impl Signer {
    /// The battle's id and a tag that only this key can make, so a server need keep no tickets.
    pub fn ticket(&self, battle: BattleId) -> Ticket {
        let tag = Hash::of(&[&self.sign(Statement::Ticket(battle)).0]);
        let mut ticket = tag.0;
        ticket[..battle.0.len()].copy_from_slice(&battle.0);
        Ticket(ticket)
    }

    /// The battle that a ticket is for, if this key made it.
    pub fn admits(&self, ticket: Ticket) -> Option<BattleId> {
        let battle = BattleId(*ticket.0.first_chunk()?);
        // Hashes are compared, so that the time it takes tells nothing of the right tag.
        (Hash::of(&[&self.ticket(battle).0]) == Hash::of(&[&ticket.0])).then_some(battle)
    }
}

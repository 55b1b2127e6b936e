//! Watching a battle: what a spectator is sent on `api/socket`, after `watch`.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::record::Notice;
use crate::rules::Scenario;
use crate::{BattleId, Hash, Millis, Refusal, Signer, Statement, Telling, Ticket};

/// The reply to `POST api/tickets`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Admission {
    pub ticket: Ticket,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum SpectatorMessage {
    /// The answer to `watch`, with the latest few steps, none before number `have`, and the notices
    /// since the last.
    Watching {
        battle: BattleId,
        scenario: Arc<Scenario>,
        steps: Vec<Telling>,
        notices: Vec<Notice>,
    },
    /// A cycle was resolved, the umpire ruled or the battle was ended.
    Step {
        step: Box<Telling>,
    },
    Notice {
        notice: Box<Notice>,
    },
    /// The answer to `earlier`: oldest first, and empty before the first.
    Steps {
        id: String,
        steps: Vec<Telling>,
    },
    Pong {
        id: String,
        now: Millis,
    },
    /// The socket closes after it.
    Refused {
        refusal: Refusal,
    },
}

impl Signer {
    /// The battle's id, how often its ticket has been revoked, and a tag that only this key can make.
    /// So a server need keep no tickets.
    pub fn ticket(&self, battle: BattleId, edition: u32) -> Ticket {
        let edition = edition.to_be_bytes();
        let mut ticket = Hash::of(&[&self.sign(Statement::Ticket(battle)).0, &edition]).0;
        let head = [&battle.0[..], &edition].concat();
        ticket[..head.len()].copy_from_slice(&head);
        Ticket(ticket)
    }

    /// The battle and the edition that a ticket is for, if this key made it.
    pub fn admits(&self, ticket: Ticket) -> Option<(BattleId, u32)> {
        let (battle, rest) = ticket.0.split_first_chunk()?;
        let (battle, edition) = (BattleId(*battle), u32::from_be_bytes(*rest.first_chunk()?));
        // Hashes are compared, so that the time it takes tells nothing of the right tag.
        let is_ours = Hash::of(&[&self.ticket(battle, edition).0]) == Hash::of(&[&ticket.0]);
        is_ours.then_some((battle, edition))
    }
}

//! The messages of `api/socket`, each one JSON text frame.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::rules::{Advice, Alert, Bot, Options, Order, Preview, Query, Scenario, Side, View};
use crate::{
    BattleId, Commit, Hash, Nonce, Opening, PublicKey, Refusal, Report, SeatSecret, Ticket,
};

/// From a client. Each but the first has an `id` of the client's choosing, which its answer repeats.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
pub enum ClientMessage {
    /// The first message, and only the first. Answered by `welcome`.
    Hello {
        secret: SeatSecret,
        /// How many reports the client already holds; 0 after a reload.
        #[serde(default)]
        have: u32,
    },
    /// A spectator's only message, in the place of `hello`. He is sent `SpectatorMessage`s.
    Watch {
        ticket: Ticket,
        /// How many steps he already holds.
        #[serde(default)]
        have: u32,
    },
    /// Asks what each of the seat's units may be ordered to do. Answered by `options`.
    Options { id: String },
    /// Asks what would come of these orders, and saves nothing. Answered by `preview`.
    Preview { id: String, opening: u32, orders: Vec<Order> },
    /// Asks something that the rules work out from the seat's view. Answered by `advice`.
    Advise { id: String, opening: u32, query: Query },
    /// Asks what stirred in the cycle before this opening. Answered by `alerts`.
    Alerts { id: String, opening: u32 },
    /// Changes the battle. Answered by `accepted` once it is on disk. Sent again unchanged, it is
    /// accepted again and counts once, so its `id` should be random.
    Command {
        id: String,
        /// The opening that it answers.
        opening: u32,
        /// The seat's revision as the client knows it. Each accepted command adds one.
        revision: u32,
        command: Command,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "do", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Command {
    /// Replaces the saved orders. They must be for the seat's units, but need not be legal yet.
    Draft {
        orders: Vec<Order>,
    },
    /// Replaces the saved orders with legal ones, and stands by them.
    Commit {
        orders: Vec<Order>,
        /// Fresh random bytes for each commit. An absent one is zeros.
        #[serde(default)]
        nonce: Nonce,
    },
    /// Makes committed orders a draft again.
    TakeBack,
    Resign,
    /// Gives up the field and saves the survivors.
    Withdraw,
    /// The offer stands until it is answered or the cycle is resolved.
    OfferDraw,
    AcceptDraw,
    /// Turns down the enemy's offer, or takes back the side's own.
    DeclineDraw,
}

/// From the server. What a command changed is sent to every socket that may know it, the sender's
/// included, before the sender gets `accepted`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum ServerMessage {
    Welcome(Box<Welcome>),
    /// A cycle was resolved, or the battle was ended.
    Result {
        report: Box<Report>,
        /// The next opening; null once the battle is over.
        opening: Option<Opening>,
        desk: Desk,
        company: Company,
    },
    /// This seat gave a command, from this socket or another.
    Desk {
        desk: Desk,
    },
    Company {
        company: Company,
    },
    Options {
        id: String,
        opening: u32,
        options: Vec<Options>,
    },
    Preview {
        id: String,
        opening: u32,
        preview: Preview,
    },
    Advice {
        id: String,
        opening: u32,
        advice: Advice,
    },
    /// Empty after a quiet cycle.
    Alerts {
        id: String,
        opening: u32,
        alerts: Vec<Alert>,
    },
    /// `revision` is the seat's revision now.
    Accepted {
        id: String,
        revision: u32,
    },
    /// Nothing was changed. `id` is null if the message had none that could be read.
    Refused {
        id: Option<String>,
        refusal: Refusal,
    },
}

/// All that a seat needs to take up the battle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Welcome {
    pub battle: BattleId,
    pub side: Side,
    pub server_key: PublicKey,
    /// The link of the record's header.
    pub first_link: Hash,
    pub scenario: Scenario,
    /// The reports numbered from `have` on, oldest first. A report has its opening's number.
    pub reports: Vec<Report>,
    pub view: View,
    /// Null once the battle is over.
    pub opening: Option<Opening>,
    pub desk: Desk,
    pub company: Company,
}

/// A seat's own orders for the present opening.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Desk {
    /// How many commands this seat has had accepted in the whole battle.
    pub revision: u32,
    pub orders: Vec<Order>,
    /// Null while the orders are a draft.
    pub commit: Option<Commit>,
}

/// All that a side is told of its opponent between results.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Company {
    pub enemy_joined: bool,
    /// Null unless one of the server's own bots has the enemy's seat.
    pub enemy_bot: Option<Bot>,
    pub enemy_committed: bool,
    pub draw_offered_by: Option<Side>,
}

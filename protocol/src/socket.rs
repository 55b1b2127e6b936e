//! The messages of `api/socket`, each one JSON text frame.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::record::Notice;
use crate::rules::{
    Advice, Alert, Bot, Options, Order, Preview, Query, Scenario, Side, Sides, View, Viewer,
};
use crate::{
    BattleId, Channel, Commit, Console, Decree, Deed, Hash, Mark, Millis, Nonce, Opening,
    PublicKey, Refusal, Remark, Report, SeatId, SeatSecret, Sitting, Station, Team, Telling,
    Ticket,
};

/// From a client. Each but the first has an `id` of the client's choosing, which its answer repeats.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
pub enum ClientMessage {
    /// The first message, and only the first. Answered by `welcome`, or for the umpire by `console`.
    Hello {
        secret: SeatSecret,
        /// The number of the first report that is newer than any the client holds; 0 after a reload.
        #[serde(default)]
        have: u32,
    },
    /// A spectator's first message, in the place of `hello`. He is sent `SpectatorMessage`s.
    Watch {
        ticket: Ticket,
        /// The number of the first step that is newer than any he holds.
        #[serde(default)]
        have: u32,
    },
    /// Asks whether the line is alive, as a browser cannot see a websocket's pings. Answered by `pong`.
    Ping { id: String },
    /// Asks what each of the side's units may be ordered to do. Answered by `options`.
    Options { id: String },
    /// Asks what would come of these orders, and saves nothing. Answered by `preview`.
    Preview { id: String, opening: u32, orders: Vec<Order> },
    /// Asks something that the rules work out from the seat's view. Answered by `advice`.
    Advise {
        id: String,
        opening: u32,
        query: Query,
        /// The umpire may ask from another view than his own.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        viewer: Option<Viewer>,
    },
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
    /// Like `command`, but bound to no opening and counted in no revision.
    Act { id: String, deed: Deed },
    /// The umpire's `act`. It names the opening that he has before him.
    Decree { id: String, opening: u32, reason: String, decree: Decree },
    /// Shows a ping or an arrow to those who are there, and saves nothing. Answered by `accepted`.
    Point { id: String, channel: Channel, mark: Mark },
    /// Asks for the chat before a number. Answered by `remarks`.
    Remarks { id: String, channel: Channel, before: u32 },
    /// The umpire asks what a viewer was told, from a step on. Answered by `steps`, with the next few.
    Steps { id: String, viewer: Viewer, from: u32 },
    /// Asks for the few reports that come just before a number. Answered by `reports`, or for the
    /// umpire and a spectator by `steps`.
    Earlier { id: String, before: u32 },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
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
    /// This and the rest are the captain's.
    Resign,
    /// Gives up the field and saves the survivors.
    Withdraw,
    /// These three are short for `propose`, `agree` and `decline`.
    OfferDraw,
    AcceptDraw,
    /// Turns down the enemy's offer, or takes back the side's own.
    DeclineDraw,
}

/// From the server. What a command changed is sent to every socket that may know it, the sender's
/// included, before the sender gets `accepted`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum ServerMessage {
    Welcome(Box<Welcome>),
    Console(Box<Console>),
    /// A cycle was resolved, the umpire ruled or the battle was ended. It is the last news of its write.
    Result {
        report: Box<Report>,
        /// The next opening; null once the battle is over.
        opening: Option<Opening>,
        desk: Desk,
        company: Company,
    },
    /// The umpire's `result`.
    Step {
        step: Box<Telling>,
        views: Box<Sides<View>>,
        opening: Option<Opening>,
    },
    /// This seat gave a command, from this socket or another, or was dealt other units.
    Desk {
        desk: Desk,
    },
    Company {
        company: Company,
    },
    Sitting {
        sitting: Box<Sitting>,
        /// The server's time.
        now: Millis,
    },
    Team {
        team: Team,
    },
    /// The umpire's `team`.
    Stations {
        stations: Vec<Station>,
    },
    /// Something went into the record that closes no opening.
    Notice {
        notice: Box<Notice>,
    },
    Said {
        remark: Remark,
    },
    Pointed {
        seat: SeatId,
        channel: Channel,
        mark: Mark,
    },
    /// The seats that have a socket open. One follows each welcome.
    Presence {
        present: Vec<SeatId>,
    },
    Pong {
        id: String,
        /// The server's time.
        now: Millis,
    },
    /// Oldest first, and empty before the first.
    Remarks {
        id: String,
        remarks: Vec<Remark>,
    },
    /// Oldest first, and empty before the first.
    Reports {
        id: String,
        reports: Vec<Report>,
    },
    Steps {
        id: String,
        steps: Vec<Telling>,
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

/// All that a player needs to take up the battle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Welcome {
    pub battle: BattleId,
    pub side: Side,
    pub seat: SeatId,
    pub server_key: PublicKey,
    /// The link of the record's header.
    pub first_link: Hash,
    pub scenario: Scenario,
    /// The latest few reports, oldest first, and none before number `have`. A report has its opening's
    /// number. `earlier` asks for the rest.
    pub reports: Vec<Report>,
    pub view: View,
    /// Null once the battle is over.
    pub opening: Option<Opening>,
    pub desk: Desk,
    pub company: Company,
    pub sitting: Sitting,
    pub team: Team,
    /// Those of the present opening. Earlier ones are in their reports.
    pub notices: Vec<Notice>,
    /// The latest of each of his channels, oldest first.
    pub remarks: Vec<Remark>,
    /// The server's time.
    pub now: Millis,
}

/// A seat's own orders for the present opening.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Desk {
    /// Goes up by one with each command that is accepted from this seat, and when its commit is
    /// returned to it in the course of an opening.
    pub revision: u32,
    pub orders: Vec<Order>,
    /// Null while the orders are a draft.
    pub commit: Option<Commit>,
}

/// All that a side is told of its opponent between results.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Company {
    pub enemy_joined: bool,
    /// Null unless one of the server's own bots is the enemy's captain.
    pub enemy_bot: Option<Bot>,
    /// Whether all his seats are in.
    pub enemy_committed: bool,
    pub draw_offered_by: Option<Side>,
    /// From when this side may claim the battle, if nothing changes.
    pub claim_from: Option<Millis>,
}

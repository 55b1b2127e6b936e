//! The bodies of HTTP requests and replies. A request that fails is answered with a
//! [`Refusal`](crate::Refusal).

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::rules::{Bot, Outcome, Scenario, Side, Sides, Text};
use crate::{
    BattleId, Company, Invitation, Millis, PublicKey, SeatId, SeatSecret, Seated, Sitting, Terms,
};

/// The reply to `GET api/server`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct ServerInfo {
    pub version: String,
    /// Signs every record and receipt.
    pub key: PublicKey,
    /// Where invitations should point, if the host has said. It ends in a slash.
    pub public_url: Option<String>,
}

/// `POST api/battles`
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CreateBattle {
    /// The `name` of a scenario in `GET api/scenarios`.
    pub scenario: String,
    /// The side whose captain the creator is. Null makes him the umpire, and is the only way to begin
    /// with one.
    pub side: Option<Side>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub terms: Option<Terms>,
    /// What the others are to call him.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
}

/// The reply to `POST api/battles`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Created {
    pub battle: BattleId,
    /// Null for the umpire.
    pub side: Option<Side>,
    pub seat: SeatId,
    pub secret: SeatSecret,
    /// For the enemy's captain, or from the umpire for blue's.
    pub invitation: Invitation,
}

/// `POST api/challenges`: a new battle against a bot. The reply is an `Invite` to the other seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Challenge {
    /// The `name` of a scenario in `GET api/scenarios`.
    pub scenario: String,
    /// The side that is left for whoever joins.
    pub side: Side,
    pub bot: Bot,
    /// With no umpire.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub terms: Option<Terms>,
}

/// `POST api/bots`: gives an empty seat to a bot. The reply is the `Company` afterwards, or for the
/// umpire null.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SeatBot {
    pub bot: Bot,
    /// The enemy's captain, unless another is named.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seat: Option<SeatId>,
}

/// `POST api/invitations`, which may also have no body. The reply is an `Invite`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct InviteTo {
    /// The enemy's captain, unless another is named.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seat: Option<SeatId>,
}

/// `POST api/transfers`: a link that takes this seat to another device. The reply is an `Invite`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct TransferSeat {
    pub transfer: Transfer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Transfer {
    /// The seat's other secrets go on working.
    Share,
    /// They stop as the link is used.
    Move,
}

/// The request of `POST api/invitations/look`, and the reply wherever an invitation is made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Invite {
    pub invitation: Invitation,
}

/// The reply to `POST api/invitations/look`: the seat on offer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Vacancy {
    pub battle: BattleId,
    /// Null for the umpire.
    pub side: Option<Side>,
    pub seat: SeatId,
    pub scenario: Scenario,
    pub terms: Terms,
    pub seats: Vec<Seated>,
    /// Null for an empty seat. Otherwise somebody holds it, and has seen all that it sees.
    pub transfer: Option<Transfer>,
    /// An umpire whom the players invite needs a link from each side. This is whose it is.
    pub vouched_by: Option<Side>,
}

/// `POST api/join`
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Join {
    pub invitation: Invitation,
    /// Drawn and saved by the joiner beforehand, so that a lost reply does not lose the seat.
    pub secret: SeatSecret,
    /// What the others are to call him.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
}

/// The reply to `POST api/join`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Joined {
    pub battle: BattleId,
    /// Null for the umpire.
    pub side: Option<Side>,
    pub seat: SeatId,
    /// An invited umpire is not seated until he has joined by this side's link too, with the same secret.
    pub awaiting: Option<Side>,
}

/// `POST api/my-battles`. The reply has a `Summary` for each secret, or null for an unknown one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct MyBattles {
    pub secrets: Vec<SeatSecret>,
}

/// How a battle stands for one seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Summary {
    pub battle: BattleId,
    /// This and `company` are null for the umpire.
    pub side: Option<Side>,
    pub seat: SeatId,
    pub headline: Headline,
    pub committed: bool,
    /// Whether the battle waits for this seat: for its orders, or its answer to a proposal or a dispute.
    pub awaited: bool,
    pub company: Option<Company>,
    pub sitting: Sitting,
    /// The server's time.
    pub now: Millis,
}

/// What both sides know of a battle at a glance.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Headline {
    /// The scenario's `name`.
    pub scenario: String,
    pub title: Text,
    pub armies: Sides<Text>,
    /// 0 is deployment.
    pub cycle: u16,
    pub cycles: Option<u16>,
    pub outcome: Option<Outcome>,
    /// When it began, or last had a result.
    pub at: Millis,
}

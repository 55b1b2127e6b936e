//! What a member is shown of a campaign, and what he does in one.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::rules::campaign::{
    BattleNumber, Campaign, FactionId, Order, PlaceId, Play, Seat, Sheet, TroopId, View,
};
use crate::rules::napoleonic::Class;
use crate::rules::{Bot, Sides, Text};
use crate::{BattleId, Clock, Difference, MemberId, Millis, Nonce, Pledge, SeatId};

/// One of `GET api/shipped-campaigns`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct ShippedCampaign {
    pub name: String,
    pub title: Text,
    pub description: Text,
    pub league: bool,
    pub turns: u16,
    pub seats: u32,
    /// Its file.
    pub text: String,
}

/// `POST api/campaigns`. Whoever starts it is its coordinator. The reply is its `CampaignCard`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct StartCampaign {
    pub source: CampaignSource,
    pub pace: Option<Pace>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum CampaignSource {
    Shipped(String),
    /// TOML.
    Text(String),
    /// `entrants` are their names, and `scenarios` are named as for a battle.
    League {
        title: String,
        entrants: Vec<String>,
        scenarios: Vec<String>,
        legs: u16,
    },
}

/// How fast a campaign goes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Pace {
    /// The time for each turn's orders, and for the battles of the turn before.
    pub turn: Clock,
    /// Whether a turn is played as soon as all have committed and no battle is open.
    pub early: bool,
    /// The clock of the battles that begin from now on.
    pub cycle: Clock,
    /// Who commands for a bot on the table.
    pub bot: Bot,
}

impl Default for Pace {
    fn default() -> Self {
        Self { turn: Clock::None, early: true, cycle: Clock::None, bot: Bot::default() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum CampaignStage {
    Lobby,
    Running,
    Over,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Person {
    pub id: MemberId,
    pub name: String,
}

/// A campaign at a glance: one of `GET api/campaigns`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct CampaignCard {
    pub id: BattleId,
    pub title: Text,
    pub league: bool,
    pub stage: CampaignStage,
    /// How many turns have been played. Orders are written for the next.
    pub turn: u16,
    pub last_turn: u16,
    /// When the next turn is played, with the orders as they stand.
    pub deadline: Option<Millis>,
    pub coordinator: Person,
    pub deputy: Option<Person>,
    pub seats: u32,
    pub free_seats: u32,
    /// The reader's.
    pub seat: Option<Seat>,
    /// Whether the turn waits for his orders.
    pub awaited: bool,
    /// Whether he is its coordinator or the deputy.
    pub has_desk: bool,
}

/// The reply to `GET api/campaigns/ID`, and to every change of a campaign.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct CampaignPage {
    pub card: CampaignCard,
    pub now: Millis,
    /// It never changes, so it is null in the reply to a change and to `?brief=true`.
    pub setting: Option<CampaignSetting>,
    pub pace: Pace,
    /// The `armies` and `report` of a battle that is no longer open are left to its sheet.
    pub view: View,
    /// Empty until the end.
    pub winners: Vec<FactionId>,
    pub seats: Vec<CampaignSeated>,
    /// What binds the server to the dice of the next turn.
    pub pledge: Pledge,
    /// One for each of the view's `troops`.
    pub grades: Vec<Grade>,
    /// Null unless he has a seat and the next turn takes orders.
    pub orders: Option<TurnOrders>,
    /// One for each of his own units, while `orders` is not null.
    pub marches: Vec<Marches>,
    /// What the other seats of his faction and its allies have written so far. One who sees
    /// everything is shown no orders.
    pub allies: Vec<Play>,
    /// One for each of the view's `battles`.
    pub battles: Vec<CampaignBattle>,
    pub may: CampaignRights,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct CampaignSetting {
    pub campaign: Campaign,
    /// For a map's one table, or for each of a league's scenarios.
    pub house_rules: Vec<Vec<Difference>>,
    /// A league's matches, round by round.
    pub fixtures: Vec<Vec<Sides<FactionId>>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct CampaignSeated {
    pub seat: Seat,
    /// Null for a bot's seat and an empty one.
    pub member: Option<Person>,
    pub bot: bool,
    pub committed: bool,
    /// Whether the turn waits for it. It waits for an empty seat too.
    pub awaited: bool,
    /// For how many turns running it has given no orders.
    pub missed: u16,
}

/// A unit as it would take the field today. The medieval book calls courage spirit, and has no class.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Grade {
    pub unit: TroopId,
    pub class: Class,
    pub courage: i8,
}

/// A seat's own orders.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct TurnOrders {
    /// The turn that they are for.
    pub turn: u16,
    /// Goes up with each change to them, and when a commit is returned.
    pub revision: u32,
    pub orders: Vec<Order>,
    /// The nonce of the commit. Null while they are a draft.
    pub commit: Option<Nonce>,
}

/// Where a unit may be ordered.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Marches {
    pub unit: TroopId,
    /// With the place where it stands.
    pub to: Vec<PlaceId>,
    /// Its neighbours that it may not march to.
    pub barred: Vec<BarredMarch>,
    /// Why it has nowhere to go.
    pub halted: Option<Halt>,
}

/// A battle is open at that place, or on the road to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct BarredMarch {
    pub to: PlaceId,
    pub battle: BattleNumber,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Halt {
    InBattle,
    /// It has yet to arrive, or has been taken off the map.
    OffTheMap,
    /// A dummy in hand, with no force to set out from.
    NoForce,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Venue {
    Online,
    /// A real one. The online battle's clock is off until the result is typed in.
    Table,
    /// Bots have all its seats.
    Bots,
}

/// How one of a campaign's battles stands on the server.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct CampaignBattle {
    pub number: BattleNumber,
    /// Null for the moment before it is begun, and for one who may neither open nor replay it.
    pub battle: Option<BattleId>,
    pub venue: Venue,
    /// When an open battle should be over. Nothing happens then, but that the desk calls it late.
    pub due: Option<Millis>,
    /// Of an open battle, for those who fight it and those who have the desk.
    pub progress: Option<BattleProgress>,
    /// The reader's in an open battle, which may be the umpire's.
    pub seat: Option<SeatId>,
    /// Whether he may replay it, and have its sheet.
    pub replay: bool,
    pub sheet: bool,
    pub may_rule: bool,
    /// For one who has the desk and may not: who may. Null if nobody may.
    pub ruler: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct BattleProgress {
    /// 0 is deployment.
    pub cycle: u16,
    pub cycles: Option<u16>,
    /// The cycle's.
    pub deadline: Option<Millis>,
    /// When it began, or last had a result.
    pub moved: Millis,
    /// The members whom it waits for, if the reader may know who fights it.
    pub awaited: Vec<Person>,
    pub disputes: u32,
}

/// What the reader may do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct CampaignRights {
    /// Take a free seat, and give his up, in the lobby.
    pub sit: bool,
    /// Make rulings, but for those that concern his own side.
    pub rule: bool,
    /// One who plays may not.
    pub correct_units: bool,
    /// Name the coordinator and the deputy. The club's owner may, too.
    pub appoint: bool,
    pub delete: bool,
    /// Download the log.
    pub log: bool,
}

/// `POST api/campaigns/ID/seat`, in the lobby. A member has one seat at most.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct TakeSeat {
    /// Null gives his up.
    pub seat: Option<Seat>,
}

/// `POST api/campaigns/ID/orders`. The same request sent again counts once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct GiveOrders {
    /// Those of the `TurnOrders` that this changes.
    pub turn: u16,
    pub revision: u32,
    pub command: MarchCommand,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(tag = "do", rename_all = "kebab-case", deny_unknown_fields)]
pub enum MarchCommand {
    /// It is played at the deadline, as a commit would be.
    Draft {
        orders: Vec<Order>,
    },
    Commit {
        orders: Vec<Order>,
        /// Fresh random bytes for each commit. An absent one is zeros.
        #[serde(default)]
        nonce: Nonce,
    },
    TakeBack,
}

/// The reply to `GET api/campaigns/ID/battles/NUMBER/sheet`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct CampaignSheet {
    /// Its battle has the `report`, once it is decided.
    pub sheet: Sheet,
    /// For each unit of the scenario's muster, the name of the member who commands it.
    pub commanders: Vec<Option<String>>,
}

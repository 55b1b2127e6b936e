//! Chat, and pings and arrows on the map. None of it is in the record.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::rules::Side;
use crate::rules::geometry::Point;
use crate::{Millis, SeatId};

/// Who hears something. Spectators hear none of them.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS, JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
pub enum Channel {
    /// Every seat.
    Table,
    /// A side among itself, unheard even by the umpire.
    Blue,
    Red,
    /// A side and the umpire.
    BlueUmpire,
    RedUmpire,
}

impl Channel {
    /// Those in which a seat hears and speaks.
    pub fn of(seat: SeatId) -> [Self; 3] {
        match seat.side() {
            Some(Side::Blue) => [Self::Table, Self::Blue, Self::BlueUmpire],
            Some(Side::Red) => [Self::Table, Self::Red, Self::RedUmpire],
            None => [Self::Table, Self::BlueUmpire, Self::RedUmpire],
        }
    }

    pub fn reaches(self, seat: SeatId) -> bool {
        Self::of(seat).contains(&self)
    }
}

/// One line of chat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[ts(rename = "ChatRemark")]
#[schemars(rename = "ChatRemark")]
pub struct Remark {
    pub channel: Channel,
    /// From 0 in its own channel, so that it tells nothing of any other.
    pub number: u32,
    pub seat: SeatId,
    /// The speaker's, as it then was.
    pub name: Option<String>,
    pub at: Millis,
    pub text: String,
    pub mark: Option<Mark>,
}

/// A ping at a point on the table, or an arrow from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Mark {
    pub from: Point,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub to: Option<Point>,
}

//! Who sits at a battle, and on what terms.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::rules::{Bot, Order, Side, Sides, UnitId, Viewer};
use crate::{BattleId, Clock, Commit, Millis, Timing};

/// Twice a seat's place on its side, and one more for red: blue has 0, 2, 4 and red 1, 3, 5.
/// The umpire has 255.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS, JsonSchema,
)]
pub struct SeatId(pub u8);

impl SeatId {
    pub const UMPIRE: Self = Self(u8::MAX);

    pub fn new(side: Side, place: u8) -> Self {
        Self(2 * place + side as u8)
    }

    /// The umpire has none.
    pub fn side(self) -> Option<Side> {
        (self != Self::UMPIRE).then(|| Side::BOTH[usize::from(self.0 % 2)])
    }

    /// Among the seats of its side, from 0, which is how the record names it.
    pub fn place(self) -> u8 {
        self.side().map_or(0, |_| self.0 / 2)
    }

    pub fn viewer(self) -> Viewer {
        self.side().map_or(Viewer::Umpire, Viewer::from)
    }
}

/// Chosen as a battle is made, and shown to everyone before he joins.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Terms {
    pub clock: Clock,
    /// How many players each side may have.
    pub seats: Sides<u8>,
    /// Whether there is a seat for one who sees everything.
    pub umpire: bool,
}

impl Default for Terms {
    fn default() -> Self {
        Self { clock: Clock::None, seats: Sides { blue: 1, red: 1 }, umpire: false }
    }
}

/// All that every seat knows of a battle besides its table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Sitting {
    /// As they now stand.
    pub terms: Terms,
    /// Every seat, empty or not.
    pub seats: Vec<Seated>,
    pub timing: Timing,
    /// Those that await an answer. There is at most one of each kind.
    pub proposals: Vec<Proposed>,
    /// Those that await the umpire.
    pub disputes: Vec<Dispute>,
    /// Its seats await those of the battle before, so nobody may invite his own enemy.
    pub is_rematch: bool,
    /// The battle that was agreed on after this one. `POST api/rematch` leads to it.
    pub rematch: Option<BattleId>,
    /// The campaign that it is fought for, which makes it *closed*: only the campaign fills its seats,
    /// and it has no invitations, transfers, spectators or rematch.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub campaign: Option<BattleId>,
}

/// A seat as everyone sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Seated {
    pub seat: SeatId,
    /// Null for the umpire.
    pub side: Option<Side>,
    /// Among the seats of its side, from 0.
    pub place: u8,
    pub taken: bool,
    pub name: Option<String>,
    /// Null unless one of the server's own bots has it.
    pub bot: Option<Bot>,
    /// One seat of each side deals out its units, and resigns, claims and agrees for it.
    pub captain: bool,
    /// How many have held it, its present holder included.
    pub tenure: u32,
}

/// What a player knows of his own side.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Team {
    /// Those that he orders. A captain also has those of the empty seats.
    pub units: Vec<UnitId>,
    /// Whether the cycle waits for his commit.
    pub awaited: bool,
    /// The side's other seats.
    pub allies: Vec<Station>,
    /// From when he may take the place of a captain who does not play.
    pub take_command_from: Option<Millis>,
}

/// A player's seat as his allies and the umpire see it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Station {
    pub seat: SeatId,
    /// Those that it orders or, if it is empty, that await whoever takes it.
    pub units: Vec<UnitId>,
    pub orders: Vec<Order>,
    /// These two are null while the orders are a draft.
    pub commit: Option<Commit>,
    pub committed_at: Option<Millis>,
    /// Whether the cycle waits for its commit.
    pub awaited: bool,
}

/// What takes the word of both captains.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(tag = "kind", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Proposal {
    /// It lapses with the opening.
    Draw,
    /// Until they agree to resume, or for as long as a pause may last.
    Pause,
    Adjourn {
        until: Millis,
    },
    Resume,
    Clock {
        clock: Clock,
    },
    /// To invite an umpire, in the place of the present one if there is one.
    Umpire,
    /// After the end: the same battle on the same terms, with the sides swapped.
    Rematch,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Proposed {
    pub by: Side,
    pub proposal: Proposal,
}

/// What it is about is in its notice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Dispute {
    /// The `entry` of its notice.
    pub dispute: u32,
    pub by: SeatId,
    /// When it is dropped, if it has not been answered.
    pub lapses: Millis,
}

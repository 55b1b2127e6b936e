//! A season of battles: armies that last, moved in secret on a map, or a league. docs/campaigns.md
//! has the rules.
//!
//! [`decide`] is the only way to change a [`State`], and [`project`] the only way to look at one.

mod act;
mod battlefield;
pub mod bot;
mod correction;
mod engagement;
mod event;
mod file;
mod league;
pub mod limits;
mod orders;
mod refusal;
mod result;
mod roll;
mod shipped;
mod standings;
mod state;
mod troop;
mod turn;
mod view;

use std::collections::VecDeque;

pub use act::{Act, Deed, Note, Warrant, decide, preview};
pub use battlefield::Sheet;
pub use correction::Correction;
pub use engagement::{Engagement, Fielded, Party, Progress, Retreat, Site};
pub use event::{Audience, Entry, Event, Witnessed, history};
pub use orders::{Order, Play, check, destinations};
pub use refusal::Refusal;
pub use result::{Report, Return, Source, Verdict};
pub use roll::{Purpose, Roll};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
pub use standings::Standing;
pub use state::{Command, Ending, Player, State};
pub use troop::{Toll, Troop};
use ts_rs::TS;
pub use view::{BattleView, Sighting, TroopView, View, Viewer, project};

use crate::geometry::Point;
use crate::{Feature, Kind, Muster, Objective, Scenario, Text};

/// Goes up whenever a release changes what comes of any logged act.
pub const REVISION: u32 = 1;

macro_rules! ids {
    ($($(#[$doc:meta])* $id:ident $(in $owner:ident.$list:ident: $item:ty)|*,)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[derive(TS, JsonSchema)]
        pub struct $id(pub u32);

        impl $id {
            pub fn index(self) -> usize {
                self.0 as usize
            }
        }

        $(impl std::ops::Index<$id> for $owner {
            type Output = $item;
            fn index(&self, id: $id) -> &$item {
                &self.$list[id.index()]
            }
        }

        impl std::ops::IndexMut<$id> for $owner {
            fn index_mut(&mut self, id: $id) -> &mut $item {
                &mut self.$list[id.index()]
            }
        })*
    )*};
}

ids! {
    FactionId in Campaign.factions: Faction,
    PlaceId in Campaign.places: Place,
    RoadId in Campaign.roads: Road,
    /// A unit's place in the campaign's list. In each battle it has a `UnitId` besides.
    TroopId in Campaign.units: Listing | in State.troops: Troop,
    /// Counts the campaign's battles from 0.
    BattleNumber in State.battles: Engagement,
}

/// A campaign before it begins. All of it is public.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Campaign {
    pub name: String,
    pub title: Text,
    pub description: Text,
    pub turns: u16,
    pub terms: Terms,
    pub format: Format,
    pub factions: Vec<Faction>,
    /// A league has none of these three.
    pub places: Vec<Place>,
    pub roads: Vec<Road>,
    pub units: Vec<Listing>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "CampaignFormat")]
#[schemars(rename = "CampaignFormat")]
pub enum Format {
    /// Every battle starts from this bare table, which pins the rules.
    Map { blank: Box<Scenario> },
    /// Each round is fought on the next of these.
    League { scenarios: Vec<Scenario> },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[ts(rename = "CampaignTerms")]
#[schemars(rename = "CampaignTerms")]
pub struct Terms {
    /// Points for a battle won.
    pub victory: u16,
    pub draw: u16,
    /// The D6 on which a wounded figure returns.
    pub recovery: u8,
    /// The D6 on which a force that declines battle gets away.
    pub escape: u8,
    /// The experience that raises a unit by one class.
    pub promotion: u8,
}

impl Default for Terms {
    fn default() -> Self {
        Self { victory: 3, draw: 1, recovery: 4, escape: 3, promotion: 6 }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Faction {
    pub key: String,
    pub name: Text,
    /// Factions that name the same one are allies.
    pub alliance: Option<String>,
    pub players: u8,
    /// Where it falls back towards.
    pub home: Option<PlaceId>,
}

/// One player's part in a faction.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS, JsonSchema,
)]
#[ts(rename = "CampaignSeat")]
#[schemars(rename = "CampaignSeat")]
pub struct Seat {
    pub faction: FactionId,
    /// From 1.
    pub player: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[ts(rename = "CampaignPlace")]
#[schemars(rename = "CampaignPlace")]
pub struct Place {
    pub key: String,
    pub name: Text,
    /// Where a map draws it. No rule reads it.
    pub at: Point,
    /// These two are what it gives its holder in each turn.
    pub points: u16,
    pub replacements: u16,
    pub held: Option<FactionId>,
    pub field: Field,
}

impl Place {
    /// Nobody holds a place that gives nothing, so passing through it makes no news.
    pub fn is_worth_holding(&self) -> bool {
        self.points > 0 || self.replacements > 0
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Road {
    /// The first lies south of its battlefield.
    pub ends: [PlaceId; 2],
    pub field: Field,
}

/// A battlefield, on the campaign's table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[ts(rename = "Battlefield")]
#[schemars(rename = "Battlefield")]
pub struct Field {
    pub terrain: Vec<Feature>,
    pub objectives: Vec<Objective>,
}

/// A unit, a general or a dummy force as the campaign begins.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[ts(rename = "CampaignListing")]
#[schemars(rename = "CampaignListing")]
pub struct Listing {
    pub seat: Seat,
    /// A dummy that is nowhere is in hand.
    pub at: Option<PlaceId>,
    /// The first turn for which it takes orders, if it comes later.
    pub arrives: Option<u16>,
    pub general: Option<TroopId>,
    /// At full strength. Each battle gives it a side, a start and a general.
    pub muster: Muster,
}

impl Listing {
    /// Fighting men: neither a general nor a dummy.
    pub fn is_troops(&self) -> bool {
        !matches!(self.muster.kind, Kind::General | Kind::Dummy)
    }

    pub fn is_dummy(&self) -> bool {
        self.muster.kind == Kind::Dummy
    }
}

impl Campaign {
    pub fn faction_ids(&self) -> impl Iterator<Item = FactionId> + Clone + use<> {
        (0..self.factions.len() as u32).map(FactionId)
    }

    pub fn place_ids(&self) -> impl Iterator<Item = PlaceId> + Clone + use<> {
        (0..self.places.len() as u32).map(PlaceId)
    }

    pub fn troop_ids(&self) -> impl Iterator<Item = TroopId> + Clone + use<> {
        (0..self.units.len() as u32).map(TroopId)
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> {
        let of = |faction: FactionId| {
            (1..=self[faction].players).map(move |player| Seat { faction, player })
        };
        self.faction_ids().flat_map(of)
    }

    pub fn has_seat(&self, Seat { faction, player }: Seat) -> bool {
        self.factions.get(faction.index()).is_some_and(|it| (1..=it.players).contains(&player))
    }

    pub fn faction_of(&self, unit: TroopId) -> FactionId {
        self[unit].seat.faction
    }

    /// A faction is its own ally.
    pub fn are_allies(&self, one: FactionId, other: FactionId) -> bool {
        one == other || self[one].alliance.is_some() && self[one].alliance == self[other].alliance
    }

    /// The roads out of a place, each with where it leads.
    pub fn roads_from(&self, place: PlaceId) -> impl Iterator<Item = (RoadId, PlaceId)> {
        (0..).zip(&self.roads).filter_map(move |(road, &Road { ends: [one, other], .. })| {
            let to = if one == place { Some(other) } else { (other == place).then_some(one) };
            Some((RoadId(road), to?))
        })
    }

    /// How many marches each place is from this one. `u16::MAX` if no road leads there.
    pub fn distances(&self, from: PlaceId) -> Vec<u16> {
        let (mut marches, mut next) = (vec![u16::MAX; self.places.len()], VecDeque::from([from]));
        marches[from.index()] = 0;
        while let Some(place) = next.pop_front() {
            for (_, to) in self.roads_from(place) {
                if marches[to.index()] == u16::MAX {
                    marches[to.index()] = marches[place.index()] + 1;
                    next.push_back(to);
                }
            }
        }
        marches
    }
}

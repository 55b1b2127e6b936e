//! Campaigns on a server, through their routes.

mod battles;
mod league;
mod lobby;
mod officers;
mod time;
mod turns;

use tinfield_protocol::campaign::*;
use tinfield_protocol::rules::campaign::{BattleNumber, PlaceId, Refusal, Troop, TroopId};
use tinfield_protocol::rules::{Bot, Side};
use tinfield_protocol::{BattleId, Cause, ClubRole};

use crate::harness::*;

pub const FORD_FILE: &str = include_str!("../../ford.toml");
// Its units and places.
pub const GRENADIERS: u32 = 0;
pub const LEVY: u32 = 1;
const MILL: u32 = 0;
pub const FORD: u32 = 1;
const TOWN: u32 = 2;
pub const FIRST: BattleNumber = BattleNumber(0);

/// A club at the ford. The owner is its coordinator, and Nina has north.
pub struct Ford {
    pub server: Server,
    pub id: BattleId,
    pub owner: Browser,
    pub west: Browser,
    pub east: Browser,
    pub north: Browser,
    /// He has no seat.
    pub spare: Browser,
}

impl Ford {
    pub fn in_lobby(server: Server) -> Self {
        let owner = server.found_club();
        let [west, east, north, spare] =
            ["Walt", "Erik", "Nina", "Sam"].map(|it| server.enrol(&owner, it, ClubRole::Member));
        let id = Campaigner::start(&server, &owner, CampaignSource::Text(FORD_FILE.into())).id;
        Self { server, id, owner, west, east, north, spare }
    }

    pub fn begun() -> Self {
        Self::in_lobby(Server::start()).begin()
    }

    pub fn begin(self) -> Self {
        for (faction, member) in (0..).zip([&self.west, &self.east, &self.north]) {
            self.desk().give_seat(seat(faction, 1), member).unwrap();
        }
        let pace = Pace { bot: Bot::Rush, ..Pace::default() };
        self.desk().rule(CampaignRuling::Pace { pace }, "").unwrap();
        self.desk().rule(CampaignRuling::Begin, "").unwrap();
        self
    }

    /// West and east have met at the ford. West is blue.
    pub fn at_battle() -> (Self, BattleId) {
        let ford = Self::begun();
        ford.turn(&[(GRENADIERS, FORD)], &[(LEVY, FORD)]);
        let battle = ford.desk().battle(FIRST);
        (ford, battle)
    }

    pub fn being<'a>(&'a self, member: &'a Browser) -> Campaigner<'a> {
        Campaigner { server: &self.server, member, id: self.id }
    }

    pub fn desk(&self) -> Campaigner<'_> {
        self.being(&self.owner)
    }

    /// Everybody commits. North stays where it is.
    pub fn turn(&self, west: &[(u32, u32)], east: &[(u32, u32)]) {
        let north = self.being(&self.north);
        if north.page().card.awaited {
            north.commit(&[]).unwrap();
        }
        self.being(&self.west).commit(west).unwrap();
        self.being(&self.east).commit(east).unwrap();
    }

    /// Each roster is seen to add up on the way.
    pub fn troop(&self, unit: u32) -> Troop {
        let view = self.desk().page().view;
        for (it, listed) in view.troops.iter().zip([24, 20, 12]) {
            assert_eq!(it.troop.accounted_for(), listed + it.troop.joined, "{it:?}");
        }
        view.troop(TroopId(unit)).unwrap().troop.clone()
    }

    pub fn place_of(&self, unit: u32) -> u32 {
        self.troop(unit).at.map(|PlaceId(place)| place).unwrap()
    }
}

/// Ends a campaign, and gives its log once `tinfield verify` has accepted that.
pub fn end_and_verify(desk: Campaigner) -> String {
    if desk.page().card.stage != CampaignStage::Over {
        desk.rule(CampaignRuling::End, "Summer").unwrap();
    }
    let log = desk.request("GET", "/log", "").into_body();
    tinfield_on(&log, &["verify"]).succeeds();
    log
}

fn adjudicate(battle: BattleNumber, winner: Side) -> CampaignRuling {
    CampaignRuling::Settle { battle, result: RuledResult::Adjudication { winner: Some(winner) } }
}

#[track_caller]
fn is_refused<T>(answer: Result<T, Cause>, why: impl Into<Cause>) {
    assert_eq!(answer.err(), Some(why.into()));
}

//! A campaign as the server holds it. Only `seasons` and `field` do I/O.

mod decide;
mod desk;
mod field;
mod office;
mod page;
mod rights;
mod seasons;

use std::sync::Arc;

pub use decide::{Business, Decision};
pub use office::{Arrangement, Errand, Knowledge, Office, Post};
pub use page::Reader;
pub use seasons::Seasons;
use serde::{Deserialize, Serialize};
use tinfield_protocol::campaign::{CampaignStage, Header, Log, Occupant, Pace};
use tinfield_protocol::record::Scribe;
use tinfield_protocol::rules::Text;
use tinfield_protocol::rules::campaign::{
    BattleNumber, Campaign, Entry, Format, Play, Seat, State, View, Viewer, Witnessed, bot, project,
};
use tinfield_protocol::{BattleId, MemberId, Millis};

#[derive(Clone, Debug)]
pub struct Season {
    /// Counts the writes to it. No client is told, since it would show the enemy's drafts.
    pub version: i64,
    pub header: Header,
    pub log: Arc<Log>,
    pub office: Office,
}

/// What a list of campaigns needs of the header and the log.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Heading {
    pub id: BattleId,
    pub title: Text,
    pub league: bool,
    pub stage: CampaignStage,
    pub turn: u16,
    pub last_turn: u16,
}

impl Heading {
    fn has_turn_to_come(&self) -> bool {
        self.stage == CampaignStage::Running && self.turn < self.last_turn
    }

    pub fn takes_orders(&self) -> bool {
        self.has_turn_to_come() && !self.league
    }
}

impl Season {
    /// In its lobby.
    pub fn start(campaign: Campaign, by: MemberId, pace: Pace, scribe: &mut Scribe) -> Decision {
        let office = Office::new(&campaign, by, pace);
        let (header, log, written) = Log::begin(Arc::new(campaign), scribe);
        let season = Self { version: 0, header, log: Arc::new(log), office };
        Decision { season, lines: written.lines, now: scribe.now }
    }

    pub fn id(&self) -> BattleId {
        self.header.id
    }

    pub fn campaign(&self) -> &Campaign {
        &self.header.campaign
    }

    pub fn state(&self) -> &State {
        &self.log.state
    }

    pub fn is_league(&self) -> bool {
        matches!(self.campaign().format, Format::League { .. })
    }

    pub fn is_over(&self) -> bool {
        self.state().ending.is_some()
    }

    pub fn heading(&self) -> Heading {
        let stage = match self.office.has_begun {
            false => CampaignStage::Lobby,
            true if self.is_over() => CampaignStage::Over,
            true => CampaignStage::Running,
        };
        Heading {
            id: self.id(),
            title: self.campaign().title.clone(),
            league: self.is_league(),
            stage,
            turn: self.state().turn,
            last_turn: self.state().last_turn,
        }
    }

    /// What a member may know of it, and of some of its events.
    pub fn project(&self, member: MemberId, events: &[Witnessed]) -> (View, Vec<Entry>) {
        project(self.campaign(), self.state(), events, self.viewer(member))
    }

    fn view_from(&self, seat: Seat) -> View {
        project(self.campaign(), self.state(), &[], Viewer::Faction(seat.faction)).0
    }

    /// What would be played for a seat now, given its faction's view. A bot's is worked out afresh.
    fn play_of(&self, post: &Post, view: &View) -> Option<Play> {
        match post.occupant {
            Occupant::Bot => {
                Some(bot::play(self.campaign(), view, post.seat, self.log.whim(post.seat)))
            }
            _ => Some(Play { seat: post.seat, orders: post.orders.clone()? }),
        }
    }

    /// Whether there is a turn to play, and it waits for no orders and no battle.
    fn is_all_in(&self) -> bool {
        let heading = self.heading();
        heading.has_turn_to_come()
            && !self.office.posts.iter().any(|post| post.is_awaited(&heading))
            && self.state().open_battles().next().is_none()
    }

    fn is_ripe(&self) -> bool {
        self.office.pace.early && self.is_all_in()
    }

    /// The open battles that have been begun.
    pub fn battles_in_hand(&self) -> impl Iterator<Item = (BattleNumber, BattleId)> {
        self.state().open_battles().filter_map(|it| Some((it, self.office[it].battle?)))
    }

    /// When it next needs a server, unless a battle ends first.
    pub fn due(&self, now: Millis) -> Option<Millis> {
        if self.office.has_errands() || self.is_ripe() { Some(now) } else { self.office.deadline }
    }
}

//! All of a campaign that is outside its log.

use std::collections::BTreeMap;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};
use tinfield_protocol::campaign::{Occupant, Pace, Venue};
use tinfield_protocol::rules::Sides;
use tinfield_protocol::rules::campaign::{
    BattleNumber, Campaign, FactionId, Order, Refusal, Seat, Warrant,
};
use tinfield_protocol::{BattleId, Clock, Hash, MemberId, Millis, Nonce};

use super::Heading;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Office {
    pub has_begun: bool,
    pub coordinator: MemberId,
    pub deputy: Option<MemberId>,
    pub pace: Pace,
    /// The next turn's.
    pub deadline: Option<Millis>,
    /// In the order of the campaign's seats.
    pub posts: Vec<Post>,
    /// All who have ever been shown a secret.
    pub informed: BTreeMap<MemberId, Knowledge>,
    /// One for each of the log's battles.
    pub battles: Vec<Arrangement>,
    /// To say who may read the records of all its battles.
    pub readers: Errand,
}

/// A seat, and what has been written at it for the next turn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Post {
    pub seat: Seat,
    pub occupant: Occupant,
    pub revision: u32,
    /// None until he saves some.
    pub orders: Option<Vec<Order>>,
    pub commit: Option<Nonce>,
    /// The hash of its latest request, by which a retry is known.
    pub latest: Option<Hash>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Knowledge {
    /// Of this faction and its allies.
    Faction(FactionId),
    /// Of enemies of each other.
    Wider,
}

/// Where and by whom one of the log's battles is fought.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Arrangement {
    pub battle: Option<BattleId>,
    /// Whose each of the battle's seats is, the captain's first.
    pub seats: Sides<Vec<Seat>>,
    pub venue: Venue,
    pub due: Option<Millis>,
    /// One that the battle has yet to be given.
    pub clock: Option<Clock>,
    /// Of the ruling that left it to the bots.
    pub warrant: Option<Warrant>,
    /// For the battle's own record: why it was last changed from here.
    pub reason: String,
    pub errand: Errand,
}

/// A change that the log has, and that must be carried to a battle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Errand {
    /// Goes up with each change.
    stamp: u32,
    pub is_pending: bool,
}

impl Errand {
    pub fn renew(&mut self) {
        *self = Self { stamp: self.stamp + 1, is_pending: true };
    }

    /// A server that ran an older one may have undone a newer, which must then be run again.
    pub fn finish(&mut self, run: Self) {
        self.is_pending = self.stamp != run.stamp;
    }
}

impl Office {
    pub fn new(campaign: &Campaign, coordinator: MemberId, pace: Pace) -> Self {
        let vacant = |seat| {
            let (revision, orders, commit, latest) = Default::default();
            Post { seat, occupant: Occupant::Vacant, revision, orders, commit, latest }
        };
        let (has_begun, deputy, deadline, informed, battles, readers) = Default::default();
        let posts = campaign.seats().map(vacant).collect();
        Self { has_begun, coordinator, deputy, pace, deadline, posts, informed, battles, readers }
    }

    pub fn post_of(&self, member: MemberId) -> Option<&Post> {
        self.posts.iter().find(|post| post.member() == Some(member))
    }

    pub fn post_mut(&mut self, seat: Seat) -> Result<&mut Post, Refusal> {
        self.posts.iter_mut().find(|post| post.seat == seat).ok_or(Refusal::NoSuchSeat)
    }

    pub fn occupant(&self, seat: Seat) -> Occupant {
        let post = self.posts.iter().find(|post| post.seat == seat);
        post.map_or(Occupant::Vacant, |post| post.occupant)
    }

    pub fn officers(&self) -> impl Iterator<Item = MemberId> + use<> {
        [self.coordinator].into_iter().chain(self.deputy)
    }

    pub fn has_desk(&self, member: MemberId) -> bool {
        self.officers().any(|officer| officer == member)
    }

    /// Those who see everything: the coordinator and the deputy, unless they play.
    pub fn overseers(&self) -> impl Iterator<Item = MemberId> {
        self.officers().filter(|&officer| self.has_begun && self.post_of(officer).is_none())
    }

    pub fn has_errands(&self) -> bool {
        self.readers.is_pending || self.battles.iter().any(|it| it.errand.is_pending)
    }
}

impl Post {
    pub fn member(&self) -> Option<MemberId> {
        if let Occupant::Member(member) = self.occupant { Some(member) } else { None }
    }

    pub fn is_in(&self) -> bool {
        self.occupant == Occupant::Bot || self.commit.is_some()
    }

    /// Even if it has nothing left to order, which is a secret.
    pub fn is_awaited(&self, heading: &Heading) -> bool {
        heading.takes_orders() && !self.is_in()
    }

    pub fn return_commit(&mut self) {
        self.revision += u32::from(self.commit.take().is_some());
    }
}

impl Index<BattleNumber> for Office {
    type Output = Arrangement;
    fn index(&self, number: BattleNumber) -> &Arrangement {
        &self.battles[number.index()]
    }
}

impl IndexMut<BattleNumber> for Office {
    fn index_mut(&mut self, number: BattleNumber) -> &mut Arrangement {
        &mut self.battles[number.index()]
    }
}

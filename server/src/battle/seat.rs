//! One seat: who holds it, the links that lead to it, and what has been written at it.

use serde::{Deserialize, Serialize};
use tinfield_protocol::limits::RETRIES_REMEMBERED;
use tinfield_protocol::rules::{Bot, Side, UnitId};
use tinfield_protocol::{Desk, Hash, Invitation, MemberId, Millis, SeatId, SeatSecret, Transfer};

use super::Loan;

/// The hash of a secret or an invitation, which is all that the server keeps of either.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Pass(pub Hash);

impl From<SeatSecret> for Pass {
    fn from(secret: SeatSecret) -> Self {
        Self(Hash::of(&[b"tinfield/seat", &secret.0]))
    }
}

impl From<Invitation> for Pass {
    fn from(invitation: Invitation) -> Self {
        Self(Hash::of(&[b"tinfield/invitation", &invitation.0]))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    pub id: SeatId,
    /// One for each device. There are none while it is empty, and a member's need have none.
    pub secrets: Vec<Pass>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub member: Option<MemberId>,
    /// Those of the secrets that end with a session of his, the oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub loans: Vec<Loan>,
    /// At most one for each purpose.
    pub offers: Vec<Offer>,
    /// How many have held it. Moving it to another device is not a new tenure.
    pub tenure: u32,
    pub name: Option<String>,
    /// A bot of the server's own. Its secret is random, and the hash of nothing that anyone knows.
    pub bot: Option<Bot>,
    /// They stay its own while it is empty, though the captain then orders them.
    pub units: Vec<UnitId>,
    /// Those of them that are on the table or still to come.
    pub in_play: Vec<UnitId>,
    pub desk: Desk,
    pub committed_at: Millis,
    /// How many lines of chat have come from it.
    pub remarks: u32,
    /// Apart, so that drafts from one device do not push out a deed that another has yet to retry.
    pub(super) commands: Recent,
    pub(super) acts: Recent,
}

/// The hashes of a seat's latest messages, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Recent(Vec<Hash>);

/// An invitation. It is kept after use, so that the joiner can ask again and a latecomer be told why not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    pub invitation: Pass,
    pub purpose: Purpose,
    pub used_by: Option<Pass>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Purpose {
    /// To fill the empty seat.
    Fill,
    /// One side's half of the invitation to an umpire.
    Vouch(Side),
    Transfer {
        transfer: Transfer,
        lapses: Millis,
    },
}

impl Seat {
    pub(super) fn empty(id: SeatId) -> Self {
        Self {
            id,
            secrets: Vec::new(),
            member: None,
            loans: Vec::new(),
            offers: Vec::new(),
            tenure: 0,
            name: None,
            bot: None,
            units: Vec::new(),
            in_play: Vec::new(),
            desk: Desk::default(),
            committed_at: Millis(0),
            remarks: 0,
            commands: Recent::default(),
            acts: Recent::default(),
        }
    }

    pub fn is_taken(&self) -> bool {
        !self.secrets.is_empty() || self.member.is_some()
    }

    pub fn is_committed(&self) -> bool {
        self.desk.commit.is_some()
    }

    /// All by which its battle must be found.
    pub fn passes(&self) -> impl Iterator<Item = Pass> {
        self.secrets.iter().copied().chain(self.offers.iter().map(|offer| offer.invitation))
    }

    pub(super) fn take(&mut self, secret: Pass, name: Option<String>, bot: Option<Bot>) {
        (self.secrets, self.bot) = (vec![secret], bot);
        self.name = name.or(self.name.take());
        self.tenure += 1;
    }

    /// Makes a commit a draft again. The revision moves on, so that whatever is played in the end does
    /// not contradict the receipt.
    pub(super) fn return_commit(&mut self) {
        if self.desk.commit.take().is_some() {
            self.desk.revision += 1;
        }
    }

    /// The draft stays, for whoever comes next.
    pub(super) fn vacate(&mut self) {
        self.return_commit();
        (self.name, self.bot, self.member) = (None, None, None);
        self.secrets.clear();
        self.loans.clear();
        self.offers.clear();
        (self.commands, self.acts) = Default::default();
    }

    /// It replaces the one before it for the same purpose.
    pub fn offer(&mut self, invitation: Pass, purpose: Purpose) {
        self.offers.retain(|offer| match (offer.purpose, purpose) {
            (Purpose::Transfer { .. }, Purpose::Transfer { .. }) => false,
            (old, new) => old != new,
        });
        self.offers.push(Offer { invitation, purpose, used_by: None });
    }
}

impl Recent {
    /// Remembers a message's hash, and says whether it is new.
    pub(super) fn is_new(&mut self, key: Hash) -> bool {
        if self.0.contains(&key) {
            return false;
        }
        self.0.push(key);
        self.0.drain(..self.0.len().saturating_sub(RETRIES_REMEMBERED));
        true
    }
}

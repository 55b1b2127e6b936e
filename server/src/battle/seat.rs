//! Who sits at a battle, and what each has written.

use serde::{Deserialize, Serialize};
use tinfield_protocol::record::Play;
use tinfield_protocol::rules::{Bot, Side};
use tinfield_protocol::{Cause, Company, Desk, Hash, Invitation, Millis, SeatSecret};

/// The hash of a secret or an invitation, which is all that the server keeps of either.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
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
    pub side: Side,
    /// None while it is empty.
    pub secret: Option<Pass>,
    /// Kept after use, so that the joiner can ask again and a latecomer be told why not.
    pub invitation: Option<Pass>,
    /// A bot of the server's own. Its `secret` is random, and the hash of nothing that anyone knows.
    pub bot: Option<Bot>,
    pub desk: Desk,
    pub committed_at: Millis,
    /// The hashes of its latest commands, oldest first.
    pub recent: Vec<Hash>,
}

impl Seat {
    fn empty(side: Side) -> Self {
        Self {
            side,
            secret: None,
            invitation: None,
            bot: None,
            desk: Desk { revision: 0, orders: Vec::new(), commit: None },
            committed_at: Millis(0),
            recent: Vec::new(),
        }
    }

    fn play(&self) -> Option<Play> {
        let commit = self.desk.commit?;
        let (at, orders) = (self.committed_at, self.desk.orders.clone());
        Some(Play { at, revision: commit.revision, nonce: commit.nonce, orders, ..Play::default() })
    }
}

/// All of a battle that is outside its record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seating {
    pub seats: Vec<Seat>,
    pub draw_offered_by: Option<Side>,
}

impl Seating {
    /// The host, a person or a bot, on his side, and an invitation to the other.
    pub fn new(side: Side, secret: Pass, bot: Option<Bot>, invitation: Pass) -> Self {
        let host = Seat { secret: Some(secret), bot, ..Seat::empty(side) };
        let guest = Seat { invitation: Some(invitation), ..Seat::empty(side.enemy()) };
        Self { seats: vec![host, guest], draw_offered_by: None }
    }

    /// The number of the seat that this secret holds.
    pub fn number(&self, secret: Pass) -> Result<usize, Cause> {
        self.seats.iter().position(|seat| seat.secret == Some(secret)).ok_or(Cause::UnknownSeat)
    }

    pub fn seat(&self, secret: Pass) -> Result<&Seat, Cause> {
        Ok(&self.seats[self.number(secret)?])
    }

    /// The number of the seat that this invitation is to.
    pub fn invited(&self, invitation: Pass) -> Result<usize, Cause> {
        let invited = |seat: &Seat| seat.invitation == Some(invitation);
        self.seats.iter().position(invited).ok_or(Cause::UnknownInvitation)
    }

    pub fn vacancy(&mut self) -> Result<&mut Seat, Cause> {
        self.seats.iter_mut().find(|seat| seat.secret.is_none()).ok_or(Cause::SeatTaken)
    }

    fn of(&self, side: Side) -> impl Iterator<Item = &Seat> {
        self.seats.iter().filter(move |seat| seat.side == side)
    }

    /// A side's orders, once it is in.
    pub fn play(&self, side: Side) -> Option<Play> {
        self.of(side).next()?.play()
    }

    pub fn company(&self, side: Side) -> Company {
        Company {
            enemy_joined: self.of(side.enemy()).all(|seat| seat.secret.is_some()),
            enemy_bot: self.of(side.enemy()).find_map(|seat| seat.bot),
            enemy_committed: self.of(side.enemy()).all(|seat| seat.desk.commit.is_some()),
            draw_offered_by: self.draw_offered_by,
        }
    }

    /// Orders and offers last for one opening.
    pub fn clear(&mut self) {
        self.draw_offered_by = None;
        for seat in &mut self.seats {
            (seat.desk.orders, seat.desk.commit) = (Vec::new(), None);
        }
    }
}

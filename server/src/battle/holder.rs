//! Members at seats, and the closed battles whose seats a campaign fills.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tinfield_protocol::rules::{Bot, Side, Sides, UnitId};
use tinfield_protocol::{
    BattleId, Cause, Clock, Dispute, Entropy, Hash, Headline, MemberId, Salt, SeatId, Terms, Timing,
};

use super::{Pass, Purpose, Seat, Seating};

/// The hash of a session's cookie, which is all that the server keeps of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct SessionId(pub Hash);

/// A secret of a member's seat that ends with one of his sessions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Loan {
    pub secret: Pass,
    pub session: SessionId,
    /// With the session's cookie it makes the secret again. One that he brought himself has none.
    pub salt: Option<Salt>,
}

/// What a campaign calls a battle of its own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Closed {
    pub campaign: BattleId,
    pub name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holder {
    Member(MemberId),
    Bot(Bot),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Commander {
    pub holder: Holder,
    pub units: Vec<UnitId>,
}

/// A side's first commander is its captain, and has the units that nobody lists. If none lists any,
/// they are dealt out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lineup {
    pub sides: Sides<Vec<Commander>>,
    pub umpire: Option<MemberId>,
    pub clock: Clock,
}

pub type Names = BTreeMap<MemberId, String>;

/// How a battle stands, for whoever runs its campaign.
#[derive(Clone, Debug)]
pub struct Standing {
    pub battle: BattleId,
    pub headline: Headline,
    pub timing: Timing,
    pub disputes: Vec<Dispute>,
    pub seats: Vec<(SeatId, Holder)>,
    pub awaited: Vec<SeatId>,
}

impl Seat {
    /// None also for somebody who holds it by a secret alone.
    pub fn holder(&self) -> Option<Holder> {
        self.member.map(Holder::Member).or(self.bot.map(Holder::Bot))
    }

    pub(super) fn give(&mut self, holder: Holder, names: &Names, entropy: &mut Entropy) {
        match holder {
            Holder::Bot(bot) => self.take(Pass(Hash(entropy.bytes())), None, Some(bot)),
            Holder::Member(member) => {
                (self.member, self.name) = (Some(member), names.get(&member).cloned());
                self.tenure += 1;
            }
        }
    }

    pub fn loan_of(&self, secret: Pass) -> Option<&Loan> {
        self.loans.iter().find(|loan| loan.secret == secret)
    }

    /// That of the secret which this session can ask for again.
    pub fn salt_for(&self, session: SessionId) -> Option<Salt> {
        self.loans.iter().filter(|loan| loan.session == session).find_map(|loan| loan.salt)
    }

    /// Every way into a member's seat: its secrets, and an unused link that would make another.
    pub fn ways_in(&self) -> impl Iterator<Item = Pass> {
        let links = self.offers.iter().filter(|offer| {
            offer.used_by.is_none() && matches!(offer.purpose, Purpose::Transfer { .. })
        });
        self.secrets.iter().copied().chain(links.map(|offer| offer.invitation))
    }

    /// Ends every other secret. Unless this one is the member's own, the seat stops being his, or he
    /// could simply ask for another.
    pub(super) fn keep_only(&mut self, secret: Pass) {
        self.secrets = vec![secret];
        self.loans.retain(|loan| loan.secret == secret);
        self.member = self.member.filter(|_| !self.loans.is_empty());
    }

    pub(super) fn recall(&mut self, passes: &[Pass]) {
        self.secrets.retain(|secret| !passes.contains(secret));
        self.loans.retain(|loan| !passes.contains(&loan.secret));
        self.offers.retain(|offer| !passes.contains(&offer.invitation));
    }
}

impl Seating {
    pub fn closed(
        closed: Closed,
        Lineup { sides, umpire, clock }: Lineup,
        names: &Names,
        entropy: &mut Entropy,
    ) -> Result<Self, Cause> {
        let seats = Sides::from_fn(|side| u8::try_from(sides[side].len()).unwrap_or(u8::MAX));
        let mut seating = Self::new(&Terms { clock, seats, umpire: umpire.is_some() })?;
        seating.closed = Some(closed);
        for side in Side::BOTH {
            for (seat, commander) in seating.of_mut(side).zip(&sides[side]) {
                seat.give(commander.holder, names, entropy);
                seat.units = commander.units.clone();
            }
        }
        if let Some(umpire) = umpire {
            seating[SeatId::UMPIRE].give(Holder::Member(umpire), names, entropy);
        }
        Ok(seating)
    }

    /// For whatever would let somebody in, or put him out, behind a campaign's back.
    pub fn is_casual(&self) -> Result<(), Cause> {
        self.closed.as_ref().map_or(Ok(()), |_| Err(Cause::ClosedBattle))
    }

    pub fn seats_of(&self, member: MemberId) -> impl Iterator<Item = &Seat> {
        self.seats.iter().filter(move |seat| seat.member == Some(member))
    }

    /// The seat of his that he names, or else the first.
    pub fn seat_of(&self, member: MemberId, wanted: Option<SeatId>) -> Result<&Seat, Cause> {
        let is_wanted = |seat: &&Seat| wanted.is_none_or(|id| id == seat.id);
        self.seats_of(member).find(is_wanted).ok_or(Cause::UnknownSeat)
    }

    pub fn standing(&self, battle: BattleId, headline: Headline) -> Standing {
        let seats = self.seats.iter();
        Standing {
            battle,
            headline,
            timing: self.timer.timing(),
            disputes: self.disputes.clone(),
            seats: seats.clone().filter_map(|seat| Some((seat.id, seat.holder()?))).collect(),
            awaited: seats.map(|seat| seat.id).filter(|&id| self.awaits(id)).collect(),
        }
    }
}

//! Who may come to a seat, and who may be put out of one.
//!
//! Whoever holds an invitation can use it himself. So nobody is given one to a seat that would show
//! him more than he sees, except the creator, to an enemy's side on which nobody has ever sat.

use tinfield_protocol::limits::{DEVICES_A_SEAT, TRANSFER_LASTS};
use tinfield_protocol::record::{Matter, Who};
use tinfield_protocol::rules::{Bot, Side, UnitId};
use tinfield_protocol::{Cause, Millis, SeatId, Transfer};

use super::{Business, player, who};
use crate::battle::{Offer, Pass, Purpose, Seat, Seating, text};

impl Seating {
    /// The seat that an invitation would give now.
    pub fn on_offer(&self, invitation: Pass, now: Millis) -> Result<(&Seat, Offer), Cause> {
        let (seat, offer) = self.invited(invitation)?;
        match offer.purpose {
            _ if offer.used_by.is_some() => Err(Cause::SeatTaken),
            Purpose::Transfer { lapses, .. } if lapses.0 <= now.0 => Err(Cause::UnknownInvitation),
            Purpose::Transfer { .. } => Ok((seat, offer)),
            _ if seat.is_taken() => Err(Cause::SeatTaken),
            _ if self.is_over => Err(Cause::BattleOver),
            _ => Ok((seat, offer)),
        }
    }
}

impl Business<'_, '_> {
    pub(super) fn join(
        &mut self,
        invitation: Pass,
        secret: Pass,
        name: Option<&str>,
    ) -> Result<(), Cause> {
        let seating = &mut self.battle.seating;
        if seating.invited(invitation)?.1.used_by == Some(secret) {
            return Ok(());
        }
        let (&Seat { id, .. }, offer) = seating.on_offer(invitation, self.now)?;
        if seating.held_by(secret).is_ok() {
            return Err(Cause::SecretInUse);
        }
        let (name, seat) = (text::name(name)?, &mut seating[id]);
        seat.offers.retain(|other| *other != offer);
        seat.offers.push(Offer { used_by: Some(secret), ..offer });
        let has_used = |purpose| {
            seat.offers.iter().any(|it| it.purpose == purpose && it.used_by == Some(secret))
        };
        match offer.purpose {
            Purpose::Vouch(side) if !has_used(Purpose::Vouch(side.enemy())) => {}
            Purpose::Fill | Purpose::Vouch(_) => self.seat(id, secret, name, None),
            Purpose::Transfer { transfer: Transfer::Move, .. } => {
                seat.keep_only(secret);
                seat.name = name.or(seat.name.take());
            }
            Purpose::Transfer { .. } if seat.secrets.len() >= DEVICES_A_SEAT => {
                return Err(Cause::TooMany { most: DEVICES_A_SEAT as u32 });
            }
            Purpose::Transfer { .. } => seat.secrets.push(secret),
        }
        Ok(())
    }

    fn seat(&mut self, id: SeatId, secret: Pass, name: Option<String>, bot: Option<Bot>) {
        let seating = &mut self.battle.seating;
        let Some(side) = id.side() else {
            seating[id].take(secret, name, bot);
            if std::mem::take(&mut seating.wants_umpire) {
                self.mention(Who::Server, Matter::UmpireSeated);
            }
            return;
        };
        seating.rearrange(side, |seating| seating[id].take(secret, name, bot));
        if seating[id].tenure > 1 {
            self.mention(who(id), Matter::Seated { side, seat: id.place() });
        }
    }

    pub(super) fn invite(
        &mut self,
        secret: Pass,
        seat: Option<SeatId>,
        invitation: Pass,
    ) -> Result<(), Cause> {
        let (by, seat) = self.named(secret, seat)?;
        let purpose = self.may_fill(by, seat)?;
        self.battle.seating[seat].offer(invitation, purpose);
        Ok(())
    }

    pub(super) fn seat_bot(
        &mut self,
        secret: Pass,
        seat: Option<SeatId>,
        bot: Bot,
        pass: Pass,
    ) -> Result<(), Cause> {
        let (by, seat) = self.named(secret, seat)?;
        player(seat)?;
        if self.battle.seating[seat].bot != Some(bot) {
            self.may_fill(by, seat)?;
            self.seat(seat, pass, None, Some(bot));
        }
        if self.battle.seating.is_left_to_bots() { Err(Cause::NotYours) } else { Ok(()) }
    }

    /// The seat that asks, and the one that it asks about.
    fn named(&self, secret: Pass, seat: Option<SeatId>) -> Result<(SeatId, SeatId), Cause> {
        let seating = &self.battle.seating;
        let by = seating.held_by(secret)?.id;
        seating.is_casual()?;
        let enemy = by.side().map(|side| seating.captains[side.enemy()]);
        Ok((by, seating.get(seat.or(enemy).ok_or(Cause::NotAPlayer)?)?.id))
    }

    fn may_fill(&self, by: SeatId, seat: SeatId) -> Result<Purpose, Cause> {
        let seating = &self.battle.seating;
        self.battle.opening()?;
        if seating[seat].is_taken() {
            return Err(Cause::SeatTaken);
        }
        let is_untouched = |side| !seating.is_rematch && !seating.was_ever_manned(side);
        match (by.side(), seat.side()) {
            (None, _) => Ok(Purpose::Fill),
            (_, None) if seating.wants_umpire => Ok(Purpose::Vouch(self.captain(by)?)),
            (Some(own), Some(side)) if own == side => Ok(Purpose::Fill),
            // Where there is an umpire, he holds the invitations.
            (_, Some(side))
                if seating.is_captain(seat) && is_untouched(side) && !seating.has_umpire() =>
            {
                self.captain(by).map(|_| Purpose::Fill)
            }
            _ => Err(Cause::NotYours),
        }
    }

    pub(super) fn transfer(
        &mut self,
        secret: Pass,
        transfer: Transfer,
        invitation: Pass,
    ) -> Result<(), Cause> {
        let seat = self.battle.seating.held_by(secret)?.id;
        self.battle.seating.is_casual()?;
        let lapses = self.now.after(TRANSFER_LASTS);
        self.battle.seating[seat].offer(invitation, Purpose::Transfer { transfer, lapses });
        Ok(())
    }

    pub(super) fn inherit(&mut self, former: SeatId, invitation: Pass) -> Result<(), Cause> {
        self.battle.opening()?;
        let (seating, id) = (&mut self.battle.seating, swapped(former));
        if seating.get(id)?.tenure > 0 || id == SeatId::UMPIRE && seating.wants_umpire {
            return Err(Cause::SeatTaken);
        }
        seating[id].offer(invitation, Purpose::Fill);
        Ok(())
    }

    /// Whoever leaves may have kept any invitation that he could ask for, so those end too.
    pub(super) fn vacate(&mut self, id: SeatId) -> Result<Matter, Cause> {
        let (side, seating) = (self.player_at(id)?, &mut self.battle.seating);
        seating.is_casual()?;
        if !seating[id].is_taken() {
            return Err(Cause::SeatEmpty);
        }
        seating.rearrange(side, |seating| seating[id].vacate());
        for seat in seating.seats.iter_mut().filter(|seat| !seat.is_taken()) {
            let is_ally = seat.id.side() == Some(side);
            seat.offers.retain(|offer| !is_ally && offer.purpose != Purpose::Vouch(side));
        }
        Ok(Matter::Reassigned { side, seat: id.place() })
    }

    pub(super) fn promote(&mut self, id: SeatId) -> Result<Matter, Cause> {
        let (side, seating) = (self.player_at(id)?, &mut self.battle.seating);
        if !seating[id].is_taken() {
            return Err(Cause::SeatEmpty);
        }
        seating.rearrange(side, |seating| seating.captains[side] = id);
        seating.timer.captain_missed[side] = 0;
        Ok(Matter::Promoted { side, seat: id.place() })
    }

    pub(super) fn assign(&mut self, to: SeatId, units: &[UnitId]) -> Result<Side, Cause> {
        let (side, state) = (self.player_at(to)?, &self.battle.chronicle.state);
        if units.len() > state.units.len() {
            return Err(Cause::TooMany { most: state.units.len() as u32 });
        }
        if !units.iter().all(|unit| state.units.get(unit.index()).is_some_and(|it| it.side == side))
        {
            return Err(Cause::NotYours);
        }
        self.battle.seating.assign(side, to, units, state);
        Ok(side)
    }

    /// The side of a seat that a client has named.
    fn player_at(&self, id: SeatId) -> Result<Side, Cause> {
        self.battle.seating.get(id)?.id.side().ok_or(Cause::NotYours)
    }
}

/// The seat that takes this one's place in a rematch.
pub(super) fn swapped(seat: SeatId) -> SeatId {
    seat.side().map_or(seat, |side| SeatId::new(side.enemy(), seat.place()))
}

//! A member's hold on his seat, and a campaign's on the seats of its battle.

use tinfield_protocol::limits::{DEVICES_A_SEAT, SEATS_A_SIDE};
use tinfield_protocol::record::{Matter, Who};
use tinfield_protocol::{Cause, MemberId, SeatId};

use super::Business;
use crate::battle::{Holder, Loan, Names, Seat};

impl Business<'_, '_> {
    pub(super) fn adopt(&mut self, member: MemberId, loan: Loan) -> Result<(), Cause> {
        let id = self.battle.seating.held_by(loan.secret)?.id;
        let seat = &mut self.battle.seating[id];
        if *seat.member.get_or_insert(member) != member {
            return Err(Cause::SeatTaken);
        }
        if seat.loan_of(loan.secret).is_none() {
            seat.loans.push(loan);
        }
        Ok(())
    }

    /// A seat with all the devices that it may have loses the one that was lent a secret first.
    pub(super) fn lend(&mut self, member: MemberId, id: SeatId, loan: Loan) -> Result<(), Cause> {
        self.battle.seating.seat_of(member, Some(id))?;
        let seat = &mut self.battle.seating[id];
        if seat.salt_for(loan.session).is_some() {
            return Ok(());
        }
        if seat.secrets.len() >= DEVICES_A_SEAT {
            let oldest = seat.loans.first().map_or(seat.secrets[0], |loan| loan.secret);
            seat.recall(&[oldest]);
        }
        seat.secrets.push(loan.secret);
        seat.loans.push(loan);
        Ok(())
    }

    pub(super) fn reseat(
        &mut self,
        id: SeatId,
        holder: Option<Holder>,
        names: &Names,
        reason: &str,
    ) -> Result<(), Cause> {
        let seating = &mut self.battle.seating;
        if seating.get(id).ok().and_then(Seat::holder) == holder {
            return Ok(());
        }
        let is_bot = matches!(holder, Some(Holder::Bot(_)));
        if seating.closed.is_none() || id.place() >= SEATS_A_SIDE || is_bot && id.side().is_none() {
            return Err(Cause::NotYours);
        }
        if seating.get(id).is_err() {
            seating.seats.push(Seat::empty(id));
            seating.seats.sort_by_key(|seat| seat.id);
        }
        let mut hand_over = |seat: &mut Seat| {
            seat.vacate();
            holder.into_iter().for_each(|it| seat.give(it, names, &mut self.scribe.entropy));
        };
        let Some(side) = id.side() else {
            hand_over(&mut seating[id]);
            return Ok(());
        };
        let was_taken = seating[id].is_taken();
        seating.rearrange(side, |seating| hand_over(&mut seating[id]));
        // What the last holder missed is not held against the next.
        (seating.timer.missed[side], seating.timer.captain_missed[side]) = (0, 0);
        let seat = id.place();
        if was_taken {
            let matter = Matter::Reassigned { side, seat };
            if self.note(Who::Umpire, matter.clone(), reason, None).is_err() {
                self.mention(Who::Server, matter);
            }
        }
        if holder.is_some() {
            self.mention(super::who(id), Matter::Seated { side, seat });
        }
        Ok(())
    }
}

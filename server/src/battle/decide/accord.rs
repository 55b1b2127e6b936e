//! What takes the word of both captains.

use std::mem::discriminant;

use tinfield_protocol::limits::DISPUTE_LASTS;
use tinfield_protocol::record::Matter;
use tinfield_protocol::rules::{Ending, Sides};
use tinfield_protocol::{Cause, Hash, Proposal, Proposed, SeatId, Terms};

use super::seats::swapped;
use super::{Business, who};
use crate::battle::timer;
use crate::battle::{Battle, Pass, Seat, Seating};

impl Business<'_, '_> {
    /// Offers that cross are an agreement, and one that differs takes the place of the first.
    pub(super) fn propose(&mut self, seat: SeatId, proposal: &Proposal) -> Result<(), Cause> {
        let by = self.captain(seat)?;
        self.battle.seating.is_in_order(proposal)?;
        match *proposal {
            Proposal::Adjourn { until } => drop(timer::appointed(until, self.now)?),
            Proposal::Clock { ref clock } => timer::check(clock)?,
            _ => {}
        }
        let proposals = &mut self.battle.seating.proposals;
        if proposals.iter().any(|it| it.by != by && it.proposal == *proposal) {
            return self.agree(seat, proposal);
        }
        proposals.retain(|it| discriminant(&it.proposal) != discriminant(proposal));
        proposals.push(Proposed { by, proposal: proposal.clone() });
        Ok(())
    }

    pub(super) fn decline(&mut self, seat: SeatId, proposal: &Proposal) -> Result<(), Cause> {
        self.captain(seat)?;
        self.take_off(proposal).map(drop)
    }

    pub(super) fn agree(&mut self, seat: SeatId, proposal: &Proposal) -> Result<(), Cause> {
        if self.captain(seat)? == self.take_off(proposal)?.by {
            return Err(Cause::NoSuchProposal);
        }
        let matter = match *proposal {
            Proposal::Draw => {
                self.conclude(None, Ending::AgreedDraw);
                return Ok(());
            }
            Proposal::Rematch => return self.begin_rematch(),
            Proposal::Pause => self.pause(None, false),
            Proposal::Adjourn { until } => self.pause(Some(until), false),
            Proposal::Resume => self.resume()?,
            Proposal::Clock { ref clock } => self.change_clock(clock),
            Proposal::Umpire => self.call_umpire(),
        };
        self.mention(who(seat), matter);
        Ok(())
    }

    fn take_off(&mut self, proposal: &Proposal) -> Result<Proposed, Cause> {
        let proposals = &mut self.battle.seating.proposals;
        let index = proposals.iter().position(|it| it.proposal == *proposal);
        Ok(proposals.remove(index.ok_or(Cause::NoSuchProposal)?))
    }

    /// So that whatever stands can be agreed to.
    pub(super) fn drop_idle_proposals(&mut self) {
        let mut proposals = std::mem::take(&mut self.battle.seating.proposals);
        proposals.retain(|it| self.battle.seating.is_in_order(&it.proposal).is_ok());
        self.battle.seating.proposals = proposals;
    }

    /// An umpire who is replaced may have kept any invitation, so all that are unused end.
    fn call_umpire(&mut self) -> Matter {
        let seating = &mut self.battle.seating;
        if seating.has_umpire() {
            seating[SeatId::UMPIRE].vacate();
            seating.seats.iter_mut().filter(|it| !it.is_taken()).for_each(|it| it.offers.clear());
        } else {
            seating.seats.push(Seat::empty(SeatId::UMPIRE));
        }
        seating.wants_umpire = true;
        seating.disputes.iter_mut().for_each(|it| it.lapses = self.now.after(DISPUTE_LASTS));
        Matter::UmpireInvited
    }

    /// Bots keep their seats. People come to theirs by `Request::Inherit`.
    fn begin_rematch(&mut self) -> Result<(), Cause> {
        let Battle { header, seating: old, .. } = &mut self.battle;
        let seats = Sides::from_fn(|side| old.terms().seats[side.enemy()]);
        let umpire = old.get(SeatId::UMPIRE).is_ok_and(Seat::is_taken);
        let mut seating = Seating::new(&Terms { seats, umpire, ..old.terms() })?;
        seating.captains = Sides::from_fn(|side| swapped(old.captains[side.enemy()]));
        seating.is_rematch = true;
        for former in old.seats.iter().filter(|seat| seat.is_taken()) {
            let seat = &mut seating[swapped(former.id)];
            seat.name = former.name.clone();
            if former.bot.is_some() {
                seat.take(Pass(Hash(self.scribe.entropy.bytes())), None, former.bot);
            }
        }
        let rematch = Battle::begin(header.scenario.clone(), seating, self.scribe);
        old.rematch = Some(rematch.battle.id());
        self.rematch = Some(Box::new(rematch));
        Ok(())
    }
}

impl Seating {
    fn is_in_order(&self, proposal: &Proposal) -> Result<(), Cause> {
        use Proposal::{Adjourn, Pause, Rematch, Resume, Umpire};
        match (proposal, self.timer.pause) {
            (Rematch | Umpire, _) if self.closed.is_some() => Err(Cause::ClosedBattle),
            (Rematch, _) if !self.is_over => Err(Cause::NotOver),
            (Rematch, _) if self.rematch.is_some() => Err(Cause::UsedUp { most: 1 }),
            (Rematch, _) => Ok(()),
            _ if self.is_over => Err(Cause::BattleOver),
            (Pause | Adjourn { .. } | Resume, Some(pause)) if pause.by_umpire => {
                Err(Cause::NotUmpire)
            }
            (Resume, None) => Err(Cause::NotPaused),
            _ => Ok(()),
        }
    }
}

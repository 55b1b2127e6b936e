//! What a seat does besides giving orders.

use tinfield_protocol::limits::{REMARK_CHARS, REMARKS_A_SEAT};
use tinfield_protocol::record::Matter;
use tinfield_protocol::rules::Ending;
use tinfield_protocol::rules::geometry::Length;
use tinfield_protocol::{Cause, Channel, Deed, Mark, Millis, Remark, SeatId};

use super::{Business, player, who};
use crate::battle::{Battle, Pass, Seat, text};

impl Business<'_, '_> {
    /// People go on talking when the battle is over.
    pub(super) fn act(&mut self, by: SeatId, secret: Pass, deed: &Deed) -> Result<(), Cause> {
        let seat = &mut self.battle.seating[by];
        match *deed {
            Deed::Say { channel, ref text, mark } => self.say(by, channel, text, mark)?,
            Deed::Rename { ref name } => seat.name = text::name(name.as_deref())?,
            Deed::SignOutOthers => {
                seat.keep_only(secret);
                seat.offers.retain(|offer| offer.used_by.is_some());
            }
            Deed::Propose { ref proposal } => self.propose(by, proposal)?,
            Deed::Agree { ref proposal } => self.agree(by, proposal)?,
            Deed::Decline { ref proposal } => self.decline(by, proposal)?,
            Deed::RevokeTickets => {
                self.captain(by)?;
                self.battle.seating.ticket += 1;
                self.mention(who(by), Matter::TicketsRevoked);
            }

            _ if self.battle.seating.is_over => return Err(Cause::BattleOver),
            Deed::Flag { ref about, ref reason } => self.flag(by, about.clone(), reason)?,
            Deed::DropDispute { dispute } => self.drop_dispute(by, dispute)?,
            Deed::Claim => self.claim(by)?,
            Deed::TakeCommand => {
                player(by)?;
                let seating = &self.battle.seating;
                self.has_come(seating.take_command_from(&seating[by]))?;
                let matter = self.promote(by)?;
                self.mention(who(by), matter);
            }
            Deed::Vacate { seat } => {
                self.may_vacate(by, seat)?;
                let matter = self.vacate(seat)?;
                self.mention(who(by), matter);
            }
            Deed::Promote { seat } => {
                self.commands(by, seat)?;
                let matter = self.promote(seat)?;
                self.mention(who(by), matter);
            }
            // It is not noted, since the enemy would see the note.
            Deed::Assign { seat, ref units } => {
                self.commands(by, seat)?;
                self.assign(seat, units)?;
            }
        }
        Ok(())
    }

    fn commands(&self, by: SeatId, seat: SeatId) -> Result<(), Cause> {
        if Some(self.captain(by)?) == seat.side() { Ok(()) } else { Err(Cause::NotYours) }
    }

    fn may_vacate(&self, by: SeatId, seat: SeatId) -> Result<(), Cause> {
        if by != seat {
            return self.commands(by, seat);
        }
        let stays = |seat: &Seat| seat.id != by && seat.is_taken() && seat.bot.is_none();
        if self.battle.seating.of(player(by)?).any(stays) { Ok(()) } else { Err(Cause::LastPlayer) }
    }

    fn has_come(&self, time: Option<Millis>) -> Result<(), Cause> {
        time.filter(|time| time.0 <= self.now.0).map(drop).ok_or(Cause::NotAbandoned)
    }

    /// There is no victory over an enemy who never came.
    fn claim(&mut self, by: SeatId) -> Result<(), Cause> {
        let (side, seating) = (self.captain(by)?, &self.battle.seating);
        seating.is_casual()?;
        self.has_come(seating.claim_from(side))?;
        self.conclude(seating.was_ever_manned(side.enemy()).then_some(side), Ending::Claim);
        Ok(())
    }

    fn say(
        &mut self,
        by: SeatId,
        channel: Channel,
        text: &str,
        mark: Option<Mark>,
    ) -> Result<(), Cause> {
        self.battle.may_speak(by, channel, mark)?;
        let (text, seat) = (text::passage(text, REMARK_CHARS)?, &mut self.battle.seating[by]);
        if seat.remarks >= REMARKS_A_SEAT {
            return Err(Cause::UsedUp { most: REMARKS_A_SEAT });
        }
        seat.remarks += 1;
        let name = seat.name.clone();
        let count = self.battle.seating.remarks.entry(channel).or_default();
        let number = std::mem::replace(count, *count + 1);
        self.remarks.push(Remark { channel, number, seat: by, name, at: self.now, text, mark });
        Ok(())
    }
}

impl Battle {
    pub fn may_speak(&self, by: SeatId, channel: Channel, mark: Option<Mark>) -> Result<(), Cause> {
        if !channel.reaches(by) {
            return Err(Cause::NotYours);
        }
        let table = self.scenario().table;
        let mut points = mark.into_iter().flat_map(|mark| mark.to.into_iter().chain([mark.from]));
        let is_within = |value, most| (Length::ZERO..=most).contains(&value);
        match points.all(|at| is_within(at.x, table.width) && is_within(at.y, table.depth)) {
            true => Ok(()),
            false => Err(Cause::malformed("the mark is off the table")),
        }
    }
}

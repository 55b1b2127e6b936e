//! A player's appeal to the umpire. It lapses in the end, since the umpire may have vanished.

use tinfield_protocol::limits::{DISPUTE_LASTS, DISPUTES_A_SIDE, ID_BYTES};
use tinfield_protocol::record::{Matter, Moment, Who};
use tinfield_protocol::{Cause, Dispute, SeatId};

use super::{Business, player, who};

impl Business<'_, '_> {
    /// What it is about is kept from the enemy, who may never have been shown that.
    pub(super) fn flag(
        &mut self,
        by: SeatId,
        about: Option<Moment>,
        reason: &str,
    ) -> Result<(), Cause> {
        let (side, seating) = (player(by)?, &mut self.battle.seating);
        if about.iter().flat_map(|moment| &moment.roll).any(|roll| !is_address(roll)) {
            return Err(Cause::malformed("that is not a roll's address"));
        }
        if seating.disputes.iter().any(|open| open.by.side() == Some(side)) {
            return Err(Cause::AlreadyDisputed);
        }
        if seating.flagged[side] >= DISPUTES_A_SIDE {
            return Err(Cause::UsedUp { most: DISPUTES_A_SIDE });
        }
        seating.flagged[side] += 1;
        let (dispute, lapses) = (self.battle.chronicle.entries(), self.now.after(DISPUTE_LASTS));
        seating.disputes.push(Dispute { dispute, by, lapses });
        self.note(who(by), Matter::Disputed { about }, reason, Some(side))
    }

    pub(super) fn drop_dispute(&mut self, by: SeatId, dispute: u32) -> Result<(), Cause> {
        if Some(player(by)?) != self.close_dispute(dispute)?.by.side() {
            return Err(Cause::NotYours);
        }
        self.mention(who(by), Matter::Dropped { dispute });
        Ok(())
    }

    pub(super) fn answer(&mut self, dispute: u32, public: bool, reason: &str) -> Result<(), Cause> {
        let private = self.close_dispute(dispute)?.by.side().filter(|_| !public);
        self.note(Who::Umpire, Matter::Answered { dispute }, reason, private)
    }

    pub(super) fn lapse_disputes(&mut self) {
        let (disputes, now) = (&mut self.battle.seating.disputes, self.now);
        let lapsed: Vec<_> = disputes.extract_if(.., |open| open.lapses.0 <= now.0).collect();
        for Dispute { dispute, .. } in lapsed {
            self.mention(Who::Server, Matter::Dropped { dispute });
        }
    }

    fn close_dispute(&mut self, dispute: u32) -> Result<Dispute, Cause> {
        let disputes = &mut self.battle.seating.disputes;
        let index = disputes.iter().position(|open| open.dispute == dispute);
        Ok(disputes.remove(index.ok_or(Cause::NoSuchDispute)?))
    }
}

fn is_address(roll: &str) -> bool {
    roll.len() <= ID_BYTES && roll.bytes().all(|byte| byte.is_ascii_graphic())
}

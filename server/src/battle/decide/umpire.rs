//! The umpire's decrees. The record refuses one that has no reason.

use tinfield_protocol::record::{Matter, Past, Who};
use tinfield_protocol::rules::Side;
use tinfield_protocol::{Cause, Decree};

use super::Business;
use crate::battle::timer::{self, appointed};

impl Business<'_, '_> {
    pub(super) fn decree(
        &mut self,
        decree: &Decree,
        reason: &str,
        past: Option<&Past>,
    ) -> Result<(), Cause> {
        let now = self.now;
        let matter = match *decree {
            Decree::Rule { ref ruling } => {
                return self.write(|chronicle, header, scribe| {
                    Ok(chronicle.rule(header, ruling.clone(), reason, scribe)?)
                });
            }
            Decree::Rewind { .. } => return self.rewind(past.ok_or(Cause::NoSuchStep)?, reason),
            Decree::Lot { ref options } => {
                return self.write(|chronicle, header, scribe| {
                    Ok(chronicle.cast_lot(header, reason, options.clone(), scribe)?)
                });
            }
            Decree::Answer { dispute, public } => return self.answer(dispute, public, reason),
            Decree::Force => return self.force(reason),
            Decree::Assign { seat, ref units } => {
                let side = self.assign(seat, units)?;
                return self.note(Who::Umpire, Matter::Assigned { side }, reason, Some(side));
            }

            Decree::Pause { until } => {
                self.pause(until.map(|until| appointed(until, now)).transpose()?, true)
            }
            Decree::Resume => self.resume()?,
            Decree::Deadline { due } => {
                let due = due.map(|due| appointed(due, now)).transpose()?;
                self.battle.seating.timer.set(due, now);
                Matter::Deadline { due }
            }
            Decree::Clock { ref clock } => {
                timer::check(clock)?;
                self.change_clock(clock)
            }
            Decree::Vacate { seat } => self.vacate(seat)?,
            Decree::Promote { seat } => self.promote(seat)?,
            Decree::RevokeTickets => {
                self.battle.seating.ticket += 1;
                Matter::TicketsRevoked
            }
        };
        self.note(Who::Umpire, matter, reason, None)
    }

    /// Cycles that are fought again are not held against whoever missed them.
    fn rewind(&mut self, past: &Past, reason: &str) -> Result<(), Cause> {
        let timer = &mut self.battle.seating.timer;
        (timer.missed, timer.captain_missed) = Default::default();
        self.write(|chronicle, header, scribe| Ok(chronicle.rewind(header, past, reason, scribe)?))
    }

    /// It counts as a miss for nobody, since his time had not run out.
    fn force(&mut self, reason: &str) -> Result<(), Cause> {
        self.note(Who::Umpire, Matter::Forced, reason, None)?;
        let seating = &mut self.battle.seating;
        for side in Side::BOTH {
            if seating.is_in(side) {
                (seating.timer.missed[side], seating.timer.captain_missed[side]) = (0, 0);
            }
        }
        self.resolve();
        Ok(())
    }
}

//! Pauses and deadlines, and what happens when nobody does anything.

use tinfield_protocol::limits::{OUTAGE_AFTER, PAUSE_LASTS};
use tinfield_protocol::record::{Matter, Who};
use tinfield_protocol::rules::Side;
use tinfield_protocol::{Cause, Clock, Millis, Pause};

use super::Business;

impl Business<'_, '_> {
    pub(super) fn tick(&mut self, serving_since: Millis) {
        let now = self.now;
        self.lapse_disputes();
        let timer = &mut self.battle.seating.timer;
        if timer.pause.take_if(|pause| pause.until.0 <= now.0).is_some() {
            return self.mention(Who::Server, Matter::Resumed);
        }
        let Some(deadline) = timer.running().filter(|deadline| deadline.0 <= now.0) else { return };
        // A server that was running would have come at once. So the players could not have come either.
        if deadline.0 < serving_since.0 || deadline.until(now) > OUTAGE_AFTER {
            let due = timer.extend(now);
            return self.mention(Who::Server, Matter::Extended { due });
        }
        self.count_misses();
        self.resolve();
    }

    /// Unless the battle has ended, been paused or gone on since the fault.
    pub(super) fn halt(&mut self) {
        let (seating, has_come) = (&self.battle.seating, |time: Millis| time.0 <= self.now.0);
        let due = seating.timer.pause.map(|pause| pause.until).or(seating.timer.running());
        if !seating.is_over && due.is_some_and(has_come) {
            let matter = self.pause(None, false);
            self.mention(Who::Server, matter);
        }
    }

    /// As a cycle is about to be resolved.
    pub(super) fn count_misses(&mut self) {
        let seating = &mut self.battle.seating;
        for side in Side::BOTH {
            let (is_late, captain) = (!seating.is_in(side), seating.awaits(seating.captains[side]));
            let count = |missed: &mut u32, again| *missed = if again { *missed + 1 } else { 0 };
            count(&mut seating.timer.missed[side], is_late);
            count(&mut seating.timer.captain_missed[side], captain);
        }
    }

    /// Every pause has an end, or a side that refused to resume could hang the battle.
    pub(super) fn pause(&mut self, until: Option<Millis>, by_umpire: bool) -> Matter {
        self.battle.seating.timer.pause = Some(Pause {
            until: until.unwrap_or(self.now.after(PAUSE_LASTS)),
            adjourned: until.is_some(),
            by_umpire,
        });
        if until.is_some() { Matter::Adjourned { until } } else { Matter::Paused }
    }

    pub(super) fn resume(&mut self) -> Result<Matter, Cause> {
        self.battle.seating.timer.pause.take().map(|_| Matter::Resumed).ok_or(Cause::NotPaused)
    }

    pub(super) fn change_clock(&mut self, clock: &Clock) -> Matter {
        let timer = &mut self.battle.seating.timer;
        timer.clock = clock.clone();
        timer.wind(self.now);
        Matter::Clock { clock: clock.clone() }
    }

    pub(super) fn restore(&mut self) {
        if !self.battle.seating.is_over {
            self.step(|chronicle, header, scribe| chronicle.restore(header, scribe));
        }
    }
}

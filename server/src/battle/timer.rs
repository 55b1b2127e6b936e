//! A battle's clock. It holds instants, so nothing has to run for time to pass.

#[cfg(test)]
mod tests;

use std::time::Duration;

use jiff::civil::Time;
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};
use tinfield_protocol::limits::{APPOINT_WITHIN, CYCLE_WITHIN};
use tinfield_protocol::rules::Sides;
use tinfield_protocol::{Cause, Clock, Hold, Millis, Pause, Timing};

const DAY: Duration = Duration::from_secs(24 * 60 * 60);
/// A daily deadline that is nearer than this to its opening is passed over for the next.
const LEAST_NOTICE: SignedDuration = SignedDuration::from_hours(12);
/// The least that is left when a clock starts again, so that people can get back to the table.
const BREATHING_SPACE: Duration = Duration::from_secs(30);
/// A time this far in the past is taken for the present, since it took a while to arrive.
const LEEWAY: Duration = Duration::from_secs(60);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Timer {
    pub clock: Clock,
    /// While the clock is held, it is as far from `since` as there is time left.
    pub deadline: Option<Millis>,
    pub hold: Option<Hold>,
    /// When it was last set, held or let go.
    pub since: Millis,
    pub pause: Option<Pause>,
    /// The cycles running in which each side's time ran out, and its captain's own.
    pub missed: Sides<u32>,
    pub captain_missed: Sides<u32>,
}

impl Timer {
    pub fn new(clock: &Clock) -> Result<Self, Cause> {
        check(clock)?;
        let (deadline, hold, since, pause, missed, captain_missed) = Default::default();
        Ok(Self { clock: clock.clone(), deadline, hold, since, pause, missed, captain_missed })
    }

    /// The deadline, unless the clock is held.
    pub fn running(&self) -> Option<Millis> {
        self.deadline.filter(|_| self.hold.is_none())
    }

    pub fn timing(&self) -> Timing {
        let left_ms = self.hold.and(self.left()).map(|left| left.as_millis() as u64);
        Timing { deadline: self.running(), hold: self.hold, left_ms, missed: self.missed }
    }

    fn left(&self) -> Option<Duration> {
        self.deadline.map(|deadline| self.since.until(deadline))
    }

    /// Nothing, if there is no deadline or it has passed.
    pub fn left_at(&self, now: Millis) -> Duration {
        let from = if self.hold.is_some() { self.since } else { now };
        self.deadline.map_or(Duration::ZERO, |deadline| from.until(deadline))
    }

    /// Just after it has been wound: keeps a longer time that the umpire had given, or the only one.
    pub fn leave_at_least(&mut self, left: Duration, now: Millis) {
        if left > self.left_at(now) {
            self.set(Some(now.after(left.max(BREATHING_SPACE))), now);
        }
    }

    /// Gives a whole cycle's time.
    pub fn wind(&mut self, now: Millis) {
        self.set(deadline(&self.clock, now), now);
    }

    pub fn set(&mut self, deadline: Option<Millis>, now: Millis) {
        (self.deadline, self.since) = (deadline, now);
    }

    /// Gives a whole cycle's time again, or a day if only the umpire had set any.
    pub fn extend(&mut self, now: Millis) -> Millis {
        let due = deadline(&self.clock, now).unwrap_or(now.after(DAY));
        self.set(Some(due), now);
        due
    }

    pub fn hold(&mut self, hold: Option<Hold>, now: Millis) {
        match (std::mem::replace(&mut self.hold, hold), hold) {
            (None, Some(_)) => self.since = now,
            (Some(_), None) => self.set(self.resumed(now), now),
            _ => {}
        }
    }

    /// A daily deadline must stay at its hour. It stands if half of the time that was left still is.
    fn resumed(&self, now: Millis) -> Option<Millis> {
        let (was, left) = (self.deadline?, self.left()?.max(BREATHING_SPACE));
        match self.clock {
            Clock::Daily { .. } if now.until(was) >= left / 2 => Some(was),
            Clock::Daily { .. } => deadline(&self.clock, now),
            _ => Some(now.after(left)),
        }
    }
}

/// A time that somebody has chosen for a deadline, or for the end of an adjournment.
pub fn appointed(time: Millis, now: Millis) -> Result<Millis, Cause> {
    if time.until(now) > LEEWAY || now.until(time) > APPOINT_WITHIN {
        return Err(Cause::BadTime {
            most_days: (APPOINT_WITHIN.as_secs() / DAY.as_secs()) as u32,
        });
    }
    Ok(Millis(time.0.max(now.0)))
}

pub fn check(clock: &Clock) -> Result<(), Cause> {
    let most = CYCLE_WITHIN.as_secs() / 60;
    match *clock {
        Clock::Minutes { minutes } if !(1..=most).contains(&minutes.into()) => {
            Err(Cause::malformed(format!("a cycle has from 1 to {most} minutes")))
        }
        Clock::Daily { hour, minute, .. } if hour > 23 || minute > 59 => {
            Err(Cause::malformed("a time of day is from 00:00 to 23:59"))
        }
        Clock::Daily { ref zone, .. } => match TimeZone::get(zone) {
            Ok(zone) if !zone.is_unknown() => Ok(()),
            _ => Err(Cause::UnknownZone),
        },
        _ => Ok(()),
    }
}

/// For a cycle that opens now.
pub fn deadline(clock: &Clock, now: Millis) -> Option<Millis> {
    match *clock {
        Clock::None => None,
        Clock::Minutes { minutes } => Some(now.after(Duration::from_secs(60) * minutes)),
        // A zone can go missing if the battle is moved to another machine.
        Clock::Daily { hour, minute, ref zone } => {
            Some(daily(hour, minute, zone, now).unwrap_or(now.after(DAY)))
        }
    }
}

/// A time that the clocks skip comes as much later, and one that they repeat counts the first time.
fn daily(hour: u8, minute: u8, zone: &str, now: Millis) -> Result<Millis, jiff::Error> {
    let (zone, time) = (TimeZone::get(zone)?, Time::new(hour as i8, minute as i8, 0, 0)?);
    let soonest = Timestamp::from_millisecond(now.0 as i64)?.checked_add(LEAST_NOTICE)?;
    let mut date = zone.to_datetime(soonest).date();
    loop {
        let due = zone.to_timestamp(date.to_datetime(time))?;
        if due >= soonest {
            return Ok(Millis(due.as_millisecond() as u64));
        }
        date = date.tomorrow()?;
    }
}

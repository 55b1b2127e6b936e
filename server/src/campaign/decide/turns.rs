//! Playing a turn, and its deadline.

use tinfield_protocol::campaign::{Denial, Pace};
use tinfield_protocol::limits::OUTAGE_AFTER;
use tinfield_protocol::rules::campaign::{Act, Deed, Note, Refusal, Warrant};
use tinfield_protocol::{Cause, Millis};

use super::Business;
use crate::battle::{appointed, check_clock, deadline};
use crate::campaign::Post;

/// What a turn with no clock is given, if its deadline passed while the server was down.
const DAY: std::time::Duration = std::time::Duration::from_hours(24);

impl Business<'_, '_> {
    pub(super) fn is_running(&self) -> Result<(), Cause> {
        match (self.season.office.has_begun, self.season.is_over()) {
            (false, _) => Err(Denial::NotBegun.into()),
            (_, true) => Err(Refusal::Over.into()),
            _ => Ok(()),
        }
    }

    /// With the orders as they stand, committed or not.
    pub(super) fn resolve(
        &mut self,
        warrant: Option<Warrant>,
        at_deadline: bool,
    ) -> Result<(), Cause> {
        let (season, posts) = (&self.season, &self.season.office.posts);
        let marching = posts.iter().filter(|_| !season.is_league());
        let plays = marching.filter_map(|it| season.play_of(it, &season.view_from(it.seat)));
        let act = Act::Resolve { plays: plays.collect(), at_deadline };
        let nonces = posts.iter().filter_map(|post| Some((post.seat, post.commit?))).collect();
        self.write_with(Deed { act, warrant }, &nonces)?;

        let (due, has_next) = (self.next_deadline(), self.season.heading().has_turn_to_come());
        let office = &mut self.season.office;
        office.deadline = due.filter(|_| has_next);
        office.posts.iter_mut().for_each(|post| (post.orders, post.commit) = (None, None));
        self.arrange_battles(due);
        Ok(())
    }

    pub(super) fn next_deadline(&self) -> Option<Millis> {
        deadline(&self.season.office.pace.turn, self.scribe.now)
    }

    pub fn tick(&mut self, serving_since: Millis) -> Result<(), Cause> {
        let now = self.scribe.now;
        let Some(due) = self.season.office.deadline.filter(|due| due.0 <= now.0) else {
            return Ok(());
        };
        // A server that was running would have come at once. So the players could not have come either.
        if due.0 < serving_since.0 || due.until(now) > OUTAGE_AFTER {
            self.move_deadline(self.next_deadline().or(Some(now.after(DAY))));
            return self.note(Note::Outage, None);
        }
        self.resolve(None, true)
    }

    pub(super) fn set_deadline(&mut self, due: Option<Millis>, by: Warrant) -> Result<(), Cause> {
        if !self.season.heading().has_turn_to_come() {
            return Err(Refusal::NoMoreTurns.into());
        }
        self.move_deadline(due.map(|due| appointed(due, self.scribe.now)).transpose()?);
        self.note(Note::Deadline, Some(by))
    }

    pub(super) fn set_pace(&mut self, pace: &Pace, by: Warrant) -> Result<(), Cause> {
        check_clock(&pace.turn).and(check_clock(&pace.cycle))?;
        let former = std::mem::replace(&mut self.season.office.pace, pace.clone());
        if !self.season.office.has_begun {
            return Ok(());
        }
        self.is_running()?;
        if former.turn != pace.turn && self.season.heading().has_turn_to_come() {
            self.move_deadline(self.next_deadline());
        }
        self.note(Note::Pace, Some(by))
    }

    /// The open battles that were due with the turn go with it.
    fn move_deadline(&mut self, due: Option<Millis>) {
        let former = std::mem::replace(&mut self.season.office.deadline, due);
        for number in self.season.log.state.open_battles() {
            let battle = &mut self.season.office[number];
            battle.due = if battle.due == former { due } else { battle.due };
        }
    }

    /// The dice of the backup's next turn may have been seen since it was made.
    pub fn restored(&mut self) -> Result<(), Cause> {
        self.season.office.posts.iter_mut().for_each(Post::return_commit);
        self.note(Note::Restored, None)
    }
}

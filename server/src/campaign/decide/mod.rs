//! Every change to a campaign. Nothing here does I/O, and a refusal changes nothing.

mod battles;
mod orders;
mod rulings;
mod seats;
mod turns;

use std::collections::BTreeMap;
use std::sync::Arc;

use tinfield_protocol::record::Scribe;
use tinfield_protocol::rules::campaign::{Act, Deed, Note, Seat, Warrant};
use tinfield_protocol::{Cause, MemberId, Millis, Nonce};

use super::Season;
use crate::battle::Names;

pub struct Decision {
    pub season: Season,
    /// What is added to the log.
    pub lines: Vec<String>,
    pub now: Millis,
}

/// A campaign while it is being changed.
pub struct Business<'a, 'signer> {
    season: Season,
    lines: Vec<String>,
    names: &'a Names,
    scribe: &'a mut Scribe<'signer>,
}

impl Season {
    /// Does the work, and plays the turn if that leaves it ripe. Nothing, if nothing has changed.
    pub fn decide(
        &self,
        names: &Names,
        scribe: &mut Scribe,
        work: impl FnOnce(&mut Business) -> Result<(), Cause>,
    ) -> Result<Option<Decision>, Cause> {
        let mut business = Business { season: self.clone(), lines: Vec::new(), names, scribe };
        work(&mut business)?;
        let has_played = business.season.state().turn > self.state().turn;
        if business.season.is_ripe() && !has_played {
            business.resolve(None, false)?;
        }
        let Business { mut season, lines, scribe, .. } = business;
        season.version += 1;
        let has_changed = !lines.is_empty() || season.office != self.office;
        Ok(has_changed.then_some(Decision { season, lines, now: scribe.now }))
    }
}

impl Business<'_, '_> {
    fn write(&mut self, act: Act, warrant: Option<Warrant>) -> Result<(), Cause> {
        self.write_with(Deed { act, warrant }, &BTreeMap::new())
    }

    fn note(&mut self, note: Note, warrant: Option<Warrant>) -> Result<(), Cause> {
        self.write(Act::Note(note), warrant)
    }

    fn write_with(&mut self, deed: Deed, nonces: &BTreeMap<Seat, Nonce>) -> Result<(), Cause> {
        let (before, Season { header, log, .. }) = (self.season.heading(), &mut self.season);
        self.lines.extend(Arc::make_mut(log).write(header, deed, nonces, self.scribe)?.lines);
        let after = self.season.heading();
        if !after.has_turn_to_come() {
            self.season.office.deadline = None;
        } else if !before.has_turn_to_come() {
            self.season.office.deadline = self.next_deadline();
        }
        if after.stage != before.stage {
            self.season.office.readers.renew();
        }
        Ok(())
    }

    fn name(&self, member: MemberId) -> String {
        self.names.get(&member).cloned().unwrap_or_else(|| member.to_string())
    }
}

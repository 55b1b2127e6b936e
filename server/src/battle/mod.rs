//! A battle as the server holds it. Nothing here does I/O.

mod decide;
mod duty;
mod history;
mod holder;
mod news;
mod seat;
mod seating;
mod team;
#[cfg(test)]
pub(crate) mod tests;
mod text;
mod timer;

use std::sync::Arc;

pub use decide::{Decision, Instruction, Request, decide};
pub use duty::{Duty, LEASE, fit_in};
pub use history::{Excerpt, sendable};
pub use holder::{Closed, Commander, Holder, Lineup, Loan, Names, SessionId, Standing};
pub use news::Change;
pub use seat::{Offer, Pass, Purpose, Seat};
pub use seating::Seating;
pub use timer::{appointed, check as check_clock, deadline};
use tinfield_protocol::record::{Chronicle, Header, Scribe};
use tinfield_protocol::rules::{self, Scenario, Sides, View, Viewer};
use tinfield_protocol::{BattleId, Cause, Headline, Millis, Opening, SeatId, Sitting};

#[derive(Clone, Debug)]
pub struct Battle {
    /// Counts the writes to it. No client is told, since it would show the enemy's drafts.
    pub version: i64,
    /// The time of the last of them.
    pub touched: Millis,
    pub header: Header,
    pub chronicle: Arc<Chronicle>,
    pub seating: Seating,
}

/// How far a battle has come. The database keeps its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// One side has never had a player, and nothing has been resolved.
    Waiting,
    Live,
    Over,
}

impl Battle {
    pub fn begin(scenario: Arc<Scenario>, mut seating: Seating, scribe: &mut Scribe) -> Decision {
        let (header, chronicle, written) = Chronicle::begin(scenario, scribe);
        seating.deal_out(&header.scenario);
        seating.open(&chronicle.state, scribe.now);
        seating.mind_clock(scribe.now);
        let chronicle = Arc::new(chronicle);
        let battle = Self { version: 0, touched: scribe.now, header, chronicle, seating };
        Decision { written, ..Decision::on(battle) }
    }

    pub fn id(&self) -> BattleId {
        self.header.battle
    }

    pub fn scenario(&self) -> &Scenario {
        &self.header.scenario
    }

    pub fn view(&self, viewer: impl Into<Viewer>) -> View {
        rules::project(self.scenario(), &self.chronicle.state, &[], viewer.into()).0
    }

    pub fn opening(&self) -> Result<Opening, Cause> {
        self.chronicle.opening().ok_or(Cause::BattleOver)
    }

    /// Whether a message that answers this opening is in time.
    pub fn is_at(&self, number: u32) -> Result<(), Cause> {
        let opening = self.opening()?.number;
        if opening == number { Ok(()) } else { Err(Cause::WrongOpening { opening }) }
    }

    pub fn viewer_of(&self, secret: Pass) -> Result<Viewer, Cause> {
        Ok(self.seating.held_by(secret)?.id.viewer())
    }

    /// A seat's own view, or for the umpire whichever he asks for.
    pub fn may_view(&self, secret: Pass, wanted: Option<Viewer>) -> Result<Viewer, Cause> {
        match (self.viewer_of(secret)?, wanted) {
            (Viewer::Umpire, Some(wanted)) => Ok(wanted),
            (own, Some(wanted)) if wanted != own => Err(Cause::NotYourView),
            (own, _) => Ok(own),
        }
    }

    pub fn sitting(&self) -> Sitting {
        self.seating.sitting()
    }

    pub fn awaits(&self, seat: SeatId) -> bool {
        self.seating.awaits(seat)
    }

    pub fn progress(&self) -> Progress {
        let is_manned = rules::Side::BOTH.iter().all(|&side| self.seating.was_ever_manned(side));
        match self.chronicle.state.outcome {
            Some(_) => Progress::Over,
            None if is_manned || !self.chronicle.state.is_deploying() => Progress::Live,
            None => Progress::Waiting,
        }
    }

    pub fn headline(&self, at: Millis) -> Headline {
        let (scenario, state) = (self.scenario(), &self.chronicle.state);
        Headline {
            scenario: scenario.name.clone(),
            title: scenario.title.clone(),
            armies: Sides::from_fn(|side| scenario.armies[side].name.clone()),
            cycle: state.cycle,
            cycles: scenario.cycles,
            outcome: state.outcome,
            at,
        }
    }
}

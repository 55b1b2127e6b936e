//! Writes rulings, rewinds, lots and notes onto a record.

use super::{Act, Chronicle, Header, Matter, Note, Past, Scribe, Who, Written};

use crate::limits::{LOT_OUTCOMES, LOTS, NOTES, OPENINGS, OUTCOME_CHARS};
use crate::rules::{self, Improper, REASON_CHARS, Ruling, Side, Sides, check_words};

impl Chronicle {
    /// Changes the table, or declares a result. It closes the opening, whose dice are never thrown.
    pub fn rule(
        &mut self,
        header: &Header,
        ruling: Ruling,
        reason: &str,
        scribe: &mut Scribe,
    ) -> Result<Written, Improper> {
        let (opening, shares) = self.open.ok_or(Improper::BattleOver)?;
        if !matches!(ruling, Ruling::Declare { .. }) {
            self.check_room_for_a_step()?;
        }
        let mut dice = shares.dice(header.battle, opening.number, Sides::default());
        let ruled = rules::rule(&header.scenario, &self.state, &ruling, reason, &mut dice)?;
        let change = ruled.0.change_from(&self.state);
        Ok(self.step(header, Act::Ruling { ruling, reason: reason.into(), change }, ruled, scribe))
    }

    /// Opens an earlier cycle anew, with fresh shares. All that came since stays on the record.
    pub fn rewind(
        &mut self,
        header: &Header,
        past: &Past,
        reason: &str,
        scribe: &mut Scribe,
    ) -> Result<Written, Improper> {
        self.check_room_for_a_step()?;
        let rewound = rules::rewind(&self.state, (past.opening, &past.state), reason)?;
        let change = rewound.0.change_from(&self.state);
        let act = Act::Rewind { to: past.opening, reason: reason.into(), change };
        Ok(self.step(header, act, rewound, scribe))
    }

    /// The shares in a backup may have been shown since it was made, so they must not be used.
    pub fn restore(&mut self, header: &Header, scribe: &mut Scribe) -> Written {
        if self.open.is_none() {
            return Written::default();
        }
        self.step(header, Act::Restore {}, rules::restore(&self.state), scribe)
    }

    pub fn note(
        &mut self,
        by: Who,
        matter: Matter,
        reason: &str,
        private: Option<Side>,
        scribe: &mut Scribe,
    ) -> Result<Written, Improper> {
        self.open.ok_or(Improper::BattleOver)?;
        if !reason.is_empty() || by == Who::Umpire || matches!(matter, Matter::Disputed { .. }) {
            check_words(reason, REASON_CHARS)?;
        }
        // What ends a hold is never refused. Players can resume without a note.
        match (by, &matter) {
            (Who::Server, _) | (_, Matter::Answered { .. } | Matter::Dropped { .. }) => {}
            (Who::Umpire, Matter::Resumed | Matter::Forced) => {}
            _ => self.check_room_for_a_note(by.side())?,
        }
        Ok(self.jot(Note { at: scribe.now, by, matter, reason: reason.into(), private }, scribe))
    }

    /// Records the question, and then draws with a share that the opening pledged before it was asked.
    pub fn cast_lot(
        &mut self,
        header: &Header,
        question: &str,
        outcomes: Vec<String>,
        scribe: &mut Scribe,
    ) -> Result<Written, Improper> {
        let (opening, shares) = self.open.ok_or(Improper::BattleOver)?;
        let count = outcomes.len();
        if !(2..=LOT_OUTCOMES).contains(&count) {
            return Err(Improper::Outcomes { most: LOT_OUTCOMES as u32 });
        }
        outcomes.iter().try_for_each(|outcome| check_words(outcome, OUTCOME_CHARS))?;
        let drawn = self.notes.iter().filter(|it| matches!(it.note.matter, Matter::Drawn { .. }));
        let share =
            shares.lots().nth(drawn.count()).ok_or(Improper::TooMany { most: LOTS as u32 })?;

        let mut written =
            self.note(Who::Umpire, Matter::Lot { outcomes }, question, None, scribe)?;
        let outcome = share.draw(header.battle, opening.number, count as u32);
        let matter = Matter::Drawn { share, outcome };
        let note =
            Note { at: scribe.now, by: Who::Server, matter, reason: "".into(), private: None };
        written.extend(self.jot(note, scribe));
        Ok(written)
    }

    fn check_room_for_a_step(&self) -> Result<(), Improper> {
        match self.opening().ok_or(Improper::BattleOver)?.number {
            OPENINGS.. => Err(Improper::TooMany { most: OPENINGS }),
            _ if self.is_nearly_full() => Err(Improper::RecordFull),
            _ => Ok(()),
        }
    }

    /// Each side and the umpire have room of their own, so that none can crowd another out.
    fn check_room_for_a_note(&self, side: Option<Side>) -> Result<(), Improper> {
        let is_theirs = |by: &Who| *by != Who::Server && by.side() == side;
        if self.notes.iter().map(|it| it.note.by).filter(is_theirs).count() >= NOTES {
            return Err(Improper::TooMany { most: NOTES as u32 });
        }
        if self.is_nearly_full() { Err(Improper::RecordFull) } else { Ok(()) }
    }
}

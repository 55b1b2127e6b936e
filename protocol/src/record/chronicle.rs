//! Fights a battle onto its record. The server and the simulator both write through this.

use std::cmp::Ordering;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::page::released;
use super::{Act, Body, Chain, FORMAT, Fair, Header, Note, Noted, Notice, Page, Play, Step};
use crate::limits::RECORD_BYTES;
use crate::rules::{
    self, ENGINE_REVISION, Ending, Outcome, Scenario, Side, Sides, State, Viewer, Witnessed,
};
use crate::{BattleId, Entropy, Hash, Millis, Opening, Salt, Share, Shares, Signer};

/// Past this a battle ends on points, with room left for its largest possible cycle.
const NEARLY_FULL_BYTES: usize = RECORD_BYTES - (16 << 20);

/// All that writing takes from the world outside.
pub struct Scribe<'a> {
    pub signer: &'a Signer,
    pub entropy: Entropy,
    pub now: Millis,
}

/// What has been added to a record.
#[derive(Debug, Default)]
pub struct Written {
    pub lines: Vec<String>,
    pub pages: Vec<Page>,
    pub notes: Vec<Noted>,
}

impl Written {
    pub fn extend(&mut self, later: Self) {
        self.lines.extend(later.lines);
        self.pages.extend(later.pages);
        self.notes.extend(later.notes);
    }
}

/// The head of a record: with the header, all that is needed to write its next step.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chronicle {
    pub state: Arc<State>,
    pub first_link: Hash,
    ledger: Ledger,
    /// None once the battle is over.
    pub(super) open: Option<(Opening, Shares)>,
    /// Those of the present opening.
    pub(super) notes: Vec<Noted>,
    /// Those of the openings that have been closed.
    pub(super) sealed_shares: Vec<Share>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Ledger {
    chain: Chain,
    bytes: usize,
}

impl Ledger {
    fn append(&mut self, body: impl Serialize, scribe: &mut Scribe, written: &mut Written) -> Hash {
        let line = self.chain.append(&body, Salt(scribe.entropy.bytes()), scribe.signer);
        self.bytes += line.len() + 1;
        written.lines.push(line);
        self.chain.link
    }

    fn open(
        &mut self,
        battle: BattleId,
        number: u32,
        scribe: &mut Scribe,
        written: &mut Written,
    ) -> (Opening, Shares) {
        let shares = Shares::draw(&mut scribe.entropy);
        let pledge = shares.pledge(battle, number);
        (Opening::new(pledge, self.append(Body::Opening(pledge), scribe, written)), shares)
    }
}

impl Chronicle {
    /// Writes the header, deals the hidden positions and opens deployment.
    pub fn begin(scenario: Arc<Scenario>, scribe: &mut Scribe) -> (Header, Self, Written) {
        let (battle, key) = (BattleId(scribe.entropy.bytes()), scribe.signer.key());
        let header = Header { format: FORMAT, engine: ENGINE_REVISION, battle, key, scenario };
        let (mut ledger, mut written) = (Ledger::default(), Written::default());
        let first_link = ledger.append(Body::Header(header.clone()), scribe, &mut written);
        let (opening, shares) = ledger.open(battle, 0, scribe, &mut written);

        let mut dice = shares.dice(battle, 0, Sides::default());
        let (state, events) = rules::begin(&header.scenario, &mut dice);
        let mut chronicle = Self {
            state: Arc::new(state.clone()),
            first_link,
            ledger,
            open: Some((opening, shares)),
            notes: Vec::new(),
            sealed_shares: Vec::new(),
        };
        let act = Act::Deal { state: state.clone() };
        chronicle.close(battle, act, (state, events), scribe, &mut written);
        (header, chronicle, written)
    }

    /// The opening that awaits orders, until the battle is over.
    pub fn opening(&self) -> Option<Opening> {
        self.open.map(|(opening, _)| opening)
    }

    /// How many entries the record has.
    pub fn entries(&self) -> u32 {
        self.ledger.chain.entries
    }

    /// How many of its openings have been closed.
    pub fn steps(&self) -> u32 {
        self.sealed_shares.len() as u32
    }

    pub(super) fn chain(&self) -> Chain {
        self.ledger.chain
    }

    /// The notes of the present opening. Earlier ones are on their pages.
    pub fn notices(&self, viewer: Viewer) -> Vec<Notice> {
        self.notes.iter().map(|noted| noted.notice(viewer)).collect()
    }

    /// Resolves the open cycle with orders that have been checked. The battle must not be over.
    pub fn resolve(
        &mut self,
        header: &Header,
        plays: Sides<Vec<Play>>,
        scribe: &mut Scribe,
    ) -> Written {
        let (opening, shares) = self.open.expect("the battle is not over");
        let nonces = Sides::from_fn(|side| Play::nonce_of(&plays[side]));
        let orders = Sides::from_fn(|side| Play::orders_of(&plays[side]));
        let mut dice = shares.dice(header.battle, opening.number, nonces);
        let (state, events) = rules::resolve(&header.scenario, &self.state, &orders, &mut dice);

        let act = Act::Resolution { plays, change: state.change_from(&self.state) };
        let mut written = self.step(header, act, (state, events), scribe);
        if self.open.is_some() && self.is_nearly_full() {
            written.extend(self.conclude(header, self.on_points(&header.scenario), scribe));
        }
        written
    }

    /// Ends the battle between cycles. It must not be over already.
    pub fn conclude(&mut self, header: &Header, outcome: Outcome, scribe: &mut Scribe) -> Written {
        let (state, events) = rules::conclude(&self.state, outcome);
        let act = Act::Conclusion { outcome, change: state.change_from(&self.state) };
        self.step(header, act, (state, events), scribe)
    }

    pub(super) fn is_nearly_full(&self) -> bool {
        self.ledger.bytes > NEARLY_FULL_BYTES
    }

    pub(super) fn step(
        &mut self,
        header: &Header,
        act: Act,
        result: (State, Vec<Witnessed>),
        scribe: &mut Scribe,
    ) -> Written {
        let mut written = Written::default();
        self.close(header.battle, act, result, scribe, &mut written);
        written
    }

    /// Writes a note. The battle must not be over.
    pub(super) fn jot(&mut self, note: Note, scribe: &mut Scribe) -> Written {
        let opening = self.opening().expect("the battle is not over").number;
        let (entry, mut written) = (self.entries(), Written::default());
        let link = self.ledger.append(Body::Note(note.clone()), scribe, &mut written);
        self.notes.push(Noted { entry, opening, link, note });
        written.notes.extend(self.notes.last().cloned());
        written
    }

    /// Writes the step, and the next opening unless the battle is over.
    fn close(
        &mut self,
        battle: BattleId,
        act: Act,
        (state, events): (State, Vec<Witnessed>),
        scribe: &mut Scribe,
        written: &mut Written,
    ) {
        let (opening, shares) = self.open.take().expect("the battle is not over");
        let step = Arc::new(Step { at: scribe.now, shares, act, events });
        let (entry, fair) = (self.entries(), Fair::default());
        let link = self.ledger.append(fair.body(&step), scribe, written);
        let cycle = std::mem::replace(&mut self.state, Arc::new(state)).cycle;
        self.sealed_shares.push(shares.sealed);
        let (notes, state) = (std::mem::take(&mut self.notes), self.state.clone());
        let sealed_shares = released(&state, &self.sealed_shares);
        written.pages.push(Page {
            opening,
            notes,
            step,
            entry,
            link,
            cycle,
            state,
            sealed_shares,
            fair,
        });
        if self.state.outcome.is_none() {
            self.open = Some(self.ledger.open(battle, opening.number + 1, scribe, written));
        }
    }

    fn on_points(&self, scenario: &Scenario) -> Outcome {
        let score = rules::project(scenario, &self.state, &[], Viewer::Umpire).0.score;
        let winner = match score.blue.points().cmp(&score.red.points()) {
            Ordering::Greater => Some(Side::Blue),
            Ordering::Less => Some(Side::Red),
            Ordering::Equal => None,
        };
        Outcome { winner, ending: Ending::Points }
    }
}

//! What one player has been promised, and the checks that all he is told afterwards bears it out.

use std::collections::BTreeMap;

use tinfield_protocol::rules::Order;
use tinfield_protocol::*;

pub const BROKEN: &str = "a promise is broken";

#[derive(Default)]
pub struct Ledger {
    /// How many of his commands have been acknowledged.
    pub revision: u32,
    /// By their openings, his acknowledged orders, with their nonce while they are committed.
    desks: BTreeMap<u32, (Vec<Order>, Option<Nonce>)>,
    reports: Vec<Report>,
    /// Whether a command has been sent and not answered, so that it may or may not have counted.
    pub is_in_doubt: bool,
}

impl Ledger {
    pub fn opening(&self) -> u32 {
        self.reports.len() as u32
    }

    pub fn is_over(&self) -> bool {
        self.reports.last().is_some_and(|report| report.view.outcome.is_some())
    }

    pub fn is_committed(&self) -> bool {
        self.desks.get(&self.opening()).is_some_and(|(_, nonce)| nonce.is_some())
    }

    pub fn links(&self) -> Vec<Hash> {
        self.reports.iter().map(|report| report.link).collect()
    }

    pub fn acknowledge(&mut self, opening: u32, command: &Command, revision: u32) {
        self.revision += 1;
        assert_eq!(revision, self.revision, "{BROKEN}: a command did not count exactly once");
        let desk = self.desks.entry(opening).or_default();
        match command {
            Command::Draft { orders } => *desk = (orders.clone(), None),
            Command::Commit { orders, nonce } => *desk = (orders.clone(), Some(*nonce)),
            _ => desk.1 = None,
        }
    }

    pub fn report(&mut self, report: Report) {
        let number = report.opening.number;
        if let Some(told) = self.reports.get(number as usize) {
            return assert!(*told == report, "{BROKEN}: opening {number} was resolved twice");
        }
        assert_eq!(number, self.opening(), "{BROKEN}: a result was skipped");
        assert_eq!(u32::from(report.cycle), number.saturating_sub(1), "{BROKEN}: a cycle repeats");
        self.reports.push(report);
    }

    pub fn welcome(&mut self, Welcome { reports, opening, desk, .. }: Welcome) {
        reports.into_iter().for_each(|report| self.report(report));
        let expected = (!self.is_over()).then(|| self.opening());
        assert_eq!(opening.map(|it| it.number), expected, "{BROKEN}: a result was lost");
        if self.is_in_doubt && desk.revision == self.revision + 1 {
            return;
        }
        let promised = self.desks.get(&self.opening()).cloned().unwrap_or_default();
        let held = (desk.orders, desk.commit.map(|commit| commit.nonce));
        assert_eq!((desk.revision, held), (self.revision, promised), "{BROKEN}: orders were lost");
    }

    /// Each cycle was fought with the very commit that had been acknowledged for it.
    pub fn close(&self) {
        for (opening, report) in (0..).zip(&self.reports).skip(1) {
            let played =
                report.played.as_ref().map(|it| (it.orders.clone(), Some(it.commit.nonce)));
            assert_eq!(played.as_ref(), self.desks.get(&opening), "{BROKEN}: others were played");
        }
    }
}

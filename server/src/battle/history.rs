//! What is made again from the lines of the record.

use std::iter::once;

use tinfield_protocol::record::{Flaw, Page, Reader, SideView, Unsound};
use tinfield_protocol::rules::{self, Alert, Side, Viewer};
use tinfield_protocol::{Report, SeatId, Signer, Telling, to_json};

use super::Battle;

impl Battle {
    /// Whether a client that holds so many reports lacks any.
    pub fn has_reports_from(&self, have: u32) -> bool {
        self.chronicle.opening().is_none_or(|opening| have < opening.number)
    }

    /// What `tell` makes of each page from number `from` on.
    pub fn pages<T>(
        &self,
        lines: &[String],
        from: u32,
        tell: impl FnMut(Page) -> T,
    ) -> Result<Vec<T>, Unsound> {
        self.read(Reader::trusting(lines.iter().map(String::as_str))?, from, tell)
    }

    /// The pages of the `lines` that have been written since `before`.
    pub fn pages_since(&self, before: &Self, lines: &[String]) -> Result<Vec<Page>, Unsound> {
        if lines.is_empty() {
            return Ok(Vec::new());
        }
        let lines = lines.iter().map(String::as_str);
        self.read(Reader::after(&before.header, &before.chronicle, lines), 0, |page| page)
    }

    fn read<T>(
        &self,
        reader: Reader,
        from: u32,
        mut tell: impl FnMut(Page) -> T,
    ) -> Result<Vec<T>, Unsound> {
        let mut told = Vec::new();
        for page in reader {
            match page {
                Ok(page) if page.opening.number < from => {}
                Ok(page) => told.push(tell(page)),
                Err(Unsound { flaw: Flaw::Incomplete, entry, .. })
                    if entry == self.chronicle.entries() => {}
                Err(unsound) => return Err(unsound),
            }
        }
        Ok(told)
    }

    pub fn reports(
        &self,
        lines: &[String],
        (side, place): (Side, u8),
        from: u32,
        signer: &Signer,
    ) -> Result<Vec<Report>, Unsound> {
        self.pages(lines, from, |page| page.report(&self.header, side, place, signer))
    }

    pub fn steps(
        &self,
        lines: &[String],
        viewer: Viewer,
        from: u32,
    ) -> Result<Vec<Telling>, Unsound> {
        self.pages(lines, from, |page| page.telling(&self.header, viewer))
    }

    /// What stirred in the last cycle, from a side's last two steps.
    pub fn alerts(&self, lines: &[String], side: Side) -> Result<Vec<Alert>, Unsound> {
        let from = self.chronicle.opening().map_or(0, |opening| opening.number.saturating_sub(2));
        let [before, last] = &self.steps(lines, side.into(), from)?[..] else {
            return Ok(Vec::new());
        };
        let orders: Vec<_> = last.received[side].iter().flat_map(|it| it.orders.clone()).collect();
        Ok(rules::alerts(self.scenario(), &before.view, &orders, &last.entries, &last.view))
    }

    /// The lines that a seat may download. Until the end, only the umpire has the record itself.
    pub fn export(
        &self,
        lines: Vec<String>,
        seat: SeatId,
        signer: &Signer,
    ) -> Result<Vec<String>, Unsound> {
        let Some(side) = seat.side().filter(|_| !self.seating.is_over) else { return Ok(lines) };
        let first = SideView {
            view_of: side,
            battle: self.id(),
            key: self.header.key,
            first_link: self.chronicle.first_link,
            scenario: self.header.scenario.clone(),
        };
        let reports = self.reports(&lines, (side, seat.place()), 0, signer)?;
        Ok(once(to_json(&first)).chain(reports.iter().map(to_json)).collect())
    }
}

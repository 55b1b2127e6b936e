//! What is made again from the lines of the record.

use std::iter::once;
use std::ops::Range;

use serde::Serialize;
use tinfield_protocol::limits::{STEPS_SENT, STEPS_SENT_BYTES, STEPS_WELCOMED};
use tinfield_protocol::record::{Chronicle, Page, Reader, SideView, Unsound};
use tinfield_protocol::rules::{self, Alert, Side};
use tinfield_protocol::{SeatId, Signer, to_json};

use super::Battle;

/// Enough of a record to read some of its steps from.
pub struct Excerpt {
    /// What the lines follow, unless that is the header.
    pub head: Option<Chronicle>,
    pub lines: Vec<String>,
    pub steps: Range<u32>,
}

/// As many as one message may hold. It goes by what the viewer is told, so their number gives
/// nothing away.
pub fn sendable<T: Serialize>(told: impl Iterator<Item = T>) -> Vec<T> {
    let (mut taken, mut bytes) = (Vec::new(), 0);
    for step in told {
        bytes += to_json(&step).len();
        taken.push(step);
        if bytes > STEPS_SENT_BYTES {
            break;
        }
    }
    taken
}

impl Battle {
    /// The steps with which a client is greeted who lacks those from number `have` on.
    pub fn latest(&self, have: u32) -> Range<u32> {
        let steps = self.chronicle.steps();
        have.max(steps.saturating_sub(STEPS_WELCOMED))..steps
    }

    /// The steps before one, back to a bookmark.
    pub fn before(&self, step: u32) -> Range<u32> {
        let end = step.min(self.chronicle.steps());
        end.saturating_sub(1) / STEPS_SENT * STEPS_SENT..end
    }

    /// The steps from one on, up to a bookmark.
    pub fn onward(&self, step: u32) -> Range<u32> {
        let end = (step / STEPS_SENT * STEPS_SENT).saturating_add(STEPS_SENT);
        step..end.min(self.chronicle.steps())
    }

    pub fn pages(&self, Excerpt { head, lines, steps }: Excerpt) -> Result<Vec<Page>, Unsound> {
        let lines = lines.iter().map(String::as_str);
        let reader = match head {
            Some(head) => Reader::after(&self.header, &head, lines),
            None => Reader::after_header(&self.header, self.chronicle.first_link, lines),
        };
        read(reader, steps, |page| page)
    }

    /// The pages of the `lines` that have been written since `before`.
    pub fn pages_since(&self, before: &Self, lines: &[String]) -> Result<Vec<Page>, Unsound> {
        let lines = lines.iter().map(String::as_str);
        let steps = before.chronicle.steps()..self.chronicle.steps();
        read(Reader::after(&before.header, &before.chronicle, lines), steps, |page| page)
    }

    /// What stirred for a side between two pages.
    pub fn alerts(&self, pages: &[Page], side: Side) -> Vec<Alert> {
        let [before, last] = pages else { return Vec::new() };
        let [before, last] = [before, last].map(|page| page.telling(&self.header, side.into()));
        let orders: Vec<_> = last.received[side].iter().flat_map(|it| it.orders.clone()).collect();
        rules::alerts(self.scenario(), &before.view, &orders, &last.entries, &last.view)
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
        let reader = Reader::trusting(lines.iter().map(String::as_str))?;
        let reports = read(reader, 0..self.chronicle.steps(), |page| {
            to_json(&page.report(&self.header, side, seat.place(), signer))
        })?;
        Ok(once(to_json(&first)).chain(reports).collect())
    }
}

/// What `tell` makes of the page of each of these steps.
fn read<T>(
    mut reader: Reader,
    steps: Range<u32>,
    mut tell: impl FnMut(Page) -> T,
) -> Result<Vec<T>, Unsound> {
    let mut told = Vec::new();
    while told.len() < steps.len()
        && let Some(page) = reader.next().transpose()?
    {
        if steps.contains(&page.opening.number) {
            told.push(tell(page));
        }
    }
    Ok(told)
}

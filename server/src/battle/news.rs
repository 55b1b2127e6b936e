//! What each seat is told. All of the battle in it has come through `project`.

use std::iter::once;

use tinfield_protocol::record::{Flaw, Reader, SideView, Unsound};
use tinfield_protocol::rules::{self, Alert, Side};
use tinfield_protocol::{Report, ServerMessage, Signer, Welcome, to_json};

use super::{Battle, Decision, Seat};

impl Decision {
    /// The messages that bring one seat from `before` up to date.
    pub fn news(&self, before: &Battle, number: usize, signer: &Signer) -> Vec<ServerMessage> {
        let Self { battle, written } = self;
        let Seat { side, ref desk, .. } = battle.seating.seats[number];
        let company = battle.seating.company(side);

        let later = written.pages.iter().skip(1).map(|page| Some(page.opening));
        let next_openings = later.chain([battle.chronicle.opening()]);
        let results = written.pages.iter().zip(next_openings).map(|(page, opening)| {
            let report = Box::new(page.report(&battle.header, side, 0, signer));
            ServerMessage::Result { report, opening, desk: desk.clone(), company }
        });
        let mut news: Vec<_> = results.collect();
        if news.is_empty() {
            if *desk != before.seating.seats[number].desk {
                news.push(ServerMessage::Desk { desk: desk.clone() });
            }
            if company != before.seating.company(side) {
                news.push(ServerMessage::Company { company });
            }
        }
        news
    }
}

impl Battle {
    /// Whether a client that holds so many reports lacks any.
    pub fn has_reports_from(&self, have: u32) -> bool {
        self.chronicle.opening().is_none_or(|opening| have < opening.number)
    }

    /// A side's reports from number `from` on, made again from the lines of the record.
    pub fn reports(
        &self,
        lines: &[String],
        side: Side,
        from: u32,
        signer: &Signer,
    ) -> Result<Vec<Report>, Unsound> {
        let mut reports = Vec::new();
        for page in Reader::trusting(lines.iter().map(String::as_str))? {
            match page {
                Ok(page) if page.opening.number < from => {}
                Ok(page) => reports.push(page.report(&self.header, side, 0, signer)),
                Err(Unsound { flaw: Flaw::Incomplete, entry, .. })
                    if entry == self.chronicle.entries() => {}
                Err(unsound) => return Err(unsound),
            }
        }
        Ok(reports)
    }

    /// What stirred in the last cycle, from a side's last two reports.
    pub fn alerts(
        &self,
        lines: &[String],
        side: Side,
        signer: &Signer,
    ) -> Result<Vec<Alert>, Unsound> {
        let from = self.chronicle.opening().map_or(0, |opening| opening.number.saturating_sub(2));
        let [before, last] = &self.reports(lines, side, from, signer)?[..] else {
            return Ok(Vec::new());
        };
        let orders = last.played.as_ref().map_or(&[][..], |played| &played.orders);
        Ok(rules::alerts(self.scenario(), &before.view, orders, &last.entries, &last.view))
    }

    pub fn welcome(&self, seat: &Seat, reports: Vec<Report>) -> ServerMessage {
        ServerMessage::Welcome(Box::new(Welcome {
            battle: self.id(),
            side: seat.side,
            server_key: self.header.key,
            first_link: self.chronicle.first_link,
            scenario: self.scenario().clone(),
            reports,
            view: self.view(seat.side),
            opening: self.chronicle.opening(),
            desk: seat.desk.clone(),
            company: self.seating.company(seat.side),
        }))
    }

    /// The lines that a side may download: the record after the end, its own view before it.
    pub fn export(
        &self,
        lines: Vec<String>,
        side: Side,
        signer: &Signer,
    ) -> Result<Vec<String>, Unsound> {
        if self.chronicle.state.outcome.is_some() {
            return Ok(lines);
        }
        let first = SideView {
            view_of: side,
            battle: self.id(),
            key: self.header.key,
            first_link: self.chronicle.first_link,
            scenario: self.header.scenario.clone(),
        };
        let reports = self.reports(&lines, side, 0, signer)?;
        Ok(once(to_json(&first)).chain(reports.iter().map(to_json)).collect())
    }
}

//! Reads a record page by page, following its chain and running no rule.

use std::iter::Peekable;
use std::sync::Arc;

use serde::Deserialize;

use super::file::numbered;
use super::page::released;
use super::{Act, Body, Chain, Chronicle, FORMAT, Fair, Flaw, Header, Line, Noted, Page, Unsound};
use crate::rules::State;
use crate::{Hash, Opening, PublicKey, Share};

/// An iterator of pages. A record that stops before the battle's end yields
/// [`Flaw::Incomplete`] last.
pub struct Reader<'a> {
    pub header: Header,
    pub first_link: Hash,
    lines: Lines<'a>,
    state: Option<Arc<State>>,
    /// One that was read before the lines begin.
    opened: Option<Opening>,
    /// Those of the opening last read, until its step is.
    notes: Vec<Noted>,
    /// The line of each of that opening's notes.
    note_lines: Vec<usize>,
    sealed_shares: Vec<Share>,
    failed: bool,
}

struct Lines<'a> {
    texts: Peekable<Box<dyn Iterator<Item = (usize, &'a str)> + 'a>>,
    /// The number of the line last read.
    number: usize,
    chain: Chain,
    /// Whether each line is held to its link, or only to its number.
    linked: bool,
    /// The key that signatures are checked against, if they are.
    key: Option<PublicKey>,
}

impl<'a> Lines<'a> {
    fn after(chain: Chain, lines: impl Iterator<Item = &'a str> + 'a) -> Self {
        let texts: Box<dyn Iterator<Item = _>> = Box::new(numbered(lines));
        Self { texts: texts.peekable(), number: 0, chain, linked: true, key: None }
    }

    /// Hands the next line to `read`, and names its entry in any flaw.
    fn read<T>(&mut self, read: impl FnOnce(&Line) -> Result<T, Flaw>) -> Result<T, Unsound> {
        let entry = self.chain.entries;
        self.next().and_then(|line| read(&line)).map_err(|flaw| self.unsound(entry, flaw))
    }

    fn unsound(&self, entry: u32, flaw: Flaw) -> Unsound {
        Unsound { entry, line: self.number, flaw }
    }

    fn text(&mut self) -> Option<&'a str> {
        let (number, text) = self.texts.next().unzip();
        self.number = number.unwrap_or(self.number + 1);
        text
    }

    fn next(&mut self) -> Result<Line<'a>, Flaw> {
        let text = self.text().ok_or(Flaw::Incomplete)?;
        let line = Line::parse_in_file(text, self.texts.peek().is_none())?;
        self.chain =
            if self.linked { self.chain.followed_by(&line)? } else { self.chain.taking(&line)? };
        self.key.map_or(Ok(()), |key| line.signed_with(key))?;
        Ok(line)
    }
}

/// Looks at the format first, since the rest of another format's header may not parse.
fn read_header(line: &Line) -> Result<Header, Flaw> {
    #[derive(Deserialize)]
    struct Start {
        header: Version,
    }
    #[derive(Deserialize)]
    struct Version {
        format: u32,
    }
    if let Ok(Start { header: Version { format } }) = serde_json::from_str(line.body.get())
        && format != FORMAT
    {
        return Err(Flaw::Format(format));
    }
    let Body::Header(header) = line.body()? else {
        return Err(Flaw::Expected("the header".into()));
    };
    Ok(header)
}

impl<'a> Reader<'a> {
    /// Checks every signature as it goes. Blank lines are passed over.
    pub fn new(lines: impl Iterator<Item = &'a str> + 'a) -> Result<Self, Unsound> {
        let mut reader = Self::trusting(lines)?;
        reader.lines.key = Some(reader.header.key);
        Ok(reader)
    }

    /// For a server's own lines: checks no signature but the header's.
    pub fn trusting(lines: impl Iterator<Item = &'a str> + 'a) -> Result<Self, Unsound> {
        Self::open(lines, true)
    }

    /// Checks no link and no signature, so that a changed entry can be examined further.
    pub fn unchecked(lines: impl Iterator<Item = &'a str> + 'a) -> Result<Self, Unsound> {
        Self::open(lines, false)
    }

    fn open(lines: impl Iterator<Item = &'a str> + 'a, linked: bool) -> Result<Self, Unsound> {
        let mut lines = Lines { linked, ..Lines::after(Chain::default(), lines) };
        let header = lines.read(|line| {
            let header = read_header(line)?;
            if linked { line.signed_with(header.key).map(|()| header) } else { Ok(header) }
        })?;
        Ok(Self::before_the_deal(header, lines))
    }

    fn before_the_deal(header: Header, lines: Lines<'a>) -> Self {
        let first_link = lines.chain.link;
        let (state, opened, notes, note_lines, sealed_shares, failed) = Default::default();
        Self { header, first_link, lines, state, opened, notes, note_lines, sealed_shares, failed }
    }

    /// For those of a server's own lines that follow the header.
    pub fn after_header(
        header: &Header,
        link: Hash,
        lines: impl Iterator<Item = &'a str> + 'a,
    ) -> Self {
        Self::before_the_deal(header.clone(), Lines::after(Chain { entries: 1, link }, lines))
    }

    /// For those that follow a chronicle.
    pub fn after(
        header: &Header,
        chronicle: &Chronicle,
        lines: impl Iterator<Item = &'a str> + 'a,
    ) -> Self {
        Self {
            header: header.clone(),
            first_link: chronicle.first_link,
            lines: Lines::after(chronicle.chain(), lines),
            state: Some(chronicle.state.clone()),
            opened: chronicle.opening(),
            notes: chronicle.notes.clone(),
            note_lines: Vec::new(),
            sealed_shares: chronicle.sealed_shares.clone(),
            failed: false,
        }
    }

    /// The chain as far as it has been read.
    pub fn so_far(&self) -> Chain {
        self.lines.chain
    }

    /// The notes that stand after the last whole page.
    pub fn open_notes(&self) -> &[Noted] {
        &self.notes
    }

    /// Names one of the notes of the page last read.
    pub(super) fn blame_note(&self, page: &Page, place: usize, flaw: Flaw) -> Unsound {
        Unsound { entry: page.notes[place].entry, line: self.note_lines[place], flaw }
    }

    /// Names the entry last read.
    pub(crate) fn blame(&self, flaw: Flaw) -> Unsound {
        self.lines.unsound(self.lines.chain.entries - 1, flaw)
    }

    fn page(&mut self) -> Result<Page, Unsound> {
        let number = self.sealed_shares.len() as u32;
        let next = |line: &Line| match line.body()? {
            Body::Opening(pledge) if pledge.number == number => Ok(Opening::new(pledge, line.link)),
            _ => Err(Flaw::Expected("the next opening".into())),
        };
        let opening = self.opened.take().map_or_else(|| self.lines.read(next), Ok)?;
        self.note_lines.clear();
        let step = loop {
            let (entry, body) = self.lines.read(|line| Ok((line.entry, line.body()?)))?;
            match body {
                Body::Step(step) => break step,
                Body::Note(note) if self.state.is_some() => {
                    let link = self.lines.chain.link;
                    self.notes.push(Noted { entry, opening: number, link, note });
                    self.note_lines.push(self.lines.number);
                }
                _ => return Err(self.blame(Flaw::Expected("a step".into()))),
            }
        };
        let before = self.state.take();
        let state = after(before.as_ref(), &step.act).map_err(|flaw| self.blame(flaw))?;
        if !self.header.scenario.lists_all(&state) {
            return Err(self.blame(Flaw::UnknownUnit));
        }
        self.state = Some(state.clone());
        self.sealed_shares.push(step.shares.sealed);
        let Chain { entries, link } = self.lines.chain;
        let (notes, cycle) = (std::mem::take(&mut self.notes), before.map_or(0, |it| it.cycle));
        let sealed_shares = released(&state, &self.sealed_shares);
        let (entry, fair) = (entries - 1, Fair::default());
        Ok(Page { opening, notes, step, entry, link, cycle, state, sealed_shares, fair })
    }
}

fn after(before: Option<&Arc<State>>, act: &Act) -> Result<Arc<State>, Flaw> {
    match (before, act, act.change()) {
        (None, Act::Deal { state }, _) => Ok(Arc::new(state.clone())),
        (None, ..) => Err(Flaw::Expected("the deal".into())),
        (Some(_), Act::Deal { .. }, _) => Err(Flaw::Expected("any step but a deal".into())),
        (Some(before), _, None) => Ok(before.clone()),
        (Some(before), _, Some(change)) => {
            before.changed(change).map(Arc::new).ok_or(Flaw::UnknownUnit)
        }
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Page, Unsound>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.failed {
            return None;
        }
        let page = if self.state.as_ref().is_some_and(|state| state.outcome.is_some()) {
            self.lines.text()?;
            Err(self.lines.unsound(self.lines.chain.entries, Flaw::AfterTheEnd))
        } else {
            self.page()
        };
        self.failed = page.is_err();
        Some(page)
    }
}

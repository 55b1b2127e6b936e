//! What the reader is told. Each remark is the message `list-CODE`, and those that differ only in
//! their row are told once.

use std::fmt::Display;

use fluent_bundle::FluentArgs;
use tinfield_protocol::ListRemark;
use tinfield_protocol::rules::{BookName, is_control};

use crate::words::{Catalogue, Language};

/// Of faults, and of notes.
const MOST_TOLD: usize = 200;
const QUOTED_CHARACTERS: usize = 80;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Said {
    code: &'static str,
    arguments: Vec<(&'static str, String)>,
}

pub(super) fn said(code: &'static str) -> Said {
    Said { code, arguments: Vec::new() }
}

impl Said {
    pub fn with(mut self, name: &'static str, value: impl Display) -> Self {
        self.arguments.push((name, value.to_string()));
        self
    }

    /// For the file's own words, which may be long.
    pub fn quoting(self, name: &'static str, text: &str) -> Self {
        let mut quoted: String = text.chars().take(QUOTED_CHARACTERS).collect();
        if quoted.len() < text.len() {
            quoted.push('…');
        }
        self.with(name, quoted.replace(is_control, " "))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Place {
    /// Counted from 1.
    pub row: Option<u32>,
    /// Counted from 0, and its heading.
    pub column: Option<(u32, String)>,
}

impl Place {
    pub const FILE: Self = Self { row: None, column: None };

    pub fn row(row: u32) -> Self {
        Self { row: Some(row), column: None }
    }
}

struct Group {
    said: Said,
    column: Option<(u32, String)>,
    rows: Vec<u32>,
}

#[derive(Default)]
struct Groups {
    told: Vec<Group>,
    untold: usize,
}

impl Groups {
    fn add(&mut self, Place { row, column }: Place, said: Said) {
        let count = self.told.len();
        match self.told.iter_mut().find(|it| it.said == said && it.column == column) {
            Some(group) => group.rows.extend(row),
            None if count < MOST_TOLD => {
                self.told.push(Group { said, column, rows: Vec::from_iter(row) })
            }
            None => self.untold += 1,
        }
    }
}

pub(super) struct Remarks {
    language: Language,
    pub book: BookName,
    /// The one that is read, if there are others.
    pub sheet: Option<String>,
    faults: Groups,
    notes: Groups,
}

impl Remarks {
    pub fn new(language: Language) -> Self {
        let (faults, notes) = Default::default();
        Self { language, book: BookName::Napoleonic, sheet: None, faults, notes }
    }

    pub fn words(&self) -> Catalogue {
        Catalogue::new(self.language, self.book)
    }

    pub fn fault(&mut self, place: Place, said: Said) {
        self.faults.add(place, said);
    }

    pub fn note(&mut self, place: Place, said: Said) {
        self.notes.add(place, said);
    }

    /// The faults and the notes, each in the order of the file.
    pub fn told(mut self) -> (Vec<ListRemark>, Vec<ListRemark>) {
        let all = [std::mem::take(&mut self.faults), std::mem::take(&mut self.notes)];
        all.map(|Groups { mut told, untold }| {
            told.sort_by_key(|it| (it.rows.first().copied(), it.column.as_ref().map(|it| it.0)));
            let said = said("more").with("count", untold);
            told.extend((untold > 0).then_some(Group { said, column: None, rows: Vec::new() }));
            told.iter().map(|group| self.remark(group)).collect()
        })
        .into()
    }

    fn say(&self, Said { code, arguments }: &Said) -> String {
        let arguments = arguments.iter().map(|(name, value)| (*name, value.as_str()));
        self.words().say(&format!("list-{code}"), &FluentArgs::from_iter(arguments))
    }

    fn remark(&self, Group { said: what, column, rows }: &Group) -> ListRemark {
        let sheet = self.sheet.as_ref().filter(|_| column.is_some() || !rows.is_empty());
        let sheet = sheet.map(|name| said("in-sheet").quoting("sheet", name));
        let rows = match &rows[..] {
            [] => None,
            [row] => Some(said("in-row").with("row", row)),
            rows => Some(said("in-rows").with("rows", runs(rows))),
        };
        let column = column.as_ref().map(|(index, heading)| {
            let column = said(if heading.is_empty() { "in-column" } else { "in-headed-column" });
            column.with("column", letters(*index)).quoting("heading", heading)
        });
        let parts: Vec<_> = [sheet, rows, column].iter().flatten().map(|it| self.say(it)).collect();
        ListRemark { code: what.code.to_owned(), place: parts.join(", "), text: self.say(what) }
    }
}

/// `2-4, 7`
fn runs(rows: &[u32]) -> String {
    let run = |run: &[u32]| match run {
        [first, .., last] => format!("{first}–{last}"),
        _ => run[0].to_string(),
    };
    rows.chunk_by(|one, next| next.checked_sub(*one) == Some(1))
        .map(run)
        .collect::<Vec<_>>()
        .join(", ")
}

/// As a spreadsheet names a column.
pub(super) fn letters(column: u32) -> String {
    let before = (column / 26).checked_sub(1).map(letters).unwrap_or_default();
    format!("{before}{}", char::from(b'A' + (column % 26) as u8))
}

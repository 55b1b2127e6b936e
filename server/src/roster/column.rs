//! The columns that a list may have, and the row that names them.

use std::sync::LazyLock;

use serde::Serialize;
use tinfield_protocol::rules::BookName;

use super::cell::{Cell, fold};
use super::file::Row;
use super::lexicon::{Lexicon, Synonyms};
use super::remarks::{Place, Remarks, letters, said};

/// Each but `Brigade` is spelt as the key of a scenario's unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Column {
    Id,
    Name,
    Type,
    Figures,
    Formation,
    Class,
    Courage,
    Calibre,
    Baptism,
    Brigade,
    General,
    Rank,
    Rating,
    Nation,
    Order,
    Ranks,
    Spirit,
    Weapon,
    Sidearm,
    Shield,
    Pavise,
    Knight,
    Commander,
    Leader,
    Banner,
}

/// A heading after the `~` may mean something else, so it is only ever suggested.
#[rustfmt::skip]
const HEADINGS: Synonyms<Column> = &[
    (Column::Id, "key"),
    (Column::Name, "unit, unit name, regiment, имя, наименование, отряд, часть, полк, подразделение"),
    (Column::Type, "kind, unit type, troop type, arm, тип, тип войск, вид, вид войск"),
    (Column::Figures, "figs, strength, men, models, number of figures, no of figures, фигурки, фигуры, фигур, \
        численность, людей, число фигурок, количество фигурок, кол-во фигурок \
        ~ number, count, size, qty, quantity, количество, кол-во, число"),
    (Column::Formation, "построение"),
    (Column::Class, "status, grade, статус ~ quality, morale, качество"),
    (Column::Courage, ""),
    (Column::Calibre, "caliber, pounds, pdr, фунтов"),
    (Column::Baptism, "baptism of fire, крещение"),
    (Column::Brigade, "bde"),
    (Column::General, "superior, brigadier, командир, начальник"),
    (Column::Rank, "звание, ранг"),
    (Column::Rating, "талант"),
    (Column::Nation, "nationality, страна"),
    (Column::Order, "orders"),
    (Column::Ranks, "depth, шеренги, рядов, ряды"),
    (Column::Spirit, "дух"),
    (Column::Weapon, "weapons, вооружение ~ arms"),
    (Column::Sidearm, "second weapon, запасное оружие"),
    (Column::Shield, "shields, щиты"),
    (Column::Pavise, "pavises, павезы"),
    (Column::Knight, "knights, рыцарь"),
    (Column::Commander, "командующий"),
    (Column::Leader, "captain, вождь"),
    (Column::Banner, "banner bearer, standard bearer, знамя"),
];

pub(super) static COLUMNS: LazyLock<Lexicon<Column>> =
    LazyLock::new(|| Lexicon::new("list-column", BookName::Napoleonic, HEADINGS));

impl Column {
    /// The only one that has it.
    pub fn book(self) -> Option<BookName> {
        match self {
            _ if self >= Self::Ranks => Some(BookName::Medieval),
            _ if self >= Self::Class => Some(BookName::Napoleonic),
            _ => None,
        }
    }

    /// What its heading means in a list of this book.
    fn in_book(self, book: BookName) -> Self {
        match (book, self) {
            (BookName::Napoleonic, Self::Commander) => Self::General,
            (BookName::Medieval, Self::General) => Self::Leader,
            (BookName::Medieval, Self::Courage) => Self::Spirit,
            _ => self,
        }
    }

    /// `Calibre (pdr)` is `Calibre`.
    fn headed(text: &str) -> Option<Self> {
        COLUMNS.exactly(text).or_else(|| COLUMNS.exactly(text.split_once(['(', ','])?.0))
    }
}

#[derive(Clone)]
pub(super) struct Header {
    pub row: u32,
    length: Option<u32>,
    /// Each heading: where it is, what it says, and the column if it is known.
    headings: Vec<(u32, String, Option<Column>)>,
}

impl Header {
    /// It is among so many rows at the top, not counting empty ones.
    pub const WITHIN: usize = 50;
    /// A row with more is no header.
    const HEADINGS: usize = 200;

    /// Two known headings make one, and so does `Type` alone.
    pub fn of(row: &Row) -> Option<Self> {
        if row.cells.len() > Self::HEADINGS {
            return None;
        }
        let heading = |(&at, cell): (_, &Cell)| (at, cell.text.clone(), Column::headed(&cell.text));
        let headings = row.cells.iter().map(heading).collect();
        let header = Self { row: row.number, length: row.length, headings };
        let mut columns: Vec<_> = header.columns().collect();
        columns.dedup();
        (columns.len() > 1 || columns == [Column::Type] && row.cells.len() == 1).then_some(header)
    }

    /// The first that has a `Type` or, if none has, the first of all: a title may look like one.
    pub fn find(rows: &[Row]) -> Option<Self> {
        let all = rows.iter().take(Self::WITHIN).filter_map(Self::of);
        all.min_by_key(|header| header.position(Column::Type).is_none())
    }

    pub fn columns(&self) -> impl Iterator<Item = Column> {
        self.headings.iter().filter_map(|heading| heading.2)
    }

    pub fn position(&self, column: Column) -> Option<u32> {
        self.headings.iter().find(|heading| heading.2 == Some(column)).map(|heading| heading.0)
    }

    pub fn cell<'a>(&self, row: &'a Row, column: Column) -> Option<&'a Cell> {
        row.cells.get(&self.position(column)?)
    }

    /// The row alone, if there is no such column.
    pub fn place(&self, row: u32, column: Column) -> Place {
        let heading = self.headings.iter().find(|heading| heading.2 == Some(column));
        Place { row: Some(row), column: heading.map(|(at, text, _)| (*at, text.clone())) }
    }

    /// As a list of this book has it. All that is amiss with it is told.
    pub fn checked(mut self, book: BookName, remarks: &mut Remarks) -> Self {
        for (_, _, column) in &mut self.headings {
            *column = column.map(|it| it.in_book(book));
        }
        let words = remarks.words();
        let is_of_the_book = |column: Column| column.book().is_none_or(|it| it == book);
        let mut is_type_told = self.position(Column::Type).is_some();
        for (at, text, column) in &self.headings {
            let place = Place { row: Some(self.row), column: Some((*at, text.clone())) };
            let meant = match column {
                Some(Column::Rank) => Some(Column::Ranks),
                Some(_) => None,
                None if fold(text).is_empty() => None,
                None => COLUMNS.closest(text),
            };
            let meant = meant.filter(|&it| is_of_the_book(it) && self.position(it).is_none());
            let first = column.and_then(|it| self.position(it)).filter(|first| first != at);
            if let Some(meant) = meant {
                is_type_told |= meant == Column::Type;
                remarks.fault(
                    place,
                    said("doubtful-column").with("meant", COLUMNS.name(words, meant)),
                );
            } else if !column.is_some_and(is_of_the_book) {
                remarks.note(place, said("unknown-column"));
            } else if let Some(first) = first {
                remarks.fault(place, said("column-twice").with("first", letters(first)));
            }
        }
        if !is_type_told {
            remarks.fault(Place::row(self.row), said("no-type-column"));
        }
        for (_, _, column) in &mut self.headings {
            *column = column.filter(|&it| is_of_the_book(it));
        }
        self
    }

    /// Tells of each cell that is under no heading. Says whether the row's cells can be trusted.
    pub fn covers(&self, row: &Row, remarks: &mut Remarks) -> bool {
        let is_headed = |at: &u32| self.headings.iter().any(|heading| heading.0 == *at);
        for (&at, cell) in row.cells.iter().filter(|(at, _)| !is_headed(at)) {
            let place = Place { row: Some(row.number), column: Some((at, String::new())) };
            if self.length.is_some_and(|length| at >= length) {
                remarks.fault(place, said("long-row").quoting("text", &cell.text));
                return false;
            }
            remarks.note(place, said("no-heading"));
        }
        true
    }
}

//! A rulebook's tables, laid out for reading. A cell names the keys of the data that the engine
//! uses, so one layout prints the book, offers each value as a house rule, and tells the changes.
//! Words are keys too, and whoever prints them translates.

mod artillery;
mod changes;
mod command;
mod common;
mod layout;
mod medieval;
mod napoleonic;
#[cfg(test)]
mod tests;
mod values;

pub use changes::Change;
pub use values::Values;

use crate::{Book, Origin, Rule, Rulebook, Text};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub title: Phrase,
    /// Over the cells. It is empty for a plain list of names and values.
    pub head: Vec<Phrase>,
    pub rows: Vec<Row>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub label: Phrase,
    pub cells: Vec<Cell>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cell {
    /// None where the table does not apply, and several for such as `2/1/2`.
    pub slots: Vec<Slot>,
    /// Of the standard book's figure.
    pub origin: Origin,
}

/// The place of one value. The book may have none there, as a square has no fast rate.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slot {
    /// As under a scenario's `rules`, with a list's items numbered from 0: `shoot.bow.ranges.2`.
    pub key: String,
    pub measure: Measure,
    /// What tells it from the others in its cell.
    pub part: Option<Phrase>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Whole,
    /// Centimetres or degrees.
    Decimal,
    Modifier,
    /// Centimetres that are added to others.
    Extra,
    /// Shown as cycles.
    Ticks,
    /// The `n` of 1/n.
    Divisor,
    Choice(Choices),
    /// Any number of them.
    Several(Choices),
}

/// Words, each of which is the message `OF-WORD`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choices {
    pub of: &'static str,
    pub among: &'static [&'static str],
}

/// What a cell comes to in one rulebook.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Figure {
    pub value: Phrase,
    pub origin: Origin,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Phrase {
    /// The same in any language.
    Plain(String),
    /// A scenario's own words.
    Own(Text),
    /// A message of the catalogue, and its argument `$number`.
    Word {
        key: String,
        number: Option<String>,
    },
    Joined {
        parts: Vec<Phrase>,
        between: &'static str,
    },
}

impl Rulebook {
    pub fn tables(&self, rule: Rule) -> Vec<Table> {
        let common = &self.common;
        let own = match &self.book {
            Book::Napoleonic(book) => [
                napoleonic::tables(rule, book, common),
                artillery::tables(rule, &book.guns, &common.artillery),
                command::tables(rule, &book.command),
            ]
            .concat(),
            Book::Medieval(book) => medieval::tables(rule, book, common),
        };
        [own, common::tables(rule)].concat()
    }
}

impl Table {
    /// Each slot, with the words that find it in the table: its row, its column and its part.
    pub fn slots(&self) -> impl Iterator<Item = (&Slot, Vec<Phrase>)> {
        self.rows.iter().flat_map(move |row| {
            row.cells.iter().enumerate().flat_map(move |(column, cell)| {
                cell.slots.iter().map(move |slot| {
                    let words = [Some(&row.label), self.head.get(column), slot.part.as_ref()];
                    (slot, words.into_iter().flatten().cloned().collect())
                })
            })
        })
    }
}

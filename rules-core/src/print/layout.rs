//! The pieces that tables are made of. Their own words are the messages `book-*`.

use std::fmt::Display;

use serde::de::{DeserializeOwned, Error, Visitor, value};
use serde::{Deserializer, Serialize};

use super::{Cell, Choices, Measure, Phrase, Row, Slot, Table};
use crate::{Modifiers, Origin};

/// Where a table does not apply.
pub const BLANK: Cell = Cell { slots: Vec::new(), origin: Origin::House };

/// Any figure is a phrase as it stands.
impl<T: Display> From<T> for Phrase {
    fn from(figure: T) -> Self {
        Self::Plain(figure.to_string())
    }
}

pub fn spelt(word: impl Serialize) -> String {
    let word = toml::Value::try_from(word).ok();
    word.as_ref().and_then(toml::Value::as_str).unwrap_or_default().to_owned()
}

/// The message for a word of some type: `factor`, `Factor::UnderFire`.
pub fn name(of: &str, word: impl Serialize) -> Phrase {
    Phrase::Word { key: format!("{of}-{}", spelt(word)), number: None }
}

pub fn word(word: &str) -> Phrase {
    name("book", word)
}

pub fn words<const N: usize>(words: [&str; N]) -> [Phrase; N] {
    words.map(word)
}

pub fn numbered(word: &str, number: impl Display) -> Phrase {
    Phrase::Word { key: format!("book-{word}"), number: Some(number.to_string()) }
}

pub fn joined(parts: impl IntoIterator<Item = Phrase>, between: &'static str) -> Phrase {
    Phrase::Joined { parts: parts.into_iter().collect(), between }
}

pub fn zones(last: u8) -> impl Iterator<Item = Phrase> {
    (1..=last).map(|zone| numbered("zone", zone))
}

pub fn table(
    title: &str,
    head: impl IntoIterator<Item = Phrase>,
    rows: impl IntoIterator<Item = Row>,
) -> Table {
    Table { title: word(title), head: Vec::from_iter(head), rows: Vec::from_iter(rows) }
}

pub fn list<const N: usize>(title: &str, values: [(&str, Cell); N]) -> Table {
    table(title, [], values.map(|(label, cell)| row(word(label), [cell])))
}

pub fn modifiers(title: &str, key: &str, Modifiers { printed, house }: &Modifiers) -> Table {
    let printed = printed.keys().filter(|factor| !house.contains_key(factor));
    let all = printed.map(|it| (it, Origin::Printed));
    let all = all.chain(house.keys().map(|it| (it, Origin::House)));
    let row = |(factor, origin)| {
        let slot = modifier(format!("{key}.house.{}", spelt(factor)));
        row(name("factor", factor), [cell(slot, origin)])
    };
    table(title, [], all.map(row))
}

pub fn row(label: Phrase, cells: impl IntoIterator<Item = Cell>) -> Row {
    Row { label, cells: Vec::from_iter(cells) }
}

pub fn cell(slot: Slot, origin: Origin) -> Cell {
    Cell { slots: vec![slot], origin }
}

pub fn printed(slot: Slot) -> Cell {
    cell(slot, Origin::Printed)
}

pub fn reading(slot: Slot) -> Cell {
    cell(slot, Origin::Reading)
}

pub fn house(slot: Slot) -> Cell {
    cell(slot, Origin::House)
}

/// Several printed figures in one cell.
pub fn printed_together(parts: impl IntoIterator<Item = (Phrase, Slot)>) -> Cell {
    let slots = parts.into_iter().map(|(part, slot)| Slot { part: Some(part), ..slot });
    Cell { slots: slots.collect(), origin: Origin::Printed }
}

/// The keys of a list's first items.
pub fn items(key: impl Display, count: usize) -> impl Iterator<Item = String> {
    (0..count).map(move |index| format!("{key}.{index}"))
}

pub fn slot(key: impl Into<String>, measure: Measure) -> Slot {
    Slot { key: key.into(), measure, part: None }
}

pub fn whole(key: impl Into<String>) -> Slot {
    slot(key, Measure::Whole)
}

pub fn decimal(key: impl Into<String>) -> Slot {
    slot(key, Measure::Decimal)
}

pub fn modifier(key: impl Into<String>) -> Slot {
    slot(key, Measure::Modifier)
}

pub fn ticks(key: impl Into<String>) -> Slot {
    slot(key, Measure::Ticks)
}

pub fn choice<T: DeserializeOwned>(of: &'static str, key: impl Into<String>) -> Slot {
    slot(key, Measure::Choice(Choices::of::<T>(of)))
}

impl Choices {
    /// The variants of an enum, which serde hands to whatever it reads one from.
    pub(super) fn of<T: DeserializeOwned>(of: &'static str) -> Self {
        let mut choices = Self { of, among: &[] };
        drop(T::deserialize(Asking(&mut choices.among)));
        choices
    }
}

struct Asking<'a>(&'a mut &'static [&'static str]);

impl<'de> Deserializer<'de> for Asking<'_> {
    type Error = value::Error;

    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value, Self::Error> {
        Err(Error::custom("there is nothing to read"))
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Self::Error> {
        *self.0 = variants;
        self.deserialize_any(visitor)
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit
        unit_struct newtype_struct seq tuple tuple_struct map struct identifier ignored_any
    }
}

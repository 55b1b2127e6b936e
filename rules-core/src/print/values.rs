//! A rulebook's data as one list of keys and values, which fills the tables' cells.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use toml::Value;

use super::layout::{joined, name, word};
use super::{Cell, Figure, Measure, Phrase, Slot};
use crate::{Book, BookName, CYCLE, Origin, Rulebook};

pub struct Values {
    book: BookName,
    /// Each modifier is under `house`, which is where a scenario would change it.
    by_key: BTreeMap<String, Value>,
}

impl Values {
    pub fn of(rules: &Rulebook) -> Self {
        let mut values = Self { book: rules.book.name(), by_key: BTreeMap::new() };
        for (key, value) in rules.data() {
            values.add(key, value);
        }
        values
    }

    pub fn standard(book: BookName) -> &'static Self {
        static BOTH: LazyLock<[Values; 2]> =
            LazyLock::new(|| BookName::ALL.map(|book| Values::of(&Rulebook::standard(book))));
        &BOTH[book as usize]
    }

    fn add(&mut self, key: String, value: Value) {
        match value {
            Value::Table(mut table) => {
                if key.split_once('.').is_some_and(|(section, _)| section == "terrain") {
                    table.remove("name");
                } else if let Some(printed) = table.remove("printed") {
                    self.add(format!("{key}.house"), printed);
                }
                table.into_iter().for_each(|(part, it)| self.add(format!("{key}.{part}"), it));
            }
            // That one is a set, in which a place means nothing.
            Value::Array(mut nations) if key == "command.quick_nations" => {
                nations.sort_by_key(Value::to_string);
                nations.dedup();
                self.by_key.insert(key, Value::Array(nations));
            }
            Value::Array(items) => {
                (0..).zip(items).for_each(|(at, it)| self.add(format!("{key}.{at}"), it));
            }
            value => drop(self.by_key.insert(key, value)),
        }
    }

    pub fn get(&self, key: &str) -> Option<&Value> {
        self.by_key.get(key)
    }

    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.by_key.keys().map(String::as_str)
    }

    /// A figure that is not the standard book's is a house rule, wherever that one came from.
    pub fn figure(&self, Cell { slots, origin }: &Cell) -> Option<Figure> {
        let parts: Vec<_> = slots.iter().filter_map(|slot| self.show(slot)).collect();
        let standard = Self::standard(self.book);
        let is_standard = slots.iter().all(|Slot { key, .. }| self.get(key) == standard.get(key));
        let origin = if is_standard { *origin } else { Origin::House };
        (!parts.is_empty()).then(|| Figure { value: joined(parts, "/"), origin })
    }

    pub(super) fn show(&self, Slot { key, measure, .. }: &Slot) -> Option<Phrase> {
        let value = self.get(key)?;
        Some(match (measure, value) {
            (Measure::Modifier, Value::Integer(1..)) | (Measure::Extra, _) => {
                format!("+{value}").into()
            }
            (Measure::Ticks, &Value::Integer(ticks)) => cycles(ticks).into(),
            (Measure::Divisor, _) => format!("1/{value}").into(),
            (Measure::Choice(choices), _) => name(choices.of, value),
            (Measure::Several(_), Value::Array(all)) if all.is_empty() => word("none"),
            (Measure::Several(choices), Value::Array(all)) => {
                joined(all.iter().map(|it| name(choices.of, it)), ", ")
            }
            _ => value.into(),
        })
    }
}

impl Rulebook {
    /// All its data, in the shape of a scenario's `rules`.
    pub fn data(&self) -> toml::Table {
        let book = match &self.book {
            Book::Napoleonic(tables) => toml::Table::try_from(tables),
            Book::Medieval(tables) => toml::Table::try_from(tables),
        };
        let parts = [toml::Table::try_from(&self.common), book];
        parts.into_iter().flat_map(|part| part.expect("a rulebook is TOML")).collect()
    }
}

/// Ticks as cycles and a fraction of one, in its lowest terms.
pub(super) fn cycles(ticks: i64) -> String {
    let cycle = i64::from(CYCLE);
    let (whole, part) = (ticks / cycle, ticks % cycle);
    let by = (1..=cycle).rev().find(|by| part % by == 0 && cycle % by == 0).unwrap_or(1);
    let fraction = format!("{}/{}", part / by, cycle / by);
    match (whole, part) {
        (_, 0) => whole.to_string(),
        (0, _) => fraction,
        _ => format!("{whole} {fraction}"),
    }
}

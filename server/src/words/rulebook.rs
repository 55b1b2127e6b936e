//! A rulebook in one language: each rule's paragraphs from the catalogue, and its tables translated.

#[cfg(test)]
mod tests;

use fluent_bundle::FluentArgs;
use tinfield_protocol::rules::print::{Phrase, Row, Table, Values};
use tinfield_protocol::rules::{Origin, Rule, Rulebook};
use tinfield_protocol::{Cell, Paragraph, RuleEntry, RuleTable};

use super::catalogue::{Catalogue, Language, key};

pub fn rulebook(language: Language, rules: &Rulebook) -> Vec<RuleEntry> {
    let book = rules.book.name();
    let catalogue = Catalogue::new(language, book);
    let values = &Values::of(rules);
    let entry = |(rule, origin)| RuleEntry {
        name: rule,
        origin,
        title: catalogue.name("rule", rule),
        paragraphs: catalogue.paragraphs(rule),
        tables: rules.tables(rule).iter().map(|table| catalogue.table(table, values)).collect(),
    };
    book.rules().into_iter().map(entry).collect()
}

impl Catalogue {
    fn paragraphs(&self, rule: Rule) -> Vec<Paragraph> {
        let paragraph = |origin: Origin| {
            self.attribute(&key("rule", rule), origin).map(|text| Paragraph { origin, text })
        };
        [Origin::Printed, Origin::Reading, Origin::House]
            .into_iter()
            .filter_map(paragraph)
            .collect()
    }

    /// Its first column, which names the rows, has no heading.
    fn table(&self, Table { title, head, rows }: &Table, values: &Values) -> RuleTable {
        let corner = (!head.is_empty()).then(String::new);
        RuleTable {
            title: self.phrase(title),
            head: corner.into_iter().chain(head.iter().map(|it| self.phrase(it))).collect(),
            rows: rows.iter().map(|row| self.row(row, values)).collect(),
        }
    }

    fn row(&self, Row { label, cells }: &Row, values: &Values) -> Vec<Cell> {
        let cell = |cell| match values.figure(cell) {
            Some(it) => Cell { text: self.phrase(&it.value), origin: Some(it.origin) },
            None => Cell { text: "-".to_owned(), origin: None },
        };
        let label = Cell { text: self.phrase(label), origin: None };
        [label].into_iter().chain(cells.iter().map(cell)).collect()
    }

    pub(super) fn phrase(&self, phrase: &Phrase) -> String {
        match phrase {
            Phrase::Plain(text) => text.clone(),
            Phrase::Own(text) => self.language.of(text).to_owned(),
            Phrase::Word { key, number } => {
                self.say(key, &FluentArgs::from_iter(number.as_deref().map(|it| ("number", it))))
            }
            Phrase::Joined { parts, between } => {
                parts.iter().map(|part| self.phrase(part)).collect::<Vec<_>>().join(between)
            }
        }
    }
}

//! House rules in one language: a form of all that may be changed, and the changes that were made.

use std::collections::BTreeSet;

use tinfield_protocol::rules::print::{Change, Choices, Measure, Phrase, Slot, Table, Values};
use tinfield_protocol::rules::{BookName, CYCLE, Rulebook};
use tinfield_protocol::{
    Difference, FormField, FormInput, FormOption, FormRow, FormRule, FormTable, HouseForm,
};

use super::catalogue::{Catalogue, Language};

/// It has cover, so its rows have all that a kind of terrain can.
const FULLEST_KIND: &str = "terrain.wall.";

pub fn differences(language: Language, rules: &Rulebook) -> Vec<Difference> {
    let words = Catalogue::new(language, rules.book.name());
    let difference = |Change { rule, table, what, standard, house }| Difference {
        rule,
        title: rule.map(|rule| words.name("rule", rule)).unwrap_or_default(),
        table: words.phrase(&table),
        what: words.phrase(&what),
        standard: standard.map(|it| words.phrase(&it)),
        house: house.map(|it| words.phrase(&it)),
    };
    rules.changes().into_iter().map(difference).collect()
}

pub fn house_form(language: Language, book: BookName) -> HouseForm {
    let rules = Rulebook::standard(book);
    let words = Catalogue::new(language, book);
    let mut form = Form { words, standard: Values::standard(book), offered: BTreeSet::new() };
    let (mut chapters, mut kind) = (Vec::new(), Vec::new());
    for (rule, _) in book.rules() {
        let mut tables = Vec::new();
        for table in rules.tables(rule) {
            let title = words.phrase(&table.title);
            let mut fields =
                form.rows(&table, |key| key.starts_with(FULLEST_KIND)).pop().map(|it| it.fields);
            fields.iter_mut().flatten().for_each(|it| drop(it.key.drain(..FULLEST_KIND.len())));
            kind.extend(fields.map(|fields| FormRow { label: title.clone(), fields }));
            let rows = form.rows(&table, |key| !key.starts_with("terrain."));
            tables.extend((!rows.is_empty()).then_some(FormTable { title, rows }));
        }
        let title = words.name("rule", rule);
        chapters.extend((!tables.is_empty()).then_some(FormRule { name: rule, title, tables }));
    }
    let option =
        |key: &String| FormOption { value: key.clone(), label: words.name("terrain", key) };
    HouseForm {
        standard: serde_json::to_value(rules.data()).unwrap_or_default(),
        rules: chapters,
        kinds: rules.common.terrain.keys().map(option).collect(),
        kind,
    }
}

struct Form {
    words: Catalogue,
    standard: &'static Values,
    /// A value that two rules print is offered under the first.
    offered: BTreeSet<String>,
}

impl Form {
    fn rows(&mut self, table: &Table, is_wanted: impl Fn(&str) -> bool) -> Vec<FormRow> {
        let mut rows = Vec::<FormRow>::new();
        for (slot, place) in table.slots() {
            if !is_wanted(&slot.key)
                || !self.stands_alone(&slot.key)
                || !self.offered.insert(slot.key.clone())
            {
                continue;
            }
            let label = self.words.phrase(&place[0]);
            let field = self.field(slot, &place[1..]);
            match rows.last_mut().filter(|row| row.label == label) {
                Some(row) => row.fields.push(field),
                None => rows.push(FormRow { label, fields: vec![field] }),
            }
        }
        rows
    }

    /// A blank can be filled, unless that would take other values with it or lengthen a list.
    fn stands_alone(&self, key: &str) -> bool {
        let (table, last) = key.split_at(key.rfind('.').unwrap_or_default() + 1);
        let has_fellows = || self.standard.keys().any(|it| it.starts_with(table));
        self.standard.get(key).is_some() || last.parse::<u8>().is_err() && has_fellows()
    }

    fn field(&self, slot: &Slot, place: &[Phrase]) -> FormField {
        let (least, most) = slot.range().into_inner();
        let options = |Choices { of, among }| {
            let option =
                |&it: &&str| FormOption { value: it.into(), label: self.words.name(of, it) };
            among.iter().map(option).collect()
        };
        FormField {
            key: slot.key.clone(),
            label: place.iter().map(|it| self.words.phrase(it)).collect::<Vec<_>>().join(", "),
            standard: serde_json::to_value(self.standard.get(&slot.key)).unwrap_or_default(),
            input: match slot.measure {
                Measure::Decimal | Measure::Extra => {
                    FormInput::Number { least, most, whole: false }
                }
                Measure::Whole | Measure::Modifier | Measure::Divisor => {
                    FormInput::Number { least, most, whole: true }
                }
                Measure::Ticks => FormInput::Ticks { least, most, a_cycle: CYCLE },
                Measure::Choice(choices) => FormInput::Choice { options: options(choices) },
                Measure::Several(choices) => FormInput::Several { options: options(choices) },
            },
        }
    }
}

//! How a battle's rules differ from the standard book.

use std::collections::BTreeSet;

use super::layout::*;
use super::{Phrase, Values, common};
use crate::{Rule, Rulebook};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    /// None for a value that is in none of this book's tables.
    pub rule: Option<Rule>,
    pub table: Phrase,
    pub what: Phrase,
    /// Either is absent where those rules have no such value.
    pub standard: Option<Phrase>,
    pub house: Option<Phrase>,
}

impl Rulebook {
    /// Every value that differs, in the order of the book. A new kind of terrain is one change.
    pub fn changes(&self) -> Vec<Change> {
        let book = self.book.name();
        let (standard, house) = (Values::standard(book), &Values::of(self));
        let keys = standard.keys().chain(house.keys());
        let mut untold: BTreeSet<_> =
            keys.filter(|key| standard.get(key) != house.get(key)).map(String::from).collect();
        let new_kinds = self.new_kinds(house, &mut untold);

        let (mut changes, original) = (Vec::new(), Rulebook::standard(book));
        for (rule, _) in book.rules() {
            // A row that the house rules remove is only in the standard book's table.
            for table in [self.tables(rule), original.tables(rule)].concat() {
                let changed = table.slots().filter(|(slot, _)| untold.remove(&slot.key));
                changes.extend(changed.map(|(slot, words)| Change {
                    rule: Some(rule),
                    table: table.title.clone(),
                    what: joined(words, ", "),
                    standard: standard.show(slot),
                    house: house.show(slot),
                }));
            }
        }
        changes.extend(new_kinds);
        changes.extend(untold.into_iter().map(|key| Change {
            rule: None,
            table: word("other-values"),
            standard: standard.get(&key).map(Phrase::from),
            house: house.get(&key).map(Phrase::from),
            what: key.into(),
        }));
        changes
    }

    fn new_kinds(&self, house: &Values, untold: &mut BTreeSet<String>) -> Vec<Change> {
        let rule = self.book.name().counterpart(Rule::TerrainGoing);
        let tables = [self.tables(rule), self.tables(Rule::TerrainCover)].concat();
        let slots: Vec<_> = tables.iter().flat_map(|table| table.slots()).collect();
        let kinds = self.common.terrain.iter().filter(|(key, _)| !common::is_standard(key));
        let change = |(key, kind): (&String, _)| {
            let prefix = format!("terrain.{key}.");
            untold.retain(|key| !key.starts_with(&prefix));
            let own = slots.iter().filter(|(slot, _)| {
                slot.key.starts_with(&prefix) && house.get(&slot.key) != Some(&0.into())
            });
            let facts = own.filter_map(|(slot, words)| {
                Some(joined([words.last()?.clone(), house.show(slot)?], ": "))
            });
            Change {
                rule: Some(rule),
                table: word("new-kind"),
                what: common::label(key, kind),
                standard: None,
                house: Some(joined(facts, "; ")),
            }
        };
        kinds.map(change).collect()
    }
}

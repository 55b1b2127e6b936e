use std::collections::BTreeSet;

use super::layout::*;
use super::values::cycles;
use super::*;
use crate::geometry::Length;
use crate::*;

fn printed_keys(book: BookName) -> BTreeSet<String> {
    let rules = Rulebook::standard(book);
    let tables: Vec<_> = book.rules().into_iter().flat_map(|it| rules.tables(it.0)).collect();
    tables.iter().flat_map(Table::slots).map(|(slot, _)| slot.key.clone()).collect()
}

#[test]
fn every_key_of_the_tables_is_printed_in_the_rulebook() {
    let printed = BookName::ALL.map(printed_keys);
    for book in BookName::ALL {
        let other = Values::standard(BookName::ALL[1 - book as usize]);
        // Of the data that the books share, each prints what it plays by.
        let is_shared = |key: &str| {
            matches!(key.split('.').next(), Some("sight" | "artillery" | "terrain"))
                && other.get(key).is_some()
        };
        let keys = Values::standard(book).keys();
        let missing: Vec<_> = keys
            .filter(|key| !printed[book as usize].contains(*key))
            .filter(|key| !(is_shared(key) && printed.iter().any(|it| it.contains(*key))))
            .collect();
        assert!(missing.is_empty(), "the {} book does not print {missing:?}", book.name());
    }
}

#[test]
fn a_table_is_blank_only_where_the_book_has_no_value() {
    let optional = ["fast", "height", "backwards", "alone", "crowd", "inertia"];
    for book in BookName::ALL {
        for key in printed_keys(book) {
            let may_be_blank = optional.iter().any(|it| key.ends_with(it))
                || key.starts_with("guns.equipment.") && (key.ends_with('3') || key.ends_with('4'));
            assert!(Values::standard(book).get(&key).is_some() || may_be_blank, "{key}");
        }
    }
}

fn figures(rules: &Rulebook, rule: Rule, label: &Phrase) -> Vec<Option<(Phrase, Origin)>> {
    let rows = rules.tables(rule).remove(0).rows;
    let cells = rows.iter().filter(|row| row.label == *label).flat_map(|row| &row.cells);
    cells.map(|cell| Values::of(rules).figure(cell).map(|it| (it.value, it.origin))).collect()
}

fn figure(parts: &[i32], origin: Origin) -> Option<(Phrase, Origin)> {
    Some((joined(parts.iter().map(Phrase::from), "/"), origin))
}

#[test]
fn the_napoleonic_tables_show_the_data_that_the_engine_uses() {
    let mut rules = Rulebook::standard(BookName::Napoleonic);
    let Book::Napoleonic(tables) = &mut rules.book else { panic!() };
    tables.fire.carbine.zone = Length::cm(7);
    tables.fire.hit.house.insert(Factor::Shell, -3);
    let carbine = figures(&rules, Rule::FireZones, &numbered("carbine", 8));
    assert_eq!(carbine, [figure(&[7], Origin::House), None]);
    let shell = figures(&rules, Rule::FireHit, &name("factor", "shell"));
    assert_eq!(shell, [figure(&[-3], Origin::House)]);
}

#[test]
fn the_medieval_tables_show_the_data_that_the_engine_uses_and_mark_a_changed_figure() {
    let mut rules = Rulebook::standard(BookName::Medieval);
    let Book::Medieval(tables) = &mut rules.book else { panic!() };
    tables.r#move.heavy_foot.walk = Length::cm(19);
    tables.shoot.engine.calibre = 12;
    let printed = |parts| figure(parts, Origin::Printed);
    assert_eq!(
        figures(&rules, Rule::MoveRates, &name("kind", Kind::HeavyFoot)),
        [figure(&[19], Origin::House), printed(&[33, 30]), None, printed(&[8])]
    );
    assert_eq!(
        figures(&rules, Rule::GunsZones, &numbered("pounds", 12)),
        [&[30][..], &[70], &[120], &[170], &[250]].map(printed)
    );
}

#[test]
fn ticks_are_shown_as_cycles() {
    assert_eq!([36, 120, 180, 360].map(cycles), ["3/10", "1", "1 1/2", "3"]);
}

#[test]
fn no_change_goes_untold() {
    for book in BookName::ALL {
        assert_eq!(Rulebook::standard(book).changes(), []);
    }
    let mut rules = Rulebook::standard(BookName::Medieval);
    let Book::Medieval(tables) = &mut rules.book else { panic!() };
    // The one is in no table, and the other takes a row out of one.
    tables.r#move.heavy_horse.backwards = Some(Length::cm(5));
    tables.melee.reach.remove(&crate::medieval::Arms::Lance);
    let told = rules.changes().into_iter().map(|it| (it.rule, it.standard, it.house));
    let gone = |value: i32| (Some(Rule::MeleeFirstStrike), Some(value.into()), None);
    assert_eq!(Vec::from_iter(told), [gone(3), gone(1), (None, None, Some(5.into()))]);
}

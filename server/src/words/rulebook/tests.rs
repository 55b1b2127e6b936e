use tinfield_protocol::rules::BookName;

use super::*;

fn each_book(test: impl Fn(BookName, Language, Vec<RuleEntry>)) {
    for book in BookName::ALL {
        for language in Language::ALL {
            test(book, language, rulebook(language, &Rulebook::standard(book)));
        }
    }
}

#[test]
fn every_rule_is_in_some_book() {
    let rules = BookName::ALL.into_iter().flat_map(BookName::rules).map(|(rule, _)| rule);
    assert_eq!(Vec::from_iter(std::collections::BTreeSet::from_iter(rules)), Rule::ALL);
}

#[test]
fn every_rule_is_written_out_under_its_own_mark() {
    each_book(|book, language, entries| {
        assert_eq!(Vec::from_iter(entries.iter().map(|it| (it.name, it.origin))), book.rules());
        for RuleEntry { name, origin, title, paragraphs, .. } in entries {
            assert_ne!(title, key("rule", name));
            assert!(paragraphs.iter().any(|it| it.origin == origin), "{language:?} {name:?}");
            let catalogue = Catalogue::new(language, book);
            let written = catalogue.message(&key("rule", name)).unwrap().attributes().count();
            assert_eq!(paragraphs.len(), written, "{book:?} {language:?} {name:?}");
        }
    });
}

#[test]
fn no_word_of_a_table_is_missing() {
    fn check(catalogue: &Catalogue, phrase: &Phrase) {
        match phrase {
            Phrase::Plain(_) | Phrase::Own(_) => {}
            Phrase::Word { key, .. } => assert_ne!(&catalogue.phrase(phrase), key),
            Phrase::Joined { parts, .. } => parts.iter().for_each(|part| check(catalogue, part)),
        }
    }
    each_book(|book, language, entries| {
        let (catalogue, rules) = (Catalogue::new(language, book), Rulebook::standard(book));
        for Table { title, head, rows } in entries.iter().flat_map(|it| rules.tables(it.name)) {
            let labels = rows.iter().map(|row| &row.label);
            let cells = rows.iter().flat_map(|row| &row.cells);
            let values = cells.filter_map(|it| Some(Values::standard(book).figure(it)?.value));
            let values = &values.collect::<Vec<_>>();
            labels.chain(values).chain(&head).chain([&title]).for_each(|it| check(&catalogue, it));
        }
        for RuleTable { title, head, rows } in entries.into_iter().flat_map(|it| it.tables) {
            assert!(rows.iter().all(|row| row.len() == head.len().max(2)), "{title}");
        }
    });
}

#[test]
fn the_medieval_book_says_nothing_napoleonic() {
    let book = rulebook(Language::En, &Rulebook::standard(BookName::Medieval));
    let text = tinfield_protocol::to_json(&book);
    for word in ["musket", "square", "canister", "battery", "general", "waver", "skirmisher"] {
        assert!(!text.contains(word), "{word}");
    }
}

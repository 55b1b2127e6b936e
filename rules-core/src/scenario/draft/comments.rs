//! A file's comments. Each is kept with the part that it stood in or above, and moves with it.

use toml::de::DeValue;
use toml::{Table, Value};
use toml_parser::Source;
use toml_parser::lexer::TokenKind;

use super::{COMMENT, LISTS, SECTIONS};
use crate::scenario::source::Node;

/// A key at the top of the file, and an entry of it if it is a list.
type Part<'a> = (&'a str, Option<usize>);

pub(super) fn attach(text: &str, document: Node, draft: &mut Table) {
    let mut ends = ends(document);
    ends.sort();
    for token in Source::new(text).lex().filter(|token| token.kind() == TokenKind::Comment) {
        let (start, end) = (token.span().start(), token.span().end());
        let line = text[..start].rfind('\n').map_or(0, |at| at + 1);
        let part = ends.get(ends.partition_point(|&(end, _)| end <= line));
        let table = match part.and_then(|&(_, part)| table_of(draft, part)) {
            Some(table) => table,
            None => &mut *draft,
        };
        let words = text[start + 1..end].trim_end();
        let words = words.strip_prefix(' ').unwrap_or(words);
        match table.get_mut(COMMENT) {
            Some(Value::String(comment)) => comment.extend(["\n", words]),
            _ => drop(table.insert(COMMENT.to_owned(), words.into())),
        }
    }
}

/// Where the text of each part ends.
fn ends(document: Node<'_>) -> Vec<(usize, Part<'_>)> {
    let mut ends = Vec::new();
    for (key, value) in document.0.get_ref().as_table().into_iter().flatten() {
        let key: &str = key.get_ref();
        match value.get_ref().as_array().filter(|_| LISTS.contains(&key)) {
            Some(items) => ends.extend(
                items.iter().enumerate().map(|(at, item)| (end_of(Node(item)), (key, Some(at)))),
            ),
            None => ends.push((end_of(Node(value)), (key, None))),
        }
    }
    ends
}

/// A table under a header has only the header for its span.
fn end_of(node: Node) -> usize {
    let last = match node.0.get_ref() {
        DeValue::Table(table) => table.values().map(|value| end_of(Node(value))).max(),
        DeValue::Array(items) => items.iter().map(|item| end_of(Node(item))).max(),
        _ => None,
    };
    node.0.span().end.max(last.unwrap_or(0))
}

fn table_of<'a>(draft: &'a mut Table, (key, entry): Part) -> Option<&'a mut Table> {
    let value = draft.get_mut(key)?;
    match entry {
        Some(entry) => value.get_mut(entry)?.as_table_mut(),
        None => value.as_table_mut().filter(|_| SECTIONS.contains(&key)),
    }
}

pub(super) fn without(draft: &Table) -> Table {
    let mut draft = draft.clone();
    draft.remove(COMMENT);
    for (key, value) in &mut draft {
        let parts = match value {
            Value::Array(items) if LISTS.contains(&key.as_str()) => items.as_mut_slice(),
            value if SECTIONS.contains(&key.as_str()) => std::slice::from_mut(value),
            _ => continue,
        };
        for table in parts.iter_mut().filter_map(Value::as_table_mut) {
            table.remove(COMMENT);
        }
    }
    draft
}

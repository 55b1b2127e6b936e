//! Writes a scenario's file, laid out as those that ship are.

use toml::{Table, Value};

use super::{COMMENT, LISTS, SECTIONS};

/// Keys are written in this order, and any others after them.
const ORDER: &str = "id name title rulebook table width depth side type kind level look \
    cycles fog artillery command weather engine_ground description edge zone exit dummies \
    flank_march briefing at radius points held facing hidden arrives figures ranks formation class \
    courage calibre baptism general rank rating nation order spirit weapon sidearm shield pavise \
    knight commander leader banner men area line";

pub fn write(file: &Table) -> String {
    let section = |key: &str| file.get(key)?.as_table().filter(|_| SECTIONS.contains(&key));
    let list = |key: &str| {
        let entries =
            file.get(key)?.as_array().filter(|it| LISTS.contains(&key) && !it.is_empty())?;
        entries.iter().map(Value::as_table).collect::<Option<Vec<_>>>()
    };
    let mut text = comment(file);
    if !text.is_empty() {
        text.push('\n');
    }
    for (key, value) in body(file).filter(|(key, _)| section(key).is_none() && list(key).is_none())
    {
        pair(&mut text, &quoted(key), value);
    }
    for (key, table) in SECTIONS.into_iter().filter_map(|key| Some((key, section(key)?))) {
        block(&mut text, &format!("[{key}]"), table);
    }
    for key in LISTS {
        for table in list(key).into_iter().flatten() {
            block(&mut text, &format!("[[{key}]]"), table);
        }
    }
    text
}

/// With no headers and no dotted keys.
pub(super) fn write_inline(file: &Table) -> String {
    in_order(file).map(|(key, value)| format!("{} = {}\n", quoted(key), inline(value))).collect()
}

fn block(text: &mut String, header: &str, table: &Table) {
    text.extend(["\n", &comment(table), header, "\n"]);
    body(table).for_each(|(key, value)| pair(text, &quoted(key), value));
}

/// A table that would make a long or a deep line is spread over several, with dotted keys.
fn pair(text: &mut String, key: &str, value: &Value) {
    const WIDTH: usize = 100;
    let line = format!("{key} = {}\n", inline(value));
    let is_deep = |table: &Table| table.values().all(Value::is_table);
    match value.as_table().filter(|table| !table.is_empty()) {
        Some(table) if is_deep(table) || line.chars().count() > WIDTH => in_order(table)
            .for_each(|(inner, value)| pair(text, &format!("{key}.{}", quoted(inner)), value)),
        _ => text.push_str(&line),
    }
}

fn inline(value: &Value) -> String {
    match value {
        Value::Array(items) => {
            format!("[{}]", items.iter().map(inline).collect::<Vec<_>>().join(", "))
        }
        Value::Table(table) if !table.is_empty() => {
            let pair = |(key, value)| format!("{} = {}", quoted(key), inline(value));
            format!("{{ {} }}", in_order(table).map(pair).collect::<Vec<_>>().join(", "))
        }
        other => other.to_string(),
    }
}

fn quoted(key: &str) -> String {
    let is_bare = |it: char| it.is_ascii_alphanumeric() || it == '-' || it == '_';
    match !key.is_empty() && key.chars().all(is_bare) {
        true => key.to_owned(),
        false => Value::from(key).to_string(),
    }
}

fn comment(table: &Table) -> String {
    let line = |words: &str| {
        let words: String = words.chars().filter(|&it| it == '\t' || !it.is_control()).collect();
        format!("{}\n", format!("# {words}").trim_end())
    };
    let comment = table.get(COMMENT).and_then(Value::as_str);
    comment.into_iter().flat_map(|comment| comment.split('\n')).map(line).collect()
}

fn body(table: &Table) -> impl Iterator<Item = (&str, &Value)> {
    in_order(table).filter(|&(key, _)| key != COMMENT)
}

fn in_order(table: &Table) -> impl Iterator<Item = (&str, &Value)> {
    let place = |key: &str| ORDER.split(' ').position(|known| known == key).unwrap_or(usize::MAX);
    let mut pairs: Vec<_> = table.iter().map(|(key, value)| (key.as_str(), value)).collect();
    pairs.sort_by_cached_key(|&(key, _)| place(key));
    pairs.into_iter()
}

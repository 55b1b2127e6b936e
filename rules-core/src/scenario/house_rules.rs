//! A scenario's house rules: values and kinds of terrain laid over the rulebook's own.

#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use serde::{Deserialize, Deserializer};
use toml::de::{DeTable, DeValue};
use toml::{Spanned, Value};

use super::source::{self, Document, Node, Problem, Problems};
use super::text::Name;
use super::{Counted, Defect, Text, Wanted, limits, nearest, soundness};
use crate::geometry::Length;
use crate::print::{Slot, Values};
use crate::{Book, BookName, Rulebook};

const COMMON: &str = include_str!("../../rulebooks/common.toml");
/// The standard ones count.
const KINDS_OF_TERRAIN: usize = 100;
/// More than any has. Each that is unknown costs a search for what was meant.
const KEYS_A_TABLE: usize = 100;
const ITEMS_A_LIST: usize = 12;

pub(super) fn rulebook(name: BookName, house: Option<Node>) -> Result<Rulebook, Vec<Problem>> {
    let Some(house) = house else { return Ok(Rulebook::standard(name)) };
    let mut problems = Problems::default();
    check_unprinted(house, &mut problems);
    check_values(house, &mut Vec::new(), &mut problems);
    problems.settle()?;

    let mut common = source::parse(COMMON)?;
    let mut book = source::parse(name.source())?;
    check_sections(house, [&common, &book], &mut problems);
    problems.settle()?;
    for (key, value) in house.0.get_ref().as_table().into_iter().flatten() {
        let is_common = common.get_ref().get(key.get_ref().as_ref()).is_some();
        let section = DeTable::from_iter([(key.clone(), value.clone())]);
        let section = Spanned::new(house.0.span(), DeValue::Table(section));
        lay_over(if is_common { &mut common } else { &mut book }, section);
    }
    if let Some(kinds) = Node(&common).get("terrain").and_then(|it| it.0.get_ref().as_table()) {
        problems.at_most(house, Counted::Kinds, kinds.len(), KINDS_OF_TERRAIN);
    }
    let book = match name {
        BookName::Napoleonic => Book::Napoleonic(Node(&book).read()?),
        BookName::Medieval => Book::Medieval(Node(&book).read()?),
    };
    let rules = Rulebook { common: Node(&common).read()?, book };
    check_all_is_read(house, &Value::Table(rules.data()), &mut problems);
    check_modifiers(house, "", Values::standard(name), &mut problems);
    problems.settle().map(|()| rules)
}

/// A kind of terrain's `name`, which is held to what any other name is.
pub(crate) fn name_of_kind<'de, D: Deserializer<'de>>(name: D) -> Result<Option<Text>, D::Error> {
    Ok(Some(Name::deserialize(name)?.0))
}

fn lay_over<'text>(base: &mut Document<'text>, over: Document<'text>) {
    let span = over.span();
    match (base.get_mut(), over.into_inner()) {
        (DeValue::Table(base), DeValue::Table(over)) => {
            for (key, value) in over {
                match base.get_mut(&key) {
                    Some(old) => lay_over(old, value),
                    None => drop(base.insert(key, value)),
                }
            }
        }
        (_, over) => *base = Spanned::new(span, over),
    }
}

/// Each file is read by itself, and would suggest only its own sections.
fn check_sections(house: Node, files: [&Document; 2], problems: &mut Problems) {
    let sections = files.into_iter().filter_map(|file| file.get_ref().as_table()).flatten();
    let known = Vec::from_iter(sections.map(|(key, _)| key.get_ref().to_string()));
    for (word, value) in house.0.get_ref().as_table().into_iter().flatten() {
        let word = word.get_ref().to_string();
        if !known.contains(&word) {
            let nearest = nearest(&word, known.iter().map(String::as_str));
            problems.add(Node(value), Defect::UnknownKey { word, nearest, known: known.clone() });
        }
    }
}

fn check_unprinted(node: Node, problems: &mut Problems) {
    for (key, value) in node.0.get_ref().as_table().into_iter().flatten() {
        if key.get_ref() == "printed" {
            problems.add(Node(value), Defect::Printed);
        }
        check_unprinted(Node(value), problems);
    }
}

/// TOML reads a list as a table's values in order, and drops what a list of fixed length has over.
fn check_all_is_read(node: Node, read: &Value, problems: &mut Problems) {
    match (node.0.get_ref(), read) {
        (DeValue::Array(_), Value::Table(_)) => {
            problems.add(node, Defect::Unfit { wanted: Wanted::Table });
        }
        (DeValue::Array(given), Value::Array(read)) => {
            problems.at_most(node, Counted::Items, given.len(), read.len());
            given
                .iter()
                .zip(read)
                .for_each(|(it, read)| check_all_is_read(Node(it), read, problems));
        }
        (DeValue::Table(given), Value::Table(read)) => {
            for (key, value) in given {
                if let Some(read) = read.get(key.get_ref().as_ref()) {
                    check_all_is_read(Node(value), read, problems);
                }
            }
        }
        _ => {}
    }
}

/// A roll looks up only its own modifiers, so any other would be printed and never counted.
fn check_modifiers(node: Node, path: &str, standard: &Values, problems: &mut Problems) {
    for (word, value) in node.0.get_ref().as_table().into_iter().flatten() {
        let word = word.get_ref().to_string();
        if !path.ends_with(".house.") || path.starts_with("terrain.") {
            check_modifiers(Node(value), &format!("{path}{word}."), standard, problems);
        } else if standard.get(&format!("{path}{word}")).is_none() {
            let known = || standard.keys().filter_map(|it| it.strip_prefix(path));
            let (nearest, known) = (nearest(&word, known()), known().map(Into::into).collect());
            problems.add(Node(value), Defect::UnknownKey { word, nearest, known });
        }
    }
}

impl Rulebook {
    /// Whether a scenario's file could have given these rules.
    pub fn is_sound(&self) -> bool {
        let problems = &mut Problems::default();
        check(self, problems);
        problems.count() == 0
    }
}

/// Holds rules that came from no file to the bounds of house rules.
pub(super) fn check(rules: &Rulebook, problems: &mut Problems) {
    let book = match &rules.book {
        Book::Napoleonic(tables) => toml::to_string(tables),
        Book::Medieval(tables) => toml::to_string(tables),
    };
    for text in [toml::to_string(&rules.common), book] {
        if let Some(document) = problems.keep(source::parse(&text.unwrap_or_default())) {
            check_values(Node(&document), &mut Vec::new(), problems);
        }
    }
}

fn check_values<'a>(node: Node<'a>, path: &mut Vec<&'a str>, problems: &mut Problems) {
    match node.0.get_ref() {
        DeValue::Table(kinds) if path[..] == ["terrain"] && kinds.len() > KINDS_OF_TERRAIN => {
            problems.at_most(node, Counted::Kinds, kinds.len(), KINDS_OF_TERRAIN);
        }
        DeValue::Table(keys) if keys.len() > KEYS_A_TABLE => {
            problems.at_most(node, Counted::Items, keys.len(), KEYS_A_TABLE);
        }
        DeValue::Array(items) if items.len() > ITEMS_A_LIST => {
            problems.at_most(node, Counted::Items, items.len(), ITEMS_A_LIST);
        }
        DeValue::Table(table) => {
            for (key, value) in table {
                if path[..] == ["terrain"] {
                    soundness::check_key(key.get_ref(), Node(value), problems);
                }
                path.push(key.get_ref());
                check_values(Node(value), path, problems);
                path.pop();
            }
        }
        DeValue::Array(items) => {
            let edges = node
                .read::<Vec<Length>>()
                .ok()
                .filter(|_| matches!(path[..], [.., "ranges" | "edges"]));
            if edges.is_some_and(|edges| !edges.is_sorted()) {
                problems.add(node, Defect::Unsorted { key: path.join(".") });
            }
            items.iter().for_each(|item| check_values(Node(item), path, problems));
        }
        DeValue::Integer(_) | DeValue::Float(_) => {
            if let Some(value) = problems.keep(node.read()) {
                problems.within(node, &format!("`{}`", path.join(".")), value, range(path));
            }
        }
        _ => {}
    }
}

impl Slot {
    /// What a house rule may make of its number.
    pub fn range(&self) -> RangeInclusive<Length> {
        range(&Vec::from_iter(self.key.split('.').filter(|it| it.parse::<u8>().is_err())))
    }
}

/// What the rules can bear of each number, whatever its unit: none that divides is ever zero.
fn range(path: &[&str]) -> RangeInclusive<Length> {
    let whole = |least, most| Length::cm(least)..=Length::cm(most);
    match path {
        ["terrain", _, "width"] | ["move", "road"] | [.., "height"] => whole(0, 20),
        [.., "printed" | "house" | "courage", _] | ["terrain", _, "cover", _] => whole(-20, 20),
        ["guns", "canister_for"] | ["command", "loses_nerve"] => whole(0, 20),
        ["morale", "needs"] => whole(1, 30),
        ["artillery", "effect", ..] | ["guns", "canister"] | [.., "pierces"] => whole(0, 20),
        // Making up for a turn, foot go twice as fast, and must still not jump through a rank.
        ["move", "light_foot" | "medium_foot" | "heavy_foot", ..] => whole(1, 75),
        ["move", "spurt"] => whole(0, 25),
        ["move", "turn", _, "over"] => whole(1, 180),
        ["move", "turn" | "change", ..] | ["move", "preparation"] => whole(1, 1200),
        ["melee", "most" | "in_full", _] | ["melee", "reach", _, "ranks"] => whole(1, 8),
        ["shoot", "engine", "calibre"] => whole(3, 12),
        ["shoot", _, "shots"] => whole(1, 12),
        ["artillery", "zones", "edges"] | ["shoot", _, "ranges"] | ["sight", "fog"] => {
            Length::cm(1)..=limits::TABLE_SIDE
        }
        ["melee", key] if key.ends_with("_loses") => whole(0, 20),
        [.., "width" | "depth"] | ["cycle", "stand_off"] => Length::cm(1).half()..=Length::cm(20),
        [.., "incline" | "arc" | "formed_arc" | "open_arc" | "same_way"] => whole(1, 80),
        // Each half of a charge takes half a cycle.
        ["charge", .., "formed" | "open" | "run_in"] => Length::cm(1)..=limits::SPEED.half(),
        ["move", "reform", _] | ["move", "form_pair" | "limber" | "face_about"] => whole(1, 120),
        ["sight" | "cover", _] | ["charge", "balk"] | ["move", "free_arc"] => {
            Length::ZERO..=limits::SPEED
        }
        [_, key] if key.ends_with("_within") => Length::ZERO..=limits::SPEED,
        _ => Length::cm(1)..=limits::SPEED,
    }
}

//! A TOML file that remembers where each value stood, so that a problem can point at it.

use std::fmt::Display;
use std::ops::{Range, RangeInclusive};

use serde::de::{DeserializeOwned, IntoDeserializer};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::{Counted, Defect, limits, slips};
use crate::Rule;

/// What is wrong with a scenario or a case file, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// Bytes of the file's text.
    pub span: Range<usize>,
    pub defect: Defect,
    /// The rule that it breaks.
    pub rule: Option<Rule>,
}

impl Problem {
    /// Both counted from 1, the column in characters.
    pub fn line_and_column(&self, text: &str) -> (usize, usize) {
        let before = text.get(..self.span.start).unwrap_or(text).trim_start_matches('\u{feff}');
        let line = before.rsplit('\n').next().unwrap_or_default();
        (before.matches('\n').count() + 1, line.chars().count() + 1)
    }

    pub(crate) fn under(&mut self, rule: Rule) {
        self.rule = Some(rule);
    }
}

impl Display for Problem {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self.rule {
            Some(rule) => write!(formatter, "{} (rule {})", self.defect, rule.name()),
            None => self.defect.fmt(formatter),
        }
    }
}

impl From<toml::de::Error> for Problem {
    fn from(error: toml::de::Error) -> Self {
        let defect = slips::unread(error.message());
        Self { span: error.span().unwrap_or_default(), defect, rule: None }
    }
}

pub(crate) type Document<'text> = Spanned<DeValue<'text>>;

pub(crate) fn parse(text: &str) -> Result<Document<'_>, Vec<Problem>> {
    if text.len() > limits::FILE_BYTES {
        let defect = Defect::TooLong { most: limits::FILE_BYTES as u32 };
        return Err(vec![Problem { span: 0..0, defect, rule: None }]);
    }
    let table = DeTable::parse(text).map_err(|error| {
        let span = error.span().unwrap_or_default();
        let defect = slips::unparsed(error.message(), text, span.start);
        vec![Problem { span, defect, rule: None }]
    })?;
    Ok(Spanned::new(0..0, DeValue::Table(table.into_inner())))
}

/// Where the problems are of a scenario that came from no file.
pub(crate) fn nowhere() -> Document<'static> {
    Spanned::new(0..0, DeValue::Table(DeTable::new()))
}

/// A value in a file. Asked for a part that it lacks, it stands for that part itself.
#[derive(Clone, Copy)]
pub(crate) struct Node<'a>(pub &'a Document<'a>);

impl Node<'_> {
    pub fn get(self, key: &str) -> Option<Self> {
        self.0.get_ref().get(key).map(Self)
    }

    pub fn key(self, key: &str) -> Self {
        self.get(key).unwrap_or(self)
    }

    pub fn item(self, index: usize) -> Self {
        self.0.get_ref().get(index).map_or(self, Self)
    }

    pub fn read<T: DeserializeOwned>(self) -> Result<T, Vec<Problem>> {
        T::deserialize(self.0.clone().into_deserializer()).map_err(|error| vec![error.into()])
    }
}

/// Gathers problems, so that a file's author hears of them all at once.
#[derive(Default)]
pub(crate) struct Problems(Vec<Problem>);

impl Problems {
    pub fn add(&mut self, node: Node, defect: impl Into<Defect>) -> &mut Problem {
        let index = self.0.len();
        self.0.push(Problem { span: node.0.span(), defect: defect.into(), rule: None });
        &mut self.0[index]
    }

    pub fn at<T>(&mut self, node: Node, result: Result<T, String>) -> Option<T> {
        result.map_err(|message| self.add(node, message)).ok()
    }

    pub fn keep<T>(&mut self, result: Result<T, Vec<Problem>>) -> Option<T> {
        result.map_err(|problems| self.0.extend(problems)).ok()
    }

    pub fn within<T>(&mut self, node: Node, what: &str, value: T, range: RangeInclusive<T>)
    where
        T: PartialOrd + Display,
    {
        if !range.contains(&value) {
            let (least, most) = range.into_inner();
            let [least, most, value] = [least, most, value].map(|it| it.to_string());
            self.add(node, Defect::OutOfRange { what: what.to_owned(), least, most, value });
        }
    }

    pub fn at_most(&mut self, node: Node, what: Counted, found: usize, most: usize) {
        if found > most {
            self.add(node, Defect::TooMany { what, found: found as u32, most: most as u32 });
        }
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// An error if there is any problem so far.
    pub fn settle(&mut self) -> Result<(), Vec<Problem>> {
        self.0.sort_by_key(|problem| problem.span.start);
        if self.0.is_empty() { Ok(()) } else { Err(std::mem::take(&mut self.0)) }
    }
}

/// A value as files spell it: `line-infantry`.
pub(crate) fn spelling(value: impl serde::Serialize) -> String {
    match toml::Value::try_from(value) {
        Ok(toml::Value::String(word)) => word,
        Ok(other) => other.to_string(),
        Err(_) => "none".to_owned(),
    }
}

/// The spellings of an enum's variants, which serde lists when it refuses an unknown one.
pub(crate) fn variants<T: DeserializeOwned>(unknown: toml::Value) -> Vec<String> {
    let refusal = unknown.try_into::<T>().err().expect("it is unknown");
    let names: Vec<_> = refusal.message().split('`').skip(3).step_by(2).map(Into::into).collect();
    assert!(!names.is_empty(), "{refusal}");
    names
}

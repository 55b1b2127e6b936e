//! The words for the values of one type, in both languages.

use serde::Serialize;
use tinfield_protocol::rules::BookName;

use super::cell::fold;
use crate::words::{Catalogue, Language, spelling};

/// Of two words' letters, the share that must agree for one to be offered in place of the other.
const LIKENESS: f64 = 0.7;
/// No word is nearly so long, and every cell of a file may be looked up.
const WORD_BYTES: usize = 100;

pub(super) struct Lexicon<T> {
    /// Each value's name is the message `OF-VALUE`.
    of: &'static str,
    pub values: Vec<T>,
    /// Folded.
    words: Vec<(String, T)>,
    /// Words that are not quite a value's name, such as `hussars`. The reader is told of these.
    near_words: Vec<(String, T)>,
}

/// Each value with its other words, parted by commas. Those after a `~` are near words.
pub(super) type Synonyms<'a, T> = &'a [(T, &'a str)];

impl<T: Copy + PartialEq + Serialize> Lexicon<T> {
    /// It knows each value as a scenario spells it, and as any language shows it.
    pub fn new(of: &'static str, book: BookName, all: Synonyms<T>) -> Self {
        let values = all.iter().map(|(value, _)| *value).collect();
        let mut lexicon = Self { of, values, words: Vec::new(), near_words: Vec::new() };
        for &(value, synonyms) in all {
            let (same, near) = synonyms.split_once('~').unwrap_or((synonyms, ""));
            let shown = Language::ALL.map(|it| Catalogue::new(it, book).name(of, value));
            let own = shown.into_iter().chain([spelling(value)]).map(|word| fold(&word));
            let folded = |words: &str| -> Vec<_> {
                words.split(',').map(fold).filter(|word| !word.is_empty()).collect()
            };
            lexicon.words.extend(own.chain(folded(same)).map(|word| (word, value)));
            lexicon.near_words.extend(folded(near).into_iter().map(|word| (word, value)));
        }
        lexicon
    }

    pub fn exactly(&self, text: &str) -> Option<T> {
        look_up(&self.words, text)
    }

    pub fn nearly(&self, text: &str) -> Option<T> {
        look_up(&self.near_words, text)
    }

    pub fn find(&self, text: &str) -> Option<T> {
        self.exactly(text).or_else(|| self.nearly(text))
    }

    /// The value whose word this is a misspelling of.
    pub fn closest(&self, text: &str) -> Option<T> {
        let text = fold(text);
        let is_as_long = |(word, _): &&(String, T)| text.len() <= 2 * word.len();
        let words = self.words.iter().chain(&self.near_words).filter(is_as_long);
        let scored =
            words.map(|(word, it)| (strsim::normalized_damerau_levenshtein(word, &text), *it));
        scored.filter(|it| it.0 >= LIKENESS).max_by(|a, b| a.0.total_cmp(&b.0)).map(|it| it.1)
    }

    /// What was likely meant: each value that this is a part of the name of, or else the closest.
    pub fn likely(&self, text: &str) -> Vec<T> {
        let part = fold(text);
        let has_it = |value: &T| self.words.iter().any(|it| it.1 == *value && it.0.contains(&part));
        let all: Vec<_> = self.values.iter().copied().filter(has_it).collect();
        if all.is_empty() || part.chars().count() < 3 {
            Vec::from_iter(self.closest(text))
        } else {
            all
        }
    }

    pub fn name(&self, words: Catalogue, value: T) -> String {
        words.name(self.of, value)
    }

    pub fn names(&self, words: Catalogue, values: &[T]) -> Vec<String> {
        values.iter().map(|&value| self.name(words, value)).collect()
    }
}

fn look_up<T: Copy>(words: &[(String, T)], text: &str) -> Option<T> {
    let text = (text.len() <= WORD_BYTES).then(|| fold(text))?;
    words.iter().find(|(word, _)| *word == text).map(|(_, value)| *value)
}

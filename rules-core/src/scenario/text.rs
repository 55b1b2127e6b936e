//! A scenario's own words: one string, or `{ en = "...", ru = "..." }`.

use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use ts_rs::TS;

use super::{Defect, Text, limits};

/// One line.
pub(crate) type Name = Words<{ limits::NAME }>;
pub(crate) type Prose = Words<{ limits::PROSE }>;

#[derive(Clone, Debug, Default)]
pub(crate) struct Words<const MOST: usize>(pub Text);

/// A text as a file gives it: the same in both languages, or in each.
#[derive(TS)]
#[ts(rename = "Words", type = "string | { en: string, ru?: string }")]
pub(crate) struct Written;

/// Whether a character could steer a terminal, break a line, or turn round the text beside it. Nothing
/// that people write may hold one, but for the line feeds of a longer text.
pub fn is_control(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

impl Text {
    pub fn plain(words: impl Into<String>) -> Self {
        Self { en: words.into(), ru: None }
    }
}

impl<const MOST: usize> Words<MOST> {
    fn checked<E: Error>(en: &str, ru: Option<&str>) -> Result<Self, E> {
        let tidy = |words: &str| {
            let words = words.trim().replace("\r\n", "\n");
            let allowed = |it: char| !is_control(it) || (it == '\n' && MOST > limits::NAME);
            if words.is_empty() || words.chars().count() > MOST {
                Err(E::custom(Defect::TextLength { most: MOST as u32 }))
            } else if !words.chars().all(allowed) {
                Err(E::custom(Defect::ControlCharacter))
            } else {
                Ok(words)
            }
        };
        Ok(Self(Text { en: tidy(en)?, ru: ru.map(tidy).transpose()? }))
    }
}

impl<'de, const MOST: usize> Deserialize<'de> for Words<MOST> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self::default())
    }
}

impl<'de, const MOST: usize> Visitor<'de> for Words<MOST> {
    type Value = Self;

    fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(r#"a text, or { en = "...", ru = "..." }"#)
    }

    fn visit_str<E: Error>(self, words: &str) -> Result<Self, E> {
        Self::checked(words, None)
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Self, A::Error> {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct Translated {
            en: String,
            ru: Option<String>,
        }
        let Translated { en, ru } = Translated::deserialize(MapAccessDeserializer::new(map))?;
        Self::checked(&en, ru.as_deref())
    }
}

//! A record as editors and shells save it, and files that are no record.

use std::borrow::Cow;

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::Line;
use crate::rules::Side;

/// A record that is damaged at its start still has an entry among this many lines.
const LINES_LOOKED_AT: usize = 16;

/// A file that cannot be checked at all.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Foreign {
    #[error(
        "it is not a battle's record. Download one when a battle is over, or write one with \
         `tinfield simulate --record`, and do not reformat it"
    )]
    NotARecord,
    #[error("it is a player's receipts, not a battle's record. They are checked against one")]
    Receipts,
    #[error("it is in record format {0}, which this version of Tinfield does not read")]
    Format(u32),
}

/// What a file is, by its first lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contents {
    Record,
    SideView(Side),
}

impl Contents {
    pub fn of<'a>(lines: impl Iterator<Item = &'a str>) -> Result<Self, Foreign> {
        #[derive(Deserialize)]
        struct Label {
            view_of: Option<Side>,
            receipts_of: Option<IgnoredAny>,
        }
        for line in lines.map(str::trim).filter(|line| !line.is_empty()).take(LINES_LOOKED_AT) {
            if line.starts_with(r#"{"entry":"#) || Line::parse(line).is_ok() {
                return Ok(Self::Record);
            }
            match serde_json::from_str(line) {
                Ok(Label { view_of: Some(side), .. }) => return Ok(Self::SideView(side)),
                Ok(Label { receipts_of: Some(_), .. }) => return Err(Foreign::Receipts),
                _ if line.starts_with(r#""receipts_of":"#) => return Err(Foreign::Receipts),
                _ => {}
            }
        }
        Err(Foreign::NotARecord)
    }
}

/// UTF-8, or UTF-16 with a byte order mark. Bytes that are not text are kept as stand-ins, so that
/// their entry is the one found wrong.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    // encoding_rs takes time as the square of the number of stand-ins.
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let units = bytes.as_chunks().0.iter().copied().map(unit);
        char::decode_utf16(units).map(|it| it.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
    };
    match bytes {
        [0xff, 0xfe, text @ ..] => utf16(text, u16::from_le_bytes),
        [0xfe, 0xff, text @ ..] => utf16(text, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, text @ ..] | text => String::from_utf8_lossy(text),
    }
}

/// The lines of a text, whatever ends them.
pub fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.lines().flat_map(|line| line.split('\r'))
}

/// The lines that are not blank, each with its number from 1.
pub(crate) fn numbered<'a>(
    lines: impl Iterator<Item = &'a str>,
) -> impl Iterator<Item = (usize, &'a str)> {
    (1..).zip(lines).filter(|(_, line)| !line.trim().is_empty())
}

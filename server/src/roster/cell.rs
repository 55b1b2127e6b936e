//! One cell's text: as it is kept, as it is compared, and as a number.

use tinfield_protocol::rules::is_control;
use unicode_normalization::UnicodeNormalization;

/// Far more than any cell that is used may hold.
const KEPT_CHARACTERS: usize = 1000;

const MONTHS: [&str; 25] = [
    "jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec", "янв",
    "фев", "мар", "апр", "май", "мая", "июн", "июл", "авг", "сен", "окт", "ноя", "дек",
];

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Cell {
    pub text: String,
    pub origin: Origin,
}

/// How a workbook's cell came by its text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Origin {
    Typed,
    Formula,
    /// A formula that was saved without its result.
    Uncalculated,
    Error,
    Date,
    /// A small number in a cell that is formatted as a date.
    NumberAsDate,
    /// It is merged with the one above.
    Merged,
}

impl Cell {
    /// Nothing, if it is blank.
    pub fn new(text: &str, origin: Origin) -> Option<Self> {
        let is_unseen = |it: char| {
            matches!(it, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}')
                || is_control(it) && !it.is_whitespace()
        };
        // Cut first: one long string may be shared by every cell of a workbook.
        let text = text.chars().take(KEPT_CHARACTERS);
        let text: String = text.filter(|&it| !is_unseen(it)).nfc().collect();
        let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
        let is_dashes = text.chars().all(|it| matches!(it, '-' | '–' | '—' | '−'));
        (!is_dashes && !text.eq_ignore_ascii_case("n/a")).then_some(Self { text, origin })
    }
}

/// For comparing words: only letters and digits, in lower case and without accents, and with each
/// Cyrillic letter that looks like a Latin one made that.
pub(super) fn fold(text: &str) -> String {
    let latin = |letter: char| {
        let twins = "авекмнорстухі".chars().zip("abekmhopctyxi".chars());
        twins.into_iter().find(|twin| twin.0 == letter).map_or(letter, |twin| twin.1)
    };
    text.nfkd().flat_map(char::to_lowercase).filter(|it| it.is_alphanumeric()).map(latin).collect()
}

/// A whole number such as `12` or `12,0`, and perhaps the word for its unit.
pub(super) fn number(text: &str, units: &[&str]) -> Option<i64> {
    let text = text.trim_start_matches('\'').replace('−', "-");
    let text: String = text
        .chars()
        .map(|it| ('０'..='９').zip('0'..='9').find(|wide| wide.0 == it).map_or(it, |wide| wide.1))
        .collect();
    let end = text.rfind(|it: char| it.is_ascii_digit())? + 1;
    let (digits, unit) = text.split_at(end);
    // `1,000` is one in some countries and a thousand in others.
    if digits.rsplit_once([',', '.']).is_some_and(|(_, after)| after == "000") {
        return None;
    }
    let is_a_unit = || units.iter().any(|it| fold(it) == fold(unit));
    let value: f64 = digits.replace(',', ".").parse().ok()?;
    // A formula's result may be a hair off.
    let is_whole = (value - value.round()).abs() < 1e-9;
    (is_whole && (matches!(unit, "" | ".") || is_a_unit())).then_some(value.round() as i64)
}

/// What a spreadsheet makes of `3/4` or `1-2`, once it is saved as text.
pub(super) fn is_a_date(text: &str) -> bool {
    let text = text.to_lowercase();
    let parts: Vec<_> = text.split(['.', '/', '-']).collect();
    let is_number = |part: &str| !part.is_empty() && part.chars().all(|it| it.is_ascii_digit());
    let months = parts.iter().filter(|part| MONTHS.contains(part)).count();
    let numbers = parts.iter().filter(|part| is_number(part)).count();
    numbers + months == parts.len() && matches!((numbers, months), (3, 0) | (1 | 2, 1))
}

/// The text that this would be, had it not once been opened in the wrong encoding and saved again.
pub(super) fn ungarbled(text: &str) -> Option<String> {
    [encoding_rs::WINDOWS_1252, encoding_rs::WINDOWS_1251].into_iter().find_map(|encoding| {
        let (bytes, _, is_lossy) = encoding.encode(text);
        String::from_utf8(bytes.into()).ok().filter(|it| !is_lossy && it != text)
    })
}

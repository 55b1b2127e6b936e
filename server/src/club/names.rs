//! What members are called, and when two names are the same.

use tinfield_protocol::Cause;
use tinfield_protocol::limits::NAME_CHARS;
use tinfield_protocol::rules::is_control;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::words::Language;

/// What is left of a name without its case, its Unicode form and whatever does not show.
pub fn fold(name: &str) -> String {
    let shown: String = name.chars().filter(|&c| !is_unseen(c)).nfkc().collect();
    // By way of the capitals, so that ß is ss.
    let folded: String = shown.to_lowercase().to_uppercase().to_lowercase().nfkc().collect();
    let words = folded.split(|c: char| c.is_whitespace() || c.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// Unicode's default ignorable code points.
fn is_unseen(c: char) -> bool {
    matches!(c as u32,
        0xAD | 0x34F | 0x61C | 0x115F..=0x1160 | 0x17B4..=0x17B5 | 0x180B..=0x180F
        | 0x200B..=0x200F | 0x202A..=0x202E | 0x2060..=0x206F | 0x3164 | 0xFE00..=0xFE0F | 0xFEFF
        | 0xFFA0 | 0xFFF0..=0xFFF8 | 0x1BCA0..=0x1BCA3 | 0x1D173..=0x1D17A | 0xE0000..=0xE0FFF)
}

pub fn username(text: &str) -> Result<String, Cause> {
    let text: String = text.trim().nfc().take(NAME_CHARS + 1).collect();
    let is_fit = |c: char| c.is_alphanumeric() || is_combining_mark(c) || "._-@".contains(c);
    let fits = (1..=NAME_CHARS).contains(&text.chars().count());
    let is_sound = fits && text.chars().all(|c| is_fit(c) && !is_unseen(c));
    is_sound.then_some(text).ok_or(Cause::BadUsername { most: NAME_CHARS as u32 })
}

/// One line that shows something, and does not turn round the text beside it.
pub fn line(text: &str, most: usize) -> Result<String, Cause> {
    let text = text.trim();
    let is_sound =
        text.chars().count() <= most && !text.contains(is_control) && !fold(text).is_empty();
    is_sound.then(|| text.into()).ok_or(Cause::BadText { most: most as u32 })
}

/// A blank one is none.
pub fn optional_line(text: Option<&str>, most: usize) -> Result<Option<String>, Cause> {
    text.filter(|text| !text.trim().is_empty()).map(|text| line(text, most)).transpose()
}

pub fn language(tag: &str) -> Result<&str, Cause> {
    serde_json::from_value::<Language>(tag.into()).map(|_| tag).map_err(Cause::malformed)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_that_differ_in_case_form_or_what_does_not_show_are_one() {
        for (one, other) in [
            ("Légère", "LE\u{301}GE\u{300}RE"),
            ("Кутузов", "кУТУЗОВ"),
            ("Strauß", "STRAUSS"),
            ("STRAUẞ", "strauss"),
            ("Ｎｅｙ", "ney"),
            ("Michel  Ney", " michel\u{a0}N\u{200b}ey"),
        ] {
            assert_eq!(fold(one), fold(other));
        }
        assert_ne!(fold("Légère"), fold("Legere"));
    }

    #[test]
    fn a_name_shows_something_and_is_one_line() {
        for name in ["騎兵", "<b>x</b>", "=1+1", "Légère d´élite"] {
            assert_eq!(line(name, 40).as_deref(), Ok(name));
        }
        for name in ["", "\u{200b}", "a\nb", "a\u{202e}b", &"x".repeat(41)] {
            assert_eq!(line(name, 40), Err(Cause::BadText { most: 40 }), "{name:?}");
        }
    }
}

//! Puts the parser's and serde's refusals into an author's terms, and guesses what was meant.

use super::{Defect, Wanted, limits};

/// What word processors and mail programs put in the place of plain marks.
const TYPOGRAPHY: [(&str, &str); 2] = [("“”„«»‘’", "\""), ("−–—", "-")];

/// The known word that one was most likely meant to be, if any is near enough.
pub fn nearest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<String> {
    let plain = |word: &str| excerpt(word).trim().to_lowercase().replace(['_', ' '], "-");
    let word = plain(word);
    let slips = |other: &str| {
        let other = plain(other);
        let slips = strsim::damerau_levenshtein(&word, &other);
        (3 * slips <= word.chars().count().max(other.chars().count())).then_some(slips)
    };
    let near = known.into_iter().filter_map(|other| Some((slips(other)?, other)));
    near.min_by_key(|&(slips, _)| slips).map(|(_, other)| other.to_owned())
}

/// As much of a file's word as a message quotes.
pub(super) fn excerpt(word: &str) -> String {
    word.chars().take(2 * limits::ID).collect()
}

/// A text that is not TOML. The parser stopped at byte `at`.
pub(super) fn unparsed(message: &str, text: &str, at: usize) -> Defect {
    let (before, place) = text.split_at_checked(at).unwrap_or_default();
    if before.rsplit('\n').next().is_some_and(|line| line.starts_with("```")) {
        return Defect::CodeFence;
    }
    if place.starts_with(['\u{a0}', '\u{2009}', '\u{202f}']) {
        return Defect::NoBreakSpace;
    }
    let stand_in = |mark: char| {
        let (_, plain) = TYPOGRAPHY.iter().find(|(marks, _)| marks.contains(mark))?;
        Some(Defect::Typography { mark: mark.into(), plain: (*plain).to_owned() })
    };
    let stand_in = place.chars().next().and_then(stand_in);
    stand_in.unwrap_or_else(|| Defect::NotToml { detail: message.to_owned() })
}

/// TOML that is not what its reader wants. Serde gives nothing but its own English to go by.
pub(super) fn unread(message: &str) -> Defect {
    let unknown = |what: &str| {
        let (word, known) = message.strip_prefix(what)?.rsplit_once("`, expected ")?;
        let known: Vec<_> = known.split('`').skip(1).step_by(2).map(String::from).collect();
        Some((excerpt(word), nearest(word, known.iter().map(String::as_str)), known))
    };
    if let Some((word, nearest, known)) = unknown("unknown field `") {
        return Defect::UnknownKey { word, nearest, known };
    }
    if let Some((word, nearest, known)) = unknown("unknown variant `") {
        return Defect::UnknownValue { word, nearest, known };
    }
    if let Some(key) = message.strip_prefix("missing field `") {
        return Defect::MissingKey { key: key.trim_end_matches('`').to_owned() };
    }
    let (found, expected) = message.rsplit_once(", expected ").unwrap_or(("", message));
    let wanted = wanted(expected);
    let is_number = found.starts_with("invalid value") || found.ends_with("128");
    if is_number && matches!(wanted, Some(Wanted::Whole | Wanted::Number))
        || message.ends_with("number overflowed")
    {
        return Defect::Enormous;
    }
    let length = |most: usize| Defect::TextLength { most: most as u32 };
    let ours = [length(limits::NAME), length(limits::PROSE), Defect::ControlCharacter];
    let ours = ours.into_iter().find(|defect| defect.to_string() == message);
    ours.or(wanted.map(|wanted| Defect::Unfit { wanted })).unwrap_or_else(|| message.into())
}

fn wanted(expected: &str) -> Option<Wanted> {
    let starts: [(&[&str], Wanted); 9] = [
        (&["u8", "u16", "u32", "usize", "i8", "i16", "i32"], Wanted::Whole),
        (&["a number"], Wanted::Number),
        (&["a boolean"], Wanted::Flag),
        (&["a string", "wanted string or table"], Wanted::Word),
        (&["a text"], Wanted::Text),
        (&["a point"], Wanted::Point),
        (&["a man's"], Wanted::Man),
        (&["a sequence"], Wanted::List),
        (&["a map", "struct "], Wanted::Table),
    ];
    let fits = |starts: &[&str]| starts.iter().any(|start| expected.starts_with(start));
    starts.into_iter().find(|(starts, _)| fits(starts)).map(|(_, wanted)| wanted)
}

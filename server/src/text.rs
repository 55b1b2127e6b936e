//! Files as editors and shells save them.

use tinfield_protocol::limits::RECORD_LINE_ENDS;
use tinfield_protocol::record::decode;

/// A text in UTF-8, or in UTF-16 with a byte order mark. Otherwise the first line that is not.
pub fn read(bytes: &[u8]) -> Result<String, usize> {
    let text = decode(bytes);
    match text.split_once(char::REPLACEMENT_CHARACTER) {
        Some((sound, _)) if str::from_utf8(bytes).is_err() => Err(sound.matches('\n').count() + 1),
        _ => Ok(text.into_owned()),
    }
}

/// A blank line takes one byte, and as long to pass over as a hundred bytes of an entry.
pub fn has_too_many_lines(record: &str) -> bool {
    memchr::memchr2_iter(b'\n', b'\r', record.as_bytes()).nth(RECORD_LINE_ENDS).is_some()
}

pub fn with_line_feeds(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

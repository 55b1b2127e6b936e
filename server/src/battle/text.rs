//! What people write, as far as the server cares: how long it is, and that it is only text.

use tinfield_protocol::Cause;
use tinfield_protocol::limits::NAME_CHARS;

/// It may run to several lines.
pub fn passage(text: &str, most: usize) -> Result<String, Cause> {
    let text = text.trim();
    let is_plain = text.chars().all(|c| !c.is_control() || c == '\n');
    let fits = (1..=most).contains(&text.chars().count());
    (is_plain && fits).then(|| text.into()).ok_or(Cause::BadText { most: most as u32 })
}

/// A blank one is none.
pub fn name(name: Option<&str>) -> Result<Option<String>, Cause> {
    let name = name.filter(|name| !name.trim().is_empty());
    name.map(|name| passage(&name.replace('\n', " "), NAME_CHARS)).transpose()
}

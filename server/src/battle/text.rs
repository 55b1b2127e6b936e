//! What people write, as far as the server cares: how long it is, and that it is only text.

use tinfield_protocol::Cause;
use tinfield_protocol::limits::NAME_CHARS;
use tinfield_protocol::rules::is_control;

use crate::club::names::optional_line;

/// It may run to several lines.
pub fn passage(text: &str, most: usize) -> Result<String, Cause> {
    let text = text.trim();
    let is_plain = text.chars().all(|c| !is_control(c) || c == '\n');
    let fits = (1..=most).contains(&text.chars().count());
    (is_plain && fits).then(|| text.into()).ok_or(Cause::BadText { most: most as u32 })
}

/// A blank one is none.
pub fn name(name: Option<&str>) -> Result<Option<String>, Cause> {
    optional_line(name.map(|name| name.replace('\n', " ")).as_deref(), NAME_CHARS)
}

//! Compact JSON, with the fields in the order of their declaration.

use std::borrow::Cow;
use std::cell::Cell;
use std::io;

use serde::{Serialize, Serializer};

/// More than a cycle of an ordinary battle takes.
const SLATE_BYTES_KEPT: usize = 256 << 10;

pub fn to_json(value: &impl Serialize) -> String {
    with_json(value, str::to_owned)
}

/// Lends a value's JSON. It lies on the thread's own slate, which is already large enough and in
/// the processor's cache.
pub fn with_json<T>(value: &impl Serialize, read: impl FnOnce(&str) -> T) -> T {
    thread_local!(static SLATE: Cell<Vec<u8>> = const { Cell::new(Vec::new()) });
    let mut slate = SLATE.take();
    write_json(&mut slate, value);
    let result = read(str::from_utf8(&slate).expect("JSON is text"));
    slate.clear();
    slate.shrink_to(SLATE_BYTES_KEPT);
    SLATE.set(slate);
    result
}

pub(crate) fn write_json(to: &mut Vec<u8>, value: &impl Serialize) {
    value
        .serialize(&mut serde_json::Serializer::with_formatter(to, Splicing))
        .expect("no type of ours has a map whose keys are not strings");
}

/// JSON that we have written already, and that this module alone copies as it is. The library's
/// `RawValue` would parse it first, which costs as much as writing it again.
pub struct Json<'a>(pub(crate) Cow<'a, str>);

impl Serialize for Json<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(self.0.as_bytes())
    }
}

/// No other type of ours is serialised as bytes.
struct Splicing;

impl serde_json::ser::Formatter for Splicing {
    fn write_byte_array<W: io::Write + ?Sized>(
        &mut self,
        to: &mut W,
        json: &[u8],
    ) -> io::Result<()> {
        to.write_all(json)
    }
}

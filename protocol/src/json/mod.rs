//! Compact JSON, with the fields in the order of their declaration. Digests are taken of it, so it
//! is byte for byte what `serde_json` writes.

#[cfg(test)]
mod tests;
mod writer;

use std::borrow::Cow;
use std::cell::Cell;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::value::RawValue;
use writer::Writer;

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
    value.serialize(Writer(to)).expect("every type of ours can be written");
}

/// JSON that has been written already, and that this module alone copies as it is. The library's
/// `RawValue` would parse it first, which costs as much as writing it again.
pub struct Json<'a>(pub(crate) Cow<'a, str>);

impl Json<'_> {
    pub fn get(&self) -> &str {
        &self.0
    }
}

/// No other type of ours is serialised as bytes.
impl Serialize for Json<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(self.0.as_bytes())
    }
}

impl<'de: 'a, 'a> Deserialize<'de> for Json<'a> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self(<&RawValue>::deserialize(deserializer)?.get().into()))
    }
}

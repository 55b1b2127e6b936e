//! Most of our JSON is names of fields and lengths in hundredths. `serde_json` searches each name
//! for what to escape, and each length for its shortest digits. This writes those two outright, in
//! a third of the time, and leaves any other text or number to it.

use serde::ser::{self, Error as _, Serialize, Serializer};
use serde_json::{Error, Result};

pub(super) struct Writer<'a>(pub &'a mut Vec<u8>);

/// A list or an object. Each member is followed by a comma, and the last one's is taken back.
pub(super) struct Open<'a> {
    to: &'a mut Vec<u8>,
    end: &'static [u8],
}

impl<'a> Writer<'a> {
    #[inline(always)]
    fn put(self, text: &[u8]) -> Self {
        self.0.extend_from_slice(text);
        self
    }

    /// It is a name in our source, and has nothing to escape.
    #[inline(always)]
    fn name(self, name: &'static str) -> Self {
        debug_assert!(is_plain(name));
        self.put(b"\"").put(name.as_bytes()).put(b"\"")
    }

    #[inline(always)]
    fn variant(self, name: &'static str) -> Self {
        self.put(b"{").name(name).put(b":")
    }

    #[inline(always)]
    fn open(self, start: &[u8], end: &'static [u8]) -> Result<Open<'a>> {
        Ok(Open { to: self.put(start).0, end })
    }

    #[inline(always)]
    fn done(self) -> Result<()> {
        Ok(())
    }

    /// Byte by byte, since there are seldom more than three.
    fn digits(self, number: u64) -> Self {
        let this = if number < 10 { self } else { self.digits(number / 10) };
        this.0.push(b'0' + (number % 10) as u8);
        this
    }

    fn sign(self, is_negative: bool) -> Self {
        if is_negative { self.put(b"-") } else { self }
    }
}

fn is_plain(text: &str) -> bool {
    text.bytes().all(|byte| byte >= b' ' && byte != b'"' && byte != b'\\')
}

macro_rules! widened {
    ($($method:ident $narrow:ty => $wide:ident,)*) => {$(
        #[inline]
        fn $method(self, number: $narrow) -> Result<()> {
            self.$wide(number.into())
        }
    )*};
}

impl<'a> Serializer for Writer<'a> {
    type Ok = ();
    type Error = Error;
    type SerializeSeq = Open<'a>;
    type SerializeTuple = Open<'a>;
    type SerializeTupleStruct = Open<'a>;
    type SerializeTupleVariant = Open<'a>;
    type SerializeMap = Open<'a>;
    type SerializeStruct = Open<'a>;
    type SerializeStructVariant = Open<'a>;

    widened! {
        serialize_i8 i8 => serialize_i64,
        serialize_i16 i16 => serialize_i64,
        serialize_i32 i32 => serialize_i64,
        serialize_u8 u8 => serialize_u64,
        serialize_u16 u16 => serialize_u64,
        serialize_u32 u32 => serialize_u64,
    }

    fn serialize_i64(self, number: i64) -> Result<()> {
        self.sign(number < 0).digits(number.unsigned_abs()).done()
    }

    fn serialize_u64(self, number: u64) -> Result<()> {
        self.digits(number).done()
    }

    fn serialize_f32(self, number: f32) -> Result<()> {
        serde_json::to_writer(self.0, &number)
    }

    fn serialize_f64(self, number: f64) -> Result<()> {
        let hundredths = (number.abs() * 100.0 + 0.5) as u32;
        if hundredths == 0 || f64::from(hundredths) / 100.0 != number.abs() {
            return serde_json::to_writer(self.0, &number);
        }
        let (whole, part) = (u64::from(hundredths / 100), (hundredths % 100) as u8);
        let this = self.sign(number < 0.0).digits(whole).put(&[b'.', b'0' + part / 10]);
        if part % 10 == 0 { Ok(()) } else { this.put(&[b'0' + part % 10]).done() }
    }

    #[inline]
    fn serialize_bool(self, is_so: bool) -> Result<()> {
        if is_so { self.put(b"true") } else { self.put(b"false") }.done()
    }

    fn serialize_char(self, letter: char) -> Result<()> {
        serde_json::to_writer(self.0, &letter)
    }

    #[inline]
    fn serialize_str(self, text: &str) -> Result<()> {
        match is_plain(text) {
            true => self.put(b"\"").put(text.as_bytes()).put(b"\"").done(),
            false => serde_json::to_writer(self.0, text),
        }
    }

    /// They are a [`Json`](super::Json)'s.
    fn serialize_bytes(self, json: &[u8]) -> Result<()> {
        self.put(json).done()
    }

    fn serialize_none(self) -> Result<()> {
        self.serialize_unit()
    }

    fn serialize_some<T: ?Sized + Serialize>(self, value: &T) -> Result<()> {
        value.serialize(self)
    }

    fn serialize_unit(self) -> Result<()> {
        self.put(b"null").done()
    }

    fn serialize_unit_struct(self, _: &'static str) -> Result<()> {
        self.serialize_unit()
    }

    #[inline(always)]
    fn serialize_unit_variant(self, _: &'static str, _: u32, name: &'static str) -> Result<()> {
        self.name(name).done()
    }

    fn serialize_newtype_struct<T: ?Sized + Serialize>(self, _: &str, value: &T) -> Result<()> {
        value.serialize(self)
    }

    fn serialize_newtype_variant<T: ?Sized + Serialize>(
        self,
        _: &'static str,
        _: u32,
        name: &'static str,
        value: &T,
    ) -> Result<()> {
        let mut only = self.variant(name).open(b"", b"}")?;
        only.member(value)?;
        only.close()
    }

    #[inline]
    fn serialize_seq(self, _: Option<usize>) -> Result<Open<'a>> {
        self.open(b"[", b"]")
    }

    #[inline]
    fn serialize_tuple(self, _: usize) -> Result<Open<'a>> {
        self.open(b"[", b"]")
    }

    fn serialize_tuple_struct(self, _: &'static str, _: usize) -> Result<Open<'a>> {
        self.open(b"[", b"]")
    }

    fn serialize_tuple_variant(
        self,
        _: &'static str,
        _: u32,
        name: &'static str,
        _: usize,
    ) -> Result<Open<'a>> {
        self.variant(name).open(b"[", b"]}")
    }

    fn serialize_map(self, _: Option<usize>) -> Result<Open<'a>> {
        self.open(b"{", b"}")
    }

    #[inline(always)]
    fn serialize_struct(self, name: &'static str, _: usize) -> Result<Open<'a>> {
        match name.starts_with('$') {
            true => Err(Error::custom("only serde_json can write its own types")),
            false => self.open(b"{", b"}"),
        }
    }

    #[inline]
    fn serialize_struct_variant(
        self,
        _: &'static str,
        _: u32,
        name: &'static str,
        _: usize,
    ) -> Result<Open<'a>> {
        self.variant(name).open(b"{", b"}}")
    }
}

impl Open<'_> {
    #[inline(always)]
    fn member(&mut self, value: &(impl Serialize + ?Sized)) -> Result<()> {
        value.serialize(Writer(self.to))?;
        Writer(self.to).put(b",").done()
    }

    #[inline(always)]
    fn close(self) -> Result<()> {
        self.to.pop_if(|last| *last == b',');
        Writer(self.to).put(self.end).done()
    }
}

macro_rules! members {
    ($($kind:ident $method:ident($($name:ident)?),)*) => {$(
        impl ser::$kind for Open<'_> {
            type Ok = ();
            type Error = Error;

            #[inline(always)]
            fn $method<T: ?Sized + Serialize>(
                &mut self,
                $($name: &'static str,)?
                value: &T,
            ) -> Result<()> {
                $(Writer(self.to).name($name).put(b":");)?
                self.member(value)
            }

            #[inline(always)]
            fn end(self) -> Result<()> {
                self.close()
            }
        }
    )*};
}

members! {
    SerializeSeq serialize_element(),
    SerializeTuple serialize_element(),
    SerializeTupleStruct serialize_field(),
    SerializeTupleVariant serialize_field(),
    SerializeStruct serialize_field(name),
    SerializeStructVariant serialize_field(name),
}

impl ser::SerializeMap for Open<'_> {
    type Ok = ();
    type Error = Error;

    /// A number is put in quotes.
    fn serialize_key<T: ?Sized + Serialize>(&mut self, key: &T) -> Result<()> {
        let start = self.to.len();
        key.serialize(Writer(self.to))?;
        if self.to[start] != b'"' {
            self.to.insert(start, b'"');
            self.to.push(b'"');
        }
        Writer(self.to).put(b":").done()
    }

    fn serialize_value<T: ?Sized + Serialize>(&mut self, value: &T) -> Result<()> {
        self.member(value)
    }

    fn end(self) -> Result<()> {
        self.close()
    }
}

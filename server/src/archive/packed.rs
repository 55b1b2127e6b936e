//! Text kept in memory, deflated. A record shrinks to a small part of its size.

use std::io::{Read, Write};

use flate2::Compression;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;

pub struct Packed(Box<[u8]>);

impl Packed {
    pub fn of(text: &str) -> Self {
        let mut encoder = DeflateEncoder::new(Vec::new(), Compression::fast());
        let bytes = encoder.write_all(text.as_bytes()).and_then(|()| encoder.finish());
        Self(bytes.expect("memory can be written to").into())
    }

    pub fn text(&self) -> String {
        let mut text = String::new();
        DeflateDecoder::new(&self.0[..]).read_to_string(&mut text).expect("it is what was packed");
        text
    }

    pub fn bytes(&self) -> usize {
        self.0.len()
    }
}

//! Text that is stored, or kept in memory, compressed. A cycle shrinks to a fifth in less time than
//! the rest would take to write to disk.

use tinfield_protocol::with_json;

/// LZ4 makes no more of a byte than this.
const MOST_GROWTH: usize = 255;
const PIECE_BYTES: usize = 1 << 20;

/// The text's length in four bytes, least first, and one block of LZ4.
#[derive(Clone)]
pub struct Packed(pub Vec<u8>);

#[derive(Debug, thiserror::Error)]
#[error("it is not packed text")]
pub struct NotPacked;

impl Packed {
    pub fn of(text: &str) -> Self {
        // The library's vector has room for text that does not shrink at all.
        Self(lz4_flex::compress_prepend_size(text.as_bytes()).as_slice().into())
    }

    /// A piece at a time, so that it never takes much more than `most` bytes. Nothing, if it would.
    pub fn in_pieces(mut text: &str, mut most: usize) -> Option<Vec<Self>> {
        let mut pieces = Vec::new();
        while !text.is_empty() {
            let piece;
            (piece, text) = text.split_at(text.floor_char_boundary(PIECE_BYTES));
            let piece = Self::of(piece);
            most = most.checked_sub(piece.0.len())?;
            pieces.push(piece);
        }
        Some(pieces)
    }

    pub fn json(value: &impl serde::Serialize) -> Self {
        with_json(value, Self::of)
    }

    pub fn text(&self) -> Result<String, NotPacked> {
        let (length, block) = lz4_flex::block::uncompressed_size(&self.0).or(Err(NotPacked))?;
        let bytes = lz4_flex::decompress(block, length.min(MOST_GROWTH * block.len())).ok();
        let bytes = bytes.filter(|bytes| bytes.len() == length).ok_or(NotPacked)?;
        String::from_utf8(bytes).or(Err(NotPacked))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_text_is_packed_in_pieces_if_they_fit() {
        let text = "€".repeat(PIECE_BYTES / 2);
        let pieces = Packed::in_pieces(&text, PIECE_BYTES).unwrap();
        let [first, second] = &pieces[..] else { panic!("{} pieces", pieces.len()) };
        assert_eq!(first.text().unwrap() + &second.text().unwrap(), text);
        assert!(Packed::in_pieces(&text, first.0.len() + second.0.len() - 1).is_none());
    }

    #[test]
    fn text_comes_back_whole_or_not_at_all() {
        for text in [String::new(), "Гвардия".into(), "0".repeat(1 << 20)] {
            let Packed(bytes) = Packed::of(&text);
            assert_eq!(Packed(bytes.clone()).text().unwrap(), text);
            assert!(Packed(bytes[..bytes.len() - 1].into()).text().is_err());
            assert!(Packed([&[0xff; 4], &bytes[4..]].concat()).text().is_err());
        }
    }
}

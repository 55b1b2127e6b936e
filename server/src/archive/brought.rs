//! A file that was brought is left in the database too, for other servers and for after a restart.

use std::io::{Read, Write};
use std::sync::Arc;

use base64::prelude::*;
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use tinfield_protocol::limits::RECORD_BYTES;
use tinfield_protocol::record::decode;
use tinfield_protocol::{BattleId, Cause, Hash};

use super::shelf::Label;
use super::{Archive, Dossier, Upload, check_text};
use crate::store::uploads::{PIECE_BYTES, PIECES_KEPT};

impl Archive {
    /// A file that the database will not take can still be looked at here, for as long as it is shelved.
    pub async fn take_in(self: &Arc<Self>, upload: Upload) -> Result<Arc<Dossier>, Cause> {
        let archive = self.clone();
        let read = move || {
            let Upload { bytes, room } = upload;
            let digest = Hash::of(&[&bytes]).0;
            let id = BattleId(std::array::from_fn(|byte| digest[byte]));
            let text = || check_text(&bytes).map(|()| decode(&bytes));
            Ok((archive.shelve(Label::File(id), None, text)?, pack(&bytes), room))
        };
        let (dossier, packed, _room) = self.files.reading.take().await?.work(read).await?;
        let pieces = pieces(&packed);
        if pieces.len() <= PIECES_KEPT / 2
            && let Err(error) = self.hall.store.keep_upload(dossier.review.id, pieces).await
        {
            tracing::error!(%error, "a file that was brought could not be kept");
        }
        Ok(dossier)
    }

    /// Reads again a file that is not on this server's shelf.
    pub(super) async fn recall(self: &Arc<Self>, id: BattleId) -> Result<Arc<Dossier>, Cause> {
        if !self.hall.store.has_upload(id).await? {
            return Err(Cause::UnknownReview);
        }
        let (turn, archive) = (self.files.reading.take().await?, self.clone());
        if let Some(dossier) = self.shelf.find(Label::File(id)) {
            return Ok(dossier);
        }
        let pieces = self.hall.store.upload(id).await?;
        turn.work(move || {
            let bytes = unpack(pieces).ok_or(Cause::UnknownReview)?;
            archive.shelve(Label::File(id), None, || Ok(decode(&bytes)))
        })
        .await
    }
}

fn pack(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    let packed = encoder.write_all(bytes).and_then(|()| encoder.finish());
    packed.expect("memory can be written to")
}

fn pieces(packed: &[u8]) -> impl ExactSizeIterator<Item = String> + DoubleEndedIterator {
    packed.chunks(PIECE_BYTES / 4 * 3).map(|piece| BASE64_STANDARD.encode(piece))
}

/// Nothing, if the file has been forgotten meanwhile.
fn unpack(pieces: Vec<String>) -> Option<Vec<u8>> {
    let (mut packed, mut bytes) = (Vec::new(), Vec::new());
    pieces.into_iter().try_for_each(|piece| BASE64_STANDARD.decode_vec(piece, &mut packed)).ok()?;
    GzDecoder::new(&packed[..]).take(RECORD_BYTES as u64).read_to_end(&mut bytes).ok()?;
    (!bytes.is_empty()).then_some(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_of_several_pieces_comes_back_whole_or_not_at_all() {
        let hashes = (0..15_000u32).flat_map(|number| Hash::of(&[&number.to_be_bytes()]).0);
        let bytes: Vec<u8> = hashes.collect();
        let pieces = Vec::from_iter(pieces(&pack(&bytes)));
        assert!(pieces.len() == 3 && pieces.iter().all(|piece| piece.len() <= PIECE_BYTES));
        assert_eq!(unpack(pieces.clone()), Some(bytes));
        assert_eq!(
            [&pieces[..2], &pieces[1..], &[]].map(|it| unpack(it.into())),
            [None, None, None]
        );
    }
}

//! Reading files as editors and shells save them.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use tinfield_protocol::limits::HEAD_BYTES;

use super::Failure;
use crate::text;

/// A text in UTF-8, or in UTF-16 with a byte order mark.
pub fn read_text(path: &Path, most_bytes: usize) -> Result<String, Failure> {
    let bytes = read_bytes(path, most_bytes, |_| Ok(()))?;
    let remedy = |line| format!("line {line} is not UTF-8. Save the file as UTF-8");
    text::read(&bytes).map_err(|line| unreadable(path, remedy(line)))
}

/// `admit` may refuse a file by its start, before the rest is read.
pub fn read_bytes(
    path: &Path,
    most: usize,
    admit: impl FnOnce(&[u8]) -> io::Result<()>,
) -> Result<Vec<u8>, Failure> {
    let read = || {
        let too_large = io::Error::other(format!("it is larger than the limit of {most} bytes"));
        let (file, mut bytes) = (File::open(path)?, Vec::new());
        if file.metadata()?.len() > most as u64 {
            return Err(too_large);
        }
        // A pipe has no size to ask for, so the reading is bounded too.
        let mut file = file.take(most as u64 + 1);
        file.by_ref().take(HEAD_BYTES as u64).read_to_end(&mut bytes)?;
        admit(&bytes)?;
        file.read_to_end(&mut bytes)?;
        if bytes.len() > most { Err(too_large) } else { Ok(bytes) }
    };
    read().map_err(|error| unreadable(path, error))
}

pub fn unreadable(path: &Path, cause: impl std::fmt::Display) -> Failure {
    Failure::Unreadable(format!("cannot read {}: {cause}", path.display()))
}

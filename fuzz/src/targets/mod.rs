//! Each target reads one kind of input, and then does with it all that the program would.

pub mod campaigns;
pub mod cases;
pub mod messages;
mod mutator;
pub mod records;
pub mod rosters;
pub mod scenarios;

use std::fs;
use std::path::Path;

pub use mutator::Mutator;
use serde::Serialize;
use serde::de::DeserializeOwned;
use tinfield_protocol::record::Scribe;
use tinfield_protocol::{Entropy, Millis, Signer, to_json};

pub struct Target {
    pub name: &'static str,
    /// Made from the files of the project that has this root.
    pub seeds: fn(&Path) -> Vec<Vec<u8>>,
    /// Nothing, if the input was refused on the way. A finding is a panic.
    pub run: fn(&[u8]) -> Option<()>,
}

/// The files in some folders that have this ending, the shortest first.
fn files(root: &Path, folders: &[&str], ending: &str) -> Vec<Vec<u8>> {
    let entries = folders.iter().flat_map(|folder| fs::read_dir(root.join(folder)).unwrap());
    let paths = entries.map(|entry| entry.unwrap().path());
    let paths = paths.filter(|path| path.extension().is_some_and(|it| it == ending));
    let mut files: Vec<_> = paths.map(|path| fs::read(path).unwrap()).collect();
    files.sort_by(|one, other| (one.len(), one).cmp(&(other.len(), other)));
    files
}

/// The tests' small scenarios and campaigns, and those that ship in a folder, as far as `read` reads them.
fn settings<T, E>(root: &Path, shipped: &str, read: fn(&str) -> Result<T, E>) -> Vec<Vec<u8>> {
    let folders = ["server/tests", "server/tests/secrecy", "web-client/tests", shipped];
    let mut files = files(root, &folders, "toml");
    files.retain(|file| read(&String::from_utf8_lossy(file)).is_ok());
    files
}

/// Whatever is stored must be read back as it was, or its battle could not be loaded again.
#[track_caller]
fn assert_is_kept<T: Serialize + DeserializeOwned + PartialEq>(value: &T) {
    assert!(serde_json::from_str::<T>(&to_json(value)).unwrap() == *value, "it is read as another");
}

fn signer() -> Signer {
    Signer::new([0; 32])
}

fn scribe(signer: &Signer) -> Scribe<'_> {
    Scribe { signer, entropy: Entropy::new([0; 32]), now: Millis(1_800_000_000_000) }
}

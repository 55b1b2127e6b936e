//! A file that a server exported: a whole record, or one side's view of a battle still going on.

use std::io;
use std::path::Path;

use tinfield_protocol::limits::{RECORD_BYTES, RECORD_LINE_ENDS};
use tinfield_protocol::record::{self, Contents, Flaw, Reader, SideView, Unsound, decode};

use super::Failure;
use super::input::{read_bytes, unreadable};
use crate::text::has_too_many_lines;

pub struct Export<'a> {
    pub path: &'a Path,
    text: String,
}

impl<'a> Export<'a> {
    pub fn read(path: &'a Path) -> Result<Self, Failure> {
        let admit = |head: &[u8]| {
            Contents::of(record::lines(&decode(head))).map(drop).map_err(io::Error::other)
        };
        let text = decode(&read_bytes(path, RECORD_BYTES, admit)?).into_owned();
        if has_too_many_lines(&text) {
            let cause = format!("it has over {RECORD_LINE_ENDS} line ends. Remove the blank lines");
            return Err(unreadable(path, cause));
        }
        Ok(Self { path, text })
    }

    pub fn lines(&self) -> impl Iterator<Item = &str> + Clone {
        record::lines(&self.text)
    }

    /// Its first line, if it is a side's view.
    pub fn side_view(&self) -> Option<SideView> {
        serde_json::from_str(self.lines().find(|line| !line.trim().is_empty())?).ok()
    }

    pub fn record(&self) -> Result<Reader<'_>, Failure> {
        Reader::new(self.lines()).map_err(|unsound| self.failure(unsound))
    }

    pub fn failure(&self, unsound: Unsound) -> Failure {
        match unsound.flaw {
            Flaw::Format(_) => unreadable(self.path, unsound),
            _ => Failure::Failed(format!("{} is not sound: {unsound}", self.path.display())),
        }
    }
}

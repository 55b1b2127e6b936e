//! A file that a server exported: a whole record, or one side's view of a battle still going on.

use std::path::Path;

use tinfield_protocol::limits::RECORD_BYTES;
use tinfield_protocol::record::{self, Contents, Flaw, Reader, SideView, Unsound};

use super::Failure;
use super::input::{read_lossily, unreadable};

pub struct Export<'a> {
    pub path: &'a Path,
    text: String,
}

impl<'a> Export<'a> {
    /// Bytes that are not text are kept as stand-ins, so that their entry is the one found wrong.
    pub fn read(path: &'a Path) -> Result<Self, Failure> {
        Ok(Self { path, text: read_lossily(path, RECORD_BYTES)?.0 })
    }

    pub fn lines(&self) -> impl Iterator<Item = &str> + Clone {
        record::lines(&self.text)
    }

    /// Its first line, if it is a side's view.
    pub fn side_view(&self) -> Option<SideView> {
        serde_json::from_str(self.lines().find(|line| !line.trim().is_empty())?).ok()
    }

    pub fn record(&self) -> Result<Reader<'_>, Failure> {
        Contents::of(self.lines()).map_err(|foreign| unreadable(self.path, foreign))?;
        Reader::new(self.lines()).map_err(|unsound| self.failure(unsound))
    }

    pub fn failure(&self, unsound: Unsound) -> Failure {
        match unsound.flaw {
            Flaw::Format(_) => unreadable(self.path, unsound),
            _ => Failure::Failed(format!("{} is not sound: {unsound}", self.path.display())),
        }
    }
}

/// Anyone can sign a record, so its words may not steer the terminal.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, "\u{fffd}")
}

//! Reading a server's own lines back.

use std::sync::Arc;

use super::{Flaw, Reader, Unsound, Written};
use crate::rules::{Improper, State};

/// The battle as an earlier opening found it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Past {
    pub opening: u32,
    pub(super) state: Arc<State>,
}

impl Past {
    pub fn read(lines: &[String], opening: u32) -> Result<Self, Improper> {
        let page = opening.checked_sub(1).and_then(|before| {
            Reader::trusting(lines.iter().map(String::as_str)).ok()?.nth(before as usize)?.ok()
        });
        let state = page.map(|page| page.state).filter(|state| state.outcome.is_none());
        Ok(Self { opening, state: state.ok_or(Improper::NoSuchOpening)? })
    }
}

impl Written {
    /// The pages and notes from one entry on, without their lines. The battle need not be over.
    pub fn read(lines: &[String], from_entry: u32) -> Result<Self, Unsound> {
        let mut reader = Reader::trusting(lines.iter().map(String::as_str))?;
        let mut written = Self::default();
        for page in reader.by_ref() {
            match page {
                Ok(page) if page.entry < from_entry => {}
                Ok(page) => {
                    written.notes.extend(page.notes.iter().cloned());
                    written.pages.push(page);
                }
                Err(Unsound { flaw: Flaw::Incomplete, entry, .. })
                    if entry as usize == lines.len() => {}
                Err(unsound) => return Err(unsound),
            }
        }
        written.notes.extend(reader.open_notes().iter().cloned());
        written.notes.retain(|noted| noted.entry >= from_entry);
        Ok(written)
    }
}

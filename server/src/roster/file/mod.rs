//! From a file's bytes to rows of cells. What it is, is told by what it holds and not by its name.

mod text;
mod workbook;

use std::collections::BTreeMap;

use super::FILE_BYTES;
use super::cell::Cell;
use super::remarks::{Remarks, Said, said};

/// That hold anything, in all of a file's sheets.
const CELLS: usize = 50_000;

pub(super) struct Sheet {
    /// A text has none.
    pub name: Option<String>,
    pub is_hidden: bool,
    /// Only those that hold something.
    pub rows: Vec<Row>,
}

pub(super) struct Row {
    /// Counted from 1.
    pub number: u32,
    /// By column, counted from 0.
    pub cells: BTreeMap<u32, Cell>,
    /// In a text, how many cells it has, blank ones included.
    pub length: Option<u32>,
}

impl Row {
    pub fn summary(&self) -> String {
        self.cells.values().map(|cell| cell.text.as_str()).collect::<Vec<_>>().join(" | ")
    }
}

pub(super) fn open(bytes: &[u8], remarks: &mut Remarks) -> Result<Vec<Sheet>, Said> {
    match bytes {
        _ if bytes.len() > FILE_BYTES => Err(said("too-large").with("most", FILE_BYTES >> 20)),
        [b'P', b'K', 3 | 5, 4 | 6, ..] => workbook::sheets(bytes),
        [0xd0, 0xcf, 0x11, 0xe0, ..] => Err(said("old-workbook")),
        _ => Ok(vec![Sheet { name: None, is_hidden: false, rows: text::rows(bytes, remarks)? }]),
    }
}

fn too_many_cells() -> Said {
    said("too-many-cells").with("most", CELLS)
}

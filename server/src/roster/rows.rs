//! What each row is: a unit, a title, a total or the headings again.

use std::sync::LazyLock;

use tinfield_protocol::rules::{BookName, limits};

use super::cell::{self, fold};
use super::column::{Column, Header};
use super::file::{Row, Sheet};
use super::remarks::{Place, Remarks, Said, said};
use super::unit::{self, Entry};
use super::vocabulary::{TOTALS, Vocabulary};

/// In all the rows that give the headings again. Each unknown one is held to every known one.
const HEADINGS_AGAIN: usize = 4000;

pub(super) fn entries(
    sheet: &Sheet,
    header: &Header,
    book: BookName,
    remarks: &mut Remarks,
) -> Result<Vec<Entry>, Said> {
    let (top, mut header) = (header.row, header.clone().checked(book, remarks));
    let (mut entries, mut units, mut headings_again) = (Vec::<Entry>::new(), 0, 0);
    if header.position(Column::Type).is_none() {
        return Ok(entries);
    }
    for row in sheet.rows.iter().filter(|row| row.number != top) {
        let (place, kind) = (Place::row(row.number), header.cell(row, Column::Type));
        let is_typed = kind.is_some_and(|it| Vocabulary::of(book).kinds.find(&it.text).is_some());
        let about = |code| said(code).quoting("text", &row.summary());
        if row.number < top {
            match is_typed && row.cells.len() > 1 {
                true => remarks.fault(place, about("unit-above-header")),
                false => remarks.note(place, about("title")),
            }
        } else if let Some(again) =
            Header::of(row).filter(|it| !is_typed && it.position(Column::Type).is_some())
        {
            headings_again += row.cells.len();
            if headings_again > HEADINGS_AGAIN {
                return Err(said("too-many-headings"));
            }
            remarks.note(place, said("header-again"));
            header = again.checked(book, remarks);
        } else if !is_typed && is_a_total(row, &header, &entries) {
            remarks.note(place, about("total"));
        } else if !is_typed && is_a_caption(row, &header) {
            remarks.note(place, about("caption"));
        } else {
            units += 1;
            if units > limits::UNITS_A_SIDE {
                return Err(said("too-many-units").with("most", limits::UNITS_A_SIDE));
            }
            if header.covers(row, remarks) {
                entries.extend(unit::read(row, &header, book, remarks));
            }
        }
    }
    if units == 0 { Err(said("no-units")) } else { Ok(entries) }
}

/// It says so, or it has no name and the figures of all above it.
fn is_a_total(row: &Row, header: &Header, above: &[Entry]) -> bool {
    static FOLDED: LazyLock<Vec<String>> =
        LazyLock::new(|| TOTALS.iter().map(|it| fold(it)).collect());
    let is_total = |word: &str| FOLDED.contains(&fold(word));
    let says_so = row.cells.values().take(3).any(|it| it.text.split(' ').take(3).any(is_total));
    let sum: i64 = above.iter().filter_map(|it| it.unit.figures).map(i64::from).sum();
    let figures = header.cell(row, Column::Figures).and_then(|it| cell::number(&it.text, &[]));
    let is_bare = [Column::Name, Column::Type].iter().all(|&it| header.cell(row, it).is_none());
    says_so || is_bare && figures == Some(sum)
}

/// One cell of words, or a comment, which may have commas in it.
fn is_a_caption(row: &Row, header: &Header) -> bool {
    let is_comment = row.cells.get(&0).is_some_and(|it| it.text.starts_with("# "));
    // A row that is saved with another separator is one cell too.
    let is_unsplit = row.length == Some(1) && row.summary().matches([',', ';', '|']).count() > 1;
    is_comment || row.cells.len() == 1 && header.columns().count() > 1 && !is_unsplit
}

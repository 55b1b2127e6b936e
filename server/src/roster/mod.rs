//! Army lists, from files as people save them. Whatever is left out, supplied or read as something
//! else is told in a note, and whatever is wrong or ambiguous in a fault. docs/army-lists.md.

mod cell;
mod column;
mod command;
mod file;
mod lexicon;
mod remarks;
mod rows;
#[cfg(test)]
mod tests;
mod unit;
mod vocabulary;
mod write;

use tinfield_protocol::ArmyList;
use tinfield_protocol::rules::{BookName, limits};
pub use write::{Format, template};

use self::column::{Column, Header};
use self::file::Sheet;
use self::remarks::{Place, Remarks, Said, said};
use self::vocabulary::Vocabulary;
use crate::words::Language;

pub const FILE_BYTES: usize = 1 << 20;
/// That hold anything, on the list's own sheet. Each is looked up in every vocabulary.
const ROWS: usize = 2000;

#[derive(Clone, Debug, Default, serde::Deserialize, schemars::JsonSchema)]
#[serde(default)]
pub struct Reading {
    /// Without it, the list's types say which.
    pub book: Option<BookName>,
    /// Of a workbook that has a list on several.
    pub sheet: Option<String>,
    /// Of the remarks. The list itself may be in either.
    pub language: Language,
}

pub fn read(bytes: &[u8], reading: &Reading) -> ArmyList {
    let (mut list, mut remarks) = (ArmyList::default(), Remarks::new(reading.language));
    if let Err(fault) = fill(&mut list, bytes, reading, &mut remarks) {
        remarks.fault(Place::FILE, fault);
    }
    if let Some(book) = list.book {
        let all = [&list.units[..], &list.brigadiers].concat();
        list.table = write::table(&all, book, reading.language);
    }
    (list.faults, list.notes) = remarks.told();
    list
}

/// An error is a fault after which there is nothing to read.
fn fill(
    list: &mut ArmyList,
    bytes: &[u8],
    reading: &Reading,
    remarks: &mut Remarks,
) -> Result<(), Said> {
    let sheets = file::open(bytes, remarks)?;
    let (sheet, header) = choose_sheet(sheets, reading.sheet.as_deref(), list, remarks)?;
    if sheet.rows.len() > ROWS {
        return Err(said("too-many-rows").with("most", ROWS));
    }
    let book = reading.book.map_or_else(|| book_of(&sheet, &header), Ok)?;
    (list.book, remarks.book) = (Some(book), book);

    let entries = rows::entries(&sheet, &header, book, remarks)?;
    (list.units, list.brigadiers) = command::chain(entries, remarks);
    let units = list.units.len() + list.brigadiers.len();
    let figures = list.units.iter().map(|unit| usize::from(unit.figures.unwrap_or(1)));
    let figures = figures.sum::<usize>() + list.brigadiers.len();
    if units > limits::UNITS_A_SIDE {
        return Err(said("too-many-units").with("most", limits::UNITS_A_SIDE));
    }
    if figures > limits::FIGURES_A_SIDE {
        let fault = said("too-many-figures").with("figures", figures);
        return Err(fault.with("most", limits::FIGURES_A_SIDE));
    }
    Ok(())
}

/// Lists on two sheets may be two armies or two parts of one, so that is for the reader to say.
fn choose_sheet(
    sheets: Vec<Sheet>,
    wanted: Option<&str>,
    list: &mut ArmyList,
    remarks: &mut Remarks,
) -> Result<(Sheet, Header), Said> {
    let names: Vec<_> = sheets.iter().filter_map(|sheet| sheet.name.clone()).collect();
    let first = sheets.iter().find_map(|sheet| sheet.rows.first()).ok_or(said("empty"))?.summary();
    let with_header = |sheet: Sheet| Header::find(&sheet.rows).map(|header| (sheet, header));
    let mut lists: Vec<_> = sheets.into_iter().filter_map(with_header).collect();
    let has_types = |(_, header): &(Sheet, Header)| header.position(Column::Type).is_some();
    if lists.iter().any(has_types) {
        lists.retain(has_types);
    }
    if lists.len() > 1 {
        list.sheets = lists.iter().filter_map(|(sheet, _)| sheet.name.clone()).collect();
    }
    if let Some(wanted) = wanted {
        let is_wanted = |name: &String| name.to_lowercase() == wanted.trim().to_lowercase();
        lists.retain(|(sheet, _)| sheet.name.as_ref().is_some_and(is_wanted));
        if lists.is_empty() {
            return Err(said("no-such-sheet").quoting("sheet", wanted));
        }
    } else if lists.iter().any(|(sheet, _)| !sheet.is_hidden) {
        lists.retain(|(sheet, _)| !sheet.is_hidden);
    }
    if lists.len() > 1 {
        return Err(said("several-sheets").with("sheets", list.sheets.join(", ")));
    }
    let (sheet, header) = lists.pop().ok_or(said("no-header").quoting("text", &first))?;
    for other in names.iter().filter(|&name| Some(name) != sheet.name.as_ref()) {
        remarks.note(Place::FILE, said("other-sheet").quoting("sheet", other));
    }
    remarks.sheet = sheet.name.clone().filter(|_| names.len() > 1);
    Ok((sheet, header))
}

/// The book that knows more of its types or, failing that, more of its columns.
fn book_of(sheet: &Sheet, header: &Header) -> Result<BookName, Said> {
    let types = || sheet.rows.iter().filter_map(|row| header.cell(row, Column::Type));
    let [napoleonic, medieval] = BookName::ALL.map(|book| {
        let kinds = &Vocabulary::of(book).kinds;
        let known = types().filter(|cell| kinds.exactly(&cell.text).is_some()).count();
        let loosely = types().filter(|cell| kinds.find(&cell.text).is_some()).count();
        (known, header.columns().filter(|it| it.book() == Some(book)).count(), loosely)
    });
    if napoleonic == medieval && medieval.2 > 0 {
        return Err(said("which-book"));
    }
    Ok(if medieval > napoleonic { BookName::Medieval } else { BookName::Napoleonic })
}

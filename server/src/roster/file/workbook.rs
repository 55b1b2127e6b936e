//! An .xlsx workbook. Its cells are read one by one, so the range that it claims costs nothing.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read};
use std::panic::catch_unwind;

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};
use zip::ZipArchive;

use super::{CELLS, Row, Sheet, too_many_cells};
use crate::roster::cell::{Cell, Origin};
use crate::roster::remarks::{Said, said};

const UNPACKED_BYTES: u64 = 16 << 20;
const SHEETS: usize = 20;
/// Empty ones that only have a format count here.
const CELLS_PASSED: usize = 500_000;
/// A day before this is in 1902 or earlier: a number that was typed, and not a date.
const FIRST_DAY: f64 = 1000.0;

type Grid = BTreeMap<u32, BTreeMap<u32, Cell>>;

pub(super) fn sheets(bytes: &[u8]) -> Result<Vec<Sheet>, Said> {
    admit(bytes)?;
    // The library trusts some of a file's numbers.
    catch_unwind(|| read(bytes)).unwrap_or_else(|_| Err(damaged(())))
}

fn damaged<E>(_: E) -> Said {
    said("damaged")
}

/// Its parts are unpacked and counted, since the sizes that it states may be false.
fn admit(bytes: &[u8]) -> Result<(), Said> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let has = |part: &str| archive.index_for_name(part).is_some();
    let others =
        [("content.xml", ".ods"), ("xl/workbook.bin", ".xlsb"), ("Index/Document.iwa", "Numbers")];
    if let Some((_, format)) = others.into_iter().find(|(part, _)| has(part)) {
        return Err(said("other-workbook").with("format", format));
    }
    if has("word/document.xml") || !has("[Content_Types].xml") {
        return Err(said("not-a-list"));
    }
    let mut room = UNPACKED_BYTES;
    for index in 0..archive.len() {
        let mut part = archive.by_index(index).map_err(damaged)?.take(room + 1);
        let size = io::copy(&mut part, &mut io::sink()).map_err(damaged)?;
        room = room.checked_sub(size).ok_or(said("unpacks").with("most", UNPACKED_BYTES >> 20))?;
    }
    Ok(())
}

/// What is left of the limits on cells.
struct Room {
    passed: usize,
    kept: usize,
}

fn spend(room: &mut usize) -> Result<(), Said> {
    *room = room.checked_sub(1).ok_or_else(too_many_cells)?;
    Ok(())
}

fn read(bytes: &[u8]) -> Result<Vec<Sheet>, Said> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let listed = workbook.sheets_metadata().to_vec();
    if listed.len() > SHEETS {
        return Err(said("too-many-sheets").with("most", SHEETS));
    }
    let (mut sheets, room) = (Vec::new(), &mut Room { passed: CELLS_PASSED, kept: CELLS });
    for sheet in listed.into_iter().filter(|it| it.typ == SheetType::WorkSheet) {
        let mut grid = cells(&mut workbook, &sheet.name, room)?;
        for merged in workbook.merge_cells_by_sheet_name(&sheet.name).map_err(damaged)? {
            fill_down(&mut grid, merged.start, merged.end.0, room)?;
        }
        let row = |(index, cells): (u32, _)| Row { number: index + 1, cells, length: None };
        sheets.extend((!grid.is_empty()).then(|| Sheet {
            name: Some(Cell::new(&sheet.name, Origin::Typed).map_or("-".into(), |it| it.text)),
            is_hidden: sheet.visible != SheetVisible::Visible,
            rows: grid.into_iter().map(row).collect(),
        }));
    }
    Ok(sheets)
}

fn cells(workbook: &mut Xlsx<Cursor<&[u8]>>, sheet: &str, room: &mut Room) -> Result<Grid, Said> {
    let (mut reader, mut grid) =
        (workbook.worksheet_cells_reader(sheet).map_err(damaged)?, Grid::new());
    while let Some(found) = reader.next_cell_with_formula_metadata().map_err(damaged)? {
        spend(&mut room.passed)?;
        if !matches!(found.value, DataRef::Empty) || found.formula.is_some() {
            spend(&mut room.kept)?;
        }
        if let Some(cell) = cell(&found.value, found.formula.is_some()) {
            grid.entry(found.pos.0).or_default().insert(found.pos.1, cell);
        }
    }
    Ok(grid)
}

fn cell(value: &DataRef, is_formula: bool) -> Option<Cell> {
    let origin = if is_formula { Origin::Formula } else { Origin::Typed };
    match value {
        DataRef::Empty => {
            is_formula.then(|| Cell { text: "=".into(), origin: Origin::Uncalculated })
        }
        DataRef::String(text) => Cell::new(text, origin),
        DataRef::SharedString(text) => Cell::new(text, origin),
        DataRef::Int(number) => Cell::new(&number.to_string(), origin),
        DataRef::Float(number) => Cell::new(&number.to_string(), origin),
        DataRef::Bool(truth) => Cell::new(&truth.to_string(), origin),
        DataRef::DateTime(date) if date.as_f64() < FIRST_DAY && date.as_f64().fract() == 0.0 => {
            Cell::new(&date.as_f64().to_string(), Origin::NumberAsDate)
        }
        DataRef::DateTime(date) => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            Cell::new(&format!("{year}-{month:02}-{day:02}"), Origin::Date)
        }
        DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => Cell::new(text, Origin::Date),
        DataRef::Error(error) => Cell::new(&error.to_string(), Origin::Error),
    }
}

/// A merged cell stands for each row that it spans, but makes no row of an empty one.
fn fill_down(
    grid: &mut Grid,
    (top, column): (u32, u32),
    bottom: u32,
    room: &mut Room,
) -> Result<(), Said> {
    let Some(cell) = grid.get(&top).and_then(|row| row.get(&column)).cloned() else {
        return Ok(());
    };
    let is_sound = matches!(cell.origin, Origin::Typed | Origin::Formula);
    let cell = Cell { origin: if is_sound { Origin::Merged } else { cell.origin }, ..cell };
    for (_, row) in grid.range_mut(top..=bottom.max(top)).skip(1) {
        spend(&mut room.kept)?;
        row.insert(column, cell.clone());
    }
    Ok(())
}

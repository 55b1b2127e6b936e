//! CSV, and cells that are pasted.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::{CELLS, Row, too_many_cells};
use crate::roster::cell::{Cell, Origin};
use crate::roster::column::Header;
use crate::roster::remarks::{Place, Remarks, Said, said};
use crate::spreadsheet::unguarded;

const SEPARATORS: [u8; 4] = *b",;\t|";

pub(super) fn rows(bytes: &[u8], remarks: &mut Remarks) -> Result<Vec<Row>, Said> {
    let mut text = decode(bytes, remarks)?.replace("\r\n", "\n").replace('\r', "\n");
    // Excel's own way of naming the separator. Its line is left empty, to keep the rows' numbers.
    let first = text.lines().next().unwrap_or_default();
    let stated = match first.trim_start_matches(['\u{feff}', '"']).to_lowercase().as_bytes() {
        [b's', b'e', b'p', b'=', separator, ..] if separator.is_ascii() => Some(*separator),
        _ => None,
    };
    if stated.is_some() {
        text.drain(..first.len());
    }
    // The right one is that which finds the most headings.
    let headings = |&separator: &u8| {
        let rows: Vec<_> = split(&text, separator).take(Header::WITHIN).map(|it| it.0).collect();
        Header::find(&rows).map(|header| header.columns().count())
    };
    let best = || SEPARATORS.into_iter().rev().max_by_key(headings);
    let separator = stated.or_else(best).unwrap_or(b',');
    let text = unpadded(&text, separator.into());

    let (mut rows, mut cells) = (Vec::new(), 0);
    for (row, swallows) in split(&text, separator) {
        cells += row.cells.len();
        if cells > CELLS {
            return Err(too_many_cells());
        }
        match swallows {
            true => remarks.fault(Place::row(row.number), said("open-quote")),
            false => rows.push(row),
        }
    }
    Ok(rows)
}

/// In `a, "b, c"` the space would keep the quotation mark from counting. In `"a, ""b"""` it must stay.
fn unpadded(text: &str, separator: char) -> String {
    let padded = format!("{separator} \"");
    let mut parts = text.split(&padded);
    let mut text = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let is_doubled = part
            .strip_prefix('"')
            .is_some_and(|it| !it.is_empty() && !it.starts_with([separator, '\n']));
        text.extend([separator].into_iter().chain(is_doubled.then_some(' ')).chain(['"']));
        text += part;
    }
    text
}

fn decode(bytes: &[u8], remarks: &mut Remarks) -> Result<String, Said> {
    let bytes = bytes.strip_suffix(b"\x1a").unwrap_or(bytes);
    let (text, encoding, is_broken) = encoding_of(bytes, remarks).decode(bytes);
    let is_control = |it: char| it < ' ' && !it.is_whitespace();
    let is_binary = text.matches(is_control).count() > text.len() / 25;
    if is_binary || text.starts_with("%PDF") || text.starts_with("{\\rtf") {
        return Err(said("not-a-list"));
    }
    let row_of = |at: usize| Place::row(text[..at].matches('\n').count() as u32 + 1);
    if let Some(at) = text.find(is_control) {
        remarks.fault(row_of(at), said("control-character"));
    }
    if let Some(at) = text.find(char::REPLACEMENT_CHARACTER).filter(|_| is_broken) {
        remarks.fault(row_of(at), said("broken-text").with("encoding", encoding.name()));
    }
    Ok(text.into_owned())
}

fn encoding_of(bytes: &[u8], remarks: &mut Remarks) -> &'static Encoding {
    if let Some((encoding, _)) = Encoding::for_bom(bytes) {
        return encoding;
    }
    // In UTF-16, half of each separator and digit is zero.
    let zeros = |half| bytes.iter().skip(half).step_by(2).filter(|&&it| it == 0).count();
    if zeros(0).abs_diff(zeros(1)) > 1 + bytes.len() / 100 {
        return if zeros(0) > zeros(1) { UTF_16BE } else { UTF_16LE };
    }
    // UTF-8 with a stray byte is damaged, and no other encoding.
    let chunks = || bytes.utf8_chunks();
    let sound = chunks().flat_map(|it| it.valid().chars()).filter(|it| !it.is_ascii()).count();
    if sound >= chunks().filter(|it| !it.invalid().is_empty()).count() {
        return UTF_8;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let encoding = detector.guess(None, Utf8Detection::Deny);
    remarks.note(Place::FILE, said("encoding").with("encoding", encoding.name()));
    encoding
}

/// Each row that holds anything, and whether a quotation mark in it has swallowed the rows after.
fn split(text: &str, separator: u8) -> impl Iterator<Item = (Row, bool)> {
    let mut reader = csv::ReaderBuilder::new();
    let reader = reader.delimiter(separator).has_headers(false).flexible(true);
    // A spreadsheet shows a cell with several lines as one row.
    let mut lines_within_cells = 0;
    reader.from_reader(text.as_bytes()).into_records().flatten().filter_map(move |record| {
        let position = record.position()?;
        let skipped = text.bytes().skip(position.byte() as usize).take_while(|&it| it == b'\n');
        let number = (position.line() as usize + skipped.count() - lines_within_cells) as u32;
        lines_within_cells += record.as_slice().matches('\n').count();

        let is_a_row = |line: &str| line.matches(char::from(separator)).count() >= 2;
        let swallows = record.iter().any(|cell| cell.lines().skip(1).any(is_a_row));
        let cell = |(column, text)| Some((column, Cell::new(unguarded(text), Origin::Typed)?));
        let cells = (0..).zip(record.iter().map(str::trim)).filter_map(cell).collect();
        let row = Row { number, cells, length: Some(record.len() as u32) };
        (!row.cells.is_empty()).then_some((row, swallows))
    })
}

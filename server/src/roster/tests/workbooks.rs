use std::io::{Cursor, Read, Write};

use rust_xlsxwriter::{ExcelDateTime, Format as Style, Formula, Workbook, Worksheet};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::*;

/// The clean list, with its headings in the third row.
fn army(name: &str) -> Worksheet {
    let mut sheet = Worksheet::new();
    sheet.set_name(name).unwrap();
    for (row, line) in (2..).zip(CLEAN.lines()) {
        for (column, cell) in (0..).zip(line.split(',')) {
            match cell.parse::<u8>() {
                Ok(number) => sheet.write(row, column, number).unwrap(),
                Err(_) => sheet.write(row, column, cell).unwrap(),
            };
        }
    }
    sheet
}

fn workbook(sheets: impl IntoIterator<Item = Worksheet>) -> Vec<u8> {
    let mut workbook = Workbook::new();
    sheets.into_iter().for_each(|sheet| workbook.push_worksheet(sheet));
    workbook.save_to_buffer().unwrap()
}

fn zipped(parts: impl IntoIterator<Item = (String, Vec<u8>)>) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in parts {
        archive.start_file(name, SimpleFileOptions::default()).unwrap();
        archive.write_all(&bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// The clean list, with some of its sheet's XML replaced.
fn tampered(old: &str, new: &str) -> Vec<u8> {
    let mut archive = ZipArchive::new(Cursor::new(workbook([army("Army")]))).unwrap();
    zipped((0..archive.len()).map(|index| {
        let (mut part, mut text) = (archive.by_index(index).unwrap(), String::new());
        part.read_to_string(&mut text).unwrap();
        let name = part.name().unwrap().to_string();
        if name.ends_with("sheet1.xml") {
            assert!(text.contains(old), "{text}");
            text = text.replacen(old, new, 1);
        }
        (name, text.into())
    }))
}

#[test]
fn merged_cells_formulas_and_other_sheets_give_the_same_units_and_are_told() {
    let (mut sheet, plain) = (army("Army"), Style::new());
    sheet.merge_range(0, 0, 1, 5, "Division Reynier", &plain).unwrap();
    sheet.merge_range(3, 5, 4, 5, "Compère", &plain).unwrap();
    sheet.write(3, 2, Formula::new("=2*6").set_result("12")).unwrap();
    sheet.write_with_format(4, 2, 12, &Style::new().set_num_format("dd.mm.yyyy")).unwrap();
    sheet.write(7, 2, Formula::new("=SUM(C4:C7)").set_result("32")).unwrap();
    let (mut cover, mut old) = (Worksheet::new(), army("Last year"));
    cover.write(0, 0, "Our club").unwrap();
    old.set_hidden(true);
    let file = workbook([cover, old, sheet]);
    assert_eq!(units(&file), units(CLEAN));
    let notes = list(&file).notes;
    let expected = [
        "other-sheet",
        "other-sheet",
        "title",
        "formula",
        "brigadier",
        "number-as-date",
        "merged",
        "brigadier",
        "total",
    ];
    assert_eq!(codes(&notes), expected);
    assert_eq!(notes[6].place, "sheet “Army”, row 5, column F (brigade)");
}

#[test]
fn of_two_sheets_with_a_list_the_reader_chooses() {
    let mut second = army("Reserve");
    second.write(3, 0, "Guards").unwrap();
    let file = workbook([army("Van"), second]);
    assert_eq!(codes(&list(&file).faults), ["several-sheets"]);
    assert_eq!(list(&file).sheets, ["Van", "Reserve"]);
    let of =
        |sheet: &str| read(&file, &Reading { sheet: Some(sheet.into()), ..Reading::default() });
    assert_eq!(of("reserve").units[0].name, "Guards");
    assert_eq!(codes(&of("Rear").faults), ["no-such-sheet"]);
}

#[test]
fn a_date_an_error_and_a_formula_with_no_result_are_faults() {
    let mut sheet = army("Army");
    let day = ExcelDateTime::from_ymd(2026, 1, 27).unwrap();
    sheet.write_with_format(3, 0, day, &Style::new().set_num_format("d-mmm")).unwrap();
    sheet.write(4, 2, Formula::new("=1/0").set_result("#DIV/0!")).unwrap();
    let faults = list(workbook([sheet])).faults;
    assert_eq!(codes(&faults), ["date", "error"]);
    assert!(told(&faults)[0].contains(
        "row 4, column A (name): The spreadsheet has turned this into the date 2026-01-27"
    ));
    assert_eq!(codes(&list(tampered("<v>12</v>", "<f>2*6</f>")).faults), ["uncalculated"]);
}

#[test]
fn only_the_start_of_a_long_string_is_looked_at() {
    let long = format!("{}x", " ".repeat(2000));
    assert_eq!(cell::Cell::new(&long, cell::Origin::Typed), None);
}

#[test]
fn a_vast_range_costs_nothing() {
    let corner = r#"<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>"#;
    let merged = r#"</sheetData><mergeCells><mergeCell ref="F6:F1048576"/></mergeCells>"#;
    for file in [
        tampered(r#"ref="A3:F7""#, r#"ref="A1:XFD1048576""#),
        tampered("</sheetData>", corner),
        tampered("</sheetData>", merged),
    ] {
        assert_eq!(units(file), units(CLEAN));
    }
}

#[test]
fn a_file_that_is_no_workbook_to_read_is_named_for_what_it_is() {
    let whole = workbook([army("Army")]);
    let part = |name: &str| (name.to_owned(), Vec::new());
    let spaces = ("xl/sharedStrings.xml".to_owned(), vec![b' '; 17 << 20]);
    let mut bomb = zipped([part("[Content_Types].xml"), spaces]);
    assert_eq!(codes(&list(&bomb).faults), ["unpacks"]);
    // The size that it states, in both of the places that do.
    let stated = (17_u32 << 20).to_le_bytes();
    while let Some(at) = bomb.windows(4).position(|it| it == stated) {
        bomb[at..at + 4].copy_from_slice(&100_u32.to_le_bytes());
    }
    assert!(matches!(codes(&list(&bomb).faults)[..], ["unpacks" | "damaged"]));

    for (file, code) in [
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1".to_vec(), "old-workbook"),
        (zipped([part("mimetype"), part("content.xml")]), "other-workbook"),
        (zipped([part("[Content_Types].xml"), part("word/document.xml")]), "not-a-list"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01\0\0\0\x01".to_vec(), "not-a-list"),
        (whole[..whole.len() / 2].to_vec(), "damaged"),
        (tampered(r#"<c r="A4""#, r#"<c r="ZZZZZZZZZZ99999999999""#), "damaged"),
        (workbook((0..21).map(|it| army(&it.to_string()))), "too-many-sheets"),
    ] {
        assert_eq!(codes(&list(file).faults), [code]);
    }
}

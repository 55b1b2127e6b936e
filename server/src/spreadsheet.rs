//! CSV that a spreadsheet opens safely.

use serde_json::Value;

use crate::words::Language;

/// What a spreadsheet takes a cell that begins so to be: a formula. In East Asia, so do the wide signs.
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

/// With the mark by which Excel knows UTF-8, and the separator that it expects in that language.
pub fn csv(rows: &[Vec<Value>], language: Language) -> Vec<u8> {
    let mut writer = csv::WriterBuilder::new();
    let separator = if language == Language::Ru { b';' } else { b',' };
    let writer = writer.delimiter(separator).terminator(csv::Terminator::CRLF);
    // Quoted, so that a spreadsheet that expects the other separator finds no formula after one.
    let writer = writer.quote_style(csv::QuoteStyle::NonNumeric);
    let mut writer = writer.from_writer("\u{feff}".as_bytes().to_vec());
    for row in rows {
        let cells = row.iter().map(|cell| cell.as_str().map_or_else(|| text(cell), guarded));
        writer.write_record(cells).expect("the rows are of one length");
    }
    writer.into_inner().expect("memory takes any rows")
}

pub fn text(cell: &Value) -> String {
    match cell {
        Value::String(text) => text.clone(),
        Value::Null => String::new(),
        number => number.to_string(),
    }
}

fn needs_a_guard(text: &str) -> bool {
    text.trim_start_matches(|it: char| it == '\'' || it.is_whitespace()).starts_with(FORMULA_SIGNS)
}

/// For a CSV file: an apostrophe keeps a spreadsheet from running it.
pub fn guarded(text: &str) -> String {
    format!("{}{text}", if needs_a_guard(text) { "'" } else { "" })
}

/// Undoes `guarded`, and the `="12"` by which other programs keep a cell as text.
pub fn unguarded(text: &str) -> &str {
    let quoted = text.strip_prefix("=\"").and_then(|it| it.strip_suffix('"'));
    let guarded = text.strip_prefix('\'').filter(|it| needs_a_guard(it));
    quoted.filter(|it| !it.contains('"')).or(guarded).unwrap_or(text)
}

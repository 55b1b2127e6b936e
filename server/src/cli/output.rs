//! What is printed.

use std::io::{self, Write};
use std::path::Path;

use tinfield_protocol::rules::is_control;

use super::Failure;
use super::failure::cannot;

/// Anyone can sign a record or write a case, so their words may not steer the terminal.
pub fn printable(text: &str) -> String {
    text.replace(is_control, "\u{fffd}")
}

/// Each column is as wide as its widest cell.
pub fn write_table(rows: &[Vec<String>], indent: &str, out: &mut dyn Write) -> io::Result<()> {
    let width = |column: usize| {
        rows.iter().filter_map(|row| row.get(column)).map(|it| it.chars().count()).max()
    };
    for row in rows.iter().filter(|row| !row.is_empty()) {
        let cells =
            row.iter().enumerate().map(|(at, it)| format!("{it:0$}", width(at).unwrap_or(0)));
        writeln!(out, "{indent}{}", cells.collect::<Vec<_>>().join("  ").trim_end())?;
    }
    Ok(())
}

pub fn write_lines(path: &Path, lines: &[String]) -> Result<(), Failure> {
    std::fs::write(path, lines.join("\n") + "\n").map_err(cannot_write(path))
}

pub fn cannot_write(path: &Path) -> impl Fn(io::Error) -> Failure {
    move |error| cannot(&format!("write {}", path.display()))(error)
}

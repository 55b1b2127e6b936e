//! `tinfield roster`: an army list as it was understood, or a template for one.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use tinfield_protocol::rules::BookName;
use tinfield_protocol::{ArmyList, ListRemark, to_json};

use super::input::read_bytes;
use super::output::{cannot_write, write_table};
use super::{Failure, one_of};
use crate::roster::{self, Format, Reading};
use crate::words::Language;

#[derive(clap::Args)]
pub struct Args {
    /// CSV or other separated text, or an .xlsx workbook
    file: PathBuf,
    /// Print {"units": [...]}, with the keys and values that a scenario's units have
    #[arg(long)]
    json: bool,
    /// The rulebook [default: the one that the list's types belong to]
    #[arg(long, value_parser = one_of(BookName::ALL, BookName::name))]
    book: Option<BookName>,
    /// The sheet to read, if several have a list
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,
    /// Write a new FILE, .csv or .xlsx, to start a list from
    #[arg(long, requires = "book", conflicts_with_all = ["json", "sheet"])]
    template: bool,
    /// Of what is printed. The list itself may be in either
    #[arg(long, value_enum, default_value_t)]
    language: Language,
}

pub fn run(args: Args, out: &mut dyn Write) -> Result<(), Failure> {
    let Args { file, json, book, sheet, template, language } = args;
    if let Some(book) = book.filter(|_| template) {
        return write_template(&file, book, language);
    }
    let bytes = read_bytes(&file, roster::FILE_BYTES, |_| Ok(()))?;
    let ArmyList { units, brigadiers, book, table, faults, notes, .. } =
        roster::read(&bytes, &Reading { book, sheet, language });
    for note in &notes {
        eprintln!("note: {}", line(&file, note));
    }
    if !faults.is_empty() {
        let faults: Vec<_> = faults.iter().map(|fault| line(&file, fault)).collect();
        return Err(Failure::Unreadable(faults.join("\nerror: ")));
    }
    if json {
        let list = serde_json::json!({ "book": book, "units": units, "brigadiers": brigadiers });
        return Ok(writeln!(out, "{}", to_json(&list))?);
    }
    Ok(write_table(&table, "", out)?)
}

fn line(file: &Path, ListRemark { code, place, text }: &ListRemark) -> String {
    let flag = match &code[..] {
        "which-book" => " (--book)",
        "several-sheets" => " (--sheet)",
        _ => "",
    };
    let comma = if place.is_empty() { "" } else { ", " };
    format!("{}{comma}{place}: {text}{flag}", file.display())
}

/// A file that is there already may be somebody's army.
fn write_template(path: &Path, book: BookName, language: Language) -> Result<(), Failure> {
    let is_workbook = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("xlsx"));
    let template =
        roster::template(book, language, if is_workbook { Format::Xlsx } else { Format::Csv });
    let written = File::create_new(path).and_then(|mut file| file.write_all(&template));
    written.map_err(cannot_write(path))
}

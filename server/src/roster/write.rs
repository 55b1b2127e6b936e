//! A list as a file that a spreadsheet opens safely, and that reads back as the same units.

use fluent_bundle::FluentArgs;
use rust_xlsxwriter::{
    DataValidation, Format as Style, FormatAlign, Workbook, Worksheet, XlsxError,
};
use serde_json::Value;
use tinfield_protocol::ListedUnit;
use tinfield_protocol::rules::{BookName, limits};

use super::Reading;
use super::column::{COLUMNS, Column};
use super::lexicon::Lexicon;
use super::vocabulary::Vocabulary;
use crate::spreadsheet::{csv, text};
use crate::words::{Catalogue, Language, spelling};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    Csv,
    Xlsx,
}

/// A short list to start one's own from.
pub fn template(book: BookName, language: Language, format: Format) -> Vec<u8> {
    let example = match (book, language) {
        (BookName::Napoleonic, Language::Ru) => include_str!("examples/napoleonic-ru.csv"),
        (BookName::Medieval, Language::Ru) => include_str!("examples/medieval-ru.csv"),
        (BookName::Napoleonic, _) => include_str!("examples/napoleonic-en.csv"),
        (BookName::Medieval, _) => include_str!("examples/medieval-en.csv"),
    };
    let list = super::read(example.as_bytes(), &Reading::default());
    write(&list.units, book, language, format)
}

/// The units in words, under the headings of the columns that they use.
pub(super) fn table(units: &[ListedUnit], book: BookName, language: Language) -> Vec<Vec<String>> {
    let (_, rows) = Sheet { book, words: Catalogue::new(language, book) }.rows(units);
    rows.iter().map(|row| row.iter().map(text).collect()).collect()
}

pub(super) fn write(
    units: &[ListedUnit],
    book: BookName,
    language: Language,
    format: Format,
) -> Vec<u8> {
    let sheet = Sheet { book, words: Catalogue::new(language, book) };
    let (columns, rows) = sheet.rows(units);
    match format {
        Format::Csv => csv(&rows, language),
        Format::Xlsx => sheet.workbook(&columns, &rows).expect("a list is within Excel's limits"),
    }
}

struct Sheet {
    book: BookName,
    words: Catalogue,
}

impl Sheet {
    fn say(&self, key: &str) -> String {
        self.words.say(key, &FluentArgs::new())
    }

    /// The columns that some unit uses, and a row of headings and one for each unit.
    fn rows(&self, units: &[ListedUnit]) -> (Vec<Column>, Vec<Vec<Value>>) {
        let is_used =
            |&column: &Column| units.iter().any(|it| !self.cell(it, column, units).is_null());
        let columns: Vec<_> = COLUMNS.values.iter().copied().filter(is_used).collect();
        let head = columns.iter().map(|&it| COLUMNS.name(self.words, it).into()).collect();
        let row = |unit| columns.iter().map(|&column| self.cell(unit, column, units)).collect();
        let rows = [head].into_iter().chain(units.iter().map(row)).collect();
        (columns, rows)
    }

    fn cell(&self, unit: &ListedUnit, column: Column, all: &[ListedUnit]) -> Value {
        let value = serde_json::to_value(unit).unwrap_or_default()[spelling(column)].take();
        let shown = self.choices(column).into_iter().find(|(spelt, _)| *spelt == value);
        match column {
            Column::Id => Value::Null,
            Column::General => {
                all.iter().find(|it| value == it.id).map_or(value, |it| it.name[..].into())
            }
            _ => shown.map_or(value, |(_, shown)| shown.into()),
        }
    }

    /// Each value that a column of words may have, as a scenario spells it and as it is shown.
    fn choices(&self, column: Column) -> Vec<(Value, String)> {
        fn all<T: Copy + PartialEq + serde::Serialize>(
            of: &Lexicon<T>,
            words: Catalogue,
        ) -> Vec<(Value, String)> {
            of.values.iter().map(|&it| (spelling(it).into(), of.name(words, it))).collect()
        }
        let (known, words) = (Vocabulary::of(self.book), self.words);
        match column {
            Column::Type => all(&known.kinds, words),
            Column::Formation => all(&known.formations, words),
            Column::Baptism => all(&known.baptisms, words),
            Column::Rank => all(&known.ranks, words),
            Column::Rating => all(&known.ratings, words),
            Column::Nation => all(&known.nations, words),
            Column::Order => all(&known.orders, words),
            Column::Weapon | Column::Sidearm => all(&known.arms, words),
            Column::Class => ('A'..='F').map(|it| (it.to_string().into(), it.into())).collect(),
            Column::Shield | Column::Pavise | Column::Knight | Column::Commander => {
                vec![(true.into(), self.say("list-yes")), (false.into(), self.say("list-no"))]
            }
            _ => Vec::new(),
        }
    }

    fn workbook(&self, columns: &[Column], rows: &[Vec<Value>]) -> Result<Vec<u8>, XlsxError> {
        let mut workbook = Workbook::new();
        let list = workbook.add_worksheet().set_name(self.say("list-sheet-army"))?;
        // As text, so that a battalion called 1/27 does not become a date.
        let (bold, text) = (Style::new().set_bold(), Style::new().set_num_format("@"));
        for (at, &column) in (0..).zip(columns) {
            let choices: Vec<_> = self.choices(column).into_iter().map(|it| it.1).collect();
            if !choices.is_empty() {
                let offer = DataValidation::new().allow_list_strings(&choices)?;
                list.add_data_validation(1, at, limits::UNITS_A_SIDE as u32, at, &offer)?;
            } else if matches!(
                column,
                Column::Name | Column::General | Column::Leader | Column::Banner
            ) {
                list.set_column_format(at, &text)?;
            }
        }
        for (row, cells) in (0..).zip(rows) {
            for (column, cell) in (0..).zip(cells) {
                match cell {
                    Value::String(words) if row == 0 => {
                        list.write_with_format(row, column, words, &bold)?
                    }
                    Value::String(words) => list.write_string(row, column, words)?,
                    number => list.write(row, column, number.as_f64())?,
                };
            }
        }
        list.set_freeze_panes(1, 0)?.autofit();
        self.guide(workbook.add_worksheet().set_name(self.say("list-sheet-guide"))?)?;
        workbook.save_to_buffer()
    }

    /// Every column that the book has, and what goes in it.
    fn guide(&self, sheet: &mut Worksheet) -> Result<(), XlsxError> {
        let plain = Style::new().set_text_wrap().set_align(FormatAlign::Top);
        let is_of_the_book = |column: &&Column| column.book().is_none_or(|it| it == self.book);
        for (row, &column) in (0..).zip(COLUMNS.values.iter().filter(is_of_the_book)) {
            let choices: Vec<_> = self.choices(column).into_iter().map(|it| it.1).collect();
            sheet.write_with_format(
                row,
                0,
                COLUMNS.name(self.words, column),
                &plain.clone().set_bold(),
            )?;
            sheet.write_with_format(row, 1, self.words.name("list-guide", column), &plain)?;
            sheet.write_with_format(row, 2, choices.join(", "), &plain)?;
        }
        sheet.set_column_width(0, 20)?.set_column_range_width(1, 2, 60)?;
        Ok(())
    }
}

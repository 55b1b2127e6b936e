//! `tinfield rules`: a rulebook, to read or as JSON.

use std::io::{self, Write};

use tinfield_protocol::rules::{BookName, Origin, Rulebook};
use tinfield_protocol::{Cell, RuleEntry, RuleTable, to_json};

use super::{Failure, one_of, output};
use crate::words::{Catalogue, Language, rulebook};

const WIDTH: usize = 96;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_parser = one_of(BookName::ALL, BookName::name))]
    book: BookName,
    /// Print a list of rules, each with its name, origin, text and tables
    #[arg(long)]
    json: bool,
    #[arg(long, value_enum, default_value_t)]
    language: Language,
}

pub fn run(args: Args, out: &mut dyn Write) -> Result<(), Failure> {
    let catalogue = Catalogue::new(args.language, args.book);
    let book = rulebook(args.language, &Rulebook::standard(args.book));
    if args.json {
        return Ok(writeln!(out, "{}", to_json(&book))?);
    }
    writeln!(out, "{}", textwrap::fill(&catalogue.name("book", "legend"), WIDTH))?;
    Ok(book.iter().try_for_each(|entry| write_rule(entry, &catalogue, out))?)
}

fn write_rule(entry: &RuleEntry, catalogue: &Catalogue, out: &mut dyn Write) -> io::Result<()> {
    let mark = |origin| catalogue.name("origin", origin);
    writeln!(out, "\n{}: {} [{}]", entry.name.name(), entry.title, mark(entry.origin))?;
    for paragraph in &entry.paragraphs {
        let text = format!("[{}] {}", mark(paragraph.origin), paragraph.text);
        writeln!(out, "\n{}", textwrap::indent(&textwrap::fill(&text, WIDTH), "  "))?;
    }
    entry.tables.iter().try_for_each(|table| write_table(table, out))
}

fn write_table(RuleTable { title, head, rows }: &RuleTable, out: &mut dyn Write) -> io::Result<()> {
    let marked = |Cell { text, origin }: &Cell| match origin {
        Some(Origin::House) => format!("{text}*"),
        Some(Origin::Reading) => format!("{text}†"),
        Some(Origin::Printed) | None => text.clone(),
    };
    let rows = rows.iter().map(|row| row.iter().map(marked).collect());
    let rows: Vec<Vec<String>> = [head.clone()].into_iter().chain(rows).collect();
    writeln!(out, "\n  {title}")?;
    output::write_table(&rows, "    ", out)
}

//! `tinfield quick`

use std::io::Write;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use tinfield_protocol::rules::{BattleSize, BookName, Quick};

use super::{Failure, rules};

/// One that is drawn is short enough to say aloud.
const SEEDS_DRAWN: u32 = 1_000_000;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_parser = rules::book())]
    book: BookName,
    #[arg(value_parser = size(), default_value = BattleSize::Medium.name())]
    size: BattleSize,
    /// The same seed gives the same battle [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u32>,
}

fn size() -> impl TypedValueParser<Value = BattleSize> {
    PossibleValuesParser::new(BattleSize::ALL.map(BattleSize::name)).try_map(|name| {
        BattleSize::ALL.into_iter().find(|it| it.name() == name).ok_or("no such size")
    })
}

pub fn run(Args { book, size, seed }: Args, out: &mut dyn Write) -> Result<(), Failure> {
    let seed = seed.map_or_else(|| getrandom::u32().map(|it| it % SEEDS_DRAWN), Ok);
    let seed = seed.map_err(|error| Failure::Failed(format!("cannot draw a seed: {error}")))?;
    Ok(write!(out, "{}", Quick { book, size, seed }.source())?)
}

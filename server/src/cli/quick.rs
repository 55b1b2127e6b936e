//! `tinfield quick`

use std::io::Write;

use tinfield_protocol::rules::{BattleSize, BookName, Quick};

use super::failure::cannot;
use super::{Failure, one_of};

/// One that is drawn is short enough to say aloud.
const SEEDS_DRAWN: u32 = 1_000_000;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_parser = one_of(BookName::ALL, BookName::name))]
    book: BookName,
    #[arg(value_parser = one_of(BattleSize::ALL, BattleSize::name), default_value = BattleSize::Medium.name())]
    size: BattleSize,
    /// The same seed gives the same battle [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u32>,
}

pub fn run(Args { book, size, seed }: Args, out: &mut dyn Write) -> Result<(), Failure> {
    let seed = seed.map_or_else(|| getrandom::u32().map(|it| it % SEEDS_DRAWN), Ok);
    let seed = seed.map_err(cannot("draw a seed"))?;
    Ok(write!(out, "{}", Quick { book, size, seed }.source())?)
}

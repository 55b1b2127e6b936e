//! `tinfield case`: what should happen if.

use std::io::{self, Write};
use std::path::PathBuf;

use tinfield_protocol::rules::{Case, Trial};

use super::output::printable;
use super::{Failure, source};
use crate::words::{Language, Narrator};

#[derive(clap::Args)]
pub struct Args {
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print the log of every cycle, and not only of one that fails
    #[arg(long)]
    log: bool,
    /// The language of the log
    #[arg(long, value_enum, default_value_t)]
    language: Language,
}

pub fn run(args: Args, out: &mut dyn Write) -> Result<(), Failure> {
    let files = args.files.iter().map(|file| source::read(file, Case::from_toml));
    let cases: Vec<Case> = files.collect::<Result<Vec<_>, _>>()?.into_iter().flatten().collect();
    let mut failed = 0;
    for case in &cases {
        let (trials, narrator) = (case.run(), Narrator::new(args.language, &case.scenario));
        let passed = trials.iter().all(Trial::passed);
        failed += usize::from(!passed);
        writeln!(out, "{:<6} {}", if passed { "ok" } else { "FAILED" }, printable(&case.title))?;
        for (number, trial) in (1..).zip(&trials).filter(|(_, it)| args.log || !it.passed()) {
            tell(number, trial, &narrator, out)?;
        }
    }
    writeln!(out, "{} passed, {failed} failed", cases.len() - failed)?;
    match failed {
        0 => Ok(()),
        _ => Err(Failure::Failed("not every case went as it says".to_owned())),
    }
}

fn tell(number: usize, trial: &Trial, narrator: &Narrator, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "  cycle {number}")?;
    for fault in &trial.faults {
        writeln!(out, "    ! {}", printable(fault))?;
    }
    narrator.lines(&trial.log).iter().try_for_each(|line| writeln!(out, "    {}", printable(line)))
}

//! `tinfield completions`

use std::io::Write;

use clap::CommandFactory;
use clap_complete::Shell;

use super::{Cli, Failure};

#[derive(clap::Args)]
#[group(id = "completions")]
pub struct Args {
    shell: Shell,
}

pub fn run(args: Args, out: &mut dyn Write) -> Result<(), Failure> {
    // The generator panics if it cannot write.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "tinfield", &mut script);
    Ok(out.write_all(&script)?)
}

//! The command line. Each command has a module with its `Args` and a `run`.

mod address;
mod backup;
mod bot;
mod campaign;
mod case;
mod completions;
mod database;
mod export;
mod failure;
mod health;
mod input;
mod loadtest;
mod member;
mod output;
mod quick;
mod replay;
mod roster;
mod rules;
mod scenario;
mod serve;
mod simulate;
mod source;
mod verify;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand};
pub use failure::Failure;

#[derive(Parser)]
#[command(name = "tinfield", version, about, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Args,
}

#[derive(Subcommand)]
enum Command {
    /// Run the server (the default command)
    Serve(serve::Args),
    /// Show or change the address at which players reach the server, with no restart
    Address(address::Args),
    /// List the club's members, invite one, or reset a lost password
    Member(member::Args),
    /// List or show the scenarios that ship, or check your own
    #[command(subcommand)]
    Scenario(scenario::Args),
    /// Print a generated battle as a scenario: a fair field and two equal armies, from a seed
    Quick(quick::Args),
    /// Read an army list from a CSV or .xlsx file, and say what was understood
    Roster(roster::Args),
    /// List, show or check campaigns, or have bots play one
    #[command(subcommand)]
    Campaign(campaign::Args),
    /// Run rule cases: a few units, loaded dice, and what must follow
    Case(case::Args),
    /// Print a rulebook, with its tables and where each rule comes from
    Rules(rules::Args),
    /// Have bots fight a scenario, with no server
    Simulate(simulate::Args),
    /// Have a bot take the seat that an invitation link offers, and play to the end
    Bot(bot::Args),
    /// Play many battles at once on a running server, check every result, and time them
    Loadtest(loadtest::Args),
    /// Check a battle's record or a campaign's log: its chain, signatures, dice and results
    Verify(verify::Args),
    /// Tell a battle as text, from its record
    Replay(replay::Args),
    /// Write the whole database to a file, while any servers go on running
    Backup(backup::Args),
    /// Fill an empty database of either kind from a backup
    Restore(backup::Args),
    /// Ask the server on this machine whether it is well
    Health(health::Args),
    /// Print the script that completes these commands in a shell
    Completions(completions::Args),
}

/// An argument that is one of these, by its name.
fn one_of<T: Copy + Send + Sync + 'static, const COUNT: usize>(
    all: [T; COUNT],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let named = move |word: String| all.into_iter().find(|&it| name(it) == word).ok_or("unknown");
    PossibleValuesParser::new(all.map(name)).try_map(named)
}

pub fn main() -> ExitCode {
    match run(Cli::parse(), &mut io::stdout()) {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever reads the output, such as `head`, has had enough.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            ExitCode::SUCCESS
        }
        Err(failure) => {
            let lines = Vec::from_iter(failure.to_string().lines().map(output::printable));
            eprintln!("error: {}", lines.join("\n"));
            serve::desktop::hold_window();
            ExitCode::from(failure.exit_code())
        }
    }
}

fn run(cli: Cli, out: &mut dyn Write) -> Result<(), Failure> {
    match cli.command.unwrap_or(Command::Serve(cli.serve)) {
        Command::Serve(args) => serve::run(args, out),
        Command::Address(args) => address::run(args, out),
        Command::Member(args) => member::run(args, out),
        Command::Scenario(args) => scenario::run(args, out),
        Command::Quick(args) => quick::run(args, out),
        Command::Roster(args) => roster::run(args, out),
        Command::Campaign(args) => campaign::run(args, out),
        Command::Case(args) => case::run(args, out),
        Command::Rules(args) => rules::run(args, out),
        Command::Simulate(args) => simulate::run(args, out),
        Command::Bot(args) => bot::run(args, out),
        Command::Loadtest(args) => loadtest::run(args, out),
        Command::Verify(args) => verify::run(args, out),
        Command::Replay(args) => replay::run(args, out),
        Command::Backup(args) => backup::back_up(args, out),
        Command::Restore(args) => backup::restore(args, out),
        Command::Health(args) => health::run(args, out),
        Command::Completions(args) => completions::run(args, out),
    }
}

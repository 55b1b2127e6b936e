//! Whether the dice are fair, and how long a long record takes to verify.

mod dice;
mod verify;

use std::process::ExitCode;

fn main() -> ExitCode {
    if verify::is_quick() & dice::are_fair() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn judge(target: &str, is_met: bool) -> bool {
    println!("{target}: {}\n", if is_met { "met" } else { "MISSED" });
    is_met
}

//! All that goes on round the table: clocks, agreements, teams, talk and the umpire.

mod accords;
mod clocks;
mod devices;
mod talk;
mod teams;
mod umpire;

use tinfield_protocol::record::Matter;
use tinfield_protocol::rules::{Ending, Outcome, Side};
use tinfield_protocol::*;

use crate::harness::*;

/// Ends the battle if need be, and has `tinfield verify` fight it again.
#[track_caller]
fn verifies(server: &Server, captain: &mut Player) {
    if captain.listen().opening.is_some() {
        captain.command(Command::Resign).unwrap();
    }
    tinfield_on(server.export(captain.secret), &["verify"]).succeeds();
}

/// What has been noted in the present opening.
fn matters(player: &mut Player) -> Vec<Matter> {
    player.listen().notices.iter().map(|notice| notice.matter.clone()).collect()
}

fn hold(player: &mut Player) -> Option<Hold> {
    player.listen().sitting.timing.hold
}

fn deadline(player: &mut Player) -> Option<Millis> {
    player.listen().sitting.timing.deadline
}

fn claimed_by(winner: Option<Side>) -> Option<Outcome> {
    Some(Outcome { winner, ending: Ending::Claim })
}

fn flag(reason: &str) -> Deed {
    Deed::Flag { about: None, reason: reason.into() }
}

fn propose(proposal: Proposal) -> Deed {
    Deed::Propose { proposal }
}

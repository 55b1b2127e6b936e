//! Two battles that differ only in what one side has not been shown send that side, and the
//! spectators, the same bytes. `BATTLES=200` plays more pairs than usual.

mod campaign;
mod export;
mod plot;
mod pry;
mod rig;
mod table;
mod transcript;
mod world;

use std::fs;
use std::ops::Range;

use tinfield_protocol::rules::{Event, Side};

use self::plot::Plot;
use self::transcript::Transcript;
use self::world::{Told, World};
use crate::harness::*;

const NAPOLEONIC: &str = include_str!("../../secrecy/napoleonic.toml");
const MEDIEVAL: &str = include_str!("../../secrecy/medieval.toml");

/// Four pairs in a row have each side hiding under each fog.
fn seeds() -> Range<u64> {
    0..std::env::var("BATTLES").map_or(4, |battles| battles.parse().unwrap())
}

/// Begins each battle on one server, copies its database to two others, and plays it on both.
fn pairs(scenario: &str, plots: Vec<Plot>) -> impl Iterator<Item = (Plot, [Told; 2])> {
    let folder = tempfile::tempdir().unwrap();
    let files = ["markers", "blind"].map(|fog| {
        let file = folder.path().join(fog);
        let (_, rest) = scenario.split_once("\ntitle").unwrap();
        fs::write(&file, format!("name = {fog:?}\nfog = {fog:?}\ntitle{rest}")).unwrap();
        format!("--scenario={}", file.display())
    });
    let first = Server::with(&["--no-rate-limits", &files[0], &files[1]]);
    let begin = |plot: Plot| {
        let (blue, red) = first.battle(if plot.is_blind() { "blind" } else { "markers" });
        rig::deal(&first, &blue.knows, plot);
        (plot, [blue.secret, red.secret])
    };
    let begun: Vec<_> = plots.into_iter().map(begin).collect();
    let servers = [first.twin(), first.twin()];
    begun.into_iter().map(move |(plot, seats)| {
        let mut script = Vec::new();
        let play = |twin: usize| World::new(&servers[twin], seats, plot, twin).play(&mut script);
        (plot, [0, 1].map(play))
    })
}

fn secrets_are_kept(scenario: &str) {
    let mut events = Vec::new();
    for (plot, [first, second]) in pairs(scenario, seeds().map(Plot::new).collect()) {
        let audiences = [
            ("the other side", &first.side, &second.side),
            ("a spectator", &first.spectator, &second.spectator),
        ];
        for (audience, one, other) in audiences {
            if let Some(difference) = one.differs_from(other) {
                panic!("{plot:?}: {audience} can tell the battles apart: {difference}");
            }
            // The pair does differ in each secret, and a server that let it out would be caught.
            for ((secret, ours), (_, theirs)) in first.secrets.iter().zip(&second.secrets) {
                let leaky = |told: &Transcript, leak: &Transcript| told.clone().and(leak);
                let caught = leaky(one, ours).differs_from(&leaky(other, theirs));
                assert!(caught.is_some(), "{plot:?}: a leak of {secret} would pass");
            }
        }
        events.extend(first.events);
    }
    assert!(events.iter().any(|event| matches!(event, Event::MarkerMoved { .. })));
    assert!(events.iter().any(|event| matches!(event, Event::Rolled { .. })));
    assert!(events.iter().any(|event| matches!(event, Event::Lost { .. })));
}

#[test]
fn napoleonic_secrets_are_kept() {
    secrets_are_kept(NAPOLEONIC);
}

#[test]
fn medieval_secrets_are_kept() {
    secrets_are_kept(MEDIEVAL);
}

#[test]
fn the_proof_fails_when_the_server_does_show_a_hidden_unit() {
    let plot = Plot { is_careless: true, ..Plot::new(0) };
    assert_eq!(plot.hider(), Side::Red);
    let (_, [first, second]) = pairs(MEDIEVAL, vec![plot]).next().unwrap();
    assert!(first.side.differs_from(&second.side).is_some());
    assert!(first.spectator.differs_from(&second.spectator).is_some());
}

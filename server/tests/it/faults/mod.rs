//! Battles through the real server, on lines that drop, repeat and delay messages, while its process
//! is killed outright.
//!
//!     TINFIELD_KILLS=250 TINFIELD_SEED=7 cargo test --test it faults::battles -- --nocapture
//!
//! The seed fixes each player's dice, for his orders and mishaps, and the gaps between kills. It does
//! not fix how the threads interleave, and what is checked must hold however they do.

mod ledger;
mod line;
mod player;

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::RwLock;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::mpsc::{self, Sender};
use std::thread::{self, ScopedJoinHandle};

use ledger::BROKEN;
use player::Player;
use serde_json::json;
use tinfield_protocol::rules::Side;
use tinfield_protocol::*;

use crate::harness::{Server, fresh_secret, tinfield_on};

const BATTLES_AT_ONCE: u64 = 3;

/// The servers under test.
pub trait Fleet {
    /// Asked again after each strike. A player connects to any of them.
    fn addresses(&self) -> Vec<String>;
    /// Kills something, chosen by `dice`, and returns when it has been started again.
    fn strike(&mut self, dice: u64);
}

impl Fleet for Server {
    fn addresses(&self) -> Vec<String> {
        vec![self.process.address.clone()]
    }

    fn strike(&mut self, _: u64) {
        self.restart();
    }
}

/// What the players share with whoever kills.
struct Weather {
    /// Locked for a strike, so that nobody calls a port that its server has left.
    addresses: RwLock<Vec<String>>,
    /// Told of each command as it is sent, so that kills fall among writes.
    sent: Sender<()>,
    is_clearing: AtomicBool,
    has_failed: AtomicBool,
}

/// A stream of numbers that depends only on its seed.
struct Dice(Hash);

impl Dice {
    fn new(seed: impl serde::Serialize) -> Self {
        Self(Hash::of_json(&seed))
    }

    fn bytes(&mut self) -> [u8; 32] {
        self.0 = Hash::of(&[&self.0.0]);
        self.0.0
    }

    fn below(&mut self, bound: u64) -> u64 {
        u64::from_be_bytes(self.bytes()[..8].try_into().unwrap()) % bound
    }
}

/// A number from the environment, for a longer run.
pub fn setting(name: &str, usual: u64) -> u64 {
    std::env::var(name).map_or(usual, |it| it.parse().expect("it is a whole number"))
}

/// Fights skirmishes through so many strikes, and panics if anything is lost or done twice.
pub fn weather(fleet: &mut impl Fleet, seed: u64, kills: u64) {
    let (sent, sends) = mpsc::channel();
    let (addresses, is_clearing, has_failed) =
        (RwLock::new(fleet.addresses()), false.into(), false.into());
    let weather = &Weather { addresses, sent, is_clearing, has_failed };
    println!("seed {seed}");
    let fought: Vec<Vec<u32>> = thread::scope(|scope| {
        let table = |table| {
            let more = |_: &u64| !weather.is_clearing.load(SeqCst);
            let fight = move |number| weather.fight((seed, table, number));
            scope.spawn(move || weather.watch(|| (0..).take_while(more).map_while(fight).collect()))
        };
        let tables: Vec<_> = (0..BATTLES_AT_ONCE).map(table).collect();
        let mut dice = Dice::new(seed);
        weather.watch(|| {
            for _ in 0..kills {
                for _ in 0..5 + dice.below(40) {
                    if weather.has_failed() {
                        return;
                    }
                    sends.recv().unwrap();
                }
                let mut addresses = weather.addresses.write().unwrap();
                fleet.strike(dice.below(u64::MAX));
                *addresses = fleet.addresses();
                sends.try_iter().for_each(drop);
            }
        });
        weather.is_clearing.store(true, SeqCst);
        tables.into_iter().map(finish).collect()
    });
    let (battles, commands) = (fought.concat().len(), fought.concat().iter().sum::<u32>());
    println!("{kills} kills, {battles} battles verified, {commands} commands each counted once");
    assert!(commands > 0);
}

fn finish<T>(thread: ScopedJoinHandle<T>) -> T {
    thread.join().unwrap_or_else(|panic| resume_unwind(panic))
}

impl Weather {
    fn has_failed(&self) -> bool {
        self.has_failed.load(SeqCst)
    }

    /// Lets the other threads know of a panic, so that none waits for the one that has gone.
    fn watch<T>(&self, work: impl FnOnce() -> T) -> T {
        catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| {
            self.has_failed.store(true, SeqCst);
            self.sent.send(()).unwrap();
            resume_unwind(panic)
        })
    }

    /// Gives the number of commands that counted, or nothing if another battle has failed.
    fn fight(&self, seed: (u64, u64, u64)) -> Option<u32> {
        let created = self.post("battles", json!({"scenario": "skirmish", "side": "blue"}))?;
        let (created, red): (Created, _) =
            (serde_json::from_str(&created).unwrap(), fresh_secret());
        self.post("join", json!({"invitation": created.invitation, "secret": red}))?;

        let [blue, red] = thread::scope(|scope| {
            let seats = [(Side::Blue, created.secret), (Side::Red, red)];
            let players = seats.map(|(side, secret)| {
                let player = Player::new(self, side, secret, Dice::new((seed, side)));
                scope.spawn(|| self.watch(|| player.play()))
            });
            players.map(finish)
        });
        let (blue, red) = (blue?, red?);
        assert_eq!(blue.links(), red.links(), "{BROKEN}: the sides were told different stories");
        let verified = tinfield_on(self.record(created.secret)?, &["verify"]);
        assert_eq!(verified.code, Some(0), "{BROKEN}: {verified:?}");
        Some(blue.revision + red.revision)
    }
}

#[test]
fn battles_outlast_bad_lines_and_kills() {
    weather(&mut Server::start(), setting("TINFIELD_SEED", 1), setting("TINFIELD_KILLS", 6));
}

/// A server that comes back as it was a little earlier, as if it had answered before it saved.
struct Forgetful {
    running: Server,
    earlier: Option<Server>,
}

impl Fleet for Forgetful {
    fn addresses(&self) -> Vec<String> {
        self.running.addresses()
    }

    fn strike(&mut self, _: u64) {
        match self.earlier.take() {
            Some(earlier) => self.running = earlier,
            None => self.earlier = Some(self.running.twin()),
        }
    }
}

#[test]
#[should_panic(expected = "a promise is broken")]
fn a_server_that_forgets_is_caught() {
    weather(&mut Forgetful { running: Server::start(), earlier: None }, 1, 100);
}

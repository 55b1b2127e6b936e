//! Many battles at once against a running server, by the public protocol, with every result checked.

mod audit;
mod line;
mod orders;
mod table;
mod tally;

use std::sync::Arc;
use std::time::Duration;

pub use orders::Tactics;
use table::Table;
pub use tally::{Deeds, Latencies, Tally};
use tinfield_protocol::SeatSecret;
use tokio::sync::{Barrier, Semaphore};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, timeout_at};

pub use crate::remote::{Address, Caller, Socket, Trouble};

/// Any more would only wait in the server's queue of connections, or overflow it.
const OPENED_AT_ONCE: usize = 32;

pub struct Plan {
    /// Blue plays on the first, and red on the last.
    pub servers: Vec<Address>,
    pub scenario: String,
    pub tactics: Tactics,
    pub battles: u32,
    /// The fewest and the most cycles that a battle plays before any is counted.
    pub warm_up: (u32, u32),
    pub spectators: u32,
    /// A battle asks for a preview in one of so many cycles.
    pub preview_every: Option<u32>,
    /// For the whole test. A battle that has not played its cycles by then is an error.
    pub within: Duration,
}

/// Why a battle was given up.
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error(transparent)]
    Line(#[from] Trouble),
    #[error("a result was wrong: {0}")]
    Wrong(&'static str),
    #[error("the time limit was reached")]
    OutOfTime,
}

/// Battles whose players are connected.
pub struct Load {
    plan: Arc<Plan>,
    deadline: Instant,
    tables: Vec<Table>,
    /// Those that have not been reported yet.
    faults: Vec<Fault>,
}

impl Load {
    /// Begins the battles, seats their players and deploys.
    pub async fn open(plan: Plan) -> Self {
        let (deadline, plan) = (Instant::now() + plan.within, Arc::new(plan));
        let door = Arc::new((Semaphore::new(OPENED_AT_ONCE), Barrier::new(plan.battles as usize)));
        let mut opening = JoinSet::new();
        for number in 0..plan.battles {
            let (plan, door) = (plan.clone(), door.clone());
            opening.spawn(by(deadline, async move {
                let (turns, all_open) = &*door;
                let turn = turns.acquire().await;
                let table = Table::open(plan, number).await;
                drop(turn);
                match table {
                    Ok(mut table) => table.idle(all_open.wait()).await.map(|()| table),
                    Err(fault) => {
                        all_open.wait().await;
                        Err(fault)
                    }
                }
            }));
        }
        let mut load = Self { plan, deadline, tables: Vec::new(), faults: Vec::new() };
        opening.join_all().await.into_iter().for_each(|table| load.keep(table));
        load
    }

    /// Plays so many cycles at each table, with a pause before each. A battle that ends is followed
    /// by a new one, whose deployment is not counted as a cycle.
    pub async fn play(&mut self, cycles: u32, think: Duration) -> Tally {
        let (began, mut playing) = (Instant::now(), JoinSet::new());
        for mut table in self.tables.drain(..) {
            // The first pauses differ, so that the battles do not all commit at once.
            let mut pause = think * table.number / self.plan.battles;
            let deadline = self.deadline;
            playing.spawn(async move {
                let mut tally = Tally::default();
                let played = by(deadline, async {
                    for _ in 0..cycles {
                        if !pause.is_zero() {
                            table.idle(sleep(pause)).await?;
                        }
                        table.play(&mut tally).await?;
                        pause = think;
                    }
                    Ok(())
                });
                (played.await.map(|()| table), tally)
            });
        }
        let mut total = Tally::default();
        for (table, tally) in playing.join_all().await {
            self.keep(table);
            total.add(tally);
        }
        Tally { elapsed: began.elapsed(), faults: std::mem::take(&mut self.faults), ..total }
    }

    /// Hangs up, and gives blue's secret in each battle.
    pub fn leave(self) -> Vec<SeatSecret> {
        self.tables.iter().map(Table::secret).collect()
    }

    fn keep(&mut self, table: Result<Table, Fault>) {
        match table {
            Ok(table) => self.tables.push(table),
            Err(fault) => self.faults.push(fault),
        }
    }
}

async fn by<T>(
    deadline: Instant,
    work: impl Future<Output = Result<T, Fault>>,
) -> Result<T, Fault> {
    timeout_at(deadline, work).await.map_err(|_| Fault::OutOfTime)?
}

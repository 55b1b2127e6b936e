//! The server's own bots. One keeps nothing in memory: whenever it is woken it reads its duty from
//! the battle, thinks with no lock on it, and submits a command as a person would.

use std::sync::Arc;
use std::time::Duration;

use tinfield_protocol::rules::{self, Bot, Order, Scenario, View};
use tinfield_protocol::{Cause, Command, Nonce};
use tokio::sync::Semaphore;
use tokio::task::{spawn, spawn_blocking};
use tokio::time::sleep;
use tracing::Instrument;

use super::{Hall, Room, random};
use crate::battle::{Battle, Duty, Instruction, Request, Seat, fit_in};

/// How long a bot waits for a database that has failed.
const TRY_AGAIN_AFTER: Duration = Duration::from_secs(5);

impl Room {
    /// Any other refusal than a database's means that the battle has moved on, or has met a fault.
    /// Every write prompts the bots afresh, and so does a lease that runs out.
    pub(super) fn prompt_bot(self: &Arc<Self>, battle: &Battle) {
        if battle.bot_on_duty().is_none() {
            return;
        }
        let room = self.clone();
        let work = async move {
            let _at_work = room.bot_at_work.lock().await;
            while room.do_duty().await == Err(Cause::Unavailable) {
                sleep(TRY_AGAIN_AFTER).await;
            }
        };
        spawn(work.instrument(tracing::info_span!(parent: None, "bot", battle = %self.id)));
    }

    async fn do_duty(self: &Arc<Self>) -> Result<(), Cause> {
        let battle = self.battle().await?;
        let Some((&Seat { id: seat, ref secrets, bot: Some(bot), ref desk, .. }, duty)) =
            battle.bot_on_duty()
        else {
            return Ok(());
        };
        let (secret, id) = (secrets[0], battle.version.to_string());
        let request = match duty {
            Duty::Answer(deed) => Request::Act { secret, id, deed },
            Duty::GiveOrders => {
                let (opening, revision) = (battle.opening()?.number, desk.revision);
                let battle = battle.clone();
                let Hall { thinkers, heavy_thinker, .. } = &*self.hall;
                let thinkers = if battle.is_heavy() { heavy_thinker } else { thinkers };
                let orders = thinkers.think(move || {
                    let (scenario, view) = (battle.scenario(), &battle.view(seat.viewer()));
                    let orders = checked_orders(bot, scenario, view);
                    fit_in(scenario, view, &battle.seating.team(seat), orders)
                });
                let command = Command::Commit { orders: orders.await, nonce: Nonce(random()) };
                Request::Command {
                    secret,
                    instruction: Instruction { id, opening, revision, command },
                }
            }
        };
        self.submit(request).await.map(drop)
    }
}

fn checked_orders(bot: Bot, scenario: &Scenario, view: &View) -> Vec<Order> {
    let orders = bot.orders(scenario, view, u64::from_be_bytes(random()));
    // The objections are not shown, since the log holds no orders.
    assert!(rules::check(scenario, view, &orders).is_ok(), "a bot's orders are legal");
    orders
}

/// Lets so many bots think at once, and the rest in their turn.
pub(super) struct Thinkers(Semaphore);

impl Thinkers {
    /// There is always one.
    pub(super) fn new(count: usize) -> Self {
        Self(Semaphore::new(count.max(1)))
    }

    /// A bot that panics gives no new orders, so that its opponent is not left waiting for ever.
    async fn think(&self, thought: impl FnOnce() -> Vec<Order> + Send + 'static) -> Vec<Order> {
        let _turn = self.0.acquire().await;
        spawn_blocking(thought).await.unwrap_or_else(|error| {
            tracing::error!(%error, "a bot met a fault, and gives no new orders in this cycle");
            Vec::new()
        })
    }
}

#[cfg(test)]
mod tests {
    use std::pin::pin;
    use std::sync::mpsc;

    use futures_util::FutureExt;
    use tinfield_protocol::rules::UnitId;

    use super::*;

    fn some_orders() -> Vec<Order> {
        vec![Order::new(UnitId(0), Vec::new())]
    }

    #[tokio::test]
    async fn a_panic_costs_one_set_of_orders_and_no_thinker() {
        let thinkers = Thinkers::new(1);
        assert_eq!(thinkers.think(|| panic!("a fault in a bot")).await, []);
        assert_eq!(thinkers.think(some_orders).await, some_orders());
    }

    /// The test's runtime has one thread, which a thought on it would block for good.
    #[tokio::test]
    async fn a_long_thought_takes_a_thinker_and_leaves_the_runtime_free() {
        let (thinkers, (tell, told)) = (Thinkers::new(1), mpsc::channel());
        let mut long = pin!(thinkers.think(move || told.recv().unwrap()));
        assert_eq!(long.as_mut().now_or_never(), None);
        assert_eq!(thinkers.0.available_permits(), 0);
        tell.send(some_orders()).unwrap();
        assert_eq!(long.await, some_orders());
    }
}

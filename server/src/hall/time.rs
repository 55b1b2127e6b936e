//! Meets deadlines and wakes bots. What is due is found in the database, so it outlives any server,
//! and a battle that is waiting takes no memory.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, AtomicU64, Ordering::Relaxed};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use futures_util::future::join_all;
use tinfield_protocol::{BattleId, Cause, Millis};
use tokio::sync::Notify;
use tokio::task::spawn;
use tokio::time::timeout;

use super::Hall;
use crate::battle::{LEASE, Request};
use crate::store::StoreError;

/// How often the database is asked what is due, since another server may have written it.
const LOOK_EVERY: Duration = Duration::from_secs(1);
const BATTLES_AT_ONCE: usize = 32;

/// Tells the database's time without asking it each time.
pub(super) struct Timekeeper {
    serving_since: Millis,
    /// How far the database's clock is ahead of this machine's, in milliseconds.
    skew: AtomicI64,
    /// What was last told. Time never goes back.
    latest: AtomicU64,
    /// Something has become due sooner than the next look.
    alarm: Notify,
}

impl Timekeeper {
    pub fn new(now: Millis) -> Self {
        let (skew, latest, alarm) = Default::default();
        let time = Self { serving_since: now, skew, latest, alarm };
        time.set(now);
        time
    }

    fn set(&self, now: Millis) {
        self.skew.store(now.0 as i64 - machine_time(), Relaxed);
        // A clock that has been put right must not be held to its mistake.
        if now.until(Millis(self.latest.load(Relaxed))) > LEASE {
            self.latest.store(now.0, Relaxed);
        }
    }
}

fn machine_time() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as i64
}

impl Hall {
    /// By the database's clock.
    pub fn now(&self) -> Millis {
        let now = (machine_time() + self.time.skew.load(Relaxed)) as u64;
        Millis(self.time.latest.fetch_max(now, Relaxed).max(now))
    }

    pub fn serving_since(&self) -> Millis {
        self.time.serving_since
    }

    pub(super) fn expect(&self, due: Option<Millis>) {
        if due.is_some_and(|due| self.now().until(due) < LOOK_EVERY) {
            self.time.alarm.notify_one();
        }
    }

    /// Does what falls due, for as long as it is polled.
    pub async fn keep_time(self: Arc<Self>) -> Infallible {
        // The leases may be this server's own, from before it stopped. Working twice does no harm.
        if let Err(error) = self.store.hasten(self.now(), self.now().after(LEASE)).await {
            tracing::warn!(%error, "bots that owe a move will wait out their leases");
        }
        loop {
            let wait = self.do_what_is_due().await.unwrap_or_else(|error| {
                tracing::debug!(%error, "cannot see what is due");
                LOOK_EVERY
            });
            let _rang_or_not = timeout(wait, self.time.alarm.notified()).await;
        }
    }

    /// Returns how long it is until there may be more.
    pub(super) async fn do_what_is_due(self: &Arc<Self>) -> Result<Duration, StoreError> {
        self.time.set(self.store.now().await?);
        let now = self.now();
        let coming = self.store.due_by(now.after(LOOK_EVERY), BATTLES_AT_ONCE).await?;
        let mut claimed = Vec::new();
        for &(id, due) in coming.iter().filter(|(_, due)| due.0 <= now.0) {
            if self.store.claim(id, due, now.after(LEASE)).await? {
                claimed.push(id);
            }
        }
        // One that fails has been logged, and comes up again when its lease is out.
        let attending = claimed.into_iter().map(|id| spawn(self.clone().attend_to(id)));
        // One that is slow goes on by itself, so that no other deadline waits for it.
        let _done_or_not = timeout(LOOK_EVERY, join_all(attending)).await;
        Ok(coming.first().map_or(LOOK_EVERY, |&(_, due)| self.now().until(due)))
    }

    async fn attend_to(self: Arc<Self>, id: BattleId) -> Result<(), Cause> {
        let room = self.room_of(id);
        let Ok(_attending) = room.attending.try_lock() else { return Ok(()) };
        let ticked = room.submit(Request::Tick { serving_since: self.time.serving_since }).await;
        let battle = match ticked {
            Err(Cause::Fault) => room.submit(Request::Halt).await?,
            ticked => ticked?,
        };
        if room.bot_at_work.try_lock().is_ok() {
            room.prompt_bot(&battle);
        }
        // If nothing was written, the lease still stands in the place of what is next due.
        Ok(self.store.reschedule(&battle, self.now()).await?)
    }
}

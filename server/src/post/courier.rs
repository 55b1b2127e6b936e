//! Takes letters from the queue and delivers them. A letter leaves the queue only afterwards, so one
//! whose server dies goes when its lease runs out, and may go twice.

use std::net::SocketAddr;
use std::time::Duration;

use futures_util::future::{join, join_all};
use tinfield_protocol::Medium;
use tinfield_protocol::limits::{NOTICES_A_CHANNEL, NOTICES_A_SEAT};
use tokio::time::{sleep, timeout};

use super::{Post, Subscription, Undelivered};
use crate::store::{Claimed, Store, StoreError};

const LOOK_EVERY: Duration = Duration::from_secs(1);
const SWEEP_EVERY: Duration = Duration::from_secs(3600);
/// A lease is this much longer than a delivery may take.
const LEASE_MARGIN: Duration = Duration::from_secs(60);
const FIRST_WAIT: Duration = Duration::from_secs(15);
const LONGEST_WAIT: Duration = Duration::from_secs(3600);
/// About four days of them.
const MOST_ATTEMPTS: u32 = 100;

impl Post {
    /// Runs for ever. Each medium has its own courier, so that a slow one holds up no other.
    pub async fn deliver(&self, store: &Store, listening: SocketAddr) {
        let couriers = self.offered().into_iter().map(|it| self.rounds(store, listening, it));
        let sweeping = async {
            loop {
                if let Err(error) = store.sweep_post().await {
                    tracing::warn!(%error, "lapsed subscriptions could not be removed");
                }
                sleep(SWEEP_EVERY).await;
            }
        };
        join(join_all(couriers), sweeping).await;
    }

    async fn rounds(&self, store: &Store, listening: SocketAddr, medium: Medium) {
        loop {
            let woken = self.wake.notified();
            match self.deliver_one(store, listening, medium).await {
                Ok(true) => {}
                Ok(false) => drop(timeout(LOOK_EVERY, woken).await),
                Err(error) => {
                    tracing::warn!(%error, "the queue of letters could not be worked");
                    drop(timeout(FIRST_WAIT, woken).await);
                }
            }
        }
    }

    /// Whether there was one to try.
    async fn deliver_one(
        &self,
        store: &Store,
        listening: SocketAddr,
        medium: Medium,
    ) -> Result<bool, StoreError> {
        let now = store.now().await?;
        let lease = now.after(self.timeout + LEASE_MARGIN);
        let Some(letter) = store.claim_letter(medium, now, self.quiet, lease).await? else {
            return Ok(false);
        };
        let Subscription { topic, reader, .. } = &letter.subscription;
        if letter.attempts == 0 {
            let seat = (format!("{topic}/{reader}/{medium:?}"), NOTICES_A_SEAT);
            let all = (medium == Medium::Channel).then(|| ("posts".into(), NOTICES_A_CHANNEL));
            let allowances: Vec<_> = [seat].into_iter().chain(all).collect();
            if let Err(until) = store.spend(&allowances, now).await? {
                tracing::info!(topic, ?medium, "a letter waits for its allowance");
                return store.put_off(&letter, until, 0).await.map(|()| true);
            }
        }

        let base = store.addresses().await?.base(listening);
        let sent = timeout(self.timeout, self.send(&letter, &base)).await;
        let (attempts, now) = (letter.attempts + 1, store.now().await?);
        let (why, wait) = match sent.unwrap_or(Err(Undelivered::ForNow("timed out".into()))) {
            Ok(()) => return store.remove_letter(&letter).await.map(|()| true),
            Err(Undelivered::ForGood(why)) => (why, None),
            Err(Undelivered::ForNow(why)) => (why, Some(wait_after(attempts))),
            Err(Undelivered::HoldOff(hold)) => {
                store.hold_off(medium, now.after(hold)).await?;
                ("asked to wait".into(), Some(hold))
            }
        };
        if let Some(wait) = wait.filter(|_| attempts < MOST_ATTEMPTS) {
            store.put_off(&letter, now.after(wait), attempts).await?;
            tracing::warn!(topic, ?medium, why, attempts, ?wait, "a letter will be tried again");
        } else {
            store.remove_letter(&letter).await?;
            tracing::warn!(topic, ?medium, why, attempts, "a letter was given up");
        }
        Ok(true)
    }

    async fn send(&self, letter: &Claimed, base: &str) -> Result<(), Undelivered> {
        match (letter.subscription.medium, &self.mail, &self.hook) {
            (Medium::Email, Some(mail), _) => mail.send(letter, base).await,
            (Medium::Channel, _, Some(hook)) => hook.send(letter, base).await,
            _ => unreachable!("only a medium that is offered has a courier"),
        }
    }
}

fn wait_after(attempts: u32) -> Duration {
    FIRST_WAIT.saturating_mul(2u32.saturating_pow(attempts - 1)).min(LONGEST_WAIT)
}

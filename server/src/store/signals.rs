//! Word between the servers that share a Postgres, by LISTEN and NOTIFY. Any of it may be lost, so
//! it only wakes a server, and what is true is read from the tables.

use std::convert::Infallible;
use std::time::Duration;

use sqlx::postgres::{PgListener, PgPoolOptions};
use sqlx::{PgPool, query};
use tinfield_protocol::BattleId;
use tokio::time::{sleep, timeout};

use super::postgres::ANSWER_WITHIN;
use super::{Location, Store};
use crate::hall::random;

/// The signals that may wait to be sent. Past that the oldest are lost.
pub const QUEUED: usize = 4096;
const CHANNEL: &str = "tinfield";
/// Postgres refuses a longer one, and with it all that are sent together.
const PAYLOAD_BYTES: usize = 7999;
/// A server hears its own word too. It says something this often, so that it knows a dead line.
const SPEAK_EVERY: Duration = Duration::from_secs(10);
const LISTEN_AGAIN_AFTER: Duration = Duration::from_millis(500);

/// A server, for as long as its process lasts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PeerId(u64);

#[derive(Clone, Debug, PartialEq)]
pub enum Signal {
    Written(BattleId),
    /// Something about a battle that is not kept, such as who is present.
    Aside(BattleId, String),
}

pub enum Heard {
    From(PeerId, Signal),
    /// The server has begun to listen, and may have missed anything before now.
    Gap,
}

impl Store {
    /// Tells the other servers, if there can be any.
    pub fn signal(&self, signal: Signal) {
        let _nobody_sends = self.signals.send(signal);
    }

    /// Sends this server's signals and hears the others', for as long as it is polled.
    pub async fn exchange(&self, mut hear: impl FnMut(Heard)) -> Infallible {
        let Location::Postgres(postgres) = &self.location else {
            return std::future::pending().await;
        };
        let me = PeerId(u64::from_be_bytes(random()));
        let pool = || {
            let pool = PgPoolOptions::new().max_connections(1).acquire_timeout(ANSWER_WITHIN);
            pool.idle_timeout(None).max_lifetime(None).connect_lazy_with(postgres.own.clone())
        };
        let listening = async {
            loop {
                // A pool of its own each time, since a dead line may never be given back.
                if let Err(error) = listen(&pool(), me, &mut hear).await {
                    tracing::warn!(%error, "cannot hear the other servers");
                }
                sleep(LISTEN_AGAIN_AFTER).await;
            }
        };
        tokio::select! {
            never = self.speak(pool, me) => never,
            never = listening => never,
        }
    }

    async fn speak(&self, connect: impl Fn() -> PgPool, me: PeerId) -> Infallible {
        let (mut queue, mut pool) = (self.signals.subscribe(), connect());
        loop {
            let first = timeout(SPEAK_EVERY, queue.recv()).await.ok().and_then(Result::ok);
            let signals = first.into_iter().chain(std::iter::from_fn(|| queue.try_recv().ok()));
            let mut payloads: Vec<_> = signals.take(QUEUED).map(|it| encode(me, &it)).collect();
            payloads.retain(|payload| payload.len() <= PAYLOAD_BYTES);
            if payloads.is_empty() {
                payloads.push(String::new());
            }
            let notify = query("SELECT pg_notify($1, payload) FROM unnest($2) AS payload");
            let sent = timeout(SPEAK_EVERY, notify.bind(CHANNEL).bind(payloads).execute(&pool));
            if !matches!(sent.await, Ok(Ok(_))) {
                tracing::debug!("word to the other servers was lost");
                pool = connect();
            }
        }
    }
}

/// Returns when the connection is lost, or falls silent.
async fn listen(pool: &PgPool, me: PeerId, hear: &mut impl FnMut(Heard)) -> sqlx::Result<()> {
    let mut listener = PgListener::connect_with(pool).await?;
    listener.eager_reconnect(false);
    let Ok(listens) = timeout(ANSWER_WITHIN, listener.listen(CHANNEL)).await else { return Ok(()) };
    listens?;
    hear(Heard::Gap);
    while let Ok(next) = timeout(SPEAK_EVERY * 3, listener.try_recv()).await
        && let Some(notification) = next?
    {
        if let Some((from, signal)) = decode(notification.payload())
            && from != me
        {
            hear(Heard::From(from, signal));
        }
    }
    Ok(())
}

fn encode(PeerId(from): PeerId, signal: &Signal) -> String {
    match signal {
        Signal::Written(battle) => format!("{from} {battle}"),
        Signal::Aside(battle, aside) => format!("{from} {battle} {aside}"),
    }
}

fn decode(payload: &str) -> Option<(PeerId, Signal)> {
    let mut parts = payload.splitn(3, ' ');
    let (from, battle) = (parts.next()?.parse().ok()?, parts.next()?.parse().ok()?);
    let aside = parts.next().map(|aside| Signal::Aside(battle, aside.into()));
    Some((PeerId(from), aside.unwrap_or(Signal::Written(battle))))
}

//! One battle in memory, and the sockets that listen to it.

mod gallery;

use std::sync::Arc;

use axum::extract::ws::Utf8Bytes;
use tinfield_protocol::limits::{MESSAGES_QUEUED, SOCKETS_A_SEAT};
use tinfield_protocol::record::Scribe;
use tinfield_protocol::rules::{Alert, Sides};
use tinfield_protocol::{BattleId, Cause, ServerMessage, to_json};
use tokio::sync::mpsc::error::TrySendError;
use tokio::sync::{Mutex, mpsc};

use super::Hall;
use super::work::fault;
use crate::battle::{Battle, Decision, Pass, Request, decide};
use crate::store::StoreError;

/// How often a write is decided again because another server wrote first.
const ATTEMPTS: usize = 8;

/// What a socket is to send. When it closes, the socket must too: its client has missed something.
pub type Inbox = mpsc::Receiver<Utf8Bytes>;

pub struct Room {
    pub(super) hall: Arc<Hall>,
    pub id: BattleId,
    /// Held from deciding to announcing, so that every socket hears of writes in their order.
    inside: Mutex<Inside>,
    /// Held while its bot is at work, so that it thinks about each move once.
    pub(super) bot_at_work: Mutex<()>,
    /// Each side's alerts, with their opening. They take the whole record to make.
    alerts: Mutex<Sides<(u32, Vec<Alert>)>>,
    /// Held while a spectator catches up, so that a crowd does not fetch the record all at once.
    catching_up: Mutex<()>,
}

#[derive(Default)]
struct Inside {
    /// A copy of what the database holds, and what the listeners have been told.
    battle: Option<Arc<Battle>>,
    listeners: Vec<Listener>,
    gallery: gallery::Gallery,
}

struct Listener {
    secret: Pass,
    outbox: mpsc::Sender<Utf8Bytes>,
}

impl Listener {
    /// Not if it has left, has fallen behind, or its secret is no longer good.
    fn hears(&self, battle: &Battle, news: &News) -> bool {
        let Ok(number) = battle.seating.number(self.secret) else { return false };
        let sent = news[number].iter().try_for_each(|text| self.outbox.try_send(text.clone()));
        if let Err(TrySendError::Full(_)) = sent {
            tracing::info!(battle = %battle.id(), "a socket fell behind, and was dropped");
        }
        sent.is_ok()
    }
}

impl Room {
    pub(super) fn new(hall: Arc<Hall>, id: BattleId) -> Self {
        let (inside, bot_at_work, alerts, catching_up) = Default::default();
        Self { hall, id, inside, bot_at_work, alerts, catching_up }
    }

    /// Seats a socket. Its inbox gets all that happens after the welcome.
    pub async fn enter(
        self: &Arc<Self>,
        secret: Pass,
        have: u32,
    ) -> Result<(ServerMessage, Inbox), Cause> {
        let mut inside = self.inside.lock().await;
        let battle = self.refresh(&mut inside).await?;
        let seat = battle.seating.seat(secret)?.clone();
        inside.listeners.retain(|listener| !listener.outbox.is_closed());
        let sockets = inside.listeners.iter().filter(|listener| listener.secret == secret);
        if sockets.count() >= SOCKETS_A_SEAT {
            return Err(Cause::TooMany { most: SOCKETS_A_SEAT as u32 });
        }
        let (outbox, inbox) = mpsc::channel(MESSAGES_QUEUED);
        inside.listeners.push(Listener { secret, outbox });
        drop(inside);
        self.prompt_bot(&battle);

        let mut reports = Vec::new();
        if battle.has_reports_from(have) {
            let (lines, battle) = (self.hall.store.lines(&battle).await?, battle.clone());
            let made =
                self.hall.answer(move |signer| battle.reports(&lines, seat.side, have, signer));
            reports = made.await?.map_err(fault)?;
        }
        Ok((self.hall.answer(move |_| battle.welcome(&seat, reports)).await?, inbox))
    }

    /// What stirred for a seat in the cycle before this opening.
    pub async fn alerts(&self, secret: Pass, opening: u32) -> Result<Vec<Alert>, Cause> {
        let battle = self.battle().await?;
        battle.awaits(opening)?;
        let side = battle.seating.seat(secret)?.side;
        let known = &mut self.alerts.lock().await[side];
        if known.0 != opening {
            let lines = self.hall.store.lines(&battle).await?;
            let alerts = self.hall.answer(move |signer| battle.alerts(&lines, side, signer));
            *known = (opening, alerts.await?.map_err(fault)?);
        }
        Ok(known.1.clone())
    }

    pub async fn battle(&self) -> Result<Arc<Battle>, Cause> {
        self.cached(&mut *self.inside.lock().await).await
    }

    /// Decides a request, saves what comes of it, and only then tells the listeners.
    pub async fn submit(self: &Arc<Self>, request: Request) -> Result<Arc<Battle>, Cause> {
        let request = Arc::new(request);
        let mut inside = self.inside.lock().await;
        for _ in 0..ATTEMPTS {
            let before = self.cached(&mut inside).await?;
            let (battle, request) = (before.clone(), request.clone());
            let decided = self.hall.write(move |scribe| draw_up(&battle, &request, scribe)).await?;
            let Ok(Some((Decision { battle, written }, news))) = decided else {
                // With nothing to save, no transaction will show that the copy was out of date.
                if self.refresh(&mut inside).await?.version == before.version {
                    return decided.map(|_| before);
                }
                continue;
            };

            if let Err(error) = self.hall.store.save(Some(&before), &battle, &written).await {
                // Even a write that failed may have reached the disk.
                self.refresh(&mut inside).await?;
                match error {
                    StoreError::Conflict => continue,
                    error => return Err(error.into()),
                }
            }
            for page in &written.pages {
                let outcome = page.state.outcome.map(tracing::field::debug);
                tracing::info!(battle = %self.id, cycle = page.cycle, outcome, "result");
            }
            inside.listeners.retain(|listener| listener.hears(&battle, &news));
            inside.gallery.show(&battle, &written.pages);
            self.prompt_bot(&battle);
            return Ok(inside.battle.insert(Arc::new(battle)).clone());
        }
        Err(Cause::Unavailable)
    }

    async fn cached(&self, inside: &mut Inside) -> Result<Arc<Battle>, Cause> {
        match &inside.battle {
            Some(battle) => Ok(battle.clone()),
            None => self.refresh(inside).await,
        }
    }

    /// Holds the copy to the database. If it has fallen behind, so have the listeners, who are
    /// dropped and catch up when they come back.
    async fn refresh(&self, inside: &mut Inside) -> Result<Arc<Battle>, Cause> {
        if let Some(battle) = &inside.battle
            && battle.version == self.hall.store.version(self.id).await?
        {
            return Ok(battle.clone());
        }
        *inside = Inside::default();
        Ok(inside.battle.insert(Arc::new(self.hall.store.load(self.id).await?)).clone())
    }
}

/// The messages for each seat, by its number.
type News = Vec<Vec<Utf8Bytes>>;

/// The news is written before anything is saved, so that no result is kept that cannot be told.
fn draw_up(
    before: &Battle,
    request: &Request,
    scribe: &mut Scribe,
) -> Result<Option<(Decision, News)>, Cause> {
    Ok(decide(before, request, scribe)?.map(|decision| {
        let texts = |number| {
            let messages = decision.news(before, number, scribe.signer);
            messages.iter().map(|message| to_json(message).into()).collect()
        };
        let news = (0..before.seating.seats.len()).map(texts).collect();
        (decision, news)
    }))
}

impl Drop for Room {
    fn drop(&mut self) {
        self.hall.forget(self.id);
    }
}

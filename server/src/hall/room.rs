//! One battle in memory, and the sockets that listen to it.

mod asides;
mod audience;
mod gallery;
mod questions;

use std::sync::Arc;
use std::time::Duration;

use audience::{Audience, News};
use tinfield_protocol::record::Scribe;
use tinfield_protocol::rules::{Alert, Outcome, Sides};
use tinfield_protocol::{BattleId, Cause, ServerMessage};
use tokio::sync::{Mutex, mpsc};
use tokio::time::timeout;

use super::Hall;
use super::work::fault;
use crate::battle::{Battle, Change, Decision, Pass, Request, decide};
use crate::metrics::METRICS;
use crate::store::{StoreError, Write};

/// How often a write is decided again because another server wrote first.
const ATTEMPTS: usize = 8;
/// A database that vanishes in mid-query would otherwise hold the room for ever.
const ANSWER_WITHIN: Duration = Duration::from_secs(30);

/// A message, which sockets share. The pointer is thin, since each inbox keeps room for 64.
pub type Text = Arc<String>;
/// What a socket is to send. When it closes, the socket must too: its client has missed something,
/// or has lost its right to be there.
pub type Inbox = mpsc::Receiver<Text>;

pub struct Room {
    pub(super) hall: Arc<Hall>,
    pub id: BattleId,
    /// Held from deciding to announcing, so that every socket hears of writes in their order.
    inside: Mutex<Inside>,
    /// Held while its bots are at work, so that they think about each move once.
    pub(super) bot_at_work: Mutex<()>,
    /// Held while what is due is being done, which may outlast its lease.
    pub(super) attending: Mutex<()>,
    /// Each side's alerts, with their opening.
    alerts: Mutex<Sides<(u32, Vec<Alert>)>>,
    /// Held while a spectator catches up, so that a crowd does not keep the players waiting.
    catching_up: Mutex<()>,
}

#[derive(Default)]
struct Inside {
    /// A copy of what the database holds, and what the audience has been told.
    battle: Option<Arc<Battle>>,
    audience: Audience,
    presence: asides::Presence,
}

impl Room {
    pub(super) fn new(hall: Arc<Hall>, id: BattleId) -> Self {
        let (inside, bot_at_work, attending, alerts, catching_up) = Default::default();
        Self { hall, id, inside, bot_at_work, attending, alerts, catching_up }
    }

    /// Seats a socket. Its inbox gets all that happens after the welcome.
    pub async fn enter(
        self: &Arc<Self>,
        secret: Pass,
        have: u32,
    ) -> Result<(ServerMessage, Inbox), Cause> {
        let mut inside = self.inside.lock().await;
        let battle = self.refresh(&mut inside).await?;
        let seat = battle.seating.held_by(secret)?.id;
        let inbox = inside.audience.seat(seat, secret)?;
        self.call_the_roll(&mut inside);
        drop(inside);
        self.prompt_bot(&battle);

        let remarks = self.hall.store.latest_remarks(&battle, seat).await?;
        let (now, latest) = (self.hall.now(), battle.latest(have));
        let welcome = self.hall.look_up(battle, latest, move |battle, pages, signer| {
            battle.welcome(seat, pages, remarks, now, signer)
        });
        Ok((welcome.await?, inbox))
    }

    pub async fn battle(&self) -> Result<Arc<Battle>, Cause> {
        self.cached(&mut *self.inside.lock().await).await
    }

    /// That of the copy, if there is one.
    pub async fn version(&self) -> Option<i64> {
        self.inside.lock().await.battle.as_ref().map(|battle| battle.version)
    }

    /// Tells the sockets of whatever another server has written.
    pub async fn catch_up(&self) -> Result<(), Cause> {
        self.refresh(&mut *self.inside.lock().await).await.map(drop)
    }

    /// Decides a request, saves what comes of it, and only then tells the audience.
    pub async fn submit(self: &Arc<Self>, request: Request) -> Result<Arc<Battle>, Cause> {
        let request = Arc::new(request);
        let mut inside = self.inside.lock().await;
        let (battle, Hall { heavy, pens, .. }) = (self.cached(&mut inside).await?, &*self.hall);
        let turns = async move { (heavy.writes.turn(&battle).await, pens.acquire().await) };
        let _turns = timeout(ANSWER_WITHIN, turns).await.map_err(|_| Cause::Unavailable)?;
        for _ in 0..ATTEMPTS {
            let before = self.cached(&mut inside).await?;
            let (request, heard) = (request.clone(), inside.audience.who());
            let work =
                move |it: &Arc<Battle>, scribe: &mut Scribe| draw_up(it, &request, &heard, scribe);
            let decided = self.hall.write_to(before.clone(), work).await?;
            let Ok(Some(Draft { write, news, results })) = decided else {
                // With nothing to save, no transaction will show that the copy was out of date.
                if self.refresh(&mut inside).await?.version == before.version {
                    return decided.map(|_| before);
                }
                continue;
            };

            if let Err(error) = in_time(self.hall.store.save(&write)).await {
                // Even a write that failed may have reached the disk.
                self.refresh(&mut inside).await?;
                match error {
                    StoreError::Conflict => continue,
                    error => return Err(error.into()),
                }
            }
            self.follow_up(&write, &results);
            return Ok(self.announce(&mut inside, write.after.clone(), &news));
        }
        Err(Cause::Unavailable)
    }

    fn follow_up(self: &Arc<Self>, write: &Write, results: &[(u16, Option<Outcome>)]) {
        for (cycle, outcome) in results {
            let outcome = outcome.map(tracing::field::debug);
            tracing::info!(battle = %self.id, cycle, outcome, "result");
            METRICS.results.inc();
        }
        self.prompt_bot(&write.after);
        if let Some(rematch) = &write.rematch {
            self.hall.take_on(&rematch.after);
        }
    }

    fn announce(&self, inside: &mut Inside, battle: Arc<Battle>, news: &News) -> Arc<Battle> {
        inside.audience.tell(&battle, news);
        inside.battle = Some(battle.clone());
        self.hall.expect(battle.seating.due());
        self.call_the_roll(inside);
        battle
    }

    async fn cached(&self, inside: &mut Inside) -> Result<Arc<Battle>, Cause> {
        match &inside.battle {
            Some(battle) => Ok(battle.clone()),
            None => self.refresh(inside).await,
        }
    }

    /// Holds the copy to the database, and tells the audience what it has missed.
    async fn refresh(&self, inside: &mut Inside) -> Result<Arc<Battle>, Cause> {
        // It is seldom under way, and every socket would otherwise keep room for it.
        Box::pin(self.reload(inside)).await
    }

    async fn reload(&self, inside: &mut Inside) -> Result<Arc<Battle>, Cause> {
        let (store, before) = (&self.hall.store, inside.battle.clone());
        let version = in_time(store.version(self.id)).await?;
        let before = match before {
            Some(battle) if Some(battle.version) == version => return Ok(battle),
            // One that has gone back was restored, and one that has gone was cleared away.
            before => before.filter(|battle| Some(battle.version) < version),
        };
        if before.is_none() {
            *inside = Inside::default();
        }
        version.ok_or(Cause::UnknownSeat)?;
        let after = Arc::new(in_time(store.load(self.id)).await?);
        let news = match before.filter(|_| !inside.audience.is_empty()) {
            Some(before) => self.missed(before, after.clone(), inside.audience.who()).await?,
            None => News::default(),
        };
        Ok(self.announce(inside, after, &news))
    }

    async fn missed(
        &self,
        before: Arc<Battle>,
        after: Arc<Battle>,
        heard: audience::Who,
    ) -> Result<News, Cause> {
        let store = &self.hall.store;
        let remarks = in_time(store.remarks_between(&before, &after)).await?;
        let lines = match after.chronicle.steps() > before.chronicle.steps() {
            true => in_time(store.lines_in(&after, before.chronicle.entries()..u32::MAX)).await?,
            false => Vec::new(),
        };
        // It holds the room, so it must not queue behind previews as an answer would.
        let news = self.hall.write_to(after.clone(), move |after, scribe| {
            let pages = &after.pages_since(&before, &lines).map_err(fault)?;
            let change = Change { before: &before, after, pages, remarks: &remarks };
            Ok(News::of(&change, &heard, scribe.signer))
        });
        news.await?
    }
}

async fn in_time<T>(query: impl Future<Output = Result<T, StoreError>>) -> Result<T, StoreError> {
    let silence = || std::io::Error::from(std::io::ErrorKind::TimedOut);
    timeout(ANSWER_WITHIN, query).await.map_err(|_| sqlx::Error::from(silence()))?
}

/// All that is kept of a decision while it waits for the disk.
struct Draft {
    write: Arc<Write>,
    news: News,
    /// The cycle of each step, and how the battle ended in it.
    results: Vec<(u16, Option<Outcome>)>,
}

/// The news is written before anything is saved, so that a fault in it keeps nothing.
fn draw_up(
    before: &Arc<Battle>,
    request: &Request,
    heard: &audience::Who,
    scribe: &mut Scribe,
) -> Result<Option<Draft>, Cause> {
    Ok(decide(before, request, scribe)?.map(|decision| {
        let Decision { battle: after, written, remarks, .. } = &decision;
        let change = Change { before, after, pages: &written.pages, remarks };
        Draft {
            news: News::of(&change, heard, scribe.signer),
            results: written.pages.iter().map(|page| (page.cycle, page.state.outcome)).collect(),
            write: Arc::new(Write::of(Some(before.clone()), decision)),
        }
    }))
}

impl Drop for Room {
    fn drop(&mut self) {
        self.hall.forget(self.id);
    }
}

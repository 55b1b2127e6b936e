//! The hall holds the battles that somebody is at, between the web and the database.

mod bots;
mod door;
mod heavy;
mod members;
mod room;
#[cfg(test)]
pub mod tests;
mod time;
mod work;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use bots::Thinkers;
use heavy::Lanes;
pub use room::{Inbox, Room, Text};
use time::Timekeeper;
use tinfield_protocol::{BattleId, Cause, PublicKey, Signer, Summary};
use tokio::sync::Semaphore;
use work::cores;
pub use work::{fault, finish, random};

use crate::battle::{Pass, Request};
use crate::store::{Store, StoreError};

/// A resolution holds some 100 KB until it is on disk. So many are enough to keep the disk busy.
const WRITES_AT_ONCE: usize = 32;

pub struct Hall {
    pub store: Store,
    pub signer: Signer,
    /// A room lasts while a socket, a request or a bot holds it, so an idle battle takes no memory.
    rooms: Mutex<HashMap<BattleId, Weak<Room>>>,
    /// One for each core, for work that only answers a question.
    clerks: Arc<Semaphore>,
    /// As many again, for work that holds a whole record in memory.
    archivists: Arc<Semaphore>,
    /// Twice as many, for writes on threads of their own. Each thread keeps a megabyte or more.
    scribes: Semaphore,
    /// For writes, from deciding to announcing.
    pens: Semaphore,
    thinkers: Thinkers,
    pub heavy: Lanes,
    /// A bot may think about a heavy battle for minutes.
    heavy_thinker: Thinkers,
    time: Timekeeper,
}

impl Hall {
    /// No deadline is met, and no bot is woken, until `keep_time` is called.
    pub async fn open(store: Store) -> Result<Arc<Self>, StoreError> {
        let signer = Signer::new(store.key_seed(random()).await?);
        // However many bots are thinking, a core is left for everything else.
        let (clerks, thinkers) = (Semaphore::new(cores()), Thinkers::new(cores() - 1));
        let (rooms, archivists) = (Mutex::default(), Semaphore::new(cores()));
        let time = Timekeeper::new(store.now().await?);
        let (scribes, pens) = (Semaphore::new(2 * cores()), Semaphore::new(WRITES_AT_ONCE));
        Ok(Arc::new(Self {
            store,
            signer,
            rooms,
            clerks: clerks.into(),
            archivists: archivists.into(),
            scribes,
            pens,
            thinkers,
            heavy: Lanes::default(),
            heavy_thinker: Thinkers::new(1),
            time,
        }))
    }

    pub fn key(&self) -> PublicKey {
        self.signer.key()
    }

    pub async fn summary(&self, secret: Pass) -> Result<Option<Summary>, Cause> {
        let Some(battle) = self.store.find(secret).await? else { return Ok(None) };
        let (headline, seating) = self.store.glance(battle).await?;
        let seat = seating.held_by(secret).ok();
        Ok(seat.map(|seat| seating.summary(battle, seat, headline, self.now())))
    }

    /// The name and the text of the file that a seat may download.
    pub async fn export(self: &Arc<Self>, secret: Pass) -> Result<(String, String), Cause> {
        let id = self.store.find(secret).await?.ok_or(Cause::UnknownSeat)?;
        let battle = self.store.load(id).await?;
        let seat = battle.seating.held_by(secret)?.id;
        let name = match seat.side().filter(|_| !battle.seating.is_over) {
            Some(side) => format!("tinfield-{id}-{}-view.jsonl", side.name()),
            None => format!("tinfield-{id}.jsonl"),
        };
        let lines = self
            .consult(battle.into(), move |battle, lines, signer| battle.export(lines, seat, signer))
            .await?;
        Ok((name, lines.map_err(fault)?.join("\n") + "\n"))
    }

    /// Opens a battle anew after it has been brought back from a backup, unless it is over.
    pub async fn restored(self: &Arc<Self>, id: BattleId) -> Result<(), Cause> {
        self.room_of(id).submit(Request::Restore).await.map(drop)
    }

    /// The room of the battle that a secret belongs to.
    pub async fn room(self: &Arc<Self>, secret: Pass) -> Result<Arc<Room>, Cause> {
        Ok(self.room_of(self.store.find(secret).await?.ok_or(Cause::UnknownSeat)?))
    }

    /// The room of a battle, if somebody is at it here.
    pub fn open_room(&self, id: BattleId) -> Option<Arc<Room>> {
        self.rooms().get(&id).and_then(Weak::upgrade)
    }

    pub fn open_rooms(&self) -> Vec<BattleId> {
        self.rooms().keys().copied().collect()
    }

    fn room_of(self: &Arc<Self>, id: BattleId) -> Arc<Room> {
        let mut rooms = self.rooms();
        rooms.get(&id).and_then(Weak::upgrade).unwrap_or_else(|| {
            let room = Arc::new(Room::new(self.clone(), id));
            rooms.insert(id, Arc::downgrade(&room));
            room
        })
    }

    /// Forgets a room that has emptied, unless another has been opened in its place.
    fn forget(&self, id: BattleId) {
        let mut rooms = self.rooms();
        if rooms.get(&id).is_some_and(|room| room.strong_count() == 0) {
            rooms.remove(&id);
            tracing::debug!(battle = %id, "unloaded");
        }
    }

    fn rooms(&self) -> MutexGuard<'_, HashMap<BattleId, Weak<Room>>> {
        self.rooms.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl From<StoreError> for Cause {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::SecretInUse => Self::SecretInUse,
            StoreError::Damaged(_) => fault(error),
            StoreError::Conflict | StoreError::Database(_) => {
                tracing::error!(%error, "the database failed");
                Self::Unavailable
            }
        }
    }
}

//! The archive holds the battles that somebody is looking back over. It changes none of them.

mod brought;
mod dossier;
mod leaf;
mod questions;
mod shelf;

use std::sync::Arc;

pub use dossier::{Dossier, check_text};
pub use shelf::Label;
use shelf::Shelf;
use tinfield_protocol::limits::{READ_WITHIN, UPLOAD_BYTES_IN_HAND, WAIT_IN_THE_ARCHIVE};
use tinfield_protocol::{BattleId, Cause, MemberId};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::task::spawn_blocking;
use tokio::time::timeout;

use crate::battle::Pass;
use crate::hall::Hall;

pub struct Archive {
    hall: Arc<Hall>,
    shelf: Shelf,
    /// A permit for each byte of an upload, from its arrival until it has been read.
    room: Arc<Semaphore>,
    /// Strangers' files have desks of their own, so they hold up no battle that was fought here.
    files: Desks,
    battles: Desks,
}

#[derive(Default)]
struct Desks {
    /// For work that goes through a whole record.
    reading: Desk,
    answering: Desk,
}

/// Does one piece of work at a time.
struct Desk(Arc<Semaphore>);

impl Default for Desk {
    fn default() -> Self {
        Self(Arc::new(Semaphore::new(1)))
    }
}

impl Desk {
    async fn take(&self) -> Result<Turn, Cause> {
        let turn = timeout(WAIT_IN_THE_ARCHIVE, self.0.clone().acquire_owned()).await;
        turn.ok().and_then(Result::ok).map(Turn).ok_or(Cause::Busy)
    }
}

struct Turn(OwnedSemaphorePermit);

impl Turn {
    /// The desk stays taken until the work is done, even if whoever asked has hung up. Anyone can sign
    /// a record that the rules cannot run on, so a panic is the record's fault.
    async fn work<T: Send + 'static>(
        self,
        work: impl FnOnce() -> Result<T, Cause> + Send + 'static,
    ) -> Result<T, Cause> {
        let Self(permit) = self;
        spawn_blocking(move || (work(), permit).0).await.unwrap_or(Err(Cause::Unfit))
    }
}

/// A file on its way in, with the room that it takes.
#[derive(Default)]
pub struct Upload {
    pub bytes: Vec<u8>,
    room: Option<OwnedSemaphorePermit>,
}

impl Archive {
    pub fn new(hall: Arc<Hall>) -> Self {
        let (shelf, files, battles) = Default::default();
        Self { hall, shelf, room: Arc::new(Semaphore::new(UPLOAD_BYTES_IN_HAND)), files, battles }
    }

    pub fn add_to(&self, upload: &mut Upload, bytes: &[u8]) -> Result<(), Cause> {
        // One that is refused gives up its room at once, or the next would be refused as well.
        let taken = upload.room.take();
        let room = self.room.clone().try_acquire_many_owned(bytes.len() as u32);
        let mut room = room.map_err(|_| Cause::Busy)?;
        if let Some(taken) = taken {
            room.merge(taken);
        }
        upload.room = Some(room);
        upload.bytes.extend(bytes);
        Ok(())
    }

    /// A file that was brought, a battle that is over, or for a seat its own view of one that is not.
    /// To anyone else, an unfinished battle is one that does not exist, and so is a closed one that
    /// its campaign has not released to him.
    pub async fn open(
        self: &Arc<Self>,
        id: BattleId,
        secret: Option<Pass>,
        member: Option<MemberId>,
    ) -> Result<Arc<Dossier>, Cause> {
        if let Some(dossier) = self.shelf.find(Label::File(id)) {
            return Ok(dossier);
        }
        let store = &self.hall.store;
        if !store.has(id).await? {
            return self.recall(id).await;
        }
        let (headline, seating) = store.glance(id).await?;
        let seat = secret.and_then(|secret| Some((secret, seating.held_by(secret).ok()?.id)));
        if let (Some(closed), None) = (&seating.closed, seat) {
            let member = member.ok_or(Cause::UnknownReview)?;
            if seating.seat_of(member, None).is_err()
                && !store.is_reader(id, closed, member).await?
            {
                return Err(Cause::UnknownReview);
            }
        }
        let (label, secret) = match seat {
            _ if headline.outcome.is_some() => (Label::Battle(id), None),
            Some((secret, seat)) => (Label::Seat(id, seat, headline.at.0), Some(secret)),
            None => return Err(Cause::UnknownReview),
        };
        if let Some(dossier) = self.shelf.find(label) {
            return Ok(dossier);
        }
        // Only one record at a time is fetched whole.
        let turn = self.battles.reading.take().await?;
        if let Some(dossier) = self.shelf.find(label) {
            return Ok(dossier);
        }
        // A seat's dossier is made from its own download, so no secret is ever in it.
        let text = match secret {
            Some(secret) => self.hall.export(secret).await?.1,
            None => store.lines(&store.load(id).await?).await?.join("\n") + "\n",
        };
        let (archive, campaign) = (self.clone(), seating.closed.map(|closed| closed.campaign));
        turn.work(move || archive.shelve(label, campaign, || Ok(text))).await
    }

    /// Answers a question about one step.
    pub async fn ask<T: Send + 'static>(
        &self,
        dossier: Arc<Dossier>,
        question: impl FnOnce(&Dossier) -> Result<T, Cause> + Send + 'static,
    ) -> Result<T, Cause> {
        self.desks(&dossier).answering.take().await?.work(move || question(&dossier)).await
    }

    /// Answers a question that takes the whole record.
    pub async fn study<T: Send + 'static>(
        &self,
        dossier: Arc<Dossier>,
        question: impl FnOnce(&Dossier) -> Result<T, Cause> + Send + 'static,
    ) -> Result<T, Cause> {
        self.desks(&dossier).reading.take().await?.work(move || question(&dossier)).await
    }

    /// Holds a whole record to a file that somebody has brought.
    pub async fn compare<T: Send + 'static>(
        &self,
        dossier: Arc<Dossier>,
        question: impl FnOnce(&Dossier) -> Result<T, Cause> + Send + 'static,
    ) -> Result<T, Cause> {
        self.files.reading.take().await?.work(move || question(&dossier)).await
    }

    fn desks(&self, dossier: &Dossier) -> &Desks {
        if dossier.review.uploaded { &self.files } else { &self.battles }
    }

    /// Somebody else may have had it read while this request waited for the desk.
    fn shelve<T: AsRef<str>>(
        &self,
        label: Label,
        campaign: Option<BattleId>,
        text: impl FnOnce() -> Result<T, Cause>,
    ) -> Result<Arc<Dossier>, Cause> {
        if let Some(dossier) = self.shelf.find(label) {
            return Ok(dossier);
        }
        let mut dossier = Dossier::read(label, text()?.as_ref(), self.hall.key(), READ_WITHIN)?;
        dossier.review.campaign = campaign;
        let dossier = Arc::new(dossier);
        self.shelf.put(label, dossier.clone(), dossier.bytes());
        Ok(dossier)
    }
}

#[cfg(test)]
mod tests;

//! Those who watch a battle. They hear of its steps and of nothing in between.

use std::sync::Arc;

use axum::extract::ws::Utf8Bytes;
use tinfield_protocol::limits::{MESSAGES_QUEUED, SPECTATORS};
use tinfield_protocol::record::{Flaw, Page, Reader, Unsound};
use tinfield_protocol::{Cause, SpectatorMessage, Telling, Ticket, to_json};
use tokio::sync::mpsc;

use super::{Inbox, Room};
use crate::battle::{Battle, Pass};
use crate::hall::Hall;
use crate::hall::work::fault;

#[derive(Default)]
pub(super) struct Gallery(Vec<mpsc::Sender<Utf8Bytes>>);

impl Gallery {
    /// One who has left or fallen behind is dropped.
    pub fn show(&mut self, battle: &Battle, pages: &[Page]) {
        for page in pages {
            if self.0.is_empty() {
                return;
            }
            let step = Box::new(page.for_spectators(&battle.header));
            let text = Utf8Bytes::from(to_json(&SpectatorMessage::Step { step }));
            self.0.retain(|outbox| outbox.try_send(text.clone()).is_ok());
        }
    }

    fn admit(&mut self) -> Result<Inbox, Cause> {
        self.0.retain(|outbox| !outbox.is_closed());
        if self.0.len() >= SPECTATORS {
            return Err(Cause::TooMany { most: SPECTATORS as u32 });
        }
        let (outbox, inbox) = mpsc::channel(MESSAGES_QUEUED);
        self.0.push(outbox);
        Ok(inbox)
    }
}

impl Hall {
    /// Both seats are given the same one, so it does not tell who asked.
    pub async fn ticket(&self, secret: Pass) -> Result<Ticket, Cause> {
        Ok(self.signer.ticket(self.store.find(secret).await?.ok_or(Cause::UnknownSeat)?))
    }

    pub fn room_to_watch(self: &Arc<Self>, ticket: Ticket) -> Result<Arc<Room>, Cause> {
        Ok(self.room_of(self.signer.admits(ticket).ok_or(Cause::UnknownInvitation)?))
    }
}

impl Room {
    /// Admits a spectator. His inbox gets every step after those in the answer.
    pub async fn watch(&self, have: u32) -> Result<(SpectatorMessage, Inbox), Cause> {
        let mut inside = self.inside.lock().await;
        let battle = self.refresh(&mut inside).await?;
        let inbox = inside.gallery.admit()?;
        drop(inside);

        let (scenario, mut steps) = (battle.header.scenario.clone(), Vec::new());
        if battle.has_reports_from(have) {
            let _turn = self.catching_up.lock().await;
            let lines = self.hall.store.lines(&battle).await?;
            steps = self.hall.answer(move |_| steps_from(have, &lines)).await?.map_err(fault)?;
        }
        Ok((SpectatorMessage::Watching { battle: self.id, scenario, steps }, inbox))
    }
}

fn steps_from(from: u32, lines: &[String]) -> Result<Vec<Telling>, Unsound> {
    let reader = Reader::trusting(lines.iter().map(String::as_str))?;
    let header = reader.header.clone();
    let fought = reader.filter(|page| match page {
        Ok(page) => page.opening.number >= from,
        Err(unsound) => unsound.flaw != Flaw::Incomplete,
    });
    fought.map(|page| Ok(page?.for_spectators(&header))).collect()
}

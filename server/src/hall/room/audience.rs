//! The sockets in a room. One that has left, fallen behind or lost its right to listen is dropped.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use tinfield_protocol::limits::{MESSAGES_QUEUED, SOCKETS_A_SEAT, SPECTATORS};
use tinfield_protocol::{Cause, SeatId, ServerMessage, Signer, to_json};
use tokio::sync::mpsc::error::TrySendError;
use tokio::sync::mpsc::{self, Sender};

use super::{Inbox, Text};
use crate::battle::{Battle, Change, Pass};

#[derive(Default)]
pub struct Audience {
    listeners: Vec<Listener>,
    /// Each with the edition of his ticket.
    spectators: Vec<(u32, Sender<Text>)>,
}

struct Listener {
    seat: SeatId,
    secret: Pass,
    outbox: Sender<Text>,
    /// Whether it has been told who is present.
    is_introduced: bool,
}

/// Whom news has to be written for.
pub struct Who {
    pub seats: BTreeSet<SeatId>,
    spectators: bool,
}

#[derive(Default)]
pub struct News {
    seats: BTreeMap<SeatId, Vec<Text>>,
    spectators: Vec<Text>,
}

impl News {
    pub fn of(change: &Change, who: &Who, signer: &Signer) -> Self {
        Self {
            seats: who
                .seats
                .iter()
                .map(|&seat| (seat, texts(&change.news(seat, signer))))
                .collect(),
            spectators: if who.spectators { texts(&change.for_spectators()) } else { Vec::new() },
        }
    }
}

fn texts(messages: &[impl Serialize]) -> Vec<Text> {
    messages.iter().map(|message| to_json(message).into()).collect()
}

impl Audience {
    pub fn is_empty(&self) -> bool {
        self.listeners.is_empty() && self.spectators.is_empty()
    }

    pub fn who(&mut self) -> Who {
        self.listeners.retain(|listener| !listener.outbox.is_closed());
        let seats = self.listeners.iter().map(|listener| listener.seat).collect();
        Who { seats, spectators: !self.spectators.is_empty() }
    }

    pub fn seat(&mut self, seat: SeatId, secret: Pass) -> Result<Inbox, Cause> {
        let sockets = self.listeners.iter().filter(|it| it.seat == seat && !it.outbox.is_closed());
        if sockets.count() >= SOCKETS_A_SEAT {
            return Err(Cause::TooMany { most: SOCKETS_A_SEAT as u32 });
        }
        let (outbox, inbox) = mpsc::channel(MESSAGES_QUEUED);
        self.listeners.push(Listener { seat, secret, outbox, is_introduced: false });
        Ok(inbox)
    }

    pub fn admit(&mut self, edition: u32) -> Result<Inbox, Cause> {
        self.spectators.retain(|(_, outbox)| !outbox.is_closed());
        if self.spectators.len() >= SPECTATORS {
            return Err(Cause::TooMany { most: SPECTATORS as u32 });
        }
        let (outbox, inbox) = mpsc::channel(MESSAGES_QUEUED);
        self.spectators.push((edition, outbox));
        Ok(inbox)
    }

    pub fn tell(&mut self, battle: &Battle, news: &News) {
        let seating = &battle.seating;
        self.listeners.retain(|listener| {
            seating.held_by(listener.secret).is_ok_and(|seat| seat.id == listener.seat)
                && send(&listener.outbox, news.seats.get(&listener.seat).map_or(&[], Vec::as_slice))
        });
        self.spectators.retain(|(edition, outbox)| {
            *edition == seating.ticket && send(outbox, &news.spectators)
        });
    }

    /// Something that is not kept, for some of the seats.
    pub fn mention(&mut self, message: &ServerMessage, reaches: impl Fn(SeatId) -> bool) {
        let text = [to_json(message).into()];
        self.listeners.retain(|listener| !reaches(listener.seat) || send(&listener.outbox, &text));
    }

    /// Says who is present: to everyone if that has changed, and otherwise to newcomers.
    pub fn introduce(&mut self, present: &BTreeSet<SeatId>, has_changed: bool) {
        let present = || ServerMessage::Presence { present: present.iter().copied().collect() };
        self.listeners.retain_mut(|listener| {
            let knows = std::mem::replace(&mut listener.is_introduced, true) && !has_changed;
            knows || send(&listener.outbox, &texts(&[present()]))
        });
    }
}

/// Whether the socket is still with us.
fn send(outbox: &Sender<Text>, texts: &[Text]) -> bool {
    let sent = texts.iter().try_for_each(|text| outbox.try_send(text.clone()));
    if let Err(TrySendError::Full(_)) = sent {
        tracing::info!("a socket fell behind, and was dropped");
    }
    sent.is_ok()
}

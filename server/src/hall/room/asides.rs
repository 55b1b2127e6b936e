//! What is never stored: who is present, and what they point at. Servers tell each other directly,
//! and any of it may be lost.

use std::collections::{BTreeSet, HashMap};

use serde::{Deserialize, Serialize};
use tinfield_protocol::{Cause, Channel, Mark, SeatId, ServerMessage, to_json};

use super::{Inside, Room};
use crate::battle::Pass;
use crate::store::{PeerId, Signal};

/// A server that has not spoken of a room for so many heartbeats is taken to have nobody in it.
const BEATS_REMEMBERED: u8 = 3;

#[derive(Default)]
pub struct Presence {
    /// What the other servers, and the sockets, were last told.
    here: BTreeSet<SeatId>,
    everywhere: BTreeSet<SeatId>,
    /// Who is at each of the other servers, and how many heartbeats ago it said so.
    peers: HashMap<PeerId, (BTreeSet<SeatId>, u8)>,
}

#[derive(Serialize, Deserialize)]
enum Aside {
    Present(BTreeSet<SeatId>),
    Pointed { seat: SeatId, channel: Channel, mark: Mark },
}

impl Room {
    pub async fn point(&self, secret: Pass, channel: Channel, mark: Mark) -> Result<(), Cause> {
        let mut inside = self.inside.lock().await;
        let battle = self.cached(&mut inside).await?;
        let seat = battle.seating.held_by(secret)?.id;
        battle.may_speak(seat, channel, Some(mark))?;
        self.signal(&Aside::Pointed { seat, channel, mark });
        show(&mut inside, seat, channel, mark);
        Ok(())
    }

    /// After a socket has dropped its inbox.
    pub async fn leave(&self) {
        self.call_the_roll(&mut *self.inside.lock().await);
    }

    /// Takes in what another server has said aside.
    pub async fn overhear(&self, from: PeerId, aside: &str) {
        let mut inside = self.inside.lock().await;
        match serde_json::from_str(aside) {
            Ok(Aside::Pointed { seat, channel, mark }) => show(&mut inside, seat, channel, mark),
            Ok(Aside::Present(seats)) if seats.is_empty() => {
                drop(inside.presence.peers.remove(&from))
            }
            Ok(Aside::Present(seats)) => {
                if inside.presence.peers.insert(from, (seats, 0)).is_none() {
                    self.repeat(&inside.presence);
                }
            }
            Err(error) => tracing::debug!(%error, "another server was not understood"),
        }
        self.call_the_roll(&mut inside);
    }

    /// To be called every few seconds. It makes good lost signals and dead servers.
    pub async fn heartbeat(&self) {
        let mut inside = self.inside.lock().await;
        inside.presence.peers.retain(|_, (_, age)| {
            *age += 1;
            *age <= BEATS_REMEMBERED
        });
        self.repeat(&inside.presence);
        self.call_the_roll(&mut inside);
    }

    /// Tells the sockets and the other servers of any change in who is present.
    pub(super) fn call_the_roll(&self, Inside { audience, presence, .. }: &mut Inside) {
        let here = audience.who().seats;
        if here != presence.here {
            self.signal(&Aside::Present(here.clone()));
            presence.here = here;
        }
        let elsewhere = presence.peers.values().flat_map(|(seats, _)| seats);
        let everywhere = presence.here.iter().chain(elsewhere).copied().collect();
        audience.introduce(&everywhere, everywhere != presence.everywhere);
        presence.everywhere = everywhere;
    }

    fn repeat(&self, presence: &Presence) {
        if !presence.here.is_empty() {
            self.signal(&Aside::Present(presence.here.clone()));
        }
    }

    fn signal(&self, aside: &Aside) {
        self.hall.store.signal(Signal::Aside(self.id, to_json(aside)));
    }
}

fn show(inside: &mut Inside, seat: SeatId, channel: Channel, mark: Mark) {
    let pointed = ServerMessage::Pointed { seat, channel, mark };
    inside.audience.mention(&pointed, |listener| channel.reaches(listener));
}

//! A spectator's websocket. It only listens.

use std::convert::Infallible;

use axum::extract::ws::Message;
use tinfield_protocol::limits::PING_EVERY;
use tinfield_protocol::{Cause, Ticket, to_json};
use tokio::time::{Instant, MissedTickBehavior, interval_at};

use super::{End, Site, Wire};

pub(super) async fn attend(
    site: &Site,
    wire: &mut Wire,
    ticket: Ticket,
    have: u32,
) -> Result<Infallible, End> {
    // The room lasts while it is held, and the inbox while the room does.
    let room = site.hall.room_to_watch(ticket).map_err(End::Refused)?;
    let (watching, mut inbox) = room.watch(have).await.map_err(End::Refused)?;
    wire.send(Message::text(to_json(&watching))).await?;

    let mut pings = interval_at(Instant::now() + PING_EVERY, PING_EVERY);
    pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let mut silent = false;
    loop {
        tokio::select! {
            biased;
            () = site.stopping.cancelled() => return Err(End::Stopping),
            step = inbox.recv() => wire.send(Message::Text(step.ok_or(End::Behind)?)).await?,
            frame = wire.receive() => match frame? {
                Some(_) => return Err(End::Refused(Cause::UnknownSeat)),
                None => silent = false,
            },
            _ = pings.tick() => {
                if std::mem::replace(&mut silent, true) {
                    return Err(End::Gone);
                }
                wire.send(Message::Ping(Default::default())).await?;
            }
        }
    }
}

//! A spectator's websocket. It only listens, and asks for what it has missed.

use std::convert::Infallible;
use std::time::Duration;

use tinfield_protocol::{Cause, ClientMessage, Hash, SpectatorMessage, Ticket};
use tokio::time::sleep;

use super::{End, Frame, Site, Wire, converse};
use crate::battle::Pass;

pub(super) async fn attend(
    site: &Site,
    wire: &mut Wire,
    ticket: Ticket,
    have: u32,
) -> Result<Infallible, End> {
    // The room lasts while it is held, and the inbox while the room does.
    let (room, edition) = site.hall.room_to_watch(ticket)?;
    let (watching, inbox) = Box::pin(room.watch(edition, have)).await?;
    wire.say(&watching).await?;
    drop(watching);
    let room = &room;
    let answer = |frame: Frame| async move {
        match frame.message {
            Ok(ClientMessage::Ping { id }) => {
                Ok(SpectatorMessage::Pong { id, now: site.hall.now() })
            }
            Ok(ClientMessage::Earlier { id, before }) => {
                wait_for_turn(site, ticket).await;
                Ok(SpectatorMessage::Steps {
                    id,
                    steps: room.watch_earlier(edition, before).await?,
                })
            }
            _ => Err(Cause::UnknownSeat.into()),
        }
    };
    match converse(site, wire, inbox, answer).await {
        Err(End::Behind) if room.battle().await.is_ok_and(|it| it.seating.ticket != edition) => {
            Err(Cause::UnknownInvitation.into())
        }
        end => end,
    }
}

/// A ticket's holders share the rate of one seat. None is refused for what the others have asked.
async fn wait_for_turn(site: &Site, ticket: Ticket) {
    let gallery = Pass(Hash::of(&[&ticket.0]));
    while let Err(Cause::RateLimited { retry_after_ms }) = site.rates.message(gallery) {
        sleep(Duration::from_millis(retry_after_ms.into())).await;
    }
}

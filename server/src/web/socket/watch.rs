//! A spectator's websocket. It only listens.

use std::convert::Infallible;

use tinfield_protocol::{Cause, ClientMessage, SpectatorMessage, Ticket};

use super::{End, Frame, Site, Wire, converse};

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
    let answer = |frame: Frame| async move {
        match frame.message {
            Ok(ClientMessage::Ping { id }) => {
                Ok(SpectatorMessage::Pong { id, now: site.hall.now() })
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

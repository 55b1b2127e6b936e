//! One websocket, from its hello to its close.

mod guest;
mod watch;
mod wire;

use std::convert::Infallible;
use std::sync::Arc;

use axum::extract::State;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{Message, WebSocketUpgrade};
use axum::response::Response;
use guest::Guest;
use serde::Serialize;
use tinfield_protocol::limits::{HELLO_WITHIN, MESSAGE_BYTES, PING_EVERY};
use tinfield_protocol::{Cause, ClientMessage};
use tokio::time::{Instant, MissedTickBehavior, interval_at, timeout};
use wire::{End, Frame, Wire};

use super::Site;
use super::reply::Refused;
use crate::hall::Inbox;

/// The library's own buffer of 128 KB would be most of the memory that a battle takes.
const READ_BUFFER_BYTES: usize = 4 << 10;

pub async fn upgrade(
    State(site): State<Arc<Site>>,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, Refused> {
    let upgrade = upgrade
        .map_err(Cause::malformed)?
        .read_buffer_size(READ_BUFFER_BYTES)
        .write_buffer_size(0)
        .max_frame_size(MESSAGE_BYTES)
        .max_message_size(MESSAGE_BYTES);
    Ok(upgrade.on_upgrade(|socket| site.sockets.clone().track_future(attend(site, Wire(socket)))))
}

async fn attend(site: Arc<Site>, mut wire: Wire) {
    let Err(end) = greet(&site, &mut wire).await;
    // There is nobody to tell if the farewell cannot be sent.
    let _ = wire.close(end).await;
}

async fn greet(site: &Site, wire: &mut Wire) -> Result<Infallible, End> {
    let first = timeout(HELLO_WITHIN, async {
        loop {
            if let Some(frame) = wire.receive().await? {
                return Ok(frame);
            }
        }
    });
    let first = site.stopping.run_until_cancelled(first).await.ok_or(End::Stopping)?;
    let first = first.unwrap_or(Err(End::Refused(Cause::HelloFirst)))?;
    match first.message? {
        ClientMessage::Hello { secret, have } => {
            Guest::attend(site, wire, secret.into(), have).await
        }
        ClientMessage::Watch { ticket, have } => watch::attend(site, wire, ticket, have).await,
        _ => Err(Cause::HelloFirst.into()),
    }
}

/// Passes on the news and answers each message in turn, until the socket has to close.
async fn converse<Answering: Future<Output = Result<impl Serialize + Sync, End>>>(
    site: &Site,
    wire: &mut Wire,
    mut inbox: Inbox,
    answer: impl Fn(Frame) -> Answering,
) -> Result<Infallible, End> {
    let mut pings = interval_at(Instant::now() + PING_EVERY, PING_EVERY);
    pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let mut silent = false;
    loop {
        tokio::select! {
            biased;
            () = site.stopping.cancelled() => return Err(End::Stopping),
            news = inbox.recv() => wire.send(Message::Text(news.ok_or(End::Behind)?)).await?,
            frame = wire.receive() => {
                silent = false;
                let Some(frame) = frame? else { continue };
                let answer = answer(frame).await?;
                // What a command changed comes before its acknowledgement.
                while let Ok(news) = inbox.try_recv() {
                    wire.send(Message::Text(news)).await?;
                }
                wire.say(&answer).await?;
            }
            _ = pings.tick() => {
                if std::mem::replace(&mut silent, true) {
                    return Err(End::Gone);
                }
                wire.send(Message::Ping(Default::default())).await?;
            }
        }
    }
}

//! One websocket, from its hello to its close.

mod guest;
mod lean;
mod watch;
mod wire;

use std::convert::Infallible;
use std::iter::{from_fn, once};
use std::sync::Arc;

use axum::body::Body;
use axum::extract::{Request, State};
use axum::response::Response;
use guest::Guest;
use serde::Serialize;
use tinfield_protocol::limits::{HELLO_WITHIN, PING_EVERY};
use tinfield_protocol::{Cause, ClientMessage, to_json};
use tokio::time::{Instant, MissedTickBehavior, interval_at, timeout};
use tungstenite::handshake::server::create_response_with_body;
use wire::{End, Frame, Wire};

use super::Site;
use super::reply::Refused;
use crate::hall::{Inbox, Text};

pub async fn upgrade(
    State(site): State<Arc<Site>>,
    mut request: Request,
) -> Result<Response, Refused> {
    let response = create_response_with_body(&request, Body::empty).map_err(Cause::malformed)?;
    let upgraded = hyper::upgrade::on(&mut request);
    tokio::spawn(async move {
        let Ok(upgraded) = upgraded.await else { return };
        let _counted = site.sockets.token();
        attend(&site, Wire::new(upgraded)).await;
    });
    Ok(response)
}

async fn attend(site: &Site, mut wire: Wire) {
    let Err(end) = greet(site, &mut wire).await;
    // There is nobody to tell if the farewell cannot be sent.
    let _ = Box::pin(wire.close(end)).await;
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

fn waiting(inbox: &mut Inbox) -> impl Iterator<Item = Text> {
    from_fn(|| inbox.try_recv().ok())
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
            news = inbox.recv() => {
                let news: Vec<_> = once(news.ok_or(End::Behind)?).chain(waiting(&mut inbox)).collect();
                wire.send(&news).await?;
            }
            frame = wire.receive() => {
                silent = false;
                let Some(frame) = frame? else { continue };
                // A socket is idle for most of its life, and need keep no room for this.
                let answer = to_json(&Box::pin(answer(frame)).await?).into();
                // What a command changed comes before its acknowledgement.
                let news: Vec<_> = waiting(&mut inbox).chain([answer]).collect();
                wire.send(&news).await?;
            }
            _ = pings.tick() => {
                if std::mem::replace(&mut silent, true) {
                    return Err(End::Gone);
                }
                wire.ping().await?;
            }
        }
    }
}

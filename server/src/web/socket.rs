//! One websocket, from its hello to its close.

mod watch;

use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code};
use axum::response::Response;
use serde::Deserialize;
use tinfield_protocol::limits::{HELLO_WITHIN, ID_BYTES, MESSAGE_BYTES, PING_EVERY, SEND_WITHIN};
use tinfield_protocol::rules::{self, Scenario, View};
use tinfield_protocol::{Cause, ClientMessage, Refusal, ServerMessage, to_json};
use tokio::time::{Instant, MissedTickBehavior, interval_at, sleep, timeout};
use tracing::Instrument;

use super::Site;
use super::reply::Refused;
use crate::battle::{Battle, Instruction, Pass, Request};
use crate::hall::{Inbox, Room};

/// The library's own buffer of 128 KB would be most of the memory that a battle takes.
const READ_BUFFER_BYTES: usize = 4 << 10;
/// Closing on unread input resets the connection, so the client gets this long to read why.
const LINGER: Duration = Duration::from_secs(1);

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

/// Why a socket is closed.
enum End {
    /// The client has left, or does not answer.
    Gone,
    Refused(Cause),
    /// It has missed something, and should come back for a new welcome.
    Behind,
    Stopping,
}

async fn attend(site: Arc<Site>, mut wire: Wire) {
    let end = match greet(&site, &mut wire).await {
        Ok((guest, inbox)) => {
            let span = tracing::info_span!("socket", battle = %guest.room.id);
            let Err(end) = guest.converse(&mut wire, inbox).instrument(span).await;
            end
        }
        Err(end) => end,
    };
    // There is nobody to tell if the farewell cannot be sent.
    let _ = wire.close(end).await;
}

async fn greet(site: &Arc<Site>, wire: &mut Wire) -> Result<(Guest, Inbox), End> {
    let first = timeout(HELLO_WITHIN, async {
        loop {
            if let Some(frame) = wire.receive().await? {
                return Ok(frame);
            }
        }
    });
    let first = site.stopping.run_until_cancelled(first).await.ok_or(End::Stopping)?;
    let first = first.unwrap_or(Err(End::Refused(Cause::HelloFirst)))?;
    let (secret, have) = match first.message.map_err(End::Refused)? {
        ClientMessage::Hello { secret, have } => (secret, have),
        ClientMessage::Watch { ticket, have } => {
            let Err(end) = watch::attend(site, wire, ticket, have).await;
            return Err(end);
        }
        _ => return Err(End::Refused(Cause::HelloFirst)),
    };
    let secret = Pass::from(secret);
    let room = site.hall.room(secret).await.and_then(|room| room.ok_or(Cause::UnknownSeat));
    let room = room.map_err(End::Refused)?;
    let entered =
        room.enter(secret, have).instrument(tracing::info_span!("hello", battle = %room.id));
    let (welcome, inbox) = entered.await.map_err(End::Refused)?;
    wire.say(&welcome).await?;
    Ok((Guest { site: site.clone(), room, secret }, inbox))
}

/// A socket that has a seat.
struct Guest {
    site: Arc<Site>,
    room: Arc<Room>,
    secret: Pass,
}

impl Guest {
    async fn converse(
        &self,
        wire: &mut Wire,
        mut inbox: Inbox,
    ) -> Result<std::convert::Infallible, End> {
        let mut pings = interval_at(Instant::now() + PING_EVERY, PING_EVERY);
        pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let mut silent = false;
        loop {
            tokio::select! {
                biased;
                () = self.site.stopping.cancelled() => return Err(End::Stopping),
                news = inbox.recv() => wire.send(Message::Text(news.ok_or(End::Behind)?)).await?,
                frame = wire.receive() => {
                    silent = false;
                    let Some(Frame { id, message }) = frame? else { continue };
                    let answer = self.answer(message).await;
                    // What a command changed comes before its acknowledgement.
                    while let Ok(news) = inbox.try_recv() {
                        wire.send(Message::Text(news)).await?;
                    }
                    wire.say(&answer.unwrap_or_else(|cause| refused(id, cause))).await?;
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

    async fn answer(&self, message: Result<ClientMessage, Cause>) -> Result<ServerMessage, Cause> {
        let secret = self.secret;
        self.site.rates.message(secret)?;
        match message? {
            ClientMessage::Hello { .. } | ClientMessage::Watch { .. } => Err(Cause::HelloFirst),
            ClientMessage::Options { id } => {
                let battle = self.room.battle().await?;
                let opening = battle.opening()?.number;
                let options = self.ponder(battle, rules::all_options);
                Ok(ServerMessage::Options { id, opening, options: options.await? })
            }
            ClientMessage::Preview { id, opening, orders } => {
                let battle = self.room.battle().await?;
                battle.awaits(opening)?;
                let preview = self
                    .ponder(battle, move |scenario, view| rules::preview(scenario, view, &orders));
                Ok(ServerMessage::Preview { id, opening, preview: preview.await? })
            }
            ClientMessage::Advise { id, opening, query } => {
                let battle = self.room.battle().await?;
                battle.awaits(opening)?;
                let advice = self
                    .ponder(battle, move |scenario, view| rules::advise(scenario, view, &query));
                Ok(ServerMessage::Advice { id, opening, advice: advice.await? })
            }
            ClientMessage::Alerts { id, opening } => {
                let alerts = self.room.alerts(secret, opening).await?;
                Ok(ServerMessage::Alerts { id, opening, alerts })
            }
            ClientMessage::Command { id, opening, revision, command } => {
                let instruction = Instruction { id: id.clone(), opening, revision, command };
                let battle = self.room.submit(Request::Command { secret, instruction }).await?;
                let revision = battle.seating.seat(secret)?.desk.revision;
                Ok(ServerMessage::Accepted { id, revision })
            }
        }
    }

    /// Works something out from the seat's view alone, so that it can give away nothing else.
    async fn ponder<T: Send + 'static>(
        &self,
        battle: Arc<Battle>,
        work: impl FnOnce(&Scenario, &View) -> T + Send + 'static,
    ) -> Result<T, Cause> {
        let side = battle.seating.seat(self.secret)?.side;
        self.site.hall.answer(move |_| work(battle.scenario(), &battle.view(side))).await
    }
}

fn refused(id: Option<String>, cause: Cause) -> ServerMessage {
    ServerMessage::Refused { id, refusal: Refusal::from(cause) }
}

/// A message from the client, with its id even if the rest cannot be read.
struct Frame {
    id: Option<String>,
    message: Result<ClientMessage, Cause>,
}

impl Frame {
    fn parse(text: &str) -> Self {
        #[derive(Deserialize)]
        struct Labelled {
            id: String,
        }
        let id = serde_json::from_str(text).ok().map(|Labelled { id }| id);
        if id.as_ref().is_some_and(|id| id.len() > ID_BYTES) {
            return Self::malformed(&format!("the id is longer than {ID_BYTES} bytes"));
        }
        Self { id, message: serde_json::from_str(text).map_err(Cause::malformed) }
    }

    fn malformed(detail: &str) -> Self {
        Self { id: None, message: Err(Cause::malformed(detail)) }
    }
}

struct Wire(WebSocket);

impl Wire {
    /// The next frame; nothing for a ping or a pong.
    async fn receive(&mut self) -> Result<Option<Frame>, End> {
        use tungstenite::Error::{Capacity, Utf8};
        match self.0.recv().await.ok_or(End::Gone)? {
            Ok(Message::Text(text)) => Ok(Some(Frame::parse(&text))),
            Ok(Message::Binary(_)) => Ok(Some(Frame::malformed("expected a text frame"))),
            // After a close, the next read answers it and ends the stream.
            Ok(Message::Ping(_) | Message::Pong(_) | Message::Close(_)) => Ok(None),
            Err(error) => Err(match error.into_inner().downcast_ref() {
                Some(Capacity(_)) => {
                    End::Refused(Cause::TooLarge { most_bytes: MESSAGE_BYTES as u32 })
                }
                Some(Utf8(_)) => End::Refused(Cause::malformed("the text is not UTF-8")),
                _ => End::Gone,
            }),
        }
    }

    async fn send(&mut self, message: Message) -> Result<(), End> {
        timeout(SEND_WITHIN, self.0.send(message)).await.ok().and_then(Result::ok).ok_or(End::Gone)
    }

    async fn say(&mut self, message: &ServerMessage) -> Result<(), End> {
        self.send(Message::text(to_json(message))).await
    }

    async fn close(mut self, end: End) -> Result<(), End> {
        let (code, reason) = match end {
            End::Gone => return Ok(()),
            End::Behind => (close_code::AGAIN, "reconnect to catch up"),
            End::Stopping => (close_code::RESTART, "the server is stopping"),
            End::Refused(cause) => {
                self.say(&refused(None, cause)).await?;
                (close_code::POLICY, "refused")
            }
        };
        self.send(Message::Close(Some(CloseFrame { code, reason: reason.into() }))).await?;
        if code != close_code::RESTART {
            sleep(LINGER).await;
        }
        Ok(())
    }
}

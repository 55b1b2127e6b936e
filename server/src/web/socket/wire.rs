//! Frames in and out of one websocket.

use std::time::Duration;

use axum::extract::ws::{CloseFrame, Message, WebSocket, close_code};
use serde::{Deserialize, Serialize};
use tinfield_protocol::limits::{ID_BYTES, MESSAGE_BYTES, SEND_WITHIN};
use tinfield_protocol::{Cause, ClientMessage, Refusal, ServerMessage, to_json};
use tokio::time::{sleep, timeout};

/// Closing on unread input resets the connection, so the client gets this long to read why.
const LINGER: Duration = Duration::from_secs(1);

/// Why a socket is closed.
pub enum End {
    /// The client has left, or does not answer.
    Gone,
    Refused(Cause),
    /// It has missed something, and should come back for a new welcome.
    Behind,
    Stopping,
}

impl From<Cause> for End {
    fn from(cause: Cause) -> Self {
        Self::Refused(cause)
    }
}

pub fn refused(id: Option<String>, cause: Cause) -> ServerMessage {
    ServerMessage::Refused { id, refusal: Refusal::from(cause) }
}

/// A message from the client, with its id even if the rest cannot be read.
pub struct Frame {
    pub id: Option<String>,
    pub message: Result<ClientMessage, Cause>,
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

pub struct Wire(pub WebSocket);

impl Wire {
    /// The next frame; nothing for a ping or a pong.
    pub async fn receive(&mut self) -> Result<Option<Frame>, End> {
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

    pub async fn send(&mut self, message: Message) -> Result<(), End> {
        timeout(SEND_WITHIN, self.0.send(message)).await.ok().and_then(Result::ok).ok_or(End::Gone)
    }

    pub async fn say(&mut self, message: &impl Serialize) -> Result<(), End> {
        self.send(Message::text(to_json(message))).await
    }

    pub async fn close(mut self, end: End) -> Result<(), End> {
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

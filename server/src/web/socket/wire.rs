//! Frames in and out of one websocket.

use std::io::{self, IoSlice};
use std::time::Duration;

use futures_util::SinkExt;
use hyper::upgrade::Upgraded;
use serde::{Deserialize, Serialize};
use tinfield_protocol::limits::{ID_BYTES, MESSAGE_BYTES, SEND_WITHIN};
use tinfield_protocol::{Cause, ClientMessage, Refusal, ServerMessage, from_json, to_json};
use tokio::io::AsyncWriteExt;
use tokio::time::{sleep, timeout};
use tungstenite::Message;
use tungstenite::protocol::CloseFrame;
use tungstenite::protocol::frame::FrameHeader;
use tungstenite::protocol::frame::coding::{CloseCode, Data, OpCode};

use super::lean::Lean;
use crate::hall::Text;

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
        Self { id, message: from_json(text.as_bytes()) }
    }

    fn malformed(detail: &str) -> Self {
        Self { id: None, message: Err(Cause::malformed(detail)) }
    }
}

pub struct Wire(Lean);

impl Wire {
    pub fn new(upgraded: Upgraded) -> Self {
        Self(Lean::new(upgraded))
    }

    /// The next frame; nothing for a ping or a pong.
    pub async fn receive(&mut self) -> Result<Option<Frame>, End> {
        use tungstenite::Error::{Capacity, Utf8};
        match self.0.next().await.ok_or(End::Gone)? {
            Ok(Message::Text(text)) => Ok(Some(Frame::parse(&text))),
            Ok(Message::Binary(_)) => Ok(Some(Frame::malformed("expected a text frame"))),
            // After a close, the next read answers it and ends the stream.
            Ok(Message::Ping(_) | Message::Pong(_) | Message::Close(_) | Message::Frame(_)) => {
                Ok(None)
            }
            Err(error) => Err(match error {
                Capacity(_) => End::Refused(Cause::TooLarge { most_bytes: MESSAGE_BYTES as u32 }),
                Utf8(_) => End::Refused(Cause::malformed("the text is not UTF-8")),
                _ => End::Gone,
            }),
        }
    }

    /// In one write, and straight from where they lie: the library would copy each into a buffer
    /// that stays as large as the largest.
    pub async fn send(&mut self, texts: &[Text]) -> Result<(), End> {
        // It may be half-way through a pong, or have been told to close.
        in_time(self.0.socket().flush()).await?;
        let heads: Vec<_> = texts.iter().map(|text| head(text.len())).collect();
        let frames = heads.iter().zip(texts).flat_map(|(head, text)| [head, text.as_bytes()]);
        let mut slices: Vec<_> = frames.map(IoSlice::new).collect();
        let (stream, mut left) = (self.0.socket().get_mut(), &mut slices[..]);
        in_time(async {
            while !left.is_empty() {
                match stream.write_vectored(left).await? {
                    0 => return Err(io::Error::from(io::ErrorKind::WriteZero)),
                    written => IoSlice::advance_slices(&mut left, written),
                }
            }
            Ok(())
        })
        .await
    }

    pub async fn say(&mut self, message: &impl Serialize) -> Result<(), End> {
        self.send(&[to_json(message).into()]).await
    }

    pub async fn ping(&mut self) -> Result<(), End> {
        in_time(self.0.socket().send(Message::Ping(Default::default()))).await
    }

    pub async fn close(mut self, end: End) -> Result<(), End> {
        let (code, reason) = match end {
            End::Gone => return Ok(()),
            End::Behind => (CloseCode::Again, "reconnect to catch up"),
            End::Stopping => (CloseCode::Restart, "the server is stopping"),
            End::Refused(cause) => {
                self.say(&refused(None, cause)).await?;
                (CloseCode::Policy, "refused")
            }
        };
        let close = Message::Close(Some(CloseFrame { code, reason: reason.into() }));
        in_time(self.0.socket().send(close)).await?;
        if code != CloseCode::Restart {
            sleep(LINGER).await;
        }
        Ok(())
    }
}

/// What goes before a text of this length.
fn head(length: usize) -> Vec<u8> {
    let header = FrameHeader { opcode: OpCode::Data(Data::Text), ..Default::default() };
    let mut head = Vec::with_capacity(header.len(length as u64));
    header.format(length as u64, &mut head).expect("memory can be written to");
    head
}

async fn in_time<E>(sending: impl Future<Output = Result<(), E>>) -> Result<(), End> {
    timeout(SEND_WITHIN, sending).await.ok().and_then(Result::ok).ok_or(End::Gone)
}

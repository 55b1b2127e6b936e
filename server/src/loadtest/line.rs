//! A socket whose messages are told apart by their first bytes, and read only when they are wanted.

use std::convert::Infallible;

use serde::Deserialize;
use tinfield_protocol::{ClientMessage, Refusal};
use tungstenite::Utf8Bytes;

use crate::remote::{Address, Socket, Trouble, read};

pub struct Line {
    socket: Socket,
    /// Of the messages that have come.
    pub bytes: u64,
}

impl Line {
    pub async fn open(server: &Address, first: &ClientMessage) -> Result<Self, Trouble> {
        let mut socket = Socket::open(server).await?;
        socket.say(first).await?;
        Ok(Self { socket, bytes: 0 })
    }

    pub async fn say(&mut self, message: &ClientMessage) -> Result<(), Trouble> {
        self.socket.say(message).await
    }

    /// The next message of one of these types, with that type's place among them.
    pub async fn hear(&mut self, types: &[&str]) -> Result<(usize, Utf8Bytes), Trouble> {
        #[derive(Deserialize)]
        struct Refused {
            refusal: Refusal,
        }
        loop {
            let Some(text) = self.socket.hear_text().await? else { continue };
            self.bytes += text.len() as u64;
            let kind = text.strip_prefix(r#"{"type":""#).and_then(|rest| rest.split('"').next());
            if kind == Some("refused") {
                return Err(Trouble::Refused(read::<Refused>(&text)?.refusal));
            }
            if let Some(place) = types.iter().position(|&wanted| Some(wanted) == kind) {
                return Ok((place, text));
            }
        }
    }

    /// Answers the server's pings. Between cycles there can be no result.
    pub async fn idle(&mut self) -> Result<Infallible, Trouble> {
        self.hear(&["result", "step"]).await?;
        Err(Trouble::Foreign("it sent a result that nobody had asked for".into()))
    }
}

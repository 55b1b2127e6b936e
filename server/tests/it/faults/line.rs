//! Sockets and requests for which a dead server is no surprise.

use std::io::ErrorKind::{TimedOut, WouldBlock};
use std::net::TcpStream;
use std::time::{Duration, Instant};

use serde_json::Value;
use tinfield_protocol::*;
use tungstenite::{Error, Message, WebSocket};
use ureq::http::Request;

use super::{BROKEN, Weather};
use crate::harness::PATIENCE;

/// How often a player who waits looks up to see whether the test has failed elsewhere.
const LOOK_UP_EVERY: Duration = Duration::from_millis(200);

pub struct Line<'a> {
    socket: WebSocket<TcpStream>,
    weather: &'a Weather,
}

impl Weather {
    pub(super) fn connect(&self, dice: u64) -> Option<Line<'_>> {
        let addresses = self.addresses.read().ok()?;
        let address = addresses[dice as usize % addresses.len()].clone();
        let stream = TcpStream::connect(&address).ok()?;
        drop(addresses);
        stream.set_nodelay(true).ok()?;
        stream.set_read_timeout(Some(PATIENCE)).ok()?;
        let (socket, _) = tungstenite::client(format!("ws://{address}/api/socket"), stream).ok()?;
        socket.get_ref().set_read_timeout(Some(LOOK_UP_EVERY)).ok()?;
        Some(Line { socket, weather: self })
    }

    pub(super) fn post(&self, route: &str, body: Value) -> Option<String> {
        self.request(|base| Request::post(format!("{base}{route}")).body(body.to_string()).unwrap())
    }

    pub(super) fn record(&self, secret: SeatSecret) -> Option<String> {
        self.request(|base| {
            let request = Request::get(format!("{base}record"));
            request.header("authorization", format!("Bearer {secret}")).body(String::new()).unwrap()
        })
    }

    /// Asks until the server and its database are there.
    fn request(&self, request: impl Fn(&str) -> Request<String>) -> Option<String> {
        let config = ureq::Agent::config_builder().http_status_as_error(false).proxy(None);
        let (agent, began) = (config.build().new_agent(), Instant::now());
        while !self.has_failed() {
            assert!(began.elapsed() < PATIENCE, "the server does not come back");
            let addresses = self.addresses.read().ok()?;
            let Ok(reply) = agent.run(request(&format!("http://{}/api/", addresses[0]))) else {
                continue;
            };
            let (status, body) = (reply.status(), reply.into_body().read_to_string());
            match body {
                Ok(body) if status.is_success() => return Some(body),
                Ok(body) => assert!(status.as_u16() > 500, "{BROKEN}: {body}"),
                Err(_) => {}
            }
        }
        None
    }
}

impl Line<'_> {
    pub fn send(&mut self, message: &ClientMessage) -> Option<()> {
        self.socket.send(Message::text(to_json(message))).ok()?;
        if matches!(message, ClientMessage::Command { .. }) {
            self.weather.sent.send(()).unwrap();
        }
        Some(())
    }

    /// Nothing once the line is dead.
    pub fn receive(&mut self) -> Option<ServerMessage> {
        let began = Instant::now();
        while !self.weather.has_failed() {
            assert!(began.elapsed() < PATIENCE, "the battle hangs");
            match self.socket.read() {
                Ok(Message::Text(text)) => return Some(serde_json::from_str(&text).unwrap()),
                Ok(Message::Ping(_)) => {}
                Err(Error::Io(error)) if matches!(error.kind(), WouldBlock | TimedOut) => {}
                _ => break,
            }
        }
        None
    }
}

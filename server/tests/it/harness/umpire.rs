//! The umpire, on a real websocket.

use tinfield_protocol::*;

use super::{Server, Socket, cause, fresh_secret};

pub const REASON: &str = "For the good of the game";

pub struct Umpire {
    pub socket: Socket,
    pub secret: SeatSecret,
    /// His console, kept up to date by every message since.
    pub knows: Console,
}

impl Umpire {
    pub fn sit(server: &Server, secret: SeatSecret) -> Self {
        let mut socket = Socket::open(server);
        socket.send(&ClientMessage::Hello { secret, have: 0 });
        match socket.receive().unwrap() {
            ServerMessage::Console(mut console) => {
                socket.complete(&mut console.steps, 0, |step| step.opening);
                Self { socket, secret, knows: *console }
            }
            other => panic!("not a console: {other:?}"),
        }
    }

    /// Takes in the news that comes first, and returns the next answer.
    pub fn answer(&mut self) -> Result<ServerMessage, Cause> {
        let knows = &mut self.knows;
        loop {
            match self.socket.receive().unwrap() {
                ServerMessage::Step { step, views, opening } => {
                    (knows.view, knows.views, knows.opening) = (step.view.clone(), *views, opening);
                    knows.notices.clear();
                    knows.steps.push(*step);
                }
                ServerMessage::Sitting { sitting, now } => {
                    (knows.sitting, knows.now) = (*sitting, now)
                }
                ServerMessage::Stations { stations } => knows.stations = stations,
                ServerMessage::Notice { notice } => knows.notices.push(*notice),
                ServerMessage::Said { remark } => knows.remarks.push(remark),
                ServerMessage::Pointed { .. } => {}
                ServerMessage::Refused { refusal, .. } => return Err(cause(refusal)),
                answer => return Ok(answer),
            }
        }
    }

    pub fn ask(&mut self, message: &ClientMessage) -> Result<ServerMessage, Cause> {
        self.socket.send(message);
        self.answer()
    }

    /// Hears all that has happened so far. His `now` is then the server's.
    pub fn listen(&mut self) -> &Console {
        match self.ask(&ClientMessage::Ping { id: "now".into() }) {
            Ok(ServerMessage::Pong { now, .. }) => self.knows.now = now,
            other => panic!("not a pong: {other:?}"),
        }
        &self.knows
    }

    /// The message for a decree, as the battle stood when he last heard.
    pub fn message(&self, decree: Decree, reason: &str) -> ClientMessage {
        let (id, opening) = (fresh_secret().to_string(), self.knows.steps.len() as u32);
        ClientMessage::Decree { id, opening, reason: reason.into(), decree }
    }

    pub fn decree(&mut self, decree: Decree) -> Result<(), Cause> {
        self.decree_because(decree, REASON)
    }

    pub fn decree_because(&mut self, decree: Decree, reason: &str) -> Result<(), Cause> {
        self.listen();
        self.ask(&self.message(decree, reason)).map(drop)
    }

    pub fn act(&mut self, deed: Deed) -> Result<(), Cause> {
        self.ask(&ClientMessage::Act { id: fresh_secret().to_string(), deed }).map(drop)
    }
}

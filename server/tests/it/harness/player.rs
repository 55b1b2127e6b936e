//! A client on a real websocket.

use std::collections::VecDeque;
use std::net::TcpStream;
use std::time::{Duration, Instant};

use serde::Deserialize;
use serde::de::DeserializeOwned;
use tinfield_protocol::rules::Order;
use tinfield_protocol::*;
use tungstenite::{Message, WebSocket};

use super::{Server, cause, fresh_secret};

/// Only so that a test that would hang fails instead.
pub const PATIENCE: Duration = Duration::from_secs(120);

// The codes with which the server closes a socket.
pub const POLICY_VIOLATION: u16 = 1008;
pub const RESTARTING: u16 = 1012;
pub const TRY_AGAIN: u16 = 1013;

pub struct Socket {
    pub wire: WebSocket<TcpStream>,
    /// Every text that it has received, but for presence, which comes when sockets happen to close.
    pub heard: Vec<String>,
    pub present: Vec<SeatId>,
    /// News that came while it was fetching earlier steps.
    put_by: VecDeque<String>,
}

impl Socket {
    pub fn open(server: &Server) -> Self {
        let address = &server.process.address;
        let stream = TcpStream::connect(address).unwrap();
        stream.set_nodelay(true).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        let (wire, _) = tungstenite::client(format!("ws://{address}/api/socket"), stream).unwrap();
        Self { wire, heard: Vec::new(), present: Vec::new(), put_by: VecDeque::new() }
    }

    pub fn send(&mut self, message: &ClientMessage) {
        self.wire.send(Message::text(to_json(message))).unwrap();
    }

    /// The next message, or the code with which the server closes the socket.
    pub fn receive(&mut self) -> Result<ServerMessage, u16> {
        self.receive_as()
    }

    pub fn receive_as<T: DeserializeOwned>(&mut self) -> Result<T, u16> {
        loop {
            let text = self.next_text()?;
            if !self.takes_as_presence(&text) {
                let message = serde_json::from_str(&text).unwrap();
                self.heard.push(text);
                return Ok(message);
            }
        }
    }

    /// Passes over everything else until it hears that just these seats are present.
    pub fn wait_for_presence(&mut self, seats: &[SeatId]) {
        while self.present != seats {
            let text = self.next_text().unwrap();
            self.takes_as_presence(&text);
        }
    }

    fn next_text(&mut self) -> Result<String, u16> {
        self.put_by.pop_front().map_or_else(|| self.read_text(), Ok)
    }

    fn read_text(&mut self) -> Result<String, u16> {
        // Pings would keep the read from ever timing out.
        let began = Instant::now();
        loop {
            assert!(began.elapsed() < PATIENCE, "the server says nothing");
            match self.wire.read().unwrap() {
                Message::Text(text) => return Ok(text.to_string()),
                Message::Close(frame) => return Err(frame.unwrap().code.into()),
                _ => {}
            }
        }
    }

    fn takes_as_presence(&mut self, text: &str) -> bool {
        let presence =
            text.starts_with(r#"{"type":"presence""#).then(|| serde_json::from_str(text));
        let Some(Ok(ServerMessage::Presence { present })) = presence else { return false };
        self.present = present;
        true
    }

    /// The refusal with which the server shows it out, once it has read all before that.
    pub fn dismissal(&mut self) -> Cause {
        while self.receive_as::<serde_json::Value>().is_ok() {}
        let last: serde_json::Value = serde_json::from_str(self.heard.last().unwrap()).unwrap();
        cause(serde_json::from_value(last["refusal"].clone()).unwrap())
    }

    /// The page of reports or steps before a number.
    pub fn earlier<T: DeserializeOwned>(&mut self, before: u32) -> Vec<T> {
        #[derive(Deserialize)]
        struct Page<T> {
            #[serde(alias = "reports")]
            steps: Vec<T>,
        }
        self.send(&ClientMessage::Earlier { id: "earlier".into(), before });
        loop {
            let text = self.read_text().unwrap();
            if text.contains(r#""id":"earlier""#) {
                let Page { steps } = serde_json::from_str(&text).expect(&text);
                self.heard.push(text);
                return steps;
            }
            self.put_by.push_back(text);
        }
    }

    /// Adds what a greeting has left out, back to number `have`.
    pub fn complete<T: DeserializeOwned>(
        &mut self,
        told: &mut Vec<T>,
        have: u32,
        opening: impl Fn(&T) -> Opening,
    ) {
        while let Some(oldest) = told.first().map(|it| opening(it).number).filter(|&it| it > have) {
            let page = self.earlier(oldest);
            assert_eq!(page.last().map(|it| opening(it).number), Some(oldest - 1));
            told.splice(..0, page.into_iter().filter(|it| opening(it).number >= have));
        }
    }

    /// Takes a place among the spectators, and gives the steps from number `have` on.
    pub fn watch(&mut self, ticket: Ticket, have: u32) -> Result<Vec<Telling>, Cause> {
        self.send(&ClientMessage::Watch { ticket, have });
        match self.receive_as().unwrap() {
            SpectatorMessage::Watching { mut steps, .. } => {
                self.complete(&mut steps, have, |step| step.opening);
                Ok(steps)
            }
            SpectatorMessage::Refused { refusal } => Err(cause(refusal)),
            other => panic!("not the answer to watch: {other:?}"),
        }
    }

    /// The welcome, with all the reports from number `have` on.
    pub fn hello(&mut self, secret: SeatSecret, have: u32) -> Result<Welcome, Cause> {
        self.send(&ClientMessage::Hello { secret, have });
        match self.receive().unwrap() {
            ServerMessage::Welcome(mut welcome) => {
                self.complete(&mut welcome.reports, have, |report| report.opening);
                // Without the time, two welcomes to the same battle are equal.
                Ok(Welcome { now: Millis(0), ..*welcome })
            }
            ServerMessage::Refused { refusal, .. } => Err(cause(refusal)),
            other => panic!("not a welcome: {other:?}"),
        }
    }
}

pub struct Player {
    pub socket: Socket,
    pub secret: SeatSecret,
    /// Its welcome, kept up to date by every message since.
    pub knows: Welcome,
    /// Who has pointed at what, and for whom.
    pub marks: Vec<(SeatId, Channel, Mark)>,
}

impl Player {
    pub fn sit(server: &Server, secret: SeatSecret) -> Self {
        let mut socket = Socket::open(server);
        Self { knows: socket.hello(secret, 0).unwrap(), socket, secret, marks: Vec::new() }
    }

    /// Opens a new socket, and asks only for the reports that it lacks.
    pub fn reconnect(&mut self, server: &Server) {
        self.socket.wire = Socket::open(server).wire;
        self.socket.put_by.clear();
        let welcome = self.socket.hello(self.secret, self.knows.reports.len() as u32).unwrap();
        let reports = [&self.knows.reports[..], &welcome.reports].concat();
        self.knows = Welcome { reports, ..welcome };
    }

    /// Takes in the next message if it is news, and returns it if it is an answer.
    fn hear(&mut self) -> Option<ServerMessage> {
        match self.socket.receive().unwrap() {
            ServerMessage::Result { report, opening, desk, company } => {
                let knows = &mut self.knows;
                (knows.view, knows.opening) = (report.view.clone(), opening);
                (knows.desk, knows.company, knows.notices) = (desk, company, Vec::new());
                knows.reports.push(*report);
            }
            ServerMessage::Desk { desk } => self.knows.desk = desk,
            ServerMessage::Company { company } => self.knows.company = company,
            ServerMessage::Sitting { sitting, .. } => self.knows.sitting = *sitting,
            ServerMessage::Team { team } => self.knows.team = team,
            ServerMessage::Notice { notice } => self.knows.notices.push(*notice),
            ServerMessage::Said { remark } => self.knows.remarks.push(remark),
            ServerMessage::Pointed { seat, channel, mark } => {
                self.marks.push((seat, channel, mark))
            }
            answer => return Some(answer),
        }
        None
    }

    /// Takes in the news that comes first, and returns the next answer.
    pub fn answer(&mut self) -> Result<ServerMessage, Cause> {
        loop {
            match self.hear() {
                Some(ServerMessage::Refused { refusal, .. }) => return Err(cause(refusal)),
                Some(answer) => return Ok(answer),
                None => {}
            }
        }
    }

    /// Takes in news until this is so.
    pub fn wait_until(&mut self, is_so: impl Fn(&Welcome) -> bool) {
        while !is_so(&self.knows) {
            assert_eq!(self.hear(), None);
        }
    }

    /// Gives no new orders, and hears the result once a bot has given its own.
    pub fn stand(&mut self) {
        let opening = self.knows.opening;
        self.commit(&[]).unwrap();
        self.wait_until(|knows| knows.opening != opening);
    }

    pub fn ask(&mut self, message: &ClientMessage) -> Result<ServerMessage, Cause> {
        self.socket.send(message);
        self.answer()
    }

    /// Hears all that has happened so far, which comes before the answer to any message.
    pub fn listen(&mut self) -> &Welcome {
        let again = ClientMessage::Hello { secret: self.secret, have: 0 };
        assert_eq!(self.ask(&again), Err(Cause::HelloFirst));
        &self.knows
    }

    pub fn opening(&self) -> u32 {
        self.knows.reports.len() as u32
    }

    /// The message for a command, as the battle stood when this player last heard.
    pub fn message(&self, command: Command) -> ClientMessage {
        let (opening, revision) = (self.opening(), self.knows.desk.revision);
        ClientMessage::Command { id: revision.to_string(), opening, revision, command }
    }

    pub fn command(&mut self, command: Command) -> Result<(), Cause> {
        let answer = self.ask(&self.message(command))?;
        let revision = self.knows.desk.revision;
        assert_eq!(answer, ServerMessage::Accepted { id: (revision - 1).to_string(), revision });
        Ok(())
    }

    pub fn act(&mut self, deed: Deed) -> Result<(), Cause> {
        self.ask(&ClientMessage::Act { id: fresh_secret().to_string(), deed }).map(drop)
    }

    pub fn say(&mut self, channel: Channel, text: &str) -> Result<(), Cause> {
        self.act(Deed::Say { channel, text: text.into(), mark: None })
    }

    pub fn draft(&mut self, orders: &[Order]) -> Result<(), Cause> {
        self.command(Command::Draft { orders: orders.into() })
    }

    pub fn commitment(&self, orders: &[Order]) -> Command {
        let nonce = Hash::of_json(&(self.knows.seat, self.opening()));
        Command::Commit { orders: orders.into(), nonce: Nonce(nonce.0) }
    }

    pub fn commit(&mut self, orders: &[Order]) -> Result<(), Cause> {
        self.command(self.commitment(orders))
    }

    pub fn preview(&mut self, orders: &[Order]) -> Result<ServerMessage, Cause> {
        let (opening, orders) = (self.opening(), orders.into());
        self.ask(&ClientMessage::Preview { id: "preview".into(), opening, orders })
    }
}

/// Both commit with no new orders, and hear the result.
pub fn pass(first: &mut Player, second: &mut Player) {
    first.commit(&[]).unwrap();
    second.commit(&[]).unwrap();
    first.listen();
}

/// One proposes, the other agrees, and both hear of it.
pub fn agree(first: &mut Player, second: &mut Player, proposal: Proposal) {
    first.act(Deed::Propose { proposal: proposal.clone() }).unwrap();
    second.act(Deed::Agree { proposal }).unwrap();
    first.listen();
}

//! A player on a bad line. He does only what docs/protocol.md tells a client to.

use std::time::Instant;

use tinfield_protocol::rules::{Order, Side};
use tinfield_protocol::*;

use super::ledger::{BROKEN, Ledger};
use super::line::Line;
use super::{Dice, Weather};
use crate::harness::{GUARD, JAEGER, PATIENCE, deploy, march};

pub struct Player<'a> {
    weather: &'a Weather,
    side: Side,
    secret: SeatSecret,
    dice: Dice,
    ledger: Ledger,
    line: Option<Line<'a>>,
    /// Messages that were given up for lost, each on its old socket, and that may yet arrive.
    delayed: Vec<(Line<'a>, ClientMessage)>,
}

/// The seat's revision, or the refusal.
type Answer = Result<u32, Cause>;

impl<'a> Player<'a> {
    pub(super) fn new(weather: &'a Weather, side: Side, secret: SeatSecret, dice: Dice) -> Self {
        let (ledger, line, delayed) = Default::default();
        Self { weather, side, secret, dice, ledger, line, delayed }
    }

    /// To the end of the battle, unless the test fails elsewhere.
    pub fn play(mut self) -> Option<Ledger> {
        self.line = Some(self.greet(0)?);
        while !self.ledger.is_over() {
            if self.delayed.len() > self.dice.below(4) as usize {
                self.deliver_late();
                // He may have heard the last result on that socket.
                continue;
            }
            match (self.ledger.is_committed(), self.dice.below(3)) {
                (true, 0) => self.command(Command::TakeBack)?,
                (true, _) => self.await_result()?,
                (false, 0) => self.commit()?,
                (false, _) => {
                    let orders = self.orders();
                    self.command(Command::Draft { orders })?
                }
            }
        }
        // All that he was told along the way is held to what the record now says.
        self.greet(0)?;
        self.ledger.close();
        Some(self.ledger)
    }

    fn orders(&mut self) -> Vec<Order> {
        let x = 12 + self.dice.below(8) as i32;
        vec![match (self.side, self.ledger.opening()) {
            (Side::Blue, 1) => deploy(GUARD, (x, 15), 0),
            (Side::Red, 1) => deploy(JAEGER, (x, 45), 180),
            (Side::Blue, _) => march(GUARD, (x, 20)),
            (Side::Red, _) => march(JAEGER, (x, 40)),
        }]
    }

    /// Now and then he stands, which the rules always allow.
    fn commit(&mut self) -> Option<()> {
        let orders = if self.dice.below(4) == 0 { Vec::new() } else { self.orders() };
        let nonce = Nonce(self.dice.bytes());
        self.command(Command::Commit { orders, nonce })
    }

    fn command(&mut self, command: Command) -> Option<()> {
        let (opening, revision) = (self.ledger.opening(), self.ledger.revision);
        let id = Hash(self.dice.bytes()).to_string();
        let message = ClientMessage::Command { id, opening, revision, command: command.clone() };
        self.ledger.is_in_doubt = true;
        let began = Instant::now();
        let answer = loop {
            assert!(began.elapsed() < PATIENCE, "a command is never answered");
            let line = self.line()?;
            match self.try_once(line, &message) {
                None | Some(Err(Cause::Unavailable)) => {}
                Some(answer) => break answer,
            }
        };
        self.ledger.is_in_doubt = false;
        match answer {
            Ok(revision) => self.ledger.acknowledge(opening, &command, revision),
            // The enemy was quicker.
            Err(Cause::WrongOpening { .. } | Cause::BattleOver) if command == Command::TakeBack => {
                self.line = Some(self.greet(self.ledger.opening())?);
            }
            Err(Cause::IllegalOrders { .. }) => {}
            Err(cause) => panic!("{BROKEN}: {command:?} was refused: {cause}"),
        }
        Some(())
    }

    /// The line is kept only if an answer comes by it.
    fn try_once(&mut self, mut line: Line<'a>, message: &ClientMessage) -> Option<Answer> {
        match self.dice.below(12) {
            // The message is dropped, or held up until he has given up on its socket.
            0 => return None,
            1 if self.delayed.len() < 3 => {
                self.delayed.push((line, message.clone()));
                return None;
            }
            // The answer is dropped: before the server has acted, or after.
            2 => return line.send(message).and(None),
            3 => return line.send(message).and_then(|()| self.answer(&mut line)).and(None),
            // It is repeated: on its own socket, or at the same time on another.
            4 => {
                line.send(message)?;
                line.send(message)?;
                self.answer(&mut line)?.ok()?;
            }
            5 => {
                let mut other = self.greet(self.ledger.opening())?;
                other.send(message)?;
                line.send(message)?;
                self.answer(&mut other)?.ok()?;
            }
            _ => line.send(message)?,
        }
        let answer = self.answer(&mut line)?;
        self.line = Some(line);
        Some(answer)
    }

    /// A message that has long been settled arrives at last, and must change nothing.
    fn deliver_late(&mut self) {
        let (mut line, message) = self.delayed.remove(0);
        if let Some(Ok(revision)) = line.send(&message).and_then(|()| self.answer(&mut line)) {
            assert_eq!(revision, self.ledger.revision, "{BROKEN}: a late message counted");
        }
    }

    fn await_result(&mut self) -> Option<()> {
        let (opening, mut line) = (self.ledger.opening(), self.line()?);
        while self.ledger.opening() == opening {
            if self.hear(&mut line).is_none() {
                return Some(());
            }
        }
        self.line = Some(line);
        Some(())
    }

    fn answer(&mut self, line: &mut Line) -> Option<Answer> {
        loop {
            match self.hear(line)? {
                ServerMessage::Accepted { revision, .. } => return Some(Ok(revision)),
                // With no id it is the socket's last word, and answers nothing.
                ServerMessage::Refused { id, refusal } => return id.map(|_| Err(refusal.cause)),
                _ => {}
            }
        }
    }

    fn hear(&mut self, line: &mut Line) -> Option<ServerMessage> {
        let message = line.receive()?;
        if let ServerMessage::Result { report, .. } = &message {
            self.ledger.report((**report).clone());
        }
        Some(message)
    }

    /// The line in hand, or a new one, after a blip or after a reload.
    fn line(&mut self) -> Option<Line<'a>> {
        self.line.take().or_else(|| {
            let have = if self.dice.below(4) == 0 { 0 } else { self.ledger.opening() };
            self.greet(have)
        })
    }

    /// Tries until he is welcomed.
    fn greet(&mut self, have: u32) -> Option<Line<'a>> {
        let (hello, began) = (ClientMessage::Hello { secret: self.secret, have }, Instant::now());
        let first = self.dice.below(1000);
        for server in (first..).take_while(|_| !self.weather.has_failed()) {
            assert!(began.elapsed() < PATIENCE, "the server does not come back");
            let Some(mut line) = self.weather.connect(server) else { continue };
            match line.send(&hello).and_then(|()| line.receive()) {
                Some(ServerMessage::Welcome(welcome)) => {
                    self.ledger.welcome(*welcome);
                    return Some(line);
                }
                Some(ServerMessage::Refused { refusal, .. }) => assert!(
                    matches!(refusal.cause, Cause::Unavailable | Cause::TooMany { .. }),
                    "{BROKEN}: {refusal:?}"
                ),
                _ => {}
            }
        }
        None
    }
}

//! A mail server and a chat's webhook, on loopback. The test's own thread answers each call, so it
//! chooses how that goes and knows when it has.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::sync::mpsc::{self, Receiver};

use serde_json::Value;

use crate::harness::PATIENCE;

pub struct Desk {
    pub address: SocketAddr,
    calls: Receiver<TcpStream>,
}

pub struct Call(BufReader<TcpStream>);

impl Desk {
    pub fn open() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let (address, (ring, calls)) = (listener.local_addr().unwrap(), mpsc::channel());
        std::thread::spawn(move || listener.incoming().flatten().try_for_each(|it| ring.send(it)));
        Self { address, calls }
    }

    fn call(&self) -> Call {
        let stream = self.calls.recv_timeout(PATIENCE).expect("the server calls");
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        Call(BufReader::new(stream))
    }

    pub fn was_called(&self) -> bool {
        self.calls.try_recv().is_ok()
    }

    pub fn mail(&self) -> Mail {
        let (mut call, mail) = self.mail_unanswered();
        call.accept_mail();
        mail
    }

    /// Has the whole of a mail, and has not yet said so.
    pub fn mail_unanswered(&self) -> (Call, Mail) {
        let (mut call, to) = self.envelope();
        call.say("250 ok");
        assert_eq!(call.line(), "DATA");
        call.say("354 go on");
        let head = call.lines_until("");
        let body = call.lines_until(".");
        (call, Mail::read(to, &head, &body))
    }

    pub fn refuse_mail(&self, reply: &str) {
        self.envelope().0.say(reply);
    }

    /// As a mail server that has no extensions.
    pub fn greet(&self) -> Call {
        let mut call = self.call();
        call.say("220 desk");
        assert!(call.line().starts_with("EHLO"));
        call.say("250 desk");
        call
    }

    fn envelope(&self) -> (Call, String) {
        let mut call = self.greet();
        assert!(call.line().starts_with("MAIL FROM:<post@club.example>"));
        call.say("250 ok");
        let to = call.line().strip_prefix("RCPT TO:").unwrap().trim_matches(['<', '>']).into();
        (call, to)
    }

    /// Takes a post, and answers with this status line and any headers after it.
    pub fn post(&self, reply: &str) -> Post {
        let mut call = self.call();
        let head = call.lines_until("");
        let header = |name| head.iter().find_map(|line| line.strip_prefix(name)).unwrap();
        assert_eq!(header("content-type: "), "application/json");
        let mut body = vec![0; header("content-length: ").parse().unwrap()];
        call.0.read_exact(&mut body).unwrap();
        call.say(&format!("HTTP/1.1 {reply}\r\ncontent-length: 0\r\nconnection: close\r\n"));
        Post { line: head[0].clone(), body: serde_json::from_slice(&body).unwrap() }
    }
}

impl Call {
    fn say(&mut self, line: &str) {
        self.0.get_mut().write_all(format!("{line}\r\n").as_bytes()).unwrap();
    }

    fn line(&mut self) -> String {
        let mut line = String::new();
        assert_ne!(self.0.read_line(&mut line).unwrap(), 0, "the server hung up");
        line.trim_end_matches(['\r', '\n']).into()
    }

    fn lines_until(&mut self, last: &str) -> Vec<String> {
        std::iter::repeat_with(|| self.line()).take_while(|line| line != last).collect()
    }

    fn accept_mail(&mut self) {
        self.say("250 queued");
        assert_eq!(self.line(), "QUIT");
        self.say("221 bye");
    }
}

#[derive(Debug, PartialEq)]
pub struct Post {
    pub line: String,
    pub body: Value,
}

/// As its reader sees it.
#[derive(Debug)]
pub struct Mail {
    pub to: String,
    head: String,
    pub body: String,
}

impl Mail {
    fn read(to: String, head: &[String], body: &[String]) -> Self {
        let head = head.join("\n").replace("\n ", " ").replace("?= =?", "?==?");
        let mut mail = Self { to, head, body: body.join("\n") };
        mail.body = match &*mail.header("Content-Transfer-Encoding") {
            "base64" => base64(&mail.body),
            "quoted-printable" => quoted_printable(&mail.body),
            _ => mail.body,
        };
        mail
    }

    pub fn header(&self, name: &str) -> String {
        let value = self.head.lines().find_map(|line| line.strip_prefix(&format!("{name}: ")));
        let mut parts = value.unwrap_or_else(|| panic!("no {name}: {self:?}")).split("=?utf-8?b?");
        let plain = parts.next().unwrap().to_owned();
        let encoded = parts.map(|part| part.split_once("?=").unwrap());
        encoded.fold(plain, |text, (word, rest)| text + &base64(word) + rest)
    }

    /// What follows this in a link.
    pub fn after(&self, link: &str) -> &str {
        let rest = self.body.split_once(link).unwrap_or_else(|| panic!("no {link}: {self:?}")).1;
        rest.split_whitespace().next().unwrap()
    }

    #[track_caller]
    pub fn says(&self, words: &str) -> &Self {
        assert!(self.body.contains(words), "not {words:?}: {self:?}");
        self
    }
}

fn base64(text: &str) -> String {
    const DIGITS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    let digits = text.chars().filter_map(|it| DIGITS.find(it));
    let bits: String = digits.map(|digit| format!("{digit:06b}")).collect();
    let byte = |at| u8::from_str_radix(&bits[8 * at..][..8], 2).unwrap();
    String::from_utf8((0..bits.len() / 8).map(byte).collect()).unwrap()
}

fn quoted_printable(text: &str) -> String {
    let text = text.replace("=\n", "");
    let mut parts = text.split('=');
    let mut bytes = parts.next().unwrap().as_bytes().to_vec();
    for part in parts {
        bytes.push(u8::from_str_radix(&part[..2], 16).unwrap());
        bytes.extend(part[2..].bytes());
    }
    String::from_utf8(bytes).unwrap()
}

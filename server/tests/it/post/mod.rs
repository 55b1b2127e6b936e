//! Notices by email and by webhook. No test waits out a back-off: it reads from the queue when a
//! letter is due, and then brings that forward.

mod campaigns;
mod desks;
mod hook;
mod mail;

use std::time::{SystemTime, UNIX_EPOCH};

use desks::Desk;
use serde_json::{Value, json};
use tinfield_protocol::*;

use crate::harness::*;

const BASE: &str = "https://club.example/war/";

fn serve(flags: &[&str]) -> Server {
    let mut flags = [&["--no-rate-limits", "--public-url", BASE], flags].concat();
    if !flags.contains(&"--notify-timeout") {
        // However slow the test is to answer a call.
        flags.push("--notify-timeout=600");
    }
    Server::with(&flags)
}

fn ask(server: &Server, secret: SeatSecret, wish: Value) -> Result<Notices, Cause> {
    server.post_as(secret, "api/notices", wish)
}

fn locale(language: &str, zone: &str) -> Value {
    json!({"language": language, "zone": zone})
}

fn now() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_millis() as i64
}

/// One column of the queue.
fn queued(server: &Server, column: &str) -> Vec<String> {
    server.database.run(&format!("SELECT CAST({column} AS TEXT) FROM letters ORDER BY due"), &[])
}

fn drain(server: &Server) {
    watch_for(|| queued(server, "id").is_empty());
}

/// Sees the only letter put off by `seconds` after a failure since `began`, and makes it due.
#[track_caller]
fn hurry(server: &Server, attempts: u32, began: i64, seconds: i64) {
    watch_for(|| queued(server, "attempts") == [attempts.to_string()]);
    let failed = queued(server, "due")[0].parse::<i64>().unwrap() - 1000 * seconds;
    assert!((began..=now()).contains(&failed), "it is not put off by {seconds} s");
    server.sql("UPDATE letters SET due = 0", &[]);
}

#[test]
fn nothing_is_offered_that_the_operator_has_not_set_up() {
    let server = serve(&["--smtp", "", "--webhook", ""]);
    let secret = server.create("skirmish").unwrap().secret;
    let notices = reply(server.as_seat("GET api/notices", secret));
    assert_eq!(notices, Ok(Notices { offered: vec![], subscribed: vec![] }));
    let mut wish = json!({"do": "channel", "locale": locale("en", "UTC")});
    assert_eq!(ask(&server, secret, wish.clone()), Err(Cause::NotOffered));
    assert_eq!(ask(&server, fresh_secret(), wish.clone()), Err(Cause::UnknownSeat));
    wish["url"] = "https://mine.example/".into();
    assert!(matches!(ask(&server, secret, wish), Err(Cause::Malformed { .. })));
}

#[test]
fn a_wrong_setting_is_named_and_its_secret_is_not_repeated() {
    let database = Database::fresh();
    for (flags, saying) in [
        (&["--smtp", "smtp://me:hunter2@127.0.0.1:1"][..], "--smtp needs --mail-from"),
        (&["--smtp", "imap://me:hunter2@127.0.0.1:1", "--mail-from", "a@b.example"], "smtps://"),
        (&["--smtp", "smtp://127.0.0.1:1", "--mail-from", "nobody"], "--mail-from expects"),
        (&["--webhook", "file:///hunter2"], "--webhook expects"),
    ] {
        let serve = ["serve", "--listen", "127.0.0.1:0", "--database", &database.url];
        let run = tinfield(&[&serve, flags].concat());
        assert!(!run.err.contains("hunter2"), "{run:?}");
        run.fails(2, saying);
    }
}

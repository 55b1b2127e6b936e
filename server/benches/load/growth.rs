//! Ten times the cycles or the spectators, and opening a long battle.

use std::time::{Duration, Instant};

use serde::Deserialize;
use tinfield::loadtest::{Latencies, Load, Plan, Socket, Tactics};
use tinfield_protocol::{ClientMessage, Opening, SeatSecret};
use tungstenite::Utf8Bytes;

use crate::report::Report;
use crate::server::{Home, Server};

const BATTLES: u32 = 20;
const MOST_TIMES: f64 = 15.0;

struct Spent {
    cpu_ms: f64,
    grown_kb: f64,
    secrets: Vec<SeatSecret>,
}

pub async fn cycles(report: &mut Report) {
    let drill = |plan| Plan { scenario: "long-field".into(), tactics: Tactics::Drill, ..plan };
    let (short, home) = (spend(&Home::new(), 20, drill).await, Home::new());
    let long = spend(&home, 200, drill).await;
    compare("200 cycles against 20", &short, &long, report);

    let server = Server::on_sqlite(&home);
    let (mut welcomes, mut histories, mut bytes) =
        (Latencies::default(), Latencies::default(), (0, 0));
    for &secret in &long.secrets {
        let began = Instant::now();
        let (mut socket, welcome) = welcome(&server, secret, 0).await;
        welcomes.0.push(began.elapsed());
        bytes = (welcome.len(), welcome.len() + earlier(&mut socket, &welcome).await);
        histories.0.push(began.elapsed());
    }
    let what =
        format!("Opening a cold battle of 200 cycles in a fresh page ({} KB)", bytes.0 >> 10);
    let (whole_ms, whole_kb) = (histories.percentile_ms(50).unwrap(), bytes.1 >> 10);
    report.note(format!(
        "The whole history of such a battle, {whole_kb} KB, has come after {whole_ms:.0} ms."
    ));
    report.at_most(&what, (welcomes.percentile_ms(50).unwrap(), 20.0), " ms", "");
}

pub async fn spectators(report: &mut Report) {
    let few = spend(&Home::new(), 8, |plan| Plan { spectators: 10, ..plan }).await;
    let many = spend(&Home::new(), 8, |plan| Plan { spectators: 100, ..plan }).await;
    compare("100 spectators against 10", &few, &many, report);
}

/// From dialling until the welcome has come whole.
pub async fn welcome(server: &Server, secret: SeatSecret, have: u32) -> (Socket, Utf8Bytes) {
    let mut socket = Socket::open(&server.address).await.unwrap();
    socket.say(&ClientMessage::Hello { secret, have }).await.unwrap();
    let welcome = socket.hear_text().await.unwrap().unwrap();
    assert!(welcome.starts_with(r#"{"type":"welcome""#), "{welcome}");
    (socket, welcome)
}

/// Fetches the reports that a welcome has left out, as a page does, and gives their size.
async fn earlier(socket: &mut Socket, welcome: &str) -> usize {
    #[derive(Deserialize)]
    struct Told {
        #[serde(default)]
        reports: Vec<Numbered>,
    }
    #[derive(Deserialize)]
    struct Numbered {
        opening: Opening,
    }
    let first = |text: &str| {
        let Told { reports } = serde_json::from_str(text).unwrap();
        reports.first().map(|report| report.opening.number)
    };
    let (mut before, mut bytes) = (first(welcome).unwrap(), 0);
    while before > 0 {
        socket.say(&ClientMessage::Earlier { id: "e".into(), before }).await.unwrap();
        before = loop {
            let Some(text) = socket.hear_text().await.unwrap() else { continue };
            assert!(!text.starts_with(r#"{"type":"refused""#), "{text}");
            bytes += text.len();
            if let Some(number) = first(&text) {
                break number;
            }
        };
    }
    bytes
}

async fn spend(home: &Home, cycles: u32, plan: impl Fn(Plan) -> Plan) -> Spent {
    let server = Server::on_sqlite(home);
    let empty_kb = server.resident_kb();
    let mut load = Load::open(plan(server.plan(BATTLES))).await;
    let before = server.cpu_ms();
    let tally = load.play(cycles, Duration::ZERO).await;
    assert!(tally.faults.is_empty(), "{:?}", tally.faults);
    assert!(cycles < 20 || tally.battles_ended == 0, "the long battles go on");
    let (cpu_ms, grown_kb) = (server.cpu_ms() - before, server.resident_kb() - empty_kb);
    Spent { cpu_ms, grown_kb, secrets: load.leave() }
}

fn compare(what: &str, less: &Spent, more: &Spent, report: &mut Report) {
    let (cpu, memory) = (more.cpu_ms / less.cpu_ms, more.grown_kb / less.grown_kb);
    report.at_most(&format!("CPU for {what}"), (cpu, MOST_TIMES), " times", "");
    report.at_most(&format!("Memory for {what}"), (memory, MOST_TIMES), " times", "");
}

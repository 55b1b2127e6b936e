//! Ten times the cycles or the spectators, and opening a long battle.

use std::time::{Duration, Instant};

use tinfield::loadtest::{Latencies, Load, Plan, Socket, Tactics};
use tinfield_protocol::{ClientMessage, SeatSecret};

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

    // The deal and deployment have reports too.
    for (have, what) in [(202, "for a page that has its reports"), (0, "with all its reports")] {
        let (server, mut times) = (Server::on_sqlite(&home), Latencies::default());
        let mut bytes = 0;
        for &secret in &long.secrets {
            let began = Instant::now();
            bytes = welcome(&server, secret, have).await;
            times.0.push(began.elapsed());
        }
        let what = format!("Opening a cold battle of 200 cycles, {what} ({} KB)", bytes >> 10);
        report.at_most(&what, (times.percentile_ms(50).unwrap(), 20.0), " ms", "");
    }
}

pub async fn spectators(report: &mut Report) {
    let few = spend(&Home::new(), 8, |plan| Plan { spectators: 10, ..plan }).await;
    let many = spend(&Home::new(), 8, |plan| Plan { spectators: 100, ..plan }).await;
    compare("100 spectators against 10", &few, &many, report);
}

/// From dialling until the welcome has come whole. It gives the welcome's size.
pub async fn welcome(server: &Server, secret: SeatSecret, have: u32) -> usize {
    let mut socket = Socket::open(&server.address).await.unwrap();
    socket.say(&ClientMessage::Hello { secret, have }).await.unwrap();
    let welcome = socket.hear_text().await.unwrap().unwrap();
    assert!(welcome.starts_with(r#"{"type":"welcome""#), "{welcome}");
    welcome.len()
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

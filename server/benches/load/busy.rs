//! Servers under load. As in the peers' driver, CPU is counted once the battles are open and warm,
//! and memory is what the process has grown by at the end.

use std::fmt;
use std::path::Path;
use std::time::Duration;

use tinfield::loadtest::{Deeds, Load, Plan, Tally};

use crate::peers::{self, BOARDGAME, COLYSEUS, COLYSEUS_MESSAGES};
use crate::report::{Report, Run};
use crate::server::{Home, Server, cpu_ms};

const FLAT_OUT: Pace = Pace { battles: 200, cycles: 30, think_ms: 0 };
const CONNECTED: Pace = Pace { battles: 2000, cycles: 5, think_ms: 2000 };
const STEADY: Pace = Pace { battles: 5000, cycles: 4, think_ms: 10_000 };
const POSTGRES_FLAT_OUT: Pace = Pace { cycles: 10, ..FLAT_OUT };
const POSTGRES_STEADY: Pace = Pace { battles: 200, cycles: 5, think_ms: 2000 };
/// With deployment, the five that the peers' driver plays.
const WARM_UP: (u32, u32) = (4, 4);
/// What the peers were found to spend, for a run without them.
const BOARDGAME_CPU_MS: f64 = 1.61;
const COLYSEUS_KB: f64 = 130.0;

#[derive(Clone, Copy)]
pub struct Pace {
    pub battles: u32,
    pub cycles: u32,
    pub think_ms: u64,
}

impl fmt::Display for Pace {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.think_ms / 1000 {
            0 => write!(formatter, "{} battles flat out", self.battles),
            seconds => write!(formatter, "{} battles, every {seconds} s", self.battles),
        }
    }
}

pub async fn cpu(peers: Option<&Path>, report: &mut Report) {
    let (run, tally) = on_sqlite(FLAT_OUT, |plan| Plan { warm_up: WARM_UP, ..plan }, report).await;
    let (Deeds { moves, shots, charges }, cycles) = (tally.deeds, tally.cycles_total());
    let [moves, shots, charges] = [moves, shots, charges].map(|it| it as f64 / cycles as f64);
    report.note(format!(
        "Flat out, a cycle had {moves:.1} moves, {shots:.1} shots and {charges:.1} charges, and {} \
         battles ended in {cycles} cycles.",
        tally.battles_ended
    ));
    let theirs = peers.map(|folder| {
        let runs =
            [BOARDGAME, COLYSEUS, COLYSEUS_MESSAGES].map(|it| peers::run(folder, it, FLAT_OUT));
        runs.iter().for_each(|run| report.run(run));
        runs[0].cpu_ms
    });
    let most = theirs.unwrap_or(BOARDGAME_CPU_MS) / 2.0;
    report.at_most(
        "CPU a cycle, 200 battles flat out",
        (run.cpu_ms, most),
        " ms",
        ", half of boardgame.io's",
    );
}

pub async fn memory(peers: Option<&Path>, report: &mut Report) {
    let (run, _) = on_sqlite(CONNECTED, |plan| Plan { warm_up: WARM_UP, ..plan }, report).await;
    let theirs = peers.map(|folder| peers::run(folder, COLYSEUS_MESSAGES, CONNECTED));
    theirs.iter().for_each(|run| report.run(run));
    let most = theirs.map_or(COLYSEUS_KB, |run| run.kb_a_battle) / 2.0;
    let what = "Memory a connected battle, at 2,000";
    report.at_most(what, (run.kb_a_battle, most), " KB", ", half of Colyseus's");
}

pub async fn latency(report: &mut Report) {
    // The battles are at different stages, from the approach to the thick of the fight.
    let plan = |plan| Plan { warm_up: (0, 6), preview_every: Some(5), ..plan };
    let (run, tally) = on_sqlite(STEADY, plan, report).await;
    let what = "p99 from the last commit to both results, 5,000 battles";
    report.at_most(what, (run.p99_ms, 50.0), " ms", "");
    let preview = tally.previews.percentile_ms(99).unwrap_or(f64::NAN);
    report.at_most("p99 of a preview under that load", (preview, 20.0), " ms", "");
}

/// With two servers the sides of every battle are on different ones, which is the worst case.
pub async fn postgres(url: &str, report: &mut Report) {
    for (count, name) in [(1, "Tinfield, one on Postgres"), (2, "Tinfield, two on Postgres")] {
        for pace in [POSTGRES_FLAT_OUT, POSTGRES_STEADY] {
            let home = Home::new();
            let servers: Vec<_> = (0..count).map(|_| Server::start(&home, url)).collect();
            let addresses = servers.iter().map(|server| server.address.clone()).collect();
            let plan =
                Plan { servers: addresses, warm_up: (0, 2), ..servers[0].plan(pace.battles) };
            measure(name, &servers, plan, pace, report).await;
        }
    }
}

async fn on_sqlite(pace: Pace, plan: impl Fn(Plan) -> Plan, report: &mut Report) -> (Run, Tally) {
    let home = Home::new();
    let server = Server::on_sqlite(&home);
    let plan = plan(server.plan(pace.battles));
    measure("Tinfield on SQLite", &[server], plan, pace, report).await
}

async fn measure(
    name: &str,
    servers: &[Server],
    plan: Plan,
    pace: Pace,
    report: &mut Report,
) -> (Run, Tally) {
    let all = |figure: fn(&Server) -> f64| servers.iter().map(figure).sum::<f64>();
    let empty_kb = all(Server::resident_kb);
    let mut load = Load::open(plan).await;
    let (their_cpu, own_cpu) = (all(Server::cpu_ms), cpu_ms(std::process::id()));
    let tally = load.play(pace.cycles, Duration::from_millis(pace.think_ms)).await;
    let cycles = tally.cycles_total() as f64;
    let run = Run {
        server: name.into(),
        load: pace.to_string(),
        cpu_ms: (all(Server::cpu_ms) - their_cpu) / cycles,
        kb_a_battle: (all(Server::resident_kb) - empty_kb) / f64::from(pace.battles),
        bytes: tally.bytes_per_side_per_cycle() as f64,
        cycles_per_s: tally.cycles_per_s(),
        p50_ms: tally.cycles.percentile_ms(50).unwrap_or(f64::NAN),
        p99_ms: tally.cycles.percentile_ms(99).unwrap_or(f64::NAN),
    };
    report.run(&run);
    let own_cpu = (cpu_ms(std::process::id()) - own_cpu) / cycles;
    eprintln!("The load generator took {own_cpu:.2} ms a cycle.");
    tally.faults.iter().take(3).for_each(|fault| eprintln!("error: {fault}"));
    report.at_most(&format!("Errors: {name}, {pace}"), (tally.faults.len() as f64, 0.0), "", "");
    (run, tally)
}

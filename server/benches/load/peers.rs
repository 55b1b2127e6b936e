//! The same measures of a game with no rules and no storage, on two other frameworks.

use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::Value;

use crate::report::Run;

pub const BOARDGAME: &[&str] = &["--peer", "boardgame"];
pub const COLYSEUS: &[&str] = &["--peer", "colyseus"];
pub const COLYSEUS_MESSAGES: &[&str] = &["--peer", "colyseus", "--plain-messages"];

pub fn run(folder: &Path, peer: &[&str], pace: crate::busy::Pace) -> Run {
    let mut driver = Command::new("node");
    driver.current_dir(folder).arg("run.mjs").args(peer).stderr(Stdio::inherit());
    driver.arg(format!("--battles={}", pace.battles)).arg(format!("--cycles={}", pace.cycles));
    let output = driver.arg(format!("--think-ms={}", pace.think_ms)).output().expect("node runs");
    let figures: Value =
        serde_json::from_slice(&output.stdout).expect("the peers' driver ends well");
    let (text, number) =
        (|key| figures[key].as_str().unwrap(), |key: &str| figures[key].as_f64().unwrap());
    Run {
        server: format!("{} {}", text("peer"), text("version")),
        load: pace.to_string(),
        cpu_ms: number("server_cpu_ms_per_cycle"),
        kb_a_battle: number("rss_kb_per_battle"),
        bytes: number("bytes_per_side_per_cycle"),
        cycles_per_s: number("cycles_per_s"),
        p50_ms: number("p50_ms"),
        p99_ms: number("p99_ms"),
    }
}

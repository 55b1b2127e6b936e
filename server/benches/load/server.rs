//! The real program in a process of its own, and what it has spent.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;
use tinfield::loadtest::{Address, Plan, Tactics};

/// In which Linux tells a process's time.
const TICK_MS: f64 = 10.0;

/// A database, the log and a scenario. It is beside the build, since /tmp may not be a disk.
pub struct Home(TempDir);

impl Home {
    pub fn new() -> Self {
        let home = Self(TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap());
        let field = program().args(["scenario", "show", "even-field"]).output().unwrap().stdout;
        let field = String::from_utf8(field).unwrap().replace("even-field", "long-field");
        assert!(field.contains("\ncycles = 20\n"));
        let long = field.replace("\ncycles = 20\n", "\ncycles = 1000\n");
        fs::write(home.file("long-field.toml"), long).unwrap();
        home
    }

    pub fn sqlite(&self) -> String {
        format!("sqlite:{}", self.file("tinfield.sqlite").display())
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }
}

/// It takes no setting from whoever runs the benchmark.
fn program() -> Command {
    let mut program = Command::new(env!("CARGO_BIN_EXE_tinfield"));
    program.env_clear();
    program
}

pub struct Server {
    process: Child,
    pub address: Address,
    /// Until it said that it was ready.
    pub start_up: Duration,
}

impl Server {
    pub fn on_sqlite(home: &Home) -> Self {
        Self::start(home, &home.sqlite())
    }

    pub fn start(home: &Home, database: &str) -> Self {
        let log = File::options().append(true).create(true).open(home.file("log")).unwrap();
        let (mut serve, began) = (program(), Instant::now());
        serve.args([
            "serve",
            "--listen",
            "127.0.0.1:0",
            "--no-rate-limits",
            "--database",
            database,
        ]);
        serve.arg("--scenario").arg(home.file("long-field.toml"));
        serve.args([
            "--scenario",
            concat!(env!("CARGO_MANIFEST_DIR"), "/server/tests/standoff.toml"),
        ]);
        let mut process = serve.stdout(Stdio::piped()).stderr(log).spawn().unwrap();
        let mut greeting = String::new();
        BufReader::new(process.stdout.as_mut().unwrap()).read_line(&mut greeting).unwrap();
        let address = greeting.split_whitespace().last().and_then(|url| url.parse().ok());
        let address = address.unwrap_or_else(|| panic!("{}", read(&home.file("log"))));
        Self { process, address, start_up: began.elapsed() }
    }

    /// In the program and in the kernel for it, on all its threads.
    pub fn cpu_ms(&self) -> f64 {
        cpu_ms(self.process.id())
    }

    pub fn resident_kb(&self) -> f64 {
        let status = read(format!("/proc/{}/status", self.process.id()).as_ref());
        let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).unwrap();
        line.trim_end_matches("kB").trim().parse().unwrap()
    }

    /// Battles of `even-field` with nothing else asked.
    pub fn plan(&self, battles: u32) -> Plan {
        Plan {
            servers: vec![self.address.clone()],
            scenario: "even-field".into(),
            tactics: Tactics::Fight,
            battles,
            warm_up: (0, 0),
            spectators: 0,
            preview_every: None,
            within: Duration::from_secs(600),
        }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _has_ended_already = self.process.kill();
        self.process.wait().unwrap();
    }
}

pub fn cpu_ms(process: u32) -> f64 {
    let stat = read(format!("/proc/{process}/stat").as_ref());
    let user_and_system = stat.rsplit_once(") ").unwrap().1.split(' ').skip(11).take(2);
    user_and_system.map(|ticks| ticks.parse::<f64>().unwrap() * TICK_MS).sum()
}

fn read(file: &Path) -> String {
    fs::read_to_string(file).unwrap_or_else(|error| panic!("{}: {error}", file.display()))
}

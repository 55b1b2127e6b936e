//! Says each figure as it is measured, prints them all as Markdown at the end, and counts the misses.

use std::process::ExitCode;

#[derive(Default)]
pub struct Report {
    runs: Vec<String>,
    targets: Vec<String>,
    notes: Vec<String>,
    missed: usize,
}

/// One load on one kind of server.
pub struct Run {
    pub server: String,
    pub load: String,
    pub cpu_ms: f64,
    pub kb_a_battle: f64,
    pub bytes: f64,
    pub cycles_per_s: f64,
    pub p50_ms: f64,
    pub p99_ms: f64,
}

impl Report {
    pub fn run(&mut self, run: &Run) {
        let Run { server, load, cpu_ms, kb_a_battle, bytes, cycles_per_s, p50_ms, p99_ms } = run;
        self.runs.push(said(format!(
            "| {load} | {server} | {cpu_ms:.2} | {kb_a_battle:.0} | {bytes:.0} | {cycles_per_s:.0} \
             | {p50_ms:.1} | {p99_ms:.1} |"
        )));
    }

    pub fn note(&mut self, note: String) {
        self.notes.push(said(note));
    }

    /// `why` says where the target comes from, unless it is a plain number.
    pub fn at_most(&mut self, what: &str, (figure, most): (f64, f64), unit: &str, why: &str) {
        let is_met = figure <= most;
        let (figure, most, verdict) =
            (rounded(figure), rounded(most), if is_met { "met" } else { "**missed**" });
        self.targets
            .push(said(format!("| {what} | {figure}{unit} | {most}{unit}{why} | {verdict} |")));
        self.missed += usize::from(!is_met);
    }

    pub fn close(self) -> ExitCode {
        table(&["", "Measured", "At most", ""], &self.targets);
        let heads = [
            "Load",
            "Server",
            "CPU a cycle, ms",
            "Memory a battle, KB",
            "Bytes a side a cycle",
            "Cycles a second",
            "p50, ms",
            "p99, ms",
        ];
        table(&heads, &self.runs);
        println!();
        self.notes.iter().for_each(|note| println!("- {note}"));
        println!("\n{} met, {} missed", self.targets.len() - self.missed, self.missed);
        if self.missed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
    }
}

fn said(line: String) -> String {
    eprintln!("{line}");
    line
}

fn rounded(figure: f64) -> f64 {
    let scale = if figure < 10.0 { 100.0 } else { 10.0 };
    (figure * scale).round() / scale
}

fn table(heads: &[&str], rows: &[String]) {
    if !rows.is_empty() {
        println!(
            "\n| {} |\n{}|\n{}",
            heads.join(" | "),
            "|---".repeat(heads.len()),
            rows.join("\n")
        );
    }
}

//! How long `resolve` takes, over every cycle of whole battles between two `cadet` bots.
//!
//! The same cycles are also previewed, which is what a player waits for while he drags a unit.

mod battles;
mod tenfold;

use std::process::ExitCode;
use std::time::Duration;

use tinfield_rules::Scenario;

use self::battles::Battles;

const BATTLES: u8 = 20;
const TENFOLD_BATTLES: u8 = 3;
/// Each cycle is timed in so many passes over them all. Its quickest counts, so that another program's
/// use of the machine does not.
const PASSES: usize = 5;
/// A percentile of a scenario's cycles, and the milliseconds that it must be under.
const TARGETS: [(&str, usize, u64); 3] =
    [("maida", 99, 2), ("saltanovka", 99, 5), ("crecy", 100, 3)];
/// How many cycles of `even-field` must be resolved in a second.
const RATE_TARGET: u32 = 5000;
/// How many times the time and the memory a battle may take with ten times the figures or the terrain.
const TENFOLD_TARGET: f64 = 15.0;

/// The times of a scenario's cycles, in order.
struct Times(Vec<Duration>);

fn main() -> ExitCode {
    let wanted: Vec<_> = std::env::args().skip(1).filter(|it| !it.starts_with('-')).collect();
    let is_wanted = |it: &&Scenario| wanted.is_empty() || wanted.contains(&it.name);
    println!(
        "{:<24} {:<8} {:>6} {:>8} {:>8} {:>8} {:>8}",
        "scenario", "", "cycles", "mean ms", "median", "p99", "worst"
    );
    let mut is_met = true;
    for scenario in Scenario::shipped().iter().filter(is_wanted) {
        let mut sizes = vec![Battles::fight(scenario.clone(), BATTLES)];
        let larger: &[fn(&Scenario) -> Scenario] = match scenario.name.as_str() {
            "crecy" => &[tenfold::men_in_each_unit, tenfold::units, tenfold::terrain],
            "even-field" => &[tenfold::terrain],
            _ => &[],
        };
        sizes.extend(larger.iter().map(|grow| Battles::fight(grow(scenario), TENFOLD_BATTLES)));
        // Those that are compared take turns, so that they meet the same machine.
        for _ in 0..PASSES {
            sizes.iter_mut().for_each(Battles::time);
        }
        let times = sizes[0].report();
        for &(_, percent, most) in TARGETS.iter().filter(|target| target.0 == scenario.name) {
            let target = format!("percentile {percent} under {most} ms");
            is_met &= judge(&target, times.at(percent) < Duration::from_millis(most));
        }
        if scenario.name == "even-field" {
            let rate = Duration::from_secs(1).div_duration_f64(times.mean()) as u32;
            is_met &=
                judge(&format!("{rate} cycles a second, of {RATE_TARGET}"), rate >= RATE_TARGET);
        }
        for larger in &sizes[1..] {
            let longer = larger.report();
            let mean = longer.mean().div_duration_f64(times.mean());
            let worst = longer.at(100).div_duration_f64(times.at(100));
            let target =
                format!("{mean:.1} times the mean and {worst:.1} the worst, of {TENFOLD_TARGET}");
            is_met &= judge(&target, mean.max(worst) <= TENFOLD_TARGET);
            let (least, most) = (sizes[0].memory(), larger.memory());
            let memory = most as f64 / least as f64;
            let target =
                format!("{memory:.1} times the memory of {} KB, of {TENFOLD_TARGET}", least / 1000);
            is_met &= judge(&target, memory <= TENFOLD_TARGET);
        }
    }
    if is_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn judge(target: &str, is_met: bool) -> bool {
    println!("{:<24} {target}: {}", "", if is_met { "met" } else { "MISSED" });
    is_met
}

impl Times {
    fn at(&self, percent: usize) -> Duration {
        self.0[(self.0.len() - 1) * percent / 100]
    }

    fn mean(&self) -> Duration {
        self.0.iter().sum::<Duration>() / self.0.len() as u32
    }

    fn report(scenario: &str, work: &str, mut times: Vec<Duration>) -> Self {
        times.sort();
        let (cycles, times) = (times.len(), Self(times));
        let figures = [times.mean(), times.at(50), times.at(99), times.at(100)];
        let [mean, median, p99, worst] = figures.map(|time| time.as_secs_f64() * 1000.0);
        println!(
            "{scenario:<24} {work:<8} {cycles:>6} {mean:>8.2} {median:>8.2} {p99:>8.2} {worst:>8.2}"
        );
        times
    }
}

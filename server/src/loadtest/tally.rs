//! What a load test counts.

use std::time::Duration;

use serde::Serialize;

use super::Fault;

#[derive(Default)]
pub struct Tally {
    /// Of each cycle: from sending its last commit until both sides hold the result.
    pub cycles: Latencies,
    pub previews: Latencies,
    pub deeds: Deeds,
    pub battles_ended: u64,
    /// Of all the messages to the players in those cycles, but for previews.
    pub bytes: u64,
    pub elapsed: Duration,
    /// One for each battle that was given up.
    pub faults: Vec<Fault>,
}

/// What units did, by their own side's results.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Deeds {
    pub moves: u64,
    pub shots: u64,
    pub charges: u64,
}

#[derive(Default)]
pub struct Latencies(pub Vec<Duration>);

impl Latencies {
    /// By the nearest rank. There is none if nothing was timed.
    pub fn percentile_ms(&self, percent: usize) -> Option<f64> {
        let rank = (self.0.len() * percent).div_ceil(100).checked_sub(1)?;
        Some(self.0.clone().select_nth_unstable(rank).1.as_micros() as f64 / 1000.0)
    }
}

impl Tally {
    pub fn cycles_total(&self) -> u64 {
        self.cycles.0.len() as u64
    }

    pub fn cycles_per_s(&self) -> f64 {
        self.cycles_total() as f64 / self.elapsed.as_secs_f64().max(f64::EPSILON)
    }

    pub fn bytes_per_side_per_cycle(&self) -> u64 {
        self.bytes.checked_div(2 * self.cycles_total()).unwrap_or_default()
    }

    pub(super) fn add(&mut self, other: Self) {
        self.cycles.0.extend(other.cycles.0);
        self.previews.0.extend(other.previews.0);
        self.deeds.add(other.deeds);
        self.battles_ended += other.battles_ended;
        self.bytes += other.bytes;
    }
}

impl Deeds {
    pub(super) fn add(&mut self, other: Self) {
        self.moves += other.moves;
        self.shots += other.shots;
        self.charges += other.charges;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_percentile_is_the_nearest_rank() {
        let latencies = Latencies((1..=200).rev().map(Duration::from_millis).collect());
        assert_eq!([50, 99].map(|it| latencies.percentile_ms(it)), [Some(100.0), Some(198.0)]);
        assert_eq!(Latencies::default().percentile_ms(50), None);
    }
}

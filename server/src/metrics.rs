//! What `/metrics` tells. Anyone may read it, and on a quiet server a count of requests, messages or
//! writes would show a player his enemy at work. So it counts only what both sides see happen.

use std::sync::LazyLock;
use std::time::{SystemTime, UNIX_EPOCH};

use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::info::Info;
use prometheus_client::registry::Registry;
use tracing::{Event, Level, Subscriber};
use tracing_subscriber::layer::{Context, Layer};

pub const CONTENT_TYPE: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

pub static METRICS: LazyLock<Metrics> = LazyLock::new(Metrics::new);

#[derive(Default)]
pub struct Metrics {
    registry: Registry,
    pub database_up: Gauge,
    pub battles: Family<[(&'static str, &'static str); 1], Gauge>,
    pub sockets: Gauge,
    pub results: Counter,
    errors: Counter,
}

impl Metrics {
    fn new() -> Self {
        let (it, mut registry) = (Self::default(), Registry::with_prefix("tinfield"));
        let started = <Gauge>::default();
        started
            .set(SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs() as i64);
        let build = Info::new([("version", env!("CARGO_PKG_VERSION"))]);
        registry.register("build", "The program that runs", build);
        registry.register("start_time_seconds", "When it started, since 1970", started);
        registry.register("database_up", "1 if the database takes writes", it.database_up.clone());
        registry.register("battles", "Battles in the database, by stage", it.battles.clone());
        registry.register("sockets", "Players and spectators connected here", it.sockets.clone());
        registry.register("results", "Steps of battles resolved here", it.results.clone());
        registry.register("errors", "Errors logged", it.errors.clone());
        Self { registry, ..it }
    }

    pub fn text(&self) -> String {
        let mut text = String::new();
        encode(&mut text, &self.registry).expect("memory can be written to");
        text
    }
}

/// Counts the errors in the log.
pub struct Errors;

impl<S: Subscriber> Layer<S> for Errors {
    fn on_event(&self, event: &Event, _: Context<S>) {
        if *event.metadata().level() == Level::ERROR {
            METRICS.errors.inc();
        }
    }
}

//! The server's log, on standard error.

use std::io::{self, IsTerminal};

use tracing::Level;
use tracing_subscriber::filter::filter_fn;
use tracing_subscriber::prelude::*;
use tracing_subscriber::{EnvFilter, fmt};

use crate::metrics;

#[derive(clap::Args)]
#[group(id = "logging")]
pub struct Log {
    /// What is logged, as a tracing filter such as warn or tinfield=debug
    #[arg(long, value_name = "FILTER", env = "TINFIELD_LOG", value_parser = filter)]
    #[arg(default_value = "warn,tinfield=info")]
    log: String,
    /// Whether the log is for a person or a program
    #[arg(long, value_name = "FORMAT", env = "TINFIELD_LOG_FORMAT", default_value = "text")]
    log_format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

impl Log {
    pub fn start(&self) {
        // A log that cannot be written would otherwise panic whichever task wrote to it.
        let lines = fmt::layer().with_writer(io::stderr).log_internal_errors(false);
        let lines = match self.log_format {
            Format::Text => lines.with_ansi(io::stderr().is_terminal()).boxed(),
            Format::Json => lines.json().flatten_event(true).with_span_list(false).boxed(),
        };
        let log = tracing_subscriber::registry().with(lines).with(metrics::Errors);
        // Below that level, libraries quote the messages that they carry, and so orders and secrets.
        let discreet =
            filter_fn(|it| *it.level() <= Level::INFO || it.target().starts_with("tinfield"));
        log.with(discreet).with(EnvFilter::new(&self.log)).init();
    }
}

fn filter(text: &str) -> Result<String, String> {
    EnvFilter::try_new(text).map(|_| text.into()).map_err(|error| error.to_string())
}

//! Where strangers' scenarios are read, checked and tried. It has one thread's worth of time for
//! questions and one for trials, and shares no lock or queue with the battles.

pub mod campaign;
mod trial;

use std::sync::Arc;

use tinfield_protocol::limits::{ERRATA, TRIALS, WAIT_IN_THE_WORKSHOP};
use tinfield_protocol::rules::draft::Draft;
use tinfield_protocol::rules::{Defect, Problem, Scenario};
use tinfield_protocol::{Cause, Erratum, Manuscript};
use tokio::sync::Semaphore;
use tokio::task::spawn_blocking;
use tokio::time::timeout;

use crate::text;

pub struct Workshop {
    bench: Arc<Semaphore>,
    /// The trials that are under way, and the one of them that is fighting a cycle.
    trials: Arc<Semaphore>,
    field: Arc<Semaphore>,
}

impl Default for Workshop {
    fn default() -> Self {
        let [bench, trials, field] = [1, TRIALS, 1].map(Semaphore::new).map(Arc::new);
        Self { bench, trials, field }
    }
}

impl Workshop {
    /// The work keeps its turn to the end, even if whoever asked for it hangs up.
    pub async fn answer<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> Result<T, Cause> + Send + 'static,
    ) -> Result<T, Cause> {
        let turn = timeout(WAIT_IN_THE_WORKSHOP, self.bench.clone().acquire_owned()).await;
        let turn = turn.map_err(|_| Cause::WorkshopBusy)?;
        let answer = spawn_blocking(move || (work(), turn).0).await;
        answer
            .inspect_err(|error| tracing::error!(%error, "a draft met a fault"))
            .or(Err(Cause::Fault))?
    }
}

/// A file's text, however it was saved.
pub fn text_of(bytes: &[u8]) -> Result<String, Cause> {
    let text = text::read(bytes).map_err(|line| {
        let (defect, excerpt) = (Defect::NotUtf8, String::new());
        let errata = vec![Erratum { defect, line: line as u32, column: 1, excerpt }];
        Cause::UnsoundScenario { errata }
    })?;
    Ok(text::with_line_feeds(&text))
}

/// A file that the editor can open.
pub fn manuscript(bytes: &[u8]) -> Result<Manuscript, Cause> {
    let text = text_of(bytes)?;
    let draft = Draft::from_toml(&text).map_err(|problems| unsound(problems, &text))?;
    Ok(Manuscript { text, draft })
}

/// A file that can be played.
pub fn scenario(text: &str) -> Result<Scenario, Cause> {
    Scenario::from_toml(text).map_err(|problems| unsound(problems, text))
}

pub fn unsound(problems: Vec<Problem>, text: &str) -> Cause {
    let errata = problems.into_iter().take(ERRATA).map(|problem| Erratum::of(problem, text));
    Cause::UnsoundScenario { errata: errata.collect() }
}

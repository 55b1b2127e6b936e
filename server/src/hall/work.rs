//! Where the rules run. Long work has threads of its own, so that it holds up no socket. A panic
//! costs one request and nothing else.

use std::fmt::Display;
use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use tinfield_protocol::record::{Page, Scribe};
use tinfield_protocol::{Cause, Entropy, Signer};
use tokio::task::{spawn, spawn_blocking};
use tracing::Instrument;

use super::Hall;
use crate::battle::Battle;

/// A battle with no more units, features of terrain and figures resolves in about a millisecond.
const SMALL_BATTLE: (usize, usize, u32) = (64, 64, 1000);

impl Hall {
    /// Does work that changes a battle, with the time and fresh entropy.
    pub async fn write<T: Send + 'static>(
        self: &Arc<Self>,
        work: impl FnOnce(&mut Scribe) -> T + Send + 'static,
    ) -> Result<T, Cause> {
        let _turn = self.scribes.acquire().await.map_err(fault)?;
        let (hall, entropy) = (self.clone(), Entropy::new(random()));
        let now = self.now();
        let task = spawn_blocking(move || work(&mut Scribe { signer: &hall.signer, entropy, now }));
        task.await.map_err(fault)
    }

    /// The same, but a small battle is dealt with on the spot. Handing it over would cost more than
    /// most of its writes do.
    pub(super) async fn write_to<T: Send + 'static>(
        self: &Arc<Self>,
        battle: Arc<Battle>,
        work: impl FnOnce(&Arc<Battle>, &mut Scribe) -> T + Send + 'static,
    ) -> Result<T, Cause> {
        if !is_small(&battle) {
            return self.write(move |scribe| work(&battle, scribe)).await;
        }
        let (signer, entropy, now) = (&self.signer, Entropy::new(random()), self.now());
        catch_unwind(AssertUnwindSafe(|| work(&battle, &mut Scribe { signer, entropy, now })))
            .map_err(|_| fault("it panicked"))
    }

    /// Does work that only answers a question. It waits its turn, so that no number of previews
    /// can crowd out a commit, and keeps it to the end, even if whoever asked hangs up.
    pub async fn answer<T: Send + 'static>(
        self: &Arc<Self>,
        work: impl FnOnce(&Signer) -> T + Send + 'static,
    ) -> Result<T, Cause> {
        let turn = self.clerks.clone().acquire_owned().await.map_err(fault)?;
        let hall = self.clone();
        spawn_blocking(move || (work(&hall.signer), turn).0).await.map_err(fault)
    }

    /// Answers from the lines of a battle's record. They are not fetched until its turn has come, so
    /// that a queue of questions does not hold a copy each.
    pub async fn consult<T: Send + 'static>(
        self: &Arc<Self>,
        battle: Arc<Battle>,
        work: impl FnOnce(&Battle, Vec<String>, &Signer) -> T + Send + 'static,
    ) -> Result<T, Cause> {
        let turn = self.turn_to_read(&battle).await?;
        let lines = self.store.lines(&battle).await?;
        self.answer(move |signer| (work(&battle, lines, signer), turn).0).await
    }

    /// The same from the pages of a few steps, which cost no more in a long battle.
    pub async fn look_up<T: Send + 'static>(
        self: &Arc<Self>,
        battle: Arc<Battle>,
        steps: Range<u32>,
        work: impl FnOnce(&Battle, &[Page], &Signer) -> T + Send + 'static,
    ) -> Result<T, Cause> {
        if steps.is_empty() {
            let _turn = self.heavy.questions.turn(&battle).await;
            return self.answer(move |signer| work(&battle, &[], signer)).await;
        }
        let turn = self.turn_to_read(&battle).await?;
        let excerpt = self.store.excerpt(&battle, steps).await?;
        let work =
            move |signer: &Signer| battle.pages(excerpt).map(|it| work(&battle, &it, signer));
        self.answer(move |signer| (work(signer), turn).0).await?.map_err(fault)
    }

    async fn turn_to_read(&self, battle: &Battle) -> Result<impl Send + use<>, Cause> {
        let lane = self.heavy.questions.turn(battle).await;
        Ok((lane, self.archivists.clone().acquire_owned().await.map_err(fault)?))
    }
}

fn is_small(battle: &Battle) -> bool {
    let ((most_units, most_features, most_figures), units) =
        (SMALL_BATTLE, &battle.chronicle.state.units);
    units.len() <= most_units
        && battle.scenario().terrain.len() <= most_features
        && units.iter().map(|unit| u32::from(unit.figures)).sum::<u32>() <= most_figures
}

/// How many threads can run at once.
pub(super) fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// Sees a write through even if its caller hangs up, so that what is saved is also announced.
pub async fn finish<T: Send + 'static>(
    write: impl Future<Output = Result<T, Cause>> + Send + 'static,
) -> Result<T, Cause> {
    spawn(write.in_current_span()).await.map_err(fault)?
}

/// Logs a fault of our own. The client is told no more, since it may hold secrets.
pub fn fault(error: impl Display) -> Cause {
    tracing::error!(%error, "a request met a fault, and changed nothing");
    Cause::Fault
}

pub fn random<const LENGTH: usize>() -> [u8; LENGTH] {
    let mut bytes = [0; LENGTH];
    getrandom::fill(&mut bytes).expect("the system has a source of random numbers");
    bytes
}

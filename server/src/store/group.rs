//! Group commit. SQLite has one writer, so the decisions that arrive while it is at work share its
//! next transaction, and with it one wait for the disk. None is acknowledged before that is over.

use std::sync::Arc;
use std::{io, thread};

use sqlx::AnyPool;
use tokio::runtime::Handle;
use tokio::sync::{mpsc, oneshot};

use super::write::{Write, write};
use super::{Result, sqlite};

const DECISIONS_AT_ONCE: usize = 64;

/// A room waits for each of its decisions, so the queue is no longer than there are rooms.
pub(super) struct Group(mpsc::UnboundedSender<Waiting>);

struct Waiting {
    write: Arc<Write>,
    answer: oneshot::Sender<Result<()>>,
}

impl Group {
    /// It has a thread of its own, so that a commit never waits behind the rules.
    pub fn start(writer: AnyPool) -> io::Result<Self> {
        let (runtime, (queue, mut waiting)) = (Handle::current(), mpsc::unbounded_channel());
        let work = async move {
            let mut group = Vec::new();
            while waiting.recv_many(&mut group, DECISIONS_AT_ONCE).await > 0 {
                group.retain(|it: &Waiting| !it.answer.is_closed());
                settle(&writer, std::mem::take(&mut group)).await;
            }
        };
        thread::Builder::new().name("group-commit".into()).spawn(move || runtime.block_on(work))?;
        Ok(Self(queue))
    }

    pub async fn save(&self, write: Arc<Write>) -> Result<()> {
        let (answer, answered) = oneshot::channel();
        let _answer_is_dropped_too = self.0.send(Waiting { write, answer });
        answered.await.unwrap_or(Err(sqlx::Error::WorkerCrashed.into()))
    }
}

async fn settle(writer: &AnyPool, group: Vec<Waiting>) {
    let is_shared = group.len() > 1;
    match commit(writer, &group).await {
        // Only the one at fault is to be refused.
        Ok(Err(_)) if is_shared => {
            for alone in group {
                let result = commit(writer, std::slice::from_ref(&alone)).await;
                alone.tell(result.unwrap_or_else(|error| Err(error.into())));
            }
        }
        Ok(Err(refusal)) => {
            group.into_iter().zip([refusal]).for_each(|(it, why)| it.tell(Err(why)))
        }
        Ok(Ok(())) => group.into_iter().for_each(|it| it.tell(Ok(()))),
        Err(failure) => {
            let failure = || sqlx::Error::from(io::Error::other(failure.to_string()));
            group.into_iter().for_each(|it| it.tell(Err(failure().into())));
        }
    }
}

/// The outer error is the whole database's, and the inner may be one decision's.
async fn commit(writer: &AnyPool, group: &[Waiting]) -> sqlx::Result<Result<()>> {
    let writes = Vec::from_iter(group.iter().map(|it| &*it.write));
    let mut transaction = writer.begin_with(sqlite::BEGIN).await?;
    let written = write(&mut transaction, &writes).await;
    if written.is_ok() {
        transaction.commit().await?;
    }
    Ok(written)
}

impl Waiting {
    fn tell(self, result: Result<()>) {
        // So that the room, which is woken next, is the last to hold it.
        drop(self.write);
        let _nobody_waits = self.answer.send(result);
    }
}

#[cfg(test)]
mod tests;

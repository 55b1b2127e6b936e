//! Keeps the rooms here in step with what other servers do. A signal makes that prompt, and a look at
//! the database every few seconds makes it certain.

use std::collections::HashMap;
use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use tinfield_protocol::BattleId;
use tokio::sync::Notify;
use tokio::task::{JoinHandle, spawn};
use tokio::time::{sleep, timeout};
use tracing::Instrument;

use crate::hall::{Hall, Room};
use crate::store::{Heard, Signal};

const BEAT: Duration = Duration::from_secs(5);
const ANSWER_WITHIN: Duration = Duration::from_secs(30);
/// Thousands of rooms at once would hold up the players for tens of milliseconds.
const ROOMS_AT_ONCE: usize = 100;
const BREATH: Duration = Duration::from_millis(5);

pub async fn keep_in_step(hall: &Hall) -> Infallible {
    let (gap, mut errands) = (Notify::new(), Errands::default());
    let hearing = hall.store.exchange(|heard| match heard {
        Heard::Gap => gap.notify_one(),
        Heard::From(_, Signal::Written(id)) => errands.add(hall.open_room(id), catch_up),
        Heard::From(peer, Signal::Aside(id, aside)) => {
            errands.add(hall.open_room(id), move |room| async move {
                room.overhear(peer, &aside).await
            });
        }
    });
    let comparing = async {
        loop {
            let _gap_or_not = timeout(BEAT, gap.notified()).await;
            let _done_or_not = timeout(ANSWER_WITHIN, compare(hall)).await;
        }
    };
    let beating = async {
        loop {
            sleep(BEAT).await;
            for ids in hall.open_rooms().chunks(ROOMS_AT_ONCE) {
                for room in ids.iter().filter_map(|&id| hall.open_room(id)) {
                    spawn(async move { room.heartbeat().await });
                }
                sleep(BREATH).await;
            }
        }
    };
    tokio::select! {
        never = hearing => never,
        never = comparing => never,
        never = beating => never,
    }
}

/// Wakes each room that is behind the database.
async fn compare(hall: &Hall) {
    for ids in hall.open_rooms().chunks(ROOMS_AT_ONCE) {
        // Whoever writes next will find that the database has failed, and say so.
        let Ok(versions) = hall.store.versions(ids).await else { return };
        for room in ids.iter().filter_map(|&id| hall.open_room(id)) {
            let stored = versions.get(&room.id).copied();
            spawn(async move {
                if room.version().await.is_some_and(|known| Some(known) != stored) {
                    catch_up(room).await;
                }
            });
        }
        sleep(BREATH).await;
    }
}

async fn catch_up(room: Arc<Room>) {
    // A failure has been logged, and the next comparison tries again.
    let _ = room.catch_up().instrument(tracing::info_span!("peer", battle = %room.id)).await;
}

/// The last work given for each room. A room takes signals in their order, and holds up no other.
#[derive(Default)]
struct Errands(HashMap<BattleId, JoinHandle<()>>);

impl Errands {
    fn add<Work: Future<Output = ()> + Send + 'static>(
        &mut self,
        room: Option<Arc<Room>>,
        work: impl FnOnce(Arc<Room>) -> Work,
    ) {
        let Some(room) = room else { return };
        self.0.retain(|_, errand| !errand.is_finished());
        let (id, before) = (room.id, self.0.remove(&room.id));
        let work = work(room);
        let errand = async {
            if let Some(before) = before {
                let _done_or_failed = before.await;
            }
            work.await;
        };
        self.0.insert(id, spawn(errand));
    }
}

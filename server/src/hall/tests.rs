use std::pin::pin;
use std::sync::mpsc;

use futures_util::FutureExt;
use tinfield_protocol::limits::HEAVY_UNITS;
use tinfield_protocol::{Millis, Pause};
use tokio::sync::oneshot;

use super::*;
use crate::battle::Decision;
use crate::battle::tests::begun;
use crate::store::{Location, Write};

pub async fn hall_in(folder: &tempfile::TempDir) -> Arc<Hall> {
    let store = Store::open(&Location::Sqlite(folder.path().join("hall.sqlite"))).await;
    Hall::open(store.unwrap()).await.unwrap()
}

pub fn begun_heavy() -> Decision {
    let mut begun = begun("lesson");
    let units = &mut Arc::make_mut(&mut Arc::make_mut(&mut begun.battle.chronicle).state).units;
    units.resize(HEAVY_UNITS + 1, units[0].clone());
    begun
}

/// Begins a piece of work and hangs up on it. It goes on until what is returned is dropped.
pub async fn abandon<Asking: Future>(
    ask: impl FnOnce(Box<dyn FnOnce() + Send>) -> Asking,
) -> mpsc::Sender<()> {
    let ((begin, has_begun), (end, ended)) = (oneshot::channel(), mpsc::channel());
    let asking = ask(Box::new(move || _ = (begin.send(()), ended.recv())));
    tokio::select! {
        _ = asking => panic!("it is not over"),
        _ = has_begun => end,
    }
}

#[tokio::test]
async fn a_record_that_is_being_read_keeps_its_turn_though_its_reader_hangs_up() {
    let (folder, begun) =
        (tempfile::tempdir().unwrap(), Arc::new(Write::of(None, begun("lesson"))));
    let hall = hall_in(&folder).await;
    hall.store.save(&begun).await.unwrap();
    let work = abandon(|work| hall.consult(begun.after.clone(), |_, _, _| work())).await;
    let free = [&hall.archivists, &hall.clerks].map(|it| it.available_permits());
    assert_eq!(free, [cores() - 1; 2]);
    drop(work);
    drop(hall.archivists.acquire_many(cores() as u32).await.unwrap());
}

#[tokio::test]
async fn a_heavy_battle_that_waits_its_turn_holds_no_archivist_and_keeps_no_deadline_waiting() {
    let (folder, mut begun) = (tempfile::tempdir().unwrap(), begun_heavy());
    let hall = hall_in(&folder).await;
    let pause = Pause { until: Millis(1), adjourned: true, by_umpire: false };
    begun.battle.seating.timer.pause = Some(pause);
    let battle = Arc::new(begun.battle.clone());
    hall.store.save(&Arc::new(Write::of(None, begun))).await.unwrap();
    let Lanes { questions, writes } = &hall.heavy;
    let _taken = (questions.turn(&battle).await, writes.turn(&battle).await);

    let mut asking = pin!(hall.look_up(battle.clone(), 0..1, |_, _, _| ()));
    assert_eq!(asking.as_mut().now_or_never(), None);
    assert_eq!(hall.archivists.available_permits(), cores());

    hall.do_what_is_due().await.unwrap();
    assert!(hall.room_of(battle.id()).attending.try_lock().is_err(), "its tick is still waiting");
}

use std::sync::mpsc;

use tokio::sync::oneshot;

use super::*;
use crate::battle::tests::begun;
use crate::store::{Location, Write};

pub async fn hall_in(folder: &tempfile::TempDir) -> Arc<Hall> {
    let store = Store::open(&Location::Sqlite(folder.path().join("hall.sqlite"))).await;
    Hall::open(store.unwrap()).await.unwrap()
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

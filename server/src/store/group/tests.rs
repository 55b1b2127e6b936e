use tinfield_protocol::record::Scribe;
use tinfield_protocol::rules::Scenario;
use tinfield_protocol::{Entropy, Millis, Signer, Terms};

use super::*;
use crate::battle::{Battle, Request, Seating, decide};
use crate::store::{Location, Store, StoreError};

/// More than one statement holds.
const BATTLES: u8 = 20;

#[tokio::test]
async fn a_decision_that_is_out_of_date_costs_the_rest_of_its_group_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&Location::Sqlite(folder.path().join("group.sqlite"))).await.unwrap();
    let (scenario, signer) = (Arc::new(Scenario::named("maida").unwrap()), Signer::new([1; 32]));
    let scribe = &mut Scribe { signer: &signer, entropy: Entropy::new([2; 32]), now: Millis(1) };
    let mut battles = Vec::new();
    for _ in 0..BATTLES {
        let begun =
            Battle::begin(scenario.clone(), Seating::new(&Terms::default()).unwrap(), scribe);
        let begun = Arc::new(Write::of(None, begun));
        store.save(&begun).await.unwrap();
        battles.push(begun.after.clone());
    }

    for overtaken in [None, Some(7)] {
        let (mut group, mut answers) = (Vec::new(), Vec::new());
        for (place, battle) in battles.iter_mut().enumerate() {
            let before = battle.clone();
            let mut decide = || {
                let decision = decide(&before, &Request::Restore, scribe).unwrap().unwrap();
                Arc::new(Write::of(Some(before.clone()), decision))
            };
            let (write, (answer, answered)) = (decide(), oneshot::channel());
            *battle = write.after.clone();
            if overtaken == Some(place) {
                let other = decide();
                store.save(&other).await.unwrap();
                *battle = other.after.clone();
            }
            group.push(Waiting { write, answer });
            answers.push(answered);
        }
        settle(&store.writer, group).await;
        for (place, (battle, answered)) in battles.iter().zip(answers).enumerate() {
            match answered.await.unwrap() {
                Err(StoreError::Conflict) => assert_eq!(overtaken, Some(place)),
                answer => assert!(answer.is_ok() && overtaken != Some(place)),
            }
            let stored = store.load(battle.id()).await.unwrap();
            assert_eq!((stored.version, &stored.chronicle), (battle.version, &battle.chronicle));
            assert_eq!(
                store.lines(&stored).await.unwrap().len() as u32,
                stored.chronicle.entries()
            );
        }
    }
    store.close().await;
}

use tinfield_protocol::record::Scribe;
use tinfield_protocol::rules::Scenario;
use tinfield_protocol::{Entropy, Millis, Signer, Terms};

use super::*;
use crate::battle::{Request, Seating, decide};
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
        store.save(None, &begun).await.unwrap();
        battles.push(begun.battle);
    }

    for overtaken in [None, Some(7)] {
        let (mut group, mut answers) = (Vec::new(), Vec::new());
        for (place, battle) in battles.iter_mut().enumerate() {
            let before = Arc::new(battle.clone());
            let mut write = || decide(&before, &Request::Restore, scribe).unwrap().unwrap();
            let (decision, (answer, answered)) = (Arc::new(write()), oneshot::channel());
            *battle = decision.battle.clone();
            if overtaken == Some(place) {
                let other = write();
                store.save(Some(&before), &other).await.unwrap();
                *battle = other.battle;
            }
            group.push(Waiting { before, decision, answer });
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

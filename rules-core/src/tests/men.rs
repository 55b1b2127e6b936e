//! `scale.man`: what holds of every man in every medieval battle.

use std::collections::BTreeSet;

use super::*;
use crate::medieval::{Blow, Casualty, Fate, ManId};

fn medieval_battles(each: impl FnMut(Fought)) {
    battles_of(|scenario| scenario.rulebook == BookName::Medieval, 6, each);
}

#[test]
fn no_man_is_ever_lost_or_counted_twice() {
    let (mut blows, mut fates) = (BTreeSet::new(), Vec::new());
    medieval_battles(|cycle| {
        for (before, unit) in cycle.before.units.iter().zip(&cycle.after.units) {
            let band = &unit.band;
            let fallen = band.fallen.iter().map(|casualty| casualty.man);
            let mut roll: Vec<_> = band.men.iter().copied().chain(fallen).collect();
            roll.sort();
            let mustered = Vec::from_iter(0..cycle.scenario[unit.id].figures);
            assert_eq!(roll, mustered, "{cycle}: {unit:?}");
            assert!(
                !unit.is_real() || band.men.len() == usize::from(unit.figures),
                "{cycle}: {unit:?}"
            );

            let (mut told, mut lost, mut summed) = (before.band.fallen.clone(), 0, 0);
            for witnessed in cycle.events {
                match witnessed.entry.event {
                    Event::Fell { unit: of, man, fate, blow, .. } if of == unit.id => {
                        told.push(Casualty { man, fate });
                        blows.insert(blow);
                        fates.push(fate);
                    }
                    Event::Lost { unit: of, halves, .. } if of == unit.id => lost += halves / 2,
                    Event::Clashed { unit: of, lost, .. } if of == unit.id => summed += lost,
                    Event::Clashed { other: of, felled, .. }
                    | Event::Volley { target: of, felled, .. }
                        if of == unit.id =>
                    {
                        summed += felled
                    }
                    _ => {}
                }
            }
            let by_number = |mut fallen: Vec<Casualty>| {
                fallen.sort_by_key(|casualty| casualty.man);
                fallen
            };
            assert_eq!(by_number(told), by_number(band.fallen.clone()), "{cycle}: {unit:?}");
            let fewer = (before.band.men.len() - band.men.len()) as u16;
            assert_eq!((lost, summed), (fewer, fewer), "{cycle}: {unit:?}");
        }
    });
    assert_eq!(blows, [Blow::Missile, Blow::FirstStrike, Blow::Collision, Blow::Duel].into());
    assert!([Fate::Killed, Fate::Wounded, Fate::Captured].iter().all(|it| fates.contains(it)));
}

#[test]
fn a_duel_is_between_two_men_who_stand_and_agree_on_the_score() {
    let mut duels = 0;
    medieval_battles(|cycle| {
        let fighter =
            |id: ManId| cycle.after[id.unit].band.fighters.iter().find(|it| it.man == id.man);
        for unit in &cycle.after.units {
            for man in &unit.band.fighters {
                let most = if unit.kind.is_horse() { 4 } else { 2 };
                let foes = BTreeSet::from_iter(man.duels.iter().map(|duel| duel.foe));
                assert!(foes.len() == man.duels.len() && foes.len() <= most, "{cycle}: {unit:?}");
                assert!(unit.on_table() && unit.band.men.contains(&man.man), "{cycle}: {unit:?}");
                for duel in &man.duels {
                    let foe = ManId { unit: unit.id, man: man.man };
                    let mirrored = medieval::Duel { foe, won: duel.lost, lost: duel.won, ..*duel };
                    assert!(
                        fighter(duel.foe).unwrap().duels.contains(&mirrored),
                        "{cycle}: {unit:?}"
                    );
                    duels += 1;
                }
            }
        }
    });
    assert!(duels > 1000, "only {duels} duels");
}

#[test]
fn a_man_who_has_fallen_neither_throws_nor_is_thrown_at_in_a_later_cycle() {
    medieval_battles(|cycle| {
        for witnessed in cycle.events {
            let Event::Rolled { roll: Roll { test, man: Some(man), foe, .. } } =
                &witnessed.entry.event
            else {
                continue;
            };
            let stood = |unit: UnitId, man: u16| cycle.before[unit].band.men.contains(&man);
            assert!(stood(test.unit, *man), "{cycle}: {test:?}");
            assert!(test.target.zip(*foe).is_none_or(|(unit, man)| stood(unit, man)), "{cycle}");
        }
    });
}

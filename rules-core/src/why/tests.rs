//! The answers are held to what the cycles really did, over seeded battles of both books.

use std::collections::BTreeSet;

use super::*;
use crate::scenario::source::spelling;

const CYCLES: u16 = 9;

/// Hands over each cycle of a battle, with a way to ask about it as any viewer.
fn fight(name: &str, bots: Sides<Bot>, mut each: impl FnMut(&State, &[Entry], &Asker)) {
    let scenario = Scenario::named(name).unwrap();
    let dice = |cycle: u16| KeyedDice { open: [cycle as u8; 32], sealed: [!cycle as u8; 32] };
    let (mut state, _) = begin(&scenario, &mut dice(99));
    while state.outcome.is_none() && state.cycle <= CYCLES {
        let view = |viewer: Viewer| project(&scenario, &state, &[], viewer).0;
        let orders = Sides::from_fn(|side| {
            bots[side].orders(&scenario, &view(side.into()), state.cycle.into())
        });
        let (next, events) = resolve(&scenario, &state, &orders, &mut dice(state.cycle));
        let ask = |viewer: Viewer, unit: UnitId| {
            let (after, entries) = project(&scenario, &next, &events, viewer);
            let known = |side: Side| viewer.side().is_none_or(|own| own == side);
            let orders = Sides::from_fn(|it| if known(it) { orders[it].clone() } else { vec![] });
            let told = Hindsight {
                before: &view(viewer),
                orders: &orders,
                entries: &entries,
                after: &after,
            };
            why(&scenario, told, Subject::Unit(unit))
        };
        each(&next, &project(&scenario, &next, &events, Viewer::Umpire).1, &ask);
        state = next;
    }
}

type Asker<'a> = dyn Fn(Viewer, UnitId) -> Why + 'a;

fn battles(mut each: impl FnMut(&State, &[Entry], &Asker)) {
    for name in ["maida", "crecy"] {
        fight(name, Sides { blue: Bot::Cadet, red: Bot::Rush }, &mut each);
    }
}

fn has(clues: &[Clue], wanted: impl Fn(&Fact) -> bool) -> bool {
    clues.iter().any(|clue| wanted(&clue.fact))
}

fn has_fired(entries: &[Entry], id: UnitId) -> bool {
    entries.iter().any(|entry| {
        matches!(entry.event, Event::Fired { unit, .. } | Event::Volley { unit, .. } if unit == id)
    })
}

/// With a clear shot and leave to fire, it would have fired.
fn is_unexplained(fire: &[Clue]) -> bool {
    has(fire, |it| matches!(it, Fact::ClearShot { .. })) && !has(fire, |it| *it == Fact::HeldFire)
}

#[test]
fn the_truth_agrees_with_what_happened() {
    let mut met = BTreeSet::new();
    battles(|after, entries, ask| {
        for unit in after.on_table().filter(|unit| unit.is_troops()) {
            let (id, why) = (unit.id, ask(Viewer::Umpire, unit.id));
            let Why { fire, reach, sight, flight } = &why;
            let said = [fire, reach, sight, flight].into_iter().flatten();
            met.extend(
                said.map(|clue| spelling(&toml::Table::try_from(&clue.fact).unwrap()["fact"])),
            );

            assert!(has_fired(entries, id) || !is_unexplained(fire), "{why:#?}");
            let is_seen = has(sight, |it| matches!(it, Fact::SeenBy { .. }));
            let at_the_close = sight.iter().skip_while(|it| !matches!(it.fact, Fact::Shown { .. }));
            let is_still_seen =
                at_the_close.clone().any(|it| matches!(it.fact, Fact::SeenBy { .. }));
            let is_escorted = after.units.iter().any(|it| it.attached == Some(id));
            assert!(unit.shown || !is_still_seen, "{why:#?}");
            assert!(!unit.shown || is_seen || is_escorted || unit.in_melee(), "{why:#?}");
            for clue in at_the_close.filter(|it| matches!(it.fact, Fact::HiddenFrom { .. })) {
                let is_open = |it: &Trace| matches!(it, Trace::Line { cut: None, .. });
                assert!(!clue.traces.iter().any(is_open), "{clue:#?}");
            }
            let fled = entries.iter().position(|entry| entry.event == Event::Fled { unit: id });
            if let Some(entry) = fled {
                assert!(has(flight, |it| *it == Fact::Told { entry: entry as u32 }), "{why:#?}");
                assert!(flight.len() > 1 && !has(flight, |it| *it == Fact::DidNotFlee), "{why:#?}");
            }
        }
    });
    for fact in ["unable", "stood", "no-shot", "set-upon", "set-out", "short", "arrived", "margin"]
    {
        assert!(met.contains(fact), "no answer has `{fact}`");
    }
}

#[test]
fn a_side_is_answered_as_the_truth_is_and_of_nothing_that_it_did_not_see() {
    let kinds = |clues: &[Clue]| -> Vec<_> {
        let shot = |clue: &Clue| match clue.fact {
            Fact::ClearShot { target, .. } => Some((target, None)),
            Fact::NoShot { target, bar, .. } => Some((target, Some(bar.rule))),
            _ => None,
        };
        BTreeSet::from_iter(clues.iter().filter_map(shot)).into_iter().collect()
    };
    let (mut asked, mut alike) = (0, 0);
    battles(|after, entries, ask| {
        for unit in after.on_table().filter(|unit| unit.is_troops()).step_by(2) {
            let (truth, own) = (ask(Viewer::Umpire, unit.id), ask(unit.side.into(), unit.id));
            asked += 1;
            alike += usize::from(kinds(&truth.fire) == kinds(&own.fire));

            let enemys = ask(unit.side.enemy().into(), unit.id);
            let secret =
                |it: &Fact| matches!(it, Fact::HeldFire | Fact::SetOut { .. } | Fact::NotSent);
            assert!(!has(&enemys.fire, secret) && !has(&enemys.reach, secret));
            let was_seen = entries.iter().any(
                |entry| matches!(entry.event, Event::Hidden { unit: id, .. } if id == unit.id),
            );
            if !unit.shown && !was_seen && after.outcome.is_none() {
                assert_eq!(Vec::from_iter(enemys.sight.iter().map(|it| &it.fact)), [&Fact::Absent]);
            }
        }
    });
    // A side's film is made from keyframes, which are a hair's breadth out.
    assert!(100 * alike >= 95 * asked, "{alike} of {asked}");
}

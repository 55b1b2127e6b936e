//! Whole battles.

use std::collections::BTreeSet;

use crate::napoleonic::Directive;
use crate::scenario::source::variants;
use crate::*;

#[derive(Debug, Default, PartialEq)]
struct Fought {
    winner: Option<Side>,
    ordered: Vec<Action>,
    events: Vec<Event>,
}

/// Fights a battle, holding each bot to legal orders.
fn fight(scenario: &Scenario, bots: Sides<Bot>, seed: u8) -> Fought {
    let dice = |cycle: u16| {
        let key = |salt| std::array::from_fn(|at| [seed, cycle as u8, salt][at % 3]);
        KeyedDice { open: key(0), sealed: key(1) }
    };
    let (mut state, mut fought) = (begin(scenario, &mut dice(255)).0, Fought::default());
    while state.outcome.is_none() {
        let orders = Sides::from_fn(|side| {
            let (view, _) = project(scenario, &state, &[], side.into());
            let whim = u64::from_le_bytes([seed, state.cycle as u8, side as u8, 0, 0, 0, 0, 0]);
            let orders = bots[side].orders(scenario, &view, whim);
            assert_eq!(check(scenario, &view, &orders), Ok(()), "{bots:?}, seed {seed}");
            fought.ordered.extend(orders.iter().flat_map(|order| order.actions.iter().flatten()));
            orders
        });
        let (next, log) = resolve(scenario, &state, &orders, &mut dice(state.cycle));
        fought.events.extend(log.into_iter().map(|witnessed| witnessed.entry.event));
        state = next;
    }
    Fought { winner: state.outcome.and_then(|outcome| outcome.winner), ..fought }
}

fn opening_of(name: &str, cycles: u16) -> Scenario {
    Scenario { cycles: Some(cycles), ..Scenario::named(name).unwrap() }
}

/// Only water gives a reason to take armour off, and `random` has no patience for it.
fn by_a_river(mut scenario: Scenario) -> Scenario {
    let Book::Medieval(tables) = &mut scenario.rules.book else { panic!() };
    tables.r#move.change.armour = 30;
    let effects = scenario.rules.common.terrain["river"].clone();
    let shape = Shape::Line(vec![geometry::Point::cm(0, 130), geometry::Point::cm(20, 130)]);
    scenario.terrain.push(Feature { kind: "river".into(), effects, shape, level: 0, name: None });
    scenario
}

fn verb(action: &Action) -> String {
    toml::Table::try_from(action).unwrap()["do"].as_str().unwrap().to_owned()
}

#[test]
fn random_gives_every_kind_of_order() {
    let mut corps = opening_of("saltanovka", 4);
    corps.armies.blue.exit = Some(corps.armies.blue.zone.clone());
    let (bots, scenarios) = (
        Sides::from_fn(|_| Bot::Random),
        [corps, opening_of("maida", 8), by_a_river(opening_of("tourney-field", 20))],
    );
    let battles = scenarios.iter().flat_map(|it| (0..4).map(move |seed| fight(it, bots, seed)));
    let given: BTreeSet<_> =
        battles.flat_map(|fought| fought.ordered).map(|it| verb(&it)).collect();
    let all = variants::<Action>(toml::toml! { do = "?" }.into()).into_iter().collect();
    assert_eq!(given, all);
}

#[test]
fn the_same_seed_gives_the_same_battle_and_another_seed_another() {
    let maida = Scenario::named("maida").unwrap();
    let bots = Sides { blue: Bot::Officer, red: Bot::Random };
    assert_eq!(fight(&maida, bots, 1), fight(&maida, bots, 1));
    assert_ne!(fight(&maida, bots, 1), fight(&maida, bots, 2));
}

#[test]
fn the_officer_beats_the_others_with_either_army() {
    let maida = Scenario::named("maida").unwrap();
    for (other, side) in [Bot::Random, Bot::Stand, Bot::Rush]
        .into_iter()
        .flat_map(|it| Side::BOTH.map(|side| (it, side)))
    {
        let bots = Sides::from_fn(|seat| if seat == side { Bot::Officer } else { other });
        let wins = (0..4).filter(|&seed| fight(&maida, bots, seed).winner == Some(side)).count();
        assert!(wins >= 3, "{bots:?}: {wins} of 4");
    }
}

#[test]
fn the_officer_forms_square_against_cavalry_and_brings_troops_off() {
    let krasny = Scenario::named("krasny").unwrap();
    let Fought { events, .. } = fight(&krasny, Sides::from_fn(|_| Bot::Officer), 0);
    assert!(
        events.iter().any(|it| matches!(it, Event::Formed { formation: Formation::Square, .. }))
    );
    assert!(
        events
            .iter()
            .any(|it| matches!(it, Event::Saved { unit } if krasny[*unit].kind.is_infantry()))
    );
}

#[test]
fn the_officer_brings_his_guns_into_action() {
    let shevardino = opening_of("shevardino", 8);
    let Fought { events, .. } =
        fight(&shevardino, Sides { blue: Bot::Stand, red: Bot::Officer }, 0);
    let is_red = |unit: &UnitId| shevardino[*unit].side == Side::Red;
    assert!(
        events.iter().any(
            |it| matches!(it, Event::Fired { unit, weapon: Weapon::Shell, .. } if is_red(unit))
        )
    );
}

#[test]
fn the_officer_marches_his_reserve_up_and_then_frees_it_to_attack() {
    let saltanovka = opening_of("saltanovka", 8);
    let Fought { events, .. } =
        fight(&saltanovka, Sides { blue: Bot::Stand, red: Bot::Officer }, 0);
    let received = events.iter().filter_map(|event| match *event {
        Event::OrderReceived { unit, order } if saltanovka[unit].key == "compans" => Some(order),
        _ => None,
    });
    assert_eq!(received.collect::<Vec<_>>(), [Directive::March, Directive::Attack]);
}

#[test]
fn the_drill_book_plays_the_even_field_alike_from_both_sides() {
    struct Fours;
    impl Dice for Fours {
        fn throw(&mut self, _: Address, faces: &mut [u8]) {
            faces.fill(4);
        }
    }
    let field = opening_of("even-field", 8);
    let far_corner = geometry::Point::new(field.table.width, field.table.depth);
    let mut state = muster(&field);
    while state.outcome.is_none() {
        let orders = Sides::from_fn(|side| {
            Bot::Cadet.orders(&field, &project(&field, &state, &[], side.into()).0, 0)
        });
        state = resolve(&field, &state, &orders, &mut Fours).0;
        let army = |side| state.on_table().filter(move |unit| unit.side == side);
        for (blue, red) in army(Side::Blue).zip(army(Side::Red)) {
            assert_eq!(
                far_corner - blue.pose.at,
                red.pose.at,
                "cycle {}: {}",
                state.cycle,
                field[blue.id].key
            );
        }
    }
}

#[test]
fn a_general_out_of_his_chiefs_reach_is_left_to_his_own_initiative() {
    let saltanovka = opening_of("saltanovka", 4);
    let Fought { ordered, .. } = fight(&saltanovka, Sides { blue: Bot::Stand, red: Bot::Cadet }, 0);
    let sent_to = ordered.iter().filter(|it| matches!(it, Action::Send { .. }));
    let sent_to: Vec<_> = sent_to.map(|it| &*saltanovka[it.target().unwrap()].key).collect();
    assert!(sent_to.contains(&"compans") && !sent_to.contains(&"valence"), "{sent_to:?}");
    assert!(ordered.contains(&Action::Initiative { order: Directive::Attack }));
}

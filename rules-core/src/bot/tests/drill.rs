//! What a bot orders in one position.

use crate::geometry::{Length, Point};
use crate::*;

/// Blue's orders for the first cycle of a battle with these units and this terrain.
fn first_orders(bot: Bot, book: &str, cycles: u16, units: &str, rest: &str) -> Vec<Vec<Action>> {
    let text = format!(
        "name = 'it'\ntitle = 'It'\nrulebook = '{book}'\ntable = {{ width = 200, depth = 120 }}
        blue.zone = [[0, 0], [200, 0], [200, 55], [0, 55]]
        red.zone = [[0, 56], [200, 56], [200, 120], [0, 120]]
        cycles = {cycles}\nunits = [{units}]\n{rest}"
    );
    let scenario = Scenario::from_toml(&text).unwrap();
    let dice = &mut KeyedDice { open: [0; 32], sealed: [1; 32] };
    let state = take_the_field(&scenario, &muster(&scenario), dice);
    let (view, _) = project(&scenario, &state, &[], Viewer::Blue);
    let mut orders = bot.orders(&scenario, &view, 0);
    orders.sort_by_key(|order| order.unit);
    orders.into_iter().map(|order| order.actions.unwrap()).collect()
}

#[test]
fn a_rehearsal_keeps_knights_off_the_pikes_that_the_drill_book_would_throw_them_on() {
    let units = "
        { id = 'knights', side = 'blue', type = 'heavy-horse', figures = 6, weapon = 'lance', shield = true, knight = true, spirit = 6, at = [100, 38] },
        { id = 'pikes', side = 'red', type = 'medium-foot', figures = 40, ranks = 4, weapon = 'pike-7', spirit = 6, at = [100, 82] }";
    let attacks =
        |bot| first_orders(bot, "medieval", 1, units, "")[0].iter().any(|it| it.is_assault());
    assert_eq!(Bot::OPPONENTS.map(attacks), [true, false, false]);
}

#[test]
fn foot_that_can_afford_to_wait_take_the_cover_beside_them() {
    let units = "
        { id = 'foot', side = 'blue', type = 'line-infantry', at = [100, 30] },
        { id = 'foe', side = 'red', type = 'line-infantry', at = [100, 110] }";
    let rest =
        "objectives = [{ name = 'Camp', at = [100, 20], radius = 5, points = 20, held = 'blue' }]
        terrain = [{ kind = 'orchard', area = [[106, 25], [130, 25], [130, 35], [106, 35]] }]";
    let march = Action::Move { to: Point::cm(108, 30), gait: Gait::Ordinary, pace: None };
    assert_eq!(first_orders(Bot::Cadet, "napoleonic", 20, units, rest), [[march]]);
}

#[test]
fn one_battalion_in_five_is_held_back_until_the_day_is_half_gone() {
    let battalion = |(number, y): (i32, i32)| {
        format!(
            "{{ id = 'b{number}', side = 'blue', type = 'line-infantry', figures = 6, at = [{}, {y}] }},",
            76 + 12 * number
        )
    };
    let foe = "{ id = 'foe', side = 'red', type = 'line-infantry', figures = 40, at = [100, 80] }";
    let units = (0..).zip([40, 40, 38, 40, 40]).map(battalion).collect::<String>() + foe;
    let stands = |cycles| {
        let orders = first_orders(Bot::Cadet, "napoleonic", cycles, &units, "");
        orders.iter().map(Vec::is_empty).collect::<Vec<_>>()
    };
    assert_eq!(stands(20), [false, false, true, false, false]);
    assert_eq!(stands(1), [false; 5]);
}

fn napoleonic(units: &str, rest: &str) -> Vec<Vec<Action>> {
    first_orders(Bot::Cadet, "napoleonic", 20, units, rest)
}

fn bound_for(order: &[Action]) -> Point {
    order[0].destination().unwrap()
}

const FAR_FOE: &str = "{ id = 'foe', side = 'red', type = 'line-infantry', at = [100, 115] }";

#[test]
fn a_line_inclines_towards_the_enemy_and_keeps_its_front() {
    let line = "{ id = 'line', side = 'blue', type = 'line-infantry', at = [20, 30] },";
    let step = bound_for(&napoleonic(&(line.to_owned() + FAR_FOE), "")[0]) - Point::cm(20, 30);
    assert!(step.x > Length::ZERO && geometry::Angle::of(step) < geometry::Angle::degrees(30));
}

#[test]
fn a_column_waits_for_the_line_beside_it() {
    let column = "{ id = 'column', side = 'blue', type = 'line-infantry', formation = 'column', at = [100, 20] },";
    let line = "{ id = 'line', side = 'blue', type = 'line-infantry', at = [86, 20] },";
    let alone = napoleonic(&[column, FAR_FOE].concat(), "");
    let together = napoleonic(&[column, line, FAR_FOE].concat(), "");
    assert_eq!(bound_for(&alone[0]).y, Length::cm(32));
    assert_eq!(bound_for(&together[0]).y, bound_for(&together[1]).y);
}

#[test]
fn a_column_in_the_second_line_stays_in_column_and_keeps_its_distance() {
    let units = "
        { id = 'line', side = 'blue', type = 'line-infantry', at = [100, 50] },
        { id = 'column', side = 'blue', type = 'line-infantry', formation = 'column', at = [100, 43] },
        { id = 'foe', side = 'red', type = 'line-infantry', at = [100, 64] }";
    let orders = napoleonic(units, "");
    let keeps_back = |action: &Action| action.destination().is_some_and(|to| to.y < Length::cm(47));
    assert!(orders[1].iter().all(keeps_back), "{orders:?}");
}

const WOOD: &str =
    "terrain = [{ kind = 'wood', area = [[60, 50], [140, 50], [140, 54], [60, 54]] }]";

#[test]
fn a_marker_makes_a_column_deploy_and_guns_pull_up() {
    let own = "
        { id = 'column', side = 'blue', type = 'line-infantry', formation = 'column', at = [92, 42] },
        { id = 'guns', side = 'blue', type = 'foot-artillery', calibre = 6, formation = 'limbered', at = [112, 42] },";
    let behind_the_wood = |y| {
        let marker =
            format!("{{ id = 'it', side = 'red', type = 'line-infantry', at = [100, {y}] }}");
        napoleonic(&(own.to_owned() + &marker), WOOD)
    };
    assert_eq!(behind_the_wood(60), [vec![Action::Form { formation: Formation::Line }], vec![]]);
    assert!(behind_the_wood(110).iter().all(|order| order[0].destination().is_some()));
}

#[test]
fn a_dummy_steals_forward_as_far_as_the_dead_ground_goes() {
    let units = |y| {
        format!(
            "{{ id = 'eyes', side = 'blue', type = 'line-infantry', at = [10, 50] }},
            {{ id = 'dummy', side = 'blue', type = 'dummy', at = [100, {y}] }}, {FAR_FOE}"
        )
    };
    let rest = format!("{WOOD}\nblue.dummies = 1");
    assert!(bound_for(&napoleonic(&units(20), &rest)[1]).y > Length::cm(24));
    assert_eq!(napoleonic(&units(49), &rest).len(), 1);
}

#[test]
fn knights_keep_abreast_of_an_army_of_foot_but_ride_ahead_of_a_few() {
    let knights_go = |foot| {
        let units = format!(
            "{{ id = 'knights', side = 'blue', type = 'heavy-horse', figures = 6, weapon = 'lance', at = [60, 6] }},
            {{ id = 'foot', side = 'blue', type = 'medium-foot', figures = {foot}, ranks = 2, at = [100, 12] }},
            {{ id = 'foe', side = 'red', type = 'medium-foot', figures = 20, weapon = 'pike-5', at = [80, 118] }}"
        );
        bound_for(&first_orders(Bot::Officer, "medieval", 20, &units, "")[0]).y
    };
    assert!(knights_go(30) <= Length::cm(12));
    assert!(knights_go(6) > Length::cm(40));
}

#[test]
fn bowmen_who_are_shot_at_take_the_cover_beside_them() {
    let units = "
        { id = 'bows', side = 'blue', type = 'light-foot', figures = 8, weapon = 'bow', at = [100, 20] },
        { id = 'foe', side = 'red', type = 'light-foot', figures = 8, weapon = 'bow', at = [100, 115] }";
    let rest =
        "terrain = [{ kind = 'orchard', area = [[110, 10], [130, 10], [130, 30], [110, 30]] }]";
    assert_eq!(
        bound_for(&first_orders(Bot::Cadet, "medieval", 20, units, rest)[0]),
        Point::cm(114, 20)
    );
}

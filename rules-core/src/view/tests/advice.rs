//! Warnings, alerts, dead ground and pace.

use super::*;
use crate::geometry::{Length, Point};

fn slip(field: &Field, orders: Vec<Order>) -> Option<Slip> {
    let query = Query::Preview { side: Side::Blue, orders };
    let advice = advise(&field.scenario, &field.view(Viewer::Blue), &query);
    let Advice::Preview { preview, warnings } = advice else { panic!() };
    assert_eq!(preview.objections, []);
    warnings.first().map(|warning| warning.slip)
}

#[test]
fn each_slip_is_warned_of_until_it_is_mended() {
    use Slip::*;
    let form = |formation| Action::Form { formation };
    let attack = |gait| Action::Attack { target: RED, gait };
    let (foot, horse, guns) = (r#""line-infantry""#, r#""heavy-cavalry""#, r#""foot-artillery""#);
    let [square, marching, limbered] =
        [(foot, "square"), (foot, "march-column"), (guns, "limbered")]
            .map(|(kind, formation)| format!("{kind}, formation = \"{formation}\""));
    let (turned, about) = (format!("{horse}, facing = 180"), Action::FaceAbout);
    let (rider, pikes) = (r#""heavy-horse""#, r#""medium-foot", weapon = "pike-5""#);
    let walk = Action::Move { to: Point::cm(100, 92), gait: Gait::Walk, pace: None };
    let dismantled = r#""engine", formation = "dismantled""#;
    for (book, blue, red, slipped, expected, mended) in [
        ("napoleonic", foot, horse, None, OpenToCavalry, Some(form(Formation::Square))),
        ("napoleonic", &turned, horse, None, FlankOffered, Some(about)),
        ("napoleonic", horse, &square, Some(charge(RED)), HorseAgainstSquare, None),
        ("napoleonic", &limbered, &square, None, StillLimbered, Some(form(Formation::Unlimbered))),
        ("napoleonic", &square, guns, None, SquareUnderGuns, Some(form(Formation::Line))),
        ("napoleonic", &marching, guns, None, MarchingUnderFire, Some(form(Formation::Column))),
        ("medieval", rider, pikes, Some(attack(Gait::Trot)), HorseAgainstSpears, None),
        ("medieval", pikes, rider, Some(walk), LooseBeforeHorse, None),
        ("medieval", dismantled, pikes, None, StillDismantled, Some(form(Formation::Assembled))),
    ] {
        let units =
            [format!("type = {blue}, at = [100, 90]"), format!("type = {red}, at = [100, 112]")];
        let field = Field::new(book, "", &[&units[0], &units[1]]);
        let orders = |action: Option<Action>| action.map_or(Vec::new(), |it| blue_does(it).blue);
        assert_eq!(slip(&field, orders(slipped)), Some(expected));
        assert_eq!(slip(&field, orders(mended)), None, "{expected:?}");
    }
}

#[test]
fn holding_fire_and_attacking_winded_are_warned_of() {
    let bows = r#"type = "light-foot", weapon = "bow", at = [100, 60]"#;
    let field = Field::new("medieval", "", &[bows, r#"type = "light-foot", at = [100, 110]"#]);
    assert_eq!(slip(&field, vec![holding_fire(BLUE)]), Some(Slip::HoldsFire));
    let foot = r#"type = "light-foot", at = [100, 60]"#;
    let mut field = Field::new("medieval", "", &[foot, r#"type = "light-foot", at = [100, 110]"#]);
    let orders = blue_does(Action::Attack { target: RED, gait: Gait::Walk }).blue;
    assert_eq!(slip(&field, orders.clone()), None);
    field.state[BLUE].band.mobility.winded = true;
    assert_eq!(slip(&field, orders), Some(Slip::AttacksWinded));
}

/// Blue's order is given once. Returns the first cycle in which anything stirs, and what.
fn go_on(mut field: Field, mut orders: Sides<Vec<Order>>) -> (u16, Vec<Stir>) {
    loop {
        let (before, (state, events)) = (field.view(Viewer::Blue), field.resolve(&orders, 1));
        let (after, entries) = project(&field.scenario, &state, &events, Viewer::Blue);
        let alerts = alerts(&field.scenario, &before, &orders.blue, &entries, &after);
        if !alerts.is_empty() || state.outcome.is_some() {
            return (before.cycle, alerts.iter().map(|alert| alert.stir).collect());
        }
        (field.state, orders) = (state, Sides::default());
    }
}

#[test]
fn quiet_cycles_pass_until_something_stirs() {
    let foot = r#"type = "line-infantry", at = [100, 20]"#;
    let against = |head: &str, kind: &str| {
        Field::new("napoleonic", head, &[foot, &format!(r#"type = "{kind}", at = [100, 190]"#)])
    };
    let crest =
        r#"terrain = [{ kind = "wood", area = [[70, 60], [130, 60], [130, 70], [70, 70]] }]"#;
    for (field, to, stir) in [
        (against("", "line-infantry"), march(100, 60), Stir::Finished),
        (against("", "heavy-cavalry"), march(100, 180), Stir::Threatened),
        (against("", "foot-artillery"), march(100, 180), Stir::FiredOn),
        (against(crest, "line-infantry"), march(190, 60), Stir::Sighted),
    ] {
        let (cycle, stirs) = go_on(field, blue_does(to));
        assert!(cycle > 1 && stirs == [stir], "{stir:?}: {stirs:?} in cycle {cycle}");
    }
    let guns = r#"type = "foot-artillery", at = [100, 90]"#;
    let field = Field::new("napoleonic", "", &[guns, r#"type = "line-infantry", at = [100, 150]"#]);
    assert_eq!(go_on(field, Sides::default()), (1, vec![Stir::Fired]));
    assert_eq!(go_on(against("", "line-infantry"), Sides::default()), (20, vec![]));
}

#[test]
fn a_charge_stirs_even_if_it_falls_short() {
    let units =
        [r#"type = "light-cavalry", at = [100, 80]"#, r#"type = "line-infantry", at = [100, 120]"#];
    let orders = Sides { blue: Vec::new(), red: vec![Order::new(RED, vec![charge(BLUE)])] };
    let (cycle, stirs) = go_on(Field::new("napoleonic", "", &units), orders);
    assert_eq!((cycle, stirs), (1, vec![Stir::Threatened]));
}

#[test]
fn dead_ground_lies_behind_a_wood() {
    let wood =
        r#"terrain = [{ kind = "wood", area = [[80, 90], [120, 90], [120, 110], [80, 110]] }]"#;
    let units =
        [r#"type = "line-infantry", at = [20, 20]"#, r#"type = "line-infantry", at = [20, 180]"#];
    let scenario = Field::new("napoleonic", wood, &units).scenario;
    let DeadGround { cell, rows, .. } = dead_ground(&scenario, Point::cm(100, 20));
    let is_dead = |x: i32, y: i32| {
        let [column, row] = [x, y].map(|it| Length::cm(it).0 / cell.0);
        rows[row as usize].iter().any(|&[first, end]| (first..end).contains(&(column as u16)))
    };
    assert!(is_dead(100, 120) && is_dead(140, 190));
    assert!(!is_dead(100, 80) && !is_dead(140, 120) && !is_dead(20, 190));
    let far = Point::new(Length(i32::MAX), Length(i32::MIN));
    assert_eq!(dead_ground(&scenario, far).from, Point::cm(200, 0));
}

#[test]
fn a_unit_that_is_given_a_pace_keeps_it() {
    for (book, kind, gait) in
        [("napoleonic", "light-cavalry", Gait::Ordinary), ("medieval", "medium-horse", Gait::Walk)]
    {
        let units = [20, 190].map(|y| format!(r#"type = "{kind}", at = [100, {y}]"#));
        let field = Field::new(book, "", &[&units[0], &units[1]]);
        let gone = |pace: Option<Length>| {
            let orders = blue_does(Action::Move { to: Point::cm(100, 120), gait, pace });
            field.resolve(&orders, 1).0[BLUE].pose.at.y - Length::cm(20)
        };
        assert_eq!(gone(Some(Length::cm(6))), Length::cm(6));
        assert!(gone(None) > Length::cm(6));
        assert_eq!(gone(Some(Length(i32::MAX))), gone(None));
        assert!(gone(Some(Length(i32::MIN))) <= Length(1));
    }
}

#[test]
fn of_a_flood_of_orders_only_one_more_than_there_are_units_is_read() {
    let foot = |y| format!("type = 'line-infantry', at = [100, {y}]");
    let field = Field::new("napoleonic", "", &[&foot(50), &foot(150)]);
    let (view, orders) = (field.view(Viewer::Blue), vec![Order::new(BLUE, Vec::new()); 1000]);
    assert_eq!(check(&field.scenario, &view, &orders).unwrap_err().len(), 2);
    let query = Query::Preview { side: Side::Blue, orders };
    let Advice::Preview { preview, .. } = advise(&field.scenario, &view, &query) else { panic!() };
    assert_eq!(preview.objections.len(), 2);
}

use super::*;

/// Whole battles of both books, in which the bots' orders bring the armies to blows.
#[test]
fn the_umpires_rehearsal_is_the_resolution() {
    for name in ["maida", "lake-peipus"] {
        let scenario = &Scenario { fog: Fog::Open, ..Scenario::named(name).unwrap() };
        let mut state = take_the_field(scenario, &muster(scenario), &mut dice(0));
        while state.outcome.is_none() && state.cycle <= 10 {
            let (view, seed) = (|viewer| project(scenario, &state, &[], viewer).0, state.cycle);
            let orders =
                Sides::from_fn(|side| Bot::Rush.orders(scenario, &view(side.into()), seed.into()));
            let trial = rehearse(scenario, &view(Viewer::Umpire), &orders, &mut dice(seed.into()));
            let (after, events) = resolve(scenario, &state, &orders, &mut dice(seed.into()));
            let real = project(scenario, &after, &events, Viewer::Umpire);
            assert!((trial.view, trial.entries) == real, "{name}, cycle {seed}");
            state = after;
        }
    }
}

#[test]
fn in_open_fog_a_sides_rehearsal_is_the_resolution() {
    let attack = |target| Action::Attack { target, gait: Gait::Trot };
    for (book, horse, foot, attack) in [
        ("napoleonic", r#""heavy-cavalry""#, r#""line-infantry""#, charge as fn(_) -> _),
        ("medieval", r#""heavy-horse""#, r#""light-foot", weapon = "bow""#, attack),
    ] {
        let units = [(horse, 60, 92), (foot, 60, 108), (foot, 140, 92), (horse, 140, 108)];
        let units = units.map(|(kind, x, y)| format!("type = {kind}, at = [{x}, {y}]"));
        let field = Field::new(book, "fog = \"open\"", &units.each_ref().map(String::as_str));
        let orders = Sides {
            red: vec![Order::new(UnitId(3), vec![attack(UnitId(2))])],
            ..blue_does(attack(RED))
        };
        let mut losses = 0;
        for (seed, viewer) in (0..20).zip([Viewer::Blue, Viewer::Red].into_iter().cycle()) {
            let trial = rehearse(&field.scenario, &field.view(viewer), &orders, &mut dice(seed));
            let (after, events) = field.resolve(&orders, seed);
            losses +=
                trial.entries.iter().filter(|it| matches!(it.event, Event::Lost { .. })).count();
            assert_eq!(
                (trial.view, trial.entries),
                project(&field.scenario, &after, &events, viewer)
            );
        }
        assert!(losses > 10);
    }
}

#[test]
fn a_melee_under_way_is_rehearsed_without_its_first_strikes() {
    let foot = |y: i32| {
        format!(
            r#"type = "medium-foot", weapon = "spear", spirit = 6, figures = 30, at = [100, {y}]"#
        )
    };
    let mut field = Field::new("medieval", "fog = \"open\"", &[&foot(95), &foot(105)]);
    field.state = field.resolve(&blue_does(Action::Attack { target: RED, gait: Gait::Walk }), 3).0;
    assert!(field.state[BLUE].in_melee());
    let (after, events) = field.resolve(&Sides::default(), 4);
    let melee = |entries: Vec<Entry>| {
        Vec::from_iter(entries.into_iter().filter(|it| it.stage == Stage::Melee))
    };
    for viewer in [Viewer::Blue, Viewer::Red] {
        let trial = rehearse(&field.scenario, &field.view(viewer), &Sides::default(), &mut dice(4));
        assert!(melee(trial.entries) == melee(project(&field.scenario, &after, &events, viewer).1));
    }
}

#[test]
fn an_unseen_enemy_cannot_be_ordered_and_his_marker_stays() {
    let wood =
        r#"terrain = [{ kind = "wood", area = [[0, 140], [200, 140], [200, 160], [0, 160]] }]"#;
    let units = [[60, 50], [60, 120], [140, 50], [140, 180]]
        .map(|at| format!(r#"type = "line-infantry", at = {at:?}"#));
    let field = Field::new("napoleonic", wood, &units.each_ref().map(String::as_str));
    let (view, hidden) = (field.view(Viewer::Blue), UnitId(3));
    let Advice::Options { units, .. } = advise(&field.scenario, &view, &Query::Options) else {
        panic!()
    };
    assert_eq!(units.iter().map(|unit| unit.id.0).collect::<Vec<_>>(), [0, 2, 1]);

    let red =
        vec![Order::new(RED, vec![march(60, 115)]), Order::new(hidden, vec![march(140, 170)])];
    let trial = rehearse(&field.scenario, &view, &Sides { blue: vec![], red }, &mut dice(1));
    assert_eq!(trial.objections.iter().map(|it| it.unit).collect::<Vec<_>>(), [hidden]);
    assert_eq!((trial.view.markers.len(), &trial.view.markers), (1, &view.markers));
    assert_eq!(trial.view.units[1].pose.at, geometry::Point::cm(60, 115));
}

//! Each stated chance is held to the mean of many real resolutions, within four standard errors.

use super::*;
use crate::medieval::{Blow, Bout};

const BATTLES: u32 = 1500;
const FIRE: Action = Action::Fire { target: RED, ammunition: None };

/// What blue is told of an order, and what came of it each time that it was given.
struct Tried {
    chances: Vec<Chance>,
    logs: Vec<Vec<Event>>,
}

fn tried(field: Field, action: Action) -> Tried {
    let orders = Sides { red: vec![holding_fire(RED)], ..blue_does(action) };
    let told = prospect(&field.scenario, &field.view(Viewer::Blue), &orders.blue, BLUE, RED);
    assert_eq!((told.bar, told.later), (None, 0));
    let log = |seed| field.resolve(&orders, seed).1.into_iter().map(|it| it.entry.event).collect();
    Tried { chances: told.chances, logs: (0..BATTLES).map(log).collect() }
}

/// All in ten-thousandths. `rounding` is how far the statement itself may be off.
#[track_caller]
fn assert_mean(stated: i64, rounding: i64, samples: impl Iterator<Item = i64>) {
    let samples: Vec<_> = samples.collect();
    let count = samples.len() as i64;
    assert!(count >= 300, "only {count} samples");
    let mean = samples.iter().sum::<i64>() / count;
    let variance = samples.iter().map(|it| (it - mean).pow(2)).sum::<i64>() / count;
    let allowed = 4 * (variance / count).isqrt() + rounding;
    assert!((stated - mean).abs() <= allowed, "stated {stated}, found {mean} ± {allowed}");
}

#[track_caller]
fn assert_share(chances: impl Into<i64>, of: i64, samples: impl Iterator<Item = bool>) {
    assert_mean(chances.into() * 10_000 / of, 50, samples.map(|it| 10_000 * i64::from(it)));
}

fn has_contact(log: &[Event]) -> bool {
    log.iter().any(|event| matches!(event, Event::Contact { .. } | Event::Onset { .. }))
}

impl Tried {
    fn rolls(&self) -> impl Iterator<Item = &Roll> {
        self.logs.iter().flatten().filter_map(|event| match event {
            Event::Rolled { roll } => Some(roll),
            _ => None,
        })
    }

    #[track_caller]
    fn check_volley(&self, firer: UnitId, when: impl Fn(&[Event]) -> bool) {
        let stated = self.chances.iter().find_map(|chance| match *chance {
            Chance::Volley { unit, hundredths, .. } if unit == firer => Some(hundredths),
            _ => None,
        });
        // A volley's losses are the first that are told.
        let taken = |log: &Vec<Event>| {
            let before_melee = log.iter().take_while(|it| !matches!(it, Event::Fought { .. }));
            let mut halves = before_melee.filter_map(|event| match *event {
                Event::Lost { unit, halves, .. } if unit != firer => Some(halves),
                _ => None,
            });
            5_000 * i64::from(halves.next().unwrap_or(0))
        };
        assert!(stated.unwrap() > 0);
        let logs = self.logs.iter().filter(|log| when(log));
        assert_mean(100 * i64::from(stated.unwrap()), 50, logs.map(taken));
    }

    #[track_caller]
    fn check_contact(&self, gates: usize) {
        let Chance::Contact { rolls, percent } = &self.chances[0] else { panic!("no contact") };
        assert_eq!(rolls.len(), gates);
        assert!(*percent < 100);
        assert_share(*percent, 100, self.logs.iter().map(|log| has_contact(log)));
    }

    #[track_caller]
    fn check_blows(&self, rule: Rule) {
        let stated = self.chances.iter().find_map(|chance| match chance {
            Chance::Blows { odds } if odds.test.rule == rule => Some(odds),
            _ => None,
        });
        let Odds { test, chances_in_36, .. } = stated.unwrap();
        let thrown = self.rolls().filter(|roll| roll.test == *test);
        assert_share(*chances_in_36, 36, thrown.map(Roll::succeeded));
    }
}

#[test]
fn musketry_and_gunnery_take_what_is_stated() {
    let line = r#"type = "line-infantry", at = [100, 108]"#;
    let battery = r#"type = "foot-artillery", at = [100, 115]"#;
    for (head, firer, target) in [
        ("", r#"type = "line-infantry", class = "A", at = [100, 92]"#, line),
        ("", r#"type = "foot-artillery", at = [100, 90]"#, line),
        ("", r#"type = "foot-artillery", at = [100, 40]"#, line),
        ("artillery = \"tables\"", r#"type = "foot-artillery", at = [100, 60]"#, line),
        ("artillery = \"tables\"", r#"type = "foot-artillery", at = [100, 55]"#, battery),
    ] {
        tried(Field::new("napoleonic", head, &[firer, target]), FIRE).check_volley(BLUE, |_| true);
    }
}

#[test]
fn a_charge_reaches_and_wins_as_often_as_stated() {
    let horse = |y: i32| format!(r#"type = "light-cavalry", class = "D", at = [100, {y}]"#);
    let near = Field::new("napoleonic", "", &[&horse(95), &horse(105)]);
    let options = options(&near.scenario, &near.view(Viewer::Blue), BLUE);
    let reach = options.choices.iter().find(|it| it.action.is_assault()).unwrap().reach.unwrap();
    // Two centimetres short of its longest reach, it needs a good extra roll.
    let far = Field::new("napoleonic", "", &[&horse(107 - reach.0 / 100), &horse(105)]);
    tried(far, charge(RED)).check_contact(2);

    let tried = tried(near, charge(RED));
    let Some(Chance::Melee { in_1296: stated, .. }) = tried.chances.last() else { panic!() };
    let results = tried.logs.iter().flatten().filter_map(|event| match *event {
        Event::Fought { result: MeleeResult::Even, .. } => Some((BLUE, MeleeResult::Even)),
        Event::Fought { unit, result, .. } => Some((unit, result)),
        _ => None,
    });
    for (chances, result) in [
        (stated.routs, (BLUE, MeleeResult::Routed)),
        (stated.beats, (BLUE, MeleeResult::Beaten)),
        (stated.even, (BLUE, MeleeResult::Even)),
        (stated.beaten, (RED, MeleeResult::Beaten)),
        (stated.routed, (RED, MeleeResult::Routed)),
    ] {
        assert_share(chances, 1296, results.clone().map(|it| it == result));
    }
}

#[test]
fn a_charger_meets_the_fire_that_is_stated() {
    let line = r#"type = "line-infantry", at = [100, 105]"#;
    for charger in ["line-infantry", "heavy-cavalry"] {
        let charger = format!(r#"type = "{charger}", at = [100, 93]"#);
        let tried = tried(Field::new("napoleonic", "", &[&charger, line]), charge(RED));
        tried.check_contact(1);
        tried.check_volley(RED, has_contact);
    }
}

#[test]
fn arrows_and_engines_fell_as_many_as_stated() {
    let target = r#"type = "light-foot", figures = 6, at = [100, 110]"#;
    for shooters in [
        r#"type = "light-foot", weapon = "bow", figures = 12, at = [100, 80]"#,
        r#"type = "engine", at = [100, 70]"#,
    ] {
        tried(Field::new("medieval", "", &[shooters, target]), FIRE).check_volley(BLUE, |_| true);
    }
}

#[test]
fn horse_meets_spears_as_stated() {
    let horse = r#"type = "heavy-horse", spirit = 2, figures = 4, ranks = 1, at = [100, 85]"#;
    let spears = r#"type = "medium-foot", weapon = "spear", spirit = 6, figures = 8, ranks = 1, at = [100, 105]"#;
    let attack = Action::Attack { target: RED, gait: Gait::Trot };
    let tried = tried(Field::new("medieval", "", &[horse, spears]), attack);
    tried.check_contact(1);
    tried.check_blows(Rule::MeleeFirstStrike);
    tried.check_blows(Rule::MeleeCollision);
    let fell = |event: &Event| matches!(event, Event::Fell { blow: Blow::FirstStrike, .. });
    assert!(tried.logs.iter().flatten().any(fell));
}

#[test]
fn duels_go_as_stated() {
    let foot = |kind: &str, y: i32| {
        format!(
            r#"type = "{kind}", spirit = 6, weapon = "sword", figures = 4, ranks = 1, at = [100, {y}]"#
        )
    };
    let field = Field::new("medieval", "", &[&foot("heavy-foot", 98), &foot("medium-foot", 102)]);
    let tried = tried(field, Action::Attack { target: RED, gait: Gait::Walk });
    let Some(Chance::Duel { in_36: stated, .. }) = tried.chances.last() else { panic!() };
    let winners = tried.logs.iter().flatten().filter_map(|event| match *event {
        Event::Duelled { unit, bout, .. } => Some((bout == Bout::Won).then_some(unit)),
        _ => None,
    });
    for (chances, winner) in
        [(stated.won, Some(BLUE)), (stated.tied, None), (stated.lost, Some(RED))]
    {
        assert_share(chances, 36, winners.clone().map(|it| it == winner));
    }
}

#[test]
fn an_attack_that_comes_to_nothing_says_why_and_a_far_one_says_when() {
    let told = |book: &str, kind: &str, action: Action, target: UnitId| {
        let [blue, red] = [60, 140].map(|y| format!(r#"type = "{kind}", at = [100, {y}]"#));
        let field = Field::new(book, "", &[&blue, &red]);
        prospect(&field.scenario, &field.view(Viewer::Blue), &blue_does(action).blue, BLUE, target)
    };
    let reason =
        |action, target| told("napoleonic", "line-infantry", action, target).bar.unwrap().reason;
    assert!(matches!(reason(charge(RED), RED), Reason::FallsShort { .. }));
    assert_eq!(reason(FIRE, UnitId(999)), Reason::NoSuchTarget);
    let far =
        told("medieval", "light-foot", Action::Attack { target: RED, gait: Gait::Quick }, RED);
    assert!(far.later > 0 && matches!(far.chances[0], Chance::Contact { .. }), "{far:?}");
}

#[test]
fn a_charge_that_falls_short_under_fire_says_so() {
    let [blue, red] = [88, 110].map(|y| format!(r#"type = "line-infantry", at = [100, {y}]"#));
    let field = Field::new("napoleonic", "", &[&blue, &red]);
    let orders = blue_does(charge(RED));
    let fires = |it: &Witnessed| matches!(it.entry.event, Event::Fired { unit: RED, .. });
    assert!(field.resolve(&orders, 0).1.iter().any(fires));
    let told = prospect(&field.scenario, &field.view(Viewer::Blue), &orders.blue, BLUE, RED);
    assert!(matches!(told.bar.unwrap().reason, Reason::FallsShort { .. }));
}

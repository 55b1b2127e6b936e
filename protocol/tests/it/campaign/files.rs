//! What is said of a file that is wrong.

use super::*;

#[test]
fn a_problem_names_its_cause_and_points_at_its_place() {
    let slips = [
        ("turns = 6", "turns = 0", "0", "`turns` must be from 1 to 200, not 0"),
        ("turns = 6", "trns = 6", "trns", "unknown key `trns`: did you mean `turns`?"),
        ("promotion = 2", "promotion = 0", "0", "`promotion` must be from 1 to 100"),
        (
            r#"to = "moor""#,
            r#"to = "moot""#,
            r#""moot""#,
            "no place is called `moot`: did you mean `moor`?",
        ),
        (r#"to = "moor""#, r#"to = "cross""#, r#""moor""#, "no roads lead from `west` to `moor`"),
        (
            r#"from = "lane", to = "south""#,
            r#"from = "lane", to = "west""#,
            r#""west""#,
            "a road joins",
        ),
        (
            "at = [1, 0] }",
            r#"at = [1, 0], held = "c" }"#,
            r#""c""#,
            "nobody holds a place that gives no",
        ),
        (
            "points = 5",
            r#"terrain = [{ kind = "wod", line = [] }]"#,
            r#""wod""#,
            "did you mean `wood`?",
        ),
        ("player = 2", "player = 3", "3", "`player` must be from 1 to 2, not 3"),
        ("player = 2", r#"side = "red""#, r#""red""#, "a campaign's unit has no `side`"),
        ("figures = 6", "figures = 121", "121", "`figures` must be from 1 to 120"),
        ("figures = 6", "figurs = 6", "figurs", "did you mean `figures`?"),
        ("figures = 6", r#"general = "a-chief""#, r#""a-chief""#, "no unit is called `a-chief`"),
        (r#"id = "c1""#, r#"id = "b1""#, r#""b1""#, "two units are called `b1`"),
        (r#"faction = "c""#, r#"faction = "b""#, r#""c""#, "`c` has no troops"),
        ("cycles = 4", "league = { scenarios = ['maida'] }", "6", "a league has no `turns`"),
    ];
    for (right, wrong, place, words) in slips {
        let text = source(&FACTIONS).replacen(right, wrong, 1);
        let problems = Campaign::from_toml(&text).expect_err(wrong);
        let is_it = |it: &tinfield_protocol::rules::Problem| {
            it.to_string().contains(words) && text[it.span.clone()] == *place
        };
        assert!(problems.iter().any(is_it), "{wrong}: {problems:?}");
    }
}

#[test]
fn those_that_ship_are_sound_and_in_both_languages() {
    for name in Campaign::shipped_names() {
        let campaign = Campaign::named(name).unwrap();
        assert_eq!((&*campaign.name, campaign.validate()), (name, Ok(())));
        let names = campaign
            .factions
            .iter()
            .map(|it| &it.name)
            .chain(campaign.places.iter().map(|it| &it.name));
        let mut texts = names
            .chain(campaign.units.iter().map(|it| &it.muster.name))
            .chain([&campaign.title, &campaign.description]);
        assert!(texts.all(|text| text.ru.is_some()), "{name}");
    }
}

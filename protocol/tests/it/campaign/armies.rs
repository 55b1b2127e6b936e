//! What results do to armies, and how they are overturned.

use tinfield_protocol::rules::medieval::{Casualty, Fate};
use tinfield_protocol::rules::napoleonic::{Baptism, Class};

use super::*;

#[test]
fn a_unit_carries_its_losses_class_and_baptism_and_a_dead_general_stays_dead() {
    let mut game = Game::new();
    game.turn("a-chief cross, a-general cross, a1 cross, b1 cross, b2 cross");
    let mut report = game.report(0, Some("a1"), &[("a1", 4, 0), ("a-general", 1, 0), ("b1", 1, 3)]);
    report.units[0].baptism = Some(Baptism::Fire);
    let settle = Act::Settle { battle: BattleNumber(0), report, source: Source::Table };
    game.rule(settle.clone()).unwrap();
    assert_eq!(game.rule(settle), Err(Refusal::NotOpen));
    (0..3).for_each(|_| game.turn(""));
    game.turn("b1 cross");
    let muster = game.sheet(1).scenario.muster;
    assert_eq!(game.army(1, Side::Red), ["a-chief", "a1"]);
    // One replacement came in each of three quiet turns.
    let a1 = &muster[2];
    assert_eq!((a1.figures, a1.class, a1.courage, a1.baptism), (11, Class::B, 6, Baptism::Fire));
    assert_eq!(a1.general, Some(UnitId(1)));
    assert!(muster[0].figures > 8 && muster[0].figures + game.troop("b1").wounded == 11);

    let (_, entries) = game.told(Viewer::Faction(game.faction("a")));
    let history: Vec<_> = history(&entries, game.id("a1")).map(|it| &it.event).collect();
    assert!(matches!(
        history[..4],
        [
            Event::Marched { .. },
            Event::Fought { left: 8, .. },
            Event::Baptised { .. },
            Event::Regraded { .. }
        ]
    ));
}

#[test]
fn a_lord_who_is_taken_commands_no_more() {
    let mut game = Game::of(Campaign::named("border-war").unwrap(), 1);
    let knights = game.id("earl-knights");
    let to = Some(game.place("blacktower"));
    game.rule(Act::Correct(Correction::Position { unit: knights, to })).unwrap();
    game.turn("");
    let mut report = game.report(0, None, &[("earl-knights", 1, 0)]);
    report.units[0].fallen.push(Casualty { man: 0, fate: Fate::Captured });
    game.rule(Act::Settle { battle: BattleNumber(0), report, source: Source::Table }).unwrap();
    let retinue = game.log.state[knights]
        .muster(&game.campaign()[knights], game.campaign().terms)
        .retinue
        .unwrap();
    assert_eq!((retinue.commander, &retinue.men[0].name), (false, &None));
}

#[test]
fn a_typed_result_is_checked_and_a_record_counts_once() {
    let mut game = Game::new();
    game.turn("a1 cross, b1 cross, a2 lane, c1 lane");
    let settle =
        |battle, report, source| Act::Settle { battle: BattleNumber(battle), report, source };
    let refusal = game.rule(settle(0, game.report(0, None, &[("a1", 7, 6)]), Source::Table));
    assert!(matches!(refusal, Err(Refusal::TooManyLost { lost: 13, had: 12, .. })));
    let twice = game.report(0, None, &[("a1", 1, 0), ("a1", 1, 0)]);
    assert!(matches!(game.rule(settle(0, twice, Source::Table)), Err(Refusal::BadReturn { .. })));
    let (drawn, source) = (game.report(0, None, &[]), Source::Record { link: "ab".into() });
    assert_eq!(game.rule(settle(2, drawn.clone(), Source::Table)), Err(Refusal::NoSuchBattle));
    game.write(Deed { act: settle(0, drawn.clone(), source.clone()), warrant: None }).unwrap();
    assert_eq!(
        game.rule(settle(1, drawn, source)),
        Err(Refusal::RecordUsed { battle: BattleNumber(0) })
    );
}

#[test]
fn a_result_overturned_at_once_is_as_if_it_had_been_right() {
    let mut right = Game::new();
    right.turn("a1 cross, b1 cross");
    let mut wrong = right.clone();
    right.settle(0, Some("b1"), &[("a1", 2, 3)]);
    wrong.settle(0, Some("a1"), &[("b1", 6, 6)]);
    wrong.rule(wrong.overturning(0, wrong.report(0, Some("b1"), &[("a1", 2, 3)]))).unwrap();
    let [right, wrong] = [right, wrong].map(|game| game.told(Viewer::Coordinator).0);
    assert_eq!(
        (right.troops, right.holders, right.standings),
        (wrong.troops, wrong.holders, wrong.standings)
    );
}

#[test]
fn a_result_overturned_later_is_corrected_forward_after_a_preview() {
    let mut game = Game::new();
    game.turn("a1 cross, b1 cross");
    game.settle(0, Some("a1"), &[("a1", 4, 0), ("b1", 5, 0)]);
    game.turn("");
    let stale = game.overturning(0, game.report(0, Some("b1"), &[]));
    game.turn("c1 cross");
    game.settle(1, Some("a1"), &[("c1", 3, 0)]);
    assert_eq!(game.rule(stale), Err(Refusal::StalePreview));

    let (before, act) =
        (game.clone(), game.overturning(0, game.report(0, Some("b1"), &[("b1", 1, 0)])));
    let deed = Deed { act, warrant: warrant() };
    let (shown, _) =
        preview(game.campaign(), &game.log.state, &deed, Viewer::Coordinator).unwrap().unwrap();
    game.write(deed).unwrap();
    assert_eq!(shown, game.told(Viewer::Coordinator).0);
    // The replacement that it had been sent is not needed now.
    assert_eq!(
        (game.troop("a1").figures, game.troop("a1").joined, game.troop("b1").figures),
        (12, 0, 11)
    );
    assert_eq!(
        (game.at("a1"), &game.log.state.battles[1]),
        ("cross", &before.log.state.battles[1])
    );
    let gained = |faction| game.standing(faction).points - before.standing(faction).points;
    assert_eq!([gained("a"), gained("b")], [-3, 3]);
}

#[test]
fn the_last_faction_in_the_field_wins_whatever_the_points() {
    let mut game = Game::new();
    game.turn("a1 cross");
    for unit in ["a1", "a2", "b1", "b2"].map(|it| game.id(it)) {
        assert_eq!(game.log.state.ending, None);
        game.rule(Act::Correct(Correction::Strength {
            unit,
            figures: 0,
            wounded: 0,
            killed: 1,
            captured: 0,
        }))
        .unwrap();
    }
    let state = &game.log.state;
    assert_eq!(
        (state.ending, state.winners(game.campaign())),
        (Some(Ending::NoEnemyLeft), vec![game.faction("c")])
    );
}

#[test]
fn armies_of_any_size_make_a_sound_scenario() {
    let armies = [
        ("napoleonic", "type = 'line-infantry', figures = 1", 1),
        ("napoleonic", "type = 'line-infantry', figures = 16", 300),
        ("napoleonic", "type = 'cossacks', figures = 120, formation = 'open'", 41),
        ("medieval", "type = 'heavy-horse', figures = 600", 8),
        ("medieval", "type = 'wagon'", 60),
    ];
    let lake = "terrain = [{ kind = 'water', area = [[30, 0], [90, 0], [90, 80], [30, 80]] }] }";
    for (book, keys, count) in armies {
        let unit = |faction: &str, at: usize| {
            format!("{{ id = '{faction}{at}', faction = '{faction}', at = 'cross', {keys} }},")
        };
        let units: String = (0..count).map(|at| unit("a", at)).chain([unit("b", 0)]).collect();
        let (map, factions) = (MAP.replace("points = 5 }", lake), FACTIONS[..2].join(", "));
        let mut game = Game::of(
            read(&format!("{map}rulebook = '{book}'\nfactions = [{factions}]\nunits = [{units}]")),
            1,
        );
        game.turn("");
        let scenario = game.sheet(0).scenario;
        assert_eq!((scenario.validate(), scenario.muster.len()), (Ok(()), count + 1), "{keys}");
    }
}

//! Marches and meetings, the awkward cases among them, and leagues.

use std::collections::BTreeSet;

use tinfield_protocol::rules;

use super::*;

#[test]
fn a_force_splits_and_joins_and_a_place_pays_its_holder() {
    let mut game = Game::new();
    game.turn("a1 cross, a2 lane");
    assert_eq!(
        [game.at("a1"), game.at("a2"), game.holder("cross"), game.holder("lane")],
        ["cross", "lane", "a", "nobody"]
    );
    game.turn("a1 south, a2 south");
    assert_eq!(
        (game.army(0, Side::Blue), game.army(0, Side::Red)),
        (vec!["a1".into(), "a2".into()], vec!["c1".into()])
    );
    assert_eq!(game.standing("a").points, 12);
    assert_eq!(game.sheet(0).scenario.objectives[0].held, Some(Side::Red));
    game.settle(0, Some("a1"), &[]);
    // Both its roads were the enemy's, so half of it is taken.
    assert_eq!(
        (game.troop("c1").figures, game.troop("c1").captured, game.at("c1")),
        (6, 6, "cross")
    );
}

#[test]
fn two_lone_units_are_set_out_face_to_face() {
    let mut game = Game::new();
    game.turn("a2 cross, c1 cross");
    let scenario = game.sheet(0).scenario;
    let across = scenario.muster.iter().map(|unit| match unit.start {
        rules::Start::Deployed { pose } => Some(pose.at.x),
        _ => None,
    });
    assert_eq!(Vec::from_iter(across), [Some(scenario.table.width.half()); 2]);
}

#[test]
fn orders_are_refused_with_their_cause_and_change_nothing() {
    let mut game = Game::new();
    let (before, unit, to) = (game.log.clone(), game.id("a1"), game.place("north"));
    assert_eq!(game.rule(game.plays("a1 north")), Err(Refusal::NoRoad { unit, to }));
    assert_eq!(game.rule(game.plays("a1 cross, a1 lane")), Err(Refusal::OrderedTwice { unit }));
    let play = |faction, player| Play {
        seat: Seat { faction, player },
        orders: vec![Order { unit, to, decline: false }],
    };
    let (a, b) = (game.faction("a"), game.faction("b"));
    for (play, refusal) in [
        (play(a, 2), Refusal::NotYours { unit }),
        (play(b, 1), Refusal::NotYours { unit }),
        (play(FactionId(9), 1), Refusal::NoSuchSeat),
    ] {
        assert_eq!(game.rule(Act::Resolve { plays: vec![play], at_deadline: false }), Err(refusal));
    }
    assert_eq!(game.write(Deed { act: Act::End, warrant: None }), Err(Refusal::NeedsReason));
    let blank = Some(Warrant { by: "Ann".into(), reason: " ".into() });
    assert_eq!(
        game.write(Deed { act: Act::End, warrant: blank }),
        Err(Refusal::BadText { most: 500 })
    );
    assert_eq!(game.log, before);
}

#[test]
fn the_winner_on_a_road_marches_on_and_the_loser_goes_back_beyond() {
    let mut game = Game::new();
    game.turn("a1 cross");
    let mut shy = game.clone();
    game.turn("a1 north, b1 cross, b2 cross");
    assert!(matches!(game.log.state.battles[0].site, Site::Road(_)));
    let mut drawn = game.clone();
    game.settle(0, Some("a1"), &[]);
    assert_eq!([game.at("a1"), game.at("b1")], ["north", "moor"]);
    drawn.settle(0, None, &[]);
    assert_eq!([drawn.at("a1"), drawn.at("b1")], ["cross", "north"]);

    shy.turn("a1 north!, b1 cross");
    assert_eq!([shy.at("a1"), shy.at("b1"), shy.holder("cross")], ["west", "cross", "b"]);
    assert!(shy.log.state.battles.is_empty());
}

#[test]
fn a_force_with_no_way_out_cannot_decline() {
    let mut game = Game::new();
    game.turn("a1 cross, a2 lane");
    game.turn("a1 south, a2 south, c1 south!");
    assert!(game.events.iter().any(|it| matches!(it.entry.event, Event::Caught { .. })));
    assert_eq!(game.army(0, Side::Red), ["c1"]);
}

#[test]
fn of_three_the_two_strongest_fight_and_the_third_meets_the_winner() {
    let mut game = Game::new();
    game.turn("a1 cross, a2 cross, b1 cross, b2 cross, c1 cross");
    assert_eq!(
        (game.army(0, Side::Red), game.troop("c1").battle),
        (vec!["b1".into(), "b2".into()], None)
    );
    game.settle(0, Some("b1"), &[]);
    assert_eq!([game.at("a1"), game.holder("cross")], ["west", "b"]);
    game.turn("");
    assert_eq!(game.army(1, Side::Red), ["c1"]);
}

#[test]
fn allies_share_their_sight_their_battles_and_their_rank() {
    let [b, c] = [1, 2].map(|at| FACTIONS[at].replace(" }", r#", alliance = "pact" }"#));
    let mut game = Game::of(read(&source(&[FACTIONS[0], &b, &c])), 1);
    game.turn("a1 cross, b1 cross, b2 cross, c1 cross");
    assert_eq!(game.army(0, Side::Blue), ["b1", "b2", "c1"]);
    assert!(game.told(Viewer::Faction(game.faction("c"))).0.troop(game.id("b1")).is_some());
    game.settle(0, Some("c1"), &[]);
    game.rule(Act::End).unwrap();
    assert_eq!(
        (game.holder("cross"), game.standing("c").total, game.standing("a").rank),
        ("b", 4, 2)
    );
    assert_eq!(game.log.state.winners(game.campaign()), ["b", "c"].map(|it| game.faction(it)));
    assert_eq!(game.rule(game.plays("")), Err(Refusal::Over));
}

#[test]
fn in_a_draw_the_defender_stays_and_a_meeting_parts() {
    let mut game = Game::new();
    game.turn("a1 cross, b1 cross");
    game.settle(0, None, &[]);
    assert_eq!([game.at("a1"), game.at("b1"), game.holder("cross")], ["west", "north", "nobody"]);
    game.turn("a1 cross");
    game.turn("b1 cross");
    game.settle(1, None, &[]);
    assert_eq!([game.at("a1"), game.at("b1"), game.holder("cross")], ["cross", "north", "a"]);
}

#[test]
fn a_late_battle_stays_open_while_others_move_on() {
    let mut game = Game::new();
    game.turn("a1 cross, b1 cross");
    let (battle, unit, to) = (BattleNumber(0), game.id("a2"), game.place("cross"));
    assert_eq!(
        game.write(Deed { act: game.plays(""), warrant: None }),
        Err(Refusal::BattleOpen { battle })
    );
    assert_eq!(game.rule(game.plays("a1 west")), Err(Refusal::Engaged { unit: game.id("a1") }));
    assert_eq!(game.rule(game.plays("a2 cross")), Err(Refusal::NoRoad { unit, to }));
    let sheet = game.sheet(0);
    for _ in 2..=6 {
        game.rule(game.plays("a2 lane")).unwrap();
    }
    assert_eq!((game.at("a2"), game.log.state.ending, game.sheet(0)), ("lane", None, sheet));
    assert_eq!(game.rule(game.plays("")), Err(Refusal::NoMoreTurns));
    game.settle(0, Some("b1"), &[]);
    assert_eq!(game.log.state.ending, Some(Ending::LastTurn));
    assert_eq!(game.log.state.winners(game.campaign()), [game.faction("b")]);
}

#[test]
fn a_dummy_looks_like_a_force_until_it_is_met() {
    let seen = |orders: &str| {
        let mut game = Game::new();
        game.turn(orders);
        (tinfield_protocol::to_json(&game.told(Viewer::Faction(game.faction("c")))), game)
    };
    let (bluff, mut game) = seen("a-dummy lane");
    assert_eq!(bluff, seen("a1 lane, a2 lane, b1 moor").0);
    assert_ne!(bluff, seen("").0);
    game.turn("c1 lane");
    let (_, entries) = game.told(Viewer::Faction(game.faction("c")));
    assert!(entries.iter().any(|it| matches!(it.event, Event::Exposed { .. })));
    assert_eq!((game.at("a-dummy"), game.log.state.battles.len()), ("nowhere", 0));
}

#[test]
fn a_battle_keeps_its_armies_and_losses_from_those_who_do_not_fight_it() {
    let told = |orders: &str, killed: u16| {
        let mut game = Game::new();
        game.turn(orders);
        game.settle(0, Some("a1"), &[("b1", killed, 0)]);
        let correction = Correction::Experience { unit: game.id("a1"), experience: killed.into() };
        let warrant = Some(Warrant { by: "Ann".into(), reason: format!("It killed {killed}") });
        game.write(Deed { act: Act::Correct(correction), warrant }).unwrap();
        assert!(Sheet::of(game.campaign(), &game.told(Viewer::Member).0.battles[0]).is_none());
        let viewers = [
            Viewer::Member,
            Viewer::Faction(game.faction("c")),
            Viewer::Faction(game.faction("b")),
        ];
        viewers.map(|viewer| tinfield_protocol::to_json(&game.told(viewer)))
    };
    let (one, other) = (
        told("a1 cross, b1 cross, b2 cross", 1),
        told("a1 cross, b1 cross, b2 cross, a-chief cross", 5),
    );
    assert_eq!(one[..2], other[..2]);
    assert_ne!(one[2], other[2]);
}

#[test]
fn in_a_league_each_meets_each_once_from_each_side() {
    for entrants in [2, 5, 6] {
        let factions: String = (0..entrants).map(|at| format!("{{ id = 'p{at}' }},")).collect();
        let league = "league = { scenarios = ['lesson'], legs = 2 }";
        let mut game = Game::of(
            read(&format!("name = 'l'\ntitle = 'L'\n{league}\nfactions = [{factions}]")),
            1,
        );
        let mut met = BTreeSet::new();
        while game.log.state.ending.is_none() {
            game.turn("");
            let mut busy = BTreeSet::new();
            for battle in game.log.state.open_battles().collect::<Vec<_>>() {
                let Sheet { battle: BattleView { sides, .. }, scenario } = game.sheet(battle.0);
                let (blue, red) = (sides.blue[0], sides.red[0]);
                assert!(met.insert((blue, red)) && busy.insert(blue) && busy.insert(red));
                let report = Report::adjudicated(
                    &scenario,
                    Some(if blue < red { Side::Blue } else { Side::Red }),
                );
                game.rule(Act::Settle { battle, report, source: Source::Adjudication }).unwrap();
            }
        }
        let (first, last) = (game.standing("p0"), game.standing(&format!("p{}", entrants - 1)));
        assert_eq!(met.len(), entrants * (entrants - 1));
        assert_eq!(
            (first.rank, first.points, last.rank),
            (1, 6 * (entrants as i64 - 1), entrants as u16)
        );
        assert!(first.margin > 0 && last.margin < 0);
    }
}

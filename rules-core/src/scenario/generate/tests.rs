use std::collections::BTreeSet;

use sha2::{Digest, Sha256};

use super::*;
use crate::geometry::{Polygon, Pose};
use crate::{Muster, Shape, Start};

/// `BATTLES=5000 cargo test -p tinfield-rules generate` searches further.
fn battles() -> impl Iterator<Item = Quick> {
    let count = std::env::var("BATTLES").map_or(12, |count| count.parse().unwrap());
    (0..count).chain([u32::MAX]).flat_map(|seed| {
        let of_book = move |book| BattleSize::ALL.map(|size| Quick { book, size, seed });
        BookName::ALL.into_iter().flat_map(of_book)
    })
}

fn corners(shape: &Shape) -> &[Point] {
    let (Shape::Area(Polygon(points)) | Shape::Line(points)) = shape;
    points
}

/// Turned about, with the sides exchanged, it must be the same battle in all but names.
fn check_fair(scenario: &Scenario) {
    let (name, far) = (&scenario.name, Point::new(scenario.table.width, scenario.table.depth));
    let are_twins = |one: &[Point], other: &[Point]| {
        let turned: Vec<_> = other.iter().map(|&at| far - at).collect();
        let backwards: Vec<_> = turned.iter().rev().copied().collect();
        let goes_round = |all: &[Point]| [all, all].concat().windows(one.len()).any(|it| it == one);
        one.len() == other.len() && (goes_round(&turned) || goes_round(&backwards))
    };
    for it in &scenario.terrain {
        let mut alike =
            scenario.terrain.iter().filter(|twin| (&twin.kind, twin.level) == (&it.kind, it.level));
        assert!(
            alike.any(|twin| are_twins(corners(&it.shape), corners(&twin.shape))),
            "{name}: {it:?}"
        );
    }
    for it in &scenario.objectives {
        let twin = scenario.objectives.iter().find(|twin| twin.at == far - it.at).expect(name);
        assert_eq!((twin.points, twin.radius, twin.held), (it.points, it.radius, None), "{name}");
    }
    assert!(are_twins(&scenario.armies.blue.zone.0, &scenario.armies.red.zone.0), "{name}");

    let army = |side: Side| -> Vec<_> {
        let as_blue = |unit: &Muster| {
            let start = match unit.start {
                Start::Deployed { pose } if side == Side::Red => {
                    let facing = pose.facing.opposite().normal();
                    Start::Deployed { pose: Pose { at: far - pose.at, facing } }
                }
                start => start,
            };
            let own = |key: &str| key.trim_start_matches(side.name()).to_owned();
            let (key, name) = (own(&unit.key), Default::default());
            let general = unit.general.map(|it| own(&scenario[it].key));
            (general, Muster { key, name, side: Side::Blue, start, general: None, ..unit.clone() })
        };
        scenario.muster.iter().filter(|unit| unit.side == side).map(as_blue).collect()
    };
    assert_eq!(army(Side::Blue), army(Side::Red), "{name}");
}

#[test]
fn every_quick_battle_is_sound_fair_and_unlike_the_others() {
    let (mut grounds, mut kinds) = (BTreeSet::new(), BTreeSet::new());
    for quick in battles() {
        let (name, text) = (quick.name(), quick.source());
        let scenario = Scenario::from_toml(&text).unwrap_or_else(|it| panic!("{name}: {}", it[0]));
        assert_eq!(scenario.name, name);
        check_fair(&scenario);
        let real = scenario.muster.iter().filter(|unit| unit.kind != crate::Kind::Dummy);
        let names: BTreeSet<_> = real.clone().map(|unit| (&unit.name.en, &unit.name.ru)).collect();
        assert_eq!(names.len(), real.count(), "{name}: two units share a name");
        assert!(scenario.terrain.len() >= 6, "{name} is bare");
        assert!(grounds.insert(format!("{:?}", scenario.terrain)), "{name} has been seen before");
        kinds.extend(scenario.terrain.into_iter().map(|feature| feature.kind));
    }
    assert!(kinds.len() >= 16, "{kinds:?}");
}

/// Players pass seeds to each other, so a change that alters this alters their battles.
#[test]
fn a_seed_gives_the_same_battle_everywhere() {
    let files = ["quick-napoleonic-large-1", "quick-medieval-large-1"].map(Scenario::quick_source);
    let digest = Sha256::digest(files.map(Option::unwrap).concat());
    assert_eq!(digest[..4], [37, 228, 21, 109]);
}

#[test]
fn a_name_says_the_book_the_size_and_the_seed() {
    let quick = Quick { book: BookName::Medieval, size: BattleSize::Small, seed: 4711 };
    assert_eq!(Quick::named("Quick-Medieval-Small-4711"), Some(quick));
    assert_eq!(Scenario::named(&quick.name()), Some(quick.scenario()));
    for seed in ["", "-1", "+1", "01", "4294967296", "x"] {
        assert_eq!(Quick::named(&format!("quick-medieval-small-{seed}")), None, "{seed}");
    }
}

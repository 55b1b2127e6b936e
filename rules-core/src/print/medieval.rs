//! The tables of the medieval book.

use super::layout::*;
use super::{Cell, Table, artillery, common};
use crate::Origin::{House, Printed};
use crate::medieval::*;
use crate::{ArtilleryRules, Common, Gait, Kind, Rule};

pub fn tables(rule: Rule, book: &Tables, rules: &Common) -> Vec<Table> {
    let Tables { nerve, shoot, melee, morale, .. } = book;
    let commander = ("commander-within", house(decimal("troops.commander_within")));
    let test = |label, cell| list("test", [(label, cell)]);
    let cycles = |label, cell| list("cycles", [(label, cell)]);
    match rule {
        Rule::ScaleMan => vec![bases()],
        Rule::NerveTest => vec![
            list(
                "test",
                [
                    ("needs", house(whole("nerve.needs"))),
                    ("stay-put", house(whole("nerve.to_stay_put"))),
                ],
            ),
            modifiers("modifiers", "nerve.modifiers", &nerve.modifiers),
            list("cm", [commander]),
        ],
        Rule::MoveRates => vec![
            rates_on_foot(),
            rates_on_horseback(),
            list("degrees", [("incline", house(decimal("move.incline")))]),
        ],
        Rule::MoveBreath => vec![list(
            "cycles",
            [("breath", printed(whole("move.breath"))), ("rest", house(whole("move.rest")))],
        )],
        Rule::MoveSpurt => vec![list("per-cent", [("spurt", printed(whole("move.spurt")))])],
        Rule::MoveInertia => vec![
            cycles("pulling-up", printed(ticks("move.pulling_up"))),
            list("degrees", [("swerve", printed(decimal("move.swerve")))]),
        ],
        Rule::MoveTurn => {
            vec![turns(), changes(), list("cm", [("free-arc", house(decimal("move.free_arc")))])]
        }
        Rule::MoveGround => ground(rules),
        Rule::MoveOrder => vec![
            cycles("scatters-after", printed(whole("move.scatters_after"))),
            list("men", [("forms-a-cycle", house(whole("move.forms_a_cycle")))]),
        ],
        Rule::ShootVolley => shooting(shoot),
        Rule::ShootWeather => vec![list("cm", [("fog", house(decimal("sight.fog")))])],
        Rule::TerrainCover => vec![common::cover(rules, [("muskets", word("against-shooting"))])],
        Rule::GunsZones => vec![
            engine_zones(&shoot.engine, &rules.artillery),
            list("calibres", [("engine-calibre", house(whole("shoot.engine.calibre")))]),
        ],
        Rule::GunsEffect => vec![
            artillery::effect("effect-on-ranks", "close_order_infantry", by_shot),
            artillery::effect("effect-on-others", "open_order_and_cavalry", by_shot),
            cycles("engine-every", house(whole("shoot.engine.every"))),
        ],
        Rule::MeleePairing => vec![list("cm", [("lap", house(decimal("melee.lap")))])],
        Rule::MeleeFirstStrike => {
            vec![test("first-strike", printed(whole("melee.first_strike"))), reach(melee)]
        }
        Rule::MeleeCollision => vec![
            by_armour("knocks-down", "melee.collision.knocks_down"),
            modifiers("modifiers", "melee.collision.modifiers", &melee.collision.modifiers),
            list("rider-meets-rider", [("engages", house(whole("melee.collision.engages")))]),
        ],
        Rule::MeleeDuel => vec![
            modifiers("coefficients", "melee.duel", &melee.duel),
            cycles("breaks-after", printed(whole("melee.breaks_after"))),
        ],
        Rule::MeleeOutnumbered => vec![opponents()],
        Rule::MeleeKnights => {
            vec![cycles("knights-throws", printed(whole("melee.knights_throws")))]
        }
        Rule::MeleeFate => vec![test("killed", house(whole("melee.killed")))],
        Rule::MoraleTest => vec![
            list(
                "test",
                [
                    ("needs", house(whole("morale.needs"))),
                    ("flees-by", house(whole("morale.flees_by"))),
                ],
            ),
            modifiers("modifiers", "morale.modifiers", &morale.modifiers),
            list(
                "cm",
                [
                    commander,
                    ("flight-within", house(decimal("morale.flight_within"))),
                    ("rein-back", house(decimal("move.rein_back"))),
                ],
            ),
        ],
        _ => Vec::new(),
    }
}

fn bases() -> Table {
    let bases = [
        ("foot", "foot", Printed),
        ("horse", "horse", Printed),
        ("wagon-or-engine", "wagon", House),
    ];
    let rows = bases.map(|(label, of, origin)| {
        let side = |side| cell(decimal(format!("troops.{of}_base.{side}")), origin);
        row(word(label), ["width", "depth"].map(side))
    });
    table("bases", words(["width", "depth"]), rows)
}

fn rate(kind: Kind, key: &str) -> Cell {
    printed(decimal(format!("move.{}.{key}", spelt(kind).replace('-', "_"))))
}

/// A single man's and a crowd's.
fn rates(kind: Kind, gait: &str) -> Cell {
    let slot = |of| rate(kind, &format!("{gait}.{of}")).slots.remove(0);
    printed_together(["alone", "crowd"].map(|of| (word(of), slot(of))))
}

fn rates_on_foot() -> Table {
    let kinds = [Kind::LightFoot, Kind::MediumFoot, Kind::HeavyFoot, Kind::Wagon, Kind::Engine];
    let rows = kinds.map(|it| {
        let cells = [rate(it, "walk"), rates(it, "quick"), rates(it, "run"), rate(it, "backwards")];
        row(name("kind", it), cells)
    });
    let gaits = [Gait::Walk, Gait::Quick, Gait::Run].map(|gait| name("gait", gait));
    table("foot-rates", gaits.into_iter().chain([word("backwards")]), rows)
}

fn rates_on_horseback() -> Table {
    let rows = [Kind::MediumHorse, Kind::HeavyHorse].map(|kind| {
        let at_speed = |gait| [rates(kind, gait), rate(kind, &format!("{gait}.inertia"))];
        let cells = [&[rate(kind, "walk")][..], &at_speed("trot"), &at_speed("gallop")];
        row(name("kind", kind), cells.concat())
    });
    let [walk, trot, gallop] = [Gait::Walk, Gait::Trot, Gait::Gallop].map(|it| name("gait", it));
    table("horse-rates", [walk, trot, word("trot-inertia"), gallop, word("gallop-inertia")], rows)
}

fn turns() -> Table {
    let tolls = [
        (word("body-of-horse"), "body_of_horse"),
        (word("horse-on-the-spot"), "horse"),
        (word("foot-on-the-spot"), "foot"),
        (name("arms", Arms::Pike3), "pike_3"),
        (name("arms", Arms::Pike5), "pike_5"),
        (name("arms", Arms::Pike7), "pike_7"),
    ];
    let rows = tolls.map(|(label, it)| {
        let slots =
            [decimal(format!("move.turn.{it}.over")), ticks(format!("move.turn.{it}.ticks"))];
        row(label, slots.map(printed))
    });
    table("turns", words(["over-degrees", "cycles-lost"]), rows)
}

fn changes() -> Table {
    list(
        "cycles",
        [
            ("dismount", printed(ticks("move.change.dismount"))),
            ("dismount-knight", printed(ticks("move.change.dismount_knight"))),
            ("change-weapon", printed(ticks("move.change.weapon"))),
        ],
    )
}

fn ground(rules: &Common) -> Vec<Table> {
    let times = [
        ("preparation", printed(ticks("move.preparation"))),
        ("change-armour", house(ticks("move.change.armour"))),
        ("rig-engine", house(ticks("move.change.engine"))),
    ];
    let named = ["rough", "crops", "ploughland", "road"];
    vec![list("cycles", times), common::kinds(rules, |kind, _| named.contains(&kind))]
}

fn shooting(shoot: &Shoot) -> Vec<Table> {
    let by_weapon = |title, head, cells: fn(String) -> Vec<Cell>| {
        let row = |arms| row(name("arms", arms), cells(format!("shoot.{arms}")));
        table(title, words(head), ["bow", "crossbow", "handgun"].map(row))
    };
    let ranges = ["short", "middle", "long"];
    vec![
        by_weapon("missiles", ["shots", "every", "pierces"], |key| {
            let [shots, every] = ["shots", "every"].map(|it| whole(format!("{key}.{it}")));
            [shots, every, modifier(format!("{key}.pierces"))].map(house).into()
        }),
        by_weapon("ranges", ranges, |key| {
            items(format!("{key}.ranges"), 3).map(decimal).map(house).collect()
        }),
        by_weapon("to-hit", ranges, |key| {
            items(format!("{key}.needs"), 3).map(whole).map(house).collect()
        }),
        modifiers("hit-modifiers", "shoot.hit", &shoot.hit),
        by_armour("to-fell", "shoot.fells"),
        modifiers("fell-modifiers", "shoot.fell", &shoot.fell),
        list(
            "limits",
            [
                ("quiver", house(whole("shoot.quiver"))),
                ("shooting-arc", house(decimal("shoot.arc"))),
                ("massed", house(whole("shoot.massed"))),
            ],
        ),
    ]
}

fn by_armour(title: &str, key: &str) -> Table {
    let labels =
        [("lightly-armed", "light"), ("medium-armed", "medium"), ("heavily-armed", "heavy")];
    list(title, labels.map(|(label, weight)| (label, house(whole(format!("{key}.{weight}"))))))
}

fn engine_zones(engine: &Engine, guns: &ArtilleryRules) -> Table {
    let row = |index| {
        let edges = items(format!("artillery.zones.{index}.edges"), 5);
        row(numbered("pounds", engine.calibre), edges.map(decimal).map(printed))
    };
    table(
        "far-edges",
        zones(5),
        guns.zones.iter().position(|it| engine.calibre >= it.from).map(row),
    )
}

/// Of canister, shot and shell, an engine throws only the second.
fn by_shot(key: String) -> Cell {
    printed(whole(format!("{key}.1")))
}

fn reach(melee: &Melee) -> Table {
    let row = |arms: String| {
        let cell = |it| house(whole(format!("melee.reach.{arms}.{it}")));
        row(name("arms", &arms), ["length", "ranks"].map(cell))
    };
    let head = words(["metres", "ranks-that-strike"]);
    table("long-weapons", head, melee.reach.keys().map(spelt).map(row))
}

fn opponents() -> Table {
    let rows = ["footman", "rider-among-foot", "rider-among-horse"].map(|who| {
        let cell = |it| printed(whole(format!("melee.{it}.{}", who.replace('-', "_"))));
        row(word(who), ["most", "in_full"].map(cell))
    });
    table("opponents", words(["at-most", "in-full"]), rows)
}

//! The tables of the Napoleonic book.

use super::layout::*;
use super::{Measure, Phrase, Row, Table, common};
use crate::Origin::{House, Printed, Reading};
use crate::napoleonic::*;
use crate::{Common, GeneralFate, Going, Origin, Rule, Throw};

pub fn tables(rule: Rule, book: &Tables, rules: &Common) -> Vec<Table> {
    let Tables { troops, charge, fire, melee, morale, .. } = book;
    match rule {
        Rule::TroopsClass => vec![courage(troops)],
        Rule::TroopsTypes => bases(),
        Rule::MoveRates => {
            vec![rates(), list("degrees", [("incline", house(decimal("move.incline")))])]
        }
        Rule::MoveManoeuvre => vec![list(
            "cycles",
            [
                ("form-pair", reading(ticks("move.form_pair"))),
                ("limber", house(ticks("move.limber"))),
                ("face-about", house(ticks("move.face_about"))),
            ],
        )],
        Rule::MoveDisorder => vec![reform()],
        Rule::ChargeHalves => {
            vec![charges(), list("degrees", [("charge-arc", house(decimal("charge.arc")))])]
        }
        Rule::ChargeEntry => vec![
            modifiers("modifiers", "charge.entry", &charge.entry),
            list("cm", [("balk", house(decimal("charge.balk")))]),
        ],
        Rule::ChargeVolley => vec![modifiers("modifiers", "charge.volley", &charge.volley)],
        Rule::FireZones => vec![
            weapons(fire),
            list("calibres", [("heavy-from", printed(whole("fire.heavy_from")))]),
        ],
        Rule::FireArc => vec![list(
            "degrees",
            [
                ("close-order", printed(decimal("fire.formed_arc"))),
                ("open-order", printed(decimal("fire.open_arc"))),
            ],
        )],
        Rule::FireHit => vec![modifiers("modifiers", "fire.hit", &fire.hit)],
        Rule::FireLoss => losses(fire),
        Rule::GunsOverhead => vec![overhead()],
        Rule::MeleeCombat => combat(melee),
        Rule::MoraleWaver => vec![list("cm", [("news", printed(decimal("general.news")))])],
        Rule::MoraleTest => morale_test(morale),
        Rule::TerrainGoing => {
            vec![going(rules), list("cm", [("road", printed(decimal("move.road")))])]
        }
        Rule::TerrainCover => vec![cover(rules)],
        Rule::GeneralRisk => risk(),
        _ => Vec::new(),
    }
}

fn courage(troops: &Troops) -> Table {
    let row =
        |class: String| row((&class).into(), [house(whole(format!("troops.courage.{class}")))]);
    table("courage", [], troops.courage.keys().map(spelt).map(row))
}

fn bases() -> Vec<Table> {
    let rows = ["foot", "horse", "gun"].map(|it| {
        let side = |side| house(decimal(format!("troops.{it}_base.{side}")));
        row(word(it), ["width", "depth"].map(side))
    });
    let files = [("column", "troops.column_files"), ("march-column", "troops.march_column_files")];
    let files = files.map(|(it, key)| row(name("formation", it), [house(whole(key))]));
    vec![table("bases", words(["width", "depth"]), rows), table("files", [], files)]
}

/// The label and the key of each weight of cavalry.
fn by_weight(of: &str, key: &str) -> [(Phrase, String); 3] {
    ["light", "medium", "heavy"].map(|it| (joined(words([it, of]), ", "), format!("{key}.{it}")))
}

fn by_target(labels: [&str; 3], row: impl Fn(Phrase, &str) -> Row) -> Vec<Row> {
    let targets = ["formed_infantry", "formed_cavalry", "open_order"];
    labels.into_iter().zip(targets).map(|(label, target)| row(word(label), target)).collect()
}

fn rates() -> Table {
    let rates = |label: Phrase, key: String, origins: [Origin; 2]| {
        let gaits = ["ordinary", "fast"].into_iter().zip(origins);
        row(label, gaits.map(|(gait, origin)| cell(decimal(format!("{key}.{gait}")), origin)))
    };
    let plain = |it: &str| rates(word(it), format!("move.{}", it.replace('-', "_")), [House; 2]);
    let horse = |(label, key)| rates(label, key, [Reading; 2]);
    let mut rows = vec![rates(word("line"), "move.line".into(), [Reading, House])];
    rows.extend(["column", "square"].map(plain));
    rows.extend(by_weight("close-order", "move.formed_cavalry").map(horse));
    rows.extend(by_weight("open-order", "move.open_cavalry").map(horse));
    rows.extend(["foot-guns", "horse-guns", "guns-by-hand", "general"].map(plain));
    table("rates", ["ordinary", "fast"].map(|gait| name("gait", gait)), rows)
}

fn reform() -> Table {
    list(
        "reform",
        [
            ("fast-move", printed(ticks("move.reform.fast_move"))),
            ("improper-charge", printed(ticks("move.reform.improper_charge"))),
            ("short-charge", printed(ticks("move.reform.short_charge"))),
            ("melee", printed(ticks("move.reform.melee"))),
            ("jostled", house(ticks("move.reform.jostled"))),
        ],
    )
}

fn charges() -> Table {
    let charge = |(label, key): (Phrase, String)| {
        // The source's example gives the run-in of dragoons; that of other cavalry is lost.
        let run_in = if key.ends_with("light") || key.ends_with("heavy") { House } else { Printed };
        let moves = [("formed", Printed), ("open", Printed), ("run_in", run_in)];
        let moves = moves.map(|(it, origin)| cell(decimal(format!("{key}.{it}")), origin));
        let extra = |it| reading(choice::<Throw>("throw", format!("{key}.{it}_extra")));
        row(label, moves.into_iter().chain(["formed", "open"].map(extra)))
    };
    let mut rows = vec![charge((word("infantry"), "charge.infantry".into()))];
    rows.extend(by_weight("proper", "charge.proper").map(charge));
    rows.extend(by_weight("improper", "charge.improper").map(charge));
    let head = ["approach-formed", "approach-open", "run-in", "extra-formed", "extra-open"];
    table("charges", words(head), rows)
}

fn weapons(fire: &Fire) -> Table {
    let weapons = [
        ("musket", Reading),
        ("carbine", House),
        ("light-shot", Reading),
        ("light-canister", House),
        ("heavy-shot", House),
        ("heavy-canister", House),
    ];
    let rows = weapons.map(|(label, origin)| {
        let key = format!("fire.{}", label.replace('-', "_"));
        let height = printed(slot(format!("{key}.height"), Measure::Extra));
        let zone = cell(decimal(format!("{key}.zone")), origin);
        row(numbered(label, fire.heavy_from), [zone, height])
    });
    table("zones", words(["each-zone", "from-a-height"]), rows)
}

fn losses(fire: &Fire) -> Vec<Table> {
    let labels = ["formed-infantry", "cavalry-or-limbered", "open-or-unlimbered"];
    let by_zone = |title, weapon: &str| {
        let rows = by_target(labels, |label, target| {
            row(label, items(format!("fire.loss.{target}.{weapon}"), 6).map(whole).map(house))
        });
        table(title, zones(6), rows)
    };
    let tiring = [
        ("tires-after", house(whole("fire.tires_after"))),
        ("rests-for", house(whole("fire.rests_for"))),
    ];
    vec![
        by_zone("gun-losses", "guns"),
        modifiers("gun-modifiers", "fire.guns", &fire.guns),
        by_zone("musket-losses", "muskets"),
        modifiers("musket-modifiers", "fire.muskets", &fire.muskets),
        list("cycles", tiring),
    ]
}

fn overhead() -> Table {
    let labels = ["infantry-or-battery", "formed-cavalry", "open-order"];
    let rows = by_target(labels, |label, target| {
        let keys = items(format!("guns.overhead.{target}"), 3);
        row(label, keys.map(|key| printed(slot(key, Measure::Divisor))))
    });
    table("masked-strip", (1..=3).map(|level| numbered("level", level)), rows)
}

fn combat(melee: &Melee) -> Vec<Table> {
    let results = [
        row(word("beaten"), ["melee.beaten_by", "melee.beaten_loses"].map(whole).map(house)),
        row(word("routed"), ["melee.routed_by", "melee.routed_loses"].map(whole).map(house)),
        row(word("caught-fleeing"), [BLANK, house(whole("melee.caught_fleeing_loses"))]),
    ];
    vec![
        modifiers("modifiers", "melee.modifiers", &melee.modifiers),
        table("results", words(["least-margin", "figures-lost"]), results),
    ]
}

fn morale_test(morale: &Morale) -> Vec<Table> {
    let distances = [
        ("general-within", printed(decimal("morale.general_within"))),
        ("support-within", printed(decimal("morale.support_within"))),
        ("alone-beyond", printed(decimal("morale.alone_beyond"))),
        ("flight-within", printed(decimal("morale.flight_within"))),
    ];
    vec![
        list("test", [("needs", printed(whole("morale.needs")))]),
        modifiers("modifiers", "morale.modifiers", &morale.modifiers),
        list("cm", distances),
        list("degrees", [("same-way", house(decimal("morale.same_way")))]),
    ]
}

fn going(rules: &Common) -> Table {
    common::kinds(rules, |key, kind| {
        matches!(kind.going, Going::Road | Going::Steep | Going::BuiltUp) && key != "mountain"
            || matches!(key, "rough" | "fence" | "wall" | "stream")
    })
}

fn cover(rules: &Common) -> Table {
    let rolls = [
        ("muskets", name("weapon", "musket")),
        ("shot", name("weapon", "shot")),
        ("canister", name("weapon", "canister")),
        ("shell", name("weapon", "shell")),
        ("melee", word("melee")),
        ("morale", word("morale")),
    ];
    common::cover(rules, rolls)
}

fn risk() -> Vec<Table> {
    let fates = [
        (GeneralFate::Unhorsed, "general.risk.unhorsed"),
        (GeneralFate::Wounded, "general.risk.wounded"),
        (GeneralFate::LeavesTheField, "general.risk.leaves"),
        (GeneralFate::Captured, "general.risk.captured"),
        (GeneralFate::MortallyWounded, "general.risk.killed"),
    ];
    let rows = fates.map(|(fate, key)| row(name("book", fate), [house(whole(key))]));
    let successor = house(whole("general.successor_after"));
    vec![table("risk", [], rows), list("cycles", [("successor", successor)])]
}

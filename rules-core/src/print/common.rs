//! The tables that both books share.

use super::layout::*;
use super::{Phrase, Table, Values};
use crate::{BookName, Common, Going, Look, Origin, Rule, Screen, TerrainKind};

pub fn tables(rule: Rule) -> Vec<Table> {
    let lengths = match rule {
        Rule::CycleContact => list("cm", [("stand-off", house(decimal("cycle.stand_off")))]),
        Rule::SightDeadGround => list(
            "cm",
            [
                ("dead-ground", printed(decimal("sight.dead_ground"))),
                ("crest", house(decimal("sight.crest"))),
            ],
        ),
        Rule::MarkerLife => list(
            "cm",
            [
                ("dummy-width", house(decimal("marker.dummy.width"))),
                ("dummy-depth", house(decimal("marker.dummy.depth"))),
            ],
        ),
        Rule::TerrainCover => list("cm", [("behind-line", house(decimal("cover.behind_line")))]),
        Rule::GunsWoods => list("cm", [("woods", printed(decimal("artillery.woods")))]),
        _ => return Vec::new(),
    };
    vec![lengths]
}

pub fn is_standard(kind: &str) -> bool {
    Values::standard(BookName::Napoleonic).get(&format!("terrain.{kind}.look")).is_some()
}

pub fn label(key: &str, kind: &TerrainKind) -> Phrase {
    match &kind.name {
        Some(own) => Phrase::Own(own.clone()),
        None if is_standard(key) => name("terrain", key),
        None => key.into(),
    }
}

/// A book says for itself where its source vouches for a kind's going.
pub fn kinds(rules: &Common, is_printed: impl Fn(&str, &TerrainKind) -> bool) -> Table {
    let row = |(key, kind): (&String, &TerrainKind)| {
        let going = if is_printed(key, kind) { Origin::Printed } else { Origin::House };
        let sight = if kind.sight == Screen::Clear { Origin::House } else { Origin::Reading };
        let cells = [
            cell(choice::<Going>("going", format!("terrain.{key}.going")), going),
            cell(choice::<Screen>("screen", format!("terrain.{key}.sight")), sight),
            house(choice::<Look>("look", format!("terrain.{key}.look"))),
            house(decimal(format!("terrain.{key}.width"))),
        ];
        row(label(key, kind), cells)
    };
    let head = words(["going", "sight", "look", "line-width"]);
    table("kinds", head, rules.terrain.iter().map(row))
}

/// A row for each kind that gives any, and a column for each roll that it counts in.
pub fn cover<const N: usize>(rules: &Common, rolls: [(&str, Phrase); N]) -> Table {
    let row = |(key, kind): (&String, &TerrainKind)| {
        let cell = |(roll, _): &(&str, _)| printed(modifier(format!("terrain.{key}.cover.{roll}")));
        kind.cover.map(|_| row(label(key, kind), rolls.iter().map(cell)))
    };
    let head = rolls.iter().map(|(_, heading)| heading.clone());
    table("cover", head, rules.terrain.iter().filter_map(row))
}

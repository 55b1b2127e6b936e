//! The tables of artillery by tables.

use super::layout::*;
use super::{Cell, Phrase, Table};
use crate::limits::CALIBRES;
use crate::napoleonic::{Equipment, Guns, Part};
use crate::{ArtilleryRules, Rule};

pub fn tables(rule: Rule, guns: &Guns, shared: &ArtilleryRules) -> Vec<Table> {
    match rule {
        Rule::GunsZones => vec![far_edges(shared)],
        Rule::GunsEffect => vec![
            effect("effect-close", "close_order_infantry", by_ammunition),
            effect("effect-open", "open_order_and_cavalry", by_ammunition),
            list("ammunition", [("canister-for", house(whole("guns.canister_for")))]),
        ],
        Rule::GunsLocation => {
            let part = |(face, key)| row(face, [printed(choice::<Part>("part", key))]);
            vec![table("location", [], faces().zip(items("guns.location", 6)).map(part))]
        }
        Rule::GunsEquipment => vec![
            equipment(&guns.equipment),
            list("ammunition", [("caissons", house(whole("guns.caissons")))]),
        ],
        Rule::GunsCanister => {
            let zone = |(zone, key)| row(zone, items(key, 6).map(whole).map(printed));
            vec![table("gunners-lost", faces(), zones(3).zip(items("guns.canister", 3)).map(zone))]
        }
        _ => Vec::new(),
    }
}

fn faces() -> impl Iterator<Item = Phrase> {
    (1..=6).map(|face| numbered("die", face))
}

/// The calibres that fall to one row, given the pounds that each row starts from.
fn calibres(from: u8, rows: &[u8]) -> Phrase {
    let falls = |pounds: &&u8| rows.iter().find(|&from| from <= pounds) == Some(&from);
    let calibres: Vec<_> = CALIBRES.iter().filter(falls).map(u8::to_string).collect();
    if calibres.is_empty() { word("none") } else { numbered("pounds", calibres.join(", ")) }
}

fn far_edges(shared: &ArtilleryRules) -> Table {
    let from: Vec<_> = shared.zones.iter().map(|it| it.from).collect();
    let rows = from.iter().zip(items("artillery.zones", from.len())).map(|(&pounds, key)| {
        let edges = items(format!("{key}.edges"), 5).map(decimal);
        let slots = [whole(format!("{key}.from"))].into_iter().chain(edges);
        row(calibres(pounds, &from), slots.map(printed))
    });
    table("far-edges", [word("from-pounds")].into_iter().chain(zones(5)), rows)
}

fn by_ammunition(key: String) -> Cell {
    let kinds = ["canister", "shot", "shell"].map(|it| name("weapon", it));
    printed_together(kinds.into_iter().zip(items(key, 3).map(whole)))
}

pub fn effect(title: &str, target: &str, cell: fn(String) -> Cell) -> Table {
    let keys = items(format!("artillery.effect.{target}"), 6);
    table(title, zones(5), faces().zip(keys).map(|(face, key)| row(face, items(key, 5).map(cell))))
}

fn equipment(rows: &[Equipment]) -> Table {
    let from: Vec<_> = rows.iter().map(|it| it.from).collect();
    let lines = |(&pounds, key): (&u8, String)| {
        let least = printed(whole(format!("{key}.from")));
        [("shell", least), ("shot", BLANK)].map(|(weapon, least)| {
            let label = joined([calibres(pounds, &from), name("weapon", weapon)], ": ");
            let needs = items(format!("{key}.{weapon}"), 5).map(whole).map(printed);
            row(label, [least].into_iter().chain(needs))
        })
    };
    let rows = from.iter().zip(items("guns.equipment", from.len())).flat_map(lines);
    table("equipment", [word("from-pounds")].into_iter().chain(zones(5)), rows)
}

//! Changes to a campaign's file, which keep its comments and its layout.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Map, Value};
use tinfield_protocol::Cause;
use tinfield_protocol::campaign::{DraftChange, Enlist, Enlisted};
use tinfield_protocol::rules::campaign::{Campaign, Format, TroopId};
use tinfield_protocol::rules::limits::{ID, UNITS_A_SIDE};
use toml_edit::{DocumentMut, Item, Table, value};

/// `campaign` is what `text` says. What comes of it has yet to be checked.
pub fn revise(
    text: &str,
    campaign: &Campaign,
    change: DraftChange,
) -> Result<(String, Option<Enlisted>), Cause> {
    if let Format::League { .. } = campaign.format {
        return Err(Cause::malformed("a league has the armies and rules of its scenarios"));
    }
    let mut file: DocumentMut = text.parse().map_err(Cause::malformed)?;
    let enlisted = match change {
        DraftChange::Enlist(list) => Some(enlist(&mut file, campaign, list)?),
        DraftChange::Rules(rules) => {
            set_house_rules(&mut file, &rules)?;
            None
        }
    };
    Ok((file.to_string(), enlisted))
}

pub fn house_rules(text: &str) -> Map<String, Value> {
    let rules = text.parse::<toml::Table>().ok().and_then(|mut file| file.remove("rules"));
    rules.and_then(|rules| rules.try_into().ok()).unwrap_or_default()
}

fn set_house_rules(file: &mut DocumentMut, rules: &Map<String, Value>) -> Result<(), Cause> {
    let former = file.remove("rules");
    if !rules.is_empty() {
        let mut rules = table_of(rules)?;
        if let Some(Item::Table(former)) = former {
            rules.decor_mut().clone_from(former.decor());
        }
        file["rules"] = rules.into();
    }
    Ok(())
}

fn enlist(file: &mut DocumentMut, campaign: &Campaign, list: Enlist) -> Result<Enlisted, Cause> {
    let Enlist { seat, at, mut units } = list;
    if !campaign.has_seat(seat) || at.is_some_and(|at| at.index() >= campaign.places.len()) {
        return Err(Cause::malformed("the campaign has no such seat or place"));
    }
    if !(1..=UNITS_A_SIDE).contains(&units.len()) {
        return Err(Cause::malformed(format!("a list has 1 to {UNITS_A_SIDE} units")));
    }
    let goes = |unit: TroopId| campaign[unit].seat == seat && !campaign[unit].is_dummy();
    let (gone, kept): (Vec<_>, Vec<_>) = campaign.troop_ids().partition(|&unit| goes(unit));
    let at = at.or_else(|| campaign[*gone.first()?].at);

    let listed = file.remove("units").and_then(|units| units.into_array_of_tables().ok());
    let mut listed = listed.ok_or_else(|| Cause::malformed("the file lists no units"))?;
    let mut ids = campaign.troop_ids();
    listed.retain(|_| ids.next().is_some_and(|unit| !goes(unit)));
    let mut unled = Vec::new();
    for ((now, table), &unit) in (0..).zip(listed.iter_mut()).zip(&kept) {
        if campaign[unit].general.is_some_and(goes) {
            table.remove("general");
            unled.push(TroopId(now));
        }
    }

    let mut taken = kept.iter().map(|&unit| campaign[unit].muster.key.clone()).collect();
    let ids: BTreeMap<_, _> =
        units.iter().map(|unit| (unit.id.clone(), free_id(&unit.id, &mut taken))).collect();
    let mut orders_left_out = false;
    for unit in &mut units {
        for id in [&mut unit.id].into_iter().chain(&mut unit.general) {
            *id = ids.get(id).unwrap_or(id).clone();
        }
        orders_left_out |= unit.order.take().is_some();
        let mut table = table_of(unit)?;
        table["faction"] = value(&campaign[seat.faction].key);
        table["player"] = value(i64::from(seat.player));
        table.extend(at.map(|at| ("at", value(&campaign[at].key))));
        listed.push(table);
    }
    file["units"] = listed.into();
    Ok(Enlisted { replaced: gone.len() as u32, unled, orders_left_out })
}

/// Two players may bring lists with the same names.
fn free_id(wanted: &str, taken: &mut BTreeSet<String>) -> String {
    let stem = String::from_iter(wanted.chars().take(ID - "-1000".len()));
    let mut ids = [wanted.to_owned()].into_iter().chain((2..).map(|nth| format!("{stem}-{nth}")));
    ids.find(|id| taken.insert(id.clone())).expect("the numbers do not run out")
}

fn table_of(keys: &impl serde::Serialize) -> Result<Table, Cause> {
    let mut text = String::new();
    keys.serialize(toml::ser::ValueSerializer::new(&mut text)).map_err(Cause::malformed)?;
    let keys = Item::Value(text.parse().map_err(Cause::malformed)?);
    keys.into_table().map_err(|_| Cause::malformed("expected a table"))
}

//! What holds between a list's rows: ids, and who commands whom.

use std::collections::{BTreeMap, BTreeSet};

use tinfield_protocol::ListedUnit;
use tinfield_protocol::rules::Kind;
use tinfield_protocol::rules::napoleonic::Rank;

use super::cell::fold;
use super::remarks::{Place, Remarks, said};
use super::unit::Entry;

/// A scenario allows 60, and the editor may have to add to it.
const ID_CHARACTERS: usize = 48;

/// The units, and a brigadier for each brigade that has none.
pub(super) fn chain(
    mut entries: Vec<Entry>,
    remarks: &mut Remarks,
) -> (Vec<ListedUnit>, Vec<ListedUnit>) {
    let mut ids = give_ids(&mut entries, remarks);
    check_repeats(&entries, remarks);
    let generals = generals(&entries, remarks);
    let has_brigades = entries.iter().any(|it| it.brigade.is_some() || it.general.is_some());
    let mut brigadiers = BTreeMap::<String, ListedUnit>::new();

    let mut units = Vec::new();
    for (index, Entry { unit, row, brigade, general, .. }) in entries.iter().enumerate() {
        let is_general = unit.kind == Kind::General;
        // A general's brigade is the one that he leads, unless it goes by his superior's name.
        let is_his_own = |name: &str| generals.get(&key(name)).is_some_and(|it| it[..] == [index]);
        let named = general.as_ref().or(brigade.as_ref().filter(|(_, name)| !is_his_own(name)));
        let general =
            match named.map(|(place, name)| (place.clone(), name, generals.get(&key(name)))) {
                Some((place, name, Some(found))) => {
                    let (superior, about) =
                        (&entries[found[0]].unit, |code| said(code).quoting("text", name));
                    if found.len() > 1 {
                        remarks.fault(place, about("which-general"));
                    } else if is_general && superior.rank <= unit.rank {
                        remarks.fault(place, about("outranks"));
                    }
                    Some(superior.id.clone())
                }
                Some((place, name, None)) if is_general => {
                    remarks.fault(place, said("no-such-general").quoting("text", name));
                    None
                }
                Some((place, name, None)) => {
                    let brigadier = brigadiers.entry(key(name)).or_insert_with(|| ListedUnit {
                        id: unique(name, &mut ids),
                        rank: Some(Rank::Brigade),
                        ..ListedUnit::new(name.clone(), Kind::General)
                    });
                    remarks.note(place, said("brigadier").quoting("text", &brigadier.name));
                    Some(brigadier.id.clone())
                }
                None => {
                    if has_brigades && !is_general {
                        remarks.note(Place::row(*row), said("no-general"));
                    }
                    None
                }
            };
        units.push(ListedUnit { general, ..unit.clone() });
    }
    (units, brigadiers.into_values().collect())
}

/// Names that differ only in their case, accents and spaces are one name.
fn key(name: &str) -> String {
    let words = name.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(fold).collect::<Vec<_>>().join(" ")
}

/// The generals that each name may mean: by their own names and ids, or else by the brigade.
fn generals(entries: &[Entry], remarks: &mut Remarks) -> BTreeMap<String, Vec<usize>> {
    let all = || entries.iter().enumerate().filter(|(_, it)| it.unit.kind == Kind::General);
    let (mut by_name, mut by_brigade) =
        (BTreeMap::<_, Vec<_>>::new(), BTreeMap::<_, Vec<_>>::new());
    for (index, Entry { unit, brigade, .. }) in all() {
        for name in BTreeSet::from([key(&unit.name), key(&unit.id)]) {
            by_name.entry(name).or_default().push(index);
        }
        if let Some((_, name)) = brigade {
            by_brigade.entry(key(name)).or_default().push(index);
        }
    }
    for entry in entries.iter().filter(|it| it.unit.kind != Kind::General && it.general.is_some()) {
        if let Some((place, _)) = &entry.brigade {
            remarks.note(place.clone(), said("general-over-brigade"));
        }
    }
    by_brigade.extend(by_name);
    by_brigade
}

/// A unit that is given none has one made from its name.
fn give_ids(entries: &mut [Entry], remarks: &mut Remarks) -> BTreeSet<String> {
    let mut ids = BTreeSet::new();
    for Entry { unit, id, .. } in entries.iter_mut() {
        let Some((place, id)) = id else { continue };
        unit.id = unique(id, &mut ids);
        if unit.id != *id {
            remarks
                .note(place.clone(), said("read-as").quoting("text", id).with("value", &unit.id));
        }
    }
    for Entry { unit, .. } in entries.iter_mut().filter(|it| it.id.is_none()) {
        unit.id = unique(&unit.name, &mut ids);
    }
    ids
}

fn unique(name: &str, ids: &mut BTreeSet<String>) -> String {
    let words =
        name.split(|it: char| !it.is_alphanumeric() && it != '_').filter(|it| !it.is_empty());
    let stem: String = words.collect::<Vec<_>>().join("-").chars().take(ID_CHARACTERS).collect();
    let stem = if stem.is_empty() { "unit".to_owned() } else { stem };
    let mut tries =
        [stem.clone()].into_iter().chain((2..).map(|number| format!("{stem}-{number}")));
    tries.find(|id| ids.insert(id.clone())).unwrap_or(stem)
}

fn check_repeats(entries: &[Entry], remarks: &mut Remarks) {
    let mut rows = BTreeMap::new();
    let mut commander = None;
    for Entry { unit, row, .. } in entries {
        let first = *rows.entry(&unit.name).or_insert(row);
        if first != row {
            remarks.note(Place::row(*row), said("same-name").with("row", first));
        }
        if unit.commander.is_some() && *commander.get_or_insert(row) != row {
            let first = commander.unwrap_or(row);
            remarks.fault(Place::row(*row), said("two-commanders").with("row", first));
        }
    }
}

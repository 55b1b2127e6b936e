//! A brigade, a division or a small corps, with its horse on the wings.

use super::BattleSize;
use super::army::{Host, Unit};
use super::lot::Lot;
use super::words::{Pair, both, ordinal};
use crate::scenario::source::spelling;
use crate::{Book, BookName, Formation, Kind, Rulebook, Side, Sides, napoleonic};

/// A people's adjective, and its name.
const PEOPLES: Sides<[(Pair, Pair); 4]> = Sides {
    blue: [
        (("French", "Французская"), ("French", "Французы")),
        (("Bavarian", "Баварская"), ("Bavarians", "Баварцы")),
        (("Polish", "Польская"), ("Poles", "Поляки")),
        (("Saxon", "Саксонская"), ("Saxons", "Саксонцы")),
    ],
    red: [
        (("British", "Британская"), ("British", "британцы")),
        (("Russian", "Русская"), ("Russians", "русские")),
        (("Austrian", "Австрийская"), ("Austrians", "австрийцы")),
        (("Prussian", "Прусская"), ("Prussians", "пруссаки")),
    ],
};

const HORSE: [(Kind, Pair); 5] = [
    (Kind::LightCavalry, ("Hussars", "й гусарский")),
    (Kind::LightCavalry, ("Lancers", "й уланский")),
    (Kind::MediumCavalry, ("Dragoons", "й драгунский")),
    (Kind::MediumCavalry, ("Dragoons", "й драгунский")),
    (Kind::HeavyCavalry, ("Cuirassiers", "й кирасирский")),
];

struct Depot<'a> {
    lot: &'a mut Lot,
    tables: Box<napoleonic::Tables>,
    /// Regiments' numbers, so that no two units on the table share a name.
    numbers: Vec<i32>,
    raised: usize,
}

pub(super) fn army(size: BattleSize, lot: &mut Lot) -> Host {
    let Book::Napoleonic(tables) = Rulebook::standard(BookName::Napoleonic).book else {
        unreachable!("each book has its own tables")
    };
    let peoples = Sides::from_fn(|side| lot.pick(&PEOPLES[side]));
    let mut depot = Depot { numbers: lot.shuffled(1..=72), lot, tables, raised: 0 };
    let brigades = 1 + size as i32;
    let mut files: Vec<_> = (1..=brigades).flat_map(|it| depot.brigade(it, size)).collect();
    if size > BattleSize::Small {
        // Behind a battery or a battalion that has nobody behind it, as near the middle as may be.
        let free = (0..files.len()).filter(|&at| files[at].len() == 1);
        let at = free.min_by_key(|at| at.abs_diff(files.len() / 2)).unwrap_or_default();
        let guards = ("Grenadiers", "й гренадерский");
        let guards =
            depot.troops(Kind::LineInfantry, guards, (12, Formation::Column), "A", "chief");
        let names = Sides::from_fn(|side| {
            let (en, ru) = peoples[side].0;
            both(format!("{en} commander"), format!("{ru} ставка"))
        });
        let chief = Unit { names, keys: "rank = \"chief\"\n".into(), ..depot.general("chief", 0) };
        files[at].extend([guards, chief]);
    }

    let regiments = 2 * brigades - depot.lot.between(0, size as i32).min(1);
    let on_the_left = depot.lot.between((regiments - 3).max(0), regiments.min(3));
    let [left, right] = [(on_the_left, 1), (regiments - on_the_left, brigades)]
        .map(|(regiments, brigade)| depot.wing(regiments, &format!("brigadier-{brigade}")));
    files.insert(0, left);
    files.push(right);
    files.retain(|file| !file.is_empty());

    let (blue, red) = (peoples.blue.1, peoples.red.1);
    Host {
        names: Sides::from_fn(|side| {
            let (en, ru) = peoples[side].0;
            both(format!("{en} army"), format!("{ru} армия"))
        }),
        meeting: both(
            format!("The {} meet the {}.", blue.0, red.0),
            format!("{} и {} сошлись на марше.", blue.1, red.1),
        ),
        files,
    }
}

impl Depot<'_> {
    fn brigade(&mut self, number: i32, size: BattleSize) -> Vec<Vec<Unit>> {
        let general = &format!("brigadier-{number}");
        let battalion = |depot: &mut Self, formation| {
            let class = depot.lot.pick(&["B", "C", "C", "C", "D"]);
            let name = ("Line", "й линейный");
            depot.troops(Kind::LineInfantry, name, (12, formation), class, general)
        };
        let in_line = if size == BattleSize::Small { 3 } else { self.lot.between(2, 3) };
        let mut files: Vec<_> =
            (0..in_line).map(|_| vec![battalion(self, Formation::Line)]).collect();
        let superior = (size > BattleSize::Small).then(|| "chief".to_owned());
        files[1].push(Unit { general: superior, ..self.general(general, number) });
        if in_line == 2 || self.lot.one_in(2) {
            files[1].push(battalion(self, Formation::Column));
        }

        let (kind, name, calibres) = match self.lot.one_in(3) {
            true => (Kind::HorseArtillery, ("Horse Battery", "я конная батарея"), &[4, 6][..]),
            false => (Kind::FootArtillery, ("Foot Battery", "я пешая батарея"), &[6, 8, 12][..]),
        };
        let mut guns = self.troops(kind, name, (4, Formation::Limbered), "C", general);
        guns.keys += &format!("calibre = {}\n", self.lot.pick(calibres));
        files.insert(self.lot.between(1, in_line - 1) as usize, vec![guns]);

        if !self.lot.one_in(3) {
            let name = ("Light", "й егерский");
            let light = self.troops(Kind::LightInfantry, name, (6, Formation::Open), "C", general);
            files.insert(self.lot.pick(&[0, files.len()]), vec![light]);
        }
        files
    }

    /// The lightest lead.
    fn wing(&mut self, regiments: i32, general: &str) -> Vec<Unit> {
        let mut kinds: Vec<_> = (0..regiments).map(|_| self.lot.pick(&HORSE)).collect();
        kinds.sort();
        let regiment = |(kind, name)| {
            let class = if kind == Kind::HeavyCavalry { "B" } else { "C" };
            self.troops(kind, name, (4, Formation::Line), class, general)
        };
        kinds.into_iter().map(regiment).collect()
    }

    /// The Russian name begins with the ending of its number.
    fn troops(
        &mut self,
        kind: Kind,
        (en, ru): Pair,
        (figures, formation): (u16, Formation),
        class: &str,
        general: &str,
    ) -> Unit {
        self.raised += 1;
        let names = Sides::from_fn(|side| {
            let number = self.numbers[2 * self.raised - 1 - side as usize];
            both(format!("{} {en}", ordinal(number)), format!("{number}-{ru}"))
        });
        let keys = format!("figures = {figures}\nclass = \"{class}\"\n");
        Unit {
            id: format!("{}-{}", en.to_lowercase().replace(' ', "-"), self.raised),
            names,
            kind,
            figures,
            size: self.tables.size(kind, formation, figures),
            keys: format!("{keys}formation = \"{}\"\n", spelling(formation)),
            general: Some(general.to_owned()),
        }
    }

    /// Blue's brigades have the odd numbers, and red's the even.
    fn general(&self, id: &str, brigade: i32) -> Unit {
        let name = |side: Side| {
            let number = 2 * brigade - 1 + side as i32;
            both(format!("{} Brigadier", ordinal(number)), format!("Командир {number}-й бригады"))
        };
        Unit {
            id: id.to_owned(),
            names: Sides::from_fn(name),
            kind: Kind::General,
            figures: 0,
            size: self.tables.size(Kind::General, Formation::Line, 1),
            keys: String::new(),
            general: None,
        }
    }
}

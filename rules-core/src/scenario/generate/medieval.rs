//! A host: foot in the centre, shot on either hand, and horse on the wings.

use super::BattleSize;
use super::army::{Host, Unit};
use super::lot::Lot;
use super::words::{Pair, both};
use crate::Kind::{self, *};
use crate::{Book, BookName, Rulebook, Sides};

/// What a host has on its banner. The Russian is "of the lion".
const BEASTS: [Pair; 8] = [
    ("Lion", "Льва"),
    ("Eagle", "Орла"),
    ("Boar", "Вепря"),
    ("Wolf", "Волка"),
    ("Bear", "Медведя"),
    ("Stag", "Оленя"),
    ("Falcon", "Сокола"),
    ("Griffin", "Грифона"),
];

/// Its name and kind; its ranks, and the fewest and most men in each; its spirit, weapon and other keys.
#[derive(Clone, Copy)]
struct Company(Pair, Kind, (u16, i32, i32), i8, &'static str, &'static [&'static str]);

const SHIELD: &[&str] = &["shield"];
const KNIGHTLY: &[&str] = &["shield", "knight"];

const HOUSEHOLD: Company = Company(
    ("household", "Дружина"),
    HeavyHorse,
    (2, 4, 5),
    6,
    "lance",
    &["shield", "knight", "commander"],
);

#[rustfmt::skip]
const HORSE: [Company; 4] = [
    Company(("knights", "Рыцари"), HeavyHorse, (2, 3, 5), 6, "lance", KNIGHTLY),
    Company(("sergeants", "Сержанты"), MediumHorse, (2, 4, 6), 4, "spear", SHIELD),
    Company(("squires", "Оруженосцы"), MediumHorse, (2, 3, 5), 5, "sword", SHIELD),
    Company(("scouts", "Дозорные"), MediumHorse, (1, 5, 7), 4, "mace", &[]),
];

#[rustfmt::skip]
const FOOT: [Company; 7] = [
    Company(("pikemen", "Пикинёры"), MediumFoot, (3, 7, 10), 4, "pike-3", &[]),
    Company(("spearmen", "Копейщики"), MediumFoot, (2, 9, 12), 4, "spear", SHIELD),
    Company(("halberdiers", "Алебардщики"), MediumFoot, (2, 6, 9), 4, "halberd", &[]),
    Company(("men-at-arms", "Латники"), HeavyFoot, (2, 5, 7), 5, "sword", SHIELD),
    Company(("axemen", "Секирщики"), MediumFoot, (2, 6, 8), 5, "axe", SHIELD),
    Company(("townsmen", "Горожане"), MediumFoot, (2, 8, 11), 4, "mace", SHIELD),
    Company(("levy", "Ополченцы"), LightFoot, (3, 7, 9), 3, "spear", SHIELD),
];

#[rustfmt::skip]
const SHOT: [Company; 5] = [
    Company(("archers", "Лучники"), LightFoot, (2, 6, 10), 4, "bow", &[]),
    Company(("crossbowmen", "Арбалетчики"), MediumFoot, (1, 8, 12), 3, "crossbow", &["pavise"]),
    Company(("foresters", "Охотники"), LightFoot, (1, 8, 12), 3, "bow", &[]),
    Company(("handgunners", "Пищальники"), LightFoot, (1, 6, 8), 3, "handgun", &[]),
    Company(("bombard", "Бомбарда"), Engine, (1, 3, 3), 3, "knife", &[]),
];

pub(super) fn army(size: BattleSize, lot: &mut Lot) -> Host {
    let Book::Medieval(tables) = Rulebook::standard(BookName::Medieval).book else {
        unreachable!("each book has its own tables")
    };
    let beasts = lot.shuffled(BEASTS);
    let beasts = Sides::from_fn(|side| beasts[side as usize]);
    let (horse, foot, shot) = match size {
        BattleSize::Small => lot.pick(&[(1, 2, 1), (1, 2, 2), (0, 3, 2), (2, 2, 1)]),
        BattleSize::Medium => lot.pick(&[(2, 4, 2), (1, 5, 3), (3, 3, 2), (2, 3, 4)]),
        BattleSize::Large => lot.pick(&[(4, 6, 3), (2, 7, 5), (3, 7, 4), (4, 5, 5)]),
    };
    // A small host has no powder.
    let shooters = if size == BattleSize::Small { &SHOT[..3] } else { &SHOT[..] };
    let mut raise = |companies: &[Company], count: usize| -> Vec<_> {
        let unit = |Company((en, ru), kind, (ranks, fewest, most), spirit, weapon, flags)| {
            let files = lot.between(fewest, most) as u16;
            let figures = files * ranks;
            let mut keys = format!("figures = {figures}\nranks = {ranks}\nspirit = {spirit}\n");
            keys += &format!("weapon = \"{weapon}\"\n");
            keys.extend(flags.iter().map(|flag| format!("{flag} = true\n")));
            let names = Sides::from_fn(|side| {
                both(format!("{} {en}", beasts[side].0), format!("{ru} {}", beasts[side].1))
            });
            let size = tables.size(kind, files, figures);
            Unit { id: en.to_owned(), names, kind, figures, size, keys, general: None }
        };
        let mut units: Vec<_> = companies.iter().copied().map(unit).collect();
        units = lot.shuffled(units);
        units.truncate(count);
        units
    };
    let (mut foot, shot) = (raise(&FOOT, foot), raise(shooters, shot));
    let horse = raise(&[HOUSEHOLD], 1).into_iter().chain(raise(&HORSE, horse));

    // One body of foot in three is a second line. The rest are added to each hand by turns.
    let second_line = foot.split_off(foot.len() - foot.len() / 3);
    let mut files: Vec<_> = foot.into_iter().map(|unit| vec![unit]).collect();
    files.iter_mut().skip(1).step_by(2).zip(second_line).for_each(|(file, unit)| file.push(unit));
    for (turn, unit) in (lot.between(0, 1)..).zip(shot.into_iter().chain(horse)) {
        files.insert(if turn % 2 == 0 { 0 } else { files.len() }, vec![unit]);
    }

    let Sides { blue, red } = beasts;
    Host {
        names: Sides::from_fn(|side| {
            both(format!("Host of the {}", beasts[side].0), format!("Войско {}", beasts[side].1))
        }),
        meeting: both(
            format!("The {} has taken the field against the {}.", blue.0, red.0),
            format!("Войско {} выступило против войска {}.", blue.1, red.1),
        ),
        files,
    }
}

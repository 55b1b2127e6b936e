//! A quick battle's own words, in both languages.

use super::lot::Lot;

pub(super) type Pair = (&'static str, &'static str);

#[derive(Clone)]
pub(super) struct Words {
    pub en: String,
    pub ru: String,
}

pub(super) fn both(en: impl Into<String>, ru: impl Into<String>) -> Words {
    Words { en: en.into(), ru: ru.into() }
}

impl Words {
    pub fn joined<'a>(all: impl Iterator<Item = &'a Self>) -> Self {
        let (en, ru): (Vec<_>, Vec<_>) = all.map(|it| (it.en.as_str(), it.ru.as_str())).unzip();
        both(en.join(" "), ru.join(" "))
    }
}

/// As TOML. None of them holds a quotation mark.
impl std::fmt::Display for Words {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "{{ en = \"{}\", ru = \"{}\" }}", self.en, self.ru)
    }
}

pub(super) fn ordinal(number: i32) -> String {
    let ending = match (number % 10, number / 10 % 10) {
        (_, 1) => "th",
        (1, _) => "st",
        (2, _) => "nd",
        (3, _) => "rd",
        _ => "th",
    };
    format!("{number}{ending}")
}

/// How the names of a country's places begin and end.
#[derive(Clone, Copy)]
pub(super) struct Tongue([Pair; 8], [Pair; 4]);

impl Tongue {
    /// No two begin alike.
    pub fn places<const N: usize>(self, lot: &mut Lot) -> [Words; N] {
        let stems = lot.shuffled(self.0);
        std::array::from_fn(|index| {
            let (stem, ending) = (stems[index], lot.pick(&self.1));
            both(format!("{}{}", stem.0, ending.0), format!("{}{}", stem.1, ending.1))
        })
    }
}

#[rustfmt::skip]
pub(super) const GERMAN: Tongue = Tongue(
    [("Alten", "Альтен"), ("Linden", "Линден"), ("Rosen", "Розен"), ("Falken", "Фалькен"),
     ("Eichen", "Эйхен"), ("Wolfs", "Вольфс"), ("Marien", "Мариен"), ("Tannen", "Таннен")],
    [("dorf", "дорф"), ("bach", "бах"), ("feld", "фельд"), ("heim", "хайм")],
);

#[rustfmt::skip]
pub(super) const FRENCH: Tongue = Tongue(
    [("Beau", "Бо"), ("Clair", "Клер"), ("Roche", "Рош"), ("Char", "Шар"),
     ("Belle", "Бель"), ("Gran", "Гран"), ("Auber", "Обер"), ("Fleuri", "Флёри")],
    [("mont", "мон"), ("ville", "виль"), ("court", "кур"), ("val", "валь")],
);

#[rustfmt::skip]
pub(super) const RUSSIAN: Tongue = Tongue(
    [("Berez", "Берез"), ("Sosn", "Сосн"), ("Dubr", "Дубр"), ("Lip", "Лип"),
     ("Olkh", "Ольх"), ("Klen", "Клен"), ("Yasen", "Ясен"), ("Ozer", "Озер")],
    [("ovka", "овка"), ("ovo", "ово"), ("ovets", "овец"), ("ino", "ино")],
);

#[rustfmt::skip]
pub(super) const ITALIAN: Tongue = Tongue(
    [("Monte", "Монте"), ("Castel", "Кастель"), ("Campo", "Кампо"), ("Borgo", "Борго"),
     ("Ponte", "Понте"), ("Colle", "Колле"), ("Prato", "Прато"), ("Sasso", "Сассо")],
    [("bello", "белло"), ("rosso", "россо"), ("verde", "верде"), ("bianco", "бьянко")],
);

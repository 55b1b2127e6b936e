//! A quick battle, from a book, a size and a seed. Only the southern half is drawn by lot: the
//! northern is the same turned about, so the battle is fair whatever the lot gives.

mod army;
mod land;
mod lot;
mod medieval;
mod napoleonic;
mod shapes;
#[cfg(test)]
mod tests;
mod words;

use std::fmt::Write;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use self::army::Army;
use self::land::Land;
use self::lot::Lot;
use self::words::{Words, both};
use crate::geometry::{Length, Point};
use crate::{BookName, Scenario, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Quick {
    pub book: BookName,
    pub size: BattleSize,
    pub seed: u32,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS, JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
pub enum BattleSize {
    Small,
    Medium,
    Large,
}

impl BattleSize {
    pub const ALL: [Self; 3] = [Self::Small, Self::Medium, Self::Large];

    pub fn name(self) -> &'static str {
        ["small", "medium", "large"][self as usize]
    }
}

/// The table. All that is generated is measured from its centre, so that a twin is at minus the place.
#[derive(Clone, Copy)]
struct Field {
    /// The north-east corner.
    half: Point,
    /// How far the deployment zones are from the centre.
    front: Length,
    /// The size of its features, in tenths of a Napoleonic one's.
    scale: i32,
}

impl Field {
    fn cm(self, centimetres: i32) -> Length {
        Length::cm(centimetres).scaled(self.scale, 10)
    }

    /// As the file has it.
    fn place(self, side: Side, at: Point) -> String {
        let at = self.half + if side == Side::Blue { at } else { Point::ZERO - at };
        format!("[{}, {}]", at.x, at.y)
    }

    fn places(self, side: Side, points: &[Point]) -> String {
        let places: Vec<_> = points.iter().map(|&at| self.place(side, at)).collect();
        let lines: Vec<_> = places.chunks(6).map(|line| line.join(", ")).collect();
        match &lines[..] {
            [line] => format!("[{line}]"),
            _ => format!("[\n  {},\n]", lines.join(",\n  ")),
        }
    }

    /// From the southern edge to so far north.
    fn band(self, north: Length) -> [Point; 4] {
        let Point { x, y } = self.half;
        [(-x, -y), (x, -y), (x, north), (-x, north)].map(|(x, y)| Point::new(x, y))
    }
}

impl Quick {
    /// `quick-napoleonic-small-4711`
    pub fn name(self) -> String {
        format!("quick-{}-{}-{}", self.book.name(), self.size.name(), self.seed)
    }

    pub fn named(name: &str) -> Option<Self> {
        let seed = name.rsplit_once('-')?.1.parse().ok()?;
        let of_book = |book| BattleSize::ALL.map(|size| Self { book, size, seed });
        BookName::ALL.into_iter().flat_map(of_book).find(|it| it.name().eq_ignore_ascii_case(name))
    }

    pub fn scenario(self) -> Scenario {
        Scenario::from_toml(&self.source()).expect("a quick battle is sound by construction")
    }

    /// Its file.
    pub fn source(self) -> String {
        let (field, cycles) = self.field();
        let lot = &mut Lot::new(self);
        let army = match self.book {
            BookName::Napoleonic => napoleonic::army(self.size, lot),
            BookName::Medieval => medieval::army(self.size, lot),
        };
        let army = army.drawn_up(field, lot);
        let land = Land::new(field, self.book, army.ground(), lot);
        let mut file = String::new();
        self.write(&mut file, (field, cycles), &army, &land).expect("a string takes any text");
        file
    }

    /// The armies start about as far apart as in the battles that ship.
    fn field(self) -> (Field, u16) {
        let (width, depth, gap, cycles) = match (self.book, self.size) {
            (BookName::Napoleonic, BattleSize::Small) => (170, 120, 54, 16),
            (BookName::Napoleonic, BattleSize::Medium) => (230, 150, 60, 20),
            (BookName::Napoleonic, BattleSize::Large) => (320, 190, 70, 24),
            (BookName::Medieval, BattleSize::Small) => (240, 200, 130, 14),
            (BookName::Medieval, BattleSize::Medium) => (310, 230, 140, 18),
            (BookName::Medieval, BattleSize::Large) => (390, 260, 150, 20),
        };
        let scale = if self.book == BookName::Medieval { 14 } else { 10 };
        (Field { half: Point::cm(width / 2, depth / 2), front: Length::cm(gap / 2), scale }, cycles)
    }

    fn write(
        self,
        file: &mut String,
        (field, cycles): (Field, u16),
        army: &Army,
        land: &Land,
    ) -> std::fmt::Result {
        let Point { x, y } = field.half;
        writeln!(file, "name = \"{}\"\ntitle = {}", self.name(), land.name)?;
        writeln!(file, "description = {}", description(army, land))?;
        writeln!(file, "rulebook = \"{}\"", self.book.name())?;
        writeln!(file, "table = {{ width = {}, depth = {} }}\ncycles = {cycles}", x * 2, y * 2)?;
        if let Some((weather, _)) = land.weather {
            writeln!(file, "weather = \"{weather}\"")?;
        }
        if army.has_an_engine() {
            writeln!(file, "engine_ground = {}", field.places(Side::Blue, &field.band(y)))?;
        }
        let briefing = both(
            "The enemy has exactly what you have, and his half of the field is yours turned about. \
             The centre is worth as much as both flanks, and one flank is nearer to you than to him.",
            "У противника ровно то же, что у вас, и его половина поля повторяет вашу. \
             Центр стоит столько же, сколько оба фланга, и один из флангов ближе к вам, чем к нему.",
        );
        for side in Side::BOTH {
            let zone = field.places(side, &field.band(-field.front));
            writeln!(file, "\n[{}]\nname = {}\nzone = {zone}", side.name(), army.names[side])?;
            writeln!(file, "dummies = {}\nbriefing = {briefing}", 1 + self.size as u8)?;
        }
        // About a quarter of an army, so that ground matters as much at any size.
        land.write(file, (army.figures() / 40).max(1) * 5)?;
        army.write(file, field)
    }
}

fn description(army: &Army, land: &Land) -> Words {
    let fair = both(
        "The armies are equal, and the ground is the same from both sides.",
        "Силы равны, и местность одинакова с обеих сторон.",
    );
    let weather = land.weather.as_ref().map(|(_, words)| words);
    let sentences = [Some(&army.meeting), Some(&land.description), weather, Some(&fair)];
    Words::joined(sentences.into_iter().flatten())
}

impl Scenario {
    /// The file of the quick battle that has this name.
    pub fn quick_source(name: &str) -> Option<String> {
        Quick::named(name).map(Quick::source)
    }
}

//! The army that both sides are given, and how it is drawn up.

use std::fmt::Write;

use super::Field;
use super::lot::Lot;
use super::shapes::tidy;
use super::words::Words;
use crate::geometry::{Bounds, Length, Point, Size};
use crate::scenario::source::spelling;
use crate::{Kind, Side, Sides};

/// Between a unit and the one behind it, and the least that is left at the table's edge.
const ROOM: Length = Length::cm(4);

pub(super) struct Unit {
    /// Its `id`, after its side's name.
    pub id: String,
    pub names: Sides<Words>,
    pub kind: Kind,
    pub figures: u16,
    pub size: Size,
    /// The lines of its entry that only its book has.
    pub keys: String,
    pub general: Option<String>,
}

/// An army that has no places yet.
pub(super) struct Host {
    pub names: Sides<Words>,
    /// A sentence on who meets whom.
    pub meeting: Words,
    /// From its left to its right, each file from the front to the rear.
    pub files: Vec<Vec<Unit>>,
}

pub(super) struct Army {
    pub names: Sides<Words>,
    pub meeting: Words,
    /// Each with the centre of its front, as blue has it.
    units: Vec<(Unit, Point)>,
}

impl Host {
    pub fn drawn_up(self, field: Field, lot: &mut Lot) -> Army {
        let width_of =
            |file: &[Unit]| file.iter().map(|it| it.size.width).max().unwrap_or_default();
        let solid = self.files.iter().fold(Length::ZERO, |sum, file| sum + width_of(file));
        let (spare, gaps) = ((field.half.x - ROOM) * 2 - solid, self.files.len() as i32 - 1);
        let gap = spare.scaled(1, gaps + 1).min(field.cm(lot.between(4, 7)));
        let margins = spare - gap * gaps;
        let mut left = ROOM - field.half.x + margins.scaled(lot.between(30, 70), 100);

        let mut units = Vec::new();
        for file in self.files {
            let (width, mut front) = (width_of(&file), -field.front - Length::cm(2));
            for unit in file {
                let at = tidy(Point::new(left + width.half(), front));
                front = front - unit.size.depth - ROOM;
                units.push((unit, at));
            }
            left = left + width + gap;
        }
        Army { names: self.names, meeting: self.meeting, units }
    }
}

impl Army {
    pub fn figures(&self) -> u16 {
        self.units.iter().map(|(unit, _)| unit.figures).sum()
    }

    pub fn has_an_engine(&self) -> bool {
        self.units.iter().any(|(unit, _)| unit.kind == Kind::Engine)
    }

    /// What each unit covers.
    pub fn ground(&self) -> Vec<Bounds> {
        let covers = |&(Unit { size, .. }, at): &(Unit, Point)| {
            let half = size.width.half();
            Bounds::of(&[at + Point::new(half, Length::ZERO), at - Point::new(half, size.depth)])
        };
        self.units.iter().map(covers).collect()
    }

    pub fn write(&self, file: &mut String, field: Field) -> std::fmt::Result {
        for side in Side::BOTH {
            for (Unit { id, names, kind, keys, general, .. }, at) in &self.units {
                let (colour, kind) = (side.name(), spelling(kind));
                writeln!(file, "\n[[units]]\nid = \"{colour}-{id}\"\nname = {}", names[side])?;
                write!(file, "side = \"{colour}\"\ntype = \"{kind}\"\n{keys}")?;
                if let Some(general) = general {
                    writeln!(file, "general = \"{colour}-{general}\"")?;
                }
                writeln!(file, "at = {}", field.place(side, *at))?;
            }
        }
        Ok(())
    }
}

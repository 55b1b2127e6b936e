//! The most that a scenario or a case may ask for.

use crate::geometry::Length;

pub const FILE_BYTES: usize = 1 << 20;
pub const CYCLES: u16 = 1000;
pub const TABLE_SIDE: Length = Length::cm(1000);
pub const LEAST_TABLE_SIDE: Length = Length::cm(30);
/// Generals and dummies count.
pub const UNITS_A_SIDE: usize = 300;
pub const FIGURES_A_SIDE: usize = 5000;
pub const FIGURES_A_UNIT: u16 = 120;
/// Where a figure is one man.
pub const MEN_A_UNIT: u16 = 600;
pub const CREW: u16 = 12;
pub const SPIRIT: std::ops::RangeInclusive<i8> = 2..=6;
pub const COURAGE: std::ops::RangeInclusive<i8> = -20..=20;
/// Of a hill.
pub const LEVELS: u8 = 3;
pub const FEATURES: usize = 500;
pub const POINTS_A_SHAPE: usize = 200;
pub const POINTS_OF_TERRAIN: usize = 4000;
/// The features, and edges of features, whose boxes meet any one square of the table. The work of
/// every step and every line of sight grows with them.
pub const TANGLE: u16 = 100;
pub const SQUARE: Length = Length::cm(10);
pub const OBJECTIVES: usize = 50;
/// Of an objective.
pub const RADIUS: Length = Length::cm(100);
/// Characters in a scenario's `name` or a unit's `id`.
pub const ID: usize = 60;
/// Characters in a name or a title.
pub const NAME: usize = 200;
/// Characters in a description or a briefing.
pub const PROSE: usize = 5000;
/// In a cycle.
pub const SPEED: Length = Length::cm(150);
/// In pounds: those that the printed tables know.
pub const CALIBRES: [u8; 6] = [3, 4, 6, 8, 9, 12];

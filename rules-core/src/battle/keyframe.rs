//! One moment of a unit's path.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Formation, Tick};
use crate::geometry::{Angle, Length, Point, Size};

/// Between two keyframes a unit's centre and facing change evenly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(from = "Row", into = "Row")]
#[ts(type = "[tick: number, x: number, y: number, facing: number, width: number, depth: number, \
             formation: Formation]")]
pub struct Keyframe {
    pub tick: Tick,
    pub at: Point,
    pub facing: Angle,
    pub size: Size,
    pub formation: Formation,
}

/// A cycle has a hundred keyframes or so, and their fields' names would be most of each.
type Row = (Tick, Length, Length, Angle, Length, Length, Formation);

impl From<Keyframe> for Row {
    fn from(Keyframe { tick, at, facing, size, formation }: Keyframe) -> Self {
        (tick, at.x, at.y, facing, size.width, size.depth, formation)
    }
}

impl From<Row> for Keyframe {
    fn from((tick, x, y, facing, width, depth, formation): Row) -> Self {
        Self { tick, at: Point::new(x, y), facing, size: Size { width, depth }, formation }
    }
}

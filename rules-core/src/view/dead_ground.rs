//! `sight.dead-ground`: what cannot be seen from a point.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Scenario;
use crate::geometry::{Angle, Footprint, Length, Point, Pose, Size};
use crate::table::ground::Ground;

/// Along the longer side of the table, so that no table makes the survey slow.
const CELLS: i32 = 150;

/// The table in square cells, each judged by its centre.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct DeadGround {
    /// The point asked about, or the nearest one on the table.
    pub from: Point,
    pub cell: Length,
    /// From the south: the runs of hidden cells in each row, from the west, as first and past-last.
    pub rows: Vec<Vec<[u16; 2]>>,
}

pub fn dead_ground(scenario: &Scenario, from: Point) -> DeadGround {
    let (ground, table) = (Ground::new(scenario), scenario.table);
    let eyes = |at: Point| {
        let size = Size { width: Length::ZERO, depth: Length::ZERO };
        ground.eyes(&Footprint::new(Pose { at, facing: Angle::ZERO }, size))
    };
    let from = ground.onto_table(from);
    let (seer, cell) = (eyes(from), table.width.max(table.depth).scaled(1, CELLS).max(Length(1)));
    let centres = |length: Length| {
        (0..).map(move |index: i32| cell * index + cell.half()).take_while(move |&it| it < length)
    };
    let row = |y: Length| {
        let mut runs: Vec<[u16; 2]> = Vec::new();
        for (column, x) in (0..).zip(centres(table.width)) {
            match runs.last_mut() {
                _ if ground.sight(&seer, &eyes(Point::new(x, y))).is_ok() => {}
                Some([_, end]) if *end == column => *end += 1,
                _ => runs.push([column, column + 1]),
            }
        }
        runs
    };
    DeadGround { from, cell, rows: centres(table.depth).map(row).collect() }
}

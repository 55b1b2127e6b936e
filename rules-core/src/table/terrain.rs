//! `table.terrain`: what lies on the table. Every kind is data.

use std::sync::LazyLock;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::geometry::{Length, Point, Polygon, Segment};
use crate::{BookName, Common, Factor, Modifier, Origin, Rulebook, Text};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Feature {
    /// The name of its kind, in the rules or the scenario.
    pub kind: String,
    pub effects: TerrainKind,
    pub shape: Shape,
    /// Of a hill, 1 to 3; otherwise 0.
    pub level: u8,
    /// Its label on the map.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<Text>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Shape {
    Area(Polygon),
    Line(Vec<Point>),
}

impl Shape {
    pub fn points(&self) -> &[Point] {
        let (Self::Area(Polygon(points)) | Self::Line(points)) = self;
        points
    }

    /// An area's close on its first point, and a line's do not.
    pub(crate) fn edges(&self) -> impl Iterator<Item = Segment> {
        let open = usize::from(matches!(self, Self::Line(_)));
        Segment::around(self.points()).take(self.points().len().saturating_sub(open))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct TerrainKind {
    /// Of a kind that a scenario defines or renames.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[serde(deserialize_with = "crate::scenario::house_rules::name_of_kind")]
    pub name: Option<Text>,
    pub look: Look,
    #[serde(default)]
    pub going: Going,
    #[serde(default)]
    pub sight: Screen,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cover: Option<Cover>,
    /// How wide a line of it is. Only on a road does that matter to the rules.
    #[serde(default)]
    pub width: Length,
}

/// How the map draws it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Look {
    Hill,
    Rise,
    Crest,
    Wood,
    Orchard,
    Vineyard,
    Scrub,
    Field,
    Marsh,
    Water,
    Stream,
    Ditch,
    Road,
    Wall,
    Fence,
    Village,
    Town,
    Earthwork,
}

/// `terrain.going`
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Going {
    #[default]
    Open,
    Rough,
    /// A fence, wall or stream.
    Obstacle,
    Steep,
    Difficult,
    /// Deep water and cliffs: crossed only by a road.
    Impassable,
    Road,
    BuiltUp,
}

/// `sight.height`: what it does to a line of sight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Screen {
    #[default]
    Clear,
    /// As tall as trees and houses, and lifts nobody.
    Low,
    /// As tall as trees and houses, and a height to those who stand on it.
    Knoll,
    Hill,
    Crest,
}

/// `terrain.cover`: what it adds to each roll.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Cover {
    pub muskets: i8,
    pub shot: i8,
    pub canister: i8,
    pub shell: i8,
    pub melee: i8,
    pub morale: i8,
}

/// What one feature's cover adds to one kind of roll.
#[derive(Clone, Copy)]
pub(crate) struct Shelter {
    pub value: i32,
    pub origin: Origin,
}

impl Feature {
    /// A figure is printed only if the standard book gives this kind the same.
    pub(crate) fn shelter(&self, figure: fn(Cover) -> i8) -> Option<Shelter> {
        static STANDARD: LazyLock<Common> =
            LazyLock::new(|| Rulebook::standard(BookName::Napoleonic).common);
        let value = figure(self.effects.cover?);
        let printed = STANDARD.terrain.get(&self.kind).and_then(|kind| kind.cover).map(figure);
        let origin = if printed == Some(value) { Origin::Printed } else { Origin::House };
        Some(Shelter { value: value.into(), origin })
    }
}

impl Shelter {
    pub fn modifier(self, factor: Factor) -> Option<Modifier> {
        (self.value != 0).then_some(Modifier { factor, value: self.value, origin: self.origin })
    }
}

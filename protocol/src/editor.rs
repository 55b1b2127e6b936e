//! What the scenario editor asks of the server: about its drafts, and to keep its files.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::rules::draft::Draft;
use crate::rules::geometry::Point;
use crate::rules::{Bot, Defect, Problem, Side, Sides, UnitId};

/// A scenario's file, and the draft that it makes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Manuscript {
    pub text: String,
    pub draft: Draft,
}

/// A defect of a file, and its place.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Erratum {
    pub defect: Defect,
    /// Both are counted from 1.
    pub line: u32,
    pub column: u32,
    /// The start of that line.
    pub excerpt: String,
}

impl Erratum {
    pub fn of(problem: Problem, text: &str) -> Self {
        let (line, column) = problem.line_and_column(text);
        let excerpt = crate::refusal::excerpt(&text.lines().nth(line - 1).unwrap_or_default());
        Self { defect: problem.defect, line: line as u32, column: column as u32, excerpt }
    }
}

/// `POST api/drafts/places`. The reply has a point for each.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct AskPlaces {
    pub draft: Draft,
    /// Positions in the draft's `units`.
    pub units: Vec<UnitId>,
}

/// `POST api/drafts/dead-ground`
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct AskDeadGround {
    pub draft: Draft,
    pub from: Point,
}

/// `POST api/drafts/trial`. The reply is a stream of events, each a `Balance`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct AskTrial {
    pub draft: Draft,
    /// It plays both sides.
    pub bot: Bot,
    pub battles: u32,
    /// The same seed gives the battles that `tinfield simulate` fights with it.
    pub seed: u32,
}

/// What the battles of a trial have shown so far.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Balance {
    pub battles: u32,
    /// Of the battle in hand.
    pub cycle: u16,
    pub wins: Sides<Proportion>,
    pub draws: Proportion,
    /// The side that wins more of the decided battles than chance explains, at 95%.
    pub favoured: Option<Side>,
    pub mean_cycles: f64,
    pub mean_losses: Sides<f64>,
    /// Only in the last event.
    pub end: Option<TrialEnd>,
}

/// How many of a trial's battles, and the 95% interval of their share, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Proportion {
    pub count: u32,
    pub low: f64,
    pub high: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum TrialEnd {
    Done,
    OutOfTime,
}

/// `PUT api/saved`
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SaveScenario {
    pub text: String,
    /// The revision that this replaces, or 0 for the first.
    pub revision: u32,
}

/// The reply to `PUT api/saved`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct SavedScenario {
    /// Whoever knows it may read, copy and play the scenario.
    pub name: String,
    pub revision: u32,
}

/// The reply to `GET api/saved`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
pub struct OwnScenario {
    pub saved: SavedScenario,
    pub manuscript: Manuscript,
}

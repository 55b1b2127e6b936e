//! What the editor draws from: a draft with its defaults filled in, and each unit as it would stand.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Brush;
use crate::scenario::source::{self, Node, Problems};
use crate::scenario::{ground, roster, soundness};
use crate::{Muster, Scenario, Sighting, muster};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Sketch {
    /// Its muster follows the draft's `units`. Its terrain is left out: the draft has it.
    pub scenario: Scenario,
    /// By the muster. A unit that is not sound has the size of a dummy.
    pub units: Vec<Sighting>,
    /// The book's kinds of terrain, and the draft's own.
    pub brushes: BTreeMap<String, Brush>,
}

impl Sketch {
    pub(super) fn of(scenario: Scenario) -> Self {
        let scenario = Scenario { terrain: Vec::new(), ..scenario };
        let sound = sound_part(&scenario);
        let units = muster(&sound).units.iter().map(|unit| Sighting::of(&sound, unit)).collect();
        Self { brushes: Brush::all(&scenario.rules), units, scenario }
    }
}

/// Without its unsound features, and with a dummy for each unsound unit.
pub(super) fn sound_part(scenario: &Scenario) -> Scenario {
    let nowhere = source::nowhere();
    let passes = |check: &dyn Fn(Node, &mut Problems)| {
        let mut problems = Problems::default();
        check(Node(&nowhere), &mut problems);
        problems.count() == 0
    };
    let mut sound = scenario.clone();
    sound.terrain.retain(|feature| {
        passes(&|node, problems| ground::check_feature(scenario, feature, node, problems))
    });
    if let Some((first, _)) = ground::tangle(&sound) {
        sound.terrain.truncate(first);
    }
    for unit in &mut sound.muster {
        if !passes(&|node, problems| {
            soundness::check_values(scenario.rulebook, unit, node, problems)
        }) {
            *unit = Muster { start: unit.start, ..roster::dummy_in_hand(unit.side, 0) };
        }
    }
    ground::tidy(&mut sound);
    sound
}

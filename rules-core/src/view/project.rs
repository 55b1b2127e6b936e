//! The one filter. It builds a view from what is allowed, and runs no geometry.

use crate::table::victory::score;
use crate::*;

/// A viewer's view of a state, and his part of the events that led to it.
pub fn project(
    scenario: &Scenario,
    state: &State,
    events: &[Witnessed],
    viewer: Viewer,
) -> (View, Vec<Entry>) {
    let scenario = &*scenario.amended(&state.amendments);
    let sees_all = viewer == Viewer::Umpire || state.outcome.is_some();
    let is_own = |unit: &Unit| viewer.side() == Some(unit.side);
    let knows = |unit: &&Unit| sees_all || unit.shown || is_own(unit);
    let mut markers: Vec<_> =
        state.on_table().filter(|unit| !knows(unit)).filter_map(Unit::as_marker).collect();
    markers.sort();
    let as_known = |Listing { unit, listed }: &Listing| {
        let veil = state.veil(*unit).filter(|_| !sees_all && viewer.side() != Some(listed.side));
        let listed = veil.map_or(Some(listed), |veil| veil.listed.as_ref())?;
        Some(Listing { unit: *unit, listed: listed.clone() })
    };
    let view = View {
        viewer,
        cycle: state.cycle,
        units: state.on_table().filter(knows).map(|unit| Sighting::of(scenario, unit)).collect(),
        markers,
        own: state
            .units
            .iter()
            .filter(|unit| is_own(unit) || viewer == Viewer::Umpire)
            .cloned()
            .collect(),
        holders: state.holders.clone(),
        score: Sides::from_fn(|side| score(scenario, state, side, sees_all)),
        outcome: state.outcome,
        amendments: Amendments {
            weather: state.amendments.weather,
            muster: state.amendments.muster.iter().filter_map(as_known).collect(),
        },
    };
    let told = events.iter().filter(|event| event.audience.includes(viewer));
    (view, told.map(|event| event.entry.clone()).collect())
}

impl Audience {
    pub fn includes(self, viewer: Viewer) -> bool {
        let is_inside = |side: Side| viewer == Viewer::Umpire || viewer.side() == Some(side);
        match self {
            Self::All => true,
            Self::Only(side) => is_inside(side),
            Self::Outside(side) => !is_inside(side),
        }
    }
}

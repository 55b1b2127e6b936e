//! The armies as their scenario lists them.

use super::book::Drill;
use crate::*;

/// A dummy that imitates nobody manoeuvres as a unit of this many figures.
const DUMMY_FIGURES: u16 = 4;

pub(crate) fn muster<'a>(drill: impl Drill<'a>) -> State {
    let scenario = drill.ground().scenario;
    let units = (0..scenario.muster.len() as u16).map(|id| enlist(drill, UnitId(id))).collect();
    State {
        cycle: 0,
        units,
        holders: scenario.objectives.iter().map(|objective| objective.held).collect(),
        markers_named: Sides::default(),
        outcome: None,
        amendments: Amendments::default(),
        veils: Vec::new(),
        markers: Vec::new(),
    }
}

pub(crate) fn enlist<'a>(drill: impl Drill<'a>, id: UnitId) -> Unit {
    let mut unit = unit(drill.ground().scenario, id);
    drill.enlist(&mut unit);
    unit
}

fn unit(scenario: &Scenario, id: UnitId) -> Unit {
    let listed = &scenario[id];
    let is_dummy = listed.kind == Kind::Dummy;
    Unit {
        id,
        side: listed.side,
        kind: listed.kind,
        dummy: is_dummy.then(Dummy::default),
        place: match listed.start {
            Start::Deployed { .. } | Start::Hidden { .. } => Place::Table,
            Start::Arrives { .. } | Start::InHand => Place::Waiting,
        },
        pose: listed.start.pose().unwrap_or_default(),
        size: scenario.size_of(id),
        formation: listed.formation,
        figures: if is_dummy { DUMMY_FIGURES } else { listed.figures },
        half_lost: false,
        shown: false,
        marker: None,
        actions: Vec::new(),
        standing: Standing::default(),
        route: None,
        fighting: Vec::new(),
        attached: None,
        command: None,
        post: None,
        flanking: None,
        wavering: false,
        fleeing: false,
        repulsed: None,
        condition: Default::default(),
        band: Default::default(),
    }
}

impl Scenario {
    /// The ground that a unit covers as it is mustered.
    pub fn size_of(&self, id: UnitId) -> geometry::Size {
        let unit = &self[id];
        match &self.rules.book {
            _ if unit.kind == Kind::Dummy => self.rules.common.marker.dummy,
            Book::Napoleonic(tables) => tables.size(unit.kind, unit.formation, unit.figures),
            Book::Medieval(tables) => tables.size(unit.kind, tables.files(unit), unit.figures),
        }
    }
}

//! The state that a side believes in. It is made from a view, so nothing built on it can leak.

use crate::table::book::Drill;
use crate::table::muster::muster;
use crate::*;

impl View {
    /// The enemy that it sees stands still and holds his fire. The rest of him is not there.
    pub(crate) fn imagine<'a>(&self, drill: impl Drill<'a>) -> State {
        let mut state = State {
            cycle: self.cycle,
            outcome: self.outcome,
            holders: self.holders.clone(),
            amendments: self.amendments.clone(),
            markers: self.markers.clone(),
            ..muster(drill)
        };
        for unit in &mut state.units {
            unit.place = Place::Waiting;
        }
        for seen in &self.units {
            let is = |status: Status| seen.statuses.contains(&status);
            let Sighting { kind, pose, size, formation, figures, half_lost, attached, .. } = *seen;
            let unit = &mut state[seen.id];
            unit.standing.hold_fire = true;
            unit.condition.reforming = if is(Status::Disordered) { CYCLE } else { 0 };
            unit.band.imagine(seen);
            *unit = Unit {
                place: Place::Table,
                shown: true,
                wavering: is(Status::Wavering),
                fleeing: is(Status::Fleeing),
                fighting: seen.fighting.clone(),
                kind,
                pose,
                size,
                formation,
                figures,
                half_lost,
                attached,
                ..unit.clone()
            };
        }
        for unit in &self.own {
            state[unit.id] = unit.clone();
        }
        state
    }
}

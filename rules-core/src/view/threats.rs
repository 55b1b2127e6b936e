//! Who could fall on a unit in the coming cycle.

use crate::table::book::Drill;
use crate::*;

/// The enemies in sight who are allowed to charge or attack it, and could reach it where it stands.
pub(super) fn threats<'a, 's>(
    drill: impl Drill<'a>,
    state: &'s State,
    unit: &'s Unit,
) -> impl Iterator<Item = &'s Unit> {
    state.enemies_seen_by(unit.side).filter(move |enemy| {
        let gap = enemy.footprint().gap(&unit.footprint());
        let reaches = |action: Action| {
            action.is_assault()
                && drill.reach(state, enemy, action).is_some_and(|reach| gap <= reach)
                && drill.allows(state, enemy, action.aimed_at(unit.id)).is_ok()
        };
        drill.repertoire(state, enemy).into_iter().any(reaches)
    })
}

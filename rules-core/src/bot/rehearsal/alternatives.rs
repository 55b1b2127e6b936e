//! What a unit might do instead of what the drill book says.

use super::Study;
use crate::bot::medieval;
use crate::bot::outlook::Outlook;
use crate::geometry::Length;
use crate::*;

/// A unit answers for those who stand this near to it, or to an enemy that it might attack.
const NEARBY: Length = Length::cm(12);
/// Cavalry can be upon it within a cycle from here.
const HORSE: Length = Length::cm(42);

/// The likeliest first.
pub(super) fn to(
    outlook: &Outlook,
    unit: &Unit,
    drilled: &[Action],
    study: Study,
) -> Vec<Vec<Action>> {
    // It is leaving the field, and no fight is worth more than that.
    if outlook.escape(unit.side).is_some() {
        return Vec::new();
    }
    // A rehearsal would see what a sally wins, but not what it costs three cycles later.
    if unit.kind.is_medieval() && medieval::bides_its_time(outlook) {
        return Vec::new();
    }
    let attacked = drilled.first().filter(|it| it.is_assault()).and_then(|it| it.target());
    let square = Action::Form { formation: Formation::Square };
    let is_menace = |foe: &Sighting| {
        foe.kind.is_cavalry()
            && foe.footprint().within(HORSE, &unit.footprint())
            && !outlook.is_screened(unit, foe)
    };
    let is_menaced = outlook.foes().any(is_menace);
    let keeps_square = is_menaced && unit.formation == Formation::Square && !drilled.is_empty();
    let mut plans = Vec::new();
    if attacked.is_some() || drilled.first() == Some(&square) || keeps_square {
        plans.push(Vec::new());
    } else if is_menaced && outlook.choices(unit).any(|choice| choice.action == square) {
        plans.push(vec![square]);
    } else if study.weighs_halts && marches_into_danger(outlook, unit, drilled) {
        plans.push(Vec::new());
    }
    let mut charges = outlook.sure_charges(unit);
    charges.retain(|charge| Some(charge.1.id) != attacked);
    // At each enemy, the way of coming on that the drill book would take.
    let is_slow = |action: Action| unit.kind.is_horse() && action.gait() == Gait::Walk;
    charges.sort_by_key(|charge| {
        (charge.1.footprint().distance(unit.pose.at), charge.1.id, is_slow(charge.0))
    });
    charges.dedup_by_key(|charge| charge.1.id);
    plans.extend(charges.into_iter().map(|charge| vec![charge.0]));
    plans
}

fn marches_into_danger(outlook: &Outlook, unit: &Unit, drilled: &[Action]) -> bool {
    let danger = Length::cm(if unit.kind.is_medieval() { 90 } else { 25 });
    drilled.first().is_some_and(|action| action.destination().is_some())
        && outlook.nearest_foe(unit.pose.at).is_some_and(|nearest| nearest.0 <= danger)
}

/// The others whose fate these plans bear on.
pub(super) fn concerns(outlook: &Outlook, unit: &Unit, plans: &[Order]) -> Vec<UnitId> {
    let targets: Vec<_> =
        plans.iter().filter_map(|plan| plan.actions.as_ref()?.first()?.target()).collect();
    let targets = outlook.foes().filter(|foe| targets.contains(&foe.id)).map(Sighting::footprint);
    let nearest = outlook.nearest_foe(unit.pose.at).map(|nearest| nearest.1.footprint());
    let places: Vec<_> = targets.chain(nearest).chain([unit.footprint()]).collect();
    let is_near = |other: &&Sighting| places.iter().any(|it| it.within(NEARBY, &other.footprint()));
    outlook.others(unit).filter(is_near).map(|other| other.id).collect()
}

//! What a unit is still worth to its army.

use crate::*;

/// One steady figure on foot.
pub(super) const FIGURE: i32 = 100;

pub(super) fn of(scenario: &Scenario, unit: &Unit) -> i32 {
    let is_knight = scenario[unit.id].retinue.as_ref().is_some_and(|it| it.kit.knight);
    let is_mounted = unit.kind.is_cavalry() || unit.kind.is_horse();
    let each = FIGURE
        + FIGURE / 2 * (i32::from(is_knight) + i32::from(is_mounted || unit.kind.is_battery()));
    let percent = match unit.place {
        Place::Lost | Place::Removed => 0,
        _ if unit.fleeing => 40,
        _ if unit.wavering => 85,
        _ if unit.repulsed.is_some() => 92,
        _ if unit.is_disordered() => 97,
        _ => 100,
    };
    // A man who has lost a throw is half-way to falling.
    let beaten = unit.band.fighters.iter().filter(|man| man.beaten).count() as i32;
    let quarters = 4 * i32::from(unit.figures) - 2 * i32::from(unit.half_lost) - beaten;
    each * quarters / 4 * percent / 100
}

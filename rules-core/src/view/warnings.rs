//! The usual slips: orders that are allowed, and probably not meant.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::threats::threats;
use crate::geometry::Aspect;
use crate::table::book::Drill;
use crate::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Warning {
    pub unit: UnitId,
    pub slip: Slip,
    /// The enemy who makes it one.
    pub other: UnitId,
    pub rule: Rule,
}

/// The gravest first. Each is judged where the cycle would leave the unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Slip {
    HorseAgainstSquare,
    HorseAgainstSpears,
    /// He could charge its flank or rear.
    FlankOffered,
    /// Infantry that is not in square, within reach of cavalry.
    OpenToCavalry,
    /// Medieval foot that is not formed, within reach of horse.
    LooseBeforeHorse,
    /// A battery or an engine with an enemy in range, and no order.
    StillLimbered,
    StillDismantled,
    SquareUnderGuns,
    MarchingUnderFire,
    AttacksWinded,
    HoldsFire,
}

impl Slip {
    fn rule(self) -> Rule {
        match self {
            Self::HorseAgainstSquare | Self::FlankOffered | Self::OpenToCavalry => {
                Rule::MeleeCombat
            }
            Self::HorseAgainstSpears => Rule::MeleeFirstStrike,
            Self::LooseBeforeHorse => Rule::MeleeCollision,
            Self::StillLimbered => Rule::MoveManoeuvre,
            Self::StillDismantled => Rule::MoveGround,
            Self::SquareUnderGuns | Self::MarchingUnderFire => Rule::FireLoss,
            Self::AttacksWinded => Rule::MoveBreath,
            Self::HoldsFire => Rule::CycleOrders,
        }
    }
}

/// One at most for each unit. `ordered` is the side with its orders given, and `moved` has carried
/// them out for a cycle.
pub(super) fn warnings<'a>(
    drill: impl Drill<'a>,
    side: Side,
    ordered: &State,
    moved: &State,
) -> Vec<Warning> {
    let warning = |unit: &Unit| {
        let (slip, other) = of_attack(drill, ordered, &ordered[unit.id])
            .or_else(|| of_place(drill, moved, unit))?;
        let rule = drill.ground().scenario.rulebook.counterpart(slip.rule());
        Some(Warning { unit: unit.id, slip, other, rule })
    };
    moved.on_table().filter(|it| it.side == side && it.is_troops()).filter_map(warning).collect()
}

fn is_mounted(unit: &Unit) -> bool {
    unit.kind.is_cavalry() || unit.kind.is_horse()
}

fn of_attack<'a>(drill: impl Drill<'a>, state: &State, unit: &Unit) -> Option<(Slip, UnitId)> {
    let attack = unit.actions.iter().find(|action| action.is_assault())?;
    let target = state.target_of(unit, attack.target()?).ok()?;
    let retinue = drill.ground().scenario[target.id].retinue.as_ref();
    let meets_spears = retinue.is_some_and(|it| it.kit.weapon.is_long())
        && !target.band.mobility.sidearms
        && target.kind.is_foot()
        && target.footprint().aspect(unit.pose.at) == Aspect::Front;
    let slip = match target.formation {
        Formation::Square if is_mounted(unit) && !target.wavering => Slip::HorseAgainstSquare,
        Formation::Formed if is_mounted(unit) && meets_spears => Slip::HorseAgainstSpears,
        _ if unit.band.mobility.winded => Slip::AttacksWinded,
        _ => return None,
    };
    Some((slip, target.id))
}

fn of_place<'a>(drill: impl Drill<'a>, state: &State, unit: &Unit) -> Option<(Slip, UnitId)> {
    use Formation::*;
    state.takes_orders(unit).ok()?;
    let threats: Vec<_> = threats(drill, state, unit).collect();
    let stands = unit.standing.when_charged != Response::Evade;
    let is_all_front = matches!(unit.formation, Square | Garrison);
    let outflanks = |enemy: &Unit| unit.footprint().aspect(enemy.pose.at) != Aspect::Front;
    let bears = |firer: &Unit, target: &Unit| bears(drill, state, firer, target);
    let rigged = |formation: Formation| {
        let mut rigged = unit.clone();
        drill.suppose(&mut rigged, Action::Form { formation });
        rigged
    };
    let is_idle = unit.actions.is_empty();
    let among_threats = |slip: Slip, holds: bool, by: &dyn Fn(&Unit) -> bool| {
        threats.iter().find(|enemy| holds && stands && by(enemy)).map(|enemy| (slip, enemy.id))
    };
    let among_all = |slip: Slip, by: &dyn Fn(&Unit) -> bool| {
        state.enemies_seen_by(unit.side).find(|enemy| by(enemy)).map(|enemy| (slip, enemy.id))
    };
    let is_open = unit.kind.is_infantry() && !is_all_front;
    let is_loose = unit.kind.is_foot() && unit.formation != Formed;
    among_threats(Slip::FlankOffered, !is_all_front, &outflanks)
        .or_else(|| among_threats(Slip::OpenToCavalry, is_open, &is_mounted))
        .or_else(|| among_threats(Slip::LooseBeforeHorse, is_loose, &is_mounted))
        .or_else(|| match unit.formation {
            Limbered if is_idle => {
                among_all(Slip::StillLimbered, &|it| bears(&rigged(Unlimbered), it))
            }
            Dismantled if is_idle => {
                among_all(Slip::StillDismantled, &|it| bears(&rigged(Assembled), it))
            }
            Square if !threats.iter().any(|enemy| is_mounted(enemy)) => {
                among_all(Slip::SquareUnderGuns, &|it| it.kind.is_battery() && bears(it, unit))
            }
            MarchColumn => among_all(Slip::MarchingUnderFire, &|it| bears(it, unit)),
            _ => None,
        })
        .or_else(|| among_all(Slip::HoldsFire, &|it| unit.standing.hold_fire && bears(unit, it)))
}

/// Whether a target is in range, in arc and in sight.
fn bears<'a>(drill: impl Drill<'a>, state: &State, firer: &Unit, target: &Unit) -> bool {
    let (mine, theirs) = (firer.footprint(), target.footprint());
    let covers = |field: &FieldOfFire| {
        theirs.distance(firer.pose.at) <= field.reach() && mine.has_in_arc(field.spread, &theirs)
    };
    drill.fields_of_fire(firer).iter().any(covers)
        && drill.ground().has_line_to(state, firer, target).is_ok()
}

//! `cycle.orders`: what a unit may be told to do.

use super::Drill;
use crate::geometry::{Point, Pose};
use crate::table::mover::Leg;
use crate::*;

impl Drill<'_> {
    /// Whether a unit, as it now stands, can begin an action.
    pub(super) fn allows(self, state: &State, unit: &Unit, action: Action) -> Result<(), Reason> {
        match (action, state.takes_orders(unit)) {
            (Action::Split { target }, _) => return state.can_split(unit, target),
            (Action::ChangeWeapon, Err(Reason::InMelee)) => {}
            (_, verdict) => verdict?,
        }
        let mobility = unit.band.mobility;
        match action {
            Action::Deploy { .. } | Action::Withhold => Err(Reason::OnlyAtDeployment),
            Action::Move { to, gait, .. } => {
                self.has_gait(unit, gait).or(Reason::NoSuchGait { gait })?;
                self.may_go_to(unit, to)
            }
            Action::Withdraw { to } => {
                self.rates(unit).backwards.is_some().or(Reason::NotForItsType)?;
                self.may_go_to(unit, to)
            }
            Action::Turn { .. } | Action::FaceAbout => Ok(()),
            Action::Wheel { facing } => {
                (unit.kind != Kind::Engine).or(Reason::NotForItsType)?;
                let wheel = Leg::wheel(&unit.footprint(), facing);
                self.may_go_to(unit, wheel.pose(unit.pose, unit.size, wheel.effort).at)
            }
            Action::Attack { target, gait } => {
                unit.is_troops().or(Reason::NotForItsType)?;
                (!self.only_defends(unit)).or(Reason::OnlyDefends)?;
                self.has_gait(unit, gait).or(Reason::NoSuchGait { gait })?;
                self.ground.has_line_to(state, unit, state.target_of(unit, target)?)
            }
            Action::Fire { target, ammunition: None } => {
                self.missile(unit)?;
                state.target_of(unit, target).map(drop)
            }
            Action::Form { formation } => {
                self.may_be_rigged(unit, formation)?;
                (unit.formation != formation).or(Reason::AlreadyInFormation { formation })
            }
            Action::Dismount => unit.kind.is_horse().or(Reason::NotForItsType),
            Action::ChangeWeapon => {
                self.retinue(unit).kit.sidearm.is_some().or(Reason::NotForItsType)
            }
            Action::TakeOffArmour => {
                unit.sinks_in_armour().or(Reason::NotForItsType)?;
                (!mobility.unarmoured).or(Reason::ArmourIsOff)
            }
            Action::PutOnArmour => {
                mobility.unarmoured.or(Reason::ArmourIsOn)?;
                let mut armoured = unit.clone();
                self.change(&mut armoured, action);
                self.can_stand_at(&armoured, unit.pose.at)
            }
            Action::Imitate { target } => state.can_imitate(unit, target),
            Action::Leave => self.scenario.lets_leave(unit),
            _ => Err(Reason::NotForItsType),
        }
    }

    fn may_go_to(self, unit: &Unit, to: Point) -> Result<(), Reason> {
        self.can_stand_at(unit, to)?;
        self.may_be_hauled_to(unit, to)
    }

    /// Only an engine is told its formation. Men form up by standing.
    pub(super) fn may_be_rigged(self, unit: &Unit, formation: Formation) -> Result<(), Reason> {
        (unit.kind == Kind::Engine && unit.kind.formations().contains(&formation))
            .or(Reason::NotForItsType)
    }

    /// `melee.pairing`
    pub(super) fn only_defends(self, unit: &Unit) -> bool {
        let shoots = self.retinue(unit).kit.weapon.missile().is_some();
        !(unit.kind.is_horse() || unit.kind.is_foot() && !shoots)
    }

    /// All that a unit of its kind ever does, with placeholders.
    pub(super) fn repertoire(self, state: &State, unit: &Unit) -> Vec<Action> {
        let Unit { id: target, pose: Pose { at: to, facing }, .. } = *unit;
        let forms = unit.kind.formations().iter().map(|&formation| Action::Form { formation });
        if state.is_deploying() {
            return forms.filter(|_| unit.kind == Kind::Engine).collect();
        }
        let gaits = || Gait::MEDIEVAL.into_iter().filter(|&gait| self.has_gait(unit, gait));
        let mut actions: Vec<_> =
            gaits().map(|gait| Action::Move { to, gait, pace: None }).collect();
        if unit.is_troops() && !self.only_defends(unit) {
            actions.extend(gaits().map(|gait| Action::Attack { target, gait }));
        }
        let has_water = self.ground.features.iter().any(|feature| feature.can_be_swum());
        let is_engine = unit.kind == Kind::Engine;
        let others = [
            (Action::Fire { target, ammunition: None }, self.bears_missiles(unit)),
            (Action::Turn { facing }, true),
            (Action::Wheel { facing }, !is_engine),
            (Action::FaceAbout, true),
            (Action::Withdraw { to }, self.rates(unit).backwards.is_some()),
            (Action::Dismount, unit.kind.is_horse()),
            (Action::ChangeWeapon, self.retinue(unit).kit.sidearm.is_some()),
            (Action::TakeOffArmour, has_water && unit.sinks_in_armour()),
            (Action::PutOnArmour, unit.band.mobility.unarmoured),
        ];
        actions.extend(others.into_iter().filter_map(|(action, has)| has.then_some(action)));
        actions.extend(forms.filter(|_| is_engine));
        actions
    }
}

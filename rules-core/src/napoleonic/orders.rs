//! `cycle.orders`: what a unit may be told to do.

use super::Drill;
use crate::geometry::{Point, Pose};
use crate::table::mover::Leg;
use crate::*;

impl Drill<'_> {
    /// Whether a unit, as it now stands, can begin an action.
    pub fn allows(self, state: &State, unit: &Unit, action: Action) -> Result<(), Reason> {
        if let Action::Split { target } = action {
            return state.can_split(unit, target);
        }
        state.takes_orders(unit)?;
        self.obeys(state, unit, action)?;
        let is_general = unit.kind == Kind::General;
        match action {
            Action::Deploy { .. }
            | Action::Withhold
            | Action::FlankMarch { .. }
            | Action::Lead { .. }
            | Action::Split { .. } => Err(Reason::OnlyAtDeployment),
            Action::Withdraw { .. }
            | Action::Retreat { .. }
            | Action::Wheel { .. }
            | Action::Form { .. }
                if is_general =>
            {
                Err(Reason::NotForItsType)
            }
            Action::Move { .. }
            | Action::Withdraw { .. }
            | Action::Retreat { .. }
            | Action::Turn { .. }
            | Action::Wheel { .. }
            | Action::FaceAbout
                if unit.formation == Formation::Garrison =>
            {
                Err(Reason::NotInFormation { formation: unit.formation })
            }
            Action::Move { to, gait, .. } | Action::Retreat { to, gait } => {
                self.may_march(state, unit, to, gait)
            }
            Action::Withdraw { to } => self.may_march(state, unit, to, Gait::Ordinary),
            Action::Turn { .. } | Action::FaceAbout => Ok(()),
            Action::Wheel { facing } => {
                let wheel = Leg::wheel(&unit.footprint(), facing);
                let Pose { at, .. } = wheel.pose(unit.pose, unit.size, wheel.effort);
                self.may_march(state, unit, at, Gait::Ordinary)
            }
            Action::Form { formation } => self.may_form(unit, formation),
            Action::Occupy { .. } => self.quarters(unit).map(drop),
            Action::Send { target, order } => self.may_send(state, unit, target, order),
            Action::Initiative { order } => self.may_take_initiative(state, unit, order),
            Action::Charge { target, manner } => self.may_charge(state, unit, target, manner),
            Action::Fire { target, ammunition } => {
                (ammunition.is_none() || unit.kind.is_battery()).or(Reason::NotForItsType)?;
                self.may_fire(unit)?;
                state.target_of(unit, target).map(drop)
            }
            Action::Attach { target } => {
                (is_general && unit.is_real()).or(Reason::NotForItsType)?;
                let host = state.of_side(unit.side, target);
                host.is_some_and(|host| host.on_table() && host.is_troops())
                    .or(Reason::NoSuchFriend)
            }
            Action::Imitate { target } => state.can_imitate(unit, target),
            Action::Leave => self.scenario.lets_leave(unit),
            Action::Attack { .. }
            | Action::Dismount
            | Action::ChangeWeapon
            | Action::TakeOffArmour
            | Action::PutOnArmour => Err(Reason::NotForItsType),
        }
    }

    fn may_march(self, state: &State, unit: &Unit, to: Point, gait: Gait) -> Result<(), Reason> {
        matches!(gait, Gait::Ordinary | Gait::Fast).or(Reason::NotForItsType)?;
        if gait == Gait::Fast && self.tables.rates(unit.kind, unit.formation).fast.is_none() {
            return Err(match unit.kind {
                Kind::General => Reason::NotForItsType,
                _ => Reason::NotInFormation { formation: unit.formation },
            });
        }
        self.can_reach(unit, to)?;
        (!unit.wavering || !state.is_towards_enemy(unit, to)).or(Reason::TowardsEnemy)
    }

    fn may_form(self, unit: &Unit, formation: Formation) -> Result<(), Reason> {
        unit.kind.formations().contains(&formation).or(Reason::NotForItsType)?;
        (unit.formation != formation).or(Reason::AlreadyInFormation { formation })?;
        (formation != Formation::Limbered || unit.condition.no_team_until.is_none())
            .or(Reason::NoTeam)?;
        let mut changed = unit.clone();
        self.change(&mut changed, Action::Form { formation });
        self.can_reach(&changed, changed.pose.at)
    }

    pub(super) fn may_fire(self, unit: &Unit) -> Result<(), Reason> {
        unit.is_troops().or(Reason::NotForItsType)?;
        (unit.formation != Formation::Limbered)
            .or(Reason::NotInFormation { formation: unit.formation })?;
        (!unit.fleeing).or(Reason::Fleeing)?;
        unit.condition.silent_until.is_none().or(Reason::Silenced)?;
        (!unit.condition.no_ammunition).or(Reason::NoAmmunition)?;
        (unit.kind.is_battery() || self.scenario.weather != Weather::Rain).or(Reason::TooWet)?;
        (!unit.wavering || !self.scenario[unit.id].class.is_poor()).or(Reason::Wavering)
    }

    /// What stops a unit from charging at all, whatever its target.
    pub fn is_fit_to_charge(self, unit: &Unit, manner: Manner) -> Result<(), Reason> {
        let formation = unit.formation;
        (unit.is_troops() && !unit.kind.is_battery()).or(Reason::NotForItsType)?;
        (!matches!(formation, Formation::Square | Formation::Garrison | Formation::MarchColumn))
            .or(Reason::NotInFormation { formation })?;
        (!unit.wavering).or(Reason::Wavering)?;
        self.can_charge_at(unit, unit.footprint().centre())?;
        (unit.kind.is_cavalry() && manner == Manner::Improper || !unit.is_disordered())
            .or(Reason::Disordered)
    }

    fn may_charge(
        self,
        state: &State,
        unit: &Unit,
        target: UnitId,
        manner: Manner,
    ) -> Result<(), Reason> {
        self.is_fit_to_charge(unit, manner)?;
        let target = state.target_of(unit, target)?;
        self.can_charge_at(unit, target.footprint().centre())?;
        if let Some(garrison) = target.condition.garrison.filter(|_| unit.kind.is_cavalry()) {
            return Err(Reason::RoughGround { feature: garrison.feature });
        }
        self.ground.has_line_to(state, unit, target)
    }
}

//! This book's answers to what the common layer asks.

use super::{Drill, Mission, Rank, flank_march};
use crate::geometry::{Length, Polygon};
use crate::table::book::{self, Deployment};
use crate::table::cycle::Cycle;
use crate::table::ground::{Ground, Surveyed};
use crate::*;

impl<'a> book::Drill<'a> for Drill<'a> {
    fn ground(self) -> &'a Ground<'a> {
        self.ground
    }

    fn enlist(self, unit: &mut Unit) {
        let listed = &self.scenario[unit.id];
        if !unit.is_real() {
            unit.kind = self.dummy_kind(unit.side);
        }
        let commission =
            listed.commission.filter(|it| self.scenario.command && it.rank != Rank::Chief);
        unit.command =
            commission.map(|it| Mission { order: it.order, ..Mission::default() }.into());
        unit.condition.baptism = listed.baptism;
    }

    fn allows(self, state: &State, unit: &Unit, action: Action) -> Result<(), Reason> {
        self.allows(state, unit, action)
    }

    fn suppose(self, unit: &mut Unit, action: Action) {
        self.suppose(unit, action);
    }

    fn can_stand(self, unit: &Unit) -> Result<(), Reason> {
        self.can_stand(unit)
    }

    fn is_barred_by(self, unit: &Unit, feature: &Surveyed) -> bool {
        unit.is_barred_by(feature)
    }

    fn takes_roads(self, unit: &Unit) -> bool {
        unit.takes_roads()
    }

    fn speed_in_flight(self, unit: &Unit) -> Length {
        self.speed(unit, Gait::Fast)
    }

    fn repertoire(self, state: &State, unit: &Unit) -> Vec<Action> {
        self.repertoire(state, unit)
    }

    fn reach(self, state: &State, unit: &Unit, action: Action) -> Option<Length> {
        self.reach(state, unit, action)
    }

    fn responses(self, unit: &Unit) -> Vec<Response> {
        let mut responses = vec![Response::Stand];
        responses.extend((!unit.kind.is_battery()).then_some(Response::CounterCharge));
        responses.extend(unit.can_evade().then_some(Response::Evade));
        responses
    }

    fn bears_missiles(self, _: &Unit) -> bool {
        true
    }

    fn fields_of_fire(self, unit: &Unit) -> Vec<FieldOfFire> {
        self.fields_of_fire(unit)
    }

    fn masked_strips(self, state: &State, battery: &Unit) -> Vec<Polygon> {
        self.masked_strips(state, battery)
    }
}

impl<'a> Deployment<'a> for Drill<'a> {
    fn suggest(self, state: &mut State) {
        flank_march::suggest(self.scenario, state);
    }

    fn allows_at_deployment(
        self,
        state: &State,
        unit: &Unit,
        action: Action,
    ) -> Result<(), Reason> {
        match action {
            Action::Form { formation } => {
                unit.kind.formations().contains(&formation).or(Reason::NotForItsType)
            }
            Action::Occupy { .. } => self.quarters(unit).map(drop),
            Action::FlankMarch { .. } | Action::Lead { .. } => {
                flank_march::allows(self, state, unit, action)
            }
            _ => Err(Reason::NotAtDeployment),
        }
    }

    fn deploy(self, unit: &mut Unit, action: Action) {
        match action {
            Action::Deploy { .. } => self.turn_out(unit),
            Action::Form { formation } => self.form(unit, formation),
            _ => self.change(unit, action),
        }
    }

    fn review(self, state: &mut State, orders: &[&(UnitId, Vec<Action>)]) -> Vec<Objection> {
        flank_march::note(self, state, orders)
    }

    fn settle(self, state: &mut State) {
        self.man_houses(state);
    }

    fn acknowledge(self, cycle: &mut Cycle) {
        flank_march::acknowledge(cycle);
    }

    fn arriving(self, cycle: &mut Cycle) -> Vec<UnitId> {
        flank_march::arriving(self, cycle)
    }

    fn stand_to(self, state: &mut State) {
        self.take_posts(state);
    }
}

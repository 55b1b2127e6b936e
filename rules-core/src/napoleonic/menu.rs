//! What this book offers each type of unit.

use super::{Directive, Drill};
use crate::geometry::{Length, Pose};
use crate::*;

impl Drill<'_> {
    pub(super) fn repertoire(self, state: &State, unit: &Unit) -> Vec<Action> {
        let Unit { id: target, kind, pose: Pose { at: to, facing }, .. } = *unit;
        let is_rider = kind == Kind::General;
        let forms = kind.formations().iter().filter(|_| !is_rider);
        let forms = forms.map(|&formation| Action::Form { formation });
        let has_houses = self.ground.bad_going().any(|feature| feature.going() == Going::BuiltUp);
        let forms = forms.chain(has_houses.then_some(Action::Occupy { shares: [0; 4] }));
        if state.is_deploying() {
            let flank_march = [Action::FlankMarch { to, cycle: 1 }, Action::Lead { target }];
            return forms.chain(flank_march.into_iter().filter(|_| is_rider)).collect();
        }
        let mut actions = vec![Action::Move { to, gait: Gait::Ordinary, pace: None }];
        if is_rider {
            actions.extend(unit.is_real().then_some(Action::Attach { target }));
            actions.extend(self.commands(state, unit));
        } else {
            actions.push(Action::Move { to, gait: Gait::Fast, pace: None });
            actions.extend(attacks(unit));
            actions.extend(forms);
            actions.extend([
                Action::Turn { facing },
                Action::Wheel { facing },
                Action::FaceAbout,
                Action::Withdraw { to },
            ]);
            actions.extend([Gait::Ordinary, Gait::Fast].map(|gait| Action::Retreat { to, gait }));
        }
        actions
    }

    fn commands(self, state: &State, general: &Unit) -> Vec<Action> {
        let target = general.id;
        let is_under_him = |other: &Unit| {
            other.command.is_some() && self.scenario[other.id].general == Some(target)
        };
        let (has_subordinates, is_chief) =
            (state.units.iter().any(is_under_him), general.command.is_none());
        let sends = Directive::ALL
            .into_iter()
            .filter(|&order| has_subordinates && (is_chief || order != Directive::March));
        let sends = sends.map(|order| Action::Send { target, order });
        sends.chain(Directive::ALL.map(|order| Action::Initiative { order })).collect()
    }

    pub(super) fn reach(self, state: &State, unit: &Unit, action: Action) -> Option<Length> {
        let march = self
            .march_rate(state, unit)
            .filter(|_| matches!(action, Action::Move { gait: Gait::Ordinary, .. }));
        let speed = self.speed(unit, action.gait()).max(march.unwrap_or_default());
        match action {
            Action::Move { .. } | Action::Retreat { .. } | Action::Attach { .. } => Some(speed),
            Action::Withdraw { .. } => Some(speed.half()),
            Action::Charge { manner, .. } => Some(self.greatest_reach(unit, manner)),
            _ => None,
        }
    }
}

fn attacks(unit: &Unit) -> Vec<Action> {
    let target = unit.id;
    let (fire, charge) = (
        |ammunition| Action::Fire { target, ammunition },
        |manner| Action::Charge { target, manner },
    );
    match unit.kind {
        _ if !unit.is_troops() => Vec::new(),
        kind if kind.is_battery() => {
            [None, Some(Ammunition::Canister), Some(Ammunition::Shot), Some(Ammunition::Shell)]
                .map(fire)
                .to_vec()
        }
        kind if kind.is_cavalry() => {
            vec![charge(Manner::Proper), charge(Manner::Improper), fire(None)]
        }
        _ => vec![charge(Manner::Proper), fire(None)],
    }
}

//! What a unit may be ordered to do, and why not the rest. Clients build their controls from this.

use crate::geometry::Pose;
use crate::table::book::{Deployment, by_the_book};
use crate::table::deploy;
use crate::table::ground::Ground;
use crate::*;

/// Nothing can be done with a unit that is not the viewer's own.
pub fn options(scenario: &Scenario, view: &View, unit: UnitId) -> Options {
    let mut found = options_where(scenario, view, |own| own.id == unit);
    let nothing = Options {
        unit,
        choices: Vec::new(),
        responses: Vec::new(),
        can_fire: false,
        fields_of_fire: Vec::new(),
        masked: Vec::new(),
    };
    found.pop().unwrap_or(nothing)
}

/// For each of the viewer's units that is on the table or may yet come to it.
pub fn all_options(scenario: &Scenario, view: &View) -> Vec<Options> {
    options_where(scenario, view, |unit| matches!(unit.place, Place::Table | Place::Waiting))
}

fn options_where(scenario: &Scenario, view: &View, wanted: impl Fn(&Unit) -> bool) -> Vec<Options> {
    let scenario = &*scenario.amended(&view.amendments);
    let ground = Ground::new(scenario);
    by_the_book!(&ground, |drill| {
        let state = &view.imagine(drill);
        let of = |unit: &Unit| {
            let mut unit = unit.clone();
            unit.halt();
            Menu { scenario, drill, state, unit }.options()
        };
        view.own.iter().filter(|unit| wanted(unit)).map(of).collect()
    })
}

struct Menu<'a, D> {
    scenario: &'a Scenario,
    drill: D,
    state: &'a State,
    unit: Unit,
}

impl<'a, D: Deployment<'a>> Menu<'_, D> {
    fn options(&self) -> Options {
        let unit = &self.unit;
        let choices = self.actions().into_iter().map(|action| self.choice(action));
        let never = |bar: Bar| {
            matches!(
                bar.reason,
                Reason::NotForItsType | Reason::DummyOnTable | Reason::NotABrigadier
            )
        };
        Options {
            unit: unit.id,
            choices: choices.filter(|choice| !choice.bar.is_some_and(never)).collect(),
            responses: if unit.is_troops() { self.drill.responses(unit) } else { Vec::new() },
            can_fire: unit.is_troops() && self.drill.bears_missiles(unit),
            fields_of_fire: self.drill.fields_of_fire(unit),
            masked: self.drill.masked_strips(self.state, unit),
        }
    }

    /// All that a unit of its type ever does, with placeholders.
    fn actions(&self) -> Vec<Action> {
        let Unit { id: target, side, pose: Pose { at: to, facing }, .. } = self.unit;
        let is_deploying = self.state.is_deploying();
        if !is_deploying && !self.unit.is_real() && !self.unit.on_table() {
            return vec![Action::Split { target }];
        }
        let mut actions = Vec::new();
        if is_deploying {
            actions.extend([Action::Deploy { to, facing }, Action::Withhold]);
        }
        actions.extend(self.drill.repertoire(self.state, &self.unit));
        actions.extend((!self.unit.is_real()).then_some(Action::Imitate { target }));
        let exit = self.scenario.armies[side].exit.as_ref();
        actions.extend(exit.filter(|_| !is_deploying).map(|_| Action::Leave));
        actions
    }

    fn choice(&self, action: Action) -> Choice {
        let (aim, verdict) = match action {
            Action::Deploy { .. } => (Aim::Pose, self.allows(action)),
            Action::FlankMarch { .. } => (Aim::Edge, self.allows(action).or_else(wherever)),
            Action::Occupy { .. } => (Aim::Shares, self.allows(action)),
            // Where it stands is a placeholder: whether it could stand there is beside the point.
            Action::Move { .. } | Action::Withdraw { .. } | Action::Retreat { .. } => {
                (Aim::Point, self.allows(action).or_else(wherever))
            }
            Action::Turn { .. } | Action::Wheel { .. } => {
                (Aim::Facing, self.allows(action).or_else(wherever))
            }
            _ if action.target().is_some() => self.targets(action),
            _ => (Aim::Nothing, self.allows(action)),
        };
        let bar = verdict.err().map(|reason| self.scenario.bar(reason));
        let formed = matches!(action, Action::Form { .. }).then(|| {
            let mut formed = self.unit.clone();
            self.drill.suppose(&mut formed, action);
            let march = self.drill.repertoire(self.state, &formed).first().copied();
            let reach = march.and_then(|march| self.drill.reach(self.state, &formed, march));
            Formed { size: formed.size, reach }
        });
        Choice { action, aim, bar, reach: self.drill.reach(self.state, &self.unit, action), formed }
    }

    /// With no target to choose, the reason given is the nearest unit's of the right side.
    fn targets(&self, action: Action) -> (Aim, Result<(), Reason>) {
        let is_hostile = action.is_assault() || matches!(action, Action::Fire { .. });
        let is_candidate = |other: &&Unit| {
            (other.side != self.unit.side) == is_hostile
                && other.id != self.unit.id
                && match action {
                    Action::Send { .. } => {
                        other.command.is_some()
                            && self.scenario[other.id].general == Some(self.unit.id)
                    }
                    _ => other.is_troops() || !is_hostile,
                }
        };
        let mut candidates: Vec<_> = self.state.on_table().filter(is_candidate).collect();
        candidates.sort_by_key(|other| other.pose.at.distance(self.unit.pose.at));
        let verdicts: Vec<_> = candidates
            .iter()
            .map(|other| (other.id, self.allows(action.aimed_at(other.id))))
            .collect();
        let targets: Vec<_> =
            verdicts.iter().filter(|verdict| verdict.1.is_ok()).map(|verdict| verdict.0).collect();
        let verdict = if targets.is_empty() {
            verdicts.first().map_or_else(|| self.allows(action), |nearest| nearest.1)
        } else {
            Ok(())
        };
        (Aim::Unit { targets }, verdict)
    }

    fn allows(&self, action: Action) -> Result<(), Reason> {
        match self.state.outcome {
            Some(_) => Err(Reason::BattleOver),
            None if self.state.is_deploying() => {
                deploy::allows(self.drill, self.state, &self.unit, action)
            }
            None => self.drill.allows(self.state, &self.unit, action),
        }
    }
}

fn wherever(reason: Reason) -> Result<(), Reason> {
    matches!(
        reason,
        Reason::OffTable
            | Reason::NotOnEdge
            | Reason::InEnemyZone
            | Reason::Impassable { .. }
            | Reason::RoughGround { .. }
            | Reason::InArmour { .. }
            | Reason::KeepsToRoads
            | Reason::FarFromTheFighting
    )
    .or(reason)
}

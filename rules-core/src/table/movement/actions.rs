//! `cycle.orders`: a unit's actions, one after another.

use crate::table::book::Stages;
use crate::table::mover::Leg;
use crate::table::turn::Turn;
use crate::*;

/// What a unit makes of its next action.
pub(crate) enum Start {
    March(Vec<Leg>),
    /// It faces the enemy, and goes for him.
    Assault,
    /// It takes no time.
    AtOnce(Action),
    Skip,
    Refuse(Reason),
}

impl Start {
    /// The legs of an assault are only the turn towards its target.
    pub fn along(legs: Vec<Leg>, action: Action) -> Self {
        match legs.is_empty() {
            true if action.is_assault() => Self::Assault,
            true => Self::Skip,
            false => Self::March(legs),
        }
    }
}

impl<'a, D: Stages<'a>> Turn<'a, D> {
    /// As the cycle opens: dummies split off, and an action that is no longer allowed is dropped.
    /// Returns those who go on with one.
    pub fn take_up_orders(&mut self) -> Vec<UnitId> {
        let ordered =
            self.state.units.iter().filter_map(|unit| Some((unit, *unit.actions.first()?)));
        let verdicts: Vec<_> = ordered
            .filter(|(unit, _)| unit.route.is_some() || unit.is_driven() || !unit.on_table())
            .map(|(unit, action)| (unit.id, action, self.drill.allows(&self.state, unit, action)))
            .collect();
        let mut going_on = Vec::new();
        for (unit, action, verdict) in verdicts {
            match (action, verdict) {
                (Action::Split { target }, Ok(())) => {
                    self.state[unit].actions.remove(0);
                    self.lookout.split(&mut self.cycle, unit, target);
                }
                (_, Ok(())) if self.state[unit].is_in_a_slow_turn() => going_on.push(unit),
                _ if action.follows_a_unit() && !self.state[unit].is_driven() => {
                    self.state[unit].drop_route();
                }
                (_, Ok(())) => going_on.push(unit),
                (_, Err(reason)) => self.cut_short(unit, reason),
            }
        }
        going_on
    }

    /// Each unit that is between two actions begins the next.
    pub fn start_actions(&mut self) {
        while self.tick >= self.calm_until {
            self.is_anyone_waiting = false;
            let (mut starts, news) = (Vec::new(), self.log.len());
            for unit in &self.cycle.state.units {
                let Some(action) = unit.actions.first() else { continue };
                let is_settled = match action {
                    _ if unit.route.is_some() => !matches!(action, Action::Attach { .. }),
                    // It is allowed or not for reasons that change only with some news.
                    Action::Fire { .. } => {
                        self.firing_since[unit.id].replace(news) == Some(news) && self.ground.skips
                    }
                    _ => false,
                };
                if is_settled || !unit.on_table() {
                    continue;
                }
                self.is_anyone_waiting = true;
                if let Some(start) = self.next_start(unit, *action) {
                    self.firing_since[unit.id] = None;
                    starts.push((unit.id, start));
                }
            }
            if starts.is_empty() {
                return;
            }
            // Those who leave go last, as they take with them whoever is with them by then.
            starts.sort_by_key(|(_, start)| matches!(start, Start::AtOnce(Action::Leave)));
            for (unit, start) in starts {
                if self.state[unit].on_table() {
                    self.start(unit, start);
                }
            }
        }
    }

    #[inline(never)]
    fn next_start(&self, unit: &Unit, action: Action) -> Option<Start> {
        if matches!(action, Action::Attach { target } if D::has_joined(self, unit, target)) {
            return Some(Start::AtOnce(action));
        }
        let is_under_way = unit.route.is_some() || self.is_charging(unit.id);
        if is_under_way { None } else { self.start_of(unit, action) }
    }

    fn start_of(&self, unit: &Unit, action: Action) -> Option<Start> {
        Some(match (action, self.drill.allows(&self.state, unit, action)) {
            (Action::Fire { .. }, Err(Reason::Silenced)) => return None,
            (Action::Fire { .. }, Err(Reason::NoSuchTarget))
            | (_, Err(Reason::AlreadyInFormation { .. })) => Start::Skip,
            (_, Err(reason)) => Start::Refuse(reason),
            (Action::Fire { .. }, _) => return None,
            (Action::Imitate { .. } | Action::Leave, _) => Start::AtOnce(action),
            _ => return D::decide(self, unit, action),
        })
    }

    fn start(&mut self, id: UnitId, start: Start) {
        D::begin(self, id, &start);
        match start {
            Start::March(legs) => {
                let unit = &mut self.state[id];
                unit.route = Some(Route::new(unit.pose, legs).into());
            }
            Start::Assault => {}
            Start::AtOnce(action) => {
                self.finish_action(id);
                self.rouse(id);
                match action {
                    Action::Imitate { target } => self.state.imitate(id, target),
                    Action::Leave => self.leave(id),
                    _ => {}
                }
            }
            Start::Skip => self.finish_action(id),
            Start::Refuse(reason) => self.cut_short(id, reason),
        }
    }

    /// It has come to the end of its route.
    pub(super) fn arrive(&mut self, id: UnitId) {
        let unit = &mut self.state[id];
        match unit.actions.first() {
            _ if unit.fleeing => self.destroy(id, Downfall::FledTheTable),
            Some(action) if !action.follows_a_unit() && !unit.is_carried() => {
                self.finish_action(id)
            }
            _ => unit.drop_route(),
        }
    }

    fn finish_action(&mut self, id: UnitId) {
        let unit = &mut self.state[id];
        unit.actions.remove(0);
        unit.drop_route();
    }

    fn leave(&mut self, id: UnitId) {
        for unit in self.units_where(|unit| unit.id == id || unit.attached == Some(id)) {
            self.state[unit].take_off(Place::Saved);
            self.tell_of(unit, Event::Saved { unit });
        }
    }
}

impl Action {
    /// It goes on until it reaches its target, wherever that has gone, and so is aimed afresh in each cycle.
    fn follows_a_unit(self) -> bool {
        self.is_assault() || matches!(self, Self::Attach { .. })
    }
}

impl Unit {
    /// Such a turn may take several cycles, and is not begun again in each.
    fn is_in_a_slow_turn(&self) -> bool {
        self.route.as_deref().and_then(Route::leg).is_some_and(|leg| leg.is_timed())
    }
}

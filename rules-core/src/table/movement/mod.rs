//! The movement stage of both books: 120 ticks, in each of which every unit decides from the same
//! state. A book's own loop calls these.

mod actions;
mod contact;
mod driven;
mod held;
mod way;

pub(crate) use actions::Start;
pub(crate) use contact::{Approach, TOUCHING};

use super::film::TICKS_A_FRAME;
use super::mover::{Motion, Step};
use crate::geometry::Length;
use crate::table::book::Stages;
use crate::table::turn::Turn;
use crate::*;

impl<'a, D: Stages<'a>> Turn<'a, D> {
    /// Moves every unit that has a route by one tick. Returns those that have met an enemy.
    pub fn step(&mut self) -> Vec<UnitId> {
        self.update_traffic();
        let (mut steps, mut forming) = (std::mem::take(&mut self.steps), Vec::new());
        for unit in self.state.ids() {
            match D::propose(self, unit) {
                Some(step) if step.changes_formation() => forming.push(step),
                Some(step) => steps.push(step),
                None => {}
            }
        }
        self.traffic.settle(&mut steps);
        self.take(&steps);
        let mut met = self.bump(&steps);
        met.extend(D::make_contact(self, &steps));
        // A manoeuvre protects only if it ends before contact.
        forming.retain(|step| self.state[step.unit].route.is_some());
        if !forming.is_empty() {
            self.update_traffic();
            self.traffic.settle(&mut forming);
            self.take(&forming);
            met.extend(self.bump(&forming));
            steps.append(&mut forming);
        }
        self.free_the_held(&steps);
        steps.clear();
        self.steps = steps;
        if met.is_empty() {
            return Vec::new();
        }
        let mut units: Vec<_> = met.into_iter().flat_map(<[_; 2]>::from).collect();
        units.sort();
        units.dedup();
        units
    }

    /// `sight.mutual`: everyone looks at each quarter of the cycle, and so do those who have just met an
    /// enemy. It also keeps the film.
    pub fn watch(&mut self, met: &[UnitId]) {
        if self.tick.is_multiple_of(QUARTER_CYCLE) {
            self.lookout.look(&mut self.cycle);
        } else if !met.is_empty() {
            self.lookout.look_from(&mut self.cycle, met);
        }
        if self.tick.is_multiple_of(TICKS_A_FRAME) {
            self.film.shoot(&self.cycle.state);
        }
    }

    fn take(&mut self, steps: &[Step]) {
        for step in steps.iter().filter(|step| !step.is_held()) {
            let unit = &mut self.cycle.state[step.unit];
            let Some(route) = &mut unit.route else { continue };
            (route.deadlocked, route.untried) = (0, false);
            route.advance(step.effort(), step.footprint.pose);
            let has_arrived = route.legs.is_empty();
            if !step.changes_formation() {
                unit.pose = step.footprint.pose;
            }
            D::stepped(self, step);
            if has_arrived {
                self.arrive(step.unit);
            }
        }
        if self.tick.is_multiple_of(TICKS_A_FRAME) {
            self.jostle(steps);
        }
    }

    /// Tells the traffic where each unit is, and where it is going.
    fn update_traffic(&mut self) {
        for unit in &self.cycle.state.units {
            if !unit.takes_room() {
                self.traffic.remove(unit.id);
                continue;
            }
            let bound_for = unit.route.as_ref().and_then(Route::bound_for);
            self.traffic.place(unit, unit.is_solid(), bound_for);
        }
    }

    /// Tells the stage in the order of time, with each unit seen before it is seen to act.
    pub fn narrate_movement(&mut self) {
        self.lookout.narrate(&mut self.cycle, &self.film);
        self.film.narrate(&mut self.cycle);
        self.log.sort_by_key(|Witnessed { entry, .. }| {
            let precedence = match entry.event {
                Event::Arrived { .. }
                | Event::MarkerAppeared { .. }
                | Event::MarkerSplit { .. }
                | Event::MarkerMoved { .. } => 0,
                Event::Sighted { .. } | Event::DummyExposed { .. } | Event::MarkerLeft { .. } => 1,
                _ => 2,
            };
            (entry.stage, entry.tick, precedence)
        });
    }
}

impl Unit {
    /// A general who is with a unit has no footprint of his own.
    pub fn takes_room(&self) -> bool {
        self.on_table() && self.attached.is_none()
    }

    /// `cycle.contact`: whether it and its friends must keep out of each other's way.
    fn is_solid(&self) -> bool {
        self.kind != Kind::General && self.formation != Formation::Open && !self.is_driven()
    }

    /// `cycle.orders`: the pace that its order holds it to, for as long as it marches of its own will.
    pub(crate) fn pace(&self) -> Option<Length> {
        let &Action::Move { gait, pace, .. } = self.actions.first()? else { return None };
        let marches = matches!(self.route.as_ref()?.leg()?.motion, Motion::March { .. });
        let is_free = !self.is_driven() && !self.is_carried() && !gait.is_at_speed();
        pace.filter(|_| marches && is_free).map(|pace| pace.max(Length(1)))
    }

    /// Whether its order will take it from where it stands.
    pub(crate) fn will_march(&self) -> bool {
        let before_firing =
            self.actions.iter().take_while(|action| !matches!(action, Action::Fire { .. }));
        before_firing.copied().any(|action| action.destination().is_some() || action.is_assault())
    }
}

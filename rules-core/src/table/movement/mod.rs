//! The movement stage of both books: 120 ticks, in each of which every unit decides from the same
//! state. A book's own loop calls these.

mod actions;
mod coast;
mod contact;
mod driven;
mod held;
mod way;

pub(crate) use actions::Start;
pub(crate) use coast::Routine;
pub(crate) use contact::{Approach, TOUCHING};

use super::film::TICKS_A_FRAME;
use super::mover::{Motion, Step};
use crate::geometry::Length;
use crate::table::book::Stages;
use crate::table::turn::Turn;
use crate::*;

/// They are kept from tick to tick, so that none has to allocate them.
#[derive(Default)]
pub(crate) struct Lists {
    steps: Vec<Step>,
    coasting: Vec<UnitId>,
    astir: Vec<UnitId>,
}

impl<'a, D: Stages<'a>> Turn<'a, D> {
    /// Moves every unit that has a route by one tick. Returns those that have met an enemy.
    pub fn step(&mut self) -> Vec<UnitId> {
        let Lists { mut steps, mut coasting, mut astir } = std::mem::take(&mut self.lists);
        let mut forming = Vec::new();
        if self.tick > self.calm_until {
            coasting.clear();
            self.call_roll(&mut coasting, &mut astir);
            self.calm_until = if astir.is_empty() { self.end_of_calm(&coasting) } else { 0 };
        }
        for unit in astir.drain(..) {
            self.place(unit);
            match D::propose(self, unit) {
                Some(step) if step.changes_formation() => forming.push(step),
                Some(step) => steps.push(step),
                None => {}
            }
        }
        let near = self.traffic.near(&steps, self.cycle.tick);
        self.give_way(&mut steps, &mut coasting, near);
        if self.tick.is_multiple_of(TICKS_A_FRAME) {
            let driven = coasting.iter().copied().filter(|&unit| self.may_jostle(unit));
            self.ask_for_steps(&Vec::from_iter(driven), &mut steps, &mut coasting);
        }
        self.take(&steps);
        self.coast(&coasting);
        let mut met = Vec::new();
        if !steps.is_empty() {
            self.calm_until = 0;
            steps.iter().for_each(|step| self.review_routine(step));
            met = self.bump(&steps);
            met.extend(D::make_contact(self, &steps));
        }
        // A manoeuvre protects only if it ends before contact.
        forming.retain(|step| self.state[step.unit].route.is_some());
        if !forming.is_empty() {
            self.call_roll(&mut coasting, &mut astir);
            astir.drain(..).for_each(|unit| self.place(unit));
            // Those that coast have had their step, and stand still for this.
            self.traffic.near(&forming, self.cycle.tick);
            let near = self.traffic.exposed(&Vec::from_iter(forming.iter().map(|step| step.unit)));
            self.give_way(&mut forming, &mut Vec::new(), near);
            self.take(&forming);
            met.extend(self.bump(&forming));
            steps.append(&mut forming);
        }
        self.free_the_held(&steps);
        steps.clear();
        self.lists = Lists { steps, coasting, astir };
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
            self.calm_until = 0;
        } else if !met.is_empty() {
            self.lookout.look_from(&mut self.cycle, met);
        }
        if self.tick.is_multiple_of(TICKS_A_FRAME) {
            self.film.shoot(&self.cycle.state);
        }
    }

    /// Cuts the steps back together until none conflicts with another, or with a unit that stands.
    /// Any of these pairs that coasts proposes its step after all.
    fn give_way(
        &mut self,
        steps: &mut Vec<Step>,
        coasting: &mut Vec<UnitId>,
        mut pairs: Vec<[UnitId; 2]>,
    ) {
        while !pairs.is_empty() {
            self.ask_for_steps(pairs.as_flattened(), steps, coasting);
            let cut = self.traffic.cut_back(steps, &pairs);
            if cut.is_empty() {
                return;
            }
            pairs = self.traffic.exposed(&cut);
        }
    }

    fn ask_for_steps(&mut self, of: &[UnitId], steps: &mut Vec<Step>, coasting: &mut Vec<UnitId>) {
        for &unit in of {
            if let Ok(place) = coasting.binary_search(&unit)
                && let Some(step) = self.coasting_step(coasting.remove(place))
            {
                steps.insert(steps.partition_point(|step| step.unit < unit), step);
            }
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

    /// Tells the traffic where a unit is, and where it is going.
    fn place(&mut self, id: UnitId) {
        let unit = &self.cycle.state[id];
        self.routines[id] = match unit.takes_room() {
            _ if unit.route.is_some() || !self.ground.skips => Routine::None,
            true => Routine::Stands,
            false => Routine::Absent,
        };
        if unit.takes_room() {
            let bound_for = unit.route.as_deref().and_then(Route::bound_for);
            self.traffic.place(unit, unit.is_solid(), bound_for);
        } else {
            self.traffic.remove(id);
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

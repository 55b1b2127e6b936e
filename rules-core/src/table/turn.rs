//! One cycle of fighting under either book: what each stage leaves for the next to know.

use std::ops::{Deref, DerefMut, Index, IndexMut};

use super::book::Stages;
use super::cycle::Cycle;
use super::film::Film;
use super::markers::Lookout;
use super::mover::{Step, Traffic};
use crate::*;

pub(crate) struct Turn<'a, D: Stages<'a>> {
    pub cycle: Cycle<'a>,
    pub drill: D,
    pub film: Film,
    pub lookout: Lookout,
    pub traffic: Traffic,
    /// Empty between ticks, and kept so that no tick has to allocate it.
    pub steps: Vec<Step>,
    pub tally: ByUnit<D::Tally>,
}

/// One of something for each unit.
pub(crate) struct ByUnit<T>(Vec<T>);

impl<T> ByUnit<T> {
    pub fn new(state: &State, of: impl FnMut(&Unit) -> T) -> Self {
        Self(state.units.iter().map(of).collect())
    }
}

impl<T> Index<UnitId> for ByUnit<T> {
    type Output = T;
    fn index(&self, unit: UnitId) -> &T {
        &self.0[unit.index()]
    }
}

impl<T> IndexMut<UnitId> for ByUnit<T> {
    fn index_mut(&mut self, unit: UnitId) -> &mut T {
        &mut self.0[unit.index()]
    }
}

impl<'a, D: Stages<'a>> Turn<'a, D> {
    pub fn new(drill: D, cycle: Cycle<'a>) -> Self {
        let (state, stand_off) = (&cycle.state, cycle.scenario.rules.common.cycle.stand_off);
        Self {
            drill,
            film: Film::default(),
            lookout: Lookout::new(state),
            traffic: Traffic::new(state.units.len(), stand_off),
            steps: Vec::with_capacity(state.units.len()),
            tally: ByUnit::new(state, D::tally),
            cycle,
        }
    }

    /// `cycle.together`: the stages in their order.
    pub fn fight(&mut self) {
        D::before_movement(self);
        D::movement(self);
        self.narrate_movement();
        D::fire(self);
        D::after_fire(self);
    }

    pub fn show(&mut self, unit: UnitId) {
        self.lookout.show(&mut self.cycle, unit);
    }

    pub fn is_charging(&self, unit: UnitId) -> bool {
        D::is_charging(&self.tally[unit])
    }

    pub fn destroy(&mut self, unit: UnitId, fate: Downfall) {
        self.state.disengage(unit);
        D::end_charge(self, unit);
        self.state[unit].take_off(Place::Lost);
        self.tell_of(unit, Event::Destroyed { unit, fate });
    }
}

impl<'a, D: Stages<'a>> Deref for Turn<'a, D> {
    type Target = Cycle<'a>;
    fn deref(&self) -> &Cycle<'a> {
        &self.cycle
    }
}

impl<'a, D: Stages<'a>> DerefMut for Turn<'a, D> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.cycle
    }
}

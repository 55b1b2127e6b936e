//! One cycle of fighting under either book: what each stage leaves for the next to know.

use std::ops::{Deref, DerefMut, Index, IndexMut};

use super::book::Stages;
use super::cycle::Cycle;
use super::film::Film;
use super::markers::Lookout;
use super::movement::{Lists, Routine};
use super::mover::Traffic;
use crate::*;

pub(crate) struct Turn<'a, D: Stages<'a>> {
    pub cycle: Cycle<'a>,
    pub drill: D,
    pub film: Film,
    pub lookout: Lookout,
    pub traffic: Traffic,
    pub routines: ByUnit<Routine>,
    /// How long the log was when each was last found waiting to fire.
    pub firing_since: ByUnit<Option<usize>>,
    /// Some unit may begin an action in any tick.
    pub is_anyone_waiting: bool,
    /// Up to this tick everyone keeps to his routine, and the roll need not be called.
    pub calm_until: Tick,
    pub lists: Lists,
    /// All who have set out to charge or attack in this cycle, in order.
    pub chargers: Vec<UnitId>,
    pub tally: ByUnit<D::Tally>,
}

/// One of something for each unit.
pub(crate) struct ByUnit<T>(Vec<T>);

impl<T> ByUnit<T> {
    pub fn new(state: &State, of: impl FnMut(&Unit) -> T) -> Self {
        Self(state.units.iter().map(of).collect())
    }

    pub fn iter(&self) -> std::slice::Iter<'_, T> {
        self.0.iter()
    }

    pub fn iter_mut(&mut self) -> std::slice::IterMut<'_, T> {
        self.0.iter_mut()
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
            traffic: Traffic::new(state.units.len(), stand_off, cycle.ground.skips),
            routines: ByUnit::new(state, |_| Routine::None),
            firing_since: ByUnit::new(state, |_| None),
            is_anyone_waiting: false,
            calm_until: 0,
            lists: Lists::default(),
            chargers: Vec::new(),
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

    /// It sees its target, so it is seen.
    pub fn set_out(&mut self, charger: UnitId) {
        self.show(charger);
        if let Err(place) = self.chargers.binary_search(&charger) {
            self.chargers.insert(place, charger);
        }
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

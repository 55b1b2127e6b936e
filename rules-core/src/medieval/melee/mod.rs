//! The melee stage, man by man: pairing, first strikes, collisions and duels, in that order.

mod collision;
mod duel;
mod first_strike;
mod pairing;
mod press;

use self::press::Press;
use super::casualties::{Stroke, falls};
use super::movement::face_towards;
use super::{Blow, Grip, ManId, Turn};
use crate::*;

impl Turn<'_> {
    pub(super) fn melee(&mut self) {
        self.stage = Stage::Melee;
        self.state.loosen_grips();
        self.take_grips();
        let mut press = Press::new(self.drill, &self.state);
        self.pair_off(&mut press);
        let riders = self.riders(&press);
        self.first_strikes(&mut press);
        self.collisions(&mut press, riders);
        self.duels(&mut press);
        self.tell_melees(&mut press);
        for &id in &press.units {
            self.state[id].band.fighters = press.fighters(id);
            self.wear_on(id);
        }
        self.close_ranks();
        for unit in self.units_where(|unit| unit.fleeing) {
            self.state.disengage(unit);
        }
    }

    /// For enemies who began the battle at each other's throats, with no attack.
    fn take_grips(&mut self) {
        for id in self.units_where(|unit| unit.band.grips.len() < unit.fighting.len()) {
            for enemy in self.state[id].fighting.clone() {
                let face =
                    face_towards(&self.state[id].footprint(), &self.state[enemy].footprint());
                if self.state[id].band.grip(enemy).is_none() {
                    self.state[id].take_grip(Grip { enemy, face, cycles: 0, onset: None });
                }
            }
        }
    }

    /// `melee.duel`: in time a melee breaks into single combats.
    fn wear_on(&mut self, id: UnitId) {
        let grips = &mut self.cycle.state[id].band.grips;
        grips.iter_mut().for_each(|grip| grip.cycles = grip.cycles.saturating_add(1));
        if grips.iter().any(|grip| grip.cycles >= self.drill.tables.melee.breaks_after) {
            self.scatter(id);
        }
    }

    /// Each of these men has been felled by an enemy of this unit, all in the same instant.
    fn strike_down(&mut self, press: &mut Press, blow: Blow, felled: Vec<(ManId, UnitId)>) {
        let stroke = |(man, by): (ManId, UnitId)| Stroke { man, by, blow, at: press[man].at };
        for (Stroke { man, by, .. }, event) in self.fell(felled.into_iter().map(stroke).collect()) {
            press.note(man.unit, by, event);
            press[man].is_down = true;
        }
    }

    fn tell_melees(&mut self, press: &mut Press) {
        for ((one, two), events) in std::mem::take(&mut press.account.0) {
            let attacked = |unit: UnitId, enemy| {
                self.state[unit].band.grip(enemy).is_some_and(|it| it.onset.is_some())
            };
            let (unit, other) =
                if attacked(two, one) && !attacked(one, two) { (two, one) } else { (one, two) };
            let duels =
                events.iter().filter(|it| matches!(it, Event::Duelled { .. })).count() as u16;
            let (lost, felled) = (falls(&events, unit), falls(&events, other));
            self.tell(Audience::All, Event::Clashed { unit, other, duels, lost, felled });
            events.into_iter().for_each(|event| self.tell(Audience::All, event));
        }
    }
}

impl State {
    /// Forgets every enemy that a unit is no longer in melee with.
    pub(in crate::medieval) fn loosen_grips(&mut self) {
        for Unit { band, fighting, .. } in &mut self.units {
            band.grips.retain(|grip| fighting.contains(&grip.enemy));
            for fighter in &mut band.fighters {
                fighter.duels.retain(|duel| fighting.contains(&duel.foe.unit));
                fighter.beaten &= !fighter.duels.is_empty();
            }
            band.fighters
                .retain(|it| !it.duels.is_empty() || it.winding_up && !fighting.is_empty());
        }
    }
}

//! `charge.defensive-fire` and `charge.volley`: fire at a charger.

use super::aim::{Firer, Volley};
use super::weapons::faces;
use crate::geometry::Footprint;
use crate::napoleonic::charge::Charge;
use crate::napoleonic::{Class, Turn};
use crate::table::film::{FRAMES, TICKS_A_FRAME};
use crate::*;

impl Turn<'_> {
    /// Whether a target, as a run-in starts, is able to fire at its charger.
    pub(in crate::napoleonic) fn can_meet_with_fire(&self, unit: &Unit, charger: &Unit) -> bool {
        let bears = |(index, face): (usize, Footprint)| {
            self.drill.hit_dice(unit, index) > 0
                && face.has_in_arc(self.drill.spread(unit), &charger.footprint())
        };
        !unit.kind.is_cavalry()
            && self.drill.may_fire(unit).is_ok()
            && !unit.in_melee()
            && unit.route.is_none()
            && self.tally[unit.id].charge.is_none()
            && faces(unit.footprint(), unit.formation).enumerate().any(bears)
    }

    /// A face's fire at each of the chargers that came at it first.
    pub(super) fn at_chargers(&self, firer: &Firer) -> Vec<Volley> {
        let mut volleys: Vec<_> = (self.chargers.iter())
            .filter_map(|&charger| {
                let charger = self.state.target_of(firer.unit, charger).ok()?;
                let charge = self.tally[charger.id]
                    .charge
                    .filter(|charge| charge.target == firer.unit.id)?;
                Some((charge.run_in?.began, self.at_charger(firer, charger, charge)?))
            })
            .collect();
        let first = volleys.iter().map(|volley| volley.0).min();
        volleys.retain(|volley| Some(volley.0) == first);
        volleys.into_iter().map(|volley| volley.1).collect()
    }

    fn at_charger(&self, firer: &Firer, charger: &Unit, charge: Charge) -> Option<Volley> {
        let (unit, began, ended) =
            (firer.unit, charge.run_in?.began, charge.ended.unwrap_or(CYCLE));
        let tally = &self.tally[unit.id];
        if unit.kind.is_cavalry()
            || !tally.was_idle(began, ended)
            || tally.engaged.is_some_and(|tick| tick <= began)
        {
            return None;
        }
        // One that halts stays under the same muskets for the rest of the cycle.
        let last = if charge.reached { usize::from((ended - 1) / TICKS_A_FRAME) } else { FRAMES };
        let frames = (usize::from(began.div_ceil(TICKS_A_FRAME)).min(last)..=last).collect();
        let ranges = self.ranges(firer, charger.id, frames, 1).ok()?;
        if self.has_last_shot(unit, charger.id) {
            return Some(Volley {
                unit: unit.id,
                target: charger.id,
                weapon: Weapon::Canister,
                zone: 1,
                spell: Spell::Whole,
                dice: firer.dice,
            });
        }
        let field =
            firer.fields.iter().find(|field| ranges.iter().any(|&range| range <= field.reach()))?;
        let (zone, spell) = match charge.reached {
            true if holds_volley(unit, charger) => (1, Spell::Half),
            false if holds_volley(unit, charger) => (field.zone(*ranges.last()?)?, Spell::Half),
            reached => (
                self.zone(field, charger.id, &ranges)?,
                if reached { Spell::Half } else { Spell::Whole },
            ),
        };
        self.through_cover(Volley {
            unit: unit.id,
            target: charger.id,
            weapon: field.weapon,
            zone,
            spell,
            dice: firer.dice,
        })
        .ok()
    }

    /// A held volley comes with the nearest zone that the cavalry reached; a die says how long it was held.
    pub(super) fn loose(&mut self, volley: Volley) -> Volley {
        let (unit, class) = (&self.state[volley.unit], self.scenario[volley.unit].class);
        if !holds_volley(unit, &self.state[volley.target]) {
            return volley;
        }
        let modifiers = self.drill.tables.charge.volley.of([
            (Factor::GoodClass, (class <= Class::B).into()),
            (Factor::PoorClass, class.is_poor().into()),
            (Factor::Wavering, unit.wavering.into()),
        ]);
        let test = Test {
            target: Some(volley.target),
            modifiers,
            ..Test::new(Rule::ChargeVolley, volley.unit, Throw::D3)
        };
        let held_to = self.roll(test).total.clamp(1, 6) as u8;
        Volley { zone: volley.zone.max(held_to), ..volley }
    }
}

fn holds_volley(unit: &Unit, charger: &Unit) -> bool {
    unit.kind.is_infantry() && unit.is_formed() && charger.kind.is_cavalry()
}

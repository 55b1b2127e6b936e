//! `terrain.built-up`: a garrison covers the rectangle round its area, and has four fronts.

use std::cmp::Reverse;

use super::{Drill, Turn};
use crate::geometry::{Angle, Bounds, Footprint, Point, Pose, Size};
use crate::table::film::FRAMES;
use crate::table::ground::Surveyed;
use crate::*;

const EVENLY: Action = Action::Occupy { shares: [0; 4] };

impl Unit {
    /// Of a garrison: its figures on each side, clockwise from the front. Those left over go to the
    /// most strongly held sides.
    pub(crate) fn shares(&self) -> Option<[u16; 4]> {
        let weights = self.condition.garrison?.shares.map(u32::from);
        let weights = if weights == [0; 4] { [1; 4] } else { weights };
        let mut shares = weights
            .map(|weight| (weight * u32::from(self.figures) / weights.iter().sum::<u32>()) as u16);
        let mut sides = [0, 1, 2, 3];
        sides.sort_by_key(|&side| Reverse(weights[side]));
        for side in sides.into_iter().take((self.figures - shares.iter().sum::<u16>()).into()) {
            shares[side] += 1;
        }
        Some(shares)
    }
}

impl Drill<'_> {
    /// The built-up area that a unit has reached, and the ground that it would cover as its garrison.
    pub fn quarters(self, unit: &Unit) -> Result<(u16, Footprint), Reason> {
        unit.kind.is_infantry().or(Reason::NotForItsType)?;
        if let Some(garrison) = unit.condition.garrison {
            return Ok((garrison.feature, unit.footprint()));
        }
        let under = [unit.footprint().centre(), unit.pose.at]
            .into_iter()
            .flat_map(|point| self.ground.under(point));
        let area = under
            .into_iter()
            .find(|feature| feature.going() == Going::BuiltUp)
            .ok_or(Reason::NotInBuiltUpArea)?;
        Ok((area.index, self.outline(unit, area)))
    }

    /// Square to the area's longest side, facing as nearly as it can as the unit does, and with room
    /// for the unit to form column in.
    fn outline(self, unit: &Unit, area: &Surveyed) -> Footprint {
        let longest = area.edges().max_by_key(|edge| edge.from.distance(edge.to));
        let along = longest.map_or(Angle::ZERO, |edge| Angle::of(edge.to - edge.from));
        let facings = [0, 1, 2, 3].map(|quarters| (along + Angle::degrees(90 * quarters)).normal());
        let facing =
            facings.into_iter().min_by_key(|&facing| facing.off(unit.pose.facing)).unwrap_or(along);
        let frame = Footprint::new(Pose { at: unit.pose.at, facing }, Size::default());
        let Bounds { least, most } =
            Bounds::of(&area.points().iter().map(|&point| frame.local(point)).collect::<Vec<_>>());
        let column = self.tables.size(unit.kind, Formation::Column, unit.figures);
        let size = Size {
            width: (most.x - least.x).max(column.width),
            depth: (most.y - least.y).max(column.depth),
        };
        Footprint::new(Pose { at: frame.world((least.x + most.x).half(), most.y), facing }, size)
    }

    /// A garrison that must go becomes a column at once.
    pub fn turn_out(self, unit: &mut Unit) {
        if unit.formation == Formation::Garrison {
            self.form(unit, Formation::Column);
        }
    }

    /// Whether it stands among houses that it has to itself, and is not just passing along the street.
    fn would_occupy(self, state: &State, unit: &Unit) -> bool {
        let is_alone = |quarters: Footprint| {
            let mut friends =
                state.on_table().filter(|other| other.side == unit.side && other.id != unit.id);
            friends
                .all(|other| other.kind == Kind::General || !other.footprint().overlaps(&quarters))
        };
        unit.formation != Formation::Garrison
            && self.stands_in(unit, Going::BuiltUp)
            && !(unit.gains_by_roads() && self.ground.is_on_road(unit.pose.at))
            && self.quarters(unit).is_ok_and(|(_, quarters)| is_alone(quarters))
    }

    /// Infantry that is deployed among houses starts as their garrison.
    pub fn man_houses(self, state: &mut State) {
        let is_in_zone = |unit: &Unit| {
            let zone = &self.scenario.armies[unit.side].zone;
            self.quarters(unit).is_ok_and(|(_, quarters)| zone.holds(&quarters))
        };
        let garrisons =
            state.on_table().filter(|unit| self.would_occupy(state, unit) && is_in_zone(unit));
        for unit in garrisons.map(|unit| unit.id).collect::<Vec<_>>() {
            self.change(&mut state[unit], EVENLY);
        }
    }

    /// Light infantry closes up for an attack among houses, its own or the enemy's.
    pub(super) fn closes_up(self, unit: &Unit, enemy: &Unit) -> bool {
        let is_among_houses = |unit: &Unit| {
            unit.formation == Formation::Garrison || self.stands_in(unit, Going::BuiltUp)
        };
        unit.is_skirmishers() && (is_among_houses(unit) || is_among_houses(enemy))
    }
}

impl Turn<'_> {
    /// Infantry that has marched into houses and has no more to do sets about occupying them.
    pub(super) fn settle_in_houses(&mut self) {
        let has_halted = |unit: &Unit| {
            unit.actions.is_empty()
                && self.film.moved(unit.id)
                && self.film[unit.id][0].formation != Formation::Garrison
                && self.state.takes_orders(unit).is_ok()
        };
        for unit in
            self.units_where(|unit| has_halted(unit) && self.drill.would_occupy(&self.state, unit))
        {
            self.state[unit].actions.push(EVENLY);
        }
    }

    /// `terrain.cover`. Houses cover a garrison that has held them for most of the cycle.
    pub(super) fn cover(
        &self,
        unit: &Unit,
        enemy: Option<Point>,
        figure: fn(Cover) -> i8,
    ) -> Option<Shelter> {
        let frames = &self.film[unit.id];
        let is_settled =
            frames[(FRAMES / 2).min(frames.len() - 1)].formation == Formation::Garrison;
        let houses = unit.condition.garrison.filter(|_| is_settled);
        let houses = houses.and_then(|garrison| {
            self.scenario.terrain[usize::from(garrison.feature)].shelter(figure)
        });
        let other =
            || self.ground.cover(&unit.footprint(), enemy, !unit.condition.has_moved, figure);
        houses.or_else(other)
    }
}

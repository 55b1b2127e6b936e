//! `cycle.contact`: an attack strikes home.

use super::turning::SWING;
use crate::geometry::{Angle, Aspect, Footprint, Length, Point};
use crate::medieval::{Grip, Turn};
use crate::table::mover::{Cost, Leg, Motion, Step};
use crate::*;

/// An attacker meets an enemy with its front unless he is farther round than this.
const FRONT_ARC: Angle = Angle::degrees(60);
const GREATEST_SWING: Angle = Angle::degrees(80);
/// It swings round a point this far along its front, so that the corner which touches draws back a little.
const HINGE: Length = Length(20);

impl Turn<'_> {
    /// Locks each attacker in melee with the enemies that it has met. Returns each pair.
    pub(in crate::medieval) fn make_contact(&mut self, steps: &[Step]) -> Vec<(UnitId, UnitId)> {
        let target_of = |step: &Step| Some(self.tally[step.unit].assault?.approach.target);
        let mut met = Vec::new();
        for step in steps {
            met.extend(target_of(step).into_iter().flat_map(|target| self.struck(step, target)));
        }
        let comes_on = |&&(unit, enemy): &&(UnitId, UnitId)| {
            steps.iter().any(|step| step.unit == enemy && target_of(step) == Some(unit))
        };
        let mutual: Vec<_> =
            met.iter().filter(comes_on).map(|&(unit, enemy)| (enemy, unit)).collect();
        met.extend(mutual);
        met.sort();
        met.dedup();
        let aspect = |&(unit, target): &(UnitId, UnitId)| match self.tally[unit].assault {
            Some(assault) if !met.contains(&(target, unit)) => {
                assault.approach.aspect(&self.state[target])
            }
            _ => Aspect::Front,
        };
        let aspects: Vec<_> = met.iter().map(aspect).collect();
        for (&(unit, target), aspect) in met.iter().zip(aspects) {
            self.strike(unit, target, aspect);
        }
        let swings: Vec<_> = met
            .iter()
            .filter_map(|&(unit, target)| self.swing(unit, target, met.contains(&(target, unit))))
            .collect();
        for (unit, route) in swings {
            self.state[unit].route = Some(route.into());
        }
        met
    }

    /// An attacker that has touched one enemy by a corner swings round that point until it is flush with
    /// him, as far as there is room. Two that have met each other share the turn.
    fn swing(&self, id: UnitId, target: UnitId, mutual: bool) -> Option<(UnitId, Route)> {
        let unit = &self.state[id];
        let (mine, theirs) = (unit.footprint(), self.state[target].footprint());
        let face = theirs.side(face_towards(&theirs, &mine).into());
        let by = unit.pose.facing.turn_to(face.pose.facing.opposite());
        (unit.fighting.len() == 1 && (Angle::degrees(2)..=GREATEST_SWING).contains(&by.abs()))
            .then_some(())?;
        let half = mine.size.width.half();
        let corners = mine.corners().into_iter().take(2).chain(theirs.corners());
        let gap = |corner: Point| mine.front().distance(corner) + theirs.distance(corner);
        let touching =
            corners.map(|corner| (gap(corner), mine.local(corner).x.clamp(-half, half))).min()?.1;
        let hinge = if by > Angle::ZERO { touching - HINGE } else { touching + HINGE };
        let (about, by) =
            (mine.world(hinge, Length::ZERO), if mutual { by.scaled(1, 2) } else { by });
        let ticks = by.arc(mine.radius() + half).scaled(1, SWING.0).0 + 1;
        let leg = Leg {
            cost: Cost::Nothing,
            ..Leg::lasting(ticks, Motion::Pivot { about, by, brushes: false })
        };
        self.drill.can_stand_at(unit, leg.pose(unit.pose, unit.size, leg.effort).at).ok()?;
        Some((id, Route { carried: true, ..Route::new(unit.pose, vec![leg]) }))
    }

    fn strike(&mut self, unit: UnitId, target: UnitId, aspect: Aspect) {
        let (mine, theirs) = (self.state[unit].footprint(), self.state[target].footprint());
        let gait = self.tally[unit].stride.gait.max(Gait::Walk);
        let face =
            if mine.has_in_arc(FRONT_ARC, &theirs) { 0 } else { face_towards(&mine, &theirs) };
        self.state[unit].take_grip(Grip { enemy: target, face, cycles: 0, onset: Some(gait) });
        if self.state[target].band.grip(unit).is_none() {
            let face = face_of(&theirs, aspect, mine.pose.at);
            self.state[target].take_grip(Grip { enemy: unit, face, cycles: 0, onset: None });
        }
        for id in [unit, target] {
            self.tally[id].assault = None;
            self.tally[id].engaged.get_or_insert(self.cycle.tick);
        }
        self.state.engage(unit, target);
        self.tell(Audience::All, Event::Onset { unit, target, gait, aspect });
    }
}

/// The side of a unit that is towards an enemy, clockwise from its front.
pub(in crate::medieval) fn face_towards(unit: &Footprint, enemy: &Footprint) -> u8 {
    let nearest = enemy.nearest(unit.centre());
    let beyond = nearest + (nearest - unit.centre()).resized(Length::cm(1));
    face_of(unit, unit.aspect(beyond), beyond)
}

fn face_of(unit: &Footprint, aspect: Aspect, enemy: Point) -> u8 {
    match aspect {
        Aspect::Front => 0,
        Aspect::Rear => 2,
        Aspect::Flank if unit.local(enemy).x > Length::ZERO => 1,
        Aspect::Flank => 3,
    }
}

impl Unit {
    pub(in crate::medieval) fn take_grip(&mut self, grip: Grip) {
        self.band.grips.retain(|old| old.enemy != grip.enemy);
        self.band.grips.push(grip);
        self.band.grips.sort_by_key(|grip| grip.enemy);
    }
}

//! Whom each unit fires at, in which zone and for how long. It is all read off the film of the cycle.

use std::cmp::Reverse;

use super::weapons::faces;
use crate::geometry::{Angle, Bounds, Footprint, Length, Point, Pose, Size};
use crate::napoleonic::Turn;
use crate::table::film::{FRAMES, Frames, TICKS_A_FRAME};
use crate::table::sight::Eyes;
use crate::*;

/// One face of a unit, firing at one target.
#[derive(Clone, Copy)]
pub(super) struct Volley {
    pub unit: UnitId,
    pub target: UnitId,
    pub weapon: Weapon,
    pub zone: u8,
    pub spell: Spell,
    pub dice: u16,
}

/// One face of a unit that is ready to fire.
pub(super) struct Firer<'t> {
    pub unit: &'t Unit,
    pub face: usize,
    pub dice: u16,
    /// `guns.overhead`: the level that it fires from, if it fires over troops.
    pub level: Option<usize>,
    /// Where it ends the cycle, and what it sees from there.
    pub front: Footprint,
    pub eyes: Eyes,
    /// Of its farthest weapon.
    pub reach: Length,
    /// The frames that it spent idle and out of melee.
    pub idle: Frames,
    /// Of the weapons that it may use, the one that it prefers first.
    pub fields: Vec<FieldOfFire>,
}

impl Turn<'_> {
    /// A unit's faces as they can fire in this cycle; none if it cannot.
    pub(super) fn firers<'t>(&self, unit: &'t Unit) -> Vec<Firer<'t>> {
        if self.tally[unit.id].busy.count_ones() == u32::from(CYCLE) {
            return Vec::new();
        }
        let mut fields = self.drill.fields_of_fire(unit);
        match unit.actions.first() {
            Some(&Action::Fire { ammunition: Some(ammunition), .. }) => {
                fields.retain(|it| it.weapon == ammunition.into())
            }
            _ => self.drill.choose_ammunition(&mut fields),
        }
        if fields.is_empty() {
            return Vec::new();
        }
        let is_idle = |&frame: &usize| {
            let (tick, then) = (frame as Tick * TICKS_A_FRAME, &self.film[unit.id][frame]);
            self.tally[unit.id].was_idle(tick - TICKS_A_FRAME, tick)
                && self.is_out_of_melee(unit.id, frame)
                && then.formation == unit.formation
        };
        let idle = (1..=FRAMES).filter(is_idle).collect();
        let reach = fields.iter().map(FieldOfFire::reach).max().unwrap_or_default();
        let (eyes, level) = (self.ground.eyes(&unit.footprint()), self.drill.overhead_level(unit));
        let faces = faces(unit.footprint(), unit.formation);
        let fields = std::iter::repeat_n(fields, faces.len());
        let firer = |((face, front), fields)| Firer {
            unit,
            face,
            dice: self.drill.hit_dice(unit, face),
            level,
            front,
            eyes: eyes.clone(),
            reach,
            idle,
            fields,
        };
        faces.enumerate().zip(fields).map(firer).filter(|firer| firer.dice > 0).collect()
    }

    pub(super) fn is_out_of_melee(&self, unit: UnitId, frame: usize) -> bool {
        self.tally[unit]
            .engaged
            .is_none_or(|tick| frame * usize::from(TICKS_A_FRAME) <= tick.into())
    }

    /// `cycle.orders`: its fire at each of the nearest enemies that it can hurt, or failing that alarm.
    pub(super) fn at_will(&self, firer: &Firer) -> Vec<Volley> {
        if firer.idle.len() < FRAMES / 4 {
            return Vec::new();
        }
        let stand = self.stand(firer, firer.idle);
        let near = stand.map_or(self.film.bounds(firer.unit.id), |it| Bounds::of(&[it.pose.at]));
        let enemies = self.units_in(near.grown(firer.reach + Length(5)));
        let enemies = enemies.map(|enemy| &self.state[enemy]).filter(|enemy| {
            self.state.target_of(firer.unit, enemy.id).is_ok()
                && stand.is_none_or(|front| self.may_bear(firer, front, enemy.id))
        });
        let mut enemies: Vec<_> = enemies
            .map(|enemy| (enemy.footprint().distance(firer.unit.pose.at), enemy.id))
            .collect();
        enemies.sort();
        let mut harmless = Vec::new();
        for equally_near in enemies.chunk_by(|one, other| one.0 == other.0) {
            // Once it has something to alarm, only a longer spell is of any use.
            let enough =
                if harmless.is_empty() || !self.ground.skips { FRAMES / 4 } else { FRAMES / 2 };
            let volleys =
                equally_near.iter().filter_map(|it| self.volley_of(firer, it.1, enough).ok());
            let mut volleys: Vec<_> = volleys.collect();
            if volleys.iter().any(|volley| volley.spell > Spell::Quarter) {
                volleys.retain(|volley| volley.spell > Spell::Quarter);
                return volleys;
            }
            if harmless.is_empty() {
                harmless = volleys;
            }
        }
        harmless
    }

    /// Those that may have been in a box.
    pub(super) fn units_in(&self, bounds: Bounds) -> impl Iterator<Item = UnitId> {
        self.film.units_in(if self.ground.skips {
            bounds
        } else {
            bounds.grown(Length::cm(100_000))
        })
    }

    /// The face, if in all these frames it is where it ends the cycle.
    pub(super) fn stand<'f>(&self, firer: &'f Firer, frames: Frames) -> Option<&'f Footprint> {
        let (film, last) = (&self.film[firer.unit.id], firer.unit.footprint());
        let is_there = |frame: usize| film[frame].footprint == last;
        let stands = match self.film.has_changed(firer.unit.id) {
            true => frames.iter().all(is_there),
            false => is_there(0),
        };
        (stands && self.ground.skips).then_some(&firer.front)
    }

    /// Whether an enemy could ever be in the range and arc of a face, which saves going through the film.
    fn may_bear(&self, firer: &Firer, front: &Footprint, enemy: UnitId) -> bool {
        let Bounds { least, most } = self.film.bounds(enemy).grown(Length(10));
        let pose = Pose { at: Point::new((least.x + most.x).half(), most.y), facing: Angle::ZERO };
        let ground =
            Footprint::new(pose, Size { width: most.x - least.x, depth: most.y - least.y });
        // Ground that lies over a flank may reach into the arc with no corner in it.
        let is_at_hand = || front.clearance(&ground) <= Length::ZERO;
        ground.distance(front.pose.at) <= firer.reach
            && (front.has_in_arc(self.drill.spread(firer.unit), &ground) || is_at_hand())
    }

    /// `fire.duration`. Guns use canister if it reaches for half the cycle, or for as long as shot does.
    pub(super) fn volley(&self, firer: &Firer, target: UnitId) -> Result<Volley, Reason> {
        self.volley_of(firer, target, FRAMES / 4)
    }

    fn volley_of(&self, firer: &Firer, target: UnitId, frames: usize) -> Result<Volley, Reason> {
        let ranges = self.ranges(firer, target, firer.idle, frames)?;
        let frames =
            |field: &FieldOfFire| ranges.iter().filter(|&&range| range <= field.reach()).count();
        let field = firer
            .fields
            .iter()
            .find(|field| frames(field) >= ranges.len().min(FRAMES / 2))
            .ok_or(Reason::TooBrief)?;
        let spell = match frames(field) {
            FRAMES => Spell::Whole,
            frames if frames >= FRAMES / 2 => Spell::Half,
            _ => Spell::Quarter,
        };
        let zone = self.zone(field, target, &ranges).ok_or(Reason::TooBrief)?;
        self.through_cover(Volley {
            unit: firer.unit.id,
            target,
            weapon: field.weapon,
            zone,
            spell,
            dice: firer.dice,
        })
    }

    /// `fire.moving-target`
    pub(super) fn zone(
        &self,
        field: &FieldOfFire,
        target: UnitId,
        ranges: &[Length],
    ) -> Option<u8> {
        let mut zones = Vec::with_capacity(ranges.len());
        zones.extend(ranges.iter().filter_map(|&range| field.zone(range)));
        zones.sort_unstable_by_key(|&zone| Reverse(zone));
        let crossed = || zones.chunk_by(|one, other| one == other);
        let rides_by = self.state[target].kind.is_cavalry()
            && self.film.moved(target)
            && self.tally[target].charge.is_none();
        let zone = if rides_by && !field.weapon.is_artillery() {
            crossed().nth(crossed().count().checked_sub(1)? / 2)
        } else {
            crossed().min_by_key(|frames| Reverse(frames.len()))
        };
        zone.map(|frames| frames[0])
    }
}

impl Volley {
    pub fn test(self, rule: Rule, throw: Throw) -> Test {
        Test {
            target: Some(self.target),
            zone: Some(self.zone),
            ..Test::new(rule, self.unit, throw)
        }
    }
}

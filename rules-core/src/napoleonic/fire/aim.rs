//! Whom each unit fires at, in which zone and for how long. It is all read off the film of the cycle.

use std::cmp::Reverse;

use super::weapons::faces;
use crate::geometry::{Angle, Bounds, Footprint, Length, Point, Pose, Segment, Size};
use crate::napoleonic::Turn;
use crate::table::film::{FRAMES, TICKS_A_FRAME};
use crate::table::line::{Screening, unmasked};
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
    level: Option<usize>,
    /// Where it ends the cycle.
    eyes: Eyes,
    /// The frames that it spent idle and out of melee.
    pub idle: Vec<usize>,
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
        let mut idle = Vec::with_capacity(FRAMES);
        idle.extend((1..=FRAMES).filter(is_idle));
        let (eyes, level) = (self.ground.eyes(&unit.footprint()), self.drill.overhead_level(unit));
        let firer = |(face, _)| Firer {
            unit,
            face,
            dice: self.drill.hit_dice(unit, face),
            level,
            eyes,
            idle: idle.clone(),
            fields: fields.clone(),
        };
        faces(unit.footprint(), unit.formation)
            .enumerate()
            .map(firer)
            .filter(|firer| firer.dice > 0)
            .collect()
    }

    fn is_out_of_melee(&self, unit: UnitId, frame: usize) -> bool {
        self.tally[unit]
            .engaged
            .is_none_or(|tick| frame * usize::from(TICKS_A_FRAME) <= tick.into())
    }

    /// `cycle.orders`: its fire at each of the nearest enemies that it can hurt, or failing that alarm.
    pub(super) fn at_will(&self, firer: &Firer) -> Vec<Volley> {
        if firer.idle.len() < FRAMES / 4 {
            return Vec::new();
        }
        let (from, reach) = (firer.unit.pose.at, firer.reach());
        let near = self.film.bounds(firer.unit.id).grown(reach);
        let enemies = self.state.enemies_seen_by(firer.unit.side).filter(|enemy| {
            self.film.bounds(enemy.id).meets(near) && !self.stays_behind(firer.unit, enemy.id)
        });
        let mut enemies: Vec<_> =
            enemies.map(|enemy| (enemy.footprint().distance(from), enemy.id)).collect();
        enemies.sort();
        let mut harmless = Vec::new();
        for equally_near in enemies.chunk_by(|one, other| one.0 == other.0) {
            let volleys = equally_near.iter().filter_map(|enemy| self.volley(firer, enemy.1).ok());
            let (telling, brief): (Vec<_>, Vec<_>) =
                volleys.partition(|volley| volley.spell > Spell::Quarter);
            if !telling.is_empty() {
                return telling;
            }
            if harmless.is_empty() {
                harmless = brief;
            }
        }
        harmless
    }

    /// Whether an enemy is never in the arc of a unit that stands still, which saves going through the film.
    fn stays_behind(&self, unit: &Unit, enemy: UnitId) -> bool {
        let Bounds { least, most } = self.film.bounds(enemy).grown(Length::cm(1));
        let pose = Pose { at: Point::new((least.x + most.x).half(), most.y), facing: Angle::ZERO };
        let ground =
            Footprint::new(pose, Size { width: most.x - least.x, depth: most.y - least.y });
        !unit.faces_all_round()
            && !self.film.has_changed(unit.id)
            && !unit.footprint().has_in_arc(self.drill.spread(unit), &ground)
    }

    /// `fire.duration`. Guns use canister if it reaches for half the cycle, or for as long as shot does.
    pub(super) fn volley(&self, firer: &Firer, target: UnitId) -> Result<Volley, Reason> {
        let ranges = self.ranges(firer, target, &firer.idle, FRAMES / 4)?;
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
        let mut zones: Vec<_> = ranges.iter().filter_map(|&range| field.zone(range)).collect();
        zones.sort_by_key(|&zone| Reverse(zone));
        let crossed: Vec<_> = zones.chunk_by(|one, other| one == other).collect();
        let rides_by = self.state[target].kind.is_cavalry()
            && self.film.moved(target)
            && self.tally[target].charge.is_none();
        let zone = if rides_by && !field.weapon.is_artillery() {
            crossed.get(crossed.len().checked_sub(1)? / 2)
        } else {
            crossed.iter().min_by_key(|frames| Reverse(frames.len()))
        };
        zone.map(|frames| frames[0])
    }

    /// The range in each of these frames in which a face can fire at a target, if there are enough.
    pub(super) fn ranges(
        &self,
        firer: &Firer,
        target: UnitId,
        frames: &[usize],
        enough: usize,
    ) -> Result<Vec<Length>, Reason> {
        let screens = self.screens(firer.unit, target);
        let stirring: Vec<_> = [firer.unit.id, target]
            .into_iter()
            .chain(screens.iter().map(|screen| screen.id))
            .filter(|&unit| self.film.has_changed(unit))
            .collect();
        let (mut ranges, mut fault, mut last) = (Vec::with_capacity(frames.len()), None, None);
        for (index, &frame) in frames.iter().enumerate() {
            let is_still = |before: usize| {
                stirring.iter().all(|&unit| self.film[unit][frame] == self.film[unit][before])
            };
            let range = match last {
                _ if !self.is_out_of_melee(target, frame) => Err(Reason::TargetInMelee),
                Some((before, range)) if is_still(before) => range,
                _ => self.range(firer, target, &screens, frame),
            };
            // A frame stands for the time since the one before, so it is measured at the middle of that.
            match (last.replace((frame, range)), range) {
                (Some((_, Ok(before))), Ok(range)) => ranges.push((before + range).half()),
                (_, Ok(range)) => ranges.push(range),
                (_, Err(reason)) => fault = Some(reason),
            }
            if ranges.len() + frames.len() - index <= enough {
                break;
            }
        }
        if ranges.len() >= enough { Ok(ranges) } else { Err(fault.unwrap_or(Reason::TooBrief)) }
    }

    /// The troops that come anywhere between the two in this cycle.
    fn screens(&self, unit: &Unit, target: UnitId) -> Vec<&Unit> {
        let (from, to) = (self.film.bounds(unit.id), self.film.bounds(target));
        let (line, between) = (Segment::new(from.centre(), to.centre()), from.joined(to));
        let stray = from.radius().max(to.radius());
        let is_between = |other: &&Unit| {
            let bounds = self.film.bounds(other.id);
            bounds.meets(between)
                && other.is_troops()
                && other.id != unit.id
                && other.id != target
                && line.passes_over(bounds.grown(stray))
        };
        let mut screens: Vec<_> = self.state.units.iter().filter(is_between).collect();
        // The nearest is the likeliest to mask, and the one to name if several do.
        screens.sort_by_key(|other| (other.pose.at - unit.pose.at).rough_length());
        screens
    }

    fn range(
        &self,
        firer: &Firer,
        target: UnitId,
        screens: &[&Unit],
        frame: usize,
    ) -> Result<Length, Reason> {
        let (mine, theirs) = (&self.film[firer.unit.id][frame], &self.film[target][frame]);
        (theirs.on_table && theirs.shown).or(Reason::NoSuchTarget)?;
        let face = mine.footprint.side(firer.face);
        let (range, reach) = (theirs.footprint.distance(face.pose.at), firer.reach());
        (range <= reach).or(Reason::OutOfRange { range, reach })?;
        face.has_in_arc(self.drill.spread(firer.unit), &theirs.footprint).or(Reason::OutOfArc)?;

        let screens = screens.iter().filter_map(|other| {
            let then = &self.film[other.id][frame];
            let strip =
                firer.level.map(|level| self.drill.strip(level, other.kind, then.formation));
            (then.on_table && then.shown).then_some(Screening {
                unit: other.id,
                footprint: then.footprint,
                strip,
            })
        });
        unmasked(face.pose.at, &theirs.footprint, screens)?;
        let eyes = if mine.footprint.pose == firer.unit.pose {
            firer.eyes
        } else {
            self.ground.eyes(&mine.footprint)
        };
        self.ground.sight(&eyes, &self.ground.eyes(&theirs.footprint))?;
        mine.shown.or(Reason::TooBrief).map(|()| range)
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

impl Firer<'_> {
    fn reach(&self) -> Length {
        self.fields.iter().map(FieldOfFire::reach).max().unwrap_or_default()
    }
}

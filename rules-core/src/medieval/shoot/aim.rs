//! Whom each unit shoots at, and from how far.

use crate::geometry::{Aspect, Bounds};
use crate::medieval::Turn;
use crate::table::film::{FRAMES, TICKS_A_FRAME};
use crate::table::line::{Screening, lines_to, unmasked};
use crate::*;

pub(super) struct Volley {
    pub unit: UnitId,
    pub target: UnitId,
    pub weapon: Weapon,
    pub zone: u8,
    /// The side of the target that it strikes.
    pub aspect: Aspect,
    pub cover: Option<Shelter>,
    pub over_friends: bool,
}

impl Volley {
    pub fn test(&self, rule: Rule, throw: Throw) -> Test {
        Test {
            target: Some(self.target),
            zone: Some(self.zone),
            origin: Origin::House,
            ..Test::new(rule, self.unit, throw)
        }
    }
}

impl Turn<'_> {
    pub(super) fn aim(&mut self, id: UnitId) -> Option<Volley> {
        let unit = &self.state[id];
        let ready = self.ready(unit);
        let ordered = match unit.actions.first() {
            Some(&Action::Fire { target, .. }) if self.state.target_of(unit, target).is_ok() => {
                Some(target)
            }
            _ => None,
        };
        if let Some(target) = ordered {
            match ready.clone().and_then(|field| self.volley(unit, &field, &self.state[target])) {
                Ok(volley) => return Some(volley),
                Err(reason) => {
                    let bar = self.scenario.bar(reason);
                    self.tell_owner(id, Event::CouldNotFire { unit: id, target, bar });
                }
            }
        }
        let nearest = self.at_will(&self.state[id], &ready.ok()?);
        let target = self.least(nearest.iter().map(|volley| ((), volley.target)).collect())?;
        nearest.into_iter().find(|volley| volley.target == target)
    }

    /// For how many ticks it has neither moved nor fought.
    pub(super) fn stood(&self, unit: &Unit) -> Tick {
        let tally = &self.tally[unit.id];
        tally.engaged.unwrap_or(CYCLE).saturating_sub(tally.stride.busy)
    }

    pub(super) fn frame_of_volley(&self, unit: &Unit) -> usize {
        self.tally[unit.id].engaged.map_or(FRAMES, |tick| usize::from((tick - 1) / TICKS_A_FRAME))
    }

    pub(super) fn ready(&self, unit: &Unit) -> Result<FieldOfFire, Reason> {
        let (field, stood) = (self.drill.field_of_fire(unit)?, self.stood(unit));
        (stood >= HALF_CYCLE).or(if unit.in_melee() {
            Reason::InMelee
        } else {
            Reason::OnTheMove
        })?;
        let cycle = unit.band.loaded_by;
        (self.state.cycle >= cycle).or(Reason::Reloading { cycle }).map(|()| field)
    }

    /// Its volley at each of the nearest enemies that it can shoot at. Even men who hold their fire
    /// shoot at those who come right at them.
    fn at_will(&self, unit: &Unit, field: &FieldOfFire) -> Vec<Volley> {
        let in_reach = Bounds::of(&[unit.pose.at]).grown(field.reach());
        let is_wanted = |enemy: &&Unit| {
            let is_near = enemy.may_lie_in(in_reach);
            if unit.in_melee() {
                unit.fighting.contains(&enemy.id)
            } else {
                is_near && !unit.standing.hold_fire
            }
        };
        let enemies = self.state.enemies_seen_by(unit.side).filter(is_wanted);
        let mut enemies: Vec<_> =
            enemies.map(|it| (it.footprint().distance(unit.pose.at), it)).collect();
        enemies.sort_by_key(|enemy| enemy.0);
        let volleys = |equally_near: &[(_, &Unit)]| -> Vec<_> {
            equally_near.iter().filter_map(|enemy| self.volley(unit, field, enemy.1).ok()).collect()
        };
        let mut nearest = enemies.chunk_by(|one, other| one.0 == other.0).map(volleys);
        nearest.find(|volleys| !volleys.is_empty()).unwrap_or_default()
    }

    /// It is taken as the cycle ends or, by men who have been attacked, just before that.
    pub(super) fn volley(
        &self,
        unit: &Unit,
        field: &FieldOfFire,
        target: &Unit,
    ) -> Result<Volley, Reason> {
        let (attacked, engaged) = (self.tally[unit.id].engaged, self.tally[target.id].engaged);
        engaged
            .is_none_or(|tick| attacked.is_some_and(|it| it <= tick))
            .or(Reason::TargetInMelee)?;
        let frame = self.frame_of_volley(unit);
        let (mine, theirs) =
            (self.film[unit.id][frame].footprint, self.film[target.id][frame].footprint);
        let (from, range) = (mine.pose.at, theirs.distance(mine.pose.at));
        let zone = field.zone(range).ok_or(Reason::OutOfRange { range, reach: field.reach() })?;
        mine.has_in_arc(field.spread, &theirs).or(Reason::OutOfArc)?;
        self.ground.sight(&self.ground.eyes(&mine), &self.ground.eyes(&theirs))?;

        let between = lines_to(from, &theirs);
        let others = self.film.units_in(between);
        let others = others.map(|other| &self.state[other]).filter(|other| {
            other.on_table()
                && other.shown
                && other.is_troops()
                && ![unit.id, target.id].contains(&other.id)
        });
        let screens: Vec<_> = others
            .map(|other| Screening {
                unit: other.id,
                footprint: self.film[other.id][frame].footprint,
                strip: None,
            })
            .collect();
        let enemies = screens.iter().copied().filter(|it| self.state[it.unit].side != unit.side);
        let over_friends = match unmasked(from, &theirs, screens.iter().copied()) {
            Ok(()) => false,
            Err(_) if field.weapon == Weapon::Bow => {
                unmasked(from, &theirs, enemies).map(|()| true)?
            }
            Err(reason) => return Err(reason),
        };
        let cover = self.ground.cover(&theirs, Some(from), true, |cover| cover.muskets);
        let farther = match field.weapon {
            Weapon::Shot => self.ground.zones_farther(from, &theirs, cover.is_some()),
            _ => 0,
        };
        let (zone, aspect) = (zone + farther, theirs.aspect(from));
        (usize::from(zone) <= field.zones.len()).or(Reason::TooWellCovered)?;
        Ok(Volley {
            unit: unit.id,
            target: target.id,
            weapon: field.weapon,
            zone,
            aspect,
            cover,
            over_friends,
        })
    }
}

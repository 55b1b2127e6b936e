//! `shoot.volley`: the shooting stage. Everyone aims, then all dice are thrown, and only then does
//! anyone fall.

mod aim;
mod why;

use self::aim::Volley;
use super::casualties::{Account, Stroke, falls};
use super::{Blow, Drill, ManId, Missile, Turn};
use crate::geometry::Aspect;
use crate::*;

/// One man's shot at another, who stands in this place in his ranks.
#[derive(Clone, Copy)]
struct Shot {
    man: ManId,
    foe: ManId,
    slot: usize,
}

impl<'a> Drill<'a> {
    pub(super) fn bears_missiles(self, unit: &Unit) -> bool {
        unit.is_troops()
            && (unit.kind == Kind::Engine || self.retinue(unit).kit.weapon.missile().is_some())
    }

    /// What a unit would shoot with, or why it cannot.
    pub(super) fn missile(self, unit: &Unit) -> Result<Weapon, Reason> {
        self.bears_missiles(unit).or(Reason::NotForItsType)?;
        (!unit.fleeing).or(Reason::Fleeing)?;
        let weapon = match unit.formation {
            Formation::Dismantled => {
                return Err(Reason::NotInFormation { formation: unit.formation });
            }
            Formation::Assembled => Weapon::Shot,
            _ => self.arms(unit).missile().ok_or(Reason::WeaponNotInHand)?,
        };
        (weapon != Weapon::Handgun || self.scenario.weather != Weather::Rain).or(Reason::TooWet)?;
        (!unit.band.out_of_shots).or(Reason::NoAmmunition).map(|()| weapon)
    }

    /// An engine has no row here: it fires by the tables of the guns.
    fn row(self, weapon: Weapon) -> Option<&'a Missile> {
        match weapon {
            Weapon::Bow => Some(&self.tables.shoot.bow),
            Weapon::Crossbow => Some(&self.tables.shoot.crossbow),
            Weapon::Handgun => Some(&self.tables.shoot.handgun),
            _ => None,
        }
    }

    pub(super) fn field_of_fire(self, unit: &Unit) -> Result<FieldOfFire, Reason> {
        let (weapon, rules) = (self.missile(unit)?, &self.tables.shoot);
        let zones = match self.row(weapon) {
            Some(row) => row.ranges.to_vec(),
            None => self.ground.gun_zones(&unit.footprint(), rules.engine.calibre),
        };
        Ok(FieldOfFire { weapon, spread: rules.arc, zones })
    }
}

impl Turn<'_> {
    pub(super) fn shooting(&mut self) {
        self.stage = Stage::Fire;
        let shooters = self.units_where(|unit| self.drill.bears_missiles(unit));
        let volleys: Vec<_> = shooters.into_iter().filter_map(|unit| self.aim(unit)).collect();
        let (mut account, mut strokes, mut counts) = (Account::default(), Vec::new(), Vec::new());
        for volley in &volleys {
            let (shots, hits, felled) = match self.drill.row(volley.weapon) {
                Some(row) => self.loose(volley, row, &mut account),
                None => self.discharge(volley, &mut account),
            };
            counts.push((shots, hits));
            let places: Vec<_> = self.state[volley.target].places().collect();
            let stroke = |shot: Shot| Stroke {
                man: shot.foe,
                by: volley.unit,
                blow: Blow::Missile,
                at: places[shot.slot],
            };
            strokes.extend(felled.into_iter().map(stroke));
        }
        for (stroke, event) in self.fell(strokes) {
            account.note((stroke.by, stroke.man.unit), event);
        }
        for (Volley { unit, target, weapon, zone, .. }, (shots, hits)) in
            volleys.into_iter().zip(counts)
        {
            let events = account.0.remove(&(unit, target)).unwrap_or_default();
            let felled = falls(&events, target);
            self.tell(
                Audience::All,
                Event::Volley { unit, target, weapon, zone, shots, hits, felled },
            );
            events.into_iter().for_each(|event| self.tell(Audience::All, event));
        }
        self.close_ranks();
    }

    /// Returns how many shots there were and how many hit, and those that felled their man.
    fn loose(
        &mut self,
        volley: &Volley,
        row: &Missile,
        account: &mut Account,
    ) -> (u16, u16, Vec<Shot>) {
        let (drill, unit) = (self.drill, &self.state[volley.unit]);
        let (retinue, quiver) = (drill.retinue(unit), drill.tables.shoot.quiver);
        let each = row.shots.min(quiver.saturating_sub(unit.band.shots_spent));
        let shooters =
            unit.band.men.iter().filter(|&&man| retinue.kit_of(man).weapon == retinue.kit.weapon);
        let shooters: Vec<_> =
            shooters.flat_map(|&man| std::iter::repeat_n(man, each.into())).collect();
        let shots = self.spread(volley, &shooters);
        let mut throw = |turn: &mut Self, shot: &Shot, test: Test| {
            let roll = turn.cast_for(shot.man, shot.foe, test);
            let succeeded = roll.succeeded();
            account.note((volley.unit, volley.target), Event::Rolled { roll });
            succeeded
        };
        let to_hit = self.hit_test(volley, row);
        let mut hits: Vec<_> =
            shots.into_iter().filter(|shot| throw(self, shot, to_hit.clone())).collect();
        let struck = hits.len() as u16;
        hits.retain(|shot| {
            let test = self.fell_test(volley, row, shot.foe);
            throw(self, shot, test)
        });
        let now = self.state.cycle;
        let band = &mut *self.state[volley.unit].band;
        band.shots_spent = band.shots_spent.saturating_add(each);
        (band.out_of_shots, band.loaded_by) =
            (band.shots_spent >= quiver, now.saturating_add(row.every.into()));
        (shooters.len() as u16, struck, hits)
    }

    /// An engine's one shot, by `guns.effect`.
    fn discharge(&mut self, volley: &Volley, account: &mut Account) -> (u16, u16, Vec<Shot>) {
        let target = &self.state[volley.target];
        let close_order = target.kind.is_foot() && target.formation != Formation::Scattered;
        let takes =
            self.scenario.rules.common.artillery.takes(Weapon::Shot, volley.zone, close_order);
        let roll =
            self.cast(Test { takes: Some(takes), ..volley.test(Rule::GunsEffect, Throw::D6) });
        let figures =
            u16::from(takes[usize::from(roll.faces[0]) - 1]).min(self.state[volley.target].figures);
        account.note((volley.unit, volley.target), Event::Rolled { roll });
        self.state[volley.unit].band.loaded_by =
            self.state.cycle + u16::from(self.drill.tables.shoot.engine.every);
        (1, figures.min(1), self.spread(volley, &vec![0; figures.into()]))
    }

    /// The shots of these men fall evenly over the target, starting one place farther on in each cycle.
    fn spread(&self, volley: &Volley, shooters: &[u16]) -> Vec<Shot> {
        let (foes, shots) = (&self.state[volley.target].band.men, shooters.len());
        let shot = |(index, &man): (usize, &u16)| {
            let slot = (index * foes.len().max(shots) / shots + usize::from(self.state.cycle))
                % foes.len();
            Shot {
                man: ManId { unit: volley.unit, man },
                foe: ManId { unit: volley.target, man: foes[slot] },
                slot,
            }
        };
        shooters.iter().enumerate().map(shot).collect()
    }

    fn hit_test(&self, volley: &Volley, row: &Missile) -> Test {
        let (rules, target) = (&self.drill.tables.shoot, &self.state[volley.target]);
        let is_fast = self.tally[target.id].stride.fastest.is_some_and(Gait::is_at_speed);
        let factors = [
            (
                Factor::MassedTarget,
                target.formation == Formation::Formed && target.figures >= rules.massed,
            ),
            (Factor::FastTarget, is_fast),
            (Factor::OverFriends, volley.over_friends),
            (
                Factor::Rain,
                volley.weapon == Weapon::Crossbow && self.scenario.weather == Weather::Rain,
            ),
        ];
        let mut modifiers = rules.hit.of(factors.map(|(factor, holds)| (factor, holds.into())));
        let cover = volley.cover.and_then(|it| it.modifier(Factor::TargetInCover));
        modifiers.extend(cover.map(|it| Modifier { origin: Origin::House, ..it }));
        let needs = Some(row.needs[usize::from(volley.zone) - 1].into());
        Test {
            purpose: Some(Purpose::Hit),
            modifiers,
            needs,
            ..volley.test(Rule::ShootVolley, Throw::TwoD6)
        }
    }

    fn fell_test(&self, volley: &Volley, row: &Missile, foe: ManId) -> Test {
        let (rules, target) = (&self.drill.tables.shoot, &self.state[foe.unit]);
        let is_shielded =
            volley.aspect == Aspect::Front && self.drill.retinue(target).kit_of(foe.man).shield;
        let factors = [
            (Factor::Piercing, row.pierces.into()),
            (Factor::ShieldToTheFront, is_shielded.into()),
        ];
        Test {
            purpose: Some(Purpose::Fell),
            modifiers: rules.fell.of(factors),
            needs: Some((*rules.fells.against(target)).into()),
            sure_on_six: true,
            ..volley.test(Rule::ShootVolley, Throw::D6)
        }
    }
}

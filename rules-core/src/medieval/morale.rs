//! `morale.test` and `morale.flight`: the morale stage.

use super::{Casualty, Role, Turn};
use crate::geometry::{Angle, Bounds, Footprint, Pose};
use crate::table::film::FRAMES;
use crate::*;

impl Turn<'_> {
    pub(super) fn morale(&mut self) {
        self.stage = Stage::Morale;
        let trial = |unit: &Unit| {
            let causes = if unit.fleeing { Vec::new() } else { self.shocks(unit) };
            (unit.fleeing || !causes.is_empty())
                .then(|| (causes, self.morale_test(unit), self.way_back(unit)))
        };
        let trials: Vec<_> =
            self.state.on_table().filter(|unit| unit.is_troops()).filter_map(trial).collect();
        for (causes, test, way_back) in trials {
            let unit = test.unit;
            if !causes.is_empty() {
                self.tell_of(unit, Event::Shaken { unit, causes });
            }
            let rules = &self.drill.tables.morale;
            let missed_by = i32::from(rules.needs) - self.roll(test).total;
            match self.state[unit].fleeing {
                true if missed_by <= 0 => self.rally(unit),
                false if missed_by >= rules.flees_by.into() => self.put_to_flight(unit),
                false if missed_by > 0 => self.back_away(unit, way_back),
                _ => {}
            }
        }
    }

    /// The men that a unit has lost in this cycle.
    fn losses<'u>(&self, unit: &'u Unit) -> &'u [Casualty] {
        &unit.band.fallen[self.tally[unit.id].fallen_before..]
    }

    fn shocks(&self, unit: &Unit) -> Vec<Shock> {
        let (retinue, losses) = (self.drill.retinue(unit), self.losses(unit));
        let has_lost = |role: Role| losses.iter().any(|it| retinue.role_of(it.man) == Some(role));
        let near = self.film.bounds(unit.id).grown(self.drill.tables.morale.flight_within);
        // Fugitives are soon gone, so it is enough that they were near at any time.
        let runs_by = |friend: &Unit| {
            let is_near = |frame: usize| {
                let (mine, theirs) = (&self.film[unit.id][frame], &self.film[friend.id][frame]);
                (theirs.shown || !unit.shown)
                    && mine
                        .footprint
                        .within(self.drill.tables.morale.flight_within, &theirs.footprint)
            };
            friend.fleeing && (0..=FRAMES).step_by(FRAMES / 4).any(is_near)
        };
        let others = self.film.units_in(near).map(|other| &self.state[other]);
        let causes = [
            (Shock::TenthLost, 10 * losses.len() >= usize::from(unit.figures) + losses.len()),
            (Shock::LeaderFell, has_lost(Role::Leader)),
            (Shock::BannerFell, has_lost(Role::Banner)),
            (
                Shock::FriendsFlee,
                others.filter(|it| it.on_table() && it.is_friend_to(unit)).any(runs_by),
            ),
        ];
        causes.into_iter().filter_map(|(cause, holds)| holds.then_some(cause)).collect()
    }

    fn morale_test(&self, unit: &Unit) -> Test {
        let (rules, retinue) = (&self.drill.tables.morale, self.drill.retinue(unit));
        let started = self.scenario[unit.id].figures;
        let is_outflanked = unit.band.grips.iter().any(|grip| {
            grip.exposed_face().is_some() && grip.cycles <= self.drill.tables.melee.breaks_after
        });
        let is_bereft = unit.band.fallen.iter().any(|it| retinue.role_of(it.man).is_some());
        let factors = [
            (
                Factor::FelledMore,
                (usize::from(self.tally[unit.id].felled) > self.losses(unit).len()).into(),
            ),
            (Factor::QuarterLost, i32::from(4 * (started - unit.figures) / started)),
            (Factor::LeaderOrBannerLost, is_bereft.into()),
            (Factor::FlankOrRear, is_outflanked.into()),
        ];
        self.spirit_test(Rule::MoraleTest, unit, (&rules.modifiers, rules.needs), factors)
    }

    /// Away from the nearest enemy, one that it is fighting first, or, if another is in the way, as nearly so as it can.
    fn way_back(&self, unit: &Unit) -> Angle {
        let own = unit.footprint();
        let enemies = self.state.enemies_seen_by(unit.side);
        let distance = |it: &Unit| (it.pose.at - unit.pose.at).dot(it.pose.at - unit.pose.at);
        let key = |it: &&Unit| (!unit.fighting.contains(&it.id), distance(it));
        let least = enemies.clone().map(|it| key(&it)).min();
        let nearest = enemies
            .clone()
            .filter(|it| Some(key(it)) == least)
            .min_by_key(|it| own.local(it.pose.at));
        let away = nearest.map_or(unit.pose.facing.opposite(), |enemy| unit.away_from(enemy));
        let stand_off = self.scenario.rules.common.cycle.stand_off;
        let near = Bounds::of(&own.corners()).grown(stand_off);
        let enemies = enemies.filter(|it| it.may_lie_in(near));
        let touching: Vec<_> =
            enemies.map(Unit::footprint).filter(|it| own.within(stand_off, it)).collect();
        let is_open = |way: &Angle| {
            let moved = Footprint::new(
                Pose { at: unit.pose.at + way.step(stand_off), ..unit.pose },
                unit.size,
            );
            touching.iter().all(|enemy| moved.clearance(enemy) > own.clearance(enemy))
        };
        let ways =
            [0, 30, -30, 60, -60, 90, -90].map(|degrees| (away + Angle::degrees(degrees)).normal());
        ways.into_iter().find(is_open).unwrap_or(away)
    }

    /// An engine's crew have nowhere to back to, and stay by it.
    fn back_away(&mut self, id: UnitId, way: Angle) {
        if self.state[id].kind == Kind::Engine {
            return;
        }
        self.state.disengage(id);
        let unit = &mut self.cycle.state[id];
        unit.halt();
        unit.band.mobility.at_speed = None;
        unit.repulsed =
            Some(Repulse { step: way.step(self.drill.speed_backwards(unit)), retreats: false });
        self.tell_of(id, Event::Repulsed { unit: id });
    }

    /// It runs from the next cycle on.
    fn put_to_flight(&mut self, id: UnitId) {
        if self.state[id].kind == Kind::Engine {
            return self.destroy(id, Downfall::GunAbandoned);
        }
        self.state.disengage(id);
        let unit = &mut self.state[id];
        unit.halt();
        (unit.fleeing, unit.formation, unit.band.mobility.at_speed) =
            (true, Formation::Scattered, None);
        self.tell_of(id, Event::Fled { unit: id });
    }

    fn rally(&mut self, unit: UnitId) {
        self.state[unit].fleeing = false;
        self.tell_of(unit, Event::Rallied { unit });
    }
}

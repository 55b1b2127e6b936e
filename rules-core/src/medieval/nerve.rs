//! `nerve.test`: the stage of self-possession.

use super::{Role, Turn};
use crate::geometry::{Bounds, BoxIndex, Length};
use crate::*;

/// A test, and whether the enemy may see it thrown.
struct Trial {
    test: Test,
    betrays_orders: bool,
}

/// Who is where, so that no unit has to go through all the others.
struct Field {
    /// All on the table, by the ground round each.
    units: BoxIndex,
    /// The horse of either side that are free to attack, by the ground within their reach.
    horse: BoxIndex,
}

impl Turn<'_> {
    pub(super) fn self_possession(&mut self) {
        self.stage = Stage::SelfPossession;
        let free =
            self.units_where(|unit| unit.is_troops() && self.state.takes_orders(unit).is_ok());
        let units = self.state.units.iter();
        let horse = |unit: &Unit| {
            let is_free =
                unit.shown && unit.kind.is_horse() && free.binary_search(&unit.id).is_ok();
            is_free.then(|| self.within_reach(unit))
        };
        let reaches: Vec<_> = units.clone().map(horse).collect();
        let field = Field {
            units: BoxIndex::new(units.map(|unit| unit.on_table().then(|| unit.surroundings()))),
            horse: BoxIndex::new(reaches.iter().copied()),
        };
        let trials: Vec<_> =
            free.iter().filter_map(|&unit| self.trial(&self.state[unit], &field)).collect();
        let restless: Vec<_> =
            free.iter().filter_map(|&unit| self.temptations(&self.state[unit], &field)).collect();
        let mut daunted = Vec::new();
        for Trial { test, betrays_orders } in trials {
            let roll = if betrays_orders { self.roll_in_secret(test) } else { self.roll(test) };
            daunted.extend((!roll.succeeded()).then_some(roll.test.unit));
        }
        for (test, targets) in restless.into_iter().filter(|it| !daunted.contains(&it.0.unit)) {
            let unit = test.unit;
            if !self.roll(test).succeeded()
                && let Some(target) = self.least(targets)
            {
                self.attack_unbidden(unit, target);
                self.tell_of(unit, Event::Impetuous { unit, target });
            }
        }
        for unit in daunted {
            self.daunt(unit);
        }
    }

    fn found_in<'s>(
        &'s self,
        index: &'s BoxIndex,
        bounds: Bounds,
    ) -> impl Iterator<Item = &'s Unit> {
        index.near(bounds).map(|place| &self.state.units[place])
    }

    fn trial(&self, unit: &Unit, field: &Field) -> Option<Trial> {
        let attack = unit.actions.iter().position(|action| action.is_assault());
        let is_threatened = self.found_in(&field.horse, unit.surroundings()).any(|enemy| {
            enemy.side != unit.side && self.could_reach(enemy, unit, Gait::Gallop, field).is_some()
        });
        let purpose =
            if is_threatened { Purpose::FaceHorse } else { attack.map(|_| Purpose::Advance)? };
        let target =
            attack.and_then(|at| self.state.target_of(unit, unit.actions[at].target()?).ok());
        let against_horse = is_threatened || target.is_some_and(|target| target.kind.is_horse());
        let no_spears = against_horse && !unit.kind.is_horse() && !self.drill.arms(unit).is_long();
        let rules = &self.drill.tables.nerve;
        let factors = [(Factor::NoSpears, no_spears.into())];
        let test =
            self.spirit_test(Rule::NerveTest, unit, (&rules.modifiers, rules.needs), factors);
        let betrays_orders = !is_threatened && attack > Some(0);
        Some(Trial { test: Test { purpose: Some(purpose), ..test }, betrays_orders })
    }

    /// Of knights who are told to stand: their test, and each enemy that they could reach.
    fn temptations(&self, unit: &Unit, field: &Field) -> Option<(Test, Vec<(Length, UnitId)>)> {
        let is_restless = self.drill.retinue(unit).kit.knight && !self.drill.only_defends(unit);
        if !is_restless || unit.will_march() {
            return None;
        }
        let reach = self.within_reach(unit);
        let in_reach =
            |enemy: &Unit| Some((self.could_reach(unit, enemy, Gait::Trot, field)?, enemy.id));
        let is_target =
            |it: &&Unit| it.may_lie_in(reach) && self.state.target_of(unit, it.id).is_ok();
        let targets: Vec<_> =
            self.found_in(&field.units, reach).filter(is_target).filter_map(in_reach).collect();
        let rules = &self.drill.tables.nerve;
        let test =
            self.spirit_test(Rule::NerveTest, unit, (&rules.modifiers, rules.to_stay_put), []);
        (!targets.is_empty()).then_some((Test { purpose: Some(Purpose::StayPut), ..test }, targets))
    }

    fn within_reach(&self, unit: &Unit) -> Bounds {
        Bounds::of(&unit.footprint().corners())
            .grown(self.drill.striking_distance(unit, Gait::Gallop))
    }

    /// The gap, if a unit sees an enemy and could close it in this cycle by going straight for him.
    fn could_reach(&self, unit: &Unit, enemy: &Unit, gait: Gait, field: &Field) -> Option<Length> {
        let (mine, theirs) = (unit.footprint(), enemy.footprint());
        let is_within = |gait: Gait| mine.within(self.drill.striking_distance(unit, gait), &theirs);
        (enemy.shown && is_within(gait)).then_some(())?;
        let step = mine.step_to(&theirs);
        let path = Bounds::of(&[unit.pose.at, unit.pose.at + step]).grown(mine.radius());
        let is_in_the_way = |friend: &Unit| {
            friend.may_lie_in(path)
                && friend.is_friend_to(unit)
                && !friend.is_driven()
                && mine.sweeps(step, &friend.footprint())
        };
        let reaches = self.drill.gait_over(unit, step, gait).is_some_and(is_within)
            && !self.found_in(&field.units, path).any(is_in_the_way)
            && self.ground.has_line_to(&self.state, unit, enemy).is_ok();
        reaches.then(|| step.length())
    }

    /// The test with the modifiers that `nerve.test` and `morale.test` share, and these.
    pub(super) fn spirit_test(
        &self,
        rule: Rule,
        unit: &Unit,
        (modifiers, needs): (&Modifiers, u8),
        more: impl IntoIterator<Item = (Factor, i32)>,
    ) -> Test {
        let shared = [
            (Factor::Formed, (unit.formation == Formation::Formed).into()),
            (Factor::CommanderNear, self.has_commander_near(unit).into()),
        ];
        Test {
            origin: Origin::House,
            courage: Some(self.scenario[unit.id].courage.into()),
            modifiers: modifiers.of(shared.into_iter().chain(more)),
            needs: Some(needs.into()),
            ..Test::new(rule, unit.id, Throw::D6)
        }
    }

    fn has_commander_near(&self, unit: &Unit) -> bool {
        let Some(lord) = self.drill.commanders[unit.side].map(|lord| &self.state[lord]) else {
            return false;
        };
        let leader = self.drill.retinue(lord).bearer(Role::Leader);
        lord.on_table()
            && lord.counts_for(unit)
            && !lord.fleeing
            && unit.footprint().within(self.drill.tables.troops.commander_within, &lord.footprint())
            && leader.is_some_and(|him| lord.band.men.contains(&him))
    }

    fn daunt(&mut self, id: UnitId) {
        let unit = &self.state[id];
        let advances = |action: &Action| {
            action.is_assault()
                || action.destination().is_some_and(|to| self.state.is_towards_enemy(unit, to))
        };
        let advances = unit.actions.iter().any(advances);
        self.tally[id].daunted = true;
        self.state[id].break_ranks();
        self.tell_of(id, Event::Daunted { unit: id });
        if advances {
            self.cut_short(id, Reason::Daunted);
        }
    }
}

//! `morale.test`: all that steadies or shakes a unit where it stands.

use super::Turn;
use crate::geometry::{Aspect, Length};
use crate::*;

/// A unit smaller than this sets no bad example.
const BAD_EXAMPLE: u16 = 3;

impl Turn<'_> {
    /// The test with the modifiers that `morale.test` and `charge.entry` share, and these.
    pub(super) fn nerve_test(
        &self,
        rule: Rule,
        unit: &Unit,
        more: impl IntoIterator<Item = (Factor, i32)>,
    ) -> Test {
        let rules = &self.drill.tables.morale;
        let supports = |friend: &Unit| {
            friend.is_firm() && friend.pose.facing.off(unit.pose.facing) <= rules.same_way
        };
        let eyes = || self.ground.eyes(&unit.footprint());
        let runs = |friend: &Unit| {
            friend.figures >= BAD_EXAMPLE
                && (friend.fleeing || self.tally[friend.id].retreat.is_some())
        };
        let is_seen = |friend: &&Unit| {
            self.ground.sight(&eyes(), &self.ground.eyes(&friend.footprint())).is_ok()
        };
        let surroundings = [
            (Factor::GeneralNear, self.has_general_near(unit).into()),
            (Factor::SteepSlope, self.drill.stands_in(unit, Going::Steep).into()),
            (Factor::Supported, self.friends(unit, rules.support_within, supports).count() as i32),
            (Factor::GeneralLost, unit.condition.mourns.into()),
            (
                Factor::FriendsInFlight,
                self.friends(unit, rules.flight_within, runs).filter(is_seen).count() as i32,
            ),
        ];
        let mut modifiers = rules.modifiers.of(surroundings.into_iter().chain(more));
        let enemies = self.state.enemies_seen_by(unit.side).map(|enemy| enemy.footprint().centre());
        let nearest =
            || enemies.min_by_key(|&at| (at.distance(unit.pose.at), unit.footprint().local(at)));
        let enemy = self.ground.may_shelter(&unit.footprint()).then(nearest).flatten();
        let cover = self.cover(unit, enemy, |cover| cover.morale);
        modifiers.extend(cover.and_then(|it| it.modifier(Factor::InCover)));
        let (courage, needs) =
            (Some(self.scenario[unit.id].courage.into()), Some(rules.needs.into()));
        Test { courage, modifiers, needs, ..Test::new(rule, unit.id, Throw::D6) }
    }

    pub(super) fn morale_test(&self, unit: &Unit) -> Test {
        let tally = &self.tally[unit.id];
        let surprises = tally.attacks.iter().filter(|attack| !attack.mutual);
        let is_unready = surprises
            .clone()
            .any(|attack| attack.aspect != Aspect::Front || attack.caught_changing);
        let threats: Vec<_> = self.threats(unit.id).collect();
        let attackers =
            tally.attacks.iter().map(|attack| attack.by).chain(unit.fighting.iter().copied());
        let mut enemies = attackers.map(|enemy| &self.state[enemy]).chain(threats.iter().copied());
        let faces_cavalry =
            unit.formation == Formation::Square && enemies.any(|enemy| enemy.kind.is_cavalry());
        let reach = self.drill.tables.morale.alone_beyond;
        let is_alone = self.friends(unit, reach, Unit::is_firm).next().is_none();
        self.nerve_test(
            Rule::MoraleTest,
            unit,
            [
                (Factor::Attacked, (!is_unready && surprises.count() > 0).into()),
                (Factor::CaughtUnready, is_unready.into()),
                (
                    Factor::UnderFireOrThreat,
                    (tally.under_fire.is_some() || !threats.is_empty()).into(),
                ),
                (Factor::Unsupported, is_alone.into()),
                (Factor::Losses, i32::from(tally.figures_lost / 2)),
                (Factor::WonMelee, tally.won_melee.into()),
                (Factor::SquareAgainstCavalry, faces_cavalry.into()),
            ],
        )
    }

    fn friends<'s>(
        &'s self,
        unit: &'s Unit,
        reach: Length,
        counts: impl Fn(&Unit) -> bool,
    ) -> impl Iterator<Item = &'s Unit> {
        let (footprint, friends) = (unit.footprint(), self.state.friends_of(unit));
        friends.filter(move |it| counts(it) && footprint.within(reach, &it.footprint()))
    }

    /// `morale.waver`: the enemies that face a unit within their charge move, but for those already
    /// at grips with it.
    pub(super) fn threats(&self, id: UnitId) -> impl Iterator<Item = &Unit> {
        let (unit, arc) = (&self.state[id], self.drill.tables.charge.arc);
        let mine = unit.footprint();
        let has_attacked = move |one: UnitId, other: UnitId| {
            self.tally[other].attacks.iter().any(|attack| attack.by == one)
        };
        self.state.enemies_seen_by(unit.side).filter(move |enemy| {
            let theirs = enemy.footprint();
            unit.shown
                && !(enemy.kind.is_battery()
                    || enemy.is_driven()
                    || enemy.in_melee()
                    || enemy.faces_all_round())
                && theirs.within(self.drill.threat_reach(enemy), &mine)
                && !(has_attacked(enemy.id, id) || has_attacked(id, enemy.id))
                && theirs.has_in_arc(arc, &mine)
                && self.ground.has_line_to(&self.state, enemy, unit).is_ok()
        })
    }
}

impl Unit {
    /// Steady and formed: such a friend gives heart.
    fn is_firm(&self) -> bool {
        self.is_formed() && !self.is_disordered()
    }
}

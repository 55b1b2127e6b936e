//! `fire.hit` and `fire.loss`: the dice of a volley.

use super::aim::Volley;
use crate::geometry::{Length, Segment};
use crate::napoleonic::{Class, Turn};
use crate::*;

/// Ranks that stand no farther apart than this are a deep target.
const DEEP_WITHIN: Length = Length::cm(3);

impl Turn<'_> {
    pub(super) fn hit_test(&self, volley: Volley) -> Test {
        let Volley { unit, target, weapon, zone, .. } = volley;
        let class = self.scenario[unit].class;
        let modifiers = self.drill.tables.fire.hit.of([
            (Factor::GoodClass, (class == Class::A).into()),
            (Factor::PoorClass, class.is_poor().into()),
            (Factor::Shell, (weapon == Weapon::Shell).into()),
            (Factor::StationaryTarget, (weapon.is_artillery() && !self.film.moved(target)).into()),
        ]);
        Test { modifiers, needs: Some(zone.into()), ..volley.test(Rule::FireHit, Throw::D6) }
    }

    pub(super) fn loss_test(&self, volley: Volley) -> Test {
        let Volley { unit, target, weapon, zone, .. } = volley;
        let (fire, firer, victim) =
            (&self.drill.tables.fire, &self.state[unit], &self.state[target]);
        let cover = self.cover(
            victim,
            Some(firer.pose.at),
            match weapon {
                Weapon::Musket
                | Weapon::Carbine
                | Weapon::Bow
                | Weapon::Crossbow
                | Weapon::Handgun => |cover| cover.muskets,
                Weapon::Canister => |cover| cover.canister,
                Weapon::Shot => |cover| cover.shot,
                Weapon::Shell => |cover| cover.shell,
            },
        );
        let is_high = self.ground.height(&victim.footprint()) > 0;
        let row = fire.loss.of(victim.kind, victim.formation);
        let (table, needs) = if weapon.is_artillery() {
            (&fire.guns, row.guns)
        } else {
            (&fire.muskets, row.muskets)
        };
        // Each table has figures for its own factors only.
        let mut modifiers = table.of([
            (
                Factor::ShellInTheOpen,
                (weapon == Weapon::Shell && cover.is_none() && !is_high).into(),
            ),
            (Factor::TargetOnHeight, (weapon != Weapon::Shell && is_high).into()),
            (
                Factor::DeepOrEnfiladed,
                (weapon.is_artillery() && self.is_deep_or_enfiladed(victim, firer)).into(),
            ),
            (Factor::OpenOrder, (firer.formation == Formation::Open).into()),
            (Factor::UnderFire, self.tally[unit].under_fire.is_some().into()),
            (Factor::GunnersLost, (self.scenario[unit].figures - firer.figures).into()),
            (Factor::Wavering, firer.wavering.into()),
            (Factor::Disordered, (firer.condition.reforming > 0 && !firer.wavering).into()),
            (Factor::Tired, (firer.condition.cycles_firing >= fire.tires_after).into()),
        ]);
        modifiers.extend(cover.and_then(|it| it.modifier(Factor::TargetInCover)));
        let needs = Some(needs[usize::from(zone) - 1].into());
        Test {
            modifiers,
            needs,
            origin: Origin::House,
            ..volley.test(Rule::FireLoss, Throw::TwoD6)
        }
    }

    fn is_deep_or_enfiladed(&self, target: &Unit, firer: &Unit) -> bool {
        let footprint = target.footprint();
        let from = footprint.local(firer.pose.at) - footprint.local(footprint.centre());
        match target.formation {
            Formation::Column | Formation::MarchColumn | Formation::Square => true,
            Formation::Line => from.y.abs() <= from.x.abs() || self.has_second_rank(target),
            _ => false,
        }
    }

    /// Whether a formed friend stands close before or behind a line's centre, and not beside it.
    fn has_second_rank(&self, line: &Unit) -> bool {
        let (own, beyond) = (line.footprint(), DEEP_WITHIN * 2);
        let [ahead, behind] =
            [beyond, -own.size.depth - beyond].map(|it| own.world(Length::ZERO, it));
        let mut friends =
            self.state.friends_of(line).filter(|it| it.is_formed()).map(Unit::footprint);
        friends.any(|it| own.within(DEEP_WITHIN, &it) && it.is_cut_by(Segment::new(ahead, behind)))
    }
}

impl Spell {
    /// `fire.duration`: how many loss rolls a hit gets, and how many halves of a figure each one takes.
    pub(crate) fn rolls_and_halves(self, weapon: Weapon) -> (u16, u16) {
        match (weapon, self) {
            (_, Spell::Quarter) => (0, 0),
            (Weapon::Canister, Spell::Half) => (1, 2),
            (Weapon::Canister, Spell::Whole) => (2, 2),
            (_, Spell::Half) => (1, 1),
            (_, Spell::Whole) => (1, 2),
        }
    }
}

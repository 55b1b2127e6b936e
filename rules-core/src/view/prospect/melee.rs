//! The chances of a melee under either book.

use std::cmp::Ordering;

use super::{Trial, rolls};
use crate::*;

impl Trial<'_> {
    pub(super) fn melee(&self, log: &[Witnessed]) -> Vec<Chance> {
        let pair = [(self.unit, Some(self.target)), (self.target, Some(self.unit))];
        let between = |test: &&Test| pair.contains(&(test.unit, test.target));
        let tests = rolls(log).map(|roll| &roll.test);
        let is_blow = |test: &&Test| {
            test.rule == Rule::MeleeFirstStrike || test.purpose == Some(Purpose::KnockDown)
        };
        let blows = Odds::of(tests.clone().filter(between).filter(is_blow));
        let mut chances: Vec<_> = blows.into_iter().map(|odds| Chance::Blows { odds }).collect();
        chances.extend(self.combat(log));
        chances.extend(self.duel(tests.filter(between).filter(|it| it.rule == Rule::MeleeDuel)));
        chances
    }

    /// The largest unit of each side throws for it, and that may be neither of the two.
    fn combat(&self, log: &[Witnessed]) -> Option<Chance> {
        let Book::Napoleonic(tables) = &self.ground.scenario.rules.book else { return None };
        let foes = |id: UnitId| {
            let met = log.iter().filter_map(move |witnessed| match witnessed.entry.event {
                Event::Contact { unit, target, .. } if unit == id => Some(target),
                Event::Contact { unit, target, .. } if target == id => Some(unit),
                _ => None,
            });
            met.chain(self.state[id].fighting.iter().copied())
        };
        let combat = rolls(log).map(|it| &it.test).filter(|it| it.rule == Rule::MeleeCombat);
        foes(self.unit).find(|&foe| foe == self.target)?;
        let ours = combat.clone().find(|it| foes(self.target).any(|foe| foe == it.unit))?;
        let theirs = combat.clone().find(|it| Some(it.unit) == ours.target)?;
        let (beaten, routed) = (tables.melee.beaten_by.into(), tables.melee.routed_by.into());
        let mut chances = MeleeChances::default();
        for margin in margins(ours, theirs) {
            *match margin {
                _ if margin >= routed => &mut chances.routs,
                _ if margin >= beaten => &mut chances.beats,
                _ if -margin >= routed => &mut chances.routed,
                _ if -margin >= beaten => &mut chances.beaten,
                _ => &mut chances.even,
            } += 1;
        }
        Some(Chance::Melee { ours: ours.clone(), theirs: theirs.clone(), in_1296: chances })
    }

    /// The two rolls of a throw are told together. One in which a man only holds is left out.
    fn duel<'t>(&self, tests: impl Iterator<Item = &'t Test>) -> Option<Chance> {
        let tests: Vec<_> = tests.collect();
        let throws = tests.as_chunks().0.iter().map(|&[one, other]| match one.unit == self.unit {
            true => (one, other),
            false => (other, one),
        });
        let throws: Vec<_> = throws.filter(|it| it.0.purpose.or(it.1.purpose).is_none()).collect();
        let commonest = |throw: &&(&Test, &Test)| throws.iter().filter(|it| it == throw).count();
        let &(ours, theirs) = throws.iter().max_by_key(commonest)?;
        let mut chances = DuelChances::default();
        for margin in margins(ours, theirs) {
            *match margin.cmp(&0) {
                Ordering::Greater => &mut chances.won,
                Ordering::Equal => &mut chances.tied,
                Ordering::Less => &mut chances.lost,
            } += 1;
        }
        Some(Chance::Duel { ours: ours.clone(), theirs: theirs.clone(), in_36: chances })
    }
}

/// By how much one test beats the other, for every way that their dice can fall.
fn margins(ours: &Test, theirs: &Test) -> Vec<i32> {
    let totals = |test: &Test| -> Vec<i32> {
        let dice = test.throw.dice();
        let throws = (1..=6).flat_map(|second| (1..=6).map(move |first| [first, second]));
        throws.take(6_usize.pow(dice as u32)).map(|faces| test.total(&faces[..dice])).collect()
    };
    let theirs = totals(theirs);
    totals(ours).into_iter().flat_map(|ours| theirs.iter().map(move |it| ours - it)).collect()
}

//! `melee.combat`: the melee stage.

use std::cmp::Reverse;

use super::Turn;
use super::turn::Retreat;
use crate::geometry::Aspect;
use crate::*;

/// One side of a melee.
struct Party {
    units: Vec<UnitId>,
    /// Its largest unit, which throws for it and takes its losses.
    lead: UnitId,
}

impl Turn<'_> {
    pub(super) fn melee(&mut self) {
        self.stage = Stage::Melee;
        self.scatter_the_wavering();
        let melees: Vec<_> =
            self.melees().into_iter().filter_map(|units| self.parties(&units)).collect();
        let tests: Vec<_> = melees
            .iter()
            .map(|[one, other]| [self.combat(one, other), self.combat(other, one)])
            .collect();
        for ([one, other], tests) in melees.iter().zip(tests) {
            let [first, second] = tests.map(|test| self.roll(test).total);
            let (winner, loser) = if first >= second { (one, other) } else { (other, one) };
            self.settle(winner, loser, first.abs_diff(second).min(u8::MAX.into()) as u8);
        }
        self.follow_hosts();
    }

    /// `morale.effects`: a unit that was wavering at contact flees before any melee.
    fn scatter_the_wavering(&mut self) {
        for id in self.units_where(|unit| unit.wavering && !self.tally[unit.id].attacks.is_empty())
        {
            let was_fleeing = self.state[id].fleeing;
            self.put_to_flight(id);
            if was_fleeing {
                self.lose(id, 2 * u16::from(self.drill.tables.melee.caught_fleeing_loses));
            }
        }
    }

    /// Each group of units that are linked by fighting.
    fn melees(&self) -> Vec<Vec<UnitId>> {
        let mut melees: Vec<Vec<UnitId>> = Vec::new();
        for id in self.units_where(Unit::in_melee) {
            let linked = melees.extract_if(.., |melee| {
                melee.iter().any(|other| self.state[id].fighting.contains(other))
            });
            let joined = linked.flatten().chain([id]).collect();
            melees.push(joined);
        }
        melees
    }

    fn parties(&mut self, melee: &[UnitId]) -> Option<[Party; 2]> {
        let [blue, red] = Side::BOTH.map(|side| {
            let units: Vec<_> =
                melee.iter().copied().filter(|&unit| self.state[unit].side == side).collect();
            let largest = |&unit: &UnitId| {
                (Reverse((self.state[unit].figures, self.scenario[unit].courage)), unit)
            };
            let lead = self.cycle.least(units.iter().map(largest).collect())?;
            Some(Party { units, lead })
        });
        Some([blue?, red?])
    }

    fn units<'p>(&'p self, party: &'p Party) -> impl Iterator<Item = &'p Unit> + Clone {
        party.units.iter().map(|&unit| &self.state[unit])
    }

    fn combat(&self, us: &Party, them: &Party) -> Test {
        let (lead, foe) = (&self.state[us.lead], &self.state[them.lead]);
        let cover = |unit: &Unit, enemy: &Unit| {
            let cover = self.cover(unit, Some(enemy.footprint().centre()), |cover| cover.melee);
            cover?.modifier(Factor::InCover).filter(|_| !self.has_charged_home(unit))
        };
        let is_uphill = |unit: &Unit| {
            self.drill.stands_in(foe, Going::Steep)
                && self.ground.height(&foe.footprint())
                    > self.ground.height(&self.film[unit.id][0].footprint)
        };
        let chargers =
            self.units(us).filter(|unit| self.has_charged_home(unit) && !is_uphill(unit));
        let is_proper = |unit: &Unit| {
            self.tally[unit.id].charge.is_some_and(|charge| charge.manner == Manner::Proper)
        };
        let has_horse = |party: &Party| self.units(party).any(|unit| unit.kind.is_cavalry());
        let weight = self.units(us).map(|unit| {
            i32::from(unit.kind == Kind::MediumCavalry)
                + 2 * i32::from(unit.kind == Kind::HeavyCavalry)
        });
        let attacks = &self.tally[us.lead].attacks;
        let is_steady_line = lead.formation == Formation::Line
            && !lead.wavering
            && !attacks.is_empty()
            && attacks
                .iter()
                .all(|attack| attack.aspect == Aspect::Front && !attack.caught_changing);
        let mut struck = them.units.iter().flat_map(|&unit| &self.tally[unit].attacks);
        let [ours, theirs] = [us, them]
            .map(|party| self.units(party).map(|unit| i32::from(unit.figures)).sum::<i32>());
        let is_exposed = !foe.kind.is_cavalry()
            && foe.formation != Formation::Square
            && cover(foe, lead).is_none();
        let mut modifiers = self.drill.tables.melee.modifiers.of([
            (Factor::Charging, chargers.clone().next().is_some().into()),
            (
                Factor::ProperCavalryCharge,
                chargers.clone().any(|unit| unit.kind.is_cavalry() && is_proper(unit)).into(),
            ),
            (Factor::WeightOfHorse, weight.max().filter(|_| has_horse(them)).unwrap_or(0)),
            (Factor::CavalryAgainstFoot, (has_horse(us) && is_exposed).into()),
            (
                Factor::SquareAgainstCavalry,
                (lead.formation == Formation::Square && has_horse(them)).into(),
            ),
            (Factor::SteadyLine, is_steady_line.into()),
            (
                Factor::FlankOrRear,
                struck
                    .any(|attack| attack.aspect != Aspect::Front && us.units.contains(&attack.by))
                    .into(),
            ),
            (Factor::Numbers, i32::from(2 * ours >= 3 * theirs) + i32::from(ours >= 2 * theirs)),
            (
                Factor::GeneralAttached,
                us.units
                    .iter()
                    .flat_map(|&unit| self.generals_with(unit))
                    .any(|it| self.has_influence(it))
                    .into(),
            ),
            (Factor::Disordered, lead.is_disordered().into()),
            (
                Factor::OpenOrderOrGunners,
                (!lead.is_formed() && !self.drill.closes_up(lead, foe)).into(),
            ),
        ]);
        modifiers.extend(cover(lead, foe));
        let courage = Some(self.scenario[us.lead].courage.into());
        Test {
            target: Some(them.lead),
            courage,
            modifiers,
            ..Test::new(Rule::MeleeCombat, us.lead, Throw::TwoD6)
        }
    }

    fn has_charged_home(&self, unit: &Unit) -> bool {
        self.tally[unit.id].charge.is_some_and(|charge| charge.reached)
    }

    fn settle(&mut self, winner: &Party, loser: &Party, margin: u8) {
        let rules = &self.drill.tables.melee;
        let (result, figures) = match margin {
            _ if margin >= rules.routed_by => (MeleeResult::Routed, rules.routed_loses),
            _ if margin >= rules.beaten_by => (MeleeResult::Beaten, rules.beaten_loses),
            _ => (MeleeResult::Even, 0),
        };
        self.tell(
            Audience::All,
            Event::Fought { unit: winner.lead, other: loser.lead, margin, result },
        );
        for &unit in winner.units.iter().chain(&loser.units) {
            self.cycle.state[unit].disorder(self.drill.tables.r#move.reform.melee);
        }
        if result == MeleeResult::Even {
            self.break_off(winner, loser);
            self.break_off(loser, winner);
            self.lose(winner.lead, 1);
            self.lose(loser.lead, 1);
            return;
        }
        for &unit in &winner.units {
            self.tally[unit].won_melee = true;
        }
        for &unit in &loser.units {
            self.risk_generals_with(unit, false);
            self.repulse(unit, winner.lead, true);
        }
        self.lose(loser.lead, 2 * u16::from(figures));
        for unit in self.units_where(|unit| loser.units.contains(&unit.id)) {
            match result {
                MeleeResult::Routed if self.state[unit].kind.is_battery() => {
                    self.destroy(unit, Downfall::GunsTaken)
                }
                MeleeResult::Routed => self.put_to_flight(unit),
                _ => self.tell_of(unit, Event::Repulsed { unit }),
            }
        }
    }

    /// Cavalry that has not broken infantry at once withdraws.
    fn break_off(&mut self, us: &Party, them: &Party) {
        if !self.state[them.lead].kind.is_infantry() {
            return;
        }
        for unit in self.units_where(|unit| us.units.contains(&unit.id) && unit.kind.is_cavalry()) {
            for enemy in self.state[unit].fighting.clone() {
                self.tally[enemy].won_melee = true;
            }
            self.repulse(unit, them.lead, false);
            self.tell_of(unit, Event::Repulsed { unit });
        }
    }

    /// It falls back one move in the next cycle, but a retreat counts for morale in this one.
    fn repulse(&mut self, id: UnitId, enemy: UnitId, retreats: bool) {
        self.drill.turn_out(&mut self.cycle.state[id]);
        let unit = &self.state[id];
        let enemy = if let [only] = unit.fighting[..] { only } else { enemy };
        let distance = self.drill.speed(unit, Gait::Ordinary);
        let step = unit.away_from(&self.state[enemy]).step(if retreats {
            distance
        } else {
            distance.half()
        });
        self.state[id].repulsed = Some(Repulse { step, retreats });
        if retreats {
            self.tally[id].retreat.get_or_insert(Retreat::default());
        }
        self.state.disengage(id);
    }
}

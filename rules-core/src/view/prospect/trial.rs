//! The imagined table on which one unit's attack is tried.

use super::super::check::objections;
use super::super::preview::bar;
use crate::table::book::by_the_book;
use crate::table::cycle::Cycle;
use crate::table::ground::Ground;
use crate::table::turn::Turn;
use crate::*;

/// An attack that takes longer to arrive has no odds worth stating.
const MOST_LATER_CYCLES: u8 = 4;

pub(super) struct Trial<'a> {
    pub ground: Ground<'a>,
    /// With the side's orders given.
    pub state: State,
    pub unit: UnitId,
    pub target: UnitId,
}

/// Dice that all show the face which their roll is given.
struct Loaded<F>(F);

impl<F: Fn(Address) -> u8> Dice for Loaded<F> {
    fn throw(&mut self, address: Address, faces: &mut [u8]) {
        faces.fill(self.0(address));
    }
}

impl<'a> Trial<'a> {
    pub fn new(
        scenario: &'a Scenario,
        view: &View,
        orders: &[Order],
        unit: UnitId,
        target: UnitId,
    ) -> Result<Self, Bar> {
        let refuse = |reason: Reason| scenario.bar(reason);
        let side = scenario.muster.get(unit.index()).ok_or(refuse(Reason::NotYourUnit))?.side;
        let (view, ground) = (view.of_side(scenario, side), Ground::new(scenario));
        let mut state = by_the_book!(&ground, |drill| view.guess(drill));
        state.outcome.is_none().or(Reason::BattleOver).map_err(refuse)?;
        (!state.is_deploying()).or(Reason::NotAtDeployment).map_err(refuse)?;
        state[unit].on_table().or(Reason::NotOnTable).map_err(refuse)?;
        state.target_of(&state[unit], target).map_err(refuse)?;
        let found = by_the_book!(&ground, |drill| objections(drill, &state, Some(side), orders));
        if let Some(objection) = found.iter().find(|it| it.unit == unit) {
            return Err(objection.bar);
        }
        for enemy in state.units.iter_mut().filter(|it| it.side != side) {
            enemy.standing.hold_fire = true;
        }
        let mut orders = orders.to_vec();
        orders.retain(|order| found.iter().all(|it| it.unit != order.unit));
        let mut dice = Loaded(|_: Address| 6);
        let mut cycle = Cycle::new(&ground, state, &mut dice);
        cycle.give(side, &orders);
        let state = cycle.state;
        Ok(Self { ground, state, unit, target })
    }

    pub fn fight_with(&self, face: impl Fn(Address) -> u8) -> (State, Vec<Witnessed>) {
        let mut dice = Loaded(face);
        let cycle = Cycle::new(&self.ground, self.state.clone(), &mut dice);
        by_the_book!(&self.ground, |drill| {
            let mut turn = Turn::new(drill, cycle);
            turn.fight();
            (turn.cycle.state, turn.cycle.log)
        })
    }

    /// Every test of nerve is passed, and every blow fails, so that nobody falls who need not.
    fn fight_harmlessly(&self) -> (State, Vec<Witnessed>) {
        use Rule::*;
        self.fight_with(|address| match address.rule {
            FireHit | GunsEffect | GunsCanister | GunsEquipment | ShootVolley
            | MeleeFirstStrike | MeleeCollision => 1,
            _ => 6,
        })
    }

    /// Goes on to the cycle in which the unit's order takes effect, and gives that cycle's log.
    pub fn advance(&mut self) -> (u8, Vec<Witnessed>) {
        let mut later = 0;
        loop {
            let (after, log) = self.fight_harmlessly();
            let aims = |action: &Action| action.target() == Some(self.target);
            let fires = |witnessed: &Witnessed| match witnessed.entry.event {
                Event::Fired { unit, target, .. } | Event::Volley { unit, target, .. } => {
                    (unit, target) == (self.unit, self.target)
                }
                _ => false,
            };
            let is_on_its_way = after[self.unit].actions.iter().any(aims)
                && !log.iter().any(fires)
                && bar(&log, self.unit).is_none();
            if !is_on_its_way || later == MOST_LATER_CYCLES {
                return (later, log);
            }
            (self.state, later) = (State { cycle: after.cycle + 1, ..after }, later + 1);
        }
    }
}

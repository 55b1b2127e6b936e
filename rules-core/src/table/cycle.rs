//! A cycle being resolved: its state so far, its dice and its log.

use std::collections::BTreeMap;

use super::ground::Ground;
use crate::*;

/// A tie that survives this many throws is left as it lies. Fair dice get there once in 10^12.
const MOST_THROWS_IN_A_LOT: u8 = 16;

pub(crate) struct Cycle<'a> {
    pub scenario: &'a Scenario,
    pub ground: &'a Ground<'a>,
    pub state: State,
    pub stage: Stage,
    pub tick: Tick,
    pub log: Vec<Witnessed>,
    dice: &'a mut dyn Dice,
    /// Sealed rolls are counted apart, or the index of an open one would betray them.
    thrown: BTreeMap<(UnitId, Rule, bool), u16>,
    /// A unit's die serves every lot of the cycle, so it does not matter which is drawn first.
    lots: BTreeMap<(UnitId, Rule, bool, u8), i32>,
}

impl<'a> Cycle<'a> {
    pub fn new(ground: &'a Ground<'a>, state: State, dice: &'a mut dyn Dice) -> Self {
        let stage = if state.is_deploying() { Stage::Deployment } else { Stage::Command };
        let (log, thrown, lots) = Default::default();
        Self { scenario: ground.scenario, ground, state, stage, tick: 0, log, dice, thrown, lots }
    }

    /// Another cycle from where this one has come to, with the same dice.
    pub fn again(self) -> Self {
        Self::new(self.ground, self.state, self.dice)
    }

    pub fn tell(&mut self, audience: Audience, event: Event) {
        self.tell_at(self.tick, audience, event);
    }

    pub fn tell_at(&mut self, tick: Tick, audience: Audience, event: Event) {
        self.log.push(Witnessed { audience, entry: Entry { stage: self.stage, tick, event } });
    }

    /// Tells all who see this unit.
    pub fn tell_of(&mut self, unit: UnitId, event: Event) {
        let Unit { shown, side, .. } = self.state[unit];
        self.tell(if shown { Audience::All } else { Audience::Only(side) }, event);
    }

    pub fn tell_owner(&mut self, unit: UnitId, event: Event) {
        self.tell(Audience::Only(self.state[unit].side), event);
    }

    /// Drops the rest of a unit's order, and tells its owner why.
    pub fn cut_short(&mut self, unit: UnitId, reason: Reason) {
        self.state[unit].halt();
        self.tell_owner(unit, Event::CutShort { unit, bar: self.scenario.bar(reason) });
    }

    /// Throws in the open if the enemy sees the unit, and under seal if not.
    pub fn roll(&mut self, test: Test) -> &Roll {
        let sealed = !self.state[test.unit].shown;
        self.throw(test, sealed)
    }

    /// For a roll that the enemy must not know of, even if he sees the unit.
    pub fn roll_in_secret(&mut self, test: Test) -> &Roll {
        self.throw(test, true)
    }

    /// Throws in the open for a unit that is seen, and leaves the telling to the caller.
    pub fn cast(&mut self, test: Test) -> Roll {
        self.cast_under(test, false)
    }

    fn throw(&mut self, test: Test, sealed: bool) -> &Roll {
        let roll = self.cast_under(test, sealed);
        let audience =
            if sealed { Audience::Only(self.state[roll.test.unit].side) } else { Audience::All };
        self.tell(audience, Event::Rolled { roll });
        match self.log.last().map(|told| &told.entry.event) {
            Some(Event::Rolled { roll }) => roll,
            _ => unreachable!("the roll has just been told"),
        }
    }

    fn cast_under(&mut self, test: Test, sealed: bool) -> Roll {
        let thrown = self.thrown.entry((test.unit, test.rule, sealed)).or_default();
        let faces = vec![1; test.throw.dice()];
        let mut roll = Roll { index: *thrown, sealed, faces, total: 0, man: None, foe: None, test };
        *thrown += 1;
        self.dice.throw(roll.address(), &mut roll.faces);
        roll.total = roll.test.total(&roll.faces);
        roll
    }

    /// `cycle.lot`: sorts units by a key, least first. Those that tie throw dice, highest first.
    pub fn rank<K: Ord>(&mut self, rule: Rule, mut units: Vec<(K, UnitId)>) -> Vec<UnitId> {
        units.sort();
        let ties = units.chunk_by(|one, other| one.0 == other.0);
        ties.flat_map(|tie| self.lot(rule, tie.iter().map(|tied| tied.1).collect(), 0)).collect()
    }

    /// The unit with the least key, by lot among any that share it.
    pub fn least<K: Ord + Copy>(&mut self, mut units: Vec<(K, UnitId)>) -> Option<UnitId> {
        let least = units.iter().map(|unit| unit.0).min()?;
        units.retain(|unit| unit.0 == least);
        self.rank(Rule::CycleLot, units).first().copied()
    }

    fn lot(&mut self, rule: Rule, units: Vec<UnitId>, throws: u8) -> Vec<UnitId> {
        if units.len() < 2 || throws == MOST_THROWS_IN_A_LOT {
            return units;
        }
        // Only a lot that settles something in plain view is thrown there.
        let sealed = rule != Rule::CycleLot || units.iter().any(|&unit| !self.state[unit].shown);
        let throw = |unit: UnitId| {
            let known = self.lots.get(&(unit, rule, sealed, throws)).copied();
            let total =
                known.unwrap_or_else(|| self.throw(Test::new(rule, unit, Throw::D6), sealed).total);
            self.lots.insert((unit, rule, sealed, throws), total);
            (-total, unit)
        };
        let mut thrown: Vec<_> = units.into_iter().map(throw).collect();
        thrown.sort();
        let ties = thrown.chunk_by(|one, other| one.0 == other.0);
        ties.flat_map(|tie| self.lot(rule, tie.iter().map(|tied| tied.1).collect(), throws + 1))
            .collect()
    }

    /// Those on the table of which something holds.
    pub fn units_where(&self, holds: impl Fn(&Unit) -> bool) -> Vec<UnitId> {
        self.state.on_table().filter(|unit| holds(unit)).map(|unit| unit.id).collect()
    }

    /// `cycle.orders`: replaces each unit's order and standing instructions.
    pub fn give(&mut self, side: Side, orders: &[Order]) {
        for order in orders {
            if self.state.of_side(side, order.unit).is_none() {
                continue;
            }
            let unit = &mut self.state[order.unit];
            unit.standing = order.standing.unwrap_or(unit.standing);
            let Some(actions) = &order.actions else { continue };
            // Repeating an order loses none of the progress made with it.
            if actions.first() != unit.actions.first() {
                unit.drop_route();
            }
            unit.actions = actions.iter().copied().take(MOST_ACTIONS).collect();
        }
    }
}

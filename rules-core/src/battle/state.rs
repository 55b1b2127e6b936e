use std::ops::{Index, IndexMut};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Amendments, Side, Sides, Unit, UnitId, Veil, is_default};
use crate::Marker;

/// The whole truth about a battle between two cycles.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct State {
    /// The cycle that orders are written for; 0 is deployment. Once it is over, the last one fought.
    pub cycle: u16,
    /// In the order of the scenario's muster.
    pub units: Vec<Unit>,
    /// Who holds each of the scenario's objectives.
    pub holders: Vec<Option<Side>>,
    pub markers_named: Sides<u32>,
    pub outcome: Option<Outcome>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub amendments: Amendments,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub veils: Vec<Veil>,
    /// Only in a state that a side imagines: the enemy's markers, whose units it cannot know.
    #[serde(skip)]
    pub markers: Vec<Marker>,
}

/// A state with only those units that differ from the state before it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Change(State);

impl State {
    pub fn change_from(&self, before: &Self) -> Change {
        let changed = |unit: &&Unit| before.units.get(unit.id.index()) != Some(unit);
        Change(self.with(self.units.iter().filter(changed).cloned().collect()))
    }

    /// Steps on without running any rule. Nothing comes of a change that names an unknown unit,
    /// unless the umpire has added it.
    pub fn changed(&self, Change(change): &Change) -> Option<Self> {
        let mut units = self.units.clone();
        for unit in &change.units {
            if unit.id.index() == units.len() && change.amendments.of(unit.id).is_some() {
                units.push(unit.clone());
            } else {
                *units.get_mut(unit.id.index())? = unit.clone();
            }
        }
        Some(change.with(units))
    }

    fn with(&self, units: Vec<Unit>) -> Self {
        let (holders, amendments, veils) =
            (self.holders.clone(), self.amendments.clone(), self.veils.clone());
        Self { units, holders, amendments, veils, markers: Vec::new(), ..*self }
    }

    pub fn ids(&self) -> impl Iterator<Item = UnitId> + use<> {
        (0..self.units.len() as u16).map(UnitId)
    }

    pub fn on_table(&self) -> impl Iterator<Item = &Unit> + Clone {
        self.units.iter().filter(|unit| unit.on_table())
    }

    /// The fighting men on the table that a side can see and are not its own.
    pub fn enemies_seen_by(&self, side: Side) -> impl Iterator<Item = &Unit> + Clone {
        self.on_table().filter(move |unit| unit.side != side && unit.shown && unit.is_troops())
    }

    /// An order may name any number, so this is how an order's units are looked up.
    pub(crate) fn of_side(&self, side: Side, id: UnitId) -> Option<&Unit> {
        self.units.get(id.index()).filter(|unit| unit.side == side)
    }

    pub fn is_deploying(&self) -> bool {
        self.cycle == 0
    }
}

impl Index<UnitId> for State {
    type Output = Unit;
    fn index(&self, id: UnitId) -> &Unit {
        &self.units[id.index()]
    }
}

impl IndexMut<UnitId> for State {
    fn index_mut(&mut self, id: UnitId) -> &mut Unit {
        &mut self.units[id.index()]
    }
}

/// `battle.end`
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Outcome {
    /// Nobody wins a draw.
    pub winner: Option<Side>,
    pub ending: Ending,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    /// Half of an army is lost or fleeing.
    Broken,
    Points,
    /// The loser left the field and saved his survivors.
    Withdrawal,
    Resignation,
    AgreedDraw,
    Ruling,
    /// The loser had left the battle standing, and it was claimed. If both had, nobody wins.
    Claim,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Score {
    /// Points for objectives held.
    pub objectives: u32,
    /// Points for the enemy's figures lost.
    pub enemy_lost: u32,
    /// Points for its own figures brought off the table.
    pub saved: u32,
    /// The figures that the army began with.
    pub strength: u32,
    /// Its figures lost or fleeing. It breaks when they are half its strength.
    pub out_of_action: u32,
}

impl Score {
    pub fn points(&self) -> u32 {
        self.objectives.saturating_add(self.enemy_lost).saturating_add(self.saved)
    }
}

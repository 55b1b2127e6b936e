use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Address, Modifier};
use crate::napoleonic::Part;
use crate::{Origin, Rule, UnitId, is_default};

/// `cycle.dice`: which dice are thrown. All are read from D6 faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Throw {
    D6,
    TwoD6,
    D3,
    Average,
    TwoAverage,
}

impl Throw {
    pub fn dice(self) -> usize {
        match self {
            Self::D6 | Self::D3 | Self::Average => 1,
            Self::TwoD6 | Self::TwoAverage => 2,
        }
    }

    /// What one D6 face counts for.
    pub fn read(self, face: u8) -> i32 {
        let values = match self {
            Self::D6 | Self::TwoD6 => [1, 2, 3, 4, 5, 6],
            Self::D3 => [1, 1, 2, 2, 3, 3],
            Self::Average | Self::TwoAverage => [2, 3, 3, 4, 4, 5],
        };
        values[usize::from(face - 1)]
    }

    pub fn best(self) -> i32 {
        self.read(6) * self.dice() as i32
    }
}

/// A roll before it is made. It can be thrown, or asked its odds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Test {
    pub rule: Rule,
    /// The origin of the dice and of the number needed.
    pub origin: Origin,
    /// The unit that throws.
    pub unit: UnitId,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub target: Option<UnitId>,
    pub throw: Throw,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub courage: Option<i32>,
    pub modifiers: Vec<Modifier>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub zone: Option<u8>,
    /// The total that succeeds, where there is one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub needs: Option<i32>,
    /// For a die that is read off a table: the figures that each of its faces takes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub takes: Option<[u8; 6]>,
    /// For a die that says where a shot falls: the part that each of its faces stands for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub falls_on: Option<[Part; 6]>,
    /// Where one rule has rolls of several kinds.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub purpose: Option<Purpose>,
    /// A natural 6 succeeds, whatever the total.
    #[serde(default, skip_serializing_if = "is_default")]
    pub sure_on_six: bool,
}

/// What a roll would bring about by succeeding.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Purpose {
    /// `nerve.test`
    Advance,
    FaceHorse,
    StayPut,
    /// `shoot.volley`
    Hit,
    Fell,
    /// `melee.collision`: a rider who fails to engage another rides past him.
    KnockDown,
    Engage,
    /// `melee.duel`: the throw of a man who can only survive it, as `melee.hold` says. It has no number to reach.
    Hold,
    /// `melee.fate`: a man who is not killed is wounded, or if he is a beaten knight, captured.
    Kill,
    KillKnight,
}

impl Test {
    pub fn new(rule: Rule, unit: UnitId, throw: Throw) -> Self {
        let (origin, modifiers) = (rule.origin(), Vec::new());
        Self {
            rule,
            origin,
            unit,
            target: None,
            throw,
            courage: None,
            modifiers,
            zone: None,
            needs: None,
            takes: None,
            falls_on: None,
            purpose: None,
            sure_on_six: false,
        }
    }

    /// The sum of the modifiers, without courage.
    pub fn modifier(&self) -> i32 {
        self.modifiers.iter().map(|modifier| modifier.value).sum()
    }

    pub fn total(&self, faces: &[u8]) -> i32 {
        let dice: i32 = faces.iter().map(|&face| self.throw.read(face)).sum();
        dice + self.courage.unwrap_or(0) + self.modifier()
    }

    /// In how many of 36 throws it succeeds.
    pub fn chances_in_36(&self) -> Option<u8> {
        if let Some(takes) = self.takes {
            return Some(6 * takes.iter().filter(|&&figures| figures > 0).count() as u8);
        }
        self.needs?;
        let throws = (1..=6).flat_map(|first| (1..=6).map(move |second| [first, second]));
        Some(throws.filter(|faces| self.succeeds(&faces[..self.throw.dice()])).count() as u8)
    }

    fn succeeds(&self, faces: &[u8]) -> bool {
        self.sure_on_six && faces == [6] || self.needs.is_some_and(|it| self.total(faces) >= it)
    }
}

/// A roll as it fell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Roll {
    pub test: Test,
    /// With the test's rule and unit, the address of its dice.
    pub index: u16,
    /// It can be checked only once the battle is over.
    #[serde(default, skip_serializing_if = "is_default")]
    pub sealed: bool,
    /// The D6 faces, before any is read as a D3 or an average die.
    pub faces: Vec<u8>,
    pub total: i32,
    /// Which of the unit's men threw it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub man: Option<u16>,
    /// At which of the target's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub foe: Option<u16>,
}

impl Roll {
    pub fn address(&self) -> Address {
        Address {
            rule: self.test.rule,
            unit: self.test.unit,
            index: self.index,
            sealed: self.sealed,
        }
    }

    pub fn succeeded(&self) -> bool {
        self.test.sure_on_six && self.faces == [6]
            || self.test.needs.is_some_and(|needs| self.total >= needs)
    }
}

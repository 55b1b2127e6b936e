//! A campaign's dice, which are a battle's under addresses of their own.

use serde::{Deserialize, Serialize};

use super::TroopId;
use crate::KeyedDice;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Purpose {
    /// Which of two equal forces counts as the stronger, on a road and at a place.
    RightOfWay,
    Precedence,
    Escape,
    Recovery,
}

/// No unit throws twice for one purpose in a turn. A force throws as its first unit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roll {
    pub purpose: Purpose,
    pub unit: TroopId,
    pub faces: Vec<u8>,
    /// The face that succeeds, where there is one.
    pub needs: Option<u8>,
}

impl Roll {
    pub fn address(&self) -> String {
        let name = match self.purpose {
            Purpose::RightOfWay => "right-of-way",
            Purpose::Precedence => "precedence",
            Purpose::Escape => "escape",
            Purpose::Recovery => "recovery",
        };
        format!("campaign.{name}/{}/0", self.unit.0)
    }

    /// The faces that these keys give it. The enemy must not work out who has recovered.
    pub fn thrown(&self, dice: &KeyedDice) -> Vec<u8> {
        let mut faces = vec![0; self.faces.len()];
        dice.throw_at(&self.address(), self.purpose == Purpose::Recovery, &mut faces);
        faces
    }

    pub fn successes(&self) -> u16 {
        self.faces.iter().filter(|&&face| self.needs.is_some_and(|it| face >= it)).count() as u16
    }
}

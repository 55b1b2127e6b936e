//! A unit that lasts from battle to battle.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{BattleNumber, Listing, PlaceId, Terms};
use crate::medieval::{Casualty, Man, Role};
use crate::napoleonic::{Baptism, Class};
use crate::{Muster, is_default, limits};

const CLASSES: [Class; 6] = [Class::A, Class::B, Class::C, Class::D, Class::E, Class::F];

/// Every man is accounted for: `figures`, `wounded`, `killed` and `captured` add up to the listed
/// figures and `joined`. A general is one figure.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Troop {
    /// Nowhere: in hand, yet to arrive, or in a battle on a road.
    pub at: Option<PlaceId>,
    /// The open battle that holds it.
    pub battle: Option<BattleNumber>,
    /// Which of its faction's players commands it.
    pub player: u8,
    pub figures: u16,
    pub wounded: u16,
    pub killed: u32,
    pub captured: u32,
    /// Replacements, and what corrections have added or taken.
    #[ts(type = "number")]
    pub joined: i64,
    pub experience: i32,
    pub baptism: Baptism,
    /// Those of a medieval unit's particular men who are not with it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub fallen: Vec<Casualty>,
}

/// Figures lost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(default)]
pub struct Toll {
    pub killed: u16,
    pub wounded: u16,
    pub captured: u16,
}

impl Toll {
    /// Where no rule tells the dead from the wounded, the smaller half are wounded.
    pub fn of(lost: u16) -> Self {
        Self { killed: lost - lost / 2, wounded: lost / 2, captured: 0 }
    }

    pub fn total(self) -> u32 {
        u32::from(self.killed) + u32::from(self.wounded) + u32::from(self.captured)
    }

    /// As much of it as so many figures can bear.
    pub(super) fn within(self, figures: u16) -> Self {
        let killed = self.killed.min(figures);
        let captured = self.captured.min(figures - killed);
        Self { killed, captured, wounded: self.wounded.min(figures - killed - captured) }
    }
}

impl Troop {
    pub(super) fn new(listing: &Listing) -> Self {
        Self {
            at: listing.at.filter(|_| listing.arrives.is_none()),
            battle: None,
            player: listing.seat.player,
            figures: listing.muster.figures,
            wounded: 0,
            killed: 0,
            captured: 0,
            joined: 0,
            experience: 0,
            baptism: listing.muster.baptism,
            fallen: Vec::new(),
        }
    }

    /// All who have ever been on its roll.
    pub fn accounted_for(&self) -> i64 {
        i64::from(self.figures + self.wounded) + i64::from(self.killed) + i64::from(self.captured)
    }

    /// Returns what it did lose, which is never more than it has.
    pub(super) fn suffer(&mut self, toll: Toll) -> Toll {
        let toll = toll.within(self.figures);
        self.figures -= toll.total() as u16;
        self.wounded += toll.wounded;
        self.killed += u32::from(toll.killed);
        self.captured += u32::from(toll.captured);
        toll
    }

    /// Returns those that it did get back. Some of the wounded may be back already.
    pub(super) fn restore(&mut self, toll: Toll) -> Toll {
        let of = |lost: u16, listed: u32| listed.min(lost.into()) as u16;
        let toll = Toll {
            killed: of(toll.killed, self.killed),
            wounded: toll.wounded.min(self.wounded),
            captured: of(toll.captured, self.captured),
        };
        self.figures += toll.total() as u16;
        self.wounded -= toll.wounded;
        self.killed -= u32::from(toll.killed);
        self.captured -= u32::from(toll.captured);
        toll
    }

    /// The unit as it would take the field today.
    pub fn muster(&self, listing: &Listing, terms: Terms) -> Muster {
        let mut muster =
            Muster { figures: self.figures, baptism: self.baptism, ..listing.muster.clone() };
        let earned = self.experience / i32::from(terms.promotion);
        let steadied = |by: i32, range: std::ops::RangeInclusive<i8>| {
            let courage = i32::from(listing.muster.courage) + by;
            courage.clamp((*range.start()).into(), (*range.end()).into()) as i8
        };
        if let Some(retinue) = &mut muster.retinue {
            muster.courage = steadied(earned, limits::SPIRIT);
            for Casualty { man, .. } in &self.fallen {
                if let Some(man) = retinue.men.get_mut(usize::from(*man)) {
                    retinue.commander &= man.role != Some(Role::Leader);
                    *man = Man { name: None, role: man.role, kit: retinue.kit };
                }
            }
            retinue.men.truncate(self.figures.max(1).into());
            retinue.ranks = retinue.ranks.min(self.figures.max(1));
        } else if listing.is_troops() {
            let listed = listing.muster.class as i32;
            let class = (listed - earned).clamp(0, CLASSES.len() as i32 - 1);
            muster.class = CLASSES[class as usize];
            muster.courage = steadied(listed - class, limits::COURAGE);
        }
        muster
    }
}

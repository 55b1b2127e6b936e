//! What came of a battle, wherever it was fought.

use std::collections::BTreeSet;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::campaign::{Refusal, Toll};
use crate::medieval::{Casualty, Fate};
use crate::napoleonic::Baptism;
use crate::{
    Downfall, Event, GeneralFate, Kind, Muster, Place, Scenario, Side, State, Unit, UnitId,
    is_default,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[ts(rename = "BattleReport")]
#[schemars(rename = "BattleReport")]
pub struct Report {
    /// Nobody wins a draw.
    pub winner: Option<Side>,
    /// A unit that is not listed lost nothing.
    pub units: Vec<Return>,
}

/// One unit's line in a report.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[ts(rename = "UnitReturn")]
#[schemars(rename = "UnitReturn")]
pub struct Return {
    /// Its place in the battle's muster.
    pub unit: UnitId,
    pub toll: Toll,
    /// The worst fire that it came under, if that was worse than any before.
    #[serde(default, skip_serializing_if = "is_default")]
    pub baptism: Option<Baptism>,
    /// Which of a medieval unit's particular men are in the toll.
    #[serde(default, skip_serializing_if = "is_default")]
    pub fallen: Vec<Casualty>,
}

impl Return {
    pub fn new(unit: UnitId, toll: Toll) -> Self {
        Self { unit, toll, baptism: None, fallen: Vec::new() }
    }
}

impl Report {
    /// Of a battle as it stands, over or not. Of its events, only those that [`Self::needs`] matter.
    pub fn of(scenario: &Scenario, state: &State, events: &[Event], winner: Option<Side>) -> Self {
        let units = scenario.muster.iter().zip(&state.units).filter(|(_, unit)| unit.is_real());
        let units = units.map(|(listed, unit)| match listed.kind {
            Kind::General => Return::new(unit.id, general(unit, events)),
            _ => troops(listed, unit, events),
        });
        Self {
            winner,
            units: units.filter(|it| *it != Return::new(it.unit, Toll::default())).collect(),
        }
    }

    /// The state does not say how a unit was lost, nor what befell a general who has a successor.
    pub fn needs(event: &Event) -> bool {
        matches!(event, Event::Destroyed { .. } | Event::GeneralRisked { .. })
    }

    /// For a battle that was never fought: each unit of the winner loses a tenth and of the loser a
    /// quarter, or in a draw a sixth, and all have been under fire.
    pub fn adjudicated(scenario: &Scenario, winner: Option<Side>) -> Self {
        let troops = (0..)
            .zip(&scenario.muster)
            .filter(|(_, it)| !matches!(it.kind, Kind::General | Kind::Dummy));
        let line = |(unit, listed): (u16, &Muster)| {
            let share = winner.map_or(6, |winner| if winner == listed.side { 10 } else { 4 });
            let baptism = Some(Baptism::Fire).filter(|&fire| fire > listed.baptism);
            Return {
                baptism,
                ..Return::new(UnitId(unit), Toll::of((listed.figures + share / 2) / share))
            }
        };
        Self { winner, units: troops.map(line).collect() }
    }

    pub(super) fn check(&self, muster: &[&Muster]) -> Result<(), Refusal> {
        let mut seen = BTreeSet::new();
        for &Return { unit, toll, ref fallen, .. } in &self.units {
            let listed = muster.get(unit.index()).filter(|_| seen.insert(unit));
            let listed = listed.ok_or(Refusal::BadReturn { unit })?;
            if toll.total() > listed.figures.into() {
                return Err(Refusal::TooManyLost { unit, lost: toll.total(), had: listed.figures });
            }
            let (mut men, listed) = (BTreeSet::new(), particular_men(listed));
            if !fallen.iter().all(|casualty| casualty.man < listed && men.insert(casualty.man)) {
                return Err(Refusal::NoSuchMan);
            }
        }
        Ok(())
    }
}

fn particular_men(listed: &Muster) -> u16 {
    listed.retinue.as_ref().map_or(0, |retinue| retinue.men.len() as u16)
}

/// The first fate that ended his command is his own, and any later one his successor's.
fn general(general: &Unit, events: &[Event]) -> Toll {
    let toll = |event: &Event| match *event {
        Event::GeneralRisked { unit, fate } if unit == general.id => match fate {
            GeneralFate::Unhurt | GeneralFate::Unhorsed => None,
            GeneralFate::Wounded | GeneralFate::LeavesTheField => {
                Some(Toll { wounded: 1, ..Toll::default() })
            }
            GeneralFate::Captured => Some(Toll { captured: 1, ..Toll::default() }),
            GeneralFate::MortallyWounded => Some(Toll { killed: 1, ..Toll::default() }),
        },
        _ => None,
    };
    let is_gone = general.place == Place::Lost || general.condition.successor;
    events.iter().find_map(toll).filter(|_| is_gone).unwrap_or_default()
}

fn troops(listed: &Muster, unit: &Unit, events: &[Event]) -> Return {
    let left = unit.figures.min(listed.figures);
    let lost = listed.figures - left;
    let mut toll = Toll::of(lost);
    if listed.retinue.is_some() {
        let count =
            |fate: Fate| unit.band.fallen.iter().filter(|it| it.fate == fate).count() as u16;
        toll = Toll { killed: 0, wounded: count(Fate::Wounded), captured: count(Fate::Captured) }
            .within(lost);
        toll.killed = lost - toll.total() as u16;
    }
    let men = particular_men(listed);
    let mut fallen: Vec<_> = unit.band.fallen.iter().copied().filter(|it| it.man < men).collect();
    let downfall = events.iter().rev().find_map(|event| match *event {
        Event::Destroyed { unit: id, fate } if id == unit.id && unit.place == Place::Lost => {
            Some(fate)
        }
        _ => None,
    });
    match downfall {
        Some(Downfall::Surrendered | Downfall::GunsTaken) => {
            toll.captured += left;
            let standing = (0..men).filter(|&man| unit.band.fallen.iter().all(|it| it.man != man));
            fallen.extend(standing.map(|man| Casualty { man, fate: Fate::Captured }));
        }
        // Gunners with no gun are out of action, as the wounded are.
        Some(Downfall::GunSmashed | Downfall::GunAbandoned) => toll.wounded += left,
        Some(Downfall::NoFiguresLeft | Downfall::FledTheTable) | None => {}
    }
    let baptism = Some(unit.condition.baptism).filter(|&now| now > listed.baptism);
    Return { unit: unit.id, toll, baptism, fallen }
}

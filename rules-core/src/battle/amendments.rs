//! What an umpire has changed of the scenario itself, and how much of that the enemy knows.

use std::borrow::Cow;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::napoleonic::{Baptism, Class};
use crate::*;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Amendments {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub weather: Option<Weather>,
    /// The units that he has added or listed anew, in the order of their ids.
    pub muster: Vec<Listing>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Listing {
    pub unit: UnitId,
    pub listed: Muster,
}

/// A unit that the umpire has changed out of its enemy's sight, as the enemy last knew it. It lifts
/// when the unit is next shown.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Veil {
    pub unit: UnitId,
    /// Its amendment, if it had one then.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub listed: Option<Muster>,
    /// What it counted for in the score.
    pub strength: u16,
    pub lost: u16,
}

impl Amendments {
    pub(crate) fn of(&self, unit: UnitId) -> Option<&Muster> {
        self.muster.iter().find(|it| it.unit == unit).map(|it| &it.listed)
    }

    pub(crate) fn list(&mut self, unit: UnitId, listed: Muster) {
        match self.muster.binary_search_by_key(&unit, |it| it.unit) {
            Ok(place) => self.muster[place].listed = listed,
            Err(place) => self.muster.insert(place, Listing { unit, listed }),
        }
    }
}

impl State {
    pub(crate) fn veil(&self, unit: UnitId) -> Option<&Veil> {
        self.veils.iter().find(|veil| veil.unit == unit)
    }

    /// The enemy sees a unit as it is from now on.
    pub(crate) fn unveil(&mut self, unit: UnitId) {
        self[unit].shown = true;
        self.veils.retain(|veil| veil.unit != unit);
    }
}

impl Scenario {
    /// The scenario as the umpire's rulings have left it.
    pub fn amended(&self, amendments: &Amendments) -> Cow<'_, Self> {
        let mut scenario = Cow::Borrowed(self);
        if let Some(weather) = amendments.weather.filter(|&weather| weather != self.weather) {
            scenario.to_mut().weather = weather;
        }
        for Listing { unit, listed } in &amendments.muster {
            let place = unit.index();
            if scenario.muster.get(place) == Some(listed) || place >= 2 * limits::UNITS_A_SIDE {
                continue;
            }
            let muster = &mut scenario.to_mut().muster;
            while muster.len() <= place {
                muster.push(unheard_of(listed.side.enemy(), muster.len()));
            }
            muster[place] = listed.clone();
        }
        scenario
    }

    /// Whether each unit of a state from a file stands in its own place of the amended muster.
    pub fn lists_all(&self, state: &State) -> bool {
        let is_added =
            |id: UnitId| id.index() < 2 * limits::UNITS_A_SIDE && state.amendments.of(id).is_some();
        state.units.iter().enumerate().all(|(place, unit)| {
            unit.id.index() == place && (place < self.muster.len() || is_added(unit.id))
        })
    }

    /// As `validate`, but allowing for what only an umpire can bring about: weather under either
    /// book, and troops that were set down by hand.
    pub fn validate_as_amended(&self) -> Result<(), Vec<Problem>> {
        // Those who began hidden may have been hidden by a fog that has since lifted.
        let weather =
            if self.rulebook == BookName::Medieval { Weather::Fog } else { Weather::Clear };
        let mut plain = Self { weather, ..self.clone() };
        let last = Start::Arrives { pose: Default::default(), cycle: self.cycles.unwrap_or(1) };
        for unit in plain.muster.iter_mut().filter(|unit| unit.kind != Kind::Dummy) {
            unit.start = if unit.start == Start::InHand { last } else { unit.start };
        }
        plain.validate()
    }
}

/// Keeps the place of an added unit that a viewer has not been shown. It never comes on.
fn unheard_of(side: Side, place: usize) -> Muster {
    Muster {
        key: format!("unknown-{place}"),
        name: Text { en: "?".to_owned(), ru: None },
        side,
        kind: Kind::Dummy,
        class: Class::default(),
        courage: 0,
        figures: 0,
        formation: Formation::Line,
        start: Start::InHand,
        calibre: None,
        baptism: Baptism::default(),
        general: None,
        commission: None,
        retinue: None,
    }
}

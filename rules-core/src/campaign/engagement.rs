//! A battle as the campaign knows it. All that can come of it is fixed when it opens, so it does not
//! matter which of a turn's battles ends first.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Campaign, FactionId, Format, PlaceId, RoadId, Seat, TroopId, Verdict};
use crate::{Muster, Side, Sides};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Engagement {
    pub turn: u16,
    pub site: Site,
    pub parties: Sides<Party>,
    /// Red stood there, and blue came to him.
    pub defended: bool,
    /// Who held its place as it opened.
    pub held: Option<FactionId>,
    pub progress: Progress,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "BattleSite")]
#[schemars(rename = "BattleSite")]
pub enum Site {
    Place(PlaceId),
    Road(RoadId),
    /// One of a league's scenarios.
    Fixture(u16),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Progress {
    Open,
    CalledOff,
    Decided(Verdict),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Party {
    /// The one with most figures first. It takes the points and the place.
    pub factions: Vec<FactionId>,
    /// With those that have nobody left to field.
    pub units: Vec<TroopId>,
    pub fielded: Vec<Fielded>,
    /// A league's parties go nowhere.
    pub(super) lines: Option<Lines>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Lines {
    /// The battle's place, or its own end of the road.
    pub stand: PlaceId,
    /// Where it is once it has won.
    pub advance: PlaceId,
    pub retreat: Retreat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Retreat {
    pub to: PlaceId,
    /// It must cut its way out.
    pub blocked: bool,
}

/// A unit as it went into a battle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Fielded {
    pub unit: TroopId,
    pub seat: Seat,
    pub muster: Muster,
}

impl Engagement {
    pub fn is_open(&self) -> bool {
        self.progress == Progress::Open
    }

    pub fn verdict(&self) -> Option<&Verdict> {
        if let Progress::Decided(verdict) = &self.progress { Some(verdict) } else { None }
    }

    pub fn factions(&self) -> Vec<FactionId> {
        [&self.parties.blue.factions[..], &self.parties.red.factions].concat()
    }

    /// Each with its side, in the order of the battle's muster.
    pub(super) fn fielded(&self) -> impl Iterator<Item = (Side, &Fielded)> {
        let of = |side: Side| self.parties[side].fielded.iter().map(move |it| (side, it));
        Side::BOTH.into_iter().flat_map(of)
    }

    /// The battle's muster, before anyone is given a place.
    pub(super) fn muster<'a>(&'a self, campaign: &'a Campaign) -> Vec<&'a Muster> {
        match (&campaign.format, self.site) {
            (Format::League { scenarios }, Site::Fixture(at)) => {
                scenarios[usize::from(at)].muster.iter().collect()
            }
            _ => self.fielded().map(|(_, fielded)| &fielded.muster).collect(),
        }
    }
}

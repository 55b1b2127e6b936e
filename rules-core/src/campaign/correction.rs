//! What the coordinator may set right.

use std::ops::RangeInclusive;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::act::Desk;
use super::*;
use crate::Side;
use crate::medieval::{Casualty, Fate};
use crate::napoleonic::Baptism;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(tag = "of", rename_all = "kebab-case")]
pub enum Correction {
    /// To nowhere takes it off the map.
    Position {
        unit: TroopId,
        to: Option<PlaceId>,
    },
    /// Whatever these do not account for is entered as having joined or left.
    Strength {
        unit: TroopId,
        figures: u16,
        wounded: u16,
        killed: u32,
        captured: u32,
    },
    Experience {
        unit: TroopId,
        experience: i32,
    },
    Baptism {
        unit: TroopId,
        baptism: Baptism,
    },
    /// One of a medieval unit's particular men. With no fate he is back in its ranks.
    Man {
        unit: TroopId,
        man: u16,
        fate: Option<Fate>,
    },
    /// Gives it to another of its faction's players.
    Command {
        unit: TroopId,
        player: u8,
    },
    Holder {
        place: PlaceId,
        faction: Option<FactionId>,
    },
    Points {
        faction: FactionId,
        by: i32,
    },
    LastTurn {
        turn: u16,
    },
    /// An open battle is not fought, and its forces stay where they stood.
    CallOff {
        battle: BattleNumber,
    },
}

impl Correction {
    pub fn unit(&self) -> Option<TroopId> {
        match *self {
            Self::Position { unit, .. }
            | Self::Strength { unit, .. }
            | Self::Experience { unit, .. }
            | Self::Baptism { unit, .. }
            | Self::Man { unit, .. }
            | Self::Command { unit, .. } => Some(unit),
            _ => None,
        }
    }

    pub(super) fn audience(&self, campaign: &Campaign) -> Audience {
        let listing = self.unit().and_then(|unit| campaign.units.get(unit.index()));
        listing.map_or(Audience::All, |listing| Audience::Factions(vec![listing.seat.faction]))
    }
}

fn within(value: impl Into<i64>, range: RangeInclusive<i64>) -> Result<(), Refusal> {
    let refusal = Refusal::OutOfRange { least: *range.start(), most: *range.end() };
    range.contains(&value.into()).then_some(()).ok_or(refusal)
}

fn known(index: Option<usize>, count: usize) -> Result<(), Refusal> {
    index.is_none_or(|index| index < count).then_some(()).ok_or(Refusal::Unknown)
}

impl Desk<'_> {
    pub fn correct(&mut self, correction: &Correction) -> Result<(), Refusal> {
        let (campaign, state) = (self.campaign, &mut self.state);
        known(correction.unit().map(TroopId::index), campaign.units.len())?;
        match *correction {
            Correction::Position { unit, .. } if state[unit].battle.is_some() => {
                return Err(Refusal::Engaged { unit });
            }
            Correction::Position { unit, to } => {
                known(to.map(PlaceId::index), campaign.places.len())?;
                state[unit].at = to;
            }
            Correction::Strength { unit, figures, wounded, killed, captured } => {
                let full = campaign[unit].muster.figures.into();
                within(u32::from(figures) + u32::from(wounded), 0..=full)?;
                within(killed.max(captured), 0..=limits::FALLEN.into())?;
                state[unit] = Troop { figures, wounded, killed, captured, ..state[unit].clone() };
                state[unit].joined = state[unit].accounted_for() - full;
            }
            Correction::Experience { unit, experience } => {
                within(experience, (-limits::EXPERIENCE).into()..=limits::EXPERIENCE.into())?;
                state[unit].experience = experience;
            }
            Correction::Baptism { unit, baptism } => state[unit].baptism = baptism,
            Correction::Man { unit, man, fate } => {
                let retinue = campaign[unit].muster.retinue.as_ref();
                retinue.and_then(|it| it.men.get(usize::from(man))).ok_or(Refusal::NoSuchMan)?;
                state[unit].fallen.retain(|casualty| casualty.man != man);
                state[unit].fallen.extend(fate.map(|fate| Casualty { man, fate }));
            }
            Correction::Command { unit, player } => {
                within(player, 1..=campaign[campaign.faction_of(unit)].players.into())?;
                state[unit].player = player;
            }
            Correction::Holder { place, faction } => {
                known(Some(place.index()), campaign.places.len())?;
                known(faction.map(FactionId::index), campaign.factions.len())?;
                campaign[place].is_worth_holding().then_some(()).ok_or(Refusal::NotWorthHolding)?;
                state.holders[place.index()] = faction;
            }
            Correction::Points { faction, by } => {
                known(Some(faction.index()), campaign.factions.len())?;
                within(by, -i64::from(limits::POINTS)..=limits::POINTS.into())?;
                state.points[faction.index()] += i64::from(by);
            }
            Correction::LastTurn { .. } if state.ending.is_some() => return Err(Refusal::Over),
            Correction::LastTurn { turn } => {
                within(turn, state.turn.max(1).into()..=limits::TURNS.into())?;
                state.last_turn = turn;
            }
            Correction::CallOff { battle } => {
                let parties = state.open_battle(battle)?.parties.clone();
                state[battle].progress = Progress::CalledOff;
                for party in Side::BOTH.map(|side| &parties[side]) {
                    state.release(party, party.lines.map(|lines| lines.stand));
                }
            }
        }
        let event = Event::Corrected { correction: correction.clone() };
        self.note(correction.audience(campaign), event);
        Ok(())
    }
}

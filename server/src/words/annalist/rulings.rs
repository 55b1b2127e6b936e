//! A sentence for each thing that a coordinator does.

use tinfield_protocol::rules::campaign::*;

use super::Annalist;
use crate::words::catalogue::key;

impl Annalist<'_> {
    pub(super) fn note(&self, note: &Note) -> String {
        match note {
            Note::Coordinator { name } => say!(self, "note-coordinator", name = name.clone()),
            Note::Deputy { name: Some(name) } => say!(self, "note-deputy", name = name.clone()),
            Note::Deputy { name: None } => say!(self, "note-no-deputy"),
            Note::SeesAll { name } => say!(self, "note-sees-all", name = name.clone()),
            Note::Informed { name } => say!(self, "note-informed", name = name.clone()),
            Note::Deadline => say!(self, "note-deadline"),
            Note::Outage => say!(self, "note-outage"),
            Note::Pace => say!(self, "note-pace"),
            Note::Extended { battle } => say!(self, "note-extended", battle = battle.0 + 1),
            Note::Online { battle } => say!(self, "note-online", battle = battle.0 + 1),
            Note::OnTable { battle } => say!(self, "note-on-table", battle = battle.0 + 1),
            Note::LeftToBots { battle } => {
                say!(self, "note-left-to-bots", battle = battle.0 + 1)
            }
            Note::Restored => say!(self, "note-restored"),
        }
    }

    pub(super) fn correction(&self, correction: &Correction) -> String {
        let what = match *correction {
            Correction::Position { unit, to: Some(to) } => {
                say!(self, "put", unit = self.unit(unit), at = self.text(&self.campaign[to].name))
            }
            Correction::Position { unit, to: None } => {
                say!(self, "taken-off", unit = self.unit(unit))
            }
            Correction::Strength { unit, figures, wounded, killed, captured } => {
                say!(
                    self,
                    "strength",
                    unit = self.unit(unit),
                    figures = figures,
                    wounded = wounded,
                    killed = killed,
                    captured = captured
                )
            }
            Correction::Experience { unit, experience } => {
                say!(self, "experience", unit = self.unit(unit), experience = experience)
            }
            Correction::Baptism { unit, baptism } => {
                say!(self, key("baptism", baptism), unit = self.unit(unit))
            }
            Correction::Man { unit, man, fate: None } => {
                say!(self, "general-back", name = self.man(unit, man))
            }
            Correction::Man { unit, man, fate: Some(fate) } => {
                self.event(&Event::Fell { unit, man, fate })
            }
            Correction::Command { unit, player } => {
                say!(
                    self,
                    "command",
                    unit = self.unit(unit),
                    seat = self.seat(Seat { faction: self.campaign.faction_of(unit), player })
                )
            }
            Correction::Holder { place, faction } => self.holder(place, faction),
            Correction::Points { faction, by } => {
                say!(self, "points", faction = self.factions(&[faction]), by = format!("{by:+}"))
            }
            Correction::LastTurn { turn } => say!(self, "last-turn", turn = turn),
            Correction::CallOff { battle } => say!(self, "called-off", battle = battle.0 + 1),
        };
        say!(self, "corrected", what = what)
    }

    pub(super) fn holder(&self, place: PlaceId, by: Option<FactionId>) -> String {
        let key = if by.is_some() { "taken" } else { "unheld" };
        say!(
            self,
            key,
            at = self.text(&self.campaign[place].name),
            faction = self.factions(by.as_slice())
        )
    }
}

//! A sentence for each event.

use tinfield_protocol::rules::Kind;
use tinfield_protocol::rules::campaign::*;

use super::Annalist;
use crate::words::catalogue::key;

impl Annalist<'_> {
    pub fn event(&self, event: &Event) -> String {
        let (campaign, place) =
            (self.campaign, |place: &PlaceId| self.text(&self.campaign[*place].name));
        let site = |site: &Site| {
            say!(
                self,
                match site {
                    Site::Place(_) => "at-place",
                    Site::Road(_) => "at-road",
                    Site::Fixture(_) => "at-fixture",
                },
                name = self.text(&campaign.name_of(*site))
            )
        };
        let owner = |units: &[TroopId]| self.factions(&[campaign.faction_of(units[0])]);
        let is_general = |unit: &TroopId| campaign[*unit].muster.kind == Kind::General;
        let battle = |battle: &BattleNumber| battle.0 + 1;
        match event {
            Event::Ruled { by } => say!(self, "ruled", by = by.clone()),
            Event::Explained { reason } => say!(self, "explained", reason = reason.clone()),
            Event::Noted { note } => self.note(note),
            Event::Substituted { seat, player } => match player {
                Player::Member(name) => {
                    say!(self, "seat-taken", seat = self.seat(*seat), name = name.clone())
                }
                Player::Bot => say!(self, "seat-bot", seat = self.seat(*seat)),
                Player::Vacant => say!(self, "seat-vacant", seat = self.seat(*seat)),
            },
            Event::Corrected { correction } => self.correction(correction),
            Event::Missed { seat } => say!(self, "missed", seat = self.seat(*seat)),
            Event::HeldOver { battle: it, site: at } => {
                say!(self, "held-over", battle = battle(it), site = site(at))
            }
            Event::Rolled { roll } => {
                let faces = Vec::from_iter(roll.faces.iter().map(u8::to_string)).join(" ");
                say!(
                    self,
                    key("rolled", roll.purpose),
                    faction = owner(&[roll.unit]),
                    unit = self.unit(roll.unit),
                    faces = faces,
                    needs = roll.needs.unwrap_or(0)
                )
            }
            Event::Marched { units, to, .. } if campaign[units[0]].is_dummy() => {
                say!(self, "bluffed", faction = owner(units), to = place(to))
            }
            Event::Marched { units, from, to } => {
                say!(
                    self,
                    "marched",
                    faction = owner(units),
                    force = self.force(units),
                    from = from.as_ref().map(place).unwrap_or_default(),
                    to = place(to)
                )
            }
            Event::TurnedBack { units, at } => say!(
                self,
                "turned-back",
                faction = owner(units),
                force = self.force(units),
                at = place(at)
            ),
            Event::Exposed { faction, at } => {
                say!(self, "exposed", faction = self.factions(&[*faction]), at = place(at))
            }
            Event::Escaped { factions, from, to } => say!(
                self,
                "escaped",
                faction = self.factions(factions),
                from = place(from),
                to = place(to)
            ),
            Event::Caught { factions, at } => {
                say!(self, "caught", faction = self.factions(factions), at = place(at))
            }
            Event::StoodBy { factions, at } => {
                say!(self, "stood-by", faction = self.factions(factions), at = place(at))
            }
            Event::Met { battle: it, site: at, sides, defended } => {
                say!(
                    self,
                    if *defended { "attacked" } else { "met" },
                    battle = battle(it),
                    site = site(at),
                    blue = self.factions(&sides.blue),
                    red = self.factions(&sides.red)
                )
            }
            Event::DrewUp { factions, units, figures, .. } => say!(
                self,
                "drew-up",
                faction = self.factions(factions),
                units = *units,
                figures = *figures
            ),
            Event::Decided { battle: it, site: at, winners, source } => {
                let source = match source {
                    Source::Record { .. } => "record",
                    Source::Bots { .. } => "bots",
                    Source::Adjudication => "adjudication",
                    Source::Table => "table",
                };
                let result = say!(
                    self,
                    if winners.is_empty() { "drawn" } else { "won" },
                    battle = battle(it),
                    site = site(at),
                    faction = self.factions(winners)
                );
                say!(self, "decided", result = result, source = source)
            }
            Event::Overturned { battle: it, site: at } => {
                say!(self, "overturned", battle = battle(it), site = site(at))
            }
            Event::Restored { unit, toll, .. } => {
                say!(self, "restored", unit = self.unit(*unit), figures = toll.total())
            }
            Event::Discharged { unit, figures } => {
                say!(self, "discharged", unit = self.unit(*unit), figures = *figures)
            }
            Event::Fought { unit, toll, battle: it, .. } if is_general(unit) => {
                let fates = [
                    ("killed", toll.killed),
                    ("captured", toll.captured),
                    ("wounded", toll.wounded),
                ];
                let fate =
                    fates.into_iter().find(|fate| fate.1 > 0).map_or("unhurt", |fate| fate.0);
                say!(self, "befell", name = self.unit(*unit), fate = fate, battle = battle(it))
            }
            Event::Fought { unit, toll, left, battle: it } => {
                say!(
                    self,
                    "fought",
                    unit = self.unit(*unit),
                    battle = battle(it),
                    killed = toll.killed,
                    wounded = toll.wounded,
                    captured = toll.captured,
                    left = *left
                )
            }
            Event::Fell { unit, man, fate } => say!(
                self,
                "fell",
                name = self.man(*unit, *man),
                unit = self.unit(*unit),
                fate = self.catalogue.name("fate", fate)
            ),
            Event::Baptised { unit, baptism } => {
                say!(self, key("baptism", baptism), unit = self.unit(*unit))
            }
            Event::Regraded { unit, class, courage } => {
                let key = if campaign[*unit].muster.kind.is_medieval() {
                    "regraded-spirit"
                } else {
                    "regraded"
                };
                say!(
                    self,
                    key,
                    unit = self.unit(*unit),
                    class = format!("{class:?}"),
                    courage = *courage
                )
            }
            Event::FellBack { factions, retreat } => {
                say!(
                    self,
                    if retreat.blocked { "cut-out" } else { "fell-back" },
                    faction = self.factions(factions),
                    to = place(&retreat.to)
                )
            }
            Event::Advanced { factions, to } => {
                say!(self, "advanced", faction = self.factions(factions), to = place(to))
            }
            Event::Taken { place: at, by } => self.holder(*at, *by),
            Event::Scored { faction, points } => {
                say!(self, "scored", faction = self.factions(&[*faction]), points = *points)
            }
            Event::Recovered { unit, .. } if is_general(unit) => {
                say!(self, "general-back", name = self.unit(*unit))
            }
            Event::Recovered { unit, figures } => {
                say!(self, "recovered", unit = self.unit(*unit), figures = *figures)
            }
            Event::Reinforced { unit, figures } => {
                say!(self, "reinforced", unit = self.unit(*unit), figures = *figures)
            }
            Event::Arrived { unit, at } => {
                say!(self, "arrived", unit = self.unit(*unit), at = place(at))
            }
            Event::Ended { ending, winners } => {
                say!(self, key("ended", ending), winners = self.factions(winners))
            }
        }
    }
}

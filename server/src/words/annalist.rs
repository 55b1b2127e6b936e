//! A campaign's events in words.

use fluent_bundle::{FluentArgs, FluentValue};
use tinfield_protocol::rules::campaign::*;
use tinfield_protocol::rules::{BookName, Kind, Text};

use super::catalogue::key;
use super::{Catalogue, Language};

pub struct Annalist<'a> {
    campaign: &'a Campaign,
    catalogue: Catalogue,
}

/// A message of `campaign.ftl`, with its arguments.
macro_rules! say {
    ($annalist:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {{
        let arguments = [$((stringify!($name), FluentValue::from($value))),*];
        $annalist.say(&$key, arguments)
    }};
}

impl<'a> Annalist<'a> {
    pub fn new(language: Language, campaign: &'a Campaign) -> Self {
        let book = match &campaign.format {
            Format::Map { blank } => blank.rulebook,
            Format::League { .. } => BookName::Napoleonic,
        };
        Self { campaign, catalogue: Catalogue::new(language, book) }
    }

    /// The chronicle, under a heading for each turn.
    pub fn lines(&self, entries: &[Entry]) -> Vec<String> {
        let is_league = matches!(self.campaign.format, Format::League { .. });
        let mut lines = Vec::new();
        for entries in entries.chunk_by(|one, other| one.turn == other.turn) {
            let heading =
                say!(self, if is_league { "round" } else { "turn" }, turn = entries[0].turn);
            lines.extend([String::new(), heading]);
            let kin = |one: &Entry, other: &Entry| {
                self.roll_call(&one.event)
                    .zip(self.roll_call(&other.event))
                    .is_some_and(|(one, other)| one.0 == other.0)
            };
            let mut entries: Vec<_> =
                entries.iter().filter(|it| !is_routine(&it.event)).cloned().collect();
            gather(&mut entries, |entry| self.roll_call(&entry.event).map(|it| it.0));
            for run in entries.chunk_by(kin) {
                let line = match self.roll_call(&run[0].event) {
                    Some(((heading, faction), _)) => {
                        let units: Vec<_> = run
                            .iter()
                            .filter_map(|it| Some(self.roll_call(&it.event)?.1))
                            .collect();
                        say!(
                            self,
                            heading,
                            faction = self.factions(&[faction]),
                            units = units.join(", ")
                        )
                    }
                    None => self.event(&run[0].event),
                };
                lines.push(format!("  {line}"));
            }
        }
        lines
    }

    pub fn standings(&self, standings: &[Standing]) -> Vec<String> {
        let is_league = matches!(self.campaign.format, Format::League { .. });
        let row = |it: &Standing| {
            let key = if is_league { "standing-league" } else { "standing" };
            let row = say!(
                self,
                key,
                rank = it.rank,
                faction = self.factions(&[it.faction]),
                points = it.points,
                won = it.won,
                drawn = it.drawn,
                lost = it.lost,
                places = it.places,
                margin = it.margin
            );
            let allied = (it.total != it.points)
                .then(|| format!(" {}", say!(self, "standing-allied", total = it.total)));
            format!("  {row}{}", allied.unwrap_or_default())
        };
        [String::new(), say!(self, "standings")]
            .into_iter()
            .chain(standings.iter().map(row))
            .collect()
    }

    /// What is told of many units is told in one line a faction: its heading, and this unit's part.
    fn roll_call(&self, event: &Event) -> Option<((&'static str, FactionId), String)> {
        let (heading, unit, detail) = match *event {
            Event::Fought { unit, toll, .. } if self.campaign[unit].is_troops() => {
                ("losses", unit, Some(toll.total().to_string()))
            }
            Event::Recovered { unit, figures } if self.campaign[unit].is_troops() => {
                ("returns", unit, Some(figures.to_string()))
            }
            Event::Reinforced { unit, figures } => {
                ("replacements", unit, Some(figures.to_string()))
            }
            Event::Regraded { unit, courage, .. }
                if self.campaign[unit].muster.kind.is_medieval() =>
            {
                ("spirits", unit, Some(courage.to_string()))
            }
            Event::Regraded { unit, class, .. } => ("classes", unit, Some(format!("{class:?}"))),
            Event::Baptised { unit, .. } => ("baptisms", unit, None),
            _ => return None,
        };
        let part =
            detail.map_or(self.unit(unit), |detail| format!("{} ({detail})", self.unit(unit)));
        Some(((heading, self.campaign.faction_of(unit)), part))
    }

    /// One event by itself, as in a unit's history.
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
            Event::Noted { note } => match note {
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
            },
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

    fn correction(&self, correction: &Correction) -> String {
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

    fn holder(&self, place: PlaceId, by: Option<FactionId>) -> String {
        let key = if by.is_some() { "taken" } else { "unheld" };
        say!(
            self,
            key,
            at = self.text(&self.campaign[place].name),
            faction = self.factions(by.as_slice())
        )
    }

    /// A force goes by its first general, or else its first unit.
    fn force(&self, units: &[TroopId]) -> String {
        let general = units.iter().find(|&&unit| self.campaign[unit].muster.kind == Kind::General);
        say!(
            self,
            "force",
            first = self.unit(*general.unwrap_or(&units[0])),
            others = units.len() - 1
        )
    }

    fn seat(&self, Seat { faction, player }: Seat) -> String {
        say!(self, "seat", faction = self.factions(&[faction]), player = player)
    }

    fn factions(&self, factions: &[FactionId]) -> String {
        Vec::from_iter(factions.iter().map(|&it| self.text(&self.campaign[it].name))).join(", ")
    }

    fn unit(&self, unit: TroopId) -> String {
        self.text(&self.campaign[unit].muster.name)
    }

    fn man(&self, unit: TroopId, man: u16) -> String {
        let retinue = self.campaign[unit].muster.retinue.as_ref();
        let name = retinue.and_then(|it| it.men.get(usize::from(man))?.name.as_ref());
        name.map_or_else(|| say!(self, "man", number = man + 1), |name| self.text(name))
    }

    fn text(&self, text: &Text) -> String {
        self.catalogue.language.of(text).to_owned()
    }

    fn say<const N: usize>(&self, key: &str, arguments: [(&str, FluentValue); N]) -> String {
        self.catalogue.say(&format!("campaign-{key}"), &FluentArgs::from_iter(arguments))
    }
}

/// What belongs in a unit's history, and would only swell the chronicle.
fn is_routine(event: &Event) -> bool {
    match event {
        Event::Fought { toll, .. } => toll.total() == 0,
        Event::Rolled { roll } => roll.purpose == Purpose::Recovery,
        _ => false,
    }
}

/// Moves each entry up to the last one of its kind, within one battle's result or one turn's end.
fn gather<K: PartialEq>(entries: &mut [Entry], kind: impl Fn(&Entry) -> Option<K>) {
    for part in entries.split_mut(|entry| matches!(entry.event, Event::Decided { .. })) {
        for at in 0..part.len() {
            let own = kind(&part[at]);
            if let Some(last) = part[..at].iter().rposition(|it| own.is_some() && kind(it) == own) {
                part[last + 1..=at].rotate_right(1);
            }
        }
    }
}

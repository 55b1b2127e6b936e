//! Events gathered into a chapter for each turn.

use tinfield_protocol::campaign::{Chapter, Passage};
use tinfield_protocol::rules::campaign::*;

use super::Annalist;

impl Annalist<'_> {
    /// What befell many units alike is told in one passage for each faction, and a ruling in one
    /// with its reason.
    pub fn chronicle(&self, entries: &[Entry]) -> Vec<Chapter> {
        let kind = |entry: &Entry| self.roll_call(&entry.event).map(|it| it.0);
        self.chapters(entries, |entries| {
            let mut entries: Vec<_> =
                entries.iter().filter(|it| !is_routine(&it.event)).cloned().collect();
            gather(&mut entries, kind);
            let runs = entries.chunk_by(|one, other| {
                matches!(other.event, Event::Explained { .. })
                    || kind(one).is_some_and(|it| Some(it) == kind(other))
            });
            let tell = |run: &[Entry]| {
                let Some((heading, faction)) = kind(&run[0]) else {
                    let text = Vec::from_iter(run.iter().map(|it| self.event(&it.event))).join(" ");
                    return Passage { text, ..self.passage(&run[0].event) };
                };
                let units = run.iter().filter_map(|it| Some(self.roll_call(&it.event)?.1));
                let (faction, units) =
                    (self.factions(&[faction]), Vec::from_iter(units).join(", "));
                let text = say!(self, heading, faction = faction, units = units);
                Passage { text, battle: None, major: false }
            };
            runs.map(tell).collect()
        })
    }

    /// As much of one unit's story as these entries hold.
    pub fn history(&self, entries: &[Entry], unit: TroopId) -> Vec<Chapter> {
        let entries = Vec::from_iter(history(entries, unit).cloned());
        self.chapters(&entries, |entries| {
            entries.iter().map(|it| self.passage(&it.event)).collect()
        })
    }

    fn chapters(&self, entries: &[Entry], tell: impl Fn(&[Entry]) -> Vec<Passage>) -> Vec<Chapter> {
        let chapter = |entries: &[Entry]| {
            let turn = entries[0].turn;
            let heading = match turn {
                0 => "outset",
                _ if self.is_league() => "round",
                _ => "turn",
            };
            Chapter { turn, heading: say!(self, heading, turn = turn), passages: tell(entries) }
        };
        entries.chunk_by(|one, other| one.turn == other.turn).map(chapter).collect()
    }

    fn passage(&self, event: &Event) -> Passage {
        let battle = match *event {
            Event::Met { battle, .. }
            | Event::Decided { battle, .. }
            | Event::Fought { battle, .. } => Some(battle),
            _ => None,
        };
        let major = matches!(
            event,
            Event::Met { .. }
                | Event::Decided { .. }
                | Event::Overturned { .. }
                | Event::Taken { .. }
                | Event::Ended { .. }
        );
        Passage { text: self.event(event), battle, major }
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

//! The record's notes, and the names of its steps. The head of `locales/en/notes.ftl` has the scheme.

use fluent_bundle::FluentArgs;
use tinfield_protocol::record::{Matter, Notice, Who};
use tinfield_protocol::rules::{Side, Sides};
use tinfield_protocol::{Clock, Closing, Millis};

use super::Narrator;
use super::catalogue::key;
use super::narrator::join;

impl Narrator<'_> {
    /// Nothing for the deal, for a conclusion, or for the first try at deployment.
    /// `number` counts the tries at its cycle or, for a ruling, the rulings.
    pub fn step(&self, closing: Closing, cycle: u16, number: u32) -> Option<String> {
        let of_cycle = FluentArgs::from_iter([("cycle", cycle.into()), ("number", number)]);
        match closing {
            Closing::Deal | Closing::Conclusion => None,
            Closing::Resolution if number < 2 => (cycle > 0).then(|| self.cycle(cycle)),
            Closing::Resolution => {
                Some(self.say(
                    "step-try",
                    [("title", self.cycle(cycle)), ("number", number.to_string())],
                ))
            }
            _ => Some(self.catalogue.say(&key("step", closing), &of_cycle)),
        }
    }

    /// A line for each note, and for each side whose time ran out.
    pub fn notes(&self, notices: &[Notice], late: Sides<bool>) -> Vec<String> {
        let told = (0..notices.len()).map(|last| self.notice(&notices[last], &notices[..last]));
        let late = Side::BOTH.into_iter().filter(|&side| late[side]);
        told.chain(late.map(|side| self.say("note-late", [("army", self.seat(side, 0))]))).collect()
    }

    fn notice(&self, Notice { by, matter, reason, .. }: &Notice, earlier: &[Notice]) -> String {
        let tag = &serde_json::to_value(matter).unwrap_or_default()["matter"];
        let what = self.catalogue.say(&key("note", tag), &self.particulars(matter, earlier));
        let who = match *by {
            Who::Server => return what,
            Who::Umpire => self.say("note-umpire", []),
            Who::Player { side, seat } => self.seat(side, seat),
        };
        match reason.clone() {
            Some(reason) => {
                self.say("note-because", [("what", what), ("who", who), ("reason", reason)])
            }
            None => self.say("note-by", [("what", what), ("who", who)]),
        }
    }

    fn particulars(&self, matter: &Matter, earlier: &[Notice]) -> FluentArgs<'static> {
        let said = match *matter {
            Matter::Adjourned { until: at } | Matter::Deadline { due: at } => {
                vec![("time", at.map_or("none".into(), instant))]
            }
            Matter::Extended { due } => vec![("time", instant(due))],
            Matter::Clock { clock: Clock::None } => vec![("kind", "none".into())],
            Matter::Clock { clock: Clock::Minutes { minutes } } => {
                vec![("kind", "minutes".into()), ("minutes", minutes.to_string())]
            }
            Matter::Clock { clock: Clock::Daily { hour, minute, ref zone } } => {
                let time = format!("{hour}:{minute:02}");
                vec![("kind", "daily".into()), ("time", time), ("zone", zone.clone())]
            }
            Matter::Reassigned { side, seat }
            | Matter::Seated { side, seat }
            | Matter::Promoted { side, seat } => vec![("seat", self.seat(side, seat))],
            Matter::Assigned { side } => vec![("seat", self.seat(side, 0))],
            Matter::Lot { ref outcomes } => {
                let numbered = (1..).zip(outcomes).map(|(number, it)| format!("({number}) {it}"));
                vec![("outcomes", join(numbered, "; "))]
            }
            Matter::Drawn { outcome, .. } => {
                let named = match earlier.last().map(|it| &it.matter) {
                    Some(Matter::Lot { outcomes }) => outcomes.get(outcome as usize),
                    _ => None,
                };
                let number = u64::from(outcome) + 1;
                vec![("outcome", format!("({number}) {}", named.map_or("?", String::as_str)))]
            }
            _ => Vec::new(),
        };
        FluentArgs::from_iter(said)
    }

    fn seat(&self, side: Side, seat: u8) -> String {
        let mut arguments = FluentArgs::from_iter([("place", u16::from(seat) + 1)]);
        arguments.set("army", self.catalogue.language.of(&self.scenario.armies[side].name));
        self.catalogue.say("note-seat", &arguments)
    }
}

fn instant(Millis(at): Millis) -> String {
    let time = i64::try_from(at).ok().and_then(|at| jiff::Timestamp::from_millisecond(at).ok());
    time.map_or("?".into(), |time| time.strftime("%Y-%m-%d %H:%M UTC").to_string())
}

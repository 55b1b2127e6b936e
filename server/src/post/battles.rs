//! What a battle has to tell its seats. Each seat has *matters* that stand for as long as they are
//! true. A write posts a letter for each that it raises, and withdraws the letter of each that it ends.
//!
//! Nothing here reads the table or anyone's orders, only what every seat is shown.

use std::time::Duration;

use serde::Serialize;
use tinfield_protocol::rules::{Outcome, Side};
use tinfield_protocol::{Hold, Millis, Proposal, SeatId, Sitting, to_json};

use super::tidings::{Argument, Tidings};
use super::{KEPT_AFTER_THE_END, KEPT_IN_SILENCE, Letter, Mailbag};
use crate::battle::{Battle, Seat};

/// A reminder goes when a quarter of the time is left, but within these bounds of the deadline. A
/// shorter clock is for people who are at the table.
const LEAST_WARNING: Duration = Duration::from_secs(5 * 60);
const MOST_WARNING: Duration = Duration::from_secs(12 * 3600);

#[derive(PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Matter {
    Joined,
    Orders { opening: u32, deadline: Option<Millis> },
    Deadline(Millis),
    Proposal(Proposal),
    Dispute(u32),
    End(Outcome),
}

pub fn topic(battle: &Battle) -> String {
    battle.id().to_string()
}

/// A substitute is another reader, and inherits no address.
pub fn reader(seat: &Seat) -> String {
    format!("{}/{}", seat.id.0, seat.tenure)
}

/// Nothing for most writes, such as a draft.
pub fn mailbag(before: &Battle, battle: &Battle) -> Option<Mailbag> {
    let (stood, stand) = (standing(before), standing(battle));
    let kept = if battle.opening().is_ok() { KEPT_IN_SILENCE } else { KEPT_AFTER_THE_END };
    let mut bag = Mailbag::new(topic(battle), battle.touched.after(kept));
    for (was, earlier) in &stood {
        let is_his = |seat: &Seat| (seat.id, seat.tenure) == (was.id, was.tenure);
        let Some((seat, matters)) = stand.iter().find(|(seat, _)| is_his(seat)) else {
            bag.gone.push(reader(was));
            continue;
        };
        bag.revise(&reader(seat), earlier, matters, |it| it.letter(battle, seat, battle.touched));
    }
    bag.unless_empty()
}

/// For one who subscribes now. He has the battle before him, so only its reminder is still news.
pub fn pending(battle: &Battle, seat: &Seat, now: Millis) -> Vec<Letter> {
    let matters = matters(battle, &battle.sitting(), seat);
    let reminders = matters.iter().filter(|matter| matches!(matter, Matter::Deadline(_)));
    reminders.filter_map(|matter| matter.letter(battle, seat, now)).collect()
}

/// When to warn of a deadline, unless it is too near for that.
pub(super) fn reminder(deadline: Millis, now: Millis) -> Option<Millis> {
    let warning = Duration::from_millis(deadline.0.saturating_sub(now.0) / 4);
    let warning = (warning >= LEAST_WARNING).then(|| warning.min(MOST_WARNING))?;
    Some(Millis(deadline.0 - warning.as_millis() as u64))
}

fn standing(battle: &Battle) -> Vec<(&Seat, Vec<Matter>)> {
    let sitting = battle.sitting();
    let people = battle.seating.seats.iter().filter(|seat| seat.is_taken() && seat.bot.is_none());
    people.map(|seat| (seat, matters(battle, &sitting, seat))).collect()
}

fn matters(battle: &Battle, sitting: &Sitting, seat: &Seat) -> Vec<Matter> {
    let mut matters = Vec::new();
    if sitting.seats.iter().any(|it| it.seat == seat.id && it.captain) {
        let theirs = sitting.proposals.iter().filter(|it| Some(it.by) != seat.id.side());
        matters.extend(theirs.map(|it| Matter::Proposal(it.proposal.clone())));
    }
    let Ok(opening) = battle.opening() else {
        matters.extend(battle.chronicle.state.outcome.map(Matter::End));
        return matters;
    };
    let is_seated = |side| sitting.seats.iter().any(|it| it.side == Some(side) && it.taken);
    if Side::BOTH.into_iter().all(is_seated) {
        matters.push(Matter::Joined);
    }
    if battle.awaits(seat.id) && !matches!(sitting.timing.hold, Some(Hold::Paused(_))) {
        let deadline = sitting.timing.deadline;
        matters.push(Matter::Orders { opening: opening.number, deadline });
        matters.extend(deadline.map(Matter::Deadline));
    }
    let disputes = sitting.disputes.iter().filter(|it| it.by != seat.id);
    matters.extend(disputes.map(|it| Matter::Dispute(it.dispute)));
    matters
}

impl Matter {
    fn letter(&self, battle: &Battle, seat: &Seat, now: Millis) -> Option<Letter> {
        let (due, active_at) = match *self {
            Self::Deadline(deadline) => (reminder(deadline, now)?, Millis(0)),
            Self::Orders { .. } | Self::Proposal(_) | Self::Dispute(_) => (now, seat.committed_at),
            Self::Joined | Self::End(_) => (now, Millis(0)),
        };
        let tidings = self.tidings(battle, seat.id);
        Some(Letter { reader: reader(seat), matter: to_json(self), tidings, due, active_at })
    }

    fn tidings(&self, battle: &Battle, seat: SeatId) -> Tidings {
        let army = |side: Side| Argument::Text(battle.scenario().armies[side].name.clone());
        let choice = |choice: &str| Argument::Choice(choice.into());
        let role = ("role", choice(seat.side().map_or("umpire", |_| "player")));
        let cycle = ("cycle", Argument::Number(battle.chronicle.state.cycle.into()));
        let (key, arguments) = match *self {
            Self::Joined => ("joined", vec![role]),
            Self::Orders { deadline: None, .. } => ("orders", vec![cycle]),
            Self::Orders { deadline: Some(deadline), .. } => {
                ("orders-by", vec![cycle, ("deadline", Argument::Instant(deadline))])
            }
            Self::Deadline(deadline) => {
                ("deadline", vec![cycle, ("deadline", Argument::Instant(deadline))])
            }
            Self::Proposal(ref proposal) => {
                let kind = serde_json::to_value(proposal).unwrap_or_default()["kind"].take();
                ("proposal", vec![("kind", choice(kind.as_str().unwrap_or_default()))])
            }
            Self::Dispute(_) => ("dispute", vec![role]),
            Self::End(Outcome { winner, ending }) => {
                let ending = format!("ending-{}", to_json(&ending).trim_matches('"'));
                let mut arguments = vec![("ending", Argument::Message(ending))];
                arguments.extend(winner.map(|side| ("winner", army(side))));
                (if winner.is_some() { "won" } else { "drawn" }, arguments)
            }
        };
        // As the client names a seat.
        let place = match (seat.side(), seat.place()) {
            (None, _) => "umpire".into(),
            (Some(side), 0) => side.name().into(),
            (Some(side), place) => format!("{}-{}", side.name(), place + 1),
        };
        Tidings {
            key: key.into(),
            arguments: arguments.into_iter().map(|(name, it)| (name.into(), it)).collect(),
            title: Some(battle.scenario().title.clone()),
            addressee: Some(seat.side().map_or(Argument::Message("post-umpire".into()), army)),
            page: format!("#/battle/{}/{place}", battle.id()),
        }
    }
}

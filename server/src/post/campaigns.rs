//! What a campaign has to tell its players, by matters that stand while they are true, as a battle's
//! do. A channel has many readers, so a letter holds only what every member is shown.

use serde::Serialize;
use tinfield_protocol::rules::campaign::BattleNumber;
use tinfield_protocol::{MemberId, Millis, to_json};

use super::battles::reminder;
use super::tidings::{Argument, Tidings};
use super::{KEPT_AFTER_THE_END, KEPT_IN_SILENCE, Letter, Mailbag};
use crate::campaign::{Post, Season};

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Matter {
    Turn {
        turn: u16,
        deadline: Option<Millis>,
    },
    Deadline {
        turn: u16,
        deadline: Millis,
    },
    /// Of his faction, whether or not his own units are in it.
    Battle(BattleNumber),
    BattleDue(BattleNumber, Millis),
    Over,
}

pub fn topic(season: &Season) -> String {
    format!("campaign/{}", season.id())
}

/// Nothing for most writes, such as a draft.
pub fn mailbag(before: &Season, season: &Season, now: Millis) -> Option<Mailbag> {
    let kept = if season.is_over() { KEPT_AFTER_THE_END } else { KEPT_IN_SILENCE };
    let mut bag = Mailbag::new(topic(season), now.after(kept));
    let former = before.office.posts.iter().filter_map(Post::member);
    let gone = former.filter(|&member| season.office.post_of(member).is_none());
    bag.gone.extend(gone.map(|member| member.to_string()));
    for member in season.office.posts.iter().filter_map(Post::member) {
        let (stood, stand) = (matters(before, member), matters(season, member));
        bag.revise(&member.to_string(), &stood, &stand, |it| it.letter(season, member, now));
    }
    bag.unless_empty()
}

/// For one who subscribes now. He has the campaign before him, so only reminders are still news.
pub fn pending(season: &Season, member: MemberId, now: Millis) -> Vec<Letter> {
    let is_reminder = |it: &Matter| matches!(it, Matter::Deadline { .. } | Matter::BattleDue(..));
    let reminders = matters(season, member).into_iter().filter(is_reminder);
    reminders.filter_map(|matter| matter.letter(season, member, now)).collect()
}

fn matters(season: &Season, member: MemberId) -> Vec<Matter> {
    let Some(post) = season.office.post_of(member) else { return Vec::new() };
    let mut matters = Vec::from_iter(season.is_over().then_some(Matter::Over));
    if post.is_awaited(&season.heading()) {
        let (turn, deadline) = (season.state().turn + 1, season.office.deadline);
        matters.push(Matter::Turn { turn, deadline });
        matters.extend(deadline.map(|deadline| Matter::Deadline { turn, deadline }));
    }
    for (number, _) in season.battles_in_hand() {
        let parties = &season.state()[number].parties;
        if [&parties.blue, &parties.red].iter().any(|it| it.factions.contains(&post.seat.faction)) {
            matters.push(Matter::Battle(number));
            matters.extend(season.office[number].due.map(|due| Matter::BattleDue(number, due)));
        }
    }
    matters
}

impl Matter {
    fn letter(self, season: &Season, member: MemberId, now: Millis) -> Option<Letter> {
        let campaign = season.campaign();
        let nth = |turn: u16| ("turn", Argument::Number(turn.into()));
        let by = |deadline| ("deadline", Argument::Instant(deadline));
        let site =
            |it: BattleNumber| ("site", Argument::Text(campaign.name_of(season.state()[it].site)));
        let (key, arguments, due) = match self {
            Self::Turn { turn, deadline: None } => ("turn", vec![nth(turn)], now),
            Self::Turn { turn, deadline: Some(at) } => ("turn-by", vec![nth(turn), by(at)], now),
            Self::Deadline { turn, deadline } => {
                ("deadline", vec![nth(turn), by(deadline)], reminder(deadline, now)?)
            }
            Self::Battle(battle) => ("battle", vec![site(battle)], now),
            Self::BattleDue(battle, due) => {
                ("battle-due", vec![site(battle), by(due)], reminder(due, now)?)
            }
            Self::Over => ("over", Vec::new(), now),
        };
        let faction = season.office.post_of(member)?.seat.faction;
        let tidings = Tidings {
            key: format!("campaign-{key}"),
            arguments: arguments.into_iter().map(|(name, it)| (name.into(), it)).collect(),
            title: Some(campaign.title.clone()),
            addressee: Some(Argument::Text(campaign[faction].name.clone())),
            page: format!("#/campaign/{}", season.id()),
        };
        let (reader, matter) = (member.to_string(), to_json(&self));
        Some(Letter { reader, matter, tidings, due, active_at: Millis(0) })
    }
}

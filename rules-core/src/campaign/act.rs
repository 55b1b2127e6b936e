//! Every change to a campaign.

use serde::{Deserialize, Serialize};

use super::*;
use crate::KeyedDice;

/// An act, and on whose word.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deed {
    pub act: Act,
    /// What the server does by itself needs none: the enrolment, a note, a result from the players'
    /// own record, and a turn that is at its deadline or has no battle open.
    pub warrant: Option<Warrant>,
}

/// The coordinator or his deputy, and why he acts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Warrant {
    pub by: String,
    pub reason: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Act {
    /// Who begins in each seat, in their order. It comes once, before the first turn.
    Enrol {
        players: Vec<Player>,
    },
    /// The next turn, or a league's next round. The units of a seat with no play stand still.
    Resolve {
        plays: Vec<Play>,
        #[serde(default, skip_serializing_if = "crate::is_default")]
        at_deadline: bool,
    },
    Settle {
        battle: BattleNumber,
        report: Report,
        source: Source,
    },
    /// `previewed` is the version of the state that the preview was of.
    Overturn {
        battle: BattleNumber,
        report: Report,
        source: Source,
        previewed: u32,
    },
    Correct(Correction),
    Substitute {
        seat: Seat,
        player: Player,
    },
    /// Ends the campaign as it stands, and calls off its open battles.
    End,
    Note(Note),
}

/// What changes nothing on the map, and everyone should know.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "note", rename_all = "kebab-case")]
pub enum Note {
    Coordinator {
        name: String,
    },
    Deputy {
        name: Option<String>,
    },
    /// From now on he is shown every faction's secrets.
    SeesAll {
        name: String,
    },
    /// He takes a seat, though he has been shown secrets that are not its faction's.
    Informed {
        name: String,
    },
    /// The turn's deadline was moved or lifted.
    Deadline,
    /// It passed while the server was down, and was extended.
    Outage,
    /// The clocks of turns and battles were changed.
    Pace,
    Extended {
        battle: BattleNumber,
    },
    Online {
        battle: BattleNumber,
    },
    OnTable {
        battle: BattleNumber,
    },
    LeftToBots {
        battle: BattleNumber,
    },
    /// The campaign has come back from a backup, and the turn has new dice.
    Restored,
}

/// A campaign while an act is carried out.
pub(super) struct Desk<'a> {
    pub campaign: &'a Campaign,
    pub state: State,
    log: Vec<Witnessed>,
}

/// The campaign after a deed, and what happened. Only a turn throws dice.
pub fn decide(
    campaign: &Campaign,
    state: &State,
    deed: &Deed,
    dice: &KeyedDice,
) -> Result<(State, Vec<Witnessed>), Refusal> {
    deed.admit(state)?;
    let mut desk = Desk { campaign, state: state.clone(), log: Vec::new() };
    desk.state.version += 1;
    desk.state.turn += u16::from(matches!(deed.act, Act::Resolve { .. }));
    if let Some(Warrant { by, reason }) = deed.warrant.clone() {
        desk.announce(Event::Ruled { by });
        desk.note(deed.act.concerns(campaign, state), Event::Explained { reason });
    }
    match &deed.act {
        Act::Enrol { players } => desk.enrol(players)?,
        Act::Resolve { plays, .. } => desk.resolve(state, plays, dice)?,
        Act::Settle { battle, report, source } => desk.settle(*battle, report, source)?,
        Act::Overturn { previewed, .. } if *previewed != state.version => {
            return Err(Refusal::StalePreview);
        }
        Act::Overturn { battle, report, source, .. } => desk.overturn(*battle, report, source)?,
        Act::Correct(correction) => desk.correct(correction)?,
        Act::Substitute { seat, player } => desk.substitute(*seat, player)?,
        Act::End => desk.end_early()?,
        Act::Note(note) => desk.announce(Event::Noted { note: note.clone() }),
    }
    desk.reckon(state);
    Ok((desk.state, desk.log))
}

/// What a deed would come to, as a viewer would see it. A turn has no preview, for its dice.
pub fn preview(
    campaign: &Campaign,
    state: &State,
    deed: &Deed,
    viewer: Viewer,
) -> Option<Result<(View, Vec<Entry>), Refusal>> {
    (!matches!(deed.act, Act::Resolve { .. })).then(|| {
        let (after, events) = decide(campaign, state, deed, &KeyedDice::default())?;
        // The end lays all open, and a preview of it must not.
        let (view, told) =
            project(campaign, &State { ending: state.ending, ..after }, &events, viewer);
        // Nor may it show a faction which way others would fall back.
        Ok((View { sightings: project(campaign, state, &[], viewer).0.sightings, ..view }, told))
    })
}

pub(super) fn check_text(text: &str, most: usize) -> Result<(), Refusal> {
    let is_fit = !text.trim().is_empty()
        && text.chars().nth(most).is_none()
        && !text.contains(crate::is_control);
    is_fit.then_some(()).ok_or(Refusal::BadText { most: most as u32 })
}

impl Deed {
    fn admit(&self, state: &State) -> Result<(), Refusal> {
        let Self { act, warrant } = self;
        if state.ending.is_some()
            && !matches!(act, Act::Overturn { .. } | Act::Correct(_) | Act::Note(_))
        {
            return Err(Refusal::Over);
        }
        if state.version >= limits::ACTS && !matches!(act, Act::End | Act::Note(Note::Restored)) {
            return Err(Refusal::LogFull { most: limits::ACTS });
        }
        match (act, warrant) {
            (Act::Resolve { .. }, _) if state.turn >= state.last_turn => Err(Refusal::NoMoreTurns),
            (Act::Enrol { .. }, _) if state.has_begun() => Err(Refusal::Begun),
            (_, Some(Warrant { by, reason })) => {
                check_text(by, limits::NAME).and(check_text(reason, limits::REASON))
            }
            (Act::Enrol { .. } | Act::Note(_) | Act::Resolve { at_deadline: true, .. }, None) => {
                Ok(())
            }
            (Act::Resolve { .. }, None) => state
                .open_battles()
                .next()
                .map_or(Ok(()), |battle| Err(Refusal::BattleOpen { battle })),
            (Act::Settle { source: Source::Record { .. }, .. }, None) => Ok(()),
            (_, None) => Err(Refusal::NeedsReason),
        }
    }
}

impl Act {
    /// Who may hear its reason, which may speak of their secrets.
    fn concerns(&self, campaign: &Campaign, state: &State) -> Audience {
        match self {
            Self::Settle { battle, .. } | Self::Overturn { battle, .. } => {
                let battle = state.battles.get(battle.index());
                Audience::Factions(battle.map(Engagement::factions).unwrap_or_default())
            }
            Self::Correct(correction) => correction.audience(campaign),
            _ => Audience::All,
        }
    }
}

impl Desk<'_> {
    pub fn note(&mut self, audience: Audience, event: Event) {
        self.log.push(Witnessed { audience, entry: Entry { turn: self.state.turn, event } });
    }

    pub fn announce(&mut self, event: Event) {
        self.note(Audience::All, event);
    }

    pub fn tell(&mut self, factions: &[FactionId], event: Event) {
        self.note(Audience::Factions(factions.to_vec()), event);
    }

    pub fn tell_owner(&mut self, unit: TroopId, event: Event) {
        self.tell(&[self.campaign.faction_of(unit)], event);
    }

    pub fn hand_over(&mut self, place: PlaceId, by: Option<FactionId>) {
        if std::mem::replace(&mut self.state.holders[place.index()], by) != by {
            self.announce(Event::Taken { place, by });
        }
    }

    fn enrol(&mut self, players: &[Player]) -> Result<(), Refusal> {
        (players.len() == self.state.commands.len()).then_some(()).ok_or(Refusal::NoSuchSeat)?;
        let mut seats = self.campaign.seats().zip(players);
        seats.try_for_each(|(seat, player)| self.substitute(seat, player))
    }

    fn substitute(&mut self, seat: Seat, player: &Player) -> Result<(), Refusal> {
        if let Player::Member(name) = player {
            check_text(name, limits::NAME)?;
        }
        let command = self.state.commands.iter_mut().find(|command| command.seat == seat);
        *command.ok_or(Refusal::NoSuchSeat)? = Command { seat, player: player.clone(), missed: 0 };
        self.announce(Event::Substituted { seat, player: player.clone() });
        Ok(())
    }

    fn end_early(&mut self) -> Result<(), Refusal> {
        for battle in self.state.open_battles().collect::<Vec<_>>() {
            self.correct(&Correction::CallOff { battle })?;
        }
        self.state.ending = Some(Ending::Ruling);
        Ok(())
    }

    /// Ends the campaign if it is due, which is never while a battle is open.
    fn reckon(&mut self, before: &State) {
        let (campaign, state) = (self.campaign, &mut self.state);
        let is_left = |&unit: &TroopId| {
            campaign[unit].is_troops() && state[unit].figures + state[unit].wounded > 0
        };
        let mut left = campaign.troop_ids().filter(is_left).map(|unit| campaign.faction_of(unit));
        let first = left.next();
        let is_war = matches!(campaign.format, Format::League { .. })
            || first.is_some_and(|first| left.any(|other| !campaign.are_allies(first, other)));
        if state.ending.is_none() && state.open_battles().next().is_none() {
            let is_last = (state.turn >= state.last_turn).then_some(Ending::LastTurn);
            state.ending = if is_war { is_last } else { Some(Ending::NoEnemyLeft) };
        }
        if let Some(ending) = state.ending {
            let winners = state.winners(campaign);
            if before.ending.is_none() || before.winners(campaign) != winners {
                self.announce(Event::Ended { ending, winners });
            }
        }
    }
}

//! A battle's result is applied once, and what it did is kept so that it can be overturned.

mod report;

pub use report::{Report, Return};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::act::{Desk, check_text};
use super::*;
use crate::medieval::Casualty;
use crate::napoleonic::Baptism;
use crate::{Side, UnitId};

/// Where a result comes from. A `link` is the last of the battle's record.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(tag = "from", rename_all = "kebab-case")]
#[ts(rename = "ResultSource")]
#[schemars(rename = "ResultSource")]
pub enum Source {
    Record {
        link: String,
    },
    Bots {
        link: String,
    },
    Adjudication,
    /// Typed in from a real table.
    Table,
}

impl Source {
    pub fn link(&self) -> Option<&str> {
        match self {
            Self::Record { link } | Self::Bots { link } => Some(link),
            Self::Adjudication | Self::Table => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    pub report: Report,
    pub source: Source,
    /// The turn after which the battle was first decided.
    turn: u16,
    /// For each unit that was fielded, in order.
    marks: Vec<Mark>,
}

/// What a result did to a unit.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Mark {
    toll: Toll,
    /// Wounded who had come back before this result took the place of another.
    healed: u16,
    experience: i32,
    baptism: Option<Baptism>,
    fallen: Vec<Casualty>,
}

impl State {
    pub(super) fn open_battle(&self, battle: BattleNumber) -> Result<&Engagement, Refusal> {
        let battle = self.battles.get(battle.index()).ok_or(Refusal::NoSuchBattle)?;
        battle.is_open().then_some(battle).ok_or(Refusal::NotOpen)
    }

    pub(super) fn release(&mut self, party: &Party, to: Option<PlaceId>) {
        party.units.iter().for_each(|&unit| (self[unit].battle, self[unit].at) = (None, to));
    }
}

impl Desk<'_> {
    pub fn settle(
        &mut self,
        battle: BattleNumber,
        report: &Report,
        source: &Source,
    ) -> Result<(), Refusal> {
        self.state.open_battle(battle)?;
        self.apply(battle, report, source)
    }

    pub fn overturn(
        &mut self,
        battle: BattleNumber,
        report: &Report,
        source: &Source,
    ) -> Result<(), Refusal> {
        let engagement = self.state.battles.get(battle.index()).ok_or(Refusal::NoSuchBattle)?;
        engagement.verdict().ok_or(Refusal::NotDecided)?;
        self.announce(Event::Overturned { battle, site: engagement.site });
        self.apply(battle, report, source)
    }

    fn apply(
        &mut self,
        battle: BattleNumber,
        report: &Report,
        source: &Source,
    ) -> Result<(), Refusal> {
        let (engagement, winner) = (self.state[battle].clone(), report.winner);
        report.check(&engagement.muster(self.campaign))?;
        self.check_source(battle, source)?;
        let winners =
            winner.map(|side| engagement.parties[side].factions.clone()).unwrap_or_default();
        self.announce(Event::Decided {
            battle,
            site: engagement.site,
            winners,
            source: source.clone(),
        });

        let (former, mut marks) = (engagement.verdict(), Vec::new());
        for (index, (side, fielded)) in engagement.fielded().enumerate() {
            let id = UnitId(index as u16);
            let line = report.units.iter().find(|line| line.unit == id);
            let mut line = line.cloned().unwrap_or(Return::new(id, Toll::default()));
            let mut left = fielded.muster.figures - line.toll.total() as u16;
            let is_cut_off = engagement.parties[side].lines.is_some_and(|it| it.retreat.blocked);
            if winner == Some(side.enemy()) && is_cut_off {
                line.toll.captured += left / 2;
                left -= left / 2;
            }
            let has_learnt = left > 0 && self.campaign[fielded.unit].is_troops();
            let experience = if has_learnt { 1 + i32::from(winner == Some(side)) } else { 0 };
            let Return { toll, baptism, fallen, .. } = line;
            let mark = Mark { toll, healed: 0, experience, baptism, fallen };
            marks.push(self.mark(battle, fielded, mark, former.map(|it| &it.marks[index])));
        }
        // Once the forces have marched again, the map stays as the later turns have made it.
        let turn = former.map_or(self.state.turn, |former| former.turn);
        if turn == self.state.turn {
            self.part(&engagement, winner);
        }
        let verdict = Verdict { report: report.clone(), source: source.clone(), turn, marks };
        self.state[battle].progress = Progress::Decided(verdict);
        Ok(())
    }

    fn check_source(&self, own: BattleNumber, source: &Source) -> Result<(), Refusal> {
        let Some(link) = source.link() else { return Ok(()) };
        check_text(link, limits::NAME)?;
        let has_it =
            |it: &Engagement| it.verdict().is_some_and(|it| it.source.link() == Some(link));
        match (0..).zip(&self.state.battles).find(|&(at, it)| at != own.0 && has_it(it)) {
            Some((at, _)) => Err(Refusal::RecordUsed { battle: BattleNumber(at) }),
            None => Ok(()),
        }
    }

    /// Puts a result on a unit, in the place of a former one, and returns what it did do.
    fn mark(
        &mut self,
        battle: BattleNumber,
        fielded: &Fielded,
        mut mark: Mark,
        former: Option<&Mark>,
    ) -> Mark {
        let (unit, listing, terms) =
            (fielded.unit, &self.campaign[fielded.unit], self.campaign.terms);
        let before = self.state[unit].clone();
        if let Some(former) = former {
            mark.healed = self.unmark(battle, fielded, former);
            mark.toll.wounded = mark.toll.wounded.saturating_sub(mark.healed);
        }
        let troop = &mut self.state[unit];
        mark.toll = troop.suffer(mark.toll);
        troop.experience += mark.experience;
        troop.baptism = mark.baptism.map_or(troop.baptism, |it| it.max(troop.baptism));
        // One who had fallen before was stood in for, and it is his stand-in who fell now.
        mark.fallen.retain(|new| troop.fallen.iter().all(|old| old.man != new.man));
        troop.fallen.extend(&mark.fallen);
        let surplus = (troop.figures + troop.wounded).saturating_sub(listing.muster.figures);
        let fit = surplus.min(troop.figures);
        (troop.figures, troop.wounded) = (troop.figures - fit, troop.wounded - (surplus - fit));
        troop.joined -= i64::from(surplus);

        let (troop, both) = (troop.clone(), self.state[battle].factions());
        // The enemy knows what it had in this battle, and not what has become of it since.
        let left = fielded.muster.figures.saturating_sub(mark.toll.total() as u16);
        let fought = Event::Fought { battle, unit, toll: mark.toll, left };
        if former.is_some() {
            self.tell_owner(unit, fought)
        } else {
            self.tell(&both, fought)
        }
        for &Casualty { man, fate } in &mark.fallen {
            if fielded
                .muster
                .retinue
                .as_ref()
                .is_some_and(|it| it.men[usize::from(man)].name.is_some())
            {
                self.tell(&both, Event::Fell { unit, man, fate });
            }
        }
        if surplus > 0 {
            self.tell_owner(unit, Event::Discharged { unit, figures: surplus });
        }
        if troop.baptism > before.baptism {
            self.tell_owner(unit, Event::Baptised { unit, baptism: troop.baptism });
        }
        let [was, is] = [before, troop].map(|it| it.muster(listing, terms));
        if (was.class, was.courage) != (is.class, is.courage) {
            self.tell_owner(unit, Event::Regraded { unit, class: is.class, courage: is.courage });
        }
        mark
    }

    /// Takes a result off a unit. Returns how many of its wounded had come back already.
    fn unmark(&mut self, battle: BattleNumber, fielded: &Fielded, mark: &Mark) -> u16 {
        let unit = fielded.unit;
        if mark.baptism.is_some() {
            let others = (0..).zip(&self.state.battles).filter(|&(at, _)| at != battle.0);
            let marks = others.filter_map(|(_, other)| {
                let at = other.fielded().position(|(_, it)| it.unit == unit)?;
                other.verdict()?.marks[at].baptism
            });
            self.state[unit].baptism = marks.fold(fielded.muster.baptism, Baptism::max);
        }
        let troop = &mut self.state[unit];
        let toll = troop.restore(mark.toll);
        troop.experience -= mark.experience;
        troop.fallen.retain(|casualty| !mark.fallen.contains(casualty));
        if toll.total() > 0 {
            self.tell_owner(unit, Event::Restored { battle, unit, toll });
        }
        mark.healed + mark.toll.wounded - toll.wounded
    }

    /// The loser falls back. In a draw at a place, so does whoever did not stand there and can.
    fn part(&mut self, engagement: &Engagement, winner: Option<Side>) {
        let both = engagement.factions();
        for side in Side::BOTH {
            let party = &engagement.parties[side];
            let (Some(lines), factions) = (party.lines, party.factions.clone()) else { continue };
            let stays = matches!(engagement.site, Site::Road(_))
                || engagement.defended && side == Side::Red
                || lines.retreat.blocked;
            let to = if winner == Some(side) {
                if lines.advance != lines.stand {
                    self.tell(&both, Event::Advanced { factions, to: lines.advance });
                }
                lines.advance
            } else if winner.is_none() && stays {
                lines.stand
            } else {
                self.tell(&both, Event::FellBack { factions, retreat: lines.retreat });
                lines.retreat.to
            };
            self.state.release(party, Some(to));
        }
        if let Site::Place(place) = engagement.site
            && self.campaign[place].is_worth_holding()
        {
            let victor = winner.map(|side| engagement.parties[side].factions[0]);
            let is_new = |&it: &FactionId| {
                engagement.held.is_none_or(|held| !self.campaign.are_allies(held, it))
            };
            self.hand_over(place, victor.filter(is_new).or(engagement.held));
        }
    }
}

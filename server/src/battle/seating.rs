//! All of a battle that is outside its record, and what the seats are shown of it.

use std::collections::BTreeMap;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};
use tinfield_protocol::limits::{CLAIM_AFTER, MISSES_TO_ABANDON, SEATS_A_SIDE, TAKE_COMMAND_AFTER};
use tinfield_protocol::rules::{Bot, Side, Sides, State};
use tinfield_protocol::{
    BattleId, Cause, Channel, Company, Dispute, Headline, Hold, Millis, Proposal, Proposed, SeatId,
    Seated, Sitting, Summary, Terms,
};

use super::timer::Timer;
use super::{Closed, Offer, Pass, Seat, text};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seating {
    /// In the order of their ids. Each has a row of its own, so that a draft rewrites no other.
    #[serde(skip)]
    pub seats: Vec<Seat>,
    pub captains: Sides<SeatId>,
    pub timer: Timer,
    pub proposals: Vec<Proposed>,
    pub disputes: Vec<Dispute>,
    /// How many disputes each side has raised.
    pub flagged: Sides<u32>,
    /// How many lines each channel has.
    pub remarks: BTreeMap<Channel, u32>,
    /// How often the spectators' ticket has been revoked.
    pub ticket: u32,
    /// The players have agreed on an umpire, and may each invite him.
    pub wants_umpire: bool,
    /// Its seats await those of the battle before, so nobody may invite his own enemy.
    pub is_rematch: bool,
    pub rematch: Option<BattleId>,
    pub is_over: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub closed: Option<Closed>,
}

impl Seating {
    /// With every seat empty.
    pub fn new(terms: &Terms) -> Result<Self, Cause> {
        let mut ids = Vec::from_iter(terms.umpire.then_some(SeatId::UMPIRE));
        for side in Side::BOTH {
            if !(1..=SEATS_A_SIDE).contains(&terms.seats[side]) {
                let detail = format!("a side has from 1 to {SEATS_A_SIDE} seats");
                return Err(Cause::malformed(detail));
            }
            ids.extend((0..terms.seats[side]).map(|place| SeatId::new(side, place)));
        }
        ids.sort();
        Ok(Self {
            seats: ids.into_iter().map(Seat::empty).collect(),
            captains: Sides::from_fn(|side| SeatId::new(side, 0)),
            timer: Timer::new(&terms.clock)?,
            proposals: Vec::new(),
            disputes: Vec::new(),
            flagged: Sides::default(),
            remarks: BTreeMap::new(),
            ticket: 0,
            wants_umpire: false,
            is_rematch: false,
            rematch: None,
            is_over: false,
            closed: None,
        })
    }

    /// Seats whoever begins the battle.
    pub fn found(
        &mut self,
        seat: SeatId,
        secret: Pass,
        name: Option<&str>,
        bot: Option<Bot>,
    ) -> Result<(), Cause> {
        if self.has_umpire() != (seat == SeatId::UMPIRE) {
            return Err(Cause::UmpireOrPlayer);
        }
        self[seat].take(secret, text::name(name)?, bot);
        Ok(())
    }

    pub fn get(&self, id: SeatId) -> Result<&Seat, Cause> {
        self.seats.iter().find(|seat| seat.id == id).ok_or(Cause::NotYours)
    }

    pub fn held_by(&self, secret: Pass) -> Result<&Seat, Cause> {
        self.seats.iter().find(|seat| seat.secrets.contains(&secret)).ok_or(Cause::UnknownSeat)
    }

    /// The seat that an invitation leads to.
    pub fn invited(&self, invitation: Pass) -> Result<(&Seat, Offer), Cause> {
        let mut offers =
            self.seats.iter().flat_map(|seat| seat.offers.iter().map(move |&it| (seat, it)));
        offers.find(|(_, offer)| offer.invitation == invitation).ok_or(Cause::UnknownInvitation)
    }

    pub fn of(&self, side: Side) -> impl Iterator<Item = &Seat> + Clone {
        self.seats.iter().filter(move |seat| seat.id.side() == Some(side))
    }

    pub(super) fn of_mut(&mut self, side: Side) -> impl Iterator<Item = &mut Seat> {
        self.seats.iter_mut().filter(move |seat| seat.id.side() == Some(side))
    }

    pub fn is_captain(&self, seat: SeatId) -> bool {
        seat.side().is_some_and(|side| self.captains[side] == seat)
    }

    pub fn has_umpire(&self) -> bool {
        self.get(SeatId::UMPIRE).is_ok()
    }

    pub(super) fn was_ever_manned(&self, side: Side) -> bool {
        self.of(side).any(|seat| seat.tenure > 0)
    }

    /// Bots are not left to fight each other, at the server's expense and for nobody, except by
    /// a campaign.
    pub(super) fn is_left_to_bots(&self) -> bool {
        let is_person = |seat: &Seat| seat.is_taken() && seat.bot.is_none();
        let is_left =
            |side| self[self.captains[side]].bot.is_some() && !self.of(side).any(is_person);
        self.closed.is_none() && Side::BOTH.into_iter().all(is_left)
    }

    pub fn terms(&self) -> Terms {
        Terms {
            clock: self.timer.clock.clone(),
            seats: Sides::from_fn(|side| self.of(side).count() as u8),
            umpire: self.has_umpire(),
        }
    }

    pub fn sitting(&self) -> Sitting {
        let seated = |seat: &Seat| Seated {
            seat: seat.id,
            side: seat.id.side(),
            place: seat.id.place(),
            taken: seat.is_taken(),
            name: seat.name.clone(),
            bot: seat.bot,
            captain: self.is_captain(seat.id),
            tenure: seat.tenure,
        };
        Sitting {
            terms: self.terms(),
            seats: self.seats.iter().map(seated).collect(),
            timing: self.timer.timing(),
            proposals: self.proposals.clone(),
            disputes: self.disputes.clone(),
            is_rematch: self.is_rematch,
            rematch: self.rematch,
            campaign: self.closed.as_ref().map(|closed| closed.campaign),
        }
    }

    pub fn summary(
        &self,
        battle: BattleId,
        seat: &Seat,
        headline: Headline,
        now: Millis,
    ) -> Summary {
        Summary {
            battle,
            side: seat.id.side(),
            seat: seat.id,
            headline,
            committed: seat.is_committed(),
            awaited: self.needs(seat.id),
            company: seat.id.side().map(|side| self.company(side)),
            sitting: self.sitting(),
            now,
        }
    }

    pub fn company(&self, side: Side) -> Company {
        let draw = self.proposals.iter().find(|it| it.proposal == Proposal::Draw);
        Company {
            enemy_joined: self.of(side.enemy()).any(Seat::is_taken),
            enemy_bot: self[self.captains[side.enemy()]].bot,
            enemy_committed: self.is_in(side.enemy()),
            draw_offered_by: draw.map(|draw| draw.by),
            claim_from: self.claim_from(side),
        }
    }

    /// Whether the battle waits for this seat's orders, or for its answer to something.
    pub fn needs(&self, seat: SeatId) -> bool {
        let Some(side) = seat.side() else { return !self.disputes.is_empty() };
        self.awaits(seat) || self.is_captain(seat) && self.proposals.iter().any(|it| it.by != side)
    }

    pub(super) fn claim_from(&self, side: Side) -> Option<Millis> {
        let Timer { missed, since, .. } = self.timer;
        // A campaign's battle may wait for good reason, and its coordinator judges that.
        if self.closed.is_some() || self.is_in(side.enemy()) || self.is_stopped() {
            return None;
        }
        if missed[side] == 0 && missed[side.enemy()] >= MISSES_TO_ABANDON {
            return Some(since);
        }
        let waits_in_vain = self.is_in(side) && self.timer.running().is_none();
        let committed = self.of(side).map(|seat| seat.committed_at.0).fold(since.0, u64::max);
        waits_in_vain.then(|| Millis(committed).after(CLAIM_AFTER))
    }

    /// It comes sooner than the enemy's claim, so that a side is not lost with its captain.
    pub(super) fn take_command_from(&self, seat: &Seat) -> Option<Millis> {
        let side = seat.id.side().filter(|_| !self.is_captain(seat.id) && !self.is_over)?;
        let (captain, since) = (&self[self.captains[side]], self.timer.since);
        if !captain.is_taken() || captain.bot.is_some() {
            return Some(since);
        }
        if captain.is_committed() || self.awaits(seat.id) || self.is_stopped() {
            return None;
        }
        if self.timer.captain_missed[side] >= MISSES_TO_ABANDON - 1 {
            return Some(since);
        }
        // He is not late while he is within his time, or has had no enemy to play.
        let waits_in_vain = self.timer.running().is_none() && self.was_ever_manned(side.enemy());
        waits_in_vain.then(|| Millis(since.0.max(seat.committed_at.0)).after(TAKE_COMMAND_AFTER))
    }

    /// Whether everyone has leave to be away.
    fn is_stopped(&self) -> bool {
        self.is_over || matches!(self.timer.hold, Some(Hold::Paused(_) | Hold::Disputed))
    }

    /// Takes up a new opening, or the end. Commits and the offer of a draw last for one.
    pub(super) fn open(&mut self, state: &State, now: Millis) {
        self.seats.iter_mut().for_each(|seat| seat.desk.commit = None);
        self.is_over = state.outcome.is_some();
        self.proposals.retain(|it| it.proposal != Proposal::Draw);
        self.enrol(state);
        self.timer.wind(now);
        if self.is_over {
            (self.timer.deadline, self.timer.pause) = (None, None);
            self.proposals.clear();
            self.disputes.clear();
        }
    }

    /// Holds the clock or lets it run, as things now stand.
    pub(super) fn mind_clock(&mut self, now: Millis) {
        let is_empty = |side| !self.of(side).any(Seat::is_taken);
        let has_left = |side| self.timer.missed[side] >= MISSES_TO_ABANDON && !self.is_in(side);
        // Nobody is invited to the empty seat of a closed battle's umpire.
        let expects_umpire =
            self.get(SeatId::UMPIRE).is_ok_and(|seat| seat.is_taken() || self.closed.is_none());
        let hold = match self.timer.pause {
            _ if self.is_over => None,
            Some(pause) => Some(Hold::Paused(pause)),
            None if expects_umpire && !self.disputes.is_empty() => Some(Hold::Disputed),
            None if Side::BOTH.into_iter().any(is_empty) => Some(Hold::EmptySeat),
            None if Side::BOTH.into_iter().all(has_left) => Some(Hold::Deserted),
            None => None,
        };
        self.timer.hold(hold, now);
    }

    /// When something is next to happen by itself.
    pub fn due(&self) -> Option<Millis> {
        let pause = self.timer.pause.map(|pause| pause.until);
        let disputes = self.disputes.iter().map(|dispute| dispute.lapses);
        self.timer.running().into_iter().chain(pause).chain(disputes).min_by_key(|due| due.0)
    }
}

/// For a seat that the battle is known to have.
impl Index<SeatId> for Seating {
    type Output = Seat;
    fn index(&self, id: SeatId) -> &Seat {
        self.get(id).expect("the battle has this seat")
    }
}

impl IndexMut<SeatId> for Seating {
    fn index_mut(&mut self, id: SeatId) -> &mut Seat {
        self.seats.iter_mut().find(|seat| seat.id == id).expect("the battle has this seat")
    }
}

//! Drafts and commits, and making one legal set of orders out of a side's seats.

use tinfield_protocol::record::Play;
use tinfield_protocol::rules::{
    self, Ending, Objection, Order, Reason, Scenario, Side, Sides, UnitId, View,
};
use tinfield_protocol::{Cause, Command, Nonce, Proposal, SeatId};

use super::{Business, Instruction, player};
use crate::battle::{Battle, Seat};

impl Business<'_, '_> {
    pub(super) fn command(&mut self, seat: SeatId, instruction: &Instruction) -> Result<(), Cause> {
        player(seat)?;
        self.battle.is_at(instruction.opening)?;
        let desk = &mut self.battle.seating[seat].desk;
        if instruction.revision != desk.revision {
            return Err(Cause::StaleRevision { revision: desk.revision });
        }
        desk.revision += 1;
        let no_offer =
            |cause| if cause == Cause::NoSuchProposal { Cause::NoDrawOffer } else { cause };
        match instruction.command {
            Command::Draft { .. } | Command::Commit { .. } if desk.commit.is_some() => {
                Err(Cause::AlreadyCommitted)
            }
            Command::Draft { ref orders } => self.draft(seat, orders),
            Command::Commit { ref orders, nonce } => self.commit(seat, orders, nonce),
            Command::TakeBack => desk.commit.take().map(drop).ok_or(Cause::NotCommitted),
            Command::Resign => self.give_up(seat, Ending::Resignation),
            Command::Withdraw => self.give_up(seat, Ending::Withdrawal),
            Command::OfferDraw => self.propose(seat, &Proposal::Draw),
            Command::AcceptDraw => self.agree(seat, &Proposal::Draw).map_err(no_offer),
            Command::DeclineDraw => self.decline(seat, &Proposal::Draw).map_err(no_offer),
        }
    }

    fn give_up(&mut self, seat: SeatId, ending: Ending) -> Result<(), Cause> {
        self.conclude(Some(self.captain(seat)?.enemy()), ending);
        Ok(())
    }

    /// A draft is work in hand and may break the rules, so long as it is one order of bounded length
    /// for each of the seat's own units.
    fn draft(&mut self, seat: SeatId, orders: &[Order]) -> Result<(), Cause> {
        let view = self.battle.view(seat.viewer());
        let mut objections = objections(self.battle.scenario(), &view, orders);
        objections.retain(|objection| {
            use Reason::{NotYourUnit, OrderedTwice, TooManyActions};
            matches!(objection.bar.reason, NotYourUnit | OrderedTwice | TooManyActions { .. })
        });
        refuse(objections)?;
        refuse(self.trespasses(seat, orders))?;
        self.battle.seating[seat].desk.orders = orders.into();
        Ok(())
    }

    fn commit(&mut self, id: SeatId, orders: &[Order], nonce: Nonce) -> Result<(), Cause> {
        let (side, opening) = (player(id)?, self.battle.opening()?.number);
        if self.battle.seating.of(side).count() > 1 {
            // So that an objection to one of these orders cannot be taken for one to an ally's.
            self.draft(id, orders)?;
        }
        let (battle, seat) = (self.battle.id(), &mut self.battle.seating[id]);
        (seat.desk.orders, seat.committed_at) = (orders.into(), self.now);
        let play = Play {
            seat: id.place(),
            at: self.now,
            revision: seat.desk.revision,
            nonce,
            orders: orders.into(),
            late: false,
        };
        seat.desk.commit = Some(play.commit(battle, opening, side, self.scribe.signer));

        let mut objections = self.battle.combine(side, Some(id)).err().unwrap_or_default();
        // One to an ally's commit, which rested on this seat's draft, is for him to mend.
        let allies = self.battle.seating.of(side).filter(|seat| seat.id != id);
        let theirs: Vec<_> = allies.flat_map(|seat| &seat.desk.orders).map(|it| it.unit).collect();
        objections.retain(|objection| !theirs.contains(&objection.unit));
        refuse(objections)
    }

    fn trespasses(&self, seat: SeatId, orders: &[Order]) -> Vec<Objection> {
        let own = self.battle.seating.units_of(seat);
        let others = orders.iter().filter(|order| !own.contains(&order.unit));
        let bar = Reason::NotYourUnit.into();
        others.map(|order| Objection { unit: order.unit, action: None, bar }).collect()
    }

    /// A commit may rest on an ally's draft, as when he is to deploy out of its way. If he thinks
    /// again, it goes back to being a draft, so that no commit is ever played other than as it was given.
    pub(super) fn return_unfit_commits(&mut self, side: Side) {
        while self.battle.seating.of(side).count() > 1
            && self.battle.seating.of(side).any(Seat::is_committed)
            && let Err(objections) = self.battle.combine(side, None)
        {
            let is_faulted = |seat: &Seat| {
                seat.is_committed() && seat.desk.orders.iter().any(|it| is_in(&objections, it.unit))
            };
            let is_anybodys = self.battle.seating.of(side).any(is_faulted);
            for seat in self.battle.seating.of_mut(side) {
                if !is_anybodys || is_faulted(seat) {
                    seat.return_commit();
                }
            }
        }
    }

    /// Plays the commits, and the drafts of those who have made none.
    pub(super) fn resolve(&mut self) {
        let plays = Sides::from_fn(|side| self.plays(side));
        let seats = self.battle.seating.seats.iter();
        let commits = seats.filter_map(|seat| seat.id.side().zip(seat.desk.commit)).collect();
        self.step(|chronicle, header, scribe| {
            let mut written = chronicle.resolve(header, plays, scribe);
            written.pages[0].fair.commits = commits;
            written
        });
    }

    fn plays(&self, side: Side) -> Vec<Play> {
        let seating = &self.battle.seating;
        let drafts = match seating.is_in(side) && seating.of(side).count() == 1 {
            true => Vec::new(),
            false => self.battle.combine(side, None).expect("commits that do not fit are returned"),
        };
        let play = |seat: &Seat| {
            let (mut orders, late) = (seat.desk.orders.clone(), !seat.is_committed());
            orders.retain(|order| !late || drafts.contains(&order.unit));
            let (at, revision, nonce) = match seat.desk.commit {
                Some(commit) => (seat.committed_at, commit.revision, commit.nonce),
                None => (self.now, seat.desk.revision, Nonce::default()),
            };
            Play { seat: seat.id.place(), at, revision, nonce, orders, late }
        };
        // With no nonce at all, the side's could be guessed from how many played. So then all do.
        let is_silent = !seating.of(side).any(Seat::is_committed);
        let plays = |seat: &&Seat| is_silent || seating.plays(seat) || seat.is_committed();
        seating.of(side).filter(plays).map(play).collect()
    }
}

impl Battle {
    /// Strikes out drafted orders until the side's are legal together, and gives the units whose drafts
    /// are left. Otherwise it gives what is wrong with the commits. Of two commits that clash, the
    /// `latest` is at fault.
    fn combine(&self, side: Side, latest: Option<SeatId>) -> Result<Vec<UnitId>, Vec<Objection>> {
        let (seating, view) = (&self.seating, self.view(side));
        let (mut committed, drafting): (Vec<_>, Vec<_>) =
            seating.of(side).partition(|seat| seat.is_committed());
        committed.sort_by_key(|seat| Some(seat.id) == latest);
        let firm: Vec<_> = committed.iter().flat_map(|seat| seat.desk.orders.clone()).collect();
        let drafting = drafting.iter().filter(|seat| seating.plays(seat));
        let drafts = drafting.flat_map(|seat| seat.desk.orders.clone()).collect();
        let drafts = strike_out(self.scenario(), &view, &firm, drafts)?;
        Ok(drafts.iter().map(|order| order.unit).collect())
    }
}

/// Those of the `loose` orders that are legal beside the `firm` ones, or the objections to the firm.
pub fn strike_out(
    scenario: &Scenario,
    view: &View,
    firm: &[Order],
    mut loose: Vec<Order>,
) -> Result<Vec<Order>, Vec<Objection>> {
    // Striking one can put a unit back in the way of another.
    while let Err(objections) = rules::check(scenario, view, &[firm, &loose].concat()) {
        let count = loose.len();
        loose.retain(|order| !is_in(&objections, order.unit));
        match count {
            0 => return Err(objections),
            _ if loose.len() == count => loose.clear(),
            _ => {}
        }
    }
    Ok(loose)
}

fn objections(scenario: &Scenario, view: &View, orders: &[Order]) -> Vec<Objection> {
    rules::check(scenario, view, orders).err().unwrap_or_default()
}

fn is_in(objections: &[Objection], unit: UnitId) -> bool {
    objections.iter().any(|objection| objection.unit == unit)
}

fn refuse(objections: Vec<Objection>) -> Result<(), Cause> {
    if objections.is_empty() { Ok(()) } else { Err(Cause::IllegalOrders { objections }) }
}

//! The one way in which a battle changes. Each file here deals with one kind of business.

mod accord;
mod deeds;
mod disputes;
mod members;
mod orders;
mod seats;
mod time;
mod umpire;

use std::sync::Arc;

pub use orders::strike_out;
use serde::Serialize;
use tinfield_protocol::record::{Chronicle, Header, Matter, Past, Scribe, Who, Written};
use tinfield_protocol::rules::{Bot, Ending, Outcome, Side};
use tinfield_protocol::{
    Cause, Closing, Command, Decree, Deed, Hash, MemberId, Millis, Remark, SeatId, Transfer,
};

use super::{Battle, Holder, Loan, Names, Pass};

pub enum Request {
    Join {
        invitation: Pass,
        secret: Pass,
        name: Option<String>,
    },
    /// Replaces the invitation to an empty seat: the enemy's captain, unless another is named.
    Invite {
        secret: Pass,
        seat: Option<SeatId>,
        invitation: Pass,
    },
    /// Gives an empty seat to a bot, which will hold it by `pass`.
    SeatBot {
        secret: Pass,
        seat: Option<SeatId>,
        bot: Bot,
        pass: Pass,
    },
    /// Makes a link that takes the seat to another device.
    Transfer {
        secret: Pass,
        transfer: Transfer,
        invitation: Pass,
    },
    /// In a rematch: invites whoever has shown that he holds this seat of the battle before.
    Inherit {
        former: SeatId,
        invitation: Pass,
    },
    Command {
        secret: Pass,
        instruction: Instruction,
    },
    Act {
        secret: Pass,
        id: String,
        deed: Deed,
    },
    Decree {
        secret: Pass,
        id: String,
        opening: u32,
        reason: String,
        decree: Decree,
        /// For a rewind: what it goes back to, which is read from the record beforehand.
        past: Option<Box<Past>>,
    },
    /// Makes the seat that the loan's secret holds a member's.
    Adopt {
        member: MemberId,
        loan: Loan,
    },
    /// Gives a member's session a secret for his seat, unless it has been given one.
    Lend {
        member: MemberId,
        seat: SeatId,
        loan: Loan,
    },
    /// Ends these secrets and links, and leaves their seats with their members.
    Recall {
        passes: Vec<Pass>,
    },
    /// This and the next are a campaign's.
    Reseat {
        seats: Vec<(SeatId, Option<Holder>)>,
        names: Names,
        reason: String,
    },
    Direct {
        decree: Decree,
        reason: String,
    },
    /// Does whatever has fallen due. The server that asks has been running since this time.
    Tick {
        serving_since: Millis,
    },
    /// Pauses a battle whose deadline met a fault, which the same orders would only meet again.
    Halt,
    /// The battle has been brought back from a backup, so its dice may have been seen.
    Restore,
}

/// A command as it was sent. Its hash is its retry key.
#[derive(Debug, Serialize)]
pub struct Instruction {
    pub id: String,
    pub opening: u32,
    pub revision: u32,
    pub command: Command,
}

/// All that one transaction stores.
pub struct Decision {
    /// The battle afterwards.
    pub battle: Battle,
    pub written: Written,
    pub remarks: Vec<Remark>,
    pub rematch: Option<Box<Decision>>,
}

impl Decision {
    pub(super) fn on(battle: Battle) -> Self {
        Self { battle, written: Written::default(), remarks: Vec::new(), rematch: None }
    }
}

/// What comes of a request; nothing, if it changes nothing or repeats one that has already counted.
pub fn decide(
    before: &Battle,
    request: &Request,
    scribe: &mut Scribe,
) -> Result<Option<Decision>, Cause> {
    let battle = Battle { version: before.version + 1, touched: scribe.now, ..before.clone() };
    let Decision { battle, written, remarks, rematch } = Decision::on(battle);
    let mut business = Business { battle, written, remarks, rematch, now: scribe.now, scribe };
    business.take_up(request)?;
    business.settle();
    let Business { battle, written, remarks, rematch, .. } = business;
    let has_changed = battle.seating != before.seating || !written.lines.is_empty();
    Ok(has_changed.then_some(Decision { battle, written, remarks, rematch }))
}

/// A decision in the making. If it is refused, all of it is thrown away.
struct Business<'a, 's> {
    battle: Battle,
    written: Written,
    remarks: Vec<Remark>,
    rematch: Option<Box<Decision>>,
    now: Millis,
    scribe: &'a mut Scribe<'s>,
}

impl Business<'_, '_> {
    fn take_up(&mut self, request: &Request) -> Result<(), Cause> {
        match *request {
            Request::Join { invitation, secret, ref name } => {
                self.join(invitation, secret, name.as_deref())
            }
            Request::Invite { secret, seat, invitation } => self.invite(secret, seat, invitation),
            Request::SeatBot { secret, seat, bot, pass } => self.seat_bot(secret, seat, bot, pass),
            Request::Transfer { secret, transfer, invitation } => {
                self.transfer(secret, transfer, invitation)
            }
            Request::Inherit { former, invitation } => self.inherit(former, invitation),
            Request::Command { secret, ref instruction } => {
                let seat = self.battle.seating.held_by(secret)?.id;
                let is_new = self.battle.seating[seat].commands.is_new(Hash::of_json(instruction));
                if is_new { self.command(seat, instruction) } else { Ok(()) }
            }
            Request::Act { secret, ref id, ref deed } => {
                self.once(secret, (id, deed), |this, seat| this.act(seat, secret, deed))
            }
            Request::Decree { secret, ref id, opening, ref reason, ref decree, ref past } => self
                .once(secret, (id, opening, reason, decree), |this, seat| {
                    seat.side().map_or(Ok(()), |_| Err(Cause::NotUmpire))?;
                    this.battle.is_at(opening)?;
                    this.decree(decree, reason, past.as_deref())
                }),
            Request::Adopt { member, loan } => self.adopt(member, loan),
            Request::Lend { member, seat, loan } => self.lend(member, seat, loan),
            Request::Recall { ref passes } => {
                self.battle.seating.seats.iter_mut().for_each(|seat| seat.recall(passes));
                Ok(())
            }
            Request::Reseat { ref seats, ref names, ref reason } => {
                seats.iter().try_for_each(|&(seat, to)| self.reseat(seat, to, names, reason))
            }
            Request::Direct { ref decree, ref reason } => {
                self.battle.opening()?;
                self.decree(decree, reason, None)
            }
            Request::Tick { serving_since } => {
                self.tick(serving_since);
                Ok(())
            }
            Request::Halt => {
                self.halt();
                Ok(())
            }
            Request::Restore => {
                self.restore();
                Ok(())
            }
        }
    }

    /// Obeys a deed or a decree, unless it has been obeyed already.
    fn once(
        &mut self,
        secret: Pass,
        message: impl Serialize,
        obey: impl FnOnce(&mut Self, SeatId) -> Result<(), Cause>,
    ) -> Result<(), Cause> {
        let seat = self.battle.seating.held_by(secret)?.id;
        let is_new = self.battle.seating[seat].acts.is_new(Hash::of_json(&message));
        if is_new { obey(self, seat) } else { Ok(()) }
    }

    /// What follows from any change: commits that no longer fit, a cycle that is ready, the clock.
    fn settle(&mut self) {
        for side in Side::BOTH {
            self.return_unfit_commits(side);
        }
        let seating = &self.battle.seating;
        if seating.timer.pause.is_none() && Side::BOTH.iter().all(|&side| seating.is_in(side)) {
            self.count_misses();
            self.resolve();
        }
        self.drop_idle_proposals();
        self.battle.seating.mind_clock(self.now);
    }

    /// Adds to the record. If that closes the opening, the seats take up the next.
    fn write(
        &mut self,
        write: impl FnOnce(&mut Chronicle, &Header, &mut Scribe) -> Result<Written, Cause>,
    ) -> Result<(), Cause> {
        let Battle { header, chronicle, seating, .. } = &mut self.battle;
        let written = write(Arc::make_mut(chronicle), header, self.scribe)?;
        if let Some(page) = written.pages.last() {
            let is_same_cycle = page.state.outcome.is_none()
                && matches!(page.step.act.closing(), Closing::Ruling | Closing::Restore);
            let left = seating.timer.left_at(self.now);
            seating.open(&chronicle.state, self.now);
            match is_same_cycle {
                true => seating.timer.leave_at_least(left, self.now),
                false => seating.seats.iter_mut().for_each(|seat| seat.desk.orders.clear()),
            }
        }
        self.written.extend(written);
        Ok(())
    }

    /// Writes a step that cannot be refused.
    fn step(&mut self, step: impl FnOnce(&mut Chronicle, &Header, &mut Scribe) -> Written) {
        let _never_refused =
            self.write(|chronicle, header, scribe| Ok(step(chronicle, header, scribe)));
    }

    fn conclude(&mut self, winner: Option<Side>, ending: Ending) {
        let outcome = Outcome { winner, ending };
        self.step(|chronicle, header, scribe| chronicle.conclude(header, outcome, scribe));
    }

    fn note(
        &mut self,
        by: Who,
        matter: Matter,
        reason: &str,
        private: Option<Side>,
    ) -> Result<(), Cause> {
        self.write(|chronicle, _, scribe| Ok(chronicle.note(by, matter, reason, private, scribe)?))
    }

    /// Notes something that needs no reason. It happens even if the record has no room for the note,
    /// or is closed: a full record must not stop a clock.
    fn mention(&mut self, by: Who, matter: Matter) {
        let _unrecorded = self.note(by, matter, "", None);
    }

    /// The side for which a seat may speak.
    fn captain(&self, seat: SeatId) -> Result<Side, Cause> {
        let side = player(seat)?;
        self.battle.seating.is_captain(seat).then_some(side).ok_or(Cause::NotCaptain)
    }
}

fn player(seat: SeatId) -> Result<Side, Cause> {
    seat.side().ok_or(Cause::NotAPlayer)
}

fn who(seat: SeatId) -> Who {
    seat.side().map_or(Who::Umpire, |side| Who::Player { side, seat: seat.place() })
}

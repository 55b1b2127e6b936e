//! The one way in which a battle changes.

use std::sync::Arc;

use serde::Serialize;
use tinfield_protocol::limits::RETRIES_REMEMBERED;
use tinfield_protocol::record::{Play, Scribe, Written};
use tinfield_protocol::rules::{self, Bot, Ending, Order, Outcome, Reason, Side, Sides};
use tinfield_protocol::{Cause, Command, Hash, Nonce};

use super::{Battle, Pass};

#[derive(Debug)]
pub enum Request {
    Join {
        invitation: Pass,
        secret: Pass,
    },
    /// Replaces the invitation to the empty seat.
    Invite {
        secret: Pass,
        invitation: Pass,
    },
    /// Gives the empty seat to a bot, which will hold it by `pass`.
    SeatBot {
        secret: Pass,
        bot: Bot,
        pass: Pass,
    },
    Command {
        secret: Pass,
        instruction: Instruction,
    },
}

/// A command as it was sent. Its hash is its retry key.
#[derive(Debug, Serialize)]
pub struct Instruction {
    pub id: String,
    pub opening: u32,
    pub revision: u32,
    pub command: Command,
}

pub struct Decision {
    /// The battle afterwards.
    pub battle: Battle,
    pub written: Written,
}

/// What comes of a request; nothing, if it repeats one that has already counted.
pub fn decide(
    before: &Battle,
    request: &Request,
    scribe: &mut Scribe,
) -> Result<Option<Decision>, Cause> {
    let mut battle = Battle { version: before.version + 1, ..before.clone() };
    let mut written = Written::default();
    match *request {
        Request::Join { invitation, secret } => {
            let seat = &mut battle.seating.seats[before.seating.invited(invitation)?];
            match seat.secret.replace(secret) {
                Some(holder) if holder == secret => return Ok(None),
                Some(_) => return Err(Cause::SeatTaken),
                None => before.opening()?,
            };
        }
        Request::Invite { secret, invitation } => {
            before.seating.seat(secret)?;
            before.opening()?;
            battle.seating.vacancy()?.invitation = Some(invitation);
        }
        Request::SeatBot { secret, bot, pass } => {
            let side = before.seating.seat(secret)?.side;
            if before.seating.company(side).enemy_bot == Some(bot) {
                return Ok(None);
            }
            before.opening()?;
            let seat = battle.seating.vacancy()?;
            (seat.secret, seat.bot) = (Some(pass), Some(bot));
        }
        Request::Command { secret, ref instruction } => {
            let number = before.seating.number(secret)?;
            let (seat, key) = (&mut battle.seating.seats[number], Hash::of_json(instruction));
            if seat.recent.contains(&key) {
                return Ok(None);
            }
            before.awaits(instruction.opening)?;
            if instruction.revision != seat.desk.revision {
                return Err(Cause::StaleRevision { revision: seat.desk.revision });
            }
            seat.desk.revision += 1;
            seat.recent.push(key);
            seat.recent.drain(..seat.recent.len().saturating_sub(RETRIES_REMEMBERED));
            written = obey(&mut battle, number, &instruction.command, scribe)?;
        }
    }
    if !written.pages.is_empty() {
        battle.seating.clear();
    }
    Ok(Some(Decision { battle, written }))
}

fn obey(
    battle: &mut Battle,
    number: usize,
    command: &Command,
    scribe: &mut Scribe,
) -> Result<Written, Cause> {
    let seat = &battle.seating.seats[number];
    let (side, committed) = (seat.side, seat.desk.commit.is_some());
    let offer = battle.seating.draw_offered_by;
    let mut end = |battle: &mut Battle, winner, ending| {
        let chronicle = Arc::make_mut(&mut battle.chronicle);
        Ok(chronicle.conclude(&battle.header, Outcome { winner, ending }, scribe))
    };
    match command {
        Command::Draft { .. } | Command::Commit { .. } if committed => {
            return Err(Cause::AlreadyCommitted);
        }
        Command::Draft { orders } => {
            check_draft(battle, side, orders)?;
            battle.seating.seats[number].desk.orders = orders.clone();
        }
        Command::Commit { orders, nonce } => return commit(battle, number, orders, *nonce, scribe),
        Command::TakeBack if committed => battle.seating.seats[number].desk.commit = None,
        Command::TakeBack => return Err(Cause::NotCommitted),

        Command::Resign => return end(battle, Some(side.enemy()), Ending::Resignation),
        Command::Withdraw => return end(battle, Some(side.enemy()), Ending::Withdrawal),
        // Offers that cross are an agreement.
        Command::OfferDraw | Command::AcceptDraw if offer == Some(side.enemy()) => {
            return end(battle, None, Ending::AgreedDraw);
        }
        Command::OfferDraw => battle.seating.draw_offered_by = Some(side),
        Command::DeclineDraw if offer.is_some() => battle.seating.draw_offered_by = None,
        Command::AcceptDraw | Command::DeclineDraw => return Err(Cause::NoDrawOffer),
    }
    Ok(Written::default())
}

/// A draft is work in hand and may break the rules, so long as it is one order of bounded length
/// for each of the side's own units.
fn check_draft(battle: &Battle, side: Side, orders: &[Order]) -> Result<(), Cause> {
    let checked = rules::check(battle.scenario(), &battle.view(side), orders);
    let mut objections = checked.err().unwrap_or_default();
    objections.retain(|objection| {
        use Reason::{NotYourUnit, OrderedTwice, TooManyActions};
        matches!(objection.bar.reason, NotYourUnit | OrderedTwice | TooManyActions { .. })
    });
    if objections.is_empty() { Ok(()) } else { Err(Cause::IllegalOrders { objections }) }
}

fn commit(
    battle: &mut Battle,
    number: usize,
    orders: &[Order],
    nonce: Nonce,
    scribe: &mut Scribe,
) -> Result<Written, Cause> {
    let (id, opening, side) = (battle.id(), battle.opening()?, battle.seating.seats[number].side);
    rules::check(battle.scenario(), &battle.view(side), orders)
        .map_err(|objections| Cause::IllegalOrders { objections })?;

    let seat = &mut battle.seating.seats[number];
    let (at, revision) = (scribe.now, seat.desk.revision);
    let play = Play { at, revision, nonce, orders: orders.into(), ..Play::default() };
    seat.desk.commit = Some(play.commit(id, opening.number, side, scribe.signer));
    (seat.desk.orders, seat.committed_at) = (play.orders, play.at);

    Ok(match Sides::from_fn(|side| battle.seating.play(side)) {
        Sides { blue: Some(blue), red: Some(red) } => {
            let chronicle = Arc::make_mut(&mut battle.chronicle);
            chronicle.resolve(&battle.header, Sides { blue: vec![blue], red: vec![red] }, scribe)
        }
        _ => Written::default(),
    })
}

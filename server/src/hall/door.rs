//! Beginning a battle, and coming to a seat in one.

use std::sync::Arc;

use tinfield_protocol::rules::{Bot, Scenario, Side};
use tinfield_protocol::{
    BattleId, Cause, Company, Created, Hash, Invitation, Join, Joined, SeatBot, SeatId, SeatSecret,
    Terms, Transfer, Vacancy,
};

use super::work::finish;
use super::{Hall, Room, random};
use crate::battle::{Battle, Pass, Purpose, Request, Seating};
use crate::store::Write;

impl Hall {
    /// The creator is a side's captain or, with no side, the umpire.
    pub async fn create(
        self: &Arc<Self>,
        scenario: Arc<Scenario>,
        side: Option<Side>,
        terms: &Terms,
        name: Option<&str>,
    ) -> Result<Created, Cause> {
        let (seat, secret) =
            (side.map_or(SeatId::UMPIRE, |side| SeatId::new(side, 0)), SeatSecret(random()));
        let mut seating = Seating::new(terms)?;
        seating.found(seat, secret.into(), name, None)?;
        let guest = side.map_or(Side::Blue, Side::enemy);
        let (battle, invitation) = self.begin(scenario, seating, guest).await?;
        Ok(Created { battle, side, seat, secret, invitation })
    }

    /// Begins a battle against a bot, and gives the invitation to `side`.
    pub async fn challenge(
        self: &Arc<Self>,
        scenario: Arc<Scenario>,
        side: Side,
        terms: &Terms,
        bot: Bot,
    ) -> Result<Invitation, Cause> {
        let mut seating = Seating::new(terms)?;
        seating.found(SeatId::new(side.enemy(), 0), bot_pass(), None, Some(bot))?;
        Ok(self.begin(scenario, seating, side).await?.1)
    }

    /// Gives an invitation to the captain's seat of the `guest`.
    async fn begin(
        self: &Arc<Self>,
        scenario: Arc<Scenario>,
        mut seating: Seating,
        guest: Side,
    ) -> Result<(BattleId, Invitation), Cause> {
        let (hall, invitation) = (self.clone(), Invitation(random()));
        seating[SeatId::new(guest, 0)].offer(invitation.into(), Purpose::Fill);
        finish(async move {
            let begun = hall.write(move |scribe| {
                Arc::new(Write::of(None, Battle::begin(scenario, seating, scribe)))
            });
            let begun = begun.await?;
            hall.store.save(&begun).await?;
            hall.take_on(&begun.after);
            Ok((begun.after.id(), invitation))
        })
        .await
    }

    /// Once a new battle has been stored.
    pub(super) fn take_on(self: &Arc<Self>, battle: &Battle) {
        tracing::info!(battle = %battle.id(), scenario = battle.scenario().name, "created");
        self.room_of(battle.id()).prompt_bot(battle);
    }

    pub async fn look(self: &Arc<Self>, invitation: Pass) -> Result<Vacancy, Cause> {
        let id = self.store.find(invitation).await?.ok_or(Cause::UnknownInvitation)?;
        let battle = self.store.load(id).await?;
        let (seat, offer) = battle.seating.on_offer(invitation, self.now())?;
        let (transfer, vouched_by) = match offer.purpose {
            Purpose::Fill => (None, None),
            Purpose::Vouch(side) => (None, Some(side)),
            Purpose::Transfer { transfer, .. } => (Some(transfer), None),
        };
        Ok(Vacancy {
            battle: id,
            side: seat.id.side(),
            seat: seat.id,
            scenario: battle.scenario().clone(),
            terms: battle.seating.terms(),
            seats: battle.sitting().seats,
            transfer,
            vouched_by,
        })
    }

    pub async fn join(self: &Arc<Self>, join: Join) -> Result<Joined, Cause> {
        let (invitation, secret) = (join.invitation.into(), join.secret.into());
        let id = self.store.find(invitation).await?.ok_or(Cause::UnknownInvitation)?;
        let request = Request::Join { invitation, secret, name: join.name };
        let battle = see_through(self.room_of(id), request).await?;
        let (seat, offer) = battle.seating.invited(invitation)?;
        let awaiting = match offer.purpose {
            _ if seat.secrets.contains(&secret) => None,
            Purpose::Vouch(side) if !seat.is_taken() => Some(side.enemy()),
            _ => return Err(Cause::SeatTaken),
        };
        Ok(Joined { battle: id, side: seat.id.side(), seat: seat.id, awaiting })
    }

    pub async fn invite(
        self: &Arc<Self>,
        secret: Pass,
        seat: Option<SeatId>,
    ) -> Result<Invitation, Cause> {
        let room = self.room(secret).await?;
        issue(room, |invitation| Request::Invite { secret, seat, invitation }).await
    }

    pub async fn transfer(
        self: &Arc<Self>,
        secret: Pass,
        transfer: Transfer,
    ) -> Result<Invitation, Cause> {
        let room = self.room(secret).await?;
        issue(room, |invitation| Request::Transfer { secret, transfer, invitation }).await
    }

    /// The invitation to a seat's own place in the rematch.
    pub async fn rematch(self: &Arc<Self>, secret: Pass) -> Result<Invitation, Cause> {
        let id = self.store.find(secret).await?.ok_or(Cause::UnknownSeat)?;
        let (_, seating) = self.store.glance(id).await?;
        let former = seating.held_by(secret)?.id;
        let rematch = seating.rematch.ok_or(Cause::NoSuchProposal)?;
        issue(self.room_of(rematch), |invitation| Request::Inherit { former, invitation }).await
    }

    pub async fn seat_bot(
        self: &Arc<Self>,
        secret: Pass,
        SeatBot { bot, seat }: SeatBot,
    ) -> Result<Option<Company>, Cause> {
        let request = Request::SeatBot { secret, seat, bot, pass: bot_pass() };
        let seating = &see_through(self.room(secret).await?, request).await?.seating;
        Ok(seating.held_by(secret)?.id.side().map(|side| seating.company(side)))
    }
}

async fn issue(
    room: Arc<Room>,
    request: impl FnOnce(Pass) -> Request,
) -> Result<Invitation, Cause> {
    let invitation = Invitation(random());
    see_through(room, request(invitation.into())).await.map(|_| invitation)
}

pub(super) async fn see_through(room: Arc<Room>, request: Request) -> Result<Arc<Battle>, Cause> {
    finish(async move { room.submit(request).await }).await
}

/// No secret hashes to it, so nobody but the server can act for its seat.
fn bot_pass() -> Pass {
    Pass(Hash(random()))
}

//! The seats of members, and what a campaign does to its battles.

use std::sync::Arc;

use tinfield_protocol::rules::Scenario;
use tinfield_protocol::{BattleId, Cause, Decree, OwnSeat, Salt, SeatId, Summary};

use super::door::see_through;
use super::work::finish;
use super::{Hall, random};
use crate::battle::{Battle, Closed, Holder, Lineup, Loan, Pass, Request, Seating};
use crate::club::Session;
use crate::store::{StoreError, Write};

impl Hall {
    /// Those that are unfinished first, and then the latest.
    pub async fn battles_of(&self, session: &Session) -> Result<Vec<Summary>, Cause> {
        let (member, now) = (session.account.id, self.now());
        let mut summaries = Vec::new();
        for (id, headline, seating) in self.store.glances_for(member).await? {
            let seats = seating.seats_of(member);
            summaries.extend(seats.map(|seat| seating.summary(id, seat, headline.clone(), now)));
        }
        summaries.sort_by_key(|it| (it.headline.outcome.is_some(), u64::MAX - it.headline.at.0));
        Ok(summaries)
    }

    /// Makes a secret's seat the member's, unless it is another's, and says whether it is now his.
    pub async fn claim(self: &Arc<Self>, session: &Session, secret: Pass) -> Result<bool, Cause> {
        let (member, loan) =
            (session.account.id, Loan { secret, session: session.id(), salt: None });
        let claimed =
            async { see_through(self.room(secret).await?, Request::Adopt { member, loan }).await };
        match claimed.await {
            Err(Cause::UnknownSeat | Cause::SeatTaken) => Ok(false),
            other => other.map(|_| true),
        }
    }

    /// A session that asks again is given the same secret, so that its tabs do not put each other out.
    pub async fn lend(
        self: &Arc<Self>,
        session: &Session,
        battle: BattleId,
        seat: Option<SeatId>,
    ) -> Result<OwnSeat, Cause> {
        let member = session.account.id;
        let (_, _, seating) =
            self.store.glances(&[battle]).await?.pop().ok_or(Cause::UnknownSeat)?;
        let seat = seating.seat_of(member, seat)?;
        let (seat, mut salt) = (seat.id, seat.salt_for(session.id()));
        if salt.is_none() {
            let fresh = Salt(random());
            let secret = session.seat_secret(fresh).into();
            let loan = Loan { secret, session: session.id(), salt: Some(fresh) };
            let lent = see_through(self.room_of(battle), Request::Lend { member, seat, loan });
            salt = lent.await?.seating[seat].salt_for(session.id());
        }
        Ok(OwnSeat { seat, secret: session.seat_secret(salt.ok_or(Cause::UnknownSeat)?) })
    }

    /// Ends the secrets of sessions that have ended. The database says which, so whatever a crash
    /// leaves undone is done by the next call.
    pub async fn recall_secrets(self: &Arc<Self>) -> Result<(), Cause> {
        for (battle, passes) in self.store.overdue_secrets().await? {
            match see_through(self.room_of(battle), Request::Recall { passes }).await {
                // One that is damaged, or has been cleared away, must not hold up the rest.
                Ok(_) | Err(Cause::Fault | Cause::UnknownSeat) => {}
                Err(cause) => return Err(cause),
            }
        }
        Ok(())
    }

    /// Begins a campaign's battle, unless it has one of this name already.
    pub async fn begin_closed(
        self: &Arc<Self>,
        campaign: BattleId,
        name: &str,
        scenario: Arc<Scenario>,
        lineup: Lineup,
    ) -> Result<BattleId, Cause> {
        let (hall, closed) = (self.clone(), Closed { campaign, name: name.into() });
        if let Some(id) = self.store.find_closed(&closed).await? {
            return Ok(id);
        }
        let (names, wanted) = (self.store.member_names().await?, closed.clone());
        finish(async move {
            let begun = hall.write(move |scribe| {
                let seating = Seating::closed(wanted, lineup, &names, &mut scribe.entropy)?;
                Ok::<_, Cause>(Arc::new(Write::of(None, Battle::begin(scenario, seating, scribe))))
            });
            let begun = begun.await??;
            match hall.store.save(&begun).await {
                Ok(()) => hall.take_on(&begun.after),
                // Another server has begun it meanwhile.
                Err(StoreError::Conflict) => {}
                Err(error) => return Err(error.into()),
            }
            hall.store.find_closed(&closed).await?.ok_or(Cause::Unavailable)
        })
        .await
    }

    /// Gives seats of a closed battle to these holders, or to nobody. A seat that it lacks is added,
    /// and one that is as wanted is left alone.
    pub async fn reseat(
        self: &Arc<Self>,
        battle: BattleId,
        seats: Vec<(SeatId, Option<Holder>)>,
        reason: &str,
    ) -> Result<(), Cause> {
        let (names, reason) = (self.store.member_names().await?, reason.into());
        see_through(self.room_of(battle), Request::Reseat { seats, names, reason }).await.map(drop)
    }

    /// A campaign's decree in a battle of its own, whether or not that has an umpire.
    pub async fn direct(
        self: &Arc<Self>,
        battle: BattleId,
        decree: Decree,
        reason: &str,
    ) -> Result<(), Cause> {
        let request = Request::Direct { decree, reason: reason.into() };
        see_through(self.room_of(battle), request).await.map(drop)
    }
}

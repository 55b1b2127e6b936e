//! The hall holds the battles that somebody is at, between the web and the database.

mod bots;
mod room;
mod work;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use bots::Thinkers;
pub use room::{Inbox, Room};
use tinfield_protocol::rules::{Bot, Scenario, Side};
use tinfield_protocol::{
    BattleId, Cause, Company, Created, Hash, Invitation, Join, Joined, PublicKey, SeatSecret,
    Signer, Summary, Vacancy,
};
use tokio::sync::Semaphore;
pub use work::random;
use work::{cores, fault, finish};

use crate::battle::{Battle, Pass, Request, Seating};
use crate::store::{Store, StoreError};

pub struct Hall {
    pub store: Store,
    pub signer: Signer,
    /// A room lasts while a socket, a request or a bot holds it, so an idle battle takes no memory.
    rooms: Mutex<HashMap<BattleId, Weak<Room>>>,
    /// One for each core, for work that only answers a question.
    clerks: Semaphore,
    thinkers: Thinkers,
}

impl Hall {
    /// Opens the hall, and sets to work the bots that had a move to make when it last closed.
    pub async fn open(store: Store) -> Result<Arc<Self>, StoreError> {
        let signer = Signer::new(store.key_seed(random()).await?);
        // However many bots are thinking, a core is left for everything else.
        let (clerks, thinkers) = (Semaphore::new(cores()), Thinkers::new(cores() - 1));
        let hall = Arc::new(Self { store, signer, rooms: Mutex::default(), clerks, thinkers });
        for id in hall.store.awaiting_bots().await? {
            hall.room_of(id).wake_bot();
        }
        Ok(hall)
    }

    pub fn key(&self) -> PublicKey {
        self.signer.key()
    }

    pub async fn create(
        self: &Arc<Self>,
        scenario: Arc<Scenario>,
        side: Side,
    ) -> Result<Created, Cause> {
        let (secret, invitation) = (SeatSecret(random()), Invitation(random()));
        let seating = Seating::new(side, secret.into(), None, invitation.into());
        Ok(Created { battle: self.begin(scenario, seating).await?, side, secret, invitation })
    }

    /// Begins a battle against a bot, and gives the invitation to `side`.
    pub async fn challenge(
        self: &Arc<Self>,
        scenario: Arc<Scenario>,
        side: Side,
        bot: Bot,
    ) -> Result<Invitation, Cause> {
        let invitation = Invitation(random());
        let seating = Seating::new(side.enemy(), bot_pass(), Some(bot), invitation.into());
        let hall = self.clone();
        finish(async move {
            hall.room_of(hall.begin(scenario, seating).await?).wake_bot();
            Ok(invitation)
        })
        .await
    }

    async fn begin(
        self: &Arc<Self>,
        scenario: Arc<Scenario>,
        seating: Seating,
    ) -> Result<BattleId, Cause> {
        let (battle, written) =
            self.write(move |scribe| Battle::begin(scenario, seating, scribe)).await?;
        self.store.save(None, &battle, &written).await?;
        tracing::info!(battle = %battle.id(), scenario = battle.scenario().name, "created");
        Ok(battle.id())
    }

    pub async fn look(self: &Arc<Self>, invitation: Pass) -> Result<Vacancy, Cause> {
        let id = self.store.find(invitation).await?.ok_or(Cause::UnknownInvitation)?;
        let battle = self.store.load(id).await?;
        let seat = &battle.seating.seats[battle.seating.invited(invitation)?];
        if seat.secret.is_some() {
            return Err(Cause::SeatTaken);
        }
        battle.opening()?;
        Ok(Vacancy { battle: id, side: seat.side, scenario: battle.scenario().clone() })
    }

    pub async fn join(self: &Arc<Self>, join: Join) -> Result<Joined, Cause> {
        let (invitation, secret) = (join.invitation.into(), join.secret.into());
        let room = self.room(invitation).await?.ok_or(Cause::UnknownInvitation)?;
        let request = Request::Join { invitation, secret };
        let battle = finish(async move { room.submit(request).await }).await?;
        Ok(Joined { battle: battle.id(), side: battle.seating.seat(secret)?.side })
    }

    pub async fn invite(self: &Arc<Self>, secret: Pass) -> Result<Invitation, Cause> {
        let room = self.room(secret).await?.ok_or(Cause::UnknownSeat)?;
        let invitation = Invitation(random());
        let request = Request::Invite { secret, invitation: invitation.into() };
        finish(async move { room.submit(request).await }).await?;
        Ok(invitation)
    }

    pub async fn seat_bot(self: &Arc<Self>, secret: Pass, bot: Bot) -> Result<Company, Cause> {
        let room = self.room(secret).await?.ok_or(Cause::UnknownSeat)?;
        let request = Request::SeatBot { secret, bot, pass: bot_pass() };
        let battle = finish(async move { room.submit(request).await }).await?;
        Ok(battle.seating.company(battle.seating.seat(secret)?.side))
    }

    pub async fn summary(&self, secret: Pass) -> Result<Option<Summary>, Cause> {
        let Some(battle) = self.store.find(secret).await? else { return Ok(None) };
        let (headline, seating) = self.store.glance(battle).await?;
        let seat = seating.seat(secret)?;
        let (side, committed) = (seat.side, seat.desk.commit.is_some());
        Ok(Some(Summary { battle, side, headline, committed, company: seating.company(side) }))
    }

    /// The name and the text of the file that a seat may download.
    pub async fn export(self: &Arc<Self>, secret: Pass) -> Result<(String, String), Cause> {
        let id = self.store.find(secret).await?.ok_or(Cause::UnknownSeat)?;
        let battle = self.store.load(id).await?;
        let (side, lines) = (battle.seating.seat(secret)?.side, self.store.lines(&battle).await?);
        let name = match battle.opening() {
            Ok(_) => format!("tinfield-{id}-{}-view.jsonl", side.name()),
            Err(_) => format!("tinfield-{id}.jsonl"),
        };
        let lines = self.answer(move |signer| battle.export(lines, side, signer)).await?;
        Ok((name, lines.map_err(fault)?.join("\n") + "\n"))
    }

    /// The room of the battle that a secret or an invitation belongs to.
    pub async fn room(self: &Arc<Self>, pass: Pass) -> Result<Option<Arc<Room>>, Cause> {
        Ok(self.store.find(pass).await?.map(|id| self.room_of(id)))
    }

    fn room_of(self: &Arc<Self>, id: BattleId) -> Arc<Room> {
        let mut rooms = self.rooms();
        rooms.get(&id).and_then(Weak::upgrade).unwrap_or_else(|| {
            let room = Arc::new(Room::new(self.clone(), id));
            rooms.insert(id, Arc::downgrade(&room));
            room
        })
    }

    /// Forgets a room that has emptied, unless another has been opened in its place.
    fn forget(&self, id: BattleId) {
        let mut rooms = self.rooms();
        if rooms.get(&id).is_some_and(|room| room.strong_count() == 0) {
            rooms.remove(&id);
            tracing::debug!(battle = %id, "unloaded");
        }
    }

    fn rooms(&self) -> MutexGuard<'_, HashMap<BattleId, Weak<Room>>> {
        self.rooms.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// No secret hashes to it, so nobody but the server can act for its seat.
fn bot_pass() -> Pass {
    Pass(Hash(random()))
}

impl From<StoreError> for Cause {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::SecretInUse => Self::SecretInUse,
            StoreError::Damaged(_) => fault(error),
            StoreError::Conflict | StoreError::Database(_) => {
                tracing::error!(%error, "the database failed");
                Self::Unavailable
            }
        }
    }
}

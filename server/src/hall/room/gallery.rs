//! Those who watch a battle. They hear of what goes into its record, as far as both sides may.

use std::sync::Arc;

use tinfield_protocol::rules::Viewer;
use tinfield_protocol::{Cause, SpectatorMessage, Telling, Ticket};

use super::{Inbox, Room};
use crate::battle::Pass;
use crate::hall::Hall;

impl Hall {
    /// Every seat is given the same one, so it does not tell who asked.
    pub async fn ticket(&self, secret: Pass) -> Result<Ticket, Cause> {
        let id = self.store.find(secret).await?.ok_or(Cause::UnknownSeat)?;
        let (_, seating) = self.store.glance(id).await?;
        seating.held_by(secret)?;
        seating.is_casual()?;
        Ok(self.signer.ticket(id, seating.ticket))
    }

    /// With the ticket's edition.
    pub fn room_to_watch(self: &Arc<Self>, ticket: Ticket) -> Result<(Arc<Room>, u32), Cause> {
        let (id, edition) = self.signer.admits(ticket).ok_or(Cause::UnknownInvitation)?;
        Ok((self.room_of(id), edition))
    }
}

impl Room {
    /// Admits a spectator. His inbox gets all that happens after the answer.
    pub async fn watch(&self, edition: u32, have: u32) -> Result<(SpectatorMessage, Inbox), Cause> {
        let mut inside = self.inside.lock().await;
        let battle = match self.refresh(&mut inside).await {
            Ok(battle) if battle.seating.ticket == edition => battle,
            Ok(_) | Err(Cause::UnknownSeat) => return Err(Cause::UnknownInvitation),
            Err(cause) => return Err(cause),
        };
        let inbox = inside.audience.admit(edition)?;
        drop(inside);

        let (scenario, latest) = (battle.header.scenario.clone(), battle.latest(have));
        let notices = battle.chronicle.notices(Viewer::Spectator);
        let _turn = self.catching_up.lock().await;
        let steps = self.hall.look_up(battle, latest, |battle, pages, _| {
            pages.iter().map(|page| page.telling(&battle.header, Viewer::Spectator)).collect()
        });
        let steps = steps.await?;
        Ok((SpectatorMessage::Watching { battle: self.id, scenario, steps, notices }, inbox))
    }

    /// What that answer has left out.
    pub async fn watch_earlier(&self, edition: u32, before: u32) -> Result<Vec<Telling>, Cause> {
        let _turn = self.catching_up.lock().await;
        let battle = self.battle().await?;
        if battle.seating.ticket != edition {
            return Err(Cause::UnknownInvitation);
        }
        self.steps_before(battle, Viewer::Spectator, before).await
    }
}

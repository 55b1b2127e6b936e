//! Those who watch a battle. They hear of what goes into its record, as far as both sides may.

use std::sync::Arc;

use tinfield_protocol::rules::Viewer;
use tinfield_protocol::{Cause, SpectatorMessage, Ticket};

use super::{Inbox, Room};
use crate::battle::Pass;
use crate::hall::Hall;
use crate::hall::work::fault;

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

        let (scenario, mut steps) = (battle.header.scenario.clone(), Vec::new());
        let notices = battle.chronicle.notices(Viewer::Spectator);
        if battle.has_reports_from(have) {
            let _turn = self.catching_up.lock().await;
            let told = self
                .hall
                .consult(battle, move |it, lines, _| it.steps(&lines, Viewer::Spectator, have));
            steps = told.await?.map_err(fault)?;
        }
        Ok((SpectatorMessage::Watching { battle: self.id, scenario, steps, notices }, inbox))
    }
}

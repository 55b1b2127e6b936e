//! What a seat may ask that has to be fetched from the database.

use std::sync::Arc;

use serde::Serialize;
use tinfield_protocol::record::{Header, Page, Past};
use tinfield_protocol::rules::{Alert, Viewer};
use tinfield_protocol::{Cause, Channel, Remark, ServerMessage, Signer, Telling};

use super::Room;
use crate::battle::{Battle, Pass, sendable};

impl Room {
    /// What stirred for a side in the cycle before this opening.
    pub async fn alerts(&self, secret: Pass, opening: u32) -> Result<Vec<Alert>, Cause> {
        let battle = self.battle().await?;
        battle.is_at(opening)?;
        let side = battle.viewer_of(secret)?.side().ok_or(Cause::NotAPlayer)?;
        let known = &mut self.alerts.lock().await[side];
        if known.0 != opening {
            let steps = battle.latest(opening.saturating_sub(2));
            let alerts =
                self.hall.look_up(battle, steps, move |it, pages, _| it.alerts(pages, side));
            *known = (opening, alerts.await?);
        }
        Ok(known.1.clone())
    }

    pub async fn steps(&self, secret: Pass, of: Viewer, from: u32) -> Result<Vec<Telling>, Cause> {
        let battle = self.battle().await?;
        let (viewer, steps) = (battle.may_view(secret, Some(of))?, battle.onward(from));
        let told = self.hall.look_up(battle, steps, move |battle, pages, _| {
            sendable(pages.iter().map(|page| page.telling(&battle.header, viewer)))
        });
        told.await
    }

    /// What a seat's welcome has left out.
    pub async fn earlier(
        &self,
        secret: Pass,
        id: String,
        before: u32,
    ) -> Result<ServerMessage, Cause> {
        let battle = self.battle().await?;
        let seat = battle.seating.held_by(secret)?.id;
        let Some(side) = seat.side() else {
            let steps = self.steps_before(battle, Viewer::Umpire, before).await?;
            return Ok(ServerMessage::Steps { id, steps });
        };
        let reports = self.told_before(battle, before, move |page, header, signer| {
            page.report(header, side, seat.place(), signer)
        });
        Ok(ServerMessage::Reports { id, reports: reports.await? })
    }

    pub(super) async fn steps_before(
        &self,
        battle: Arc<Battle>,
        viewer: Viewer,
        before: u32,
    ) -> Result<Vec<Telling>, Cause> {
        self.told_before(battle, before, move |page, header, _| page.telling(header, viewer)).await
    }

    /// Oldest first, but it is the oldest that are left for the next message.
    async fn told_before<T: Serialize + Send + 'static>(
        &self,
        battle: Arc<Battle>,
        before: u32,
        tell: impl Fn(&Page, &Header, &Signer) -> T + Send + 'static,
    ) -> Result<Vec<T>, Cause> {
        let steps = battle.before(before);
        let told = self.hall.look_up(battle, steps, move |battle, pages, signer| {
            sendable(pages.iter().rev().map(|page| tell(page, &battle.header, signer)))
        });
        Ok(told.await?.into_iter().rev().collect())
    }

    pub async fn remarks(
        &self,
        secret: Pass,
        channel: Channel,
        before: u32,
    ) -> Result<Vec<Remark>, Cause> {
        let battle = self.battle().await?;
        battle.may_speak(battle.seating.held_by(secret)?.id, channel, None)?;
        Ok(self.hall.store.remarks_before(&battle, channel, before).await?)
    }

    /// What a rewind goes back to.
    pub async fn past(&self, secret: Pass, opening: u32) -> Result<Box<Past>, Cause> {
        let battle = self.battle().await?;
        if battle.viewer_of(secret)? != Viewer::Umpire {
            return Err(Cause::NotUmpire);
        }
        Ok(Box::new(
            self.hall.consult(battle, move |_, lines, _| Past::read(&lines, opening)).await??,
        ))
    }
}

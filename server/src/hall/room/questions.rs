//! What a seat may ask that has to be fetched from the database.

use tinfield_protocol::record::Past;
use tinfield_protocol::rules::{Alert, Viewer};
use tinfield_protocol::{Cause, Channel, Remark, Telling};

use super::Room;
use crate::battle::Pass;
use crate::hall::work::fault;

impl Room {
    /// What stirred for a side in the cycle before this opening.
    pub async fn alerts(&self, secret: Pass, opening: u32) -> Result<Vec<Alert>, Cause> {
        let battle = self.battle().await?;
        battle.is_at(opening)?;
        let side = battle.viewer_of(secret)?.side().ok_or(Cause::NotAPlayer)?;
        let known = &mut self.alerts.lock().await[side];
        if known.0 != opening {
            let alerts =
                self.hall.consult(battle, move |battle, lines, _| battle.alerts(&lines, side));
            *known = (opening, alerts.await?.map_err(fault)?);
        }
        Ok(known.1.clone())
    }

    pub async fn steps(&self, secret: Pass, of: Viewer, from: u32) -> Result<Vec<Telling>, Cause> {
        let battle = self.battle().await?;
        let viewer = battle.may_view(secret, Some(of))?;
        let steps = self.hall.consult(battle, move |it, lines, _| it.steps(&lines, viewer, from));
        steps.await?.map_err(fault)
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

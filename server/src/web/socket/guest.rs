//! A websocket that has a seat.

use std::convert::Infallible;
use std::sync::Arc;

use tinfield_protocol::rules::{self, Scenario, View, Viewer};
use tinfield_protocol::{Cause, ClientMessage, Decree, ServerMessage};
use tracing::Instrument;

use super::wire::refused;
use super::{End, Frame, Site, Wire, converse};
use crate::battle::{Battle, Instruction, Pass, Request};
use crate::hall::{Inbox, Room};

pub struct Guest<'a> {
    site: &'a Site,
    room: Arc<Room>,
    secret: Pass,
}

impl<'a> Guest<'a> {
    pub async fn attend(
        site: &'a Site,
        wire: &mut Wire,
        secret: Pass,
        have: u32,
    ) -> Result<Infallible, End> {
        let guest = Self { site, room: Box::pin(site.hall.room(secret)).await?, secret };
        let span = tracing::info_span!("socket", battle = %guest.room.id);
        let end = guest.stay(wire, have).instrument(span).await;
        guest.room.leave().await;
        match end {
            Err(End::Behind) if guest.battle().await.err() == Some(Cause::UnknownSeat) => {
                Err(Cause::UnknownSeat.into())
            }
            end => end,
        }
    }

    async fn stay(&self, wire: &mut Wire, have: u32) -> Result<Infallible, End> {
        let inbox = Box::pin(self.welcome(wire, have)).await?;
        let answer = |Frame { id, message }| async move {
            Ok(self.answer(message).await.unwrap_or_else(|cause| refused(id, cause)))
        };
        converse(self.site, wire, inbox, answer).await
    }

    async fn welcome(&self, wire: &mut Wire, have: u32) -> Result<Inbox, End> {
        let (welcome, inbox) = self.room.enter(self.secret, have).await?;
        wire.say(&welcome).await.map(|()| inbox)
    }

    async fn answer(&self, message: Result<ClientMessage, Cause>) -> Result<ServerMessage, Cause> {
        let Self { site, ref room, secret } = *self;
        site.rates.message(secret)?;
        Ok(match message? {
            ClientMessage::Hello { .. } | ClientMessage::Watch { .. } => Err(Cause::HelloFirst)?,
            ClientMessage::Ping { id } => ServerMessage::Pong { id, now: site.hall.now() },
            ClientMessage::Options { id } => {
                let opening = self.battle().await?.opening()?.number;
                let options = self.ponder(opening, None, rules::all_options).await?;
                ServerMessage::Options { id, opening, options }
            }
            ClientMessage::Preview { id, opening, orders } => {
                let preview = self.ponder(opening, None, move |scenario, view| {
                    rules::preview(scenario, view, &orders)
                });
                ServerMessage::Preview { id, opening, preview: preview.await? }
            }
            ClientMessage::Advise { id, opening, query, viewer } => {
                let advice = self.ponder(opening, viewer, move |scenario, view| {
                    rules::advise(scenario, view, &query)
                });
                ServerMessage::Advice { id, opening, advice: advice.await? }
            }
            ClientMessage::Alerts { id, opening } => {
                ServerMessage::Alerts { id, opening, alerts: room.alerts(secret, opening).await? }
            }
            ClientMessage::Remarks { id, channel, before } => {
                ServerMessage::Remarks { id, remarks: room.remarks(secret, channel, before).await? }
            }
            ClientMessage::Steps { id, viewer, from } => {
                ServerMessage::Steps { id, steps: room.steps(secret, viewer, from).await? }
            }
            ClientMessage::Earlier { id, before } => room.earlier(secret, id, before).await?,
            ClientMessage::Point { id, channel, mark } => {
                site.rates.act(secret)?;
                room.point(secret, channel, mark).await?;
                let revision = self.battle().await?.seating.held_by(secret)?.desk.revision;
                ServerMessage::Accepted { id, revision }
            }
            ClientMessage::Command { id, opening, revision, command } => {
                let instruction = Instruction { id: id.clone(), opening, revision, command };
                self.submit(id, Request::Command { secret, instruction }).await?
            }
            ClientMessage::Act { id, deed } => {
                site.rates.act(secret)?;
                self.submit(id.clone(), Request::Act { secret, id, deed }).await?
            }
            ClientMessage::Decree { id, opening, reason, decree } => {
                site.rates.act(secret)?;
                let past = match decree {
                    Decree::Rewind { to } => Some(room.past(secret, to).await?),
                    _ => None,
                };
                let request =
                    Request::Decree { secret, id: id.clone(), opening, reason, decree, past };
                self.submit(id, request).await?
            }
        })
    }

    /// For as long as the secret holds its seat.
    async fn battle(&self) -> Result<Arc<Battle>, Cause> {
        let battle = self.room.battle().await?;
        battle.seating.held_by(self.secret)?;
        Ok(battle)
    }

    async fn submit(&self, id: String, request: Request) -> Result<ServerMessage, Cause> {
        // It is looked up first, since a player may be giving up his seat.
        let seat = self.battle().await?.seating.held_by(self.secret)?.id;
        let revision = self.room.submit(request).await?.seating[seat].desk.revision;
        Ok(ServerMessage::Accepted { id, revision })
    }

    /// Works something out from one view alone, so that it can give away nothing else.
    async fn ponder<T: Send + 'static>(
        &self,
        opening: u32,
        viewer: Option<Viewer>,
        work: impl FnOnce(&Scenario, &View) -> T + Send + 'static,
    ) -> Result<T, Cause> {
        let battle = self.room.battle().await?;
        let viewer = battle.may_view(self.secret, viewer)?;
        battle.is_at(opening)?;
        let _turn = self.site.hall.heavy.questions.turn(&battle).await;
        self.site.hall.answer(move |_| work(battle.scenario(), &battle.view(viewer))).await
    }
}

//! What each socket is told. It follows from the battle before and after, whichever server wrote it,
//! and all of the table in it has come through `project`.

use serde::Serialize;
use tinfield_protocol::record::{Notice, Page};
use tinfield_protocol::rules::{Sides, Viewer, project};
use tinfield_protocol::{
    Company, Console, Desk, Json, Millis, Opening, Remark, Report, SeatId, ServerMessage, Signer,
    SpectatorMessage, Welcome,
};

use super::Battle;

/// One write to a battle, or several.
pub struct Change<'a> {
    pub before: &'a Battle,
    pub after: &'a Battle,
    pub pages: &'a [Page],
    pub remarks: &'a [Remark],
}

/// A message to a seat.
#[derive(Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Dispatch<'a> {
    /// Written as `ServerMessage::Result` is, from the page's fair copy.
    Result {
        report: Box<Report<Json<'a>, Json<'a>>>,
        opening: Option<Opening>,
        desk: &'a Desk,
        company: Company,
    },
    #[serde(untagged)]
    Other(ServerMessage),
}

impl<'a> Change<'a> {
    /// The messages that bring one seat up to date. Each is sent only if what that seat may know of it
    /// has changed, so not even their number tells him anything else.
    pub fn news(&self, seat: SeatId, signer: &Signer) -> Vec<Dispatch<'a>> {
        let (before, after) = (&self.before.seating, &self.after.seating);
        if before.get(seat).is_err() {
            return Vec::new();
        }
        let heard = self.remarks.iter().filter(|remark| remark.channel.reaches(seat));
        let mut news: Vec<_> = heard.map(|it| ServerMessage::Said { remark: it.clone() }).collect();
        if let Some(sitting) = changed(before.sitting(), after.sitting()) {
            news.push(ServerMessage::Sitting { sitting: sitting.into(), now: self.after.touched });
        }
        let desk = &after[seat].desk;
        if let Some(side) = seat.side() {
            let team = changed(before.team(seat), after.team(seat));
            news.extend(team.map(|team| ServerMessage::Team { team }));
            if self.pages.is_empty() {
                let desk = changed(&before[seat].desk, desk).cloned();
                news.extend(desk.map(|desk| ServerMessage::Desk { desk }));
                let company = changed(before.company(side), after.company(side));
                news.extend(company.map(|company| ServerMessage::Company { company }));
            }
        } else {
            let stations = changed(before.stations(), after.stations());
            news.extend(stations.map(|stations| ServerMessage::Stations { stations }));
        }

        let header = &self.after.header;
        let step = |page: &'a Page, opening| match seat.side() {
            Some(side) => Dispatch::Result {
                report: page.fair_report(header, side, seat.place(), signer).into(),
                opening,
                desk,
                company: after.company(side),
            },
            None => Dispatch::Other(ServerMessage::Step {
                step: page.telling(header, Viewer::Umpire).into(),
                views: Box::new(Sides::from_fn(|side| {
                    project(&header.scenario, &page.state, &[], side.into()).0
                })),
                opening,
            }),
        };
        let note = |notice| Dispatch::Other(ServerMessage::Notice { notice });
        news.into_iter()
            .map(Dispatch::Other)
            .chain(self.record(seat.viewer(), note, step))
            .collect()
    }

    pub fn for_spectators(&self) -> Vec<SpectatorMessage> {
        let step = |page: &Page, _| SpectatorMessage::Step {
            step: page.telling(&self.after.header, Viewer::Spectator).into(),
        };
        self.record(Viewer::Spectator, |notice| SpectatorMessage::Notice { notice }, step)
    }

    /// The new notes and steps in their order, each step with the opening that follows it.
    fn record<T>(
        &self,
        viewer: Viewer,
        note: impl Fn(Box<Notice>) -> T,
        step: impl Fn(&'a Page, Option<Opening>) -> T,
    ) -> Vec<T> {
        let known = self.before.chronicle.entries();
        let tell = |notices: Vec<Notice>| {
            notices.into_iter().filter(|it| it.entry >= known).map(|it| note(it.into()))
        };
        let later = self.pages.iter().skip(1).map(|page| Some(page.opening));
        let mut told = Vec::new();
        for (page, opening) in self.pages.iter().zip(later.chain([self.after.chronicle.opening()]))
        {
            told.extend(tell(page.notices(viewer)));
            told.push(step(page, opening));
        }
        told.extend(tell(self.after.chronicle.notices(viewer)));
        told
    }
}

fn changed<T: PartialEq>(before: T, after: T) -> Option<T> {
    (before != after).then_some(after)
}

impl Battle {
    pub fn welcome(
        &self,
        seat: SeatId,
        latest: &[Page],
        remarks: Vec<Remark>,
        now: Millis,
        signer: &Signer,
    ) -> ServerMessage {
        let (battle, server_key) = (self.id(), self.header.key);
        let (first_link, opening) = (self.chronicle.first_link, self.chronicle.opening());
        let (scenario, view) = (self.scenario().clone(), self.view(seat.viewer()));
        let (sitting, notices) = (self.sitting(), self.chronicle.notices(seat.viewer()));
        let Some(side) = seat.side() else {
            let steps = latest.iter().map(|page| page.telling(&self.header, Viewer::Umpire));
            return ServerMessage::Console(Box::new(Console {
                battle,
                server_key,
                first_link,
                scenario,
                steps: steps.collect(),
                view,
                views: Sides::from_fn(|side| self.view(side)),
                opening,
                notices,
                sitting,
                stations: self.seating.stations(),
                remarks,
                now,
            }));
        };
        let reports =
            latest.iter().map(|page| page.report(&self.header, side, seat.place(), signer));
        ServerMessage::Welcome(Box::new(Welcome {
            battle,
            side,
            seat,
            server_key,
            first_link,
            scenario,
            reports: reports.collect(),
            view,
            opening,
            desk: self.seating[seat].desk.clone(),
            company: self.seating.company(side),
            sitting,
            team: self.seating.team(seat),
            notices,
            remarks,
            now,
        }))
    }
}

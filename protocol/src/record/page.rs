//! One opening with its notes and its step, and what each viewer is told of it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Fair, Header, Noted, Notice, Play, Step};
use crate::rules::{Scenario, Side, Sides, State, Viewer, project};
use crate::{
    Hash, Json, Opening, Played, Pledge, Report, Share, Signer, Statement, Telling, shown, to_json,
};

/// The same whether it has just been written or is read back from the record.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Page {
    pub opening: Opening,
    pub notes: Vec<Noted>,
    pub step: Arc<Step>,
    /// The number and the link of the step's entry.
    pub entry: u32,
    pub link: Hash,
    /// The cycle that it tells of, or whose orders were open.
    pub cycle: u16,
    /// The battle afterwards.
    pub state: Arc<State>,
    /// Empty until the battle ends.
    pub sealed_shares: Vec<Share>,
    #[serde(skip)]
    pub fair: Fair,
}

impl Page {
    pub fn notices(&self, viewer: Viewer) -> Vec<Notice> {
        self.notes.iter().map(|noted| noted.notice(viewer)).collect()
    }

    pub fn report(&self, header: &Header, side: Side, seat: u8, signer: &Signer) -> Report {
        let seen = project(&header.scenario, &self.state, &self.step.events, side.into());
        self.report_of(seen, header, (side, seat), signer)
    }

    /// It is written as `report` is, but for less.
    pub fn fair_report(
        &self,
        header: &Header,
        side: Side,
        seat: u8,
        signer: &Signer,
    ) -> Report<Json<'_>, Json<'_>> {
        let (view, _) = project(&header.scenario, &self.state, &[], side.into());
        let told =
            self.fair.events(&self.step.events).filter(|it| it.audience.includes(side.into()));
        self.report_of(
            (Json(to_json(&view).into()), told.map(|it| it.entry).collect()),
            header,
            (side, seat),
            signer,
        )
    }

    fn report_of<Told: Serialize, Seen: Serialize>(
        &self,
        (view, entries): (Seen, Vec<Told>),
        header: &Header,
        (side, seat): (Side, u8),
        signer: &Signer,
    ) -> Report<Told, Seen> {
        let Self { opening, link, cycle, ref step, ref fair, .. } = *self;
        let given = fair.commits.iter().find(|(whose, it)| (*whose, it.seat) == (side, seat));
        let closes = Statement::Step { battle: header.battle, opening: opening.number, link };
        let (own, allies): (Vec<_>, _) =
            step.act.plays(side).iter().cloned().partition(|play| play.seat == seat);
        let played = own.into_iter().next().map(|play| Played {
            commit: given.map_or_else(
                || play.commit(header.battle, opening.number, side, signer),
                |it| it.1,
            ),
            orders: play.orders,
            late: play.late,
        });
        let notices = self.notices(side.into());
        let digest = shown(&view, &entries, &notices);
        Report {
            opening,
            closing: step.act.closing(),
            cycle,
            entries,
            view,
            open_share: step.shares.open,
            nonces: step.act.nonces(),
            played,
            allies,
            late: step.act.late(),
            notices,
            sealed_shares: self.sealed_shares.clone(),
            link,
            signature: *fair.signature.get_or_init(|| signer.sign(closes)),
            receipt: signer.receipt(digest, |digest| Statement::Result { link, side, digest }),
        }
    }

    pub fn telling(&self, header: &Header, viewer: Viewer) -> Telling {
        self.tell(&header.scenario, viewer)
    }

    /// It never has the sealed share, and a spectator's has no time.
    pub fn tell(&self, scenario: &Scenario, viewer: Viewer) -> Telling {
        let Self { opening, link, cycle, ref step, .. } = *self;
        let (view, entries) = project(scenario, &self.state, &step.events, viewer);
        let received = Sides::from_fn(|side| {
            let knows = viewer == Viewer::Umpire || viewer == side.into();
            step.act.plays(side).iter().filter(|_| knows).map(Play::received).collect()
        });
        Telling {
            opening,
            closing: step.act.closing(),
            cycle,
            at: (viewer != Viewer::Spectator).then_some(step.at),
            received,
            late: step.act.late(),
            notices: self.notices(viewer),
            entries,
            view,
            open_share: step.shares.open,
            sealed_share: None,
            nonces: step.act.nonces(),
            link,
        }
    }
}

/// The sealed shares go out only when the battle ends.
pub(super) fn released(state: &State, sealed_shares: &[Share]) -> Vec<Share> {
    state.outcome.map_or_else(Vec::new, |_| sealed_shares.to_vec())
}

impl Opening {
    pub(super) fn new(pledge: Pledge, link: Hash) -> Self {
        let Pledge { number, open_hash, sealed_hash, lots_hash } = pledge;
        Self { number, open_hash, sealed_hash, lots_hash, link }
    }
}

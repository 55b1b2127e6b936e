//! One step of a dossier, and what each viewer is told of it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tinfield_protocol::record::{Act, Page, Step};
use tinfield_protocol::rules::{Scenario, Side, Sides, State, Viewer, project};
use tinfield_protocol::{Closing, Hash, Opening, Received, Report, Telling};

#[derive(Serialize, Deserialize)]
pub enum Leaf {
    /// With the state afterwards, so that it can be read without those before it.
    Whole {
        opening: Opening,
        step: Arc<Step>,
        link: Hash,
        cycle: u16,
        state: Arc<State>,
    },
    Seen(Side, Box<Report>),
}

impl From<Page> for Leaf {
    fn from(Page { opening, step, link, cycle, state, .. }: Page) -> Self {
        Self::Whole { opening, step, link, cycle, state }
    }
}

impl Leaf {
    /// A side's view has only that side to tell, which the dossier has seen to.
    pub fn tell(&self, scenario: &Scenario, viewer: Viewer) -> Telling {
        match self {
            &Self::Whole { opening, ref step, link, cycle, ref state } => {
                let (view, entries) = project(scenario, state, &step.events, viewer);
                let (closing, plays) = match &step.act {
                    Act::Deal { .. } => (Closing::Deal, None),
                    Act::Resolution { plays, .. } => (Closing::Resolution, Some(plays)),
                    Act::Conclusion { .. } => (Closing::Conclusion, None),
                };
                let received = Sides::from_fn(|side| {
                    let knows = viewer == Viewer::Umpire || viewer == side.into();
                    let play = &plays.filter(|_| knows)?[side];
                    let (revision, orders) = (play.revision, play.orders.clone());
                    Some(Received { at: Some(play.at), revision, orders })
                });
                Telling {
                    opening,
                    closing,
                    cycle,
                    at: Some(step.at),
                    received,
                    entries,
                    view,
                    open_share: step.shares.open,
                    sealed_share: Some(step.shares.sealed),
                    nonces: step.act.nonces(),
                    link,
                }
            }
            Self::Seen(own, report) => {
                let Report { opening, closing, cycle, open_share, nonces, link, .. } = **report;
                let received = Sides::from_fn(|side| {
                    let played = report.played.clone().filter(|_| side == *own)?;
                    Some(Received {
                        at: None,
                        revision: played.commit.revision,
                        orders: played.orders,
                    })
                });
                Telling {
                    opening,
                    closing,
                    cycle,
                    at: None,
                    received,
                    entries: report.entries.clone(),
                    view: report.view.clone(),
                    open_share,
                    sealed_share: None,
                    nonces,
                    link,
                }
            }
        }
    }

    pub fn state(&self) -> Option<&State> {
        match self {
            Self::Whole { state, .. } => Some(state),
            Self::Seen(..) => None,
        }
    }
}

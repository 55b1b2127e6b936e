//! One step of a dossier, and what each viewer is told of it.

use serde::{Deserialize, Serialize};
use tinfield_protocol::record::{Page, Play};
use tinfield_protocol::rules::{Scenario, Side, Sides, State, Viewer};
use tinfield_protocol::{Commit, Played, Received, Report, Telling};

#[derive(Serialize, Deserialize)]
pub enum Leaf {
    /// With the state afterwards, so that it can be read without those before it.
    Whole(Box<Page>),
    Seen(Side, Box<Report>),
}

impl Leaf {
    /// A side's view has only that side to tell, which the dossier has seen to.
    pub fn tell(&self, scenario: &Scenario, viewer: Viewer) -> Telling {
        match self {
            Self::Whole(page) => {
                let sealed_share = Some(page.step.shares.sealed);
                Telling { sealed_share, ..page.tell(scenario, viewer) }
            }
            Self::Seen(own, report) => {
                let Report { opening, closing, cycle, open_share, nonces, late, link, .. } =
                    **report;
                let mut received = Sides::<Vec<_>>::default();
                received[*own].extend(report.played.as_ref().map(own_orders));
                received[*own].extend(report.allies.iter().map(Play::received));
                received[*own].sort_by_key(|it| it.seat);
                Telling {
                    opening,
                    closing,
                    cycle,
                    at: None,
                    received,
                    late,
                    notices: report.notices.clone(),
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
            Self::Whole(page) => Some(&page.state),
            Self::Seen(..) => None,
        }
    }
}

fn own_orders(played: &Played) -> Received {
    let Played { commit: Commit { seat, revision, nonce, receipt }, late, ref orders } = *played;
    let (digest, orders) = (receipt.digest, orders.clone());
    Received { seat, at: None, revision, nonce, late, digest, orders }
}

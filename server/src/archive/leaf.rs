//! One step of a dossier, and what each viewer is told of it.

use serde::{Deserialize, Serialize};
use tinfield_protocol::record::Page;
use tinfield_protocol::rules::{Scenario, Side, State, Viewer};
use tinfield_protocol::{Report, Telling};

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
            Self::Seen(side, report) => report.tell(*side),
        }
    }

    pub fn state(&self) -> Option<&State> {
        match self {
            Self::Whole(page) => Some(&page.state),
            Self::Seen(..) => None,
        }
    }
}

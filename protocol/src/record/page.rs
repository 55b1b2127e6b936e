//! One opening with its step, and what each side is told of it.

use std::sync::Arc;

use super::{Header, Step};
use crate::rules::{Side, State, project};
use crate::{Hash, Opening, Played, Pledge, Report, Share, Signer, Statement};

/// The same whether it has just been written or is read back from the record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Page {
    pub opening: Opening,
    pub step: Arc<Step>,
    /// The link of the step.
    pub link: Hash,
    /// The cycle that it tells of.
    pub cycle: u16,
    /// The battle afterwards.
    pub state: Arc<State>,
    /// Empty until the battle ends.
    pub sealed_shares: Vec<Share>,
}

impl Page {
    pub(super) fn new(
        opening: Opening,
        step: Arc<Step>,
        link: Hash,
        cycle: u16,
        state: Arc<State>,
        sealed_shares: &[Share],
    ) -> Self {
        let sealed_shares = state.outcome.map_or_else(Vec::new, |_| sealed_shares.to_vec());
        Self { opening, step, link, cycle, state, sealed_shares }
    }

    pub fn report(&self, header: &Header, side: Side, signer: &Signer) -> Report {
        let Self { opening, link, cycle, .. } = *self;
        let (view, entries) =
            project(&header.scenario, &self.state, &self.step.events, side.into());
        let play = self.step.act.plays().map(|plays| &plays[side]);
        let played = play.map(|play| Played {
            orders: play.orders.clone(),
            commit: play.commit(header.battle, opening.number, side, signer),
        });
        let digest = Hash::of_json(&(&view, &entries));
        Report {
            opening,
            closing: self.step.act.closing(),
            cycle,
            entries,
            view,
            open_share: self.step.shares.open,
            nonces: self.step.act.nonces(),
            played,
            sealed_shares: self.sealed_shares.clone(),
            link,
            signature: Some(signer.sign(Statement::Step {
                battle: header.battle,
                opening: opening.number,
                link,
            })),
            receipt: signer.receipt(digest, |digest| Statement::Result { link, side, digest }),
        }
    }
}

impl Opening {
    pub(super) fn new(Pledge { number, open_hash, sealed_hash }: Pledge, link: Hash) -> Self {
        Self { number, open_hash, sealed_hash, link }
    }
}

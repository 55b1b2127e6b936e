//! A round robin: each meets each once in a leg, and the next leg changes sides.

use super::act::Desk;
use super::{Campaign, Engagement, FactionId, Party, Progress, Site};
use crate::Sides;

/// The rounds of one leg. Of an odd number of entrants, one rests in each.
pub(super) fn rounds(entrants: usize) -> usize {
    (entrants + entrants % 2).max(2) - 1
}

impl Campaign {
    /// Who meets whom in a league's round, counted from 1. The draw goes by the entrants' ids.
    pub fn fixtures(&self, round: u16) -> Vec<Sides<FactionId>> {
        let mut entrants: Vec<_> = self.faction_ids().collect();
        entrants.sort_by_key(|&faction| &self[faction].key);
        let (circle, played) = (rounds(entrants.len()), usize::from(round.saturating_sub(1)));
        let (leg, round) = (played / circle, played % circle);
        let pair = |step: usize| {
            // One stays outside the circle, and meets whoever has come to its head.
            let other = if step == 0 { circle } else { (round + circle - step) % circle };
            let (one, other) = (*entrants.get((round + step) % circle)?, *entrants.get(other)?);
            let is_turned = (if step == 0 { round } else { step } + leg) % 2 == 1;
            let (blue, red) = if is_turned { (other, one) } else { (one, other) };
            Some(Sides { blue, red })
        };
        (0..circle.div_ceil(2)).filter_map(pair).collect()
    }
}

impl Desk<'_> {
    /// A return match is on the same scenario as the first.
    pub fn open_round(&mut self, scenarios: usize) {
        let turn = self.state.turn;
        let round = usize::from(turn - 1) % rounds(self.campaign.factions.len());
        for pair in self.campaign.fixtures(turn) {
            let parties = Sides::from_fn(|side| Party {
                factions: vec![pair[side]],
                units: Vec::new(),
                fielded: Vec::new(),
                lines: None,
            });
            let (site, progress) = (Site::Fixture((round % scenarios) as u16), Progress::Open);
            self.open(Engagement { turn, site, parties, defended: false, held: None, progress });
        }
    }
}

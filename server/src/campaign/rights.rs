//! Who may see what, and rule on what.

use tinfield_protocol::campaign::{CampaignRights, CampaignRuling, Denial, RuledResult};
use tinfield_protocol::rules::campaign::{
    BattleNumber, Correction, Engagement, FactionId, Refusal, Viewer,
};
use tinfield_protocol::{Account, ClubRole, MemberId};

use super::Season;

impl Season {
    pub fn viewer(&self, member: MemberId) -> Viewer {
        match self.office.post_of(member) {
            Some(post) => Viewer::Faction(post.seat.faction),
            None if self.office.overseers().any(|it| it == member) => Viewer::Coordinator,
            None => Viewer::Member,
        }
    }

    pub fn rights(&self, account: &Account) -> CampaignRights {
        let (office, viewer) = (&self.office, self.viewer(account.id));
        let appoint = office.coordinator == account.id || account.role == ClubRole::Owner;
        CampaignRights {
            sit: !office.has_begun,
            rule: office.has_desk(account.id),
            correct_units: viewer == Viewer::Coordinator,
            appoint,
            delete: appoint && !office.has_begun,
            log: viewer == Viewer::Coordinator || self.is_over(),
        }
    }

    pub(super) fn engagement(&self, battle: BattleNumber) -> Result<&Engagement, Refusal> {
        self.state().battles.get(battle.index()).ok_or(Refusal::NoSuchBattle)
    }

    /// Whether he plays one of these factions, or an ally of one.
    pub(super) fn is_party(&self, member: MemberId, factions: &[FactionId]) -> bool {
        let campaign = self.campaign();
        self.office.post_of(member).is_some_and(|post| {
            let mut known = factions.iter().filter(|it| it.index() < campaign.factions.len());
            known.any(|&other| campaign.are_allies(post.seat.faction, other))
        })
    }

    /// Whether a ruling is his to make, whatever else may be wrong with it.
    pub fn admit(&self, by: &Account, ruling: &CampaignRuling) -> Result<(), Denial> {
        use CampaignRuling::*;
        let rights = self.rights(by);
        if matches!(ruling, Coordinator { .. } | Deputy { .. }) {
            return rights.appoint.then_some(()).ok_or(Denial::NotCoordinator);
        }
        rights.rule.then_some(()).ok_or(Denial::NoDesk)?;
        let concerned = match *ruling {
            Extend { battle, .. }
            | Venue { battle, .. }
            | Settle { battle, .. }
            | Overturn { battle, .. }
            | Correct { correction: Correction::CallOff { battle } } => {
                self.engagement(battle).map_err(Denial::Rules)?.factions()
            }
            Correct { ref correction } => self.concerned_in(correction),
            // Out of his seat he would see everything, and be no party to his battles.
            Substitute { seat, .. }
                if self.office.has_begun
                    && self.office.post_of(by.id).is_some_and(|own| own.seat == seat) =>
            {
                vec![seat.faction]
            }
            Substitute { seat, .. } => self.at_battle(|it| it.contains(&seat.faction)),
            End => self.at_battle(|_| true),
            _ => Vec::new(),
        };
        if self.is_party(by.id, &concerned) {
            return Err(Denial::OwnSide);
        }
        // Even its refusals would tell him of units that he is not shown.
        let is_blind = match ruling {
            Correct { correction } => correction.unit().is_some() && !rights.correct_units,
            Settle { result, .. } | Overturn { result, .. } => {
                matches!(result, RuledResult::Table { .. }) && !rights.log && !self.is_league()
            }
            _ => false,
        };
        if is_blind { Err(Denial::Secret) } else { Ok(()) }
    }

    /// Those of the open battles that pass a test of their factions.
    fn at_battle(&self, counts: impl Fn(&[FactionId]) -> bool) -> Vec<FactionId> {
        let open = self.state().open_battles().map(|battle| self.state()[battle].factions());
        open.filter(|factions| counts(factions)).flatten().collect()
    }

    fn concerned_in(&self, correction: &Correction) -> Vec<FactionId> {
        match correction {
            // What one faction is given or docked, every other loses or gains by.
            Correction::Points { .. } | Correction::Holder { .. } => {
                self.campaign().faction_ids().collect()
            }
            _ => {
                let unit = correction.unit().and_then(|it| self.campaign().units.get(it.index()));
                Vec::from_iter(unit.map(|listing| listing.seat.faction))
            }
        }
    }
}

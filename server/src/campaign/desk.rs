//! What a coordinator has to see to.

use tinfield_protocol::campaign::{
    CampaignDesk, CampaignSeated, CampaignStage, Chore, DeskBattle, Venue,
};
use tinfield_protocol::limits::BATTLES_ON_A_DESK;
use tinfield_protocol::rules::Sides;
use tinfield_protocol::rules::campaign::BattleView;

use super::{Reader, Season};

impl Season {
    pub fn desk(&self, reader: &Reader) -> CampaignDesk {
        let (campaign, office) = (self.campaign(), &self.office);
        let (view, _) = self.project(reader.account.id, &[]);
        let open = view.battles.iter().filter(|battle| battle.open);
        let mut battles: Vec<_> = open.map(|battle| self.on_the_desk(reader, battle)).collect();
        let running = battles.len() as u32;
        let disputes = battles.iter().map(disputes_in).sum();
        battles.sort_by_cached_key(|it| (disputes_in(it) == 0, chores_of(it).is_empty()));
        battles.truncate(BATTLES_ON_A_DESK);

        let seats = self.seats(reader, &view);
        let mut chores = self.chores(&seats);
        chores.extend(battles.iter().flat_map(chores_of));
        let informed = office.informed.keys().filter(|&&member| office.post_of(member).is_none());
        CampaignDesk {
            card: reader.card(self.heading(), office),
            now: reader.now,
            version: view.version,
            factions: campaign.factions.iter().map(|faction| faction.name.clone()).collect(),
            seats,
            informed: informed.copied().collect(),
            running,
            disputes,
            battles,
            chores,
        }
    }

    fn on_the_desk(&self, reader: &Reader, view: &BattleView) -> DeskBattle {
        let (campaign, battle) = (self.campaign(), self.battle(reader, view));
        let names = |side| view.sides[side].iter().map(|&it| campaign[it].name.clone()).collect();
        DeskBattle {
            late: battle.due.is_some_and(|due| due.0 <= reader.now.0),
            battle,
            turn: view.turn,
            site: campaign.name_of(view.site),
            sides: Sides::from_fn(names),
        }
    }

    fn chores(&self, seats: &[CampaignSeated]) -> Vec<Chore> {
        let of_seat = |&CampaignSeated { seat, ref member, bot, missed, awaited, .. }| match member
        {
            None if !bot => Some(Chore::EmptySeat { seat }),
            Some(_) if awaited && missed > 0 => Some(Chore::Absent { seat, missed }),
            _ => None,
        };
        let mut chores: Vec<_> = seats.iter().filter_map(of_seat).collect();
        let needs_him = !self.office.pace.early && self.office.deadline.is_none();
        match self.heading().stage {
            CampaignStage::Lobby if chores.is_empty() => chores.push(Chore::Begin),
            CampaignStage::Running if needs_him && self.is_all_in() => chores.push(Chore::Resolve),
            CampaignStage::Over => chores.clear(),
            _ => {}
        }
        chores
    }
}

fn disputes_in(it: &DeskBattle) -> u32 {
    it.battle.progress.as_ref().map_or(0, |progress| progress.disputes)
}

/// Those of a battle that the other officer must rule on are on his desk instead.
fn chores_of(it: &DeskBattle) -> Vec<Chore> {
    let battle = it.battle.number;
    let chores = [
        (disputes_in(it) > 0, Chore::Dispute { battle }),
        (it.late, Chore::Late { battle }),
        (it.battle.venue == Venue::Table, Chore::TypeIn { battle }),
    ];
    let chores: Vec<_> = chores.into_iter().filter_map(|(is, chore)| is.then_some(chore)).collect();
    match (it.battle.may_rule, &it.battle.ruler) {
        (true, _) => chores,
        (false, None) if !chores.is_empty() => vec![Chore::NeedsDeputy { battle }],
        (false, _) => Vec::new(),
    }
}

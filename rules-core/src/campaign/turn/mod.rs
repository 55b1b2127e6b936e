//! A turn: all march at once, those who meet make battles, and the rest hold places and recover.

mod force;
mod meeting;
mod upkeep;

use std::collections::{BTreeMap, BTreeSet};

use super::act::Desk;
use super::*;
use crate::{KeyedDice, Side, Sides};

struct Turn<'a, 'desk> {
    campaign: &'a Campaign,
    desk: &'desk mut Desk<'a>,
    dice: &'desk KeyedDice,
    /// Where each unit that marches sets out from, and for.
    marches: BTreeMap<TroopId, (Option<PlaceId>, PlaceId)>,
    declining: BTreeSet<TroopId>,
    clashes: Vec<meeting::Clash>,
}

impl Desk<'_> {
    pub fn resolve(
        &mut self,
        before: &State,
        plays: &[Play],
        dice: &KeyedDice,
    ) -> Result<(), Refusal> {
        let (campaign, mut seats) = (self.campaign, BTreeSet::new());
        for play @ &Play { seat, .. } in plays {
            campaign.has_seat(seat).then_some(()).ok_or(Refusal::NoSuchSeat)?;
            seats.insert(seat).then_some(()).ok_or(Refusal::PlayedTwice { seat })?;
            check(
                campaign,
                &project(campaign, before, &[], Viewer::Faction(seat.faction)).0,
                play,
            )?;
        }
        for battle in before.open_battles() {
            self.announce(Event::HeldOver { battle, site: before[battle].site });
        }
        if let Format::League { scenarios } = &campaign.format {
            self.open_round(scenarios.len());
            return Ok(());
        }
        for (index, &Command { seat, missed, .. }) in before.commands.iter().enumerate() {
            self.state.commands[index].missed = if seats.contains(&seat) { 0 } else { missed + 1 };
            if !seats.contains(&seat) {
                self.announce(Event::Missed { seat });
            }
        }
        let orders = plays.iter().flat_map(|play| &play.orders);
        let marches = orders.clone().map(|order| (order.unit, (before[order.unit].at, order.to)));
        let mut turn = Turn {
            campaign,
            desk: self,
            dice,
            marches: marches.filter(|&(_, (from, to))| from != Some(to)).collect(),
            declining: orders.filter(|order| order.decline).map(|order| order.unit).collect(),
            clashes: Vec::new(),
        };
        turn.meet_on_roads();
        turn.march();
        turn.meet_at_places();
        turn.expose_dummies();
        turn.open_battles();
        turn.keep_up();
        Ok(())
    }

    pub fn open(&mut self, engagement: Engagement) {
        let battle = BattleNumber(self.state.battles.len() as u32);
        let &Engagement { site, defended, ref parties, .. } = &engagement;
        let sides = Sides::from_fn(|side| parties[side].factions.clone());
        self.announce(Event::Met { battle, site, sides, defended });
        for party in Side::BOTH.map(|side| &parties[side]) {
            party.units.iter().for_each(|&unit| self.state[unit].battle = Some(battle));
            let troops = party.fielded.iter().filter(|it| self.campaign[it.unit].is_troops());
            let figures = troops.clone().map(|it| u32::from(it.muster.figures)).sum();
            let (units, factions) = (troops.count() as u16, party.factions.clone());
            if units > 0 {
                self.tell(
                    &engagement.factions(),
                    Event::DrewUp { battle, factions, units, figures },
                );
            }
        }
        self.state.battles.push(engagement);
    }
}

impl Turn<'_, '_> {
    fn march(&mut self) {
        let mut columns: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (&unit, &(from, to)) in &self.marches {
            self.desk.state[unit].at = Some(to);
            let (faction, is_dummy) =
                (self.campaign.faction_of(unit), self.campaign[unit].is_dummy());
            // The dead are not said to march.
            if is_dummy || self.desk.state[unit].figures > 0 {
                columns.entry((faction, is_dummy, from, to)).or_default().push(unit);
            }
        }
        for ((faction, _, from, to), units) in columns {
            self.desk.tell(&[faction], Event::Marched { units, from, to });
        }
    }

    /// A dummy that is where enemy troops are goes back in hand. Among real troops it is not missed.
    fn expose_dummies(&mut self) {
        let campaign = self.campaign;
        let mut exposed = BTreeSet::new();
        for unit in campaign.troop_ids().filter(|&unit| campaign[unit].is_dummy()) {
            let (faction, state) = (campaign.faction_of(unit), &mut self.desk.state);
            if let Some(at) = state[unit].at.filter(|&at| state.has_enemies(campaign, at, faction))
            {
                state[unit].at = None;
                exposed
                    .extend((!state.has_friends(campaign, at, faction)).then_some((at, faction)));
            }
        }
        for (at, faction) in exposed {
            let told: BTreeSet<_> =
                self.desk.state.factions_at(campaign, at).chain([faction]).collect();
            self.desk.tell(&Vec::from_iter(told), Event::Exposed { faction, at });
        }
    }

    fn roll(
        &mut self,
        purpose: Purpose,
        unit: TroopId,
        dice: usize,
        needs: Option<u8>,
        told: &[FactionId],
    ) -> Roll {
        let mut roll = Roll { purpose, unit, faces: vec![0; dice], needs };
        roll.faces = roll.thrown(self.dice);
        self.desk.tell(told, Event::Rolled { roll: roll.clone() });
        roll
    }
}

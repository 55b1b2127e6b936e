//! What a member is shown, all of it from his own view.

use std::collections::BTreeMap;

use tinfield_protocol::campaign::*;
use tinfield_protocol::rules::campaign::{
    BattleNumber, BattleView, Format, Play, Refusal, Sheet, Site, TroopView, View, destinations,
};
use tinfield_protocol::rules::{Side, UnitId};
use tinfield_protocol::{Account, BattleId, Cause, MemberId, Millis};

use super::{Heading, Office, Post, Season};
use crate::battle::{Holder, Names, Standing};
use crate::words::{self, Language};

/// Whoever asks, and what is needed besides the campaign to answer him.
pub struct Reader {
    pub account: Account,
    pub names: Names,
    /// Of the open battles whose progress he is shown.
    pub standings: BTreeMap<BattleId, Standing>,
    pub now: Millis,
}

impl Reader {
    fn person(&self, id: MemberId) -> Person {
        Person { id, name: self.names.get(&id).cloned().unwrap_or_default() }
    }

    pub fn card(&self, heading: Heading, office: &Office) -> CampaignCard {
        let (own, posts) = (office.post_of(self.account.id), &office.posts);
        CampaignCard {
            awaited: own.is_some_and(|post| post.is_awaited(&heading)),
            id: heading.id,
            title: heading.title,
            league: heading.league,
            stage: heading.stage,
            turn: heading.turn,
            last_turn: heading.last_turn,
            deadline: office.deadline,
            coordinator: self.person(office.coordinator),
            deputy: office.deputy.map(|deputy| self.person(deputy)),
            seats: posts.len() as u32,
            free_seats: posts.iter().filter(|it| it.occupant == Occupant::Vacant).count() as u32,
            seat: own.map(|post| post.seat),
            has_desk: office.has_desk(self.account.id),
        }
    }
}

/// A league has thousands of battles, and a page asks again every few seconds.
pub(super) fn lightened(mut view: View) -> View {
    for battle in view.battles.iter_mut().filter(|battle| !battle.open) {
        (battle.armies, battle.report) = (None, None);
    }
    view
}

impl Season {
    /// With a language, it has the setting too.
    pub fn page(&self, reader: &Reader, language: Option<Language>) -> CampaignPage {
        let (campaign, heading, member) = (self.campaign(), self.heading(), reader.account.id);
        let (view, _) = self.project(member, &[]);
        let own = self.office.post_of(member).filter(|_| heading.takes_orders());
        let grade = |it: &TroopView| {
            let muster = it.troop.muster(&campaign[it.unit], campaign.terms);
            Grade { unit: it.unit, class: muster.class, courage: muster.courage }
        };
        let units =
            view.troops.iter().filter(|it| own.is_some_and(|own| own.seat == it.seat(campaign)));
        CampaignPage {
            now: reader.now,
            setting: language.map(|language| self.setting(language)),
            pace: self.office.pace.clone(),
            winners: if self.is_over() { self.state().winners(campaign) } else { Vec::new() },
            seats: self.seats(reader, &view),
            pledge: self.log.pledge(&self.header),
            grades: view.troops.iter().map(grade).collect(),
            orders: own.map(|post| TurnOrders {
                turn: view.turn + 1,
                revision: post.revision,
                orders: post.orders.clone().unwrap_or_default(),
                commit: post.commit,
            }),
            marches: units.map(|unit| self.marches(&view, unit)).collect(),
            allies: own.map(|own| self.allies(own, &view)).unwrap_or_default(),
            battles: view.battles.iter().map(|battle| self.battle(reader, battle)).collect(),
            may: self.rights(&reader.account),
            card: reader.card(heading, &self.office),
            view: lightened(view),
        }
    }

    fn setting(&self, language: Language) -> CampaignSetting {
        let campaign = self.campaign();
        let (tables, rounds) = match &campaign.format {
            Format::Map { blank } => (std::slice::from_ref(&**blank), 0),
            Format::League { scenarios } => (&scenarios[..], campaign.turns),
        };
        CampaignSetting {
            campaign: campaign.clone(),
            house_rules: tables.iter().map(|it| words::differences(language, &it.rules)).collect(),
            fixtures: (1..=rounds).map(|round| campaign.fixtures(round)).collect(),
        }
    }

    pub(super) fn seats(&self, reader: &Reader, view: &View) -> Vec<CampaignSeated> {
        let heading = self.heading();
        let seats =
            self.office.posts.iter().zip(&view.commands).map(|(post, command)| CampaignSeated {
                seat: post.seat,
                member: post.member().map(|member| reader.person(member)),
                bot: post.occupant == Occupant::Bot,
                committed: heading.takes_orders() && post.is_in(),
                awaited: post.is_awaited(&heading),
                missed: command.missed,
            });
        seats.collect()
    }

    fn allies(&self, own: &Post, view: &View) -> Vec<Play> {
        let allies = self.office.posts.iter().filter(|post| {
            post.seat != own.seat && self.campaign().are_allies(post.seat.faction, own.seat.faction)
        });
        allies.filter_map(|post| self.play_of(post, view)).collect()
    }

    fn marches(&self, view: &View, TroopView { unit, troop }: &TroopView) -> Marches {
        let campaign = self.campaign();
        let to = destinations(campaign, view, *unit);
        let roads = troop.at.filter(|_| !to.is_empty()).into_iter();
        let barred = roads.flat_map(|at| campaign.roads_from(at)).filter_map(|(road, place)| {
            let bars = |it: &&BattleView| {
                it.open && [Site::Road(road), Site::Place(place)].contains(&it.site)
            };
            Some(BarredMarch { to: place, battle: view.battles.iter().find(bars)?.number })
        });
        let halted = to.is_empty().then(|| match troop.battle {
            Some(_) => Halt::InBattle,
            None if campaign[*unit].is_dummy() => Halt::NoForce,
            None => Halt::OffTheMap,
        });
        Marches { unit: *unit, barred: barred.collect(), halted, to: to.into_iter().collect() }
    }

    /// The open battles whose progress a member is shown.
    pub fn followed_by(&self, member: MemberId) -> Vec<BattleId> {
        let has_desk = self.office.has_desk(member);
        let followed = self.battles_in_hand().filter(|&(number, _)| {
            has_desk || self.is_party(member, &self.state()[number].factions())
        });
        followed.map(|(_, battle)| battle).collect()
    }

    pub(super) fn battle(&self, reader: &Reader, view: &BattleView) -> CampaignBattle {
        let (arrangement, member) = (&self.office[view.number], reader.account.id);
        let (is_privy, factions) = (view.armies.is_some(), self.state()[view.number].factions());
        let standing = arrangement.battle.filter(|_| view.open);
        let standing = standing.and_then(|battle| reader.standings.get(&battle));
        let progress = standing.map(|standing| {
            // On a map, to name a player is to say where his units are.
            let named = standing.seats.iter().filter(|(seat, _)| {
                standing.awaited.contains(seat) && (is_privy || self.is_league())
            });
            let awaited = named.filter_map(|&(_, holder)| match holder {
                Holder::Member(member) => Some(reader.person(member)),
                Holder::Bot(_) => None,
            });
            BattleProgress {
                cycle: standing.headline.cycle,
                cycles: standing.headline.cycles,
                deadline: standing.timing.deadline,
                moved: standing.headline.at,
                awaited: awaited.collect(),
                disputes: standing.disputes.len() as u32,
            }
        });
        let mut seats = standing.into_iter().flat_map(|standing| &standing.seats);
        let has_desk = self.office.has_desk(member);
        let may_rule = has_desk && !self.is_party(member, &factions);
        let ruler = self.office.officers().find(|&officer| !self.is_party(officer, &factions));
        CampaignBattle {
            number: view.number,
            battle: arrangement.battle.filter(|_| is_privy),
            // That no member is in it would say whose units are.
            venue: match arrangement.venue {
                Venue::Bots if !is_privy && arrangement.warrant.is_none() => Venue::Online,
                venue => venue,
            },
            due: arrangement.due.filter(|_| view.open),
            progress,
            seat: seats.find(|(_, it)| *it == Holder::Member(member)).map(|&(seat, _)| seat),
            replay: is_privy && !view.open && arrangement.battle.is_some(),
            sheet: is_privy || self.is_league(),
            may_rule,
            ruler: ruler.filter(|_| has_desk && !may_rule).map(|it| reader.person(it).name),
        }
    }

    pub fn sheet(&self, reader: &Reader, number: BattleNumber) -> Result<CampaignSheet, Cause> {
        let (view, _) = self.project(reader.account.id, &[]);
        let battle = view.battles.get(number.index()).ok_or(Refusal::NoSuchBattle)?;
        let sheet = Sheet::of(self.campaign(), battle).ok_or(Denial::Secret)?;
        let arrangement = &self.office[number];
        let commander = |(unit, side): (usize, Side)| {
            let seats = &arrangement.seats[side];
            let has_it = |&&seat: &_| self.units_of(number, seat).contains(&UnitId(unit as u16));
            match self.office.occupant(*seats.iter().find(has_it).or(seats.first())?) {
                Occupant::Member(member) => Some(reader.person(member).name),
                _ => None,
            }
        };
        let sides = sheet.scenario.muster.iter().map(|unit| unit.side);
        Ok(CampaignSheet { commanders: sides.enumerate().map(commander).collect(), sheet })
    }
}

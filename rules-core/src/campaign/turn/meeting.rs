//! Enemies meet: on a road if they march towards each other, or else at a place.

use super::Turn;
use super::force::Force;
use crate::campaign::engagement::Lines;
use crate::campaign::*;
use crate::{Side, Sides};

/// A battle whose ways out are not yet known.
pub(super) struct Clash {
    pub site: Site,
    forces: Sides<Force>,
    /// The battle's place, or each side's end of the road.
    stands: Sides<PlaceId>,
    defended: bool,
}

impl Turn<'_, '_> {
    pub(super) fn meet_on_roads(&mut self) {
        for (road, &Road { ends: [south, north], .. }) in (0..).zip(&self.campaign.roads) {
            let columns = [(south, north), (north, south)].map(|(from, to)| {
                let on_it = self.marches.iter().filter(|&(_, &march)| march == (Some(from), to));
                self.forces(on_it.map(|(&unit, _)| unit))
            });
            let opposed = |force: &Force, oncoming: &[Force]| {
                oncoming.iter().any(|other| self.are_enemies(force, other))
            };
            let (mut shy, mut bold) = (Vec::new(), Vec::new());
            for (column, oncoming) in [(&columns[0], &columns[1]), (&columns[1], &columns[0])] {
                for force in column {
                    let turns_back = force.declines && opposed(force, oncoming);
                    if turns_back { &mut shy } else { &mut bold }.push(force.clone());
                }
            }
            shy.iter().for_each(|force| self.turn_back(force));
            if self.head_on(&bold, south).is_none() {
                continue;
            }
            let bold = self.ranked(bold, Purpose::RightOfWay);
            let Some(forces) = self.head_on(&bold, south) else { continue };
            for force in &bold {
                if Side::BOTH.iter().all(|&side| forces[side].units != force.units) {
                    self.turn_back(force);
                    continue;
                }
                for unit in &force.units {
                    self.desk.state[*unit].at = None;
                    self.marches.remove(unit);
                }
            }
            let (site, stands) = (Site::Road(RoadId(road)), Sides { blue: south, red: north });
            self.clashes.push(Clash { site, forces, stands, defended: false });
        }
    }

    fn are_enemies(&self, one: &Force, other: &Force) -> bool {
        !self.campaign.are_allies(one.leader(), other.leader())
    }

    /// The first of these that marches into an enemy, and the first such enemy.
    fn head_on(&self, forces: &[Force], south: PlaceId) -> Option<Sides<Force>> {
        forces.iter().find_map(|one| {
            let is_blue = self.came_from(one, south);
            let meets =
                |it: &&Force| self.came_from(it, south) != is_blue && self.are_enemies(one, it);
            let (one, other) = (one.clone(), forces.iter().find(meets)?.clone());
            Some(if is_blue {
                Sides { blue: one, red: other }
            } else {
                Sides { blue: other, red: one }
            })
        })
    }

    fn turn_back(&mut self, force: &Force) {
        force.units.iter().for_each(|unit| _ = self.marches.remove(unit));
        let state = &self.desk.state;
        let units: Vec<_> =
            force.units.iter().copied().filter(|&it| state[it].figures > 0).collect();
        if let Some(at) = state[units[0]].at {
            self.desk.tell(&force.factions, Event::TurnedBack { units, at });
        }
    }

    pub(super) fn meet_at_places(&mut self) {
        let mut escapes = Vec::new();
        let mut meetings = Vec::new();
        for place in self.campaign.place_ids() {
            let forces = self.forces(self.desk.state.units_at(place));
            if forces.len() < 2 || self.is_contested(Site::Place(place)) {
                continue;
            }
            let mut staying = Vec::new();
            for force in &forces {
                match force.declines.then(|| self.escape(force, place, &forces)).flatten() {
                    Some(to) => escapes.push((force.units.clone(), to)),
                    None => staying.push(force.clone()),
                }
            }
            meetings.push((place, staying));
        }
        // Only now, so that no escape opens or closes the way for another.
        for (units, to) in escapes {
            units.into_iter().for_each(|unit| self.desk.state[unit].at = Some(to));
        }
        for (place, forces) in meetings.into_iter().filter(|(_, forces)| forces.len() > 1) {
            self.give_battle(place, forces);
        }
    }

    /// Where a force that declines battle gets away to, if it does.
    fn escape(&mut self, force: &Force, at: PlaceId, all: &[Force]) -> Option<PlaceId> {
        let enemies: Vec<_> = all.iter().filter(|other| self.are_enemies(force, other)).collect();
        let told: Vec<_> = all.iter().map(Force::leader).collect();
        let Retreat { to, blocked } = self.retreat(force, at, &enemies);
        let pursuit = enemies.iter().filter(|enemy| !enemy.declines).map(|enemy| enemy.horse).max();
        let gets_away = !blocked
            && pursuit.is_none_or(|horse| {
                let needs = self.campaign.terms.escape + u8::from(horse > force.horse);
                self.roll(Purpose::Escape, force.units[0], 1, Some(needs), &force.factions)
                    .successes()
                    > 0
            });
        let factions = force.factions.clone();
        let event = if gets_away {
            Event::Escaped { factions, from: at, to }
        } else {
            Event::Caught { factions, at }
        };
        self.desk.tell(&told, event);
        gets_away.then_some(to)
    }

    /// The two strongest fight. Red is the one that stood there, or else the weaker.
    fn give_battle(&mut self, at: PlaceId, forces: Vec<Force>) {
        let told: Vec<_> = forces.iter().map(Force::leader).collect();
        let mut forces = self.ranked(forces, Purpose::Precedence);
        for Force { factions, .. } in forces.split_off(2) {
            self.desk.tell(&told, Event::StoodBy { factions, at });
        }
        let stood = |force: &Force| {
            let fights = |unit: TroopId| {
                self.campaign[unit].is_troops() && self.desk.state[unit].figures > 0
            };
            force.units.iter().any(|&unit| fights(unit) && !self.marches.contains_key(&unit))
        };
        let defended = stood(&forces[0]) != stood(&forces[1]);
        if defended && stood(&forces[0]) {
            forces.reverse();
        }
        let forces = Sides::from_fn(|side| forces[side as usize].clone());
        let (site, stands) = (Site::Place(at), Sides::from_fn(|_| at));
        self.clashes.push(Clash { site, forces, stands, defended });
    }

    pub(super) fn open_battles(&mut self) {
        let engagement = |clash: &Clash| Engagement {
            turn: self.desk.state.turn,
            site: clash.site,
            parties: Sides::from_fn(|side| self.party(clash, side)),
            defended: clash.defended,
            held: match clash.site {
                Site::Place(place) => self.desk.state.holders[place.index()],
                _ => None,
            },
            progress: Progress::Open,
        };
        for engagement in self.clashes.iter().map(engagement).collect::<Vec<_>>() {
            self.desk.open(engagement);
        }
    }

    fn party(&self, clash: &Clash, side: Side) -> Party {
        let (campaign, state, force) = (self.campaign, &self.desk.state, &clash.forces[side]);
        let field = |&unit: &TroopId| Fielded {
            unit,
            seat: Seat { faction: campaign.faction_of(unit), player: state[unit].player },
            muster: crate::Muster { side, ..state[unit].muster(&campaign[unit], campaign.terms) },
        };
        Party {
            factions: force.factions.clone(),
            units: force.units.clone(),
            fielded: force
                .units
                .iter()
                .filter(|&&unit| state[unit].figures > 0)
                .map(field)
                .collect(),
            lines: Some(self.lines(clash, side)),
        }
    }

    /// On a road the winner marches on unless others are in his way, and the loser then goes back
    /// beyond the place that he left.
    fn lines(&self, Clash { site, forces, stands, .. }: &Clash, side: Side) -> Lines {
        let (force, enemy, stand) = (&forces[side], &forces[side.enemy()], stands[side]);
        let advance = |side: Side| {
            let goal = stands[side.enemy()];
            if self.is_safe(goal, &forces[side]) { goal } else { stands[side] }
        };
        let has_shelter = matches!(site, Site::Road(_))
            && advance(side.enemy()) != stand
            && self.is_safe(stand, force);
        let retreat = if has_shelter {
            Retreat { to: stand, blocked: false }
        } else {
            self.retreat(force, stand, &[enemy])
        };
        Lines { stand, advance: advance(side), retreat }
    }
}

//! `general.chain` and `general.risk`: where generals are, and what befalls them.

use super::{Mishap, Turn};
use crate::geometry::{Length, Point, Pose};
use crate::*;

impl Unit {
    /// Where a general who is with this unit rides.
    pub(super) fn post_for_general(&self) -> Point {
        self.footprint().world(Length::ZERO, -self.size.depth)
    }
}

/// `general.risk`
pub(super) fn risk(general: UnitId) -> Test {
    Test { origin: Origin::House, ..Test::new(Rule::GeneralRisk, general, Throw::TwoD6) }
}

impl GeneralFate {
    fn ends_command(self) -> bool {
        !matches!(self, Self::Unhurt | Self::Unhorsed)
    }
}

impl Turn<'_> {
    pub(super) fn generals_with(&self, host: UnitId) -> impl Iterator<Item = &Unit> {
        self.state.on_table().filter(move |general| general.attached == Some(host))
    }

    pub(super) fn attach(&mut self, unit: UnitId, target: UnitId) {
        if self.state[unit].attached.replace(target) == Some(target) {
            return;
        }
        if self.state[unit].shown || self.state[target].shown {
            self.show(unit);
            self.show(target);
        }
        self.state[unit].pose = self.post(target);
        self.rouse(unit);
        self.tell_of(unit, Event::Attached { unit, target });
    }

    fn post(&self, host: UnitId) -> Pose {
        Pose { at: self.state[host].post_for_general(), ..self.state[host].pose }
    }

    /// Generals keep with their units. One whose unit is gone is on his own, or taken if the enemy is
    /// upon him.
    pub(super) fn follow_hosts(&mut self) {
        for general in self.state.ids() {
            let Some(host) = self.state[general].attached else { continue };
            if self.state[host].on_table() {
                self.state[general].pose = self.post(host);
                continue;
            }
            self.rouse(general);
            if self.is_on_enemy(&self.state[general]) {
                self.befall(general, GeneralFate::Captured);
            } else {
                self.state[general].attached = None;
            }
        }
    }

    pub(super) fn is_on_enemy(&self, general: &Unit) -> bool {
        let is_on = |enemy: &Unit| {
            enemy.side != general.side && enemy.footprint().overlaps(&general.footprint())
        };
        self.state.on_table().filter(|enemy| enemy.is_real()).any(is_on)
    }

    /// Troops ride down a lone general that they come up against.
    pub(super) fn overrun_generals(&mut self, pairs: &[(UnitId, UnitId)]) {
        let state = &self.state;
        let overrun = pairs.iter().filter(|&&(unit, other)| {
            state[unit].is_troops() && state[other].kind == Kind::General
        });
        let mut generals: Vec<_> =
            overrun.map(|pair| pair.1).filter(|&general| state[general].on_table()).collect();
        generals.sort();
        generals.dedup();
        for general in generals {
            self.overrun(general);
        }
    }

    /// A lone general whom the enemy reaches rides for the nearest friends within his move.
    fn overrun(&mut self, general: UnitId) {
        self.state[general].halt();
        let reach = self.drill.speed(&self.state[general], Gait::Ordinary);
        match self.nearest_troops(general, Some(reach)) {
            Some(host) => self.attach(general, host),
            None => self.befall(general, GeneralFate::Captured),
        }
    }

    /// Of those that the enemy sees, so that he gives no marker away.
    fn nearest_troops(&mut self, general: UnitId, reach: Option<Length>) -> Option<UnitId> {
        let general = &self.state[general];
        let troops = self.state.enemies_seen_by(general.side.enemy()).filter(|unit| !unit.fleeing);
        let distances = troops.map(|unit| (unit.footprint().distance(general.pose.at), unit.id));
        let distances =
            distances.filter(|unit| reach.is_none_or(|reach| unit.0 <= reach)).collect();
        self.least(distances)
    }

    pub(super) fn risk_generals_with(&mut self, host: UnitId, under_fire: bool) {
        for general in self.generals_with(host).map(|general| general.id).collect::<Vec<_>>() {
            let roll = self.roll(risk(general)).clone();
            let fate = match self.fate(&roll) {
                GeneralFate::Captured if under_fire => GeneralFate::MortallyWounded,
                fate => fate,
            };
            self.befall(general, fate);
        }
    }

    pub(super) fn fate(&self, &Roll { total, .. }: &Roll) -> GeneralFate {
        let risk = &self.drill.tables.general.risk;
        let fates = [
            (risk.killed, GeneralFate::MortallyWounded),
            (risk.captured, GeneralFate::Captured),
            (risk.leaves, GeneralFate::LeavesTheField),
            (risk.wounded, GeneralFate::Wounded),
            (risk.unhorsed, GeneralFate::Unhorsed),
        ];
        fates
            .into_iter()
            .find(|fate| total >= fate.0.into())
            .map_or(GeneralFate::Unhurt, |fate| fate.1)
    }

    pub(super) fn befall(&mut self, unit: UnitId, fate: GeneralFate) {
        let cycle = self.state.cycle;
        let general = &mut self.state[unit];
        if fate != GeneralFate::Unhurt {
            general.condition.mishap = Some(Mishap { fate, cycle });
        }
        if fate.ends_command() {
            general.take_off(Place::Lost);
        }
        self.tell_of(unit, Event::GeneralRisked { unit, fate });
    }

    pub(super) fn appoint_successors(&mut self) {
        let is_due = |unit: &&Unit| {
            unit.place == Place::Lost
                && unit.condition.mishap.is_some()
                && self.vacancy(unit).is_none()
        };
        for unit in self.state.units.iter().filter(is_due).map(|unit| unit.id).collect::<Vec<_>>() {
            let Some(host) = self.nearest_troops(unit, None) else { continue };
            let pose = self.post(host);
            let general = &mut self.state[unit];
            (general.place, general.pose, general.attached) = (Place::Table, pose, Some(host));
            general.marker = None;
            (general.condition.mishap, general.condition.successor) = (None, true);
            self.state.unveil(unit);
            let sighting = Sighting::of(self.scenario, &self.state[unit]);
            self.tell(Audience::All, Event::Arrived { unit, sighting });
            self.tell(Audience::All, Event::Succeeded { unit });
        }
        for unit in self.state.ids() {
            self.state[unit].condition.mourns &= self.news_of_general(&self.state[unit]).is_some();
        }
    }

    /// What has left this general's command empty, until a successor is due.
    fn vacancy(&self, general: &Unit) -> Option<Mishap> {
        let wait = u16::from(self.drill.tables.general.successor_after);
        general
            .condition
            .mishap
            .filter(|mishap| mishap.fate.ends_command() && self.state.cycle < mishap.cycle + wait)
    }

    /// What a unit has heard of the loss of its general. The news spreads from where he fell.
    pub(super) fn news_of_general(&self, unit: &Unit) -> Option<GeneralFate> {
        let general = &self.state[self.scenario[unit.id].general?];
        let Mishap { fate, cycle } = self.vacancy(general)?;
        let reach = self.drill.tables.general.news * i32::from(self.state.cycle - cycle + 1);
        (unit.condition.mourns || unit.footprint().distance(general.pose.at) <= reach)
            .then_some(fate)
    }

    pub(super) fn has_influence(&self, general: &Unit) -> bool {
        general.on_table()
            && general.condition.mishap.is_none_or(|mishap| mishap.cycle + 1 != self.state.cycle)
    }

    /// Its own general; or a superior, while it mourns him.
    pub(super) fn has_general_near(&self, unit: &Unit) -> bool {
        let chain = std::iter::successors(self.scenario[unit.id].general, |&general| {
            self.scenario[general].general
        });
        let is_near = |general: &Unit| {
            self.has_influence(general)
                && (general.shown || !unit.shown)
                && unit
                    .footprint()
                    .within(self.drill.tables.morale.general_within, &general.footprint())
        };
        chain
            .take(if unit.condition.mourns { usize::MAX } else { 1 })
            .any(|general| is_near(&self.state[general]))
    }

    /// Whether its general was by it as the cycle opened, and has ridden away.
    pub(super) fn is_left_by_general(&self, unit: &Unit) -> bool {
        let Some(general) = self.scenario[unit.id].general.map(|general| &self.state[general])
        else {
            return false;
        };
        let (near, was) = (self.drill.tables.morale.general_within, self.film[general.id][0]);
        let started = self.film[unit.id][0].footprint;
        was.shown
            && general.on_table()
            && started.within(near, &was.footprint)
            && !started.within(near, &general.footprint())
            && !unit.footprint().within(near, &general.footprint())
    }
}

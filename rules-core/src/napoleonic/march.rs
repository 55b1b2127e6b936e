//! `command.march`: a division in columns of march, far from the enemy.

use super::{Directive, Drill, Rank, Turn};
use crate::geometry::{Footprint, Length, Pose, Size};
use crate::*;

impl Unit {
    fn is_in_march_order(&self) -> bool {
        matches!(self.formation, Formation::MarchColumn | Formation::Limbered)
    }

    /// Whether its step is part of its division's march, if there is one.
    pub(super) fn is_marching(&self) -> bool {
        self.gait() == Gait::Ordinary
            && self.is_in_march_order()
            && matches!(self.actions.first(), Some(Action::Move { .. }))
    }

    fn leads_march(&self) -> bool {
        self.command.as_deref().is_some_and(|command| command.order == Directive::March)
    }
}

impl<'a> Drill<'a> {
    pub(super) fn brigadiers<'s>(
        self,
        state: &'s State,
        division: UnitId,
    ) -> impl Iterator<Item = &'s Unit> + use<'a, 's> {
        state.units.iter().filter(move |unit| {
            unit.command.is_some() && self.scenario[unit.id].general == Some(division)
        })
    }

    fn division_of(self, unit: UnitId) -> Option<UnitId> {
        let mut chain = std::iter::successors(self.scenario[unit].general, |&general| {
            self.scenario[general].general
        });
        chain.find(|&general| self.rank(general) == Some(Rank::Division))
    }

    fn division<'s>(
        self,
        state: &'s State,
        general: UnitId,
    ) -> impl Iterator<Item = &'s Unit> + use<'a, 's> {
        state
            .on_table()
            .filter(move |unit| unit.is_troops() && self.division_of(unit.id) == Some(general))
    }

    /// `marker.alike`: a marker counts as a point, whatever it is.
    pub(super) fn enemies_and_markers(
        self,
        state: &State,
        side: Side,
    ) -> impl Iterator<Item = Footprint> + Clone {
        let point = |at| Footprint::new(Pose { at, ..Pose::default() }, Size::default());
        let has_markers = self.scenario.fog == Fog::Markers;
        let enemies =
            state.on_table().filter(move |unit| unit.side != side && (unit.shown || has_markers));
        let enemies = enemies
            .map(move |unit| if unit.shown { unit.footprint() } else { point(unit.pose.at) });
        enemies.chain(state.markers.iter().map(move |marker| point(marker.at)))
    }

    /// Whether a division can begin a march.
    pub(super) fn may_march_off(self, state: &State, general: &Unit) -> Result<(), Reason> {
        let is_division =
            |unit: &&Unit| unit.side == general.side && self.rank(unit.id) == Some(Rank::Division);
        let is_under = |unit: &Unit, order: Directive| {
            unit.command.as_deref().is_some_and(|command| command.order == order)
        };
        (is_division(&general) && state.units.iter().filter(is_division).count() > 1)
            .or(Reason::OnlyOneDivision)?;
        is_under(general, Directive::Reserve).or(Reason::NotInReserve)?;
        if let Some(brigadier) = self
            .brigadiers(state, general.id)
            .find(|it| it.on_table() && !is_under(it, Directive::Defend))
        {
            return Err(Reason::BrigadeNotOnDefend { other: brigadier.id });
        }
        self.may_march_on(state, general)
    }

    fn may_march_on(self, state: &State, general: &Unit) -> Result<(), Reason> {
        if let Some(unit) = self.division(state, general.id).find(|unit| !unit.is_in_march_order())
        {
            return Err(Reason::NotInMarchOrder { other: unit.id });
        }
        let reach = self.tables.command.march_stops_at;
        let enemies: Vec<_> = self.enemies_and_markers(state, general.side).collect();
        let is_near = |unit: &&Unit| {
            let footprint = unit.footprint();
            enemies.iter().any(|enemy| enemy.within(reach, &footprint))
        };
        self.division(state, general.id)
            .find(is_near)
            .map_or(Ok(()), |unit| Err(Reason::EnemyTooNear { other: unit.id, reach }))
    }

    fn may_resume(self, state: &State, general: &Unit) -> Result<(), Reason> {
        self.may_march_on(state, general)?;
        let batteries = state.enemies_seen_by(general.side).filter(|enemy| enemy.kind.is_battery());
        let guns: Vec<_> =
            batteries.map(|battery| (battery.pose.at, self.long_range(battery))).collect();
        let is_in_range =
            |unit: &&Unit| guns.iter().any(|&(at, range)| unit.footprint().distance(at) <= range);
        self.division(state, general.id)
            .find(is_in_range)
            .map_or(Ok(()), |unit| Err(Reason::UnderEnemyGuns { other: unit.id }))
    }

    /// How fast a unit goes while its division marches.
    pub fn march_rate(self, state: &State, unit: &Unit) -> Option<Length> {
        let general = &state[self.division_of(unit.id)?];
        let is_mounted = |unit: &Unit| unit.kind.is_cavalry() || unit.kind == Kind::HorseArtillery;
        (general.leads_march()
            && general.command.as_deref().is_some_and(|command| !command.halted)
            && unit.is_in_march_order())
        .then(|| {
            let rules = &self.tables.command;
            if self.division(state, general.id).all(is_mounted) {
                rules.mounted_march
            } else {
                rules.march
            }
        })
    }
}

impl Turn<'_> {
    /// A march that has stopped goes on again once the enemy has drawn off.
    pub(super) fn review_marches(&mut self) {
        for unit in self.state.ids() {
            let general = &self.state[unit];
            if general.command.as_deref().is_some_and(|command| command.halted)
                && self.drill.may_resume(&self.state, general).is_ok()
            {
                self.state[unit].command.iter_mut().for_each(|command| command.halted = false);
                self.tell_owner(unit, Event::MarchResumed { unit });
            }
        }
    }

    pub(super) fn set_march_rates(&mut self) {
        for unit in self.state.ids() {
            self.tally[unit].march_rate = self.drill.march_rate(&self.state, &self.state[unit]);
            self.rouse(unit);
        }
    }

    /// Between two ticks: a march stops as soon as one of its units is near the enemy.
    pub(super) fn halt_marches(&mut self) {
        if !self.scenario.command {
            return;
        }
        for unit in self.state.ids() {
            let general = &self.state[unit];
            if general.leads_march()
                && general.command.as_deref().is_some_and(|command| !command.halted)
                && let Err(reason) = self.drill.may_march_on(&self.state, general)
            {
                self.state[unit].command.iter_mut().for_each(|command| command.halted = true);
                self.tell_owner(unit, Event::MarchHalted { unit, bar: reason.into() });
                self.set_march_rates();
            }
        }
    }
}

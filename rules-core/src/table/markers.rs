//! `marker.alike`, `marker.life` and `marker.fog`: who is shown as himself, and who as a marker.
//!
//! Whatever the enemy is told here, and in whatever order, follows from positions that he is shown
//! anyway. That is why markers are numbered by where they stand, and only once they have moved.

use std::cell::LazyCell;

use super::cycle::Cycle;
use super::film::{Film, TICKS_A_FRAME};
use crate::geometry::{Footprint, Point};
use crate::*;

/// What has come to light so far in a cycle.
pub(crate) struct Lookout {
    /// Where each unit stood at the last look. Between two that have not moved, nothing is new.
    looked: Vec<Option<Footprint>>,
    found: Vec<(Tick, Sighting)>,
    /// Each marker that was split, with the units that came out of it.
    splits: Vec<(Marker, Vec<UnitId>)>,
}

impl Lookout {
    pub fn new(state: &State) -> Self {
        let known =
            |unit: &Unit| (unit.on_table() && !state.is_deploying()).then(|| unit.footprint());
        Self {
            looked: state.units.iter().map(known).collect(),
            found: Vec::new(),
            splits: Vec::new(),
        }
    }

    /// One that takes nothing for known from an earlier look.
    pub fn afresh(state: &State) -> Self {
        Self { looked: vec![None; state.units.len()], ..Self::new(state) }
    }

    /// Shows each hidden unit that an enemy now sees.
    pub fn look(&mut self, cycle: &mut Cycle) {
        for unit in self.seen(cycle, |unit| !unit.shown) {
            self.show(cycle, unit);
        }
    }

    /// Shows each hidden unit that one of these now sees.
    pub fn look_from(&mut self, cycle: &mut Cycle, units: &[UnitId]) {
        let (state, ground) = (&cycle.state, cycle.ground);
        let seers =
            units.iter().map(|&unit| &state[unit]).filter(|it| it.on_table() && it.is_real());
        let seers: Vec<_> = seers.map(|unit| (unit.side, ground.eyes(&unit.footprint()))).collect();
        let is_seen = |unit: &Unit| {
            let eyes = ground.eyes(&unit.footprint());
            seers.iter().any(|seer| seer.0 != unit.side && ground.sight(&seer.1, &eyes).is_ok())
        };
        for unit in cycle.units_where(|unit| !unit.shown && is_seen(unit)) {
            self.show(cycle, unit);
        }
    }

    /// Which of the units asked about the enemy sees now.
    fn seen(&mut self, cycle: &Cycle, asked: impl Fn(&Unit) -> bool) -> Vec<UnitId> {
        let (state, ground) = (&cycle.state, cycle.ground);
        let now =
            state.units.iter().map(|unit| unit.on_table().then(|| unit.footprint())).collect();
        let before = std::mem::replace(&mut self.looked, now);
        let moved = |unit: &Unit| self.looked[unit.id.index()] != before[unit.id.index()];
        let seers = Sides::from_fn(|side| {
            let real = state.on_table().filter(move |unit| unit.side == side && unit.is_real());
            LazyCell::new(move || {
                Vec::from_iter(real.map(|it| (moved(it), ground.eyes(&it.footprint()))))
            })
        });
        // Whoever saw the last unit most likely sees this one.
        let mut last = Sides::<usize>::default();
        let is_seen = |unit: &&Unit| {
            if cycle.scenario.fog == Fog::Open || unit.standing.show || unit.in_melee() {
                return true;
            }
            let (seers, last) = (&*seers[unit.side.enemy()], &mut last[unit.side]);
            let (eyes, is_new) = (ground.eyes(&unit.footprint()), unit.shown || moved(unit));
            let sees =
                |&at: &usize| (is_new || seers[at].0) && ground.sight(&eyes, &seers[at].1).is_ok();
            (*last..seers.len()).chain(0..*last).find(sees).map(|at| *last = at).is_some()
        };
        state.on_table().filter(|unit| asked(unit)).filter(is_seen).map(|unit| unit.id).collect()
    }

    /// Shows a unit for what it is, and any general with it. A dummy is taken off.
    pub fn show(&mut self, cycle: &mut Cycle, id: UnitId) {
        let unit = &mut cycle.state[id];
        if unit.shown || !unit.on_table() {
            return;
        }
        if unit.is_real() {
            cycle.state.unveil(id);
        } else {
            unit.take_off(Place::Lost);
        }
        let host = cycle.state[id].attached;
        self.found.push((cycle.tick, Sighting::of(cycle.scenario, &cycle.state[id])));
        for companion in
            cycle.units_where(|other| other.attached == Some(id) || Some(other.id) == host)
        {
            self.show(cycle, companion);
        }
    }

    /// Brings a dummy in hand onto the table, in the place and guise of a marker.
    pub fn split(&mut self, cycle: &mut Cycle, dummy: UnitId, parent: UnitId) {
        let model @ Unit { side, pose, marker, .. } = cycle.state[parent].clone();
        cycle.state[dummy].split_from(&model);
        cycle.state[parent].marker = None;
        if let Some(number) = marker {
            self.splits.push((Marker { side, number, at: pose.at }, vec![parent]));
        }
        if let Some((_, into)) = self.splits.iter_mut().find(|split| split.1[0] == parent) {
            into.push(dummy);
        }
        let sighting = Sighting::of(cycle.scenario, &cycle.state[dummy]);
        cycle.tell_owner(dummy, Event::Arrived { unit: dummy, sighting });
    }

    /// Tells the enemy what he saw of the markers while they moved.
    pub fn narrate(&mut self, cycle: &mut Cycle, film: &Film) {
        let path = |unit: UnitId| -> Vec<Point> {
            let quarters = film[unit].iter().step_by(usize::from(QUARTER_CYCLE / TICKS_A_FRAME));
            quarters
                .take_while(|frame| frame.on_table && !frame.shown)
                .map(|frame| frame.footprint.pose.at)
                .collect()
        };
        let ids = (0..).map(UnitId).take(cycle.state.units.len());
        let mut paths: Vec<_> =
            ids.map(|unit| (path(unit), unit)).filter(|path| !path.0.is_empty()).collect();
        // A dummy found at once never shows in the film, but the enemy must be able to follow it.
        let split_off = self
            .splits
            .iter()
            .flat_map(|(marker, into)| into.iter().map(|&unit| (vec![marker.at], unit)));
        paths.extend(split_off.filter(|split| path(split.1).is_empty()));
        let named = name(
            cycle,
            paths.iter().filter(|path| cycle.state[path.1].marker.is_none()).cloned().collect(),
        );
        self.splits.sort();
        let mut news = Vec::new();
        for (marker, into) in &self.splits {
            let mut into: Vec<_> =
                into.iter().filter_map(|&unit| cycle.state[unit].marker).collect();
            into.sort();
            news.push((0, marker.side, Event::MarkerSplit { marker: *marker, into }));
        }
        paths.sort_by_key(|&(_, unit)| (cycle.state[unit].side, cycle.state[unit].marker));
        for (path, id) in paths {
            let unit = &cycle.state[id];
            let Some(marker) = unit.as_marker().map(|marker| Marker { at: path[0], ..marker })
            else {
                continue;
            };
            if named.contains(&id) && !self.splits.iter().any(|split| split.1.contains(&id)) {
                news.push((0, unit.side, Event::MarkerAppeared { marker }));
            }
            let (last, quarters) = (path[path.len() - 1], path.len() as Tick);
            if path.iter().any(|&at| at != marker.at) {
                news.push((0, unit.side, Event::MarkerMoved { marker, path }));
            }
            if !unit.on_table() && !self.found.iter().any(|found| found.1.id == id) {
                let marker = Marker { at: last, ..marker };
                news.push((
                    (quarters * QUARTER_CYCLE).min(CYCLE),
                    unit.side,
                    Event::MarkerLeft { marker },
                ));
            }
        }
        for (tick, side, event) in news {
            cycle.tell_at(tick, Audience::Outside(side), event);
        }
        self.report(cycle);
    }

    /// Tells of the units shown and the dummies exposed.
    pub fn report(&mut self, cycle: &mut Cycle) {
        let mut found = std::mem::take(&mut self.found);
        found.sort_by_key(|(tick, it)| {
            (*tick, it.side, it.attached.is_some(), cycle.state[it.id].marker, it.id)
        });
        for (tick, sighting) in found {
            let (unit, side) = (sighting.id, sighting.side);
            let number = cycle.state[unit].marker.take();
            if cycle.state[unit].is_real() {
                cycle.tell_at(
                    tick,
                    Audience::All,
                    Event::Sighted { unit, sighting, marker: number },
                );
                continue;
            }
            let marker = Marker { side, number: number.unwrap_or(0), at: sighting.pose.at };
            cycle.tell_at(
                tick,
                Audience::Only(side),
                Event::DummyExposed { marker, unit: Some(unit) },
            );
            if number.is_some() {
                cycle.tell_at(
                    tick,
                    Audience::Outside(side),
                    Event::DummyExposed { marker, unit: None },
                );
            }
        }
    }

    /// The last look of a cycle or of deployment: whatever is then unseen becomes a marker.
    pub fn close(self, cycle: &mut Cycle) {
        self.close_showing(cycle, &[]);
    }

    /// Those that are shown, though no enemy sees them.
    pub fn lost_to_sight(mut self, cycle: &Cycle) -> Vec<UnitId> {
        unseen(cycle, &self.seen(cycle, |_| true))
    }

    /// The same last look, after which those that the umpire has `revealed` are still shown.
    pub fn close_showing(mut self, cycle: &mut Cycle, revealed: &[UnitId]) {
        let mut seen = self.seen(cycle, |_| true);
        seen.extend(revealed);
        for &unit in &seen {
            self.show(cycle, unit);
        }
        self.report(cycle);
        let hidden = unseen(cycle, &seen);
        for &unit in &hidden {
            cycle.state[unit].shown = false;
        }
        let unnamed = cycle.state.on_table().filter(|unit| !unit.shown && unit.marker.is_none());
        for unit in name(cycle, unnamed.map(|unit| (vec![unit.pose.at], unit.id)).collect()) {
            if let Some(marker) = cycle.state[unit].as_marker().filter(|_| !hidden.contains(&unit))
            {
                cycle.tell(Audience::Outside(marker.side), Event::MarkerAppeared { marker });
            }
        }
        for unit in hidden {
            cycle.tell(Audience::All, Event::Hidden { unit, marker: cycle.state[unit].marker });
        }
    }
}

/// Those that are shown, of whom neither they nor anyone with them is among the `seen`.
fn unseen(cycle: &Cycle, seen: &[UnitId]) -> Vec<UnitId> {
    let party = |unit: &Unit| unit.attached.unwrap_or(unit.id).index();
    let mut is_seen = vec![false; cycle.state.units.len()];
    seen.iter().for_each(|&unit| is_seen[party(&cycle.state[unit])] = true);
    cycle.units_where(|unit| unit.shown && !is_seen[party(unit)])
}

/// Numbers new markers from their own side's left, by lot where they keep together. Returns them in
/// that order.
fn name(cycle: &mut Cycle, paths: Vec<(Vec<Point>, UnitId)>) -> Vec<UnitId> {
    if cycle.scenario.fog != Fog::Markers {
        return Vec::new();
    }
    let keyed = paths.into_iter().map(|(path, unit)| {
        let side = cycle.state[unit].side;
        let forward = cycle.scenario.armies[side].edge.outward().opposite();
        ((side, path.iter().map(|at| at.turned(-forward)).collect::<Vec<_>>()), unit)
    });
    let keyed: Vec<_> = keyed.collect();
    let ranked = cycle.rank(Rule::MarkerLife, keyed);
    for &unit in &ranked {
        let side = cycle.state[unit].side;
        let number = cycle.state.markers_named[side].saturating_add(1);
        (cycle.state.markers_named[side], cycle.state[unit].marker) = (number, Some(number));
    }
    ranked
}

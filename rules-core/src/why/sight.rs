//! Why a unit was or was not seen.

use super::{Clue, Fact, Hindsight, Inquest, Recital, Trace};
use crate::geometry::{Angle, Footprint, Length, Pose, Size};
use crate::table::ground::Ground;
use crate::*;

impl<'a, D: Inquest<'a>> Recital<'a, D> {
    /// The moment at which it came to light while the armies moved, and who could see it then.
    pub(super) fn first_seen(&self, id: UnitId) -> Vec<Clue> {
        let is_found = |entry: &Entry| entry.stage < Stage::Reckoning && finds(entry, id);
        let Some(index) = self.told.entries.iter().position(is_found) else { return Vec::new() };
        let (tick, state) = (self.told.entries[index].tick, &self.turn.state);
        let enemies = state.units.iter().filter(|it| it.side != state[id].side && it.is_real());
        let present = enemies.filter(|it| self.turn.film[it.id].iter().any(|then| then.on_table));
        let watchers = present.map(|it| (it.id, self.footprint(it.id, tick)));
        let mut clues = looks(self.turn.ground, watchers, &self.footprint(id, tick), tick);
        clues.retain(|clue| matches!(clue.fact, Fact::SeenBy { .. }));
        clues.truncate(1);
        let traces = clues.iter().flat_map(|clue| clue.traces.clone());
        clues.insert(0, Clue::told(index, Rule::MarkerLife, tick).with(traces));
        clues
    }
}

fn finds(entry: &Entry, id: UnitId) -> bool {
    matches!(
        entry.event,
        Event::Sighted { unit, .. } | Event::DummyExposed { unit: Some(unit), .. } if unit == id
    )
}

/// The last look of a cycle, which decides what the enemy is shown in the next.
pub(super) fn at_the_close(
    ground: &Ground,
    told: Hindsight,
    state: &State,
    id: UnitId,
) -> Vec<Clue> {
    let is_news = |entry: &Entry| {
        matches!(entry.stage, Stage::Deployment | Stage::Reckoning)
            && (finds(entry, id) || matches!(entry.event, Event::Hidden { unit, .. } if unit == id))
    };
    let news = told.entries.iter().rposition(is_news);
    let mut clues = Vec::from_iter(news.map(|index| Clue::told(index, Rule::MarkerLife, CYCLE)));
    let unit = &state[id];
    let marker = told.entries.iter().find_map(|entry| match entry.event {
        Event::Hidden { unit, marker } if unit == id => marker,
        _ => None,
    });
    let is_exposed = news.is_some() && told.owns(id) && !unit.is_real();
    if !unit.on_table() && !is_exposed {
        clues.extend(marker.into_iter().flat_map(|number| of_marker(ground, state, number)));
        return clues;
    }

    let clue = |fact: Fact, rule: Rule| Clue::new(fact, rule, CYCLE);
    if !is_exposed {
        clues.push(clue(Fact::Shown { shown: unit.shown }, Rule::MarkerAlike));
    }
    if ground.scenario.fog == Fog::Open {
        clues.push(clue(Fact::OpenFog, Rule::MarkerFog));
    } else if unit.standing.show {
        clues.push(clue(Fact::ShowedItself, Rule::MarkerLife));
    }
    let watchers = state.on_table().filter(|it| it.side != unit.side && it.is_real());
    let watchers = watchers.map(|it| (it.id, it.footprint()));
    clues.extend(looks(ground, watchers, &unit.footprint(), CYCLE));
    clues
}

/// What stands between each of a side's units and the point at which it is shown a marker.
pub(super) fn of_marker(ground: &Ground, state: &State, number: u32) -> Vec<Clue> {
    let Some(marker) = state.markers.iter().find(|marker| marker.number == number) else {
        return vec![Clue::new(Fact::Absent, Rule::MarkerAlike, CYCLE)];
    };
    let speck = Size { width: Length(2), depth: Length(2) };
    let point = Footprint::new(Pose { at: marker.at, facing: Angle::ZERO }, speck);
    let watchers = state.on_table().filter(|it| it.side != marker.side && it.is_real());
    let mut clues = looks(ground, watchers.map(|it| (it.id, it.footprint())), &point, CYCLE);
    for clue in &mut clues {
        if let Fact::SeenBy { other, range } = clue.fact {
            clue.fact = Fact::PointInView { other, range };
        }
    }
    clues
}

/// Those who see it first, and then the nearest.
fn looks(
    ground: &Ground,
    watchers: impl Iterator<Item = (UnitId, Footprint)>,
    seen: &Footprint,
    tick: Tick,
) -> Vec<Clue> {
    let eyes = ground.eyes(seen);
    let look = |(other, from): (UnitId, Footprint)| {
        let (range, sight) = (from.gap(seen), ground.sight(&ground.eyes(&from), &eyes));
        let clue = match sight.map_err(Bar::from) {
            Ok(()) => Clue::new(Fact::SeenBy { other, range }, Rule::SightMutual, tick),
            Err(bar) => Clue::new(Fact::HiddenFrom { other, range, bar }, bar.rule, tick),
        };
        let clue = clue.with(Trace::sight(ground, &from, seen));
        ((sight.is_err(), range), clue.with([Trace::between(&from, seen)]))
    };
    let mut clues: Vec<_> = watchers.map(look).collect();
    clues.sort_by_key(|&(key, _)| key);
    clues.into_iter().map(|(_, clue)| clue).collect()
}

//! Why a unit did not fire.

use super::{Clue, Fact, Inquest, Recital, Shot, Trace};
use crate::geometry::{Footprint, Segment};
use crate::table::film::TICKS_A_FRAME;
use crate::*;

impl<'a, D: Inquest<'a>> Recital<'a, D> {
    pub(super) fn fire(&self, id: UnitId) -> Vec<Clue> {
        let (turn, unit) = (&self.turn, &self.turn.state[id]);
        let (mut clues, mut fired_at) = (Vec::new(), Vec::new());
        for (index, entry) in self.told.entries.iter().enumerate() {
            let (target, rule) = match entry.event {
                Event::Fired { unit, target, .. } | Event::Volley { unit, target, .. }
                    if unit == id =>
                {
                    fired_at.push(target);
                    (target, Rule::FireZones)
                }
                Event::CouldNotFire { unit, target, bar } if unit == id => (target, bar.rule),
                _ => continue,
            };
            let shot =
                D::shot(turn, unit, &turn.state[target]).map(|it| self.weigh(id, target, it));
            let (tick, traces) = shot.map_or((CYCLE, Vec::new()), |it| (it.tick, it.traces));
            clues.push(Clue::told(index, rule, tick).with(traces));
        }

        let clue = |fact: Fact, rule: Rule| Clue::new(fact, rule, CYCLE);
        let on_table = unit.on_table().or(Reason::NotOnTable).map_err(Some);
        let ready = on_table.and_then(|()| D::readiness(turn, unit));
        if fired_at.is_empty() {
            clues.extend(ready.err().map(|reason| match reason.map(|it| turn.scenario.bar(it)) {
                Some(bar) => clue(Fact::Unable { bar }, bar.rule),
                None => clue(Fact::NoDice, Rule::FireHit),
            }));
            let ticks = D::stood(turn, unit);
            if ticks < CYCLE && unit.on_table() && turn.drill.bears_missiles(unit) {
                let way = Trace::Way { points: self.way(id).1 };
                clues.push(clue(Fact::Stood { ticks }, Rule::FireDuration).with([way]));
            }
            if ready.is_ok() && !self.told.owns(id) {
                clues.push(clue(Fact::OrdersUnknown, Rule::CycleOrders));
            } else if ready.is_ok() && unit.standing.hold_fire {
                clues.push(clue(Fact::HeldFire, Rule::CycleOrders));
            }
        }
        if ready.is_err() {
            return clues;
        }

        let mut enemies: Vec<_> = turn.state.enemies_seen_by(unit.side).collect();
        if enemies.is_empty() {
            clues.push(clue(Fact::NoEnemyInSight, Rule::MarkerAlike));
        }
        enemies.retain(|enemy| !fired_at.contains(&enemy.id));
        enemies.sort_by_key(|enemy| enemy.footprint().distance(unit.pose.at));
        let shot = |enemy: &Unit| Some(self.weigh(id, enemy.id, D::shot(turn, unit, enemy)?));
        clues.extend(enemies.into_iter().filter_map(shot));
        clues
    }

    fn weigh(&self, id: UnitId, target: UnitId, shot: Shot) -> Clue {
        let Shot { frame, face, field, zone, clear } = shot;
        let (film, tick) = (&self.turn.film, frame as Tick * TICKS_A_FRAME);
        let (mine, theirs) = (film[id][frame].footprint, film[target][frame].footprint);
        let range = theirs.distance(face.pose.at);
        let clue = match zone.map_err(|reason| self.turn.scenario.bar(reason)) {
            Ok(zone) => Clue::new(Fact::ClearShot { target, range, zone }, Rule::FireZones, tick),
            Err(bar) => {
                Clue::new(Fact::NoShot { target, range, bar, ticks: clear }, bar.rule, tick)
            }
        };
        let obstacle = match zone {
            Err(Reason::OutOfSight { .. } | Reason::LostInFog { .. }) => {
                Trace::sight(self.turn.ground, &mine, &theirs)
            }
            Err(Reason::Masked { other }) => masked(&face, &theirs, film[other][frame].footprint),
            _ => Vec::new(),
        };
        let field = Trace::Field { pose: face.pose, size: face.size, field };
        clue.with([field]).with(obstacle).with([Trace::range(&face, &theirs)])
    }
}

/// The troops in the way, and where the line to the target's nearest point meets them.
fn masked(face: &Footprint, target: &Footprint, screen: Footprint) -> Vec<Trace> {
    let line @ Segment { from, to } = Segment::new(face.pose.at, target.nearest(face.pose.at));
    let corners = screen.corners();
    let crossings = Segment::around(&corners).filter_map(|edge| line.crossing(edge));
    let cut = crossings.min_by_key(|&at| from.distance(at));
    vec![Trace::block(screen), Trace::Line { from, to, cut }]
}

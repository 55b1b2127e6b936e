//! A cycle brought back to the moment at which its fire was aimed.
//!
//! The real stages are run again, with the orders and the dice that the viewer knows. For the umpire
//! that is the cycle itself. A side does not know the enemy's orders, so its film is then made anew
//! from the movement that it saw.

use std::collections::BTreeMap;

use super::Hindsight;
use crate::geometry::{Angle, Footprint, Length, Point, Pose};
use crate::table::book::{Drill, Stages};
use crate::table::cycle::Cycle;
use crate::table::film::{FRAMES, Film, TICKS_A_FRAME};
use crate::table::turn::Turn;
use crate::*;

/// What "Why?" asks of a book. Each answer is that of the stage's own functions.
pub(crate) trait Inquest<'a>: Stages<'a> {
    /// Whether a unit could fire at anything. `Err(None)` if it has no die to throw.
    fn readiness(turn: &Turn<'a, Self>, unit: &Unit) -> Result<(), Option<Reason>>;

    /// For how many ticks it was free to fire.
    fn stood(turn: &Turn<'a, Self>, unit: &Unit) -> Tick;

    /// Its best shot at one enemy.
    fn shot(turn: &Turn<'a, Self>, unit: &Unit, target: &Unit) -> Option<Shot>;

    /// Puts right a unit's tally by what was seen of it.
    fn recall(tally: &mut Self::Tally, engaged: Option<Tick>, motion: Option<Motion>);

    /// By how much troops must lose or fail in this stage to run, if a margin decides it.
    fn flees_at(self, stage: Stage) -> Option<u8>;
}

pub(crate) struct Shot {
    /// The frame of the film that decided it.
    pub frame: usize,
    pub face: Footprint,
    pub field: FieldOfFire,
    /// The zone, or why there is no shot.
    pub zone: Result<u8, Reason>,
    /// For how long nothing stood in the way, where that is counted.
    pub clear: Tick,
}

/// A bit for each tick, from the lowest, in which a unit was seen on the move.
#[derive(Clone, Copy)]
pub(crate) struct Motion(pub u128);

/// The dice that a viewer was shown. Any other shows 6.
pub(crate) struct RecordedDice(BTreeMap<(Rule, UnitId, u16, bool), Vec<u8>>);

impl RecordedDice {
    pub fn of(entries: &[Entry]) -> Self {
        let faces = |entry: &Entry| {
            let Event::Rolled { roll } = &entry.event else { return None };
            let Address { rule, unit, index, sealed } = roll.address();
            Some(((rule, unit, index, sealed), roll.faces.clone()))
        };
        Self(entries.iter().filter_map(faces).collect())
    }
}

impl Dice for RecordedDice {
    fn throw(&mut self, Address { rule, unit, index, sealed }: Address, faces: &mut [u8]) {
        let shown = self.0.get(&(rule, unit, index, sealed)).into_iter().flatten();
        faces.fill(6);
        faces.iter_mut().zip(shown).for_each(|(face, &shown)| *face = shown.clamp(1, 6));
    }
}

pub(super) struct Recital<'a, D: Inquest<'a>> {
    pub told: Hindsight<'a>,
    /// As the cycle began, with the new orders given.
    pub opening: State,
    /// As movement ended.
    pub turn: Turn<'a, D>,
}

impl<'a, D: Inquest<'a>> Recital<'a, D> {
    pub fn new(drill: D, told: Hindsight<'a>, dice: &'a mut RecordedDice) -> Self {
        let mut cycle = Cycle::new(drill.ground(), told.before.imagine(drill), dice);
        for side in Side::BOTH {
            cycle.give(side, &told.orders[side]);
        }
        let opening = cycle.state.clone();
        let mut turn = Turn::new(drill, cycle);
        D::before_movement(&mut turn);
        D::movement(&mut turn);
        let mut recital = Self { told, opening, turn };
        let is_true = |unit| recital.went_as_told(unit);
        if told.before.viewer != Viewer::Umpire || !recital.opening.ids().all(is_true) {
            recital.restage();
        }
        recital
    }

    /// Where a unit stood at a tick, or in the first frame after it.
    pub fn footprint(&self, unit: UnitId, tick: Tick) -> Footprint {
        self.turn.film[unit][usize::from(tick.div_ceil(TICKS_A_FRAME)).min(FRAMES)].footprint
    }

    /// How far the centre of its front went, and by what points.
    pub fn way(&self, unit: UnitId) -> (Length, Vec<Point>) {
        let points: Vec<_> = self.turn.film.path(unit).iter().map(|frame| frame.at).collect();
        (length_of(&points), points)
    }

    fn went_as_told(&self, unit: UnitId) -> bool {
        let path = self.turn.film.path(unit);
        self.told.path(unit).map_or(path.len() == 1, |told| told == path)
    }

    fn restage(&mut self) {
        let told = self.told;
        let strayed: Vec<_> = self.opening.ids().map(|unit| !self.went_as_told(unit)).collect();
        let found = told.sightings().map(|(_, unit)| unit.clone());
        let units = found.chain(told.before.units.iter().cloned()).collect();
        let known = View { units, own: Vec::new(), ..told.before.clone() }.imagine(self.turn.drill);
        let mut state = self.turn.state.clone();
        for (unit, began) in state.units.iter_mut().zip(&self.opening.units) {
            if !told.owns(unit.id) {
                *unit = known[unit.id].clone();
            } else if strayed[unit.id.index()] {
                *unit = began.clone();
            }
            (unit.place, unit.shown) = (began.place, began.shown && began.on_table());
            unit.fighting.clone_from(&began.fighting);
        }

        let (mut film, mut engaged) = (Film::default(), BTreeMap::new());
        let paths: Vec<_> = state.ids().map(|unit| told.path(unit)).collect();
        let movement = told.entries.iter().filter(|entry| entry.stage <= Stage::Movement);
        let mut news = movement.peekable();
        for tick in (0..=CYCLE).step_by(TICKS_A_FRAME.into()) {
            while let Some(entry) = news.next_if(|entry| entry.tick <= tick) {
                happen(&mut state, entry, &mut engaged);
            }
            for (unit, path) in state.units.iter_mut().zip(&paths) {
                if let Some(frame) = path.and_then(|path| frame_at(path, tick)) {
                    unit.pose = Pose { at: frame.at, facing: frame.facing };
                    (unit.size, unit.formation) = (frame.size, frame.formation);
                }
            }
            film.shoot(&state);
        }

        for id in state.ids() {
            let engaged = self.opening[id].in_melee().then_some(0).or(engaged.get(&id).copied());
            let motion = strayed[id.index()].then(|| motion(&film, id));
            D::recall(&mut self.turn.tally[id], engaged, motion);
        }
        (self.turn.film, self.turn.cycle.state) = (film, state);
    }
}

/// The table as the cycle left it. The end of a battle shows everyone, so who was seen is read off the
/// events.
pub(super) fn closing_state<'a>(drill: impl Drill<'a>, told: Hindsight) -> State {
    let mut state = told.after.imagine(drill);
    for unit in state.units.iter_mut().filter(|unit| !told.owns(unit.id)) {
        let news = told.entries.iter().rev().find_map(|entry| match entry.event {
            Event::Sighted { unit: id, .. } if id == unit.id => Some(true),
            Event::Hidden { unit: id, .. } if id == unit.id => Some(false),
            _ => None,
        });
        unit.shown = news.unwrap_or_else(|| told.before.units.iter().any(|it| it.id == unit.id));
    }
    state
}

pub(super) fn length_of(way: &[Point]) -> Length {
    way.windows(2).fold(Length::ZERO, |sum, leg| sum + leg[0].distance(leg[1]))
}

impl<'a> Hindsight<'a> {
    fn path(&self, id: UnitId) -> Option<&'a [Keyframe]> {
        self.entries.iter().find_map(|entry| match &entry.event {
            Event::Moved { unit, path } if *unit == id => Some(&path[..]),
            _ => None,
        })
    }
}

fn happen(state: &mut State, entry: &Entry, engaged: &mut BTreeMap<UnitId, Tick>) {
    match entry.event {
        Event::Sighted { unit, .. } => {
            (state[unit].place, state[unit].shown) = (Place::Table, true)
        }
        Event::Arrived { unit, .. } => state[unit].place = Place::Table,
        Event::Saved { unit }
        | Event::Destroyed { unit, .. }
        | Event::DummyExposed { unit: Some(unit), .. } => state[unit].take_off(Place::Lost),
        Event::Contact { unit, target, .. } | Event::Onset { unit, target, .. } => {
            state.engage(unit, target);
            for unit in [unit, target] {
                engaged.entry(unit).or_insert(entry.tick);
            }
        }
        _ => {}
    }
}

/// Between two keyframes a unit's centre and facing change evenly.
fn frame_at(path: &[Keyframe], tick: Tick) -> Option<Keyframe> {
    let Some(&[from, to]) = path.windows(2).find(|leg| (leg[0].tick..leg[1].tick).contains(&tick))
    else {
        return path.iter().rfind(|frame| frame.tick <= tick).or(path.first()).copied();
    };
    let (done, whole) = (i32::from(tick - from.tick), i32::from(to.tick - from.tick));
    let centre =
        |it: Keyframe| Footprint::new(Pose { at: it.at, facing: it.facing }, it.size).centre();
    let facing = (from.facing + Angle(from.facing.turn_to(to.facing).0 * done / whole)).normal();
    let at = centre(from) + (centre(to) - centre(from)).scaled(done, whole);
    let frame = Keyframe { tick, at: at + facing.step(from.size.depth.half()), facing, ..from };
    Some(if done == 0 { from } else { frame })
}

fn motion(film: &Film, unit: UnitId) -> Motion {
    let a_frame = (1 << TICKS_A_FRAME) - 1;
    let frames = film[unit].windows(2).enumerate();
    let moves = frames.filter(|(_, pair)| pair[0].footprint != pair[1].footprint);
    Motion(moves.map(|(index, _)| a_frame << (index * usize::from(TICKS_A_FRAME))).sum())
}

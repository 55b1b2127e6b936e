//! "Why?": what the rules made of one unit in a cycle that has been fought. It starts from what one
//! viewer was told, so it can give away nothing more, and it asks the rules' own functions.

mod fire;
mod flight;
mod reach;
mod recital;
mod sight;
#[cfg(test)]
mod tests;
mod trace;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
pub use trace::Trace;
use ts_rs::TS;

pub(crate) use self::recital::{Inquest, Motion, RecordedDice, Shot};
use self::recital::{Recital, closing_state};
use crate::geometry::Length;
use crate::table::book::by_the_book;
use crate::table::ground::Ground;
use crate::*;

/// A cycle, or deployment, as one viewer was told of it.
#[derive(Clone, Copy)]
pub struct Hindsight<'a> {
    pub before: &'a View,
    /// Those of the sides whose units `before` has whole.
    pub orders: &'a Sides<Vec<Order>>,
    pub entries: &'a [Entry],
    pub after: &'a View,
}

/// What is asked about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Subject {
    Unit(UnitId),
    /// One of the enemy's, as the cycle left it.
    Marker(u32),
}

/// The answer to each question. One that does not arise has none.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Why {
    /// Why it did not fire, or at whom it could have.
    pub fire: Vec<Clue>,
    /// Why it did not get where it was going.
    pub reach: Vec<Clue>,
    /// Why it was or was not seen.
    pub sight: Vec<Clue>,
    pub flight: Vec<Clue>,
}

/// One line of an answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Clue {
    pub fact: Fact,
    pub rule: Rule,
    /// The tick of the movement stage at which it was measured.
    pub tick: Tick,
    pub traces: Vec<Trace>,
}

/// `target` and `other` name units.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(tag = "fact", rename_all = "kebab-case")]
pub enum Fact {
    /// The cycle's own word, by its place among the viewer's entries.
    Told {
        entry: u32,
    },
    /// It could not have done it at all.
    Unable {
        bar: Bar,
    },
    /// The viewer is not told its orders, nor all of its state.
    OrdersUnknown,
    /// The viewer did not see it on the table.
    Absent,

    HeldFire,
    /// It was free to fire for only so many ticks.
    Stood {
        ticks: Tick,
    },
    /// Its front is too narrow to throw a die.
    NoDice,
    NoEnemyInSight,
    ClearShot {
        target: UnitId,
        range: Length,
        zone: u8,
    },
    /// `ticks` is for how long, if at all, nothing stood in the way.
    NoShot {
        target: UnitId,
        range: Length,
        bar: Bar,
        ticks: Tick,
    },

    NotSent,
    /// `reach` is the most that it can go in a cycle.
    SetUpon {
        target: UnitId,
        gap: Length,
        reach: Length,
    },
    SetOut {
        way: Length,
        reach: Length,
    },
    /// Its target did not wait for it.
    TargetMoved {
        target: UnitId,
        covered: Length,
    },
    /// Where the cycle left it.
    Short {
        covered: Length,
        gap: Length,
    },
    Arrived {
        covered: Length,
    },

    /// Whether the enemy was shown it as the cycle ended.
    Shown {
        shown: bool,
    },
    SeenBy {
        other: UnitId,
        range: Length,
    },
    HiddenFrom {
        other: UnitId,
        range: Length,
        bar: Bar,
    },
    /// Sight runs to a unit's centre and front corners, and a marker gives away neither.
    PointInView {
        other: UnitId,
        range: Length,
    },
    OpenFog,
    ShowedItself,

    AlreadyFleeing,
    DidNotFlee,
    /// It lost its melee, or missed its test, by `margin`. Troops run at `flees_at`.
    Margin {
        margin: u8,
        flees_at: u8,
    },
}

pub fn why(scenario: &Scenario, told: Hindsight, subject: Subject) -> Why {
    let scenario = &*scenario.amended(&told.after.amendments);
    let ground = Ground::new(scenario);
    let mut dice = RecordedDice::of(told.entries);
    by_the_book!(&ground, |drill| inquire(drill, told, subject, &mut dice))
}

fn inquire<'a>(
    drill: impl Inquest<'a>,
    told: Hindsight<'a>,
    subject: Subject,
    dice: &'a mut RecordedDice,
) -> Why {
    let (ground, closing) = (drill.ground(), closing_state(drill, told));
    let id = match subject {
        Subject::Unit(id) => id,
        Subject::Marker(number) => {
            return Why { sight: sight::of_marker(ground, &closing, number), ..Why::default() };
        }
    };
    let is_seen = |view: &View| view.units.iter().any(|unit| unit.id == id);
    let is_found = told.sightings().any(|(_, unit)| unit.id == id);
    if !(is_seen(told.before) || is_found || is_seen(told.after)) {
        let absent = vec![Clue::new(Fact::Absent, Rule::MarkerAlike, CYCLE)];
        return Why { sight: absent, ..Why::default() };
    }
    if told.before.cycle == 0 {
        return Why { sight: sight::at_the_close(ground, told, &closing, id), ..Why::default() };
    }
    let recital = Recital::new(drill, told, dice);
    let mut why = Why { sight: recital.first_seen(id), ..Why::default() };
    why.sight.extend(sight::at_the_close(ground, told, &closing, id));
    if recital.turn.film[id].iter().any(|frame| frame.on_table) {
        why.reach = recital.reach(id);
        if recital.turn.state[id].is_troops() {
            (why.fire, why.flight) = (recital.fire(id), recital.flight(id));
        }
    }
    for clue in [&mut why.fire, &mut why.reach, &mut why.flight].into_iter().flatten() {
        clue.rule = ground.scenario.rulebook.counterpart(clue.rule);
    }
    why
}

impl Clue {
    fn new(fact: Fact, rule: Rule, tick: Tick) -> Self {
        Self { fact, rule, tick, traces: Vec::new() }
    }

    fn told(entry: usize, rule: Rule, tick: Tick) -> Self {
        Self::new(Fact::Told { entry: entry as u32 }, rule, tick)
    }

    fn with(mut self, traces: impl IntoIterator<Item = Trace>) -> Self {
        self.traces.extend(traces);
        self
    }
}

impl<'a> Hindsight<'a> {
    /// Whether the viewer has the whole truth about a unit.
    fn owns(&self, id: UnitId) -> bool {
        self.before.own.iter().any(|unit| unit.id == id)
    }

    /// Each unit that came to light or onto the table, with the entry that says so.
    fn sightings(&self) -> impl Iterator<Item = (&'a Entry, &'a Sighting)> + use<'a> {
        self.entries.iter().filter_map(|entry| Some((entry, entry.event.sighting()?)))
    }
}

//! `cycle.lot`: what the rules do not cover, the umpire settles. He does so between two cycles.

mod alter;
mod bench;
mod improper;
mod powers;
mod recruit;

use bench::Bench;
pub use improper::{Improper, check_words};
pub use powers::{KindPowers, Powers, UnitPowers, powers};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::geometry::{Angle, Point};
use crate::medieval::Arms;
use crate::napoleonic::Class;
use crate::table::book::by_the_book;
use crate::table::cycle::Cycle;
use crate::table::ground::Ground;
use crate::table::victory::Reckoned;
use crate::*;

/// Characters in a reason, a message, or one outcome of a lot.
pub const REASON_CHARS: usize = 500;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(tag = "rule", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Ruling {
    /// Sets a unit down with the centre of its front here. One that is off the table comes onto it.
    Move {
        unit: UnitId,
        to: Point,
        facing: Angle,
    },
    Alter {
        unit: UnitId,
        to: Alteration,
    },
    Add {
        recruit: Recruit,
        to: Point,
        facing: Angle,
    },
    /// Unless it is `lost`, it counts as if it had never been in the army.
    Remove {
        unit: UnitId,
        lost: bool,
    },
    /// Shows a unit to its enemy until the next cycle ends. A dummy is exposed.
    Reveal {
        unit: UnitId,
    },
    /// Tells one side something.
    Tell {
        side: Side,
        message: String,
    },
    Weather {
        weather: Weather,
    },
    /// Ends the battle. Nobody wins a draw.
    Declare {
        winner: Option<Side>,
    },
}

/// What is left out stays as it is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Alteration {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub figures: Option<u16>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub formation: Option<Formation>,
    /// It brings the courage of that class, unless `courage` is given too.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub class: Option<Class>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub courage: Option<i8>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub is: Vec<Status>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub not: Vec<Status>,
}

/// A unit that the umpire adds. In all else it is what a scenario's file makes one by default.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Recruit {
    pub side: Side,
    pub name: String,
    pub kind: Kind,
    /// Not read for a general or a dummy.
    pub figures: u16,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub class: Option<Class>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub weapon: Option<Arms>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub general: Option<UnitId>,
}

/// The battle after a ruling, and what is told of it. The dice only number markers that keep together.
pub fn rule(
    scenario: &Scenario,
    state: &State,
    ruling: &Ruling,
    reason: &str,
    dice: &mut dyn Dice,
) -> Result<(State, Vec<Witnessed>), Improper> {
    state.outcome.is_none().then_some(()).ok_or(Improper::BattleOver)?;
    check_words(reason, REASON_CHARS)?;
    if let &Ruling::Declare { winner } = ruling {
        let (state, ended) = conclude(state, Outcome { winner, ending: Ending::Ruling });
        let events = ended.into_iter().map(|it| it.entry.event);
        return Ok((state, proclaim([ruled(reason)].into_iter().chain(events))));
    }
    let before = scenario.amended(&state.amendments);
    let revealed = bench::revealed(&before, state, dice);
    let mut state = state.clone();
    let subject = amend(&before, &mut state, ruling)?;
    let scenario = before.amended(&state.amendments);
    let ground = Ground::new(&scenario);
    by_the_book!(&ground, |drill| {
        let mut bench = Bench::new(drill, Cycle::new(&ground, state, dice), subject);
        if let &Ruling::Alter { unit, .. } = ruling {
            bench.done = Alteration::news(unit, &before[unit], &scenario[unit]);
        }
        bench.hear(ruling, reason, &revealed)
    })
}

/// Does the part of a ruling that changes the scenario, and gives the unit that it is about.
fn amend(
    scenario: &Scenario,
    state: &mut State,
    ruling: &Ruling,
) -> Result<Option<UnitId>, Improper> {
    let unit = match *ruling {
        Ruling::Move { unit, .. }
        | Ruling::Alter { unit, .. }
        | Ruling::Remove { unit, .. }
        | Ruling::Reveal { unit } => unit,
        Ruling::Add { ref recruit, .. } => {
            let unit = UnitId(state.units.len() as u16);
            let listed = recruit.muster(scenario)?;
            state.amendments.list(unit, listed);
            state.veils.push(Veil { unit, listed: None, strength: 0, lost: 0 });
            return Ok(Some(unit));
        }
        Ruling::Weather { weather } if weather == scenario.weather => {
            return Err(Improper::NothingChanges);
        }
        Ruling::Weather { weather } => {
            state.amendments.weather = Some(weather);
            return Ok(None);
        }
        Ruling::Tell { .. } | Ruling::Declare { .. } => return Ok(None),
    };
    let found = state.units.get(unit.index()).ok_or(Improper::NoSuchUnit)?;
    let Reckoned { strength, lost } = Reckoned::of(scenario, state, found, false);
    let veil = Veil { unit, listed: state.amendments.of(unit).cloned(), strength, lost };
    if state.veil(unit).is_none() {
        state.veils.push(veil);
    }
    if let Ruling::Alter { to, .. } = ruling {
        let listed = to.muster(scenario, &state[unit])?;
        if listed != scenario[unit] {
            state.amendments.list(unit, listed);
        }
    }
    Ok(Some(unit))
}

/// Takes the battle back to an earlier opening and its state. No unit's id and no marker's number is used again, so
/// the units that were added since are kept, as removed.
pub fn rewind(
    present: &State,
    (to, earlier): (u32, &State),
    reason: &str,
) -> Result<(State, Vec<Witnessed>), Improper> {
    present.outcome.is_none().then_some(()).ok_or(Improper::BattleOver)?;
    check_words(reason, REASON_CHARS)?;
    let mut state = State { markers_named: present.markers_named, ..earlier.clone() };
    for added in present.units.iter().skip(earlier.units.len()) {
        let mut unit = added.clone();
        unit.take_off(Place::Removed);
        (unit.marker, unit.flanking, unit.fighting) = (None, None, Vec::new());
        (unit.band.grips, unit.band.fighters) = Default::default();
        state.units.push(unit);
        if let Some(listed) = present.amendments.of(added.id) {
            state.amendments.list(added.id, listed.clone());
        }
        let veil = present.veil(added.id).cloned();
        state.veils.extend(veil.map(|veil| Veil { strength: 0, lost: 0, ..veil }));
    }
    let events = proclaim([ruled(reason), Event::Rewound { to, cycle: state.cycle }]);
    Ok((state, events))
}

/// Nothing changes on the table. It only says why the dice are new.
pub fn restore(state: &State) -> (State, Vec<Witnessed>) {
    (state.clone(), proclaim([Event::Restored]))
}

fn ruled(reason: &str) -> Event {
    Event::Ruled { reason: reason.to_owned() }
}

fn proclaim(events: impl IntoIterator<Item = Event>) -> Vec<Witnessed> {
    events.into_iter().map(|event| witnessed(Audience::All, event)).collect()
}

fn witnessed(audience: Audience, event: Event) -> Witnessed {
    Witnessed { audience, entry: Entry { stage: Stage::Ruling, tick: 0, event } }
}

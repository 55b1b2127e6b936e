//! The period's truths: two units on fixed orders, fought to a decision with real dice.
//!
//! Each is a file of rule cases, one for each setting. A case's first unit is the one that the truth
//! is about, and its second is the foe. Its checks make sure that the setting is what it says.

use std::collections::BTreeMap;

use serde::Deserialize;
use tinfield::simulation::{Rate, on_all_cores};
use tinfield_protocol::Entropy;
use tinfield_protocol::Hash;
use tinfield_protocol::rules::geometry::Point;
use tinfield_protocol::rules::*;

use self::Feat::*;
use crate::report::{Report, Target, Target::*};
use crate::{Args, BATTLES};

const TRUTHS: [(&str, &str, Feat, Target); 7] = [
    ("square", "A steady square stops cavalry", Stops, AtLeast(90)),
    ("flank", "Cavalry breaks a line from the flank", Breaks, AtLeast(80)),
    ("column", "A steady line beats an unsupported column", Beats, Over(50)),
    ("class", "Class A beats class E", Beats, AtLeast(80)),
    ("pikes", "40 formed pikes stop 10 knights from the front", Stops, Over(50)),
    ("rear", "10 knights beat those pikes from the rear", Beats, Over(50)),
    ("light-foot", "Knights ride down light foot in the open", Breaks, AtLeast(80)),
];
const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/server/benches/balance/truths");
/// A fight that is undecided by then counts against the truth.
const MOST_CYCLES: u16 = 20;
const HERO: UnitId = UnitId(0);
const FOE: UnitId = UnitId(1);

/// What the hero must do to the foe. If he suffers as much in the same cycle, he has failed.
#[derive(Clone, Copy)]
enum Feat {
    /// Check it before he is checked himself.
    Stops,
    /// Rout it before he is so much as checked.
    Breaks,
    /// Rout it before he is routed, however often either is checked.
    Beats,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Setback {
    /// It balks at a charge, or is thrown back.
    Checked,
    /// It flees, is destroyed, or has lost too many ever to recover.
    Routed,
}

pub fn measure(args: &Args, report: &mut Report) {
    let fights = args.count(BATTLES);
    for (file, truth, feat, target) in TRUTHS {
        report.heading(format_args!("{truth}: {fights} fights"));
        for setting in Setting::read(file) {
            let title = &setting.case.title;
            let held = on_all_cores(title, fights, |number| {
                let parts: [&[u8]; 4] = [
                    file.as_ref(),
                    title.as_ref(),
                    &args.seed.to_be_bytes(),
                    &number.to_be_bytes(),
                ];
                setting.fight(feat, Entropy::new(Hash::of(&parts).0))
            });
            report.rate(title, Rate::of(held.iter().filter(|it| **it).count(), held.len()), target);
        }
    }
}

struct Setting {
    case: Case,
    /// Those of its first cycle, by the unit's `id`.
    orders: BTreeMap<String, Vec<Verb>>,
}

/// The few of a case's actions that a truth may use.
#[derive(Deserialize)]
#[serde(untagged, deny_unknown_fields)]
enum Verb {
    Move { r#move: Point },
    Charge { charge: String },
    Attack { attack: String, gait: Gait },
    Fire { fire: String },
}

impl Setting {
    fn read(file: &str) -> Vec<Self> {
        let text = std::fs::read_to_string(format!("{FOLDER}/{file}.toml")).expect(file);
        let (cases, tables) = (Case::from_toml(&text), text.parse::<toml::Table>().expect(file));
        let setting = |(index, case): (usize, Case)| {
            let faults: Vec<_> = case.run().into_iter().flat_map(|trial| trial.faults).collect();
            assert!(faults.is_empty(), "{file}, {}: {faults:#?}", case.title);
            let orders = tables["case"][index]["cycle"][0]["orders"].clone();
            Self { case, orders: orders.try_into().expect(file) }
        };
        cases.expect(file).into_iter().enumerate().map(setting).collect()
    }

    fn fight(&self, feat: Feat, mut entropy: Entropy) -> bool {
        let (inflicts, suffers) = match feat {
            Stops => (Setback::Checked, Setback::Checked),
            Breaks => (Setback::Routed, Setback::Checked),
            Beats => (Setback::Routed, Setback::Routed),
        };
        let scenario = &self.case.scenario;
        let mut dice = || KeyedDice { open: entropy.bytes(), sealed: entropy.bytes() };
        let mut state = take_the_field(scenario, &muster(scenario), &mut dice());
        for _ in 0..MOST_CYCLES {
            let (after, events) = resolve(scenario, &state, &self.orders(&state), &mut dice());
            let has = |unit, least| events.iter().any(|it| setback(it, unit) >= Some(least));
            if has(HERO, suffers) || has(FOE, inflicts) {
                return !has(HERO, suffers);
            }
            state = after;
        }
        false
    }

    /// The two fire at will, and each takes up the last action of its order again whenever it is
    /// idle. Their friends only stand by.
    fn orders(&self, state: &State) -> Sides<Vec<Order>> {
        let mut orders = Sides::<Vec<Order>>::default();
        for unit in state.on_table().filter(|unit| unit.actions.is_empty() && !unit.in_melee()) {
            let verbs = self.orders.get(&self.case.scenario[unit.id].key).map_or(&[][..], |it| it);
            let done = if state.cycle == 1 { 0 } else { verbs.len().saturating_sub(1) };
            let actions = verbs[done..].iter().map(|verb| self.action(verb)).collect();
            let standing = Some(Standing { hold_fire: unit.id > FOE, ..Standing::default() });
            orders[unit.side].push(Order { standing, ..Order::new(unit.id, actions) });
        }
        orders
    }

    fn action(&self, verb: &Verb) -> Action {
        let id = |key: &str| {
            let mut units = (0..).map(UnitId).zip(&self.case.scenario.muster);
            units.find(|unit| unit.1.key == key).expect("the case has been read").0
        };
        match *verb {
            Verb::Move { r#move: to } => Action::Move { to, gait: Gait::Ordinary, pace: None },
            Verb::Charge { ref charge } => {
                Action::Charge { target: id(charge), manner: Manner::Proper }
            }
            Verb::Attack { ref attack, gait } => Action::Attack { target: id(attack), gait },
            Verb::Fire { ref fire } => Action::Fire { target: id(fire), ammunition: None },
        }
    }
}

fn setback(told: &Witnessed, of: UnitId) -> Option<Setback> {
    let (unit, setback) = match told.entry.event {
        Event::Balked { unit, .. } | Event::Repulsed { unit } => (unit, Setback::Checked),
        Event::Fled { unit } | Event::Destroyed { unit, .. } | Event::Shattered { unit } => {
            (unit, Setback::Routed)
        }
        _ => return None,
    };
    (unit == of).then_some(setback)
}

//! A case that opens in the middle of a real battle: reading one, and writing one.

use std::collections::BTreeMap;
use std::fmt::Write;

use serde::{Deserialize, Serialize};
use toml::{Table, Value};

use crate::scenario::source::spelling;
use crate::why::RecordedDice;
use crate::*;

/// The battle as the case opens, to the last shot in a quiver.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Position {
    cycle: u16,
    /// The objectives that each side holds.
    held: Sides<Vec<usize>>,
    markers_named: Sides<u32>,
    units: Vec<Unit>,
    scenario: Scenario,
}

impl Position {
    fn of(scenario: &Scenario, state: &State) -> Self {
        let State { cycle, markers_named, ref holders, .. } = *state;
        let held = |side| (0..holders.len()).filter(|&it| holders[it] == Some(side)).collect();
        let (units, scenario) = (state.units.clone(), scenario.clone());
        Self { cycle, held: Sides::from_fn(held), markers_named, units, scenario }
    }

    pub fn read(self) -> Result<(Scenario, State), String> {
        let Self { cycle, held, markers_named, units, scenario } = self;
        scenario.validate_as_amended().map_err(|problems| problems[0].to_string())?;
        let fits =
            |(place, unit): (usize, &Unit)| unit.id.index() == place && scenario.musters(unit);
        if units.len() != scenario.muster.len() || !units.iter().enumerate().all(fits) {
            return Err("the position's units are not those of its scenario".into());
        }
        let holder = |objective| Side::BOTH.into_iter().find(|&it| held[it].contains(&objective));
        let holders = (0..scenario.objectives.len()).map(holder).collect();
        let state = State { cycle, units, holders, markers_named, ..muster(&scenario) };
        Ok((scenario, state))
    }
}

impl Scenario {
    /// Whether a unit from a file can be this scenario's, and names none that it lacks.
    pub fn musters(&self, unit: &Unit) -> bool {
        let targets = unit.actions.iter().filter_map(|action| action.target());
        let mut named = targets.chain(unit.attached).chain(unit.fighting.iter().copied());
        let is_in_play = unit.is_real() && matches!(unit.place, Place::Table | Place::Waiting);
        self.muster.get(unit.id.index()).is_some_and(|listed| {
            let most = listed.kind.most_figures().max(listed.figures);
            listed.side == unit.side
                && (unit.figures <= listed.figures || !unit.is_real())
                && unit.band.men.len() <= most.into()
                && unit.band.men.iter().all(|&man| man < most)
                && (unit.band.holds(unit.figures) || !is_in_play)
                && unit.actions.len() <= MOST_ACTIONS
                && named.all(|other| other.index() < self.muster.len())
        })
    }
}

/// Notes each unit's faces under each rule in the order thrown, which is how a case loads them.
struct Noted(RecordedDice, BTreeMap<(UnitId, Rule), Vec<u8>>);

impl Dice for Noted {
    fn throw(&mut self, address: Address, faces: &mut [u8]) {
        self.0.throw(address, faces);
        self.1.entry((address.unit, address.rule)).or_default().extend(&*faces);
    }
}

impl Case {
    /// The text of a case that fights one cycle of a battle again, and expects what came of it.
    pub fn write(
        title: &str,
        scenario: &Scenario,
        [before, after]: [&State; 2],
        orders: &Sides<Vec<Order>>,
        entries: &[Entry],
    ) -> String {
        let scenario = &*scenario.amended(&before.amendments);
        let key = |unit: UnitId| Value::from(scenario[unit].key.as_str());
        let mut lines = vec![
            "# One cycle of a battle, with the orders and the dice that it had, and what came of them."
                .to_owned(),
            "# Change any of them, and `tinfield case --log FILE` tells what goes otherwise.".into(),
            format!("\n[[case]]\ntitle = {}\n\n[[case.cycle]]", Value::from(title)),
        ];
        for Order { unit, actions, standing } in orders.blue.iter().chain(&orders.red) {
            if let Some(actions) = actions {
                let actions = actions.iter().map(|&action| action_entry(action, key));
                lines.push(format!("orders.{} = {}", key(*unit), Value::Array(actions.collect())));
            }
            lines.extend(standing.map(|it| format!("standing.{} = {}", key(*unit), value(it))));
        }

        let mut dice = Noted(RecordedDice::of(entries), BTreeMap::new());
        resolve(scenario, before, orders, &mut dice);
        for ((unit, rule), faces) in dice.1 {
            let thrower = Value::from(format!("{} {}", scenario[unit].key, rule.name()));
            lines.push(format!("dice.{thrower} = {faces:?}"));
        }

        lines.push("expect = [".into());
        let units = before.units.iter().zip(&after.units);
        let present = units.filter(|(before, after)| before.on_table() || after.on_table());
        lines.extend(present.map(|(_, unit)| expectation(key(unit.id), unit)));
        lines.push("]\n\n# The battle as the cycle began.\n[case.position]".into());
        let position = Table::try_from(Position::of(scenario, before)).unwrap_or_default();
        let mut text = lines.join("\n");
        for (name, part) in &position {
            _ = match part {
                Value::Array(units) => {
                    let units: Vec<_> = units.iter().map(|unit| format!("  {unit},\n")).collect();
                    write!(text, "\n{name} = [\n{}]", units.concat())
                }
                _ => write!(text, "\n{name} = {part}"),
            };
        }
        text + "\n"
    }
}

fn value(of: impl Serialize) -> Value {
    Value::try_from(of).unwrap_or_else(|error| error.to_string().into())
}

/// An action as a case writes it: its verb takes the first of its fields that says where or what.
fn action_entry(action: Action, key: impl Fn(UnitId) -> Value) -> Value {
    let mut fields = Table::try_from(action).unwrap_or_default();
    let verb = spelling(fields.remove("do")).replace('-', "_");
    fields.extend(action.target().map(|target| ("target".to_owned(), key(target))));
    let objects = ["target", "to", "formation", "shares", "facing", "order"];
    let object = objects.into_iter().find_map(|name| fields.remove(name));
    fields.insert(verb, object.unwrap_or(Value::Boolean(true)));
    fields.into()
}

fn expectation(key: Value, unit: &Unit) -> String {
    let marks =
        [("wavering", unit.wavering), ("fleeing", unit.fleeing), ("in-melee", unit.in_melee())];
    let marked =
        |is: bool| value(Vec::from_iter(marks.iter().filter(|it| it.1 == is).map(|it| it.0)));
    let checks = match unit.place {
        Place::Lost | Place::Removed => r#"is = ["destroyed"]"#.to_owned(),
        Place::Saved => r#"is = ["saved"]"#.to_owned(),
        Place::Waiting => r#"is = ["waiting"]"#.to_owned(),
        Place::Table => {
            let (at, formation) = (value(unit.pose.at), value(unit.formation));
            let (figures, is, not) = (unit.figures, marked(true), marked(false));
            format!(
                "figures = {figures}, at = {at}, formation = {formation}, is = {is}, not = {not}"
            )
        }
    };
    format!("  {{ unit = {key}, {checks} }},")
}

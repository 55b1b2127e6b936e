//! What is worked out from a view, held to what really happens.

mod advice;
mod odds;
mod options;
mod rehearsal;

use super::rehearsal::throwaway_dice as dice;
use crate::*;

const BLUE: UnitId = UnitId(0);
const RED: UnitId = UnitId(1);

/// A table of 200 by 200 as cycle 1 opens.
struct Field {
    scenario: Scenario,
    state: State,
}

impl Field {
    /// Each unit is the inside of an inline table, and is blue or red in turn.
    fn new(book: &str, head: &str, units: &[&str]) -> Self {
        let sides = ["blue", "red"].iter().cycle();
        let listed =
            |(id, (unit, side))| format!("{{ id = \"u{id}\", side = \"{side}\", {unit} }},");
        let units: String = units.iter().zip(sides).enumerate().map(listed).collect();
        let text = format!(
            "name = \"field\"\ntitle = \"Field\"\nrulebook = \"{book}\"\ncycles = 20\n\
             table = {{ width = 200, depth = 200 }}\n{head}\nunits = [{units}]\n\
             blue.zone = [[0, 0], [200, 0], [200, 99], [0, 99]]\n\
             red.zone = [[0, 101], [200, 101], [200, 200], [0, 200]]"
        );
        let scenario = Scenario::from_toml(&text).unwrap();
        let state = take_the_field(&scenario, &muster(&scenario), &mut dice(0));
        Self { scenario, state }
    }

    fn view(&self, viewer: Viewer) -> View {
        project(&self.scenario, &self.state, &[], viewer).0
    }

    fn resolve(&self, orders: &Sides<Vec<Order>>, seed: u32) -> (State, Vec<Witnessed>) {
        resolve(&self.scenario, &self.state, orders, &mut dice(seed))
    }
}

fn blue_does(action: Action) -> Sides<Vec<Order>> {
    Sides { blue: vec![Order::new(BLUE, vec![action])], red: Vec::new() }
}

fn charge(target: UnitId) -> Action {
    Action::Charge { target, manner: Manner::Proper }
}

fn march(x: i32, y: i32) -> Action {
    Action::Move { to: geometry::Point::cm(x, y), gait: Gait::Ordinary, pace: None }
}

fn holding_fire(unit: UnitId) -> Order {
    Order {
        unit,
        actions: None,
        standing: Some(Standing { hold_fire: true, ..Standing::default() }),
    }
}

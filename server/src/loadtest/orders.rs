//! Orders that cost next to nothing to make, since the load test may share its cores with the server.

use tinfield_protocol::rules::geometry::{Length, Point};
use tinfield_protocol::rules::{
    Action, Formation, Gait, Kind, Manner, Order, Scenario, Sighting, Standing, Unit, View, check,
};

/// From centre to centre.
const CHARGE_BY_HORSE: Length = Length::cm(22);
const CHARGE_BY_FOOT: Length = Length::cm(9);
const MUSKET_SHOT: Length = Length::cm(15);
const CANNON_SHOT: Length = Length::cm(60);
const MARCH: Length = Length::cm(12);
const DRILL: Length = Length::cm(4);

#[derive(Clone, Copy, PartialEq)]
pub enum Tactics {
    /// Every unit makes for the nearest enemy, and shoots or charges once it is near enough.
    Fight,
    /// Every unit marches to and fro and holds its fire, so that the battle goes on.
    Drill,
}

impl Tactics {
    /// They pass `check`. The armies are left as they are set out.
    pub fn orders(self, scenario: &Scenario, view: &View) -> Vec<Order> {
        let is_free =
            |unit: &&Unit| view.cycle > 0 && unit.on_table() && !unit.fleeing && !unit.in_melee();
        let order = |unit| match self {
            Self::Fight => fight(scenario, view, unit),
            Self::Drill => drill(scenario, view, unit),
        };
        let mut orders: Vec<_> = view.own.iter().filter(is_free).map(order).collect();
        // None of these orders rests on another, so the rest stand.
        let objections = check(scenario, view, &orders).err().unwrap_or_default();
        orders.retain(|order| objections.iter().all(|it| it.unit != order.unit));
        orders
    }
}

fn fight(scenario: &Scenario, view: &View, unit: &Unit) -> Order {
    let range = |foe: &Sighting| foe.pose.at.distance(unit.pose.at);
    let foes = view.units.iter().filter(|it| it.side != unit.side && it.kind != Kind::General);
    let foe = foes.min_by_key(|foe| range(foe));
    let within = |reach| foe.filter(|foe| unit.is_troops() && range(foe) <= reach).map(|it| it.id);
    let (shot, charge) = match unit.kind {
        kind if kind.is_battery() => (within(CANNON_SHOT), None),
        kind if kind.is_cavalry() => (None, within(CHARGE_BY_HORSE)),
        _ => (within(MUSKET_SHOT), within(CHARGE_BY_FOOT)),
    };
    let action = match (shot, charge.filter(|_| !unit.is_disordered())) {
        (_, Some(target)) => Action::Charge { target, manner: Manner::Proper },
        (Some(_), _) if unit.formation == Formation::Limbered => {
            Action::Form { formation: Formation::Unlimbered }
        }
        (Some(target), _) => Action::Fire { target, ammunition: None },
        _ => march(unit, foe.map_or(centre(scenario), |foe| foe.pose.at) - unit.pose.at, MARCH),
    };
    Order::new(unit.id, vec![action])
}

fn drill(scenario: &Scenario, view: &View, unit: &Unit) -> Order {
    let forward = Point::new(Length::default(), centre(scenario).y - unit.pose.at.y);
    let action = match view.cycle % 2 {
        0 => march(unit, forward, DRILL),
        _ => march(unit, Point::cm(0, 0) - forward, DRILL),
    };
    let standing = Some(Standing { hold_fire: true, ..Standing::default() });
    Order { standing, ..Order::new(unit.id, vec![action]) }
}

fn march(unit: &Unit, way: Point, most: Length) -> Action {
    let step = if way.length() > most { way.resized(most) } else { way };
    Action::Move { to: unit.pose.at + step, gait: Gait::Ordinary, pace: None }
}

fn centre(scenario: &Scenario) -> Point {
    Point::new(scenario.table.width.half(), scenario.table.depth.half())
}

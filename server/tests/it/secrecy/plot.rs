//! What the hiding side does out of sight, in each battle of a pair. It is hidden by how the table
//! is laid out, so no filter of the server's is asked what counts as a secret.

use tinfield_protocol::rules::geometry::{Angle, Point};
use tinfield_protocol::rules::{
    Action, BookName, Formation, Gait, Kind, Order, Scenario, Side, Standing, UnitId,
};
use tinfield_protocol::{Hash, to_json};

pub const CYCLES: u32 = 3;
/// Where markers stand in a rear, from west to east. The last is a general's, who stays put.
const LANES: [i32; 4] = [435, 460, 485, 505];
const DEPTH: i32 = 160;

#[derive(Clone, Copy, Debug)]
pub struct Plot {
    pub seed: u64,
    /// A hidden unit is told to show itself, so there is no secret to keep.
    pub is_careless: bool,
}

impl Plot {
    pub fn new(seed: u64) -> Self {
        Self { seed, is_careless: false }
    }

    pub fn hider(self) -> Side {
        if self.seed.is_multiple_of(2) { Side::Red } else { Side::Blue }
    }

    pub fn is_blind(self) -> bool {
        self.seed % 4 >= 2
    }

    /// Every question is asked in one cycle, a different one from pair to pair, and after the last.
    pub fn pries_in(self, cycle: u32) -> bool {
        (self.seed + self.seed / 4 + 2) % u64::from(CYCLES + 1) == u64::from(cycle)
    }

    /// 32 bytes that follow from the seed and from what they are for.
    pub fn bytes(self, purpose: impl serde::Serialize) -> [u8; 32] {
        Hash::of(&[&self.seed.to_be_bytes(), to_json(&purpose).as_bytes()]).0
    }

    pub fn below(self, bound: u8, purpose: impl serde::Serialize) -> u8 {
        self.bytes(purpose)[0] % bound
    }
}

/// One side's units, by what they are for.
pub struct Army {
    pub side: Side,
    pub front: Vec<UnitId>,
    /// In plain sight, on a march too long to finish.
    pub picket: UnitId,
    pub leader: Option<UnitId>,
    pub first: UnitId,
    pub second: UnitId,
    pub dummies: Vec<UnitId>,
}

impl Army {
    pub fn of(scenario: &Scenario, side: Side) -> Self {
        let own = (0..).map(UnitId).zip(&scenario.muster).filter(|(_, unit)| unit.side == side);
        let all = |role: &str| -> Vec<_> {
            own.clone().filter(|(_, unit)| unit.key.contains(role)).map(|(id, _)| id).collect()
        };
        let dummies = own.clone().filter(|(_, unit)| unit.kind == Kind::Dummy);
        Self {
            side,
            front: all("front"),
            picket: all("picket")[0],
            leader: all("leader").pop(),
            first: all("first")[0],
            second: all("second")[0],
            dummies: dummies.map(|(id, _)| id).collect(),
        }
    }

    /// A point so far from the west and from the side's own edge.
    pub fn place(&self, x: i32, forward: i32) -> Point {
        Point::cm(x, if self.side == Side::Blue { forward } else { DEPTH - forward })
    }
}

/// The hider's secret orders in one battle of the pair.
pub struct Stratagem {
    plot: Plot,
    twin: usize,
    book: BookName,
    pub army: Army,
    /// Who stands in each lane.
    lanes: Vec<UnitId>,
    marches_round: bool,
}

impl Stratagem {
    pub fn new(scenario: &Scenario, plot: Plot, twin: usize) -> Self {
        let army = Army::of(scenario, plot.hider());
        let marches_round = army.leader.is_some() && usize::from(plot.below(2, "flank")) == twin;
        // Dummies stand in for those who have marched off.
        let stand_in = |unit, dummy: usize| if marches_round { army.dummies[dummy] } else { unit };
        let mut lanes = vec![stand_in(army.first, 1), army.second, army.dummies[0]];
        let turn = 1 + usize::from(plot.below(2, "turn"));
        lanes.rotate_left((usize::from(plot.below(3, "lanes")) + twin * turn) % 3);
        lanes.extend(army.leader.map(|leader| stand_in(leader, 2)));
        Self { plot, twin, book: scenario.rulebook, army, lanes, marches_round }
    }

    pub fn orders(&self, cycle: u32) -> Vec<Order> {
        let mut orders = match cycle {
            0 => self.deployment(),
            CYCLES => self.drill(),
            _ => (0..3).map(|lane| self.advance(lane, cycle)).collect(),
        };
        orders.push(self.picket(cycle));
        for order in orders.iter_mut().filter(|order| order.unit == self.army.second) {
            order.standing = Some(Standing { show: self.plot.is_careless, ..self.standing() });
        }
        orders
    }

    /// Orders that are saved and thought better of. The second battle has more of them.
    pub fn drafts(&self, cycle: u32) -> Vec<Vec<Order>> {
        let count = self.plot.below(2, ("drafts", cycle)) + 2 * self.twin as u8;
        let draft = |number| {
            let to = self.army.place(self.secretly(200, ("draft", number)), 40);
            vec![Order::new(self.army.picket, vec![self.walk(to)])]
        };
        (0..count).map(draft).collect()
    }

    fn deployment(&self) -> Vec<Order> {
        let Army { side, leader, first, second, ref dummies, .. } = self.army;
        let facing = Angle::degrees(if side == Side::Blue { 0 } else { 180 });
        let deploy = |(lane, &unit): (usize, &UnitId)| {
            let to = self.army.place(LANES[lane], 25 + self.visibly(20, ("deploy", lane)));
            let imitate = dummies.contains(&unit).then_some(Action::Imitate { target: second });
            Order::new(unit, [Action::Deploy { to, facing }].into_iter().chain(imitate).collect())
        };
        let mut orders: Vec<_> = self.lanes.iter().enumerate().map(deploy).collect();
        if let Some(leader) = leader.filter(|_| self.marches_round) {
            // Where even markers are hidden, it can roll for its arrival and come on unseen.
            let cycle = self.secretly(4, "arrival") + if self.plot.is_blind() { 1 } else { 6 };
            let to = self.army.place(520, 15 + self.secretly(10, "entry"));
            let march = Action::FlankMarch { to, cycle: cycle as u16 };
            orders.push(Order::new(leader, vec![march, Action::Lead { target: first }]));
        }
        orders
    }

    fn advance(&self, lane: usize, cycle: u32) -> Order {
        let to = self.army.place(LANES[lane], 20 + self.visibly(35, ("advance", lane, cycle)));
        Order::new(self.lanes[lane], vec![self.walk(to)])
    }

    /// All halt, and in one battle a unit does what does not move its marker.
    fn drill(&self) -> Vec<Order> {
        let drill = match self.book {
            BookName::Napoleonic => Action::Form { formation: Formation::Square },
            BookName::Medieval => Action::ChangeWeapon,
        };
        let drills = |unit| unit == self.army.second && self.twin == 1;
        let order = |&unit| Order::new(unit, Vec::from_iter(drills(unit).then_some(drill)));
        self.lanes[..3].iter().map(order).collect()
    }

    /// It never gets to the first point, so where it would go next is its own affair.
    fn picket(&self, cycle: u32) -> Order {
        let next = 100 + 50 * self.twin as i32 + self.secretly(40, ("picket", cycle));
        let march = [self.army.place(100, 30), self.army.place(next, 15)].map(|to| self.walk(to));
        let standing = Some(Standing { show: true, ..self.standing() });
        Order { unit: self.army.picket, actions: (cycle > 0).then(|| march.into()), standing }
    }

    fn standing(&self) -> Standing {
        Standing { hold_fire: self.twin == 1, ..Standing::default() }
    }

    fn walk(&self, to: Point) -> Action {
        let gait = if self.book == BookName::Medieval { Gait::Walk } else { Gait::Ordinary };
        Action::Move { to, gait, pace: None }
    }

    /// A number that moves a marker: the same in both battles, unless no marker is shown.
    fn visibly(&self, bound: u8, purpose: impl serde::Serialize) -> i32 {
        self.plot.below(bound, (purpose, self.plot.is_blind().then_some(self.twin))).into()
    }

    fn secretly(&self, bound: u8, purpose: impl serde::Serialize) -> i32 {
        self.plot.below(bound, (purpose, self.twin)).into()
    }
}

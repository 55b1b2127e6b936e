//! The Napoleonic drill book: it gives each unit a task, and has each arm go about it in its own way.

mod foot;
mod guns;
mod horse;
mod orders;
mod staff;
mod tasks;

use self::tasks::Task;
use super::outlook::Outlook;
use super::{Wishes, line};
use crate::geometry::{Angle, Aspect, Length, Point};
use crate::{Action, Choice, Formation, Gait, Manner, Order, Response, Sighting, Standing};
use crate::{Status, Unit};

/// A unit this near to the enemy is in the fight.
const FRONT_LINE: Length = Length::cm(16);

/// Lists of actions, the best first.
type Plans = Vec<Vec<Action>>;

/// One unit, and all that bears on its order.
#[derive(Clone, Copy)]
struct Post<'a> {
    outlook: &'a Outlook<'a>,
    unit: &'a Unit,
    task: Task<'a>,
}

pub(super) fn wishes(outlook: &Outlook) -> Vec<Wishes> {
    let mut wishes: Vec<Wishes> = Vec::new();
    for (unit, task) in tasks::share_out(outlook) {
        let post = Post { outlook, unit, task };
        let (plans, when_charged) = match unit.kind {
            kind if kind.is_battery() => (guns::plans(post), Response::Stand),
            kind if kind.is_cavalry() => (horse::plans(post), Response::CounterCharge),
            _ if unit.formation == Formation::Open => (foot::plans(post), Response::Evade),
            _ => (foot::plans(post), Response::Stand),
        };
        let standing = Some(Standing { when_charged, ..Standing::default() });
        let order = |actions| Order { unit: unit.id, actions: Some(actions), standing };
        wishes.push(plans.into_iter().chain([Vec::new()]).map(order).collect());
    }
    [wishes, staff::generals(outlook)].concat()
}

impl<'a> Post<'a> {
    fn at(self) -> Point {
        self.unit.pose.at
    }

    fn nearest_foe(self) -> Option<(Length, &'a Sighting)> {
        self.outlook.nearest_foe(self.at())
    }

    fn is_foe_within(self, range: Length) -> bool {
        self.nearest_foe().is_some_and(|(found, _)| found <= range)
    }

    /// The enemy wins by getting away, so there is no time for the drill book.
    fn is_chasing(self) -> bool {
        self.outlook.escape(self.unit.side.enemy()).is_some()
    }

    /// A change of formation, unless it is in it already.
    fn form(self, formation: Formation) -> Option<Action> {
        (self.unit.formation != formation).then_some(Action::Form { formation })
    }

    /// A turn towards an enemy, unless he is well in its arc already.
    fn face(self, foe: &Sighting) -> Option<Action> {
        let is_ahead = self.unit.footprint().has_in_arc(Angle::degrees(15), &foe.footprint());
        (!is_ahead)
            .then(|| Action::Turn { facing: Angle::of(foe.footprint().centre() - self.at()) })
    }

    /// How far it goes in a cycle, on a march of its division too.
    fn stride(self) -> Length {
        let is_move = |choice: &&Choice| matches!(choice.action, Action::Move { .. });
        self.outlook.choices(self.unit).find(is_move).and_then(|it| it.reach).unwrap_or_default()
    }

    /// A stride towards a point or, should that fail, to either side of it. It does not crowd into
    /// friends who are already in the fight.
    fn march(self, goal: Point, stride: Length, gait: Gait) -> Plans {
        let own = self.unit.footprint();
        let is_fighting = |friend: &Sighting| {
            let range = self.outlook.nearest_foe(friend.pose.at).map(|nearest| nearest.0);
            friend.side == self.unit.side && range.is_some_and(|range| range <= FRONT_LINE)
        };
        let is_clear = |step: &Point| {
            let is_met = |friend: &&Sighting| own.sweeps(*step, &friend.footprint());
            matches!(self.task, Task::Leave(_))
                || !self.outlook.others(self.unit).filter(is_met).any(is_fighting)
        };
        line::steps(self.unit, goal, stride)
            .into_iter()
            .filter(is_clear)
            .map(|step| self.outlook.on_table(self.at() + step))
            .map(|to| vec![Action::Move { to, gait, pace: None }])
            .collect()
    }

    /// Goes about its task, and stops this far short of an enemy.
    fn advance(self, short: Length) -> Plans {
        let stride = self.stride();
        match self.task {
            Task::Stand => {
                let turn = self
                    .nearest_foe()
                    .filter(|it| it.0 < Length::cm(40))
                    .and_then(|it| self.face(it.1));
                turn.into_iter().map(|turn| vec![turn]).collect()
            }
            Task::Reach(goal) => self.march(goal, stride, Gait::Ordinary),
            Task::Leave(exit) => {
                [vec![vec![Action::Leave]], self.march(exit, stride * 2, Gait::Ordinary)].concat()
            }
            Task::Engage(foe) => {
                let room = self.unit.footprint().gap(&foe.footprint()) - short;
                // An enemy who looks this way may well come half the way himself.
                let meets = foe.footprint().aspect(self.at()) == Aspect::Front;
                let room = if meets { room.scaled(3, 5) } else { room };
                let turn = self.face(foe).map(|turn| vec![turn]);
                let march = self.march(
                    foe.footprint().centre(),
                    stride.min(room).max(Length::ZERO),
                    Gait::Ordinary,
                );
                march.into_iter().chain(turn).collect()
            }
        }
    }

    /// A unit that one more figure lost would ruin keeps out of musket shot.
    fn draw_off(self) -> Option<Plans> {
        let is_spent = 2 * self.unit.figures <= self.outlook.scenario[self.unit.id].figures + 1;
        let (range, foe) = self.nearest_foe().filter(|_| is_spent)?;
        Some(Vec::from_iter((range <= Length::cm(30)).then(|| self.withdraw(foe))))
    }

    fn withdraw(self, foe: &Sighting) -> Vec<Action> {
        let away = (self.at() - foe.footprint().centre()).resized(Length::cm(8));
        vec![Action::Withdraw { to: self.outlook.on_table(self.at() + away) }]
    }

    /// The charges worth making, the best first.
    fn charges(self) -> Plans {
        let charges = self.outlook.sure_charges(self.unit).into_iter();
        let mut charges: Vec<_> =
            charges.map(|it| (self.worth(it.0, it.1), it.0)).filter(|it| it.0 > 0).collect();
        charges.sort_by_key(|charge| -charge.0);
        charges.into_iter().take(2).map(|charge| vec![charge.1]).collect()
    }

    /// Roughly, the edge that a charge would have in pips of a die, less what is asked for the risk.
    fn worth(self, charge: Action, foe: &Sighting) -> i32 {
        let (scenario, unit, kind) = (self.outlook.scenario, self.unit, self.outlook.kind(foe));
        let (is_horse, is_square) = (unit.kind.is_cavalry(), foe.formation == Formation::Square);
        let is = |status| foe.statuses.contains(&status);
        let terms = [
            (true, i32::from(scenario[unit.id].courage - scenario[foe.id].courage) - 1),
            (self.is_chasing(), 2),
            (is(Status::Wavering), 8),
            (is(Status::Disordered), 2),
            (!is_square && foe.footprint().aspect(self.at()) != Aspect::Front, 4),
            (kind.is_battery() || foe.formation == Formation::Open, 3),
            (2 * unit.figures >= 3 * foe.figures, 1),
            (2 * foe.figures >= 3 * unit.figures, -1),
            (is_horse && kind.is_infantry(), if is_square { -7 } else { 2 }),
            (is_horse && kind.is_cavalry(), 2),
            (!is_horse && kind.is_cavalry(), -6),
            (!is_horse && unit.formation == Formation::Open, -4),
            (unit.formation == Formation::Column, 2),
            (matches!(charge, Action::Charge { manner: Manner::Improper, .. }), -3),
        ];
        terms.into_iter().filter(|term| term.0).map(|term| term.1).sum()
    }
}
